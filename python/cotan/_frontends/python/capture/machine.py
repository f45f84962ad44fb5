"""The interpreter: runs frames, follows their jumps and handlers, and hands loops and traced branches on."""

import collections.abc
import dataclasses
import functools
import inspect
import os
import sys
from collections.abc import Callable
from types import CodeType, FunctionType, MethodType, ModuleType, TracebackType
from typing import Any

from cotan import _sites as sites
from cotan._frontends.python.arrays import Tracer
from cotan._frontends.python.capture import branches, calls, loops, objects, plain, round_trips
from cotan._frontends.python.capture.bytecode import END, Opcode
from cotan._frontends.python.capture.flow import flow_of
from cotan._frontends.python.capture.frames import CallFrame, Choice
from cotan._frontends.python.capture.instructions import INSTRUCTIONS, NULL, contents
from cotan._frontends.python.capture.iteration import ItemSource, Walk, walk_of
from cotan._frontends.python.capture.places import DROPPED, UNBOUND, GeneratorSlot
from cotan._frontends.python.capture.session import CaptureSession, Uncapturable, current
from cotan._frontends.python.graph import Misprediction, state
from cotan.errors import TracerError

_VARIADIC = inspect.CO_VARARGS | inspect.CO_VARKEYWORDS
_IRREGULAR = "a generator does not yield once in each iteration of its loop"
_FOLDER = os.path.dirname(__file__) + os.sep


def run(frame: CallFrame, starts_at_bound: bool = False) -> bool:
    """Runs up to the frame's bounds, and returns False; or up to a `yield`, and returns True."""
    session, ops, headers, pin = state.session, frame.flow.ops, frame.flow.loops, sites.pin
    while True:
        position = frame.position
        if type(position) is Choice:
            if all(map(frame.bounds.stop_at, position.depths)):
                return False
            branches.resolve(frame, run)
            continue
        if position == END:
            return False
        op = ops[position]
        if frame.bounds.is_region:
            if not starts_at_bound and frame.bounds.stop_at(position):
                return False
        elif op.is_move:
            op = ops[position := _move(session, frame, position)]
        if not frame.is_library:
            pin.site = op.site
        if op.is_guarded:
            session.guarded += 1
        try:
            if session.regions:
                session.steps += 1
                session.work += 1
                if session.steps > session.last_step:
                    raise Uncapturable("there are too many paths through it")
            if position in headers and not starts_at_bound and loops.enter(frame, headers[position], run):
                continue
            starts_at_bound, frame.previous, frame.position = False, position, op.next
            if (instruction := INSTRUCTIONS.get(op.name)) is not None:
                instruction(frame, op.arg)
            elif _CONTROL[op.name](frame, op):
                return True
        except Uncapturable:
            raise
        except BaseException as error:
            _unwind(session, frame, op, error)
        finally:
            if op.is_guarded:
                session.guarded -= 1


def _move(session: CaptureSession, frame: CallFrame, position: Any) -> int:
    """Runs the ops that only fetch or drop a value, which are most. Gives the position of the next."""
    ops, stack, slots, previous = frame.flow.ops, frame.stack, frame.slots, frame.previous
    while (op := ops[position]).is_move:
        name = op.name
        if name == "LOAD_FAST":
            if (value := slots[op.arg]) is UNBOUND or value is DROPPED:
                break
            stack.append(value)
        elif name == "STORE_FAST":
            slots[op.arg] = stack.pop()
        elif name == "LOAD_CONST" or name == "PUSH_NULL":
            stack.append(op.arg if name == "LOAD_CONST" else NULL)
        elif name == "POP_TOP":
            stack.pop()
        elif session.guards.suffice or (name == "LOAD_ATTR" and type(stack[-1]) is not ModuleType):
            break
        else:
            # There is nothing to guard, and nothing to note of a value that has been seen.
            if name == "LOAD_DEREF":
                value = contents(slots[op.arg], None)
            else:
                value = (frame.function.__globals__ if name == "LOAD_GLOBAL" else stack[-1].__dict__).get(
                    op.arg, UNBOUND
                )
            if value is UNBOUND or (type(value) is not float and id(value) not in session.outside):
                break
            stack[len(stack) - (name == "LOAD_ATTR") :] = (value,)
        previous, position = position, op.next
    frame.previous, frame.position = previous, position
    return position  # type: ignore[no-any-return]


def _unwind(session: CaptureSession, frame: CallFrame, op: Opcode, error: BaseException) -> None:
    """Goes to the op's handler, or raises."""
    if error.__context__ is None and error is not session.handling and op.name != "RERAISE":
        error.__context__ = session.handling
    if not frame.is_library and op.name != "RERAISE":
        error.__traceback__ = _traceback(frame.code, op.offset, error.__traceback__)
    handler, is_refusal = op.handler, isinstance(error, branches.REFUSALS)
    if (
        handler is None
        or (frame.bounds.is_region and handler == frame.bounds.handler)
        or (is_refusal and session.regions)
    ):
        raise error
    if is_refusal:
        session.refusal = session.refusal or error  # type: ignore[assignment]
    frame.stack[handler.depth :] = [*[op.offset] * handler.takes_offset, error]
    frame.position = handler.target


def without_interpreter(traceback: TracebackType | None) -> TracebackType | None:
    while traceback and traceback.tb_frame.f_code.co_filename.startswith(_FOLDER):
        traceback = traceback.tb_next
    return traceback


def _traceback(code: CodeType, offset: int, inner: TracebackType | None) -> TracebackType:
    """Puts the user's line where the interpreter's would be."""
    line = sites.position((code, offset))[1]
    probe = compile("frame()", code.co_filename, "eval").replace(co_name=code.co_name, co_firstlineno=line)
    return TracebackType(without_interpreter(inner), eval(probe, {"frame": sys._getframe}), -1, line)


def _jump_if(frame: CallFrame, op: Opcode) -> None:
    value, name = frame.stack.pop(), op.name
    truth = objects.truth(value) if name in ("JUMP_IF_TRUE", "JUMP_IF_FALSE") else value is None
    on_true, on_false = (op.target, op.next) if name in ("JUMP_IF_TRUE", "JUMP_IF_NONE") else (op.next, op.target)
    if type(truth) is Tracer:
        depth = len(frame.stack)
        branches.branch(frame, truth, (None, {on_true: depth}), (None, {on_false: depth}), run)
    else:
        frame.position = on_true if truth else on_false


def _for_iter(frame: CallFrame, op: Opcode) -> None:
    try:
        iterator = frame.stack[-1]
        frame.stack.append(next(iterator) if type(iterator) is Walk else objects.advance(iterator))
    except StopIteration:
        frame.stack.pop()
        frame.position = op.target


def _send(frame: CallFrame, op: Opcode) -> None:
    value, iterator = frame.stack.pop(), frame.stack[-1]
    try:
        frame.stack.append(objects.advance(iterator) if value is None else objects.invoke(iterator.send, value))
    except StopIteration as end:
        frame.stack[-1], frame.position = end.value, op.target


def _return_value(frame: CallFrame, op: Opcode) -> None:
    if frame.fold is None:
        frame.slots[-1] = frame.stack[-1]
    frame.stack.clear()


def _yield_value(frame: CallFrame, op: Opcode) -> bool:
    if frame.fold is not None:
        frame.slots[-1], frame.stack[-1] = frame.fold(frame.slots[-1], frame.stack[-1]), None
        if frame.until is not None:
            truth = frame.slots[-1]
            sides: list[Any] = [(None, {END: 0}), (None, {op.next: len(frame.stack)})]
            on_true, on_false = sides if frame.until else sides[::-1]
            if type(truth) is Tracer:
                branches.branch(frame, truth, on_true, on_false, run)
            else:
                frame.go_to(*(on_true if truth else on_false))
    elif frame.bounds.is_region:
        raise Uncapturable("a generator yields there")
    return frame.fold is None


_CONTROL: dict[str, Callable[[CallFrame, Opcode], Any]] = {
    **{f"JUMP_IF_{kind}": _jump_if for kind in ("TRUE", "FALSE", "NONE", "NOT_NONE")},
    "FOR_ITER": _for_iter,
    "RETURN_VALUE": _return_value,
    "SEND": _send,
    "YIELD_VALUE": _yield_value,
}


def _resume(frame: CallFrame) -> bool:
    session, site = state.session, sites.pin.site
    session.depth += 1
    try:
        return run(frame)
    finally:
        session.depth -= 1
        sites.pin.site = site


class _Once:
    """An iterator that must be asked for exactly one item."""

    def __init__(self, item: Callable[[], Any]) -> None:
        self.pending = [item]

    def __next__(self) -> Any:
        if not self.pending:
            raise Uncapturable(_IRREGULAR)
        return self.pending.pop()()


@dataclasses.dataclass
class _Resumed(ItemSource):
    """A generator that yields once in each iteration of a loop. The loop that goes over it carries its variables."""

    frame: CallFrame
    header: int
    walk: Walk
    source: ItemSource

    def length(self) -> Any:
        return self.walk.remaining()

    def prepared(self) -> ItemSource:
        return dataclasses.replace(self, source=self.source.prepared())

    def lists(self) -> list[Any]:
        return [self.walk, *self.walk.source.lists()]

    def skip(self, count: int) -> None:
        self.walk.skip(count)

    def item(self, index: Any) -> Any:
        frame, start, once = self.frame, self.frame.save(), _Once(lambda: self.source.item(self.walk.start() + index))
        try:
            frame.stack[-1:], frame.trips[self.header] = (once, None), 0
            is_regular = _resume(frame) and frame.position == start.position and not once.pending
            if not is_regular or frame.stack[-2] is not once:
                raise Uncapturable(_IRREGULAR)
            item, slots = frame.stack[-1], frame.slots[:-1]
        finally:
            frame.restore(start)
        for at, value in enumerate(slots):
            if value is not frame.slots[at] and frame.flow.is_live(at, [start.position]):
                current().store(GeneratorSlot(frame.slots, at), value)
        return item


class Generator(collections.abc.Generator[Any, Any, Any]):
    def __init__(self, frame: CallFrame) -> None:
        self._frame, self._is_started, self._session = frame, False, current()
        current().made(self)

    def _specimen(self) -> Any:
        name = self._frame.code.co_name if self._frame.is_library else ""
        built_in: dict[str, Any] = {
            "map_": map(abs, ()),
            "map_one": map(abs, ()),
            "filter_": filter(None, ()),
            "enumerate_": enumerate(()),
        }
        return built_in.get(name, (None for _ in ()))

    def can_fold(self) -> bool:
        return self._frame.position != END

    @property
    def is_expression(self) -> bool:
        return self._frame.code.co_name == "<genexpr>"

    def fold(self, function: Callable[[Any, Any], Any], start: Any, until: bool | None = None) -> Any:
        """Runs to the end with no pause at each `yield`, so that its loops can be captured."""
        self._frame.fold, self._frame.slots[-1], self._frame.until = function, start, until
        try:
            return self.send(None)
        except StopIteration as end:
            return end.value

    def as_walk(self) -> Walk | None:
        """If it has yielded within a `for` loop, the items that it is expected to give in the rest of that loop."""
        frame = self._frame
        if not self._is_started or frame.position == END or not current().birth_of(self) or not frame.stack:
            return None
        around = [loop for loop in frame.flow.loops.values() if frame.position in loop.body]
        header = min(around, key=lambda loop: len(loop.body)).header if around else END
        if not around or frame.flow.ops[header].name != "FOR_ITER" or (walk := walk_of(frame.stack[-1])) is None:
            return None
        current().made(frame.slots, as_old_as=[self])
        return Walk(_Resumed(frame, header, walk, walk.source))

    def send(self, value: Any) -> Any:
        frame = self._frame
        if frame.position == END and frame.until is not None:
            raise sites.error(Misprediction, "a generator is used again after `any` or `all`", "make it a list")
        if frame.position == END:
            raise StopIteration
        if state.session is not self._session:
            cause = "a generator is used after the transform that made it"
            raise sites.error(TracerError, cause, "make it a list")
        current().advance(self)
        frame.stack += [value] * self._is_started
        self._is_started = True
        return self._go_on()

    def throw(self, error: Any, *_: Any) -> Any:  # type: ignore[override]
        frame, error = self._frame, error() if isinstance(error, type) else error
        is_waiting, frame.position = self._is_started and frame.position != END, END
        if not is_waiting:
            raise error
        _unwind(current(), frame, frame.flow.ops[frame.previous], error)
        return self._go_on()

    def _go_on(self) -> Any:
        frame = self._frame
        try:
            if _resume(frame):
                return frame.stack.pop()
        except BaseException:
            frame.position = END
            raise
        raise StopIteration(frame.slots[-1])


@functools.lru_cache(4096)
def _binder(code: CodeType) -> CodeType:
    """The code of a function with the same parameters, which returns their values. Python then binds the arguments."""
    has_rest, has_keywords = (bool(code.co_flags & flag) for flag in (inspect.CO_VARARGS, inspect.CO_VARKEYWORDS))
    count = code.co_argcount + code.co_kwonlyargcount + has_rest + has_keywords
    names = ", ".join(f"a{at}" for at in range(count))
    template = eval(f"lambda {names}: [{names}]").__code__
    return template.replace(  # type: ignore[no-any-return]
        co_varnames=code.co_varnames[:count],
        co_argcount=code.co_argcount,
        co_posonlyargcount=code.co_posonlyargcount,
        co_kwonlyargcount=code.co_kwonlyargcount,
        co_flags=template.co_flags | code.co_flags & _VARIADIC,
        co_name=code.co_name,
        co_qualname=code.co_qualname,
    )


def _interpret(function: FunctionType, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    session, code = state.session, function.__code__
    known = session.functions.get(function)
    if known is None or known[0] is not code:
        flow, cells = flow_of(code), session.watch(function).__closure__ or ()
        assert flow is not None
        known = session.functions[function] = code, flow, cells, plain.kind_of(function) != "user"
    _, flow, cells, is_library = known
    if kwargs or len(args) != code.co_argcount or code.co_kwonlyargcount or code.co_flags & _VARIADIC:
        binder = FunctionType(_binder(code), {}, argdefs=function.__defaults__)
        binder.__kwdefaults__ = function.__kwdefaults__
        slots = binder(*args, **kwargs)
    else:
        slots = list(args)
    if code.co_flags & inspect.CO_VARKEYWORDS:
        session.made(slots[-1])
    slots += [*[UNBOUND] * (len(flow.names) - len(slots) - len(cells)), *cells, UNBOUND]
    frame = CallFrame(function, flow, slots, is_library)
    if code.co_flags & inspect.CO_GENERATOR:
        return Generator(frame)
    if session.as_written and not is_library:
        # It is a callback, whose own calls to SciPy are a user's.
        depth, session.as_written = session.as_written, 0
        try:
            _resume(frame)
        finally:
            session.as_written = depth
        return frame.slots[-1]
    if id(code) in session.active:
        loops.recurse(flow, session.active[id(code)])
        _resume(frame)
        return frame.slots[-1]
    session.active[id(code)] = loops.mark()
    try:
        _resume(frame)
    finally:
        del session.active[id(code)]
    return frame.slots[-1]


def _is_users(function: Any) -> bool:
    return type(function) is FunctionType and plain.kind_of(function) == "user"


def call(function: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    session = state.session
    if (handling := session.handling) is None or sys.exception() is handling:
        known = type(function) is FunctionType and session.functions.get(function)
        if known and not known[3] and known[0] is function.__code__ and session.depth < calls.MOST_DEPTH:
            return _interpret(function, args, kwargs)
        result = calls.call(function, args, kwargs, _interpret)
        is_followed = session.shown and type(function) is not MethodType and not _is_users(function)
        return round_trips.follow(args, result, function is eval or function is exec) if is_followed else result
    # Code that is not interpreted may ask which exception is being handled.
    traceback = handling.__traceback__
    try:
        raise handling
    except BaseException:
        handling.__traceback__ = traceback
        return calls.call(function, args, kwargs, _interpret)
