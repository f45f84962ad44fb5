"""The ways to call a routine: Fortran's, with everything by reference, and CBLAS's, with a layout and by value."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from mlir import ir

from cotan._models.libraries.blas.arrays import Cells, Matrix
from cotan._models.numbers import Number, constant, integer, where
from cotan.rules import Callee, build, decomposition, is_address, library

ROW_MAJOR, COLUMN_MAJOR = 101, 102
# CBLAS's codes for Fortran's letters.
CODES = {"n": 111, "t": 112, "r": 114}
SCALARS = ("alpha", "beta")
ARRAYS = ("a", "b", "c", "x", "y")
_LOWER_CASE_BIT = 0x20
# The OpenBLAS that comes with SciPy, and with cotan, puts a prefix on its symbols.
_SPELLINGS = {True: ["{}_", "scipy_{}_"], False: ["cblas_{}", "scipy_cblas_{}"]}


@dataclass(frozen=True)
class Interface:
    """`parameters` are named as in the reference. `letter` is that of the precision, such as `d`."""

    parameters: tuple[str, ...]
    by_reference: bool
    letter: str

    def element(self) -> ir.Type:
        return ir.F32Type.get() if self.letter == "s" else ir.F64Type.get()

    def fits(self, op: ir.OpView) -> bool:
        """Whether a call has this interface. Fortran adds the lengths of its strings at the end."""
        return len(op.operands) >= len(self.parameters) and all(
            is_address(value.type) == (self.by_reference or name in ARRAYS)
            and (name not in SCALARS or self.by_reference or value.type == self.element())
            for name, value in zip(self.parameters, op.operands, strict=False)
        )


def interfaces(name: str, parameters: str, letters: str = "sd") -> Iterator[tuple[Interface, list[Callee]]]:
    """Each way to call a routine, with its symbols. In `name`, `?` stands for the letter."""
    for letter in letters:
        for by_reference, spellings in _SPELLINGS.items():
            names = tuple(each for each in parameters.split() if each != "layout" or not by_reference)
            symbols = [library(spelling.format(name.replace("?", letter))) for spelling in spellings]
            yield Interface(names, by_reference, letter), symbols


class Call:
    """One call, with its numbers read at the current insertion point."""

    def __init__(self, interface: Interface, op: ir.OpView, operands: Sequence[ir.Value]) -> None:
        self.interface, self.op, self.element = interface, op, interface.element()
        self.operands = dict(zip(interface.parameters, operands, strict=False))
        self._numbers = {name: self._read(name) for name in self.operands if name not in ARRAYS}

    def _read(self, name: str) -> Number:
        value = self.operands[name]
        if is_address(value.type):
            whole = ir.IntegerType.get_signless(8 if name.startswith("trans") else 32)
            value = Cells(value, self.element if name in SCALARS else whole).load().value
        return Number(value if name in SCALARS else build.to_integer(value, build.i64()))

    def __getitem__(self, name: str) -> Number:
        return self._numbers[name]

    def says(self, name: str, letter: str) -> Number:
        """Whether an option has this letter, or the code for it."""
        if self.interface.by_reference:
            return (self[name] | _LOWER_CASE_BIT).equals(ord(letter))
        return self[name].equals(CODES[letter])

    def transposes(self, name: str | None) -> Number:
        """Whether a matrix is the transpose of what lies in column-major memory. Row-major is one transposition."""
        asked = ~(self.says(name, "n") | self.says(name, "r")) if name else constant(build.i1(), 0)
        return asked if self.interface.by_reference else asked ^ self["layout"].equals(ROW_MAJOR)

    def vector(self, name: str, length: Number | None = None) -> Matrix:
        rows = self["n"] if length is None else length
        return Matrix(self.operands[name], self.element, rows, self[f"inc{name}"], integer(1), integer(0))

    def stored(self, name: str, rows: Number, columns: Number, transposed: Number) -> Matrix:
        """What lies in memory for a matrix that is `rows` by `columns` once it is `transposed`."""
        down, across = where(transposed, columns, rows), where(transposed, rows, columns)
        return Matrix(self.operands[name], self.element, down, integer(1), across, self[f"ld{name}"])


Restatement = Callable[[Call], Number | None]


def restates(name: str, parameters: str, letters: str = "sd") -> Callable[[Restatement], Restatement]:
    """Registers a function that builds what a routine does, and returns its result if it has one."""

    def register(restate: Restatement) -> Restatement:
        for interface, symbols in interfaces(name, parameters, letters):

            def decompose(op: ir.OpView, interface: Interface = interface) -> list[ir.Value] | None:
                if not interface.fits(op) or any(each.type != interface.element() for each in op.results):
                    return None
                result = restate(Call(interface, op, list(op.operands)))
                return [] if result is None else [result.value][: len(op.results)]

            decomposition(*symbols)(decompose)
        return restate

    return register
