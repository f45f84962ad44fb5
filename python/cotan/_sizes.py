"""Sizes as a command line gives them. runtime/budget.c reads COTAN_TAPE_BUDGET in the same way."""

import re

MOST_BYTES = 1 << 60


def parse_size(text: str) -> int:
    """Raises `ValueError` for anything but a positive number of bytes, with or without K, M, G or T."""
    found = re.fullmatch(r"([0-9]{1,19})([KMGT]?)", text.upper())
    size = int(found[1]) << 10 * " KMGT".index(found[2] or " ") if found else 0
    if not 0 < size < MOST_BYTES:
        raise ValueError(f"'{text}' is not a positive size, such as 500M or 2G")
    return size
