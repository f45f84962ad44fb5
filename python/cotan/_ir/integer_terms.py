"""Expressions on 64-bit integers, which can be evaluated in Python or built as IR."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from mlir import ir
from mlir.dialects import arith

PREDICATES = ("eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge")
_SIGNS = dict(zip(("eq", "ne", "lt", "le", "gt", "ge"), ("==", "!=", "<", "<=", ">", ">="), strict=True))
_U0, _U1 = "({0} & 0xFFFFFFFFFFFFFFFF)", "({1} & 0xFFFFFFFFFFFFFFFF)"


def _wrapped(text: str) -> str:
    return f"(({text}) + 0x8000000000000000 & 0xFFFFFFFFFFFFFFFF) - 0x8000000000000000"


# Each op, named as in `arith`, in Python. A comparison gives -1 or 0. No divisor is 0, and no shift is above 63.
_PYTHON = {
    "addi": _wrapped("{0} + {1}"),
    "subi": _wrapped("{0} - {1}"),
    "muli": _wrapped("{0} * {1}"),
    "shli": _wrapped("{0} << {1}"),
    "shrsi": "{0} >> {1}",
    "shrui": _wrapped(f"{_U0} >> {{1}}"),
    "andi": "{0} & {1}",
    "ori": "{0} | {1}",
    "xori": "{0} ^ {1}",
    "divsi": _wrapped("abs({0}) // abs({1}) * (1 if ({0} < 0) == ({1} < 0) else -1)"),
    "divui": _wrapped(f"{_U0} // {_U1}"),
    "remsi": "abs({0}) % abs({1}) * (-1 if {0} < 0 else 1)",
    "remui": _wrapped(f"{_U0} % {_U1}"),
    "maxsi": "{0} if {0} > {1} else {1}",
    "minsi": "{0} if {0} < {1} else {1}",
    "maxui": f"{{0}} if {_U0} > {_U1} else {{1}}",
    "minui": f"{{0}} if {_U0} < {_U1} else {{1}}",
    "select": "{1} if {0} else {2}",
    **{
        name: f"-({_U0} {_SIGNS[name[-2:]]} {_U1})" if name[0] == "u" else f"-({{0}} {_SIGNS[name[-2:]]} {{1}})"
        for name in PREDICATES
    },
}
_FOLDS = {name: eval(f"lambda a, b, c=0: {text.format('a', 'b', 'c')}") for name, text in _PYTHON.items()}
_RIGHT_IDENTITIES = {"addi": 0, "subi": 0, "muli": 1, "shli": 0, "shrsi": 0, "andi": -1, "divsi": 1, "divui": 1}


class Step(NamedTuple):
    """The result of a step in a table of terms."""

    number: int


Term: TypeAlias = int | Step


class Terms:
    """A table in which equal expressions are one step. A step named "input" has the input's key for its operand."""

    def __init__(self) -> None:
        self.steps: dict[tuple[str, tuple[Term, ...]], Step] = {}

    def make(self, name: str, *operands: Term) -> Term:
        if name != "input" and all(isinstance(operand, int) for operand in operands):
            return _FOLDS[name](*operands)  # type: ignore[no-any-return]
        if name == "select" and (isinstance(operands[0], int) or operands[1] == operands[2]):
            return operands[1] if operands[0] else operands[2]
        if name in _RIGHT_IDENTITIES and operands[1] == _RIGHT_IDENTITIES[name]:
            return operands[0]
        if name in ("muli", "andi") and 0 in operands:
            return 0
        return self.steps.setdefault((name, operands), Step(len(self.steps)))

    def signed(self, term: Term, bits: int) -> Term:
        """The low bits, with their sign extended."""
        return self.make("shrsi", self.make("shli", term, 64 - bits), 64 - bits)

    def unsigned(self, term: Term, bits: int) -> Term:
        return self.make("andi", term, (1 << bits) - 1 if bits < 64 else -1)


class Formula:
    """Some terms, and only the steps that they need."""

    def __init__(self, terms: Terms, results: Sequence[Term]) -> None:
        needed, self._steps, self._results = set(results), [], results
        for (name, operands), step in reversed(terms.steps.items()):
            if step in needed:
                needed.update(operands)
                self._steps.append((step, name, operands))
        self._steps.reverse()
        self.inputs: list[int] = [operands[0] for _, name, operands in self._steps if name == "input"]  # type: ignore[misc]

    def compile(self) -> Callable[..., list[int]]:
        """A Python function of the values of `inputs`. Its text holds only numbers and the templates above."""

        def show(term: Term) -> str:
            return f"v{term.number}" if isinstance(term, Step) else f"({term})"

        lines = [f"def formula({', '.join(show(step) for step, name, _ in self._steps if name == 'input')}):"]
        for step, name, operands in self._steps:
            if name != "input":
                lines.append(f" {show(step)} = {_PYTHON[name].format(*map(show, operands))}")
        scope: dict[str, Callable[..., list[int]]] = {}
        exec("\n".join([*lines, f" return [{', '.join(map(show, self._results))}]"]), scope)
        return scope["formula"]

    def build(self, inputs: Mapping[int, ir.Value]) -> list[ir.Value]:
        """The same on values of type `i64`."""
        i64 = ir.IntegerType.get_signless(64)
        values: dict[Term, ir.Value] = {}

        def value(term: Term) -> ir.Value:
            if term not in values:
                values[term] = arith.constant(i64, term)
            return values[term]

        for step, name, operands in self._steps:
            if name == "input":
                values[step] = inputs[operands[0]]  # type: ignore[index]
            elif name == "select":
                condition, *sides = map(value, operands)
                values[step] = arith.select(arith.cmpi(PREDICATES.index("ne"), condition, value(0)), *sides)
            elif name in PREDICATES:
                values[step] = arith.extsi(i64, arith.cmpi(PREDICATES.index(name), *map(value, operands)))
            else:
                values[step] = getattr(arith, name)(*map(value, operands))
        return [*map(value, self._results)]


class LeastSizes(NamedTuple):
    """How many bytes a function is sure to access behind its pointers."""

    formula: Formula
    """Its inputs are positions of arguments: integers, and addresses of integers, as Fortran passes them."""
    arguments: list[int]
    """The argument that each of its results is for."""
    cells: dict[int, int]
    """The width in bits of each input that is behind an address."""
