"""Gives globals their shadows, which are private to one run of a request."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack

from mlir import ir
from mlir.dialects import llvm

from cotan._analysis.instances import SHADOW
from cotan._analysis.points_to import DUP, GLOBAL, TABLE
from cotan._analysis.request import Analysis
from cotan._analysis.shadow_owners import held_by_globals, source_name
from cotan._autodiff.entry_values import ByteRange, Known, as_integer
from cotan._autodiff.state import Frame
from cotan._autodiff.sweeps.base import raw_pointer
from cotan._ir.layout import array_shape, size_of, struct_members
from cotan._ir.locations import diagnostic
from cotan.dialects import cotan, shadow_context, shadow_pool
from cotan.dialects.kernels import is_for_device
from cotan.errors import CompileError
from cotan.rules import GlobalModel, build, unions
from cotan.rules._bytes import reinterpret
from cotan.rules._registry import find_global_model


def _model(variable: ir.OpView) -> GlobalModel:
    model = find_global_model(variable.operation.name)
    assert model is not None
    return model


def _variables(analysis: Analysis) -> Iterator[tuple[str, ir.OpView]]:
    symbols = analysis.tree.program.symbols
    return ((name, symbols[name]) for name in analysis.tree.globals if find_global_model(symbols[name].operation.name))


def shadowed_globals(analysis: Analysis) -> dict[str, ir.Type]:
    """The globals that need a shadow, with the types of their addresses; and what is passed on like them."""
    pool = {shadow_pool.POOL: build.pointer()} if held_by_globals(analysis.tree, analysis.activity) else {}
    if analysis.tree.request.context or analysis.tree.request.own_buffers:
        pool[shadow_context.CONTEXT] = build.pointer()
    return pool | {
        name: _model(variable).address_type(variable)
        for name, variable in _variables(analysis)
        if analysis.activity.has_shadow(analysis.tree.globals[name])
    }


def _integer_address(variable: ir.OpView) -> ir.Value:
    return as_integer(raw_pointer(_model(variable).address(variable)))


def _distance(address: ir.Value, start: ir.Value, is_reused: bool) -> ir.Value:
    ends = [build.value("llvm.ptrtoint", [each], build.i64()) for each in (address, start)]
    if not is_reused or is_for_device(build.enclosing_module()):
        return build.value("arith.subi", ends)
    # A derivative of higher order would refuse an address that is made from the distance between two objects.
    return build.call_library("__cotan_offset_from", ends, [build.i64()])[0]


def _has_pointers(type: ir.Type) -> bool:
    if shape := array_shape(type):
        return _has_pointers(shape[1])
    if isinstance(type, llvm.StructType):
        return any(_has_pointers(member) for _, member in struct_members(type))
    return isinstance(type, llvm.PointerType)


def _pointer_offsets(type: ir.Type, base: ir.Value) -> Iterator[tuple[ir.Value, ir.Type]]:
    """Builds loops over the arrays of a type, and yields from within them the offset of each pointer."""
    if isinstance(type, llvm.PointerType):
        yield base, type
    elif isinstance(type, llvm.StructType):
        for offset, member in struct_members(type):
            if _has_pointers(member):
                yield from _pointer_offsets(member, build.integer_op("addi", base, offset))
    elif (shape := array_shape(type)) and _has_pointers(type):
        with ExitStack() as loops:
            index = loops.enter_context(build.counted_loop(build.constant(build.i64(), shape[0])))
            step = build.integer_op("muli", index, size_of(shape[1]))
            yield from _pointer_offsets(shape[1], build.integer_op("addi", base, step))


def _is_linked(module: ir.Operation, name: str) -> ir.Value:
    """Builds whether any file of the program defines a symbol."""
    if name not in ir.SymbolTable(module):
        with ir.InsertionPoint(build.block_of(module)):
            llvm.GlobalOp(build.i64(), name, ir.Attribute.parse("#llvm.linkage<extern_weak>"))
    return build.compare("ne", llvm.mlir_addressof(build.pointer(), name), build.null())


class Globals:
    """Builds at the start of a request."""

    def __init__(self, analysis: Analysis, frame: Frame) -> None:
        self._frame, self._analysis = frame, analysis
        self._variables = dict(_variables(analysis))
        self._shadowed = {name: type for name, type in frame.job.shadowed_globals.items() if name in self._variables}

    def _within(self, address: ir.Value, name: str, is_reused: bool = False) -> tuple[ir.Value, ir.Value]:
        """Whether an address is inside a global, and its offset there."""
        variable = self._variables[name]
        offset = _distance(address, raw_pointer(_model(variable).address(variable)), is_reused)
        return build.compare("ult", offset, _model(variable).contents(variable)[1]), offset

    def check_arguments(self, addresses: Sequence[tuple[int, ir.Value, bool]]) -> None:
        """Memory that is reached both by name and through an argument would have two shadows, or half of one."""
        for name in self._variables:
            pointer = self._analysis.tree.globals[name]
            is_shadowed = name in self._shadowed
            holds_floats = pointer.origins & (GLOBAL | TABLE) and pointer.region in self._analysis.contents.with_floats
            for index, address, is_dup in addresses:
                if is_shadowed or (is_dup and holds_floats):
                    message = (
                        f"argument {index} overlaps the global '{source_name(name)}', which the function also names; "
                        "pass a copy, or mark it cotan_shadowed in a call with a context"
                    )
                    cotan.fault(self._within(raw_pointer(address), name)[0], message)

    def check_unseen_shadows(self) -> None:
        """Another file may have given a shadow to a global that this one only declares."""
        module = build.enclosing_module()
        for name, variable in self._variables.items() if shadow_context.IS_LINKED in module.attributes else ():
            pointer, model = self._analysis.tree.globals[name], _model(variable)
            if pointer.origins & GLOBAL and SHADOW not in variable.attributes and not model.is_defined(variable):
                message = (
                    f"another file gives the global '{source_name(name)}' a shadow, which this one cannot see; "
                    "put the attribute enzyme_shadow on its declaration too"
                )
                cotan.fault(_is_linked(module, shadow_context.HAS_SHADOW + name), message)

    def float_extents(self) -> dict[str, ByteRange]:
        """Those of the mutable globals that hold floats."""
        with_floats, pointers = self._analysis.contents.with_floats, self._analysis.tree.globals
        return {
            name: ByteRange(Known(_integer_address(variable)), _model(variable).contents(variable)[1])
            for name, variable in self._variables.items()
            if (pointer := pointers[name]).origins & GLOBAL and pointer.region in with_floats
        }

    def _is_callers(self, name: str) -> bool:
        """Whether the shadow of a global outlasts the call."""
        return bool(self._analysis.tree.globals[name].origins & DUP)

    def _shadow(self, name: str, lane: int) -> ir.Value:
        frame, variable = self._frame, self._variables[name]
        if SHADOW in variable.attributes:
            given = self._analysis.tree.program.symbols[ir.FlatSymbolRefAttr(variable.attributes[SHADOW]).value]
            size = _model(variable).contents(variable)[1]
            if _model(given).contents(given)[1] < (lane + 1) * size:
                cause = f"the shadow that is named for the global '{source_name(name)}' is too small"
                remedy = "give it the global's type, or for several directions, make it an array of that type"
                raise CompileError(diagnostic(variable.location, cause, remedy))
            return build.byte_offset(_model(given).address(given), lane * size)
        if self._is_callers(name):
            return shadow_context.find(frame.context, _model(variable).address(variable), lane)
        return _model(variable).new_shadow(variable, frame.get_tape())

    def create_shadows(self, context: ir.Value | None) -> None:
        """`context` is the caller's."""
        frame, lanes = self._frame, range(self._frame.job.request.width)
        if context is not None:
            shadow_context.enter(context, len(lanes))
        elif shadow_context.CONTEXT in frame.job.shadowed_globals:
            context = shadow_context.create(frame.get_tape(), len(lanes))
        if context is not None:
            frame.global_shadows[shadow_context.CONTEXT] = [context] * len(lanes)
        for name in self._shadowed:
            frame.global_shadows[name] = [self._shadow(name, lane) for lane in lanes]
        if shadow_pool.POOL in frame.job.shadowed_globals:
            pool = build.poison(build.pointer()) if frame.job.is_reverse else shadow_pool.create(frame.get_tape())
            frame.global_shadows[shadow_pool.POOL] = [pool] * frame.job.request.width
        if frame.global_shadows:
            for name, variable in self._variables.items():
                if not self._is_callers(name) and (
                    name in frame.global_shadows or not _model(variable).is_constant(variable)
                ):
                    self._translate_pointers(name, variable)

    def _translate_pointers(self, name: str, variable: ir.OpView) -> None:
        """An address in a global is its own shadow, or is left to the context, unless it leads into a global."""
        shadows = self._frame.global_shadows
        targets = [each for each, type in self._shadowed.items() if type == build.pointer()]
        contents = _model(variable).contents(variable)[0]
        for offset, type in _pointer_offsets(contents, build.constant(build.i64(), 0)):
            held = build.load(type, build.byte_offset(_model(variable).address(variable), offset), 1)
            places = (
                {target: self._within(held, target, is_reused=True) for target in targets}
                if type == build.pointer()
                else {}
            )
            for lane, shadow in enumerate(shadows.get(name, ())):
                # What is too large for an address is some other value in disguise, whose derivative is zero.
                translated = held if type != build.pointer() else reinterpret(unions.keep_structure(held), type)
                if shadow_context.CONTEXT in shadows and type == build.pointer():
                    translated = build.value("llvm.mlir.zero", [], type)
                for target, (is_inside, within) in places.items():
                    translated = build.select(is_inside, build.byte_offset(shadows[target][lane], within), translated)
                build.store(translated, build.byte_offset(shadow, offset), 1)
            for target, (is_inside, _) in () if name in shadows else places.items():
                cotan.fault(
                    is_inside, f"the global '{name}' points into '{target}', which holds active data; use one name"
                )
