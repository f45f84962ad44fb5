"""The ways to call a routine: Fortran's, with everything by reference; and those of CBLAS and LAPACKE, by value."""

import functools
import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from mlir import ir

from cotan._models.libraries.blas.arrays import Cells, Matrix
from cotan._models.numbers import Like, Number, flag, integer, where
from cotan.dialects import cotan, shaped
from cotan.rules import Callee, build, decomposition, inactive, is_address, layout, library

Style = Literal["fortran", "cblas", "lapacke"]
ROW_MAJOR, COLUMN_MAJOR = 101, 102
# CBLAS's codes for Fortran's letters. An option is known by the first four letters of its name.
CODES = {
    "tran": {"n": 111, "t": 112, "c": 113, "r": 114},
    "uplo": {"u": 121},
    "diag": {"u": 132},
    "side": {"l": 141},
}
_OPTIONS = ("trans", "uplo", "diag", "side", "job", "range", "norm")
SCALARS = {"alpha", "beta", "real_alpha", "real_beta", "cos", "sin", "rcond", "vl", "vu", "abstol", "shift"}
INTEGER_ARRAYS = {"ipiv", "info", "iwork", "isuppz", "rank", "found"}
ARRAYS = INTEGER_ARRAYS | {*"a b c x y d e dl du du2 w wr wi s u vt z left right tau work rwork param result".split()}
# Those that are real in a complex routine too.
_REAL = {"real_alpha", "real_beta", "cos", "sin", "rcond", "vl", "vu", "abstol", "s", "rwork"}
# Fortran's alone. LAPACKE allocates its own work, and returns `info`.
_WORK = {"work", "lwork", "rwork", "lrwork", "iwork", "liwork", "info"}
_LOWER_CASE_BIT = 0x20
_WIDTH_REMEDY = "call it by a name that ends in 64_, or pass the sizes in local variables of that type"
_BAD_PIVOT = f"a pivot is out of range; if the library has 64-bit integers, {_WIDTH_REMEDY}"
_TOO_WIDE = f"the library has 64-bit integers, and this call does not show that; {_WIDTH_REMEDY}"
_ARE_WIDE, _IS_WIDE = "__cotan_integers_are_wide", "__cotan_size_is_wide"
inactive(library(_ARE_WIDE), library(_IS_WIDE), repeatable=True)
# Those whose type may tell the width of a library's integers.
_WITNESSES = "m n k kl ku kd nrhs lda ldb incx incy lwork info".split()
# Names that end in 64 take integers of that width. The OpenBLAS that comes with SciPy, and with cotan, has a prefix.
_SPELLINGS = {
    "fortran": "{}_ scipy_{}_ {}_64_ {}64_ {}_64 scipy_{}_64_".split(),
    "cblas": "cblas_{} scipy_cblas_{} cblas_{}64_ cblas_{}_64 scipy_cblas_{}64_".split(),
    "lapacke": "LAPACKE_{} scipy_LAPACKE_{} LAPACKE_{}64_ LAPACKE_{}_64 scipy_LAPACKE_{}64_".split(),
}


@dataclass(frozen=True)
class Interface:
    """`parameters` are named much as in the reference. `letter` is that of the precision, such as `d`."""

    parameters: tuple[str, ...]
    style: Style
    letter: str

    def element(self, name: str = "a") -> ir.Type:
        real = ir.F32Type.get() if self.letter in "sc" else ir.F64Type.get()
        return real if self.letter in "sd" or name in _REAL else ir.ComplexType.get(real)

    def fits(self, op: ir.OpView) -> bool:
        """Whether a call has this interface. Fortran adds the lengths of its strings at the end."""

        def fits_parameter(name: str, type: ir.Type) -> bool:
            if self.style == "fortran" or name in ARRAYS:
                return is_address(type)
            if name not in SCALARS:
                return isinstance(type, ir.IntegerType)
            return is_address(type) if isinstance(self.element(name), ir.ComplexType) else type == self.element(name)

        types, count = [value.type for value in op.operands], len(self.parameters)
        if len(types) < count or not all(isinstance(type, ir.IntegerType) for type in types[count:]):
            return False
        return all(map(fits_parameter, self.parameters, types))

    def integer_type(self, op: ir.OpView) -> ir.Type:
        return self.shown_integer_type(op) or build.i32()

    def shown_integer_type(self, op: ir.OpView) -> ir.Type | None:
        """A library of 64-bit integers may have the plain names. The declaration, or a size's variable, then tells."""
        if op.attributes["callee"].value.rstrip("_").endswith("64"):
            return ir.IntegerType.get_signless(64)
        given = dict(zip(self.parameters, op.operands, strict=False))
        types = (_integer_in(given[name]) for name in _WITNESSES if name in given)
        return next(filter(None, types), None)


def _integer_in(value: ir.Value) -> ir.Type | None:
    """The type of an integer, or of the variable that an address is known to be of."""
    source, type = shaped.producer(value), value.type
    if source is not None and source.name == "llvm.alloca":
        type = source.attributes["elem_type"].value
    elif source is not None and source.name == "llvm.mlir.addressof":
        variable = ir.SymbolTable(build.enclosing_module())[source.attributes["global_name"].value]
        type = variable.attributes["global_type"].value
    return type if isinstance(type, ir.IntegerType) and type.width in (32, 64) else None


def interfaces(
    names: str, parameters: str, letters: str, styles: Sequence[Style] = ("fortran", "cblas")
) -> Iterator[tuple[Interface, list[Callee]]]:
    """Each way to call some routines, with its symbols. In a name, `?` stands for the letter.

    A parameter that ends in `:r` or `:c` is only in the real or the complex routines.
    """
    for letter in letters:
        pairs = (word.partition(":")[::2] for word in parameters.split())
        own = [name for name, only in pairs if only in ("", "r" if letter in "sd" else "c")]
        spelled = [name.replace("?", letter) for name in names.split()]
        variants: list[tuple[Style, set[str], str]] = []
        for style in styles:
            if style == "lapacke":
                variants += [(style, _WORK, ""), (style, {"info"}, "_work")]
            else:
                variants.append((style, {"layout"} if style == "fortran" else set(), ""))
        for style, dropped, suffix in variants:
            kept = tuple(name for name in own if name not in dropped)
            # Where the real work is all that the caller needs to see, LAPACKE asks for that.
            kept += ("rwork",) * (style == "lapacke" and not suffix and names == "?gesvd")
            symbols = [library(spelling.format(name + suffix)) for spelling in _SPELLINGS[style] for name in spelled]
            yield Interface(kept, style, letter), symbols


def _letter_behind(address: ir.Value, call: ir.OpView) -> int | None:
    """The first character of a string literal, or of a variable that is set once and used only for such calls."""
    source = shaped.producer(address)
    if source is not None and source.name == "llvm.mlir.addressof":
        variable = ir.SymbolTable(build.enclosing_module())[source.attributes["global_name"].value]
        text = variable.attributes.get("value")
        if "constant" in variable.attributes and isinstance(text, ir.StringAttr) and text.value_bytes:
            return int(text.value_bytes[0])
    elif source is not None and source.name == "llvm.alloca":
        users = [use.owner.operation for use in address.uses]
        others = [user for user in users if build.callee(user) != build.callee(call)]
        others = [user for user in others if not user.name.startswith("llvm.intr.lifetime")]
        if [user.name for user in others] == ["llvm.store"] and (code := build.constant_value(others[0].operands[0])):
            return code & 0xFF
    return None


class Call:
    """One call, with its numbers read at the current insertion point."""

    def __init__(self, interface: Interface, op: ir.OpView, operands: Sequence[ir.Value]) -> None:
        self.interface, self.op, self.element = interface, op, interface.element()
        self.is_complex, self.real = interface.letter in "cz", interface.element("s")
        self.operands = dict(zip(interface.parameters, operands, strict=False))
        self.integer_type = interface.integer_type(op)
        self._numbers = {name: self._read(name) for name in self.operands if name not in ARRAYS}

    def _read(self, name: str) -> Number:
        value = self.operands[name]
        if name in SCALARS:
            return self.cells(name).load() if is_address(value.type) else Number(value)
        if name.startswith(_OPTIONS) and is_address(value.type):
            known = _letter_behind(value, self.op)
            return Cells(value, ir.IntegerType.get_signless(8)).load() if known is None else integer(known)
        if (known := build.constant_value(value)) is not None:
            return integer(known)
        return (
            Cells(value, self.integer_type).load()
            if is_address(value.type)
            else Number(build.to_integer(value, build.i64()))
        )

    def __getitem__(self, name: str) -> Number:
        return self._numbers[name]

    def says(self, name: str, letters: str) -> Number:
        """Whether an option has one of these letters, or the code for it."""
        if self.interface.style == "cblas":
            tests = [self[name].equals(CODES[name[:4]][letter]) for letter in letters]
        else:
            tests = [(self[name] | _LOWER_CASE_BIT).equals(ord(letter)) for letter in letters]
        return functools.reduce(operator.or_, tests)

    @property
    def is_row_major(self) -> Number:
        return self["layout"].equals(ROW_MAJOR) if "layout" in self.operands else flag(False)

    def cells(self, name: str, element: ir.Type | None = None) -> Cells:
        own = self.integer_type if name in INTEGER_ARRAYS else self.interface.element(name)
        return Cells(self.operands[name], element or own)

    def check_width(self) -> None:
        """A call that does not show the width of its integers is taken to have 32 bits. This faults if that matters."""
        if self.interface.shown_integer_type(self.op) is not None:
            return
        sizes = [[self.operands[name]] for name in _WITNESSES if name in self.operands]
        for name, given in [(_ARE_WIDE, [])] if "info" in self.operands else [(_IS_WIDE, one) for one in sizes]:
            cotan.fault(build.compare("ne", build.call_library(name, given, [build.i64()])[0], 0), _TOO_WIDE)

    def report(self, info: Number) -> Number:
        """Stores `info`, where the routine does not return it."""
        if "info" in self.operands:
            self.cells("info").store(info)
        return info

    def pivot(self, step: Like, is_signed: bool = False) -> Number:
        """The row that an exchange takes, from 0. Integers of the wrong width give one that is out of range."""
        stored = self.cells("ipiv").load(step)
        row = (stored.at_least(0 - stored) if is_signed else stored) - 1
        cotan.fault(((row < 0) | (row >= self["m" if "m" in self.operands else "n"])).value, _BAD_PIVOT)
        return row

    def vector(self, name: str, length: Like | None = None, element: ir.Type | None = None) -> Matrix:
        cells, step = self.cells(name, element), self._numbers.get(f"inc{name}", 1)
        return Matrix(
            cells.address, cells.element, *map(integer, (self["n"] if length is None else length, step, 1, 0))
        )

    def stored(self, name: str, rows: Number, columns: Number, transposed: Number) -> Matrix:
        """What lies in column-major memory, for a matrix that is `rows` by `columns` once it is `transposed`."""
        down, across = where(transposed, columns, rows), where(transposed, rows, columns)
        return Matrix(self.operands[name], self.element, down, integer(1), across, self[f"ld{name}"])

    def matrix(self, name: str, rows: Like, columns: Like, option: str | None = None) -> Matrix:
        """A matrix of `rows` by `columns`, after the transposition that an option may ask for."""
        transposed = self.is_row_major ^ (self.says(option, "tc") if option else 0)
        found = self.stored(name, integer(rows), integer(columns), transposed).transposed_if(transposed)
        return found.conjugated_if(self.says(option, "cr")) if option else found


Restatement = Callable[[Call], Number | None]


def _as_result(number: Number, type: ir.Type) -> ir.Value:
    """A complex number is returned in a struct or a vector, as the machine's convention has it."""
    if not number.is_complex:
        return number.widened(type).value
    if type == number.type:
        return number.value
    whole = build.poison(type)
    for place, part in enumerate(number.parts()):
        if isinstance(type, ir.VectorType):
            whole = build.value("llvm.insertelement", [whole, part.value, integer(place).value])
        else:
            whole = build.value("llvm.insertvalue", [whole, part.value], position=ir.DenseI64ArrayAttr.get([place]))
    return whole


def _can_return(op: ir.OpView, interface: Interface, kind: str) -> bool:
    """A program may declare any subroutine to return an `int`, as f2c does, and then ignore that."""
    types = [result.type for result in op.results]
    if kind in ("nothing", "integer"):
        return all(isinstance(type, ir.IntegerType) for type in types)
    if kind == "element" and interface.letter in "cz":
        return (
            len(types) == 1
            and layout.size_of(types[0]) == layout.size_of(interface.element())
            and not isinstance(types[0], ir.FloatType | ir.IntegerType)
        )
    return all(type in (interface.element("s"), ir.F64Type.get()) for type in types)


def restates(
    names: str, parameters: str, letters: str = "sdcz", returns: str = "nothing", **options: Any
) -> Callable[[Restatement], Restatement]:
    """Registers a function that builds what a routine does. It `returns` an "element", a "real" or an "integer"."""

    def register(restate: Restatement) -> Restatement:
        for interface, symbols in interfaces(names, parameters, letters, **options):

            def decompose(op: ir.OpView, interface: Interface = interface) -> list[ir.Value] | None:
                if not interface.fits(op) or not _can_return(op, interface, returns):
                    return None
                (call := Call(interface, op, list(op.operands))).check_width()
                result = restate(call)
                return [
                    _as_result(integer(0) if result is None or returns == "nothing" else result, each.type)
                    for each in op.results
                ]

            decomposition(*symbols)(decompose)
        return restate

    return register
