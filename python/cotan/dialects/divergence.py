"""Which values of a kernel are the same for all threads of a block, and which ops they all come to."""

from mlir import ir

from cotan._ir.walk import FUNCTIONS
from cotan.dialects import kernels, shaped
from cotan.rules import build

__all__ = [
    "STRANDS_THREADS",
    "WIDE_SHUFFLE",
    "controls",
    "divergence_around",
    "is_aligned",
    "is_barrier",
    "is_uniform",
    "mask_position",
    "sources",
    "spelling",
]

STRANDS_THREADS = "cotan.strands_threads"
"""On a barrier or a shuffle that threads may return before, where those cannot be made to wait for the others."""
WIDE_SHUFFLE = "cotan.shfl.f64."
"""The start of the names of the functions that shuffle a double."""

_BARRIERS = ("gpu.barrier", "nvvm.barrier0", "nvvm.barrier.cta.sync.", "nvvm.barrier.cta.red.")
_MASKED = ("nvvm.shfl.sync", "nvvm.vote.", "nvvm.match.", "nvvm.bar.warp.sync", "nvvm.redux.sync", WIDE_SHUFFLE)
_CONTROL_FLOW = ("scf.if", "scf.for", "scf.while")
# Ops whose results are uniform if their operands are, and the exceptions among them.
_FUNCTIONAL = (
    *("arith.", "math.", "index.", "affine.apply", "affine.min", "affine.max", "ub.", "llvm.", "memref."),
    *("gpu.block_id", "gpu.block_dim", "gpu.grid_dim", "gpu.subgroup_size"),
    *(f"nvvm.read.ptx.sreg.{name}" for name in ("ctaid", "ntid", "nctaid", "warpsize")),
)
_NOT_FUNCTIONAL = (
    "llvm.call",
    "llvm.inline_asm",
    "llvm.alloca",
    "llvm.atomic",
    "llvm.cmpxchg",
    "memref.a",
    "memref.gen",
)


def spelling(op: ir.Operation) -> str:
    """The name of an op, or of the intrinsic or the function that it calls, without `llvm.`."""
    name = op.name
    if name in ("llvm.call_intrinsic", "llvm.call"):
        name = getattr(op.attributes.get("callee" if name == "llvm.call" else "intrin"), "value", name)
    return name.removeprefix("llvm.")


def is_barrier(op: ir.Operation) -> bool:
    """Whether it is one for the threads of a block."""
    return (name := spelling(op)) == "nvvm.barrier" or name.startswith(_BARRIERS)


def is_aligned(op: ir.Operation) -> bool:
    """Whether it is a barrier at which a whole block waits. Others may pair with a barrier elsewhere in the code."""
    return is_barrier(op) and (not len(op.operands) or spelling(op).endswith(".aligned.all"))


def mask_position(op: ir.Operation) -> int | None:
    """For an op that lanes of a warp do together, which operand names those."""
    name = spelling(op)
    return int("redux" in name) if name.startswith(_MASKED) and ("sync" in name or WIDE_SHUFFLE in name) else None


def sources(value: ir.Value) -> list[ir.Value]:
    """What may flow into a result or a block argument of a structured op."""
    is_result = isinstance(value, ir.OpResult)
    op = value.owner.operation if is_result else value.owner.owner.operation
    number = value.result_number if is_result else ir.BlockArgument(value).arg_number
    ends = [list(build.last_op(region.blocks[0]).operands) for region in op.regions if len(region.blocks)]
    if op.name == "scf.if":
        return [end[number] for end in ends]
    if op.name == "scf.for":
        number -= not is_result
        return [op.operands[3 + number], ends[0][number]] if number >= 0 else []
    if op.name == "scf.while":
        is_entering = not is_result and value.owner == build.block_of(op)
        return [op.operands[number], ends[1][number]] if is_entering else [ends[0][number + 1]]
    return [*op.operands, *(each for end in ends for each in end)]


def controls(op: ir.Operation) -> list[ir.Value]:
    """What decides whether, and how often, the regions of a structured op run."""
    if op.name == "scf.while":
        return [build.last_op(build.block_of(op)).operands[0]]
    return list(op.operands)[: 3 if op.name == "scf.for" else None]


def _launch_around(op: ir.Operation | None) -> kernels.Launch | None:
    while op is not None and op.name not in ("gpu.launch", *FUNCTIONS):
        op = op.parent
    return kernels.Launch(op) if op is not None and op.name == "gpu.launch" else None


def is_uniform(value: ir.Value, user: ir.Operation) -> bool:
    """Outside a launch, only what follows from constants and the sizes of the grid is known to be."""
    launch, pending, seen = _launch_around(user), [value], set()
    while pending:
        maker = shaped.producer(value := pending.pop())
        # The stack of a CUDA kernel is kept outside the launch that marks its body, but each thread has its own.
        if maker is not None and maker.name == "llvm.alloca":
            return False
        if value in seen or (launch and not kernels.is_inside(value, launch.op)) or (maker and is_aligned(maker)):
            continue
        seen.add(value)
        op = maker or value.owner.owner.operation
        if op.name in _CONTROL_FLOW:
            pending += controls(op) + sources(value)
        elif maker is None:
            if not launch or value not in {*launch.registers, *launch.shared} - {*launch.thread_ids}:
                return False
        elif op.name.startswith(_FUNCTIONAL) and not op.name.startswith(_NOT_FUNCTIONAL):
            pending += op.operands
        else:
            return False
    return True


def divergence_around(op: ir.Operation) -> ir.Operation | None:
    """The innermost branch or loop around an op that the threads of a block may not all take alike."""
    while (op := op.parent) is not None and op.name not in ("gpu.launch", *FUNCTIONS):
        if not all(is_uniform(each, op) for each in controls(op)):
            return op
    return None
