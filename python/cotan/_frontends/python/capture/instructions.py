"""What each instruction that does not jump does to a frame."""

import builtins
from collections.abc import Callable, Mapping, Sequence
from types import CellType, FunctionType
from typing import Any

import numpy as np

import cotan.numpy as cnp
from cotan import _sites as sites
from cotan._frontends.python.arrays import Tracer
from cotan._frontends.python.capture import attributes, lists, objects, overrides, plain, scalars, text
from cotan._frontends.python.capture.frames import CallFrame
from cotan._frontends.python.capture.guards import ATOMS
from cotan._frontends.python.capture.places import DROPPED, UNBOUND, ClosureCell, DictEntry
from cotan._frontends.python.capture.session import current
from cotan._frontends.python.graph import Misprediction, state
from cotan._frontends.python.number_types import exact

Instruction = Callable[[CallFrame, Any], Any]
INSTRUCTIONS: dict[str, Instruction] = {}

# What a call has on the stack in place of a receiver.
NULL: Any = type("Null", (), {})()
_OF_FRAME = {id(one) for one in (super, locals, vars, globals)}
_FUNCTION_ATTRIBUTES = {1: "__defaults__", 2: "__kwdefaults__", 16: "__annotate__"}


def instruction(function: Instruction) -> Instruction:
    INSTRUCTIONS[function.__name__.upper()] = function
    return function


def _computes(name: str, count: int | None, function: Callable[..., Any]) -> None:
    """Replaces `count` entries, or as many as the argument says, with `function(argument, *entries)`."""

    def run(frame: CallFrame, arg: Any) -> None:
        frame.stack.append(function(arg, *frame.pop(arg if count is None else count)))

    def run_on_one(frame: CallFrame, arg: Any) -> None:
        frame.stack.append(function(arg, frame.stack.pop()))

    def run_on_two(frame: CallFrame, arg: Any) -> None:
        right = (stack := frame.stack).pop()
        stack.append(function(arg, stack.pop(), right))

    INSTRUCTIONS[name] = run_on_one if count == 1 else run_on_two if count == 2 else run


def _consumes(name: str, count: int, function: Callable[..., Any]) -> None:
    def run(frame: CallFrame, arg: Any) -> None:
        function(arg, *frame.pop(count))

    INSTRUCTIONS[name] = run


def _adds(name: str, count: int, function: Callable[..., Any]) -> None:
    """Gives `count` entries to the container that is as far below them as the argument says."""

    def run(frame: CallFrame, depth: int) -> None:
        entries = frame.pop(count)
        function(frame.stack[-depth], *entries)

    INSTRUCTIONS[name] = run


def _made(value: Any) -> Any:
    return current().made(value)


def _negation(value: Any) -> Any:
    truth = objects.truth(value)
    return scalars.python_number(cnp.logical_not(truth)) if type(truth) is Tracer else not truth


def _is_same(left: Any, right: Any) -> Any:
    session = current()
    if type(left) in (Tracer, np.ndarray) and type(right) in (Tracer, np.ndarray) and left is not right:
        originals = [session.overlaps.original_of(one) for one in (left, right)]
        if originals[0] is not left or originals[1] is not right:
            if not any(map(session.birth_of, originals)):
                session.run_each_time("it asks whether an argument is another array")
            if originals[0] is originals[1]:
                return True
    left, right = session.lift(left), session.lift(right)
    for one, other in ((left, right), (right, left)):
        if type(one) is Tracer and one is not other:
            one = exact(one) if type(other) is bool and bool in one.types else one
            if type(other) is bool and one.weak and one.dtype == bool and not one.types:
                return one if other else _negation(one)
            if (type(other) is bool and bool in one.types) or any(twin is other for twin in one.twins):
                raise sites.error(Misprediction, "`is` is applied to a value that compiled code chooses")
    return left is right


def _formatted(convert: Any, value: Any, spec: str) -> Any:
    if type(value) in ATOMS and type(spec) is str and not convert:
        return format(value, spec)
    return objects.invoke(format, objects.invoke(convert, value) if convert else value, spec)


def _update(target: dict[Any, Any], other: Any) -> None:
    current().need_whole(other)
    target.update(other)


def _merge(target: dict[Any, Any], other: Any) -> None:
    current().need_whole(other)
    for key in other.keys():  # noqa: SIM118
        if key in target:
            raise TypeError(f"got multiple values for keyword argument '{key}'")
        target[key] = objects.get_item(other, key)


def _match_class(count: int, subject: Any, kind: Any, names: tuple[str, ...]) -> Any:
    if not objects.invoke(isinstance, subject, kind):
        return None
    itself = [subject] if count and not hasattr(kind, "__match_args__") else []
    names = (*(() if itself or not count else kind.__match_args__[:count]), *names)
    values = [objects.invoke(getattr, subject, name, UNBOUND) for name in names]
    return None if any(one is UNBOUND for one in values) else (*itself, *values)


def _match_keys(subject: Any, keys: tuple[Any, ...]) -> Any:
    has_all = all(objects.contains(subject, key) for key in keys)
    return tuple(objects.get_item(subject, key) for key in keys) if has_all else None


def _inspects(name: str, count: int, function: Callable[..., Any]) -> None:
    INSTRUCTIONS[name] = lambda frame, _: frame.stack.append(function(*frame.stack[-count:]))


_inspects("GET_LEN", 1, objects.length)
_inspects("MATCH_KEYS", 2, _match_keys)
_inspects("MATCH_MAPPING", 1, lambda value: isinstance(value, Mapping))
_inspects("MATCH_SEQUENCE", 1, lambda x: isinstance(x, Sequence) and not isinstance(x, (str, bytes, bytearray)))
_computes("MATCH_CLASS", 3, _match_class)
_computes("LOAD_CONST", 0, lambda value: value)
_computes("PUSH_NULL", 0, lambda _: NULL)
_computes("LOAD_BUILD_CLASS", 0, lambda _: builtins.__build_class__)
_computes("SUPER", 3, lambda _, function, kind, instance: function(kind, instance))
_computes("UNARY", 1, objects.unary)
_computes("UNARY_NOT", 1, lambda _, value: _negation(value))
_computes("BINARY", 2, objects.binary)
_computes("IN_PLACE", 2, objects.in_place)
_computes("IS_OP", 2, lambda _, left, right: _is_same(left, right))
_computes("CONTAINS_OP", 2, lambda _, item, container: objects.contains(container, item))
_computes("SUBSCRIPT", 2, lambda _, container, key: objects.get_item(container, key))
_computes("GET_ITER", 1, lambda _, value: objects.iterate(value))
_computes("FORMAT", 2, _formatted)
_computes("LIST_TO_TUPLE", 1, lambda _, items: tuple(items))
_computes("BUILD_TUPLE", None, lambda _, *items: items)
_computes("BUILD_LIST", None, lambda _, *items: _made(list(items)))
_computes("BUILD_SET", None, lambda _, *items: _made(set(map(plain.as_key, items))))
_computes("BUILD_SLICE", None, lambda _, *bounds: slice(*bounds))
_computes("BUILD_STRING", None, lambda _, *parts: text.joined(*parts))
_consumes("POP_TOP", 1, lambda _, value: None)
_consumes("STORE_ATTR", 2, lambda name, value, target: attributes.set_attribute(target, name, value))
_consumes("DELETE_ATTR", 1, lambda name, target: attributes.set_attribute(target, name, UNBOUND))
_consumes("STORE_SUBSCR", 3, lambda _, value, container, key: objects.set_item(container, key, value))
_consumes("DELETE_SUBSCR", 2, lambda _, container, key: objects.set_item(container, key, UNBOUND))
_adds("LIST_APPEND", 1, lists.append)
_adds("LIST_EXTEND", 1, lambda items, more: items.extend(objects.items_of(more)))
_adds("SET_ADD", 1, lambda items, item: objects.invoke(set.add, items, plain.as_key(item)))
_adds("SET_UPDATE", 1, lambda items, more: items.update(objects.items_of(more)))
_adds("MAP_ADD", 2, objects.set_item)
_adds("DICT_UPDATE", 1, _update)
_adds("DICT_MERGE", 1, _merge)


@instruction
def build_map(frame: CallFrame, count: int) -> None:
    entries = frame.pop(2 * count)
    frame.stack.append(_made(dict(zip(map(plain.as_key, entries[::2]), entries[1::2], strict=True))))


@instruction
def build_const_key_map(frame: CallFrame, count: int) -> None:
    *values, keys = frame.pop(count + 1)
    frame.stack.append(_made(dict(zip(keys, values, strict=True))))


@instruction
def load_attr(frame: CallFrame, name: str) -> None:
    frame.stack.append(overrides.get_attribute(frame.stack.pop(), name))


@instruction
def copy(frame: CallFrame, depth: int) -> None:
    frame.stack.append(frame.stack[-depth])


@instruction
def swap(frame: CallFrame, depth: int) -> None:
    frame.stack[-1], frame.stack[-depth] = frame.stack[-depth], frame.stack[-1]


def _bound(frame: CallFrame, slot: int, value: Any) -> Any:
    if value is UNBOUND:
        name = frame.flow.names[slot]
        raise UnboundLocalError(f"cannot access local variable '{name}' where it is not associated with a value")
    if value is DROPPED:
        cause = f"an inner function reads '{frame.flow.names[slot]}', which a captured loop or branch did not keep"
        raise sites.error(Misprediction, cause, "pass it to that function as an argument")
    return value


@instruction
def load_fast(frame: CallFrame, slot: int) -> None:
    frame.stack.append(_bound(frame, slot, frame.slots[slot]))


@instruction
def load_fast_and_clear(frame: CallFrame, slot: int) -> None:
    frame.stack.append(frame.slots[slot])
    frame.slots[slot] = UNBOUND


@instruction
def store_fast(frame: CallFrame, slot: int) -> None:
    frame.slots[slot] = frame.stack.pop()


@instruction
def delete_fast(frame: CallFrame, slot: int) -> None:
    frame.slots[slot] = UNBOUND


@instruction
def make_cell(frame: CallFrame, slot: int) -> None:
    frame.slots[slot] = _made(CellType() if frame.slots[slot] is UNBOUND else CellType(frame.slots[slot]))


def contents(cell: CellType, _: None) -> Any:
    try:
        return cell.cell_contents
    except ValueError:
        return UNBOUND


@instruction
def load_deref(frame: CallFrame, slot: int) -> None:
    session, cell = state.session, frame.slots[slot]
    value = contents(cell, None) if session.birth_of(cell) else session.watch(session.guards.add(contents, cell, None))
    frame.stack.append(_bound(frame, slot, value))


@instruction
def store_deref(frame: CallFrame, slot: int) -> None:
    current().store(ClosureCell(frame.slots[slot]), frame.stack.pop())


@instruction
def delete_deref(frame: CallFrame, slot: int) -> None:
    current().store(ClosureCell(frame.slots[slot]), UNBOUND)


@instruction
def load_global(frame: CallFrame, name: str) -> None:
    session = state.session
    for namespace in (frame.function.__globals__, frame.function.__builtins__):  # type: ignore[attr-defined]
        if session.guards.suffice and not frame.is_library:
            session.guards.add(dict.get, namespace, name)
        if name in namespace:
            return frame.stack.append(session.watch(namespace[name]))
    raise NameError(f"name '{name}' is not defined", name=name)


@instruction
def store_global(frame: CallFrame, name: str) -> None:
    current().store(DictEntry(frame.function.__globals__, name), frame.stack.pop())


@instruction
def delete_global(frame: CallFrame, name: str) -> None:
    current().store(DictEntry(frame.function.__globals__, name), UNBOUND)


@instruction
def import_name(frame: CallFrame, name: str) -> None:
    level, names = frame.pop(2)
    frame.stack.append(__import__(name, frame.function.__globals__, None, names, level))


@instruction
def import_from(frame: CallFrame, name: str) -> None:
    try:
        frame.stack.append(attributes.get_attribute(frame.stack[-1], name))
    except AttributeError:
        raise ImportError(f"cannot import name '{name}' from '{frame.stack[-1].__name__}'") from None


@instruction
def unpack_sequence(frame: CallFrame, count: int) -> None:
    items = objects.items_of(frame.stack.pop())
    if len(items) != count:
        found = f"not enough values to unpack (expected {count}, got {len(items)})"
        raise ValueError(found if len(items) < count else f"too many values to unpack (expected {count})")
    frame.stack += reversed(items)


@instruction
def unpack_ex(frame: CallFrame, counts: int) -> None:
    items, before, after = objects.items_of(frame.stack.pop()), counts & 255, counts >> 8
    if len(items) < before + after:
        raise ValueError(f"not enough values to unpack (expected at least {before + after}, got {len(items)})")
    end = len(items) - after
    frame.stack += reversed([*items[:before], _made(items[before:end]), *items[end:]])


@instruction
def make_function(frame: CallFrame, _: None) -> None:
    code = frame.stack.pop()
    cells = tuple(CellType() for _ in code.co_freevars)
    frame.stack.append(_made(FunctionType(code, frame.function.__globals__, closure=cells)))


@instruction
def set_function_attribute(frame: CallFrame, flag: int) -> None:
    value, function = frame.pop(2)
    if flag == 8:
        # A closure can be given only to a new function.
        function = _made(FunctionType(function.__code__, function.__globals__, closure=value))
    elif flag == 4:
        function.__annotations__ = dict(zip(value[::2], value[1::2], strict=True))
    else:
        setattr(function, _FUNCTION_ATTRIBUTES[flag], value)
    frame.stack.append(function)


def _call(frame: CallFrame, args: Any, kwargs: dict[str, Any]) -> None:
    second, function = frame.stack.pop(), frame.stack.pop()
    if function is NULL:
        function, args = second, tuple(args)
    else:
        args = tuple(args) if second is NULL else (second, *args)
    if not args and id(function) in _OF_FRAME:
        frame.stack.append(_of_frame(frame, function))
    else:
        if (function is eval or function is exec) and len(args) == 1:
            args = (*args, _of_frame(frame, globals), _of_frame(frame, locals))
        frame.stack.append(state.session.call(function, args, kwargs))


def _of_frame(frame: CallFrame, function: Any) -> Any:
    """A call of a built-in function that looks at its caller's variables."""
    if function is globals:
        return current().watch(frame.function.__globals__)
    values = [ClosureCell(one).get() if type(one) is CellType else one for one in frame.slots]
    variables = {name: one for name, one in zip(frame.flow.names, values, strict=False) if one is not UNBOUND}
    if function is super:
        return super(variables["__class__"], values[0])
    if current().captures:
        raise sites.error(Misprediction, "the function reads its own variables by name", "pass them on one by one")
    current().run_each_time("it reads its own variables by name")
    return _made(variables)


@instruction
def kw_names(frame: CallFrame, names: tuple[str, ...]) -> None:
    frame.keywords = names


@instruction
def call(frame: CallFrame, count: int) -> None:
    names, frame.keywords, stack = frame.keywords, (), frame.stack
    kwargs = dict(zip(names, frame.pop(len(names)), strict=True)) if names else {}
    start = len(stack) - count + len(names)
    args = stack[start:]
    del stack[start:]
    _call(frame, args, kwargs)


@instruction
def call_kw(frame: CallFrame, count: int) -> None:
    frame.keywords = frame.stack.pop()
    call(frame, count)


@instruction
def call_function_ex(frame: CallFrame, _: None) -> None:
    args, kwargs = frame.pop(2)
    _call(frame, objects.items_of(args), {} if kwargs is NULL else dict(kwargs))


@instruction
def before_with(frame: CallFrame, _: None) -> None:
    manager = frame.stack.pop()
    if not hasattr(type(manager), "__enter__"):
        raise TypeError(f"'{type(manager).__name__}' object does not support the context manager protocol")
    frame.stack.append(attributes.get_attribute(manager, "__exit__"))
    frame.stack.append(objects.invoke(attributes.get_attribute(manager, "__enter__")))


@instruction
def with_except_start(frame: CallFrame, _: None) -> None:
    error, leave = frame.stack[-1], next(one for one in frame.stack[-4::-1] if one is not NULL)
    frame.stack.append(objects.invoke(leave, type(error), error, error.__traceback__))


@instruction
def push_exc_info(frame: CallFrame, _: None) -> None:
    session = current()
    frame.stack.insert(-1, session.handling)
    session.handling = frame.stack[-1]


@instruction
def pop_except(frame: CallFrame, _: None) -> None:
    current().handling = frame.stack.pop()


@instruction
def check_exc_match(frame: CallFrame, _: None) -> None:
    kinds = frame.stack.pop()
    frame.stack.append(isinstance(frame.stack[-1], kinds))


@instruction
def reraise(frame: CallFrame, _: int) -> None:
    raise frame.stack.pop()


@instruction
def raise_varargs(frame: CallFrame, count: int) -> None:
    if not count:
        raise current().handling or RuntimeError("No active exception to reraise")
    error, *cause = frame.pop(count)
    if cause:
        raise error from cause[0]
    raise error
