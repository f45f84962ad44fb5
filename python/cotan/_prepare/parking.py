"""Makes the threads of a kernel end together, so that its reverse sweep can mirror its barriers and shuffles.

CUDA does not wait for a thread that has returned, whether at a barrier or in the mask of a shuffle. In a derivative
that thread goes on to its reverse sweep, and would meet the others at the wrong barrier. So it is *parked* instead:

    if (i >= n) return;              if (i < n) { __syncthreads_or(1); ... }
    __syncthreads(); ...             while (__syncthreads_or(0)) {}

Each thread now passes as many barriers as any other, and the rules for loops and barriers do the rest. Before an op
of a warp, its lanes meet to take the parked ones out of the mask.
"""

from collections.abc import Callable, Sequence

from mlir import ir

from cotan._ir.calls import defined_functions
from cotan._ir.editing import replace_op
from cotan._ir.locations import diagnostic
from cotan._ir.walk import CALLS, callee_name, inner_first, symbol_name
from cotan.dialects import kernels, shaped
from cotan.dialects.divergence import (
    STRANDS_THREADS,
    divergence_around,
    is_aligned,
    is_barrier,
    mask_position,
    spelling,
)
from cotan.errors import CompileError
from cotan.rules import build, has_call_model

_WHOLE_WARP, _AT_BARRIER = -1, 0


def _is_collective(op: ir.Operation) -> bool:
    return is_barrier(op) or mask_position(op) is not None


def _is_for_whole_block(op: ir.Operation) -> bool:
    return is_barrier(op) and (not len(op.operands) or spelling(op).endswith(".all"))


def _own_ops(scope: ir.Operation) -> list[ir.Operation]:
    """In program order, and without those of the kernels that it launches."""
    found: list[ir.Operation] = []

    def note(op: ir.Operation) -> ir.WalkResult:
        found.append(op)
        return ir.WalkResult.SKIP if op.name == "gpu.launch" and op != scope else ir.WalkResult.ADVANCE

    scope.walk(note, ir.WalkOrder.PRE_ORDER)
    return found[1:]


def park_returned_threads(module: ir.Module, roots: Sequence[str]) -> None:
    """In each launch, and in each root that is a function for kernels to call."""
    ops = inner_first(module.operation)
    if not any(map(_is_collective, ops)):
        return
    functions = {symbol_name(function): function for function in defined_functions(module)}
    contents = {name: _own_ops(function) for name, function in functions.items() if not has_call_model(name)}
    collective = {name for name, own in contents.items() if any(map(_is_collective, own))}

    def calls_collective(op: ir.Operation) -> bool:
        return op.name in CALLS and callee_name(op) in collective

    while callers := {name for name, own in contents.items() if any(map(calls_collective, own))} - collective:
        collective |= callers
    for scope in [op for op in ops if op.name == "gpu.launch"] + [functions[name] for name in collective & {*roots}]:
        kernels.inline_calls(scope, lambda callee: symbol_name(callee) in collective)
        own, body = _own_ops(scope), build.block_of(scope)
        # No thread has returned before a barrier that all come to.
        passed = [number for number, op in enumerate(own) if is_aligned(op) and op.block == body]
        rest = own[passed[-1] + 1 :] if passed else own
        for call in filter(calls_collective, rest):
            cause = f"'{callee_name(call)}' has a barrier or a shuffle, and is recursive or takes a struct by value"
            raise CompileError(diagnostic(call.location, cause, "have it inlined, or put a barrier after the call"))
        late = [*filter(_is_collective, rest)]
        if any(map(divergence_around, late)):
            _park(scope, late)


def _word(number: int) -> ir.Value:
    return build.constant(ir.IntegerType.get_signless(32), number)


def _flag(holds: bool) -> ir.Value:
    return build.constant(build.i1(), holds)


def _repeat(
    step: Callable[[], list[ir.Value]], types: Sequence[ir.Type] = (), then: Callable[[], object] = int
) -> list[ir.Value]:
    """`step` gives whether to go on, and the results. `then` comes between two steps."""
    loop = build.op("scf.while", [], types, regions=2)
    with ir.InsertionPoint(loop.regions[0].blocks.append()):
        build.op("scf.condition", step())
    with ir.InsertionPoint(loop.regions[1].blocks.append(*types)):
        then()
        build.op("scf.yield")
    return list(loop.results)


def _meet(warp: ir.Value, mask: ir.Value, is_parked: bool = False) -> ir.Value:
    """Waits until each lane of the mask is parked or has come with the same mask. Gives those that have come.

    All of `warp` takes part in each round, since any lane comes to some meeting in the end.
    """

    def step() -> list[ir.Value]:
        same = kernels.intrinsic("match.any.sync.i32", [warp, mask], mask.type)
        running = kernels.intrinsic("vote.ballot.sync", [warp, _flag(not is_parked)], mask.type)
        wanted = build.select(build.compare("eq", mask, _AT_BARRIER), running, build.integer_op("andi", mask, running))
        return [build.compare("ne", build.integer_op("andi", wanted, same), wanted), wanted]

    return _repeat(step, [mask.type])[0]


def _lanes_that_meet(scope: ir.Operation, late: list[ir.Operation]) -> ir.Value | None:
    """A kernel may call a function in only some lanes of a warp. Those that its masks name are sure to be there."""
    masks = {op.operands[position] for op in late if (position := mask_position(op)) is not None}
    known = {build.constant_value(mask) for mask in masks}
    if scope.name == "gpu.launch" or any(map(is_barrier, late)) or _WHOLE_WARP in known:
        return _word(_WHOLE_WARP)
    if len(known) == 1 and (number := known.pop()) is not None:
        return _word(number)
    return masks.pop() if len(masks) == 1 and masks <= {*build.block_of(scope).arguments} else None


def _is_second_half(op: ir.Operation, earlier: ir.Operation) -> bool:
    """The shuffles of the two halves of a double must keep one mask, by which they are paired later."""
    if op.block != earlier.block or not all("shfl" in spelling(each) for each in (op, earlier)):
        return False
    return all(getattr(shaped.producer(each.operands[1]), "name", "") == "llvm.trunc" for each in (op, earlier))


def _park(scope: ir.Operation, late: list[ir.Operation]) -> None:
    body, barriers = build.block_of(scope), [*filter(is_barrier, late)]
    with ir.InsertionPoint.at_block_begin(body), scope.location:
        warp = _lanes_that_meet(scope, late)
    if warp is None or not all(map(_is_for_whole_block, barriers)):
        for op in late:
            op.attributes[STRANDS_THREADS] = ir.UnitAttr.get()
        return
    has_masks, has_votes = len(barriers) < len(late), any(len(op.results) for op in barriers)

    def barrier(is_parked: bool) -> ir.Value:
        """Gives whether any thread is still running. This form lets threads wait at different places in the code."""
        if has_masks:
            _meet(warp, _word(_AT_BARRIER), is_parked)
        return kernels.intrinsic("barrier.cta.red.or.all", [_word(0), _flag(not is_parked)], build.i1())

    def count(holds: ir.Value | None = None) -> ir.Value | None:
        operands = [_word(0), holds or _flag(False)]
        return kernels.intrinsic("barrier.cta.red.popc.all", operands, operands[0].type) if has_votes else None

    last: tuple[ir.Operation, ir.Value, ir.Value] | None = None
    for op in late:
        with ir.InsertionPoint(op), op.location:
            if (position := mask_position(op)) is None:
                barrier(is_parked=False)
                last = None
                replace_op(op, _vote(op, count))
                continue
            mask = op.operands[position]
            met = last[2] if last and last[1] == mask and _is_second_half(op, last[0]) else _meet(warp, mask)
            op.operands[position], last = met, (op, mask, met)
    with ir.InsertionPoint(build.last_op(body)), scope.location:
        if barriers:
            _repeat(lambda: [barrier(is_parked=True)], then=count)
        else:
            lane = build.value("nvvm.read.ptx.sreg.laneid", [], warp.type)
            with build.when(build.to_integer(build.integer_op("shrui", warp, lane), build.i1())):
                _meet(warp, _word(_AT_BARRIER), is_parked=True)


def _vote(barrier: ir.Operation, count: Callable[..., ir.Value | None]) -> list[ir.Value]:
    """The result of `__syncthreads_count`, `_or` or `_and`, from a count to which parked threads add nothing."""
    if not len(barrier.results):
        count()
        return []
    holds, name = barrier.operands[1], spelling(barrier)
    total = count(build.integer_op("xori", holds, 1) if ".and." in name else holds)
    return [total if ".popc." in name else build.compare("eq" if ".and." in name else "ne", total, 0)]
