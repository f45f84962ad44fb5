"""What a call does beyond computing its results, and copies of the variables that it uses."""

import ctypes
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from cotan import _sites as sites
from cotan.errors import GraphError

# The bits of an `effects` value. A pure call has none.
READS = 1
"""It depends on more than its arguments."""
WRITES = 2
"""It changes variables that can be saved and put back."""
READS_UNSAVED = 4
"""It depends on memory that cannot be saved, such as the heap behind a global pointer."""
WRITES_UNSAVED = 8
OUTSIDE = 16
"""Input, output, clocks, random numbers, or code that may do anything."""

IRREVERSIBLE = WRITES_UNSAVED | OUTSIDE
CHANGES = WRITES | IRREVERSIBLE

# The fault that stops a repeated run before it touches the outside world.
REPEATED = "this call cannot be undone, and a Jacobian would make it for each direction; use `jvp` or `vjp`"


holding_tensors: dict[str, tuple[int, Callable[[], bool]]] = {}
"""The state that holds values of eager tensors: when the op that left them was recorded, and whether ops still are."""


def check_holds_no_tensor(read: frozenset[str]) -> None:
    """History records arguments and results alone, so a gradient cannot follow a value through a variable."""
    for name in read:
        if (entry := holding_tensors.get(name)) and entry[1]():
            place = name.rpartition(".")[0]
            cause = f"an earlier call left a tensor in '{place}', which this reads, so its gradient would be lost"
            remedy = "make both calls in one function under `cotan.jit`, or this one after `backward` or in `no_grad`"
            raise sites.error(GraphError, cause, remedy)


class Variable(NamedTuple):
    address: int
    size: int


Contents = dict[Variable, bytes]


def contents_of(variables: Iterable[Variable]) -> Contents:
    return {variable: ctypes.string_at(*variable) for variable in variables}


def restore(contents: Contents) -> None:
    for (address, size), data in contents.items():
        ctypes.memmove(address, data, size)


@contextmanager
def rewound(contents: Contents) -> Iterator[None]:
    """Gives variables these contents for a while. Whatever happens to them meanwhile is undone."""
    present = contents_of(contents)
    restore(contents)
    try:
        yield
    finally:
        restore(present)
