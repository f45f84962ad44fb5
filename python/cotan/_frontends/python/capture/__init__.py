"""Runs a Python function in an interpreter of its bytecode, so that cotan sees all that the function does.

Bytecode is read rather than source, since it is there in every notebook and `exec`, and is what really runs.
"""
