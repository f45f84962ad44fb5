"""The primitives: for each, its result types, its value on NumPy arrays, and its rule for `vmap`.

Operands arrive promoted and axes normalized; `cotan.numpy` sees to that.
"""

# What compiled code reports of a bad index.
OUT_OF_RANGE = "an index is out of range"
