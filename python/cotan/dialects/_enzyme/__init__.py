"""Enzyme-MLIR's ops, as a front end that emits requests.

The dialect is left unregistered, since IRDL can describe neither its syntax nor its properties.
"""
