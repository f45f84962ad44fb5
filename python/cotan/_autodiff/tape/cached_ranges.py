"""Copies the memory that a loop nest reads to the tape once, before the nest, and not each value as it is loaded.

A product of a matrix and a vector that is later overwritten then stores n numbers, not n * n.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import ExitStack
from functools import cache, partial

from mlir import ir

from cotan._analysis.affine import Access, Affine, blocks_around, is_short
from cotan._analysis.constraints import Touch
from cotan._analysis.function_info import CachedRange, FunctionInfo
from cotan._analysis.overwrites import Overwrites
from cotan._analysis.polynomials import ONE, Polynomial
from cotan._analysis.replay import may_exit, sites_within
from cotan._autodiff.ranges import Activation, Probe, Reader, build_ranges, indices_to, offset_from_base
from cotan._autodiff.state import Frame
from cotan._ir.layout import stored_size
from cotan.dialects import cotan
from cotan.rules import Load, Synchronization, build, model_of
from cotan.rules.build import integer_op

_WIDEST_STEP = 4
"""In cells. Wider steps would make a range mostly gaps."""


def find_ranges(info: FunctionInfo, touches: Sequence[Touch], overwrites: Overwrites) -> None:
    """Offers the cut a range for each overwritten load that can have one. Those near each other share it."""
    leaders: dict[tuple[int, int, int | None], list[Access]] = defaultdict(list)
    summary = info.summary

    activation = cache(lambda scope: Activation(summary.ops[scope].operation, summary.affine))

    @cache
    def is_foreseen(scope: int, block: ir.Block) -> bool:
        """Whether it is known, as a loop or branch begins, when a block within it will run."""
        op = summary.ops[scope].operation
        if op.name == "scf.while" or (op.name != "scf.if" and not runs_to_its_end(scope)):
            return False
        return activation(scope).is_certain(block)

    def is_read_anyway(access: Access, scope: int, block: ir.Block) -> bool:
        """Floats may decide whether a load runs, if one that is foreseen reads the same cell."""
        inside = blocks_around(access.op)[len(blocks_around(summary.ops[scope])) :]
        return any(is_foreseen(scope, each) for each in inside if each in readers[_cell(access)])

    runs_to_its_end = cache(partial(_runs_to_its_end, info))
    accesses = {touch: access for touch in touches if (access := summary.access(touch.op))}
    readers: dict[Hashable, set[ir.Block]] = defaultdict(set)
    for access in accesses.values():
        readers[_cell(access)].add(access.op.operation.block)
    for touch, access in accesses.items():
        choices = list(_scopes(info, touch, access, overwrites, is_foreseen, activation))
        # A load that may seldom run is worth a copy only where that is much smaller than all the iterations.
        wider = _scopes(info, touch, access, overwrites, partial(is_read_anyway, access), activation)
        choices += (each for each in wider if each[0]) if len(readers[_cell(access)]) > 1 else ()
        if not choices:
            continue
        # With no reuse only neighbours can gain, and the outermost loop has them all.
        reuse = max(each[0] for each in choices)
        _, scope, depth, size, strides = [each for each in choices if each[0] == reuse][0 if reuse else -1]
        others = leaders[scope, summary.parents[touch.op], access.base]
        leader = next((each for each in others if _is_beside(access, each, strides)), access)
        others += [access] * (leader is access)
        info.cached_ranges[touch.op] = CachedRange(summary.op_number[leader.op], depth, 0 if reuse else size)


def _cell(access: Access) -> Hashable:
    return access.base, *access.subscripts, access.size


def _scopes(
    info: FunctionInfo,
    touch: Touch,
    access: Access,
    overwrites: Overwrites,
    is_foreseen: Callable[[int, ir.Block], bool],
    activation_of: Callable[[int], Activation],
) -> Iterator[tuple[int, int, int, int, list[Polynomial]]]:
    """The loops around a load before which its memory could be copied, inner ones first.

    Each comes after how many more loops there are than axes in the copy, and before its distance from the load, the
    bytes for each load, and the strides of the load.
    """
    summary, scope, depth = info.summary, touch.op, 0
    load, model = summary.ops[touch.op], summary.models[touch.op]
    assert isinstance(model, Load)
    if access.base is None or (inputs := _inputs(load, model, summary.values[access.base])) is None:
        return
    if access.indices and touch.op in info.concurrent_ops:
        return
    lengths: dict[int, Polynomial] = {}
    while (scope := summary.parents[scope]) >= 0 and scope not in info.checkpoints:
        op, depth = summary.ops[scope], depth + 1
        activation = activation_of(scope)
        is_known = activation.is_outside(summary.values[access.base]) and is_foreseen(scope, load.operation.block)
        if not is_known or None in map(activation.varying, inputs):
            return
        if op.operation.name == "scf.if":
            continue
        if any(map(activation.irregular, inputs)) or not overwrites.finds_start_of(info.instance, scope, touch):
            return
        if not is_short(op):
            ((counter, (low, high), _),) = summary.affine.counters(op)
            lengths[counter] = high - low + ONE
        if lengths and (shape := _shape(access, lengths)) is not None:
            yield shape[0], scope, depth, *shape[1:]


def _inputs(load: ir.OpView, model: Load, base: ir.Value) -> list[ir.Value] | None:
    """What the place of a load within its base follows from."""
    if not isinstance(base.type, ir.MemRefType):
        return indices_to(model.address(load), base) if base.type == build.pointer() else None
    is_plain = model.address(load) == base and base.type.memory_space is None
    return list(model.indices(load) or ()) or None if is_plain else None


def _runs_to_its_end(info: FunctionInfo, loop: int) -> bool:
    """And with no wait, during which another thread could write the memory."""
    sites = sites_within(info.instance, loop)
    return not may_exit(sites) and not any(isinstance(each.summary.models[op], Synchronization) for each, op in sites)


def _shape(access: Access, lengths: dict[int, Polynomial]) -> tuple[int, int, list[Polynomial]] | None:
    """None if the copy may be larger than all that is loaded."""
    if access.indices:
        steps = [[each.split(counter)[0].constant for counter in lengths] for each in access.indices]
        if any(step is None or abs(step) > _WIDEST_STEP for axis in steps for step in axis):
            return None
        reuse = len(lengths) - sum(map(any, steps))
        return (reuse, access.size, []) if reuse >= 0 else None
    moving = [(access.address.split(counter)[0].with_positive_lead(), length) for counter, length in lengths.items()]
    moving = sorted((each for each in moving if each[0].terms), key=lambda each: each[0].magnitude())
    near = [stride.constant for stride, _ in moving if 0 < (stride.constant or 0) <= _WIDEST_STEP * access.size]
    rows = list(dict.fromkeys(stride for stride, _ in moving[len(near) :]))
    axes = max([len(rows), *(each.magnitude()[0] for each in rows)]) + bool(moving)
    if (reuse := len(lengths) - axes) < 0:
        return None
    for (stride, length), (row, _) in zip(moving, moving[1:], strict=False):
        # A small block of a large matrix lies in a range that is mostly other columns.
        if not reuse and (row - stride * length).divided(stride)[0].constant is None:
            return None
    return reuse, near[0] if near and near[0] else access.size, rows


def _is_beside(first: Access, second: Access, rows: list[Polynomial]) -> bool:
    if first.size != second.size or len(first.indices) != len(second.indices):
        return False
    for gap in (one - other for one, other in zip(first.subscripts, second.subscripts, strict=True)):
        for row in reversed(rows):
            distance, gap = gap.divided(row)
            if distance.constant is None or abs(distance.constant) > _WIDEST_STEP:
                return False
        if gap.constant is None or abs(gap.constant) > 4 * _WIDEST_STEP * first.width:
            return False
    return True


def cache_range(loads: Sequence[ir.OpView], depth: int, frame: Frame) -> list[tuple[ir.Value, ir.Value]]:
    """Has some loads of the forward sweep read a copy, which is made before the loop `depth` ops around them.

    Returns each value, with a load that still reads the memory itself.
    """
    scope, affine = loads[0].operation, Affine()
    for _ in range(depth):
        scope = scope.parent
    model = model_of(loads[0])
    assert isinstance(model, Load)
    base = model.address(loads[0])
    is_memref = isinstance(base.type, ir.MemRefType)

    def is_common(address: ir.Value) -> bool:
        """`x + 1` and `x + 2` may both be computed before the loop, and only `x` leads to both."""
        leads_to_all = all(indices_to(model.address(load), address) is not None for load in loads)
        return leads_to_all and Activation(scope, affine).is_outside(address)

    while not is_memref and not is_common(base):
        base = base.owner.operands[0]

    def place(load: ir.OpView, read: Reader) -> list[ir.Value]:
        if is_memref:
            return [build.to_integer(read(each), build.i64()) for each in model.indices(load) or ()]
        return [offset_from_base(model.address(load), base, read)]

    activation, axes = Activation(scope, affine), range(base.type.rank if is_memref else 1)
    probes = [
        Probe(activation, load.operation.block, _inputs(load, model, base) or (), axes, partial(place, load))
        for load in loads
    ]
    width = 1 if is_memref else stored_size(loads[0].results[0].type)
    with ir.InsertionPoint(scope), loads[0].location:
        ranges = build_ranges(probes)
        starts = [ranges[axis][0] for axis in axes]
        ends = [integer_op("maxsi", integer_op("addi", ranges[axis][1], width), starts[axis]) for axis in axes]
        lengths = [integer_op("subi", end, start) for start, end in zip(starts, ends, strict=True)]
        copy = (_copy_box if is_memref else _copy_bytes)(base, starts, lengths, frame.get_tape())
    originals = []
    for load in loads:
        with ir.InsertionPoint(load), load.location:
            originals.append((load.results[0], load.operation.clone().result))
            moved = [integer_op("subi", *pair) for pair in zip(place(load, lambda each: each), starts, strict=True)]
            operands = [copy, *map(_as_index, moved)] if is_memref else [build.byte_offset(copy, moved[0])]
        for position, operand in enumerate(operands):
            load.operands[position] = operand
        mark_as_cached(load, frame)
    return originals


def mark_as_cached(load: ir.OpView, frame: Frame) -> None:
    for name in filter(load.attributes.__contains__, (cotan.BUFFER, *cotan.SCOPES)):
        del load.attributes[name]
    load.attributes[cotan.ARRAY] = ir.StringAttr.get("tape range")
    if load.operands[0].type == build.pointer():
        load.attributes["alignment"] = build.integer(1)
        if tag := frame.alias_tag("tape", "range"):
            load.attributes["tbaa"] = tag


def _as_index(number: ir.Value) -> ir.Value:
    return build.to_integer(number, ir.IndexType.get())


def _copy_bytes(base: ir.Value, starts: list[ir.Value], lengths: list[ir.Value], tape: ir.Value) -> ir.Value:
    return cotan.tape_copy(tape, build.byte_offset(base, starts[0]), lengths[0])


def _copy_box(base: ir.Value, starts: list[ir.Value], lengths: list[ir.Value], tape: ir.Value) -> ir.Value:
    element, sizes = base.type.element_type, list(map(_as_index, lengths))
    copy = cotan.tape_buffer(ir.MemRefType.get([ir.ShapedType.get_dynamic_size()] * len(sizes), element), tape, sizes)
    with ExitStack() as loops:
        cell = [loops.enter_context(build.counted_loop(size)) for size in sizes]
        source = [integer_op("addi", index, _as_index(start)) for index, start in zip(cell, starts, strict=True)]
        build.op("memref.store", [build.value("memref.load", [base, *source], element), copy, *cell])
    return copy
