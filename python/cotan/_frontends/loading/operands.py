"""Makes the operands of a plan, so that the caller's arrays are never changed, and finds its outputs."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations
from typing import Any

import numpy as np
from numpy.lib.array_utils import byte_bounds

from cotan._execution.kinds import Kind, Memory, MemRef, Scalar, unboxed
from cotan._frontends.loading.plan import ONE, FinalContents, Output, PlanOperand, ReturnedShadow
from cotan._sites import error
from cotan.errors import NonScalarOutputError

Array = np.ndarray[Any, Any]
Groups = tuple[tuple[int, ...], ...]

# Copies keep their address modulo this, in case the code assumes some alignment.
_ALIGNMENT = 64


def hazards(kinds: Sequence[Kind]) -> list[tuple[int, int]]:
    """The pairs of inputs whose overlap would matter, since one of the two is written."""
    memory = [(index, kind) for index, kind in enumerate(kinds) if isinstance(kind, Memory)]
    return [(i, j) for (i, first), (j, second) in combinations(memory, 2) if first.written or second.written]


def alias_groups(inputs: Sequence[Any], pairs: Sequence[tuple[int, int]]) -> Groups:
    """The sets of inputs that must go on sharing memory when they are copied."""
    groups: list[set[int]] = []
    for i, j in pairs:
        first, second = inputs[i], inputs[j]
        if isinstance(first, np.ndarray) and isinstance(second, np.ndarray) and _overlap(first, second):
            joined = {i, j}.union(*(group for group in groups if i in group or j in group))
            groups = [*(group for group in groups if not group & joined), joined]
    return tuple(tuple(sorted(group)) for group in groups)


def _overlap(first: Array, second: Array) -> bool:
    if not np.may_share_memory(first, second):
        return False
    try:
        return np.shares_memory(first, second, max_work=10_000)  # type: ignore[arg-type]
    except np.exceptions.TooHardError:
        return True


def make_operands(
    operands: Sequence[PlanOperand], inputs: Sequence[Any], groups: Groups, zeros: Callable[..., Any] = np.zeros
) -> list[Any]:
    made: list[Any] = []
    irregular = bool(groups)
    for operand in operands:
        source = operand.source
        if isinstance(operand.kind, Scalar) or operand.dtype is None:
            made.append(1.0 if source == ONE else inputs[source])  # type: ignore[index]
            continue
        like = np.empty(()) if operand.like == ONE else inputs[operand.like]
        if source == ONE:
            check_scalar_output(like.shape)
            made.append(np.ones((), operand.dtype))
        elif operand.aliased or (isinstance(operand.kind, MemRef) and not _is_plain(operand.kind, like)):
            irregular = True
            made.append(None)
        else:
            made.append(_compact(operand, inputs, like, getattr(operand.kind, "order", "C"), zeros))
    if irregular:
        _make_irregular(made, operands, inputs, groups)
    return made


def fetch_outputs(outputs: Sequence[Output], operands: Sequence[Any], results: Sequence[Any], copy: bool) -> list[Any]:
    values = []
    for output in outputs:
        value = (operands if type(output) is FinalContents else results)[output.index]
        if type(output) is ReturnedShadow and np.may_share_memory(value, results[output.primal]):
            value = np.zeros_like(value)
        values.append(unboxed(value.copy("K") if copy and isinstance(value, np.ndarray) else value))
    return values


def check_scalar_output(shape: tuple[int, ...]) -> None:
    if shape:
        cause = f"a gradient needs a real scalar output, but this one has shape {shape}"
        raise error(NonScalarOutputError, cause, "use vjp or jacrev")


def _is_plain(kind: MemRef, array: Array) -> bool:
    return kind.strides is None or array.flags.c_contiguous


def _compact(
    operand: PlanOperand, inputs: Sequence[Any], like: Array, order: Any, zeros: Callable[..., Array] = np.zeros
) -> Array:
    if operand.source is None:
        return zeros(like.shape, operand.dtype, order)
    return np.array(inputs[operand.source], copy=operand.written or None, order=order)


def _make_irregular(made: list[Any], operands: Sequence[PlanOperand], inputs: Sequence[Any], groups: Groups) -> None:
    """Fills in the operands that are strided or share memory. A shadow must have the very layout of its primal."""
    uses = Counter(operand.like for operand in operands)
    blocks: dict[object, dict[int, Array]] = {}
    for index, operand in enumerate(operands):
        if made[index] is not None or operand.dtype is None:
            continue
        like = inputs[operand.like]
        if isinstance(operand.kind, MemRef) and not operand.aliased:
            if uses[operand.like] == 1 and not operand.written:
                made[index] = like
                continue
            if operand.kind.admits(np.empty(like.shape, like.dtype)):
                made[index] = _compact(operand, inputs, like, "C")
                continue
        group = next((group for group in groups if operand.like in group), (operand.like,))
        if (group, operand.layer) not in blocks:
            blocks[group, operand.layer] = _zeros_laid_out_like({member: inputs[member] for member in group})
        view = made[index] = blocks[group, operand.layer][operand.like]
        if operand.source is not None:
            # Arguments that share a cell each move it, so their tangents and seeds add up.
            adds = operand.layer and view.dtype.fields is None
            view[...] = view + inputs[operand.source] if adds else inputs[operand.source]


def _zeros_laid_out_like(arrays: dict[int, Array]) -> dict[int, Array]:
    """Views of one new block that have the strides of `arrays`, and lie as those do to each other."""
    bounds = [byte_bounds(array) for array in arrays.values()]
    low, high = min(low for low, _ in bounds), max(high for _, high in bounds)
    block = np.zeros(high - low + _ALIGNMENT, np.uint8)
    shift = (low - block.ctypes.data) % _ALIGNMENT - low
    return {
        index: np.ndarray(array.shape, array.dtype, block, array.ctypes.data + shift, array.strides)
        for index, array in arrays.items()
    }


def copies_of(inputs: Sequence[Any], kinds: Sequence[Kind], groups: Groups) -> list[Any]:
    """Copies of the arrays among `inputs`, which fit their parameters and share memory as before."""
    if not groups and MemRef not in map(type, kinds):
        return [value.copy("A") if isinstance(value, np.ndarray) else value for value in inputs]
    copies = list(inputs)
    pending = {index for index, value in enumerate(inputs) if isinstance(value, np.ndarray)}
    strided = [(i,) for i, kind in enumerate(kinds) if isinstance(kind, MemRef) and not _is_plain(kind, inputs[i])]
    for group in (*groups, *strided):
        if pending.issuperset(group):
            pending.difference_update(group)
            for index, view in _zeros_laid_out_like({member: inputs[member] for member in group}).items():
                view[...] = inputs[index]
                copies[index] = view
    for index in pending:
        copies[index] = inputs[index].copy("A")
    return copies
