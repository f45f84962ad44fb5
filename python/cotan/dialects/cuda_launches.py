"""The calls that stand for launches of CUDA kernels in host code, and for launches of their derivatives.

A launch is a call of `cotan.launch.KERNEL`. It takes the sizes of the grid and the block as six `i32`, the bytes of
dynamic shared memory, the stream, and each scalar of the kernel's parameters. It returns CUDA's status. Its model calls
a `Variant`, which the compiler defines once the host code has been differentiated.
"""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass

from mlir import ir

from cotan._ir.walk import callee_name
from cotan.rules import Channel, build

LAUNCH = "cotan.launch."
CONFIGURATION = 8
"""How many operands come before the kernel's own."""
POINTEES = "cotan-pointees"
"""An LLVM attribute of a launch's function: the declared type behind each of the kernel's operands, with commas."""
READS_VARIABLES, WRITES_VARIABLES = "cotan-reads-variables", "cotan-writes-variables"
"""Two more, for a kernel that uses `__device__` variables of floats or pointers, which have no shadows."""
USES_VARIABLES, CHANGES_VARIABLES = "cotan-uses-variables", "cotan-changes-variables"
"""The same for variables of any type that can change, with those that are `__constant__`."""
LOADS_POINTERS = "cotan-loads-pointers"
USED_VARIABLE = "cotan-variable."
"""Starts an attribute for each variable that may be or lead to active memory: its size, whether it has pointers, and
its name."""
SYMBOL_COPIES = tuple(f"cudaMemcpyToSymbol{end}" for end in ("", "_ptds", "Async", "Async_ptsz"))
VARIABLE = "cotan.variable."
"""With a variable's name, a function that gives the address by which the host knows that, or else 0."""
ALLOCATORS = ("cudaMalloc", "cudaMallocAsync", "cudaMallocManaged", "cudaMallocHost", "cudaHostAlloc")
VARIABLES = Channel("device variables")
SUM_BYTES = 8

_VARIANT = "cotan.variant"
_ACTIVITIES = {"c": "const", "d": "dup", "a": "active"}


def attributes_of(launch: ir.OpView) -> ir.OpAttributeMap:
    """Those of its function."""
    module = launch.operation
    while module.name != "builtin.module":
        module = module.parent
    return ir.SymbolTable(module)[launch.attributes["callee"].value].attributes


def notes_of(op: ir.OpView) -> dict[str, str]:
    """The LLVM attributes above. An op that is no launch has none."""
    if not (callee_name(op) or "").startswith(LAUNCH):
        return {}
    pairs = (each for each in attributes_of(op).get("passthrough", ()) if isinstance(each, ir.ArrayAttr))
    return {key.value: value.value for key, value in pairs}


def used_variables(notes: Mapping[str, str]) -> list[tuple[str, int, bool]]:
    """Each one's name and size, and whether it has pointers."""
    found = (key.split(".", 3) for key in notes if key.startswith(USED_VARIABLE))
    return [(name, int(size), has_pointers == "1") for _, size, has_pointers, name in found]


def pointer_tables(launch: ir.OpView, notes: Mapping[str, str]) -> list[ir.Value]:
    """The operands behind which the kernel may find pointers."""
    if LOADS_POINTERS not in notes:
        return []
    pairs = zip(list(launch.operands)[CONFIGURATION:], notes[POINTEES].split(","), strict=False)
    return [each for each, pointee in pairs if each.type == build.pointer() and not pointee.startswith(("f", "i"))]


@dataclass(frozen=True)
class Variant:
    """One derivative of a kernel. Its function takes what a launch does, with the shadows after each `dup` operand.

    In reverse mode the kernel's operands start with the half to run, 0 or 1, and a block of device memory. That holds
    the sums of the `active` operands' adjoints, and then `stride` bytes for each thread.
    """

    kernel: str
    mode: str
    activities: tuple[str, ...]
    width: int
    runtime_activity: bool

    @property
    def symbol(self) -> str:
        """The name holds all of this, so that code from the cache still tells which kernels it needs."""
        letters = "".join(activity[0] for activity in self.activities)
        return ".".join(map(str, [_VARIANT, self.mode, letters, self.width, int(self.runtime_activity), self.kernel]))

    @staticmethod
    def named(symbol: str) -> "Variant | None":
        if not symbol.startswith(f"{_VARIANT}."):
            return None
        mode, letters, width, checks, kernel = symbol.removeprefix(f"{_VARIANT}.").split(".", 4)
        return Variant(kernel, mode, tuple(_ACTIVITIES[letter] for letter in letters), int(width), checks == "1")

    @property
    def stride_symbol(self) -> str:
        """A function that gives the stride."""
        return f"cotan.stride.{self.symbol}"

    @property
    def growth_symbol(self) -> str:
        """A function that says whether a thread's tape may outgrow its stride."""
        return f"cotan.grows.{self.symbol}"

    @property
    def device_name(self) -> str:
        return f"{self.kernel}_{self.mode}_{hashlib.sha256(self.symbol.encode()).hexdigest()[:8]}"

    @property
    def sums_bytes(self) -> int:
        """Rounded up, so that the tapes after them are aligned."""
        return -(-SUM_BYTES * self.width * self.activities.count("active") // 16) * 16
