"""Runs ops on eager tensors, and records them."""

import functools
from collections.abc import Callable, Hashable, Sequence
from inspect import unwrap
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._api.reuse import remember
from cotan._execution.cuda import DeviceArray, boxed, device_of, moved, on_host
from cotan._frontends.eager import layouts
from cotan._frontends.eager.history import LeafNode, Node, Taped, Transposed, mode, recording
from cotan._frontends.eager.kernels import ARITHMETIC, MOST_CALLS, find_kernel
from cotan._frontends.eager.profiler import timed
from cotan._frontends.eager.rewrites import REWRITES
from cotan._frontends.eager.storage import Stored, TensorView
from cotan._frontends.python import tree
from cotan._frontends.python.effects import WRITES, WRITES_UNSAVED, holding_tensors
from cotan._frontends.python.primitives.layout import TRANSPOSE
from cotan._frontends.python.pullbacks import Halves, RecordedRun
from cotan._frontends.python.runtime import Runner
from cotan._frontends.python.tracer import Eager
from cotan.errors import DeviceError, GraphError, IndexingError
from cotan.numpy._indexing import getitem, updated
from cotan.numpy._operands import as_operand, broadcast, cast

Function = Callable[..., Any]

_GETITEM, _UPDATED, _MATMUL = unwrap(getitem), unwrap(updated), unwrap(cnp.matmul)
_TRANSPOSES = {unwrap(function) for function in (cnp.transpose, cnp.swapaxes, cnp.matrix_transpose)}
_SPECIAL = {*layouts.MAY_VIEW, _UPDATED}
# By a function and the kinds of its operands: its kernel, the kind of its result, and whether that has a derivative.
_plain_kernels: dict[Hashable, tuple[Runner, str, bool]] = {}


def _gather(name: str, runner: Any, operands: Sequence[Any], kind: type[Node] = Node) -> tuple[list[Any], Node | None]:
    """The operands' data, and a node if the op must be recorded."""
    values, edges, is_active = [], [], False
    for operand in operands:
        if isinstance(operand, Stored):
            if operand._view:
                operand._refresh()
            values.append(operand._array)
            edges.append(operand._edge)
            is_active = is_active or operand._edge is not None
        else:
            values.append(operand)
            edges.append(None)
    if not (is_active and mode.records):
        return values, None
    saved = [
        one._for_history() if isinstance(one, Stored) else one.copy() if type(one) is np.ndarray else one
        for one in operands
    ]
    return values, kind(name, runner, saved, edges)


def _check_devices(operands: Sequence[Any]) -> None:
    """A number may stay on the CPU, unless a gradient must go back to it."""
    for operand in operands:
        if isinstance(operand, Stored) and device_of(operand._array) == "cpu" and (operand.ndim or operand._edge):
            cause = "an op is given tensors on both 'cpu' and 'cuda'"
            raise sites.error(DeviceError, cause, "move them to one device with `to`")


def transfer(tensor: Any, device: str) -> Any:
    """To history, a move is a copy. The backward pass takes each adjoint to where its op's operands are."""
    if device_of(tensor._elements) == device:
        return tensor
    node = _gather("to", find_kernel(unwrap(cnp.copy), (tensor,), {})[0].runner, [tensor])[1]
    if node:
        node.is_kept = True
    return type(tensor)(moved(tensor._array, device), (node, 0) if node else None)


def run(make: type[Stored], name: str, runner: Runner, operands: Sequence[Any]) -> list[Any]:
    values, node = _gather(name, runner, operands, Taped if runner.program.effects else Node)
    if DeviceArray.any_made and DeviceArray in map(type, values):
        _check_devices(operands)
    active = sum(1 << at for at, edge in enumerate(node.edges) if edge) if node else 0
    call = functools.partial(_run_taped, node, active) if type(node) is Taped else runner
    return [
        make(boxed(result), (node, at) if node and runner.program.dependences[at] & active else None)
        for at, result in enumerate(timed(name, call, values))
    ]


def _run_taped(node: Taped, active: int, values: Sequence[Any]) -> list[Any]:
    runner, wanted = node.runner, tuple(edge is not None for edge in node.edges)
    seeded = [bool(bits & active) for bits in runner.program.dependences]
    if runner.program.effects & (WRITES | WRITES_UNSAVED) and not any(seeded):
        cause = "a loaded function may keep this tensor in its variables, where its gradient would be lost"
        raise sites.error(GraphError, cause, "make the calls in one function under `cotan.jit`, or call `detach` first")
    if ("halves", wanted) not in runner.derived:
        runner.derived["halves", wanted] = Halves(runner, wanted, seeded)
    node.recording, node.is_kept = RecordedRun(runner.derived["halves", wanted], list(node.values)), True
    for function in runner.program.foreign.values():
        holding_tensors.update(dict.fromkeys(function.varied(), (node.time, lambda: mode.records)))
    results, node.recording.results = node.recording.results, []
    return results


def _kind_of(tensor: Stored) -> str | None:
    array = tensor._array
    if not tensor._view and type(array) is np.ndarray and array.flags.c_contiguous:
        tensor._kind = f"{array.dtype.char}{array.shape}"
    return tensor._kind


def apply_plain(make: type[Stored], function: Function, args: tuple[Any, ...]) -> Any:
    """`apply`, with less to decide where the arguments are numbers and tensors that have their memory to themselves."""
    key: list[Any] = [function]
    values, edges, is_active = [], [], False
    for operand in args:
        if type(operand) is make and not operand._loans and (kind := operand._kind or _kind_of(operand)):
            key.append(kind)
            values.append(operand._array)
            edges.append(edge := operand._edge)
            if edge:
                is_active = True
        elif type(operand) is float:
            key.append(None)
            values.append(operand)
            edges.append(None)
        else:
            return apply(make, function, args, {})
    found = _plain_kernels.get(signature := tuple(key))
    if found is None or mode.profile:
        result = apply(make, function, args, {})
        if function not in _SPECIAL and type(result) is make and not (result._is_array and not result.shape):
            _note_plain_kernel(signature, function, args, result)
        return result
    runner, kind, is_inexact = found
    result = runner.__call__(values)[0]  # Python inlines a call to a method, but not one to an object.
    result = result if type(result) is np.ndarray else np.asarray(result)
    if not (is_active and is_inexact and mode.records):
        return make(result, None, None, kind)
    for operand in args:
        if type(operand) is make:
            operand._is_recorded = True
    return make(result, (Node(function.__name__, runner, values, edges), 0), None, kind)


def _note_plain_kernel(signature: Hashable, function: Function, args: tuple[Any, ...], result: Stored) -> None:
    call, operands = find_kernel(function, args, {})
    program = call.runner.program
    every_input = sum(one.is_inexact << at for at, one in enumerate(program.inputs))
    if call.structure is None and not call.constants and len(operands) == len(args) and (kind := _kind_of(result)):
        is_inexact = program.output_types[0].is_inexact
        if program.dependences[0] == every_input or not is_inexact:
            remember(_plain_kernels, signature, (call.runner, kind, is_inexact), MOST_CALLS)


def apply(make: type[Stored], function: Function, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    if function in REWRITES and (result := REWRITES[function](function, args, kwargs)) is not None:
        return result
    asked = function, args, kwargs
    if function is _GETITEM or function is _UPDATED:
        counts = function is _GETITEM or np.ndim(args[2]) > 0
        args = args[0], _without_masks(_with_integers(args[1]), np.shape(args[0]), counts), *args[2:]
        asked = function, args, kwargs
    elif function is _MATMUL and any(map(_is_transposed, args)):
        function, args = _without_transposes(*args)
    elif function in ARITHMETIC and function not in _SPECIAL and not kwargs and _is_column_major(args):
        # The result is column-major too, so nothing need be copied.
        return apply(make, function, tuple(x.T if np.ndim(x) else x for x in args), {}).T
    call, operands = find_kernel(function, args, kwargs)
    is_on_device = DeviceArray.any_made and any(type(getattr(one, "_array", 0)) is DeviceArray for one in operands)
    may_view = function in layouts.MAY_VIEW and len(operands) == 1 and isinstance(operands[0], Stored)
    if may_view and not is_on_device and (view := _view(operands[0], function, args, kwargs, call.runner)) is not None:
        return view
    results = run(make, function.__name__, call.runner, operands)
    result = results[0] if call.structure is None else tree.unflatten(call.structure, results)
    if not is_on_device:
        layouts.follow_numpy(result, *asked, operands, call.runner.derived)
    elif may_view and function not in layouts.MAY_KEEP and function is not unwrap(cnp.einsum):
        # The GPU has no views, and a change to this copy would not reach the tensor that it came from.
        result._array.flags.writeable = False
    return result


def _with_integers(key: Any) -> Any:
    """A scalar indexes as an integer does, and so gives a view."""
    if type(key) is tuple:
        return tuple(map(_with_integers, key))
    is_integer = isinstance(key, Stored) and key._is_scalar and key.dtype.kind in "iu" and key.device == "cpu"
    return key._array.item() if is_integer else key


def _is_column_major(args: tuple[Any, ...]) -> bool:
    arrays = [
        x._array if isinstance(x, Stored) else x for x in args if getattr(x, "shape", ()) or type(x) in (list, tuple)
    ]
    return len({getattr(x, "shape", 0) for x in arrays}) == 1 and all(
        type(x) is np.ndarray and x.flags.fnc for x in arrays
    )


def _is_transposed(x: Any) -> bool:
    return isinstance(x, Stored) and x.ndim == 2 and x._array.flags.fnc


def _without_transposes(a: Any, b: Any) -> tuple[Function, tuple[Any, ...]]:
    """A kernel takes operands in C order. Contracting the other axis of a transposed matrix saves copying it."""
    if not np.ndim(a) or np.ndim(b) not in (1, 2) or np.shape(a)[-1] != np.shape(b)[0]:
        return _MATMUL, (a, b)
    (a, left), (b, right) = (a.T, 0) if _is_transposed(a) else (a, -1), (b.T, 1) if _is_transposed(b) else (b, 0)
    return unwrap(cnp.tensordot), (a, b, (left, right))


def _without_masks(key: Any, shape: tuple[int, ...], counts: bool) -> Any:
    """A mask's value is at hand, so it can become indices where the number of elements that it selects `counts`."""
    items = key if isinstance(key, tuple) else (key,)
    if not any(isinstance(item, (list, np.ndarray, Eager)) for item in items):
        return key
    items = tuple(np.asarray(item, int if not item else None) if isinstance(item, list) else item for item in items)
    is_mask = [getattr(item, "dtype", None) == np.bool_ for item in items]
    if not any(is_mask) or not (counts or isinstance(key, tuple)):
        return items if isinstance(key, tuple) else items[0]
    plain = tuple(on_host(item._elements) if isinstance(item, Eager) else item for item in items)
    try:
        np.broadcast_to(False, shape)[plain]
    except IndexError as error:
        raise sites.error(IndexingError, str(error)) from None
    return tuple(
        part for item, flag in zip(plain, is_mask, strict=True) for part in (np.nonzero(item) if flag else [item])
    )


def _view(parent: Any, function: Function, args: tuple[Any, ...], kwargs: dict[str, Any], runner: Runner) -> Any:
    """The result as a view or an element, or None if NumPy would have to copy. Its kernel runs only for the adjoint."""
    theirs, make = layouts.numpy_functions()[function], type(parent)
    # The caller may change a list of extents afterwards.
    args, kwargs = tree.map_leaves(lambda leaf: leaf.copy() if type(leaf) is np.ndarray else leaf, (args, kwargs))

    def on(operand: Any) -> tuple[tuple[Any, ...], dict[str, Any]]:
        named = {name: operand if one is parent else one for name, one in kwargs.items()}
        return tuple([operand if one is parent else one for one in args]), named

    def read(array: Any) -> Any:
        given, named = on(array)
        return theirs(*given, **named)

    def record(tensor: Any) -> Any:
        with recording(True):
            return apply(make, function, *on(tensor))

    if parent._is_scalar or not any(one is parent for one in (*args, *kwargs.values())):
        return None
    with np.errstate(all="ignore"):
        array = read(parent._elements)
    if function in layouts.MAY_KEEP:
        return parent if array is parent._array else None
    is_element = function is _GETITEM and isinstance(array, np.generic)
    if not is_element and (type(array) is not np.ndarray or not np.may_share_memory(array, parent._array)):
        return None
    is_reversed = function in _TRANSPOSES and _reverses_axes(runner)
    node = _gather(function.__name__, runner, [parent], Transposed if is_reversed else Node)[1]
    edge = (node, 0) if node else None
    if not is_element:
        return make(array, edge, TensorView(parent, parent._root, read, record if mode.records else None))
    element = make(np.array(array), edge)
    element._element = parent, args[1]
    return element


def _reverses_axes(runner: Runner) -> bool:
    orders = [step.parameters["axes"] for step in runner.program.instructions if step.primitive is TRANSPOSE]
    return orders == [tuple(reversed(range(len(runner.program.inputs[0].shape))))]


def _leads_to_leaf(tensor: Stored) -> bool:
    while tensor._view and tensor._view.record:
        tensor = tensor._view.parent
    return tensor._edge is not None and type(tensor._edge[0]) is LeafNode and not tensor._edge[0].edges


def assign(target: Any, value: Any, is_unshared: bool = False) -> None:
    """Replaces the contents of a tensor with a tensor of the same shape and dtype, and its history too if recording."""
    if not target._elements.flags.writeable:
        raise sites.error(GraphError, "a broadcast or read-only tensor cannot be changed in place", "change a copy")
    if value.device != target.device:
        raise sites.error(DeviceError, f"a tensor on '{target.device}' cannot take a result from '{value.device}'")
    if target._root._element and not target.shape:
        # NumPy has no way to change a scalar. With PyTorch's, as in `x[0].zero_()`, the change is meant for `x`.
        parent, key = target._root._element
        set_item(parent.detach() if target._view and not target._view.record else parent, key, value)
    if not mode.records or not (target.requires_grad or value.requires_grad):
        target._overwrite(value._elements, is_unshared)
        return
    if _leads_to_leaf(target):
        cause = "a leaf that requires gradients cannot be changed in place while ops are recorded"
        raise sites.error(GraphError, cause, "make the change under `cotan.no_grad()`")
    while target._view and target._view.record:
        parent = target._view.parent
        if parent.dtype.kind == "c" and target.dtype.kind != "c":
            is_imaginary = target._view.read(np.array(1j))
            target, value = parent, parent.real + 1j * value if is_imaginary else value + 1j * parent.imag
            continue
        positions = target._view.read(np.arange(parent.size).reshape(parent.shape))
        target, value = parent, updated(parent.ravel(), positions, value).reshape(parent.shape)
    edge = value._edge
    target._overwrite(value._elements)
    target._refresh()
    target._edge = edge


def set_item(target: Any, key: Any, value: Any) -> None:
    items = key if isinstance(key, tuple) else (key,)
    is_basic = all(item is None or item is Ellipsis or type(item) in (int, slice) for item in items)
    target._is_array = True
    if (
        not is_basic
        or target.device == "cuda"
        or (mode.records and (target.requires_grad or getattr(value, "requires_grad", False)))
    ):
        assign(target, updated(target, key, value), is_unshared=True)
        return
    # Only the part is written, so that filling a tensor row by row takes linear time.
    # With an ellipsis, even a single element is a view.
    part = getitem(target, items if any(item is Ellipsis for item in items) else (*items, ...))
    data = value._elements if isinstance(value, Eager) else as_operand(value)
    data = cast(data._elements if isinstance(data, Eager) else data, part.dtype)
    if part.size:
        assign(part, type(target)(np.asarray(broadcast(data, part.shape))))
