"""Transforms of loops, which run on finished derivatives."""
