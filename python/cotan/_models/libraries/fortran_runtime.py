"""Input, output, clocks and queries in Flang's run-time library.

A statement of input or output is a run of calls. The first names the unit, and gives a cookie that the others take.
"""

import re

from mlir import ir

from cotan._models.libraries.declared import (
    CLOCK,
    GENERATOR,
    KEYBOARD,
    PROCESS,
    SCREEN,
    Scans,
    ThroughPointers,
    addresses,
    as_size,
    callee,
    declared,
    i32,
    uses,
)
from cotan.rules import Bytes, Channel, Effects, Numbers, build, inactive, library

_STANDARD_UNITS: dict[int | None, Channel] = {0: SCREEN, 5: KEYBOARD, 6: SCREEN}
_BEGIN, _END = "_FortranAioBegin", "_FortranAioEndIoStatement"
_NAME_KEYWORD = 685780
"""The runtime's hash of NAME: a 1, and then its letters, in base 26."""
_LONGEST_NAME = 4096
# As in ISO_Fortran_binding.h: the offsets of a descriptor's members, and of those of each dimension.
_ELEMENT_SIZE, _RANK, _DIMENSIONS = 8, 20, 24
_EXTENT, _STRIDE, _DIMENSION_SIZE = 8, 16, 24
_INPUT_SIZES = {"Real32": 4, "Real64": 8, "Complex32": 8, "Complex64": 16, "Logical": 1}


def _runtime(names: str) -> str:
    return " ".join(f"_FortranA{name}" for name in names.split())


def _reach(descriptor: ir.Value, bound: str) -> ir.Value:
    """How far an array's elements lie before its first one, with `minsi`, or after it, with `maxsi`."""
    rank = build.to_integer(
        build.load(ir.IntegerType.get_signless(8), build.byte_offset(descriptor, _RANK)), build.i64()
    )
    zero, one = (build.constant(build.i64(), each) for each in (0, 1))
    loop = build.op("scf.for", [zero, rank, one, zero], [build.i64()], regions=1)
    with ir.InsertionPoint(body := loop.regions[0].blocks.append(build.i64(), build.i64())):
        dimension = build.byte_offset(descriptor, build.integer_op("muli", body.arguments[0], _DIMENSION_SIZE))
        extent, stride = (
            build.load(build.i64(), build.byte_offset(dimension, _DIMENSIONS + each)) for each in (_EXTENT, _STRIDE)
        )
        # An empty dimension makes the whole reach negative, however large the others are.
        last = build.integer_op("muli", build.integer_op("subi", extent, 1), stride)
        empty = build.constant(build.i64(), -(1 << 56) if bound == "maxsi" else 0)
        term = build.select(build.compare("sgt", extent, 0), build.integer_op(bound, last, 0), empty)
        build.op("scf.yield", [build.integer_op("addi", body.arguments[1], term)])
    return loop.results[0]


def _overwrites_array(descriptor: ir.Value, effects: Effects) -> None:
    def size() -> ir.Value:
        span = build.integer_op("subi", _reach(descriptor, "maxsi"), _reach(descriptor, "minsi"))
        element = build.load(build.i64(), build.byte_offset(descriptor, _ELEMENT_SIZE))
        return build.integer_op("maxsi", build.integer_op("addi", span, element), 0)

    def start() -> ir.Value:
        return build.byte_offset(build.load(build.pointer(), descriptor), _reach(descriptor, "minsi"))

    effects.overwrites(descriptor, size, start)


def _beginning(op: ir.OpView) -> ir.OpView | None:
    """The first call of a statement."""
    if callee(op).startswith(_BEGIN):
        return op
    cookie = op.operands[0]
    first = cookie.owner.opview if isinstance(cookie, ir.OpResult) else None
    return first if first is not None and "callee" in first.attributes and callee(first).startswith(_BEGIN) else None


def _unit(op: ir.OpView) -> Channel | Numbers | ir.Value:
    """A unit, or the text of an internal file."""
    first = _beginning(op)
    name = callee(first).removeprefix(_BEGIN) if first else ""
    if first is None:
        return Channel("unit")
    if name.startswith("Internal"):
        return Numbers(first.operands[0]) if "Array" in name else first.operands[0]
    if name == "OpenNewUnit":
        users = (use.owner for use in first.results[0].uses if "callee" in use.owner.attributes)
        return Channel("unit", next((each.operands[1] for each in users if "GetNewUnit" in callee(each)), None))
    if name in ("InquireFile", "InquireIoLength"):
        return PROCESS
    number = first.operands[3 if name.startswith("ExternalFormatted") else 0]
    return _STANDARD_UNITS.get(build.constant_value(number)) or _numbered_unit(number, first)


def _numbered_unit(number: ir.Value, first: ir.OpView) -> Channel:
    def descriptor() -> ir.Value:
        """Asks for the file's name, as INQUIRE does."""
        pointer, null = build.pointer(), build.value("llvm.mlir.zero", [], build.pointer())
        (name,) = build.call_library("__cotan_name_buffer", [], [pointer])
        (cookie,) = build.call_library(f"{_BEGIN}InquireUnit", [number, null, build.constant(i32(), 0)], [pointer])
        keyword, length = (build.constant(build.i64(), each) for each in (_NAME_KEYWORD, _LONGEST_NAME))
        build.call_library("_FortranAioInquireCharacter", [cookie, keyword, name, length], [build.i1()])
        build.call_library(_END, [cookie], [i32()])
        return build.call_library("__cotan_named_descriptor", [name], [i32()])[0]

    users = (use.owner for use in first.results[0].uses if "callee" in use.owner.attributes)
    ends = tuple(each for each in users if callee(each) == _END)
    return Channel("unit", number, descriptor=descriptor if ends else None, busy_until=ends)


def _item(op: ir.OpView, value: ir.Value) -> ir.Value | Bytes | Numbers:
    if not addresses([value]) or re.search("Ascii|Character", callee(op)):
        return value
    first = _beginning(op)
    return Bytes(value) if first and "Unformatted" in callee(first) else Numbers(value)


@declared(_runtime("ioBeginInternalListOutput ioBeginInternalFormattedOutput"), writes=[0])
@declared(_runtime("ioBeginInternalArrayListOutput ioBeginInternalArrayFormattedOutput"), family=ThroughPointers)
def begin_text(op: ir.OpView, effects: Effects) -> None:
    effects.converts(_unit(op), replaces=True)


@declared(_runtime("ioBegin* ioSet* ioEnableHandlers ioEndIoStatement ioGetSize ioGetIoLength"))
def take_part(op: ir.OpView, effects: Effects) -> None:
    if isinstance(unit := _unit(op), Channel):
        effects.sends(unit)


@declared(_runtime("ioSetFile"))
def name_file(op: ir.OpView, effects: Effects) -> None:
    if isinstance(unit := _unit(op), Channel):
        effects.opens(unit, op.operands[1])


@declared(_runtime("ioOutput*"))
@declared(_runtime("ioOutputDerivedType"), family=ThroughPointers)
def output(op: ir.OpView, effects: Effects) -> None:
    items = [_item(op, each) for each in list(op.operands)[1:]]
    if isinstance(unit := _unit(op), Channel):
        effects.sends(unit, *items)
    else:
        effects.converts(unit, *items)


@declared(_runtime("ioInput*"), writes=[1], family=Scans)
@declared(_runtime("ioInputInteger ioInputLogical ioInputAscii ioInputCharacter"), writes=[1])
@declared(_runtime("ioInputDescriptor ioInputNamelist ioInputDerivedType"), family=ThroughPointers)
def input_item(op: ir.OpView, effects: Effects) -> None:
    kind, target = callee(op).removeprefix("_FortranAioInput"), op.operands[1]
    if not isinstance(unit := _unit(op), Channel):
        effects.converts(_item(op, target), unit)
        return
    effects.receives(unit, _item(op, target))
    if kind == "Descriptor":
        _overwrites_array(target, effects)
    elif kind in ("Ascii", "Integer"):
        effects.overwrites(target, lambda: as_size(op.operands[2]))
    elif kind in _INPUT_SIZES:
        effects.overwrites(target, _INPUT_SIZES[kind])


@declared(_runtime("ioGetNewUnit ioGetIoMsg"), writes=[1])
@declared(_runtime("ioInquireCharacter ioInquireLogical ioInquireInteger64"), writes=[2])
def inquire(op: ir.OpView, effects: Effects) -> None:
    """The address is followed by its length or kind, but for a logical's."""
    take_part(op, effects)
    target, *size = list(op.operands)[2 if "Inquire" in callee(op) else 1 :]
    effects.overwrites(target, (lambda: as_size(size[0])) if size else 1)


_ENDS = "Abort Exit StopStatement StopStatementText ReportFatalUserError"
inactive(
    *map(library, _runtime(f"{_ENDS} ioCheckUnitNumberInRange* ArgumentCount MapException").split()), repeatable=True
)
declared(_runtime("Flush Sleep feclearexcept feraiseexcept fetestexcept"))(uses(PROCESS))
declared(_runtime("CpuTime SystemClockCount SystemClockCountRate SystemClockCountMax"))(uses(CLOCK))
declared(_runtime("RandomInit RandomSeedDefaultPut RandomSeedPut"))(uses(GENERATOR))


@declared(_runtime("RandomNumber RandomSeedGet RandomSeedSize"), family=ThroughPointers)
def draw(op: ir.OpView, effects: Effects) -> None:
    effects.receives(GENERATOR, Numbers(op.operands[0]))
    _overwrites_array(op.operands[0], effects)


@declared(_runtime("RandomSeed"), family=ThroughPointers)
def seed(op: ir.OpView, effects: Effects) -> None:
    effects.receives(GENERATOR, Numbers(op.operands[0]), Numbers(op.operands[2]))


@declared(_runtime("DateAndTime"), family=ThroughPointers)
def date_and_time(op: ir.OpView, effects: Effects) -> None:
    operands = list(op.operands)
    effects.receives(CLOCK, *operands[0:6:2], Numbers(operands[-1]))


@declared(_runtime("Trim Adjustl Adjustr Repeat CharacterConcatenate* CharacterAppend1"), family=ThroughPointers)
def move_text(op: ir.OpView, effects: Effects) -> None:
    result, *sources = addresses(list(op.operands))
    effects.converts(Numbers(result), *map(Numbers, sources))


# They give integers, text or truth values, or call the compiler's tables of types. The front end marks them inactive.
@declared(
    _runtime("Maxloc* Minloc* Findloc* Count CountDim Any AnyDim All AllDim Lbound LboundDim Ubound Shape SizeDim")
    + " "
    + _runtime("Exponent* Spacing* PointerIsAssociated* ClassIs SameTypeAs ExtendsTypeOf Selected* Initialize")
    + " "
    + _runtime("SumInteger* ProductInteger* MaxvalInteger* MinvalInteger* DotProductInteger* ModInteger*")
    + " "
    + _runtime("ModuloInteger* CharacterCompare* CharacterM* CharacterPad1 Index* LenTrim* Scan* Verify*")
    + " "
    + _runtime("SumDim ProductDim MaxvalDim MinvalDim IAll* IAny* IParity* Parity* DotProductLogical MatmulLogical*")
    + " "
    + _runtime(" ".join(f"Matmul{form}Integer{kind}Integer*" for form in ("", "Transpose") for kind in (1, 2, 4, 8)))
    + " __dynamic_cast _ZNKSt8__detail20_Prime_rehash_policy*",
    family=ThroughPointers,
)
def query(op: ir.OpView, effects: Effects) -> None:
    effects.pure()
