"""Whether two accesses of one function can meet in a cell, in which iterations, and under what test at run time.

The question becomes a set of integer points, which isl tests for being empty. A product such as `i * n` is not linear,
so an offset is first split into a row and a column. That needs the column to lie within the row's length, which is
proved if it can be, and may otherwise become a *condition* for the caller to test.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import islice

from mlir import ir

from cotan._analysis.affine import Access, Affine, Range, blocks_around, extreme
from cotan._analysis.polynomials import ONE, Polynomial
from cotan._ir.walk import defining_block
from cotan.rules import PREDICATES, Calculation, build, calculation_of

_MOST_TESTS = 2000
"""For one function. Later pairs are taken to meet."""
_SHORTEST_ROW = 4
_MOST_CHOICES = 6
_RELATIONS = {"eq": "=", "ne": "!=", "lt": ">", "gt": ">", "le": ">=", "ge": ">="}

Pair = tuple[Polynomial, Polynomial]


@lru_cache(4096)
def _is_empty(text: str) -> bool:
    import islpy

    return bool(islpy.Set(text).is_empty())


class _System:
    """Linear constraints on one run of each of two accesses. A product of variables counts as one unknown."""

    def __init__(self, is_common: Callable[[int], bool]) -> None:
        self._is_common = is_common
        self._names: dict[object, str] = {}
        self.constraints: list[str] = []

    def unknown(self, key: object) -> str:
        return self._names.setdefault(key, f"x{len(self._names)}")

    def text(self, expression: Polynomial, side: int) -> str:
        terms = [str(expression.constant_term)]
        for monomial, factor in sorted(expression.terms):
            if monomial:
                owner = None if all(map(self._is_common, monomial)) else side
                terms.append(f"{'-' if factor < 0 else '+'} {abs(factor)}{self.unknown((monomial, owner))}")
        return " ".join(terms)

    def is_empty(self, *more: str) -> bool:
        constraints = " and ".join([*self.constraints, *more]) or "true"
        return _is_empty(f"{{ [{', '.join(self._names.values())}] : {constraints} }}")


class Dependence:
    def __init__(self, affine: Affine, can_test: Callable[[ir.Value], bool] | None = None) -> None:
        """`can_test` says which values a condition may mention. Without it there are no conditions."""
        self.affine, self._can_test = affine, can_test
        self.conditions: set[Polynomial] = set()
        """The answers given so far hold if none of these is negative."""
        self._tests = 0
        self._around: dict[ir.Block, list[ir.Block]] = {}
        self._known_ranges: dict[tuple[ir.Block, bool], list[tuple[int, Range, Polynomial]]] = {}

    def _blocks(self, access: Access) -> list[ir.Block]:
        block = access.op.operation.block
        if block not in self._around:
            self._around[block] = blocks_around(access.op)
        return self._around[block]

    def may_precede(self, first: Access, second: Access, is_written_first: bool, outside: int = 0) -> bool:
        """Whether `second` may reach a cell after `first` has, in one run of the `outside` outermost blocks.

        `is_written_first` says that the op of `first` stands before that of `second` in the program.
        """
        pairs = zip(self._blocks(first), self._blocks(second), strict=False)
        common = [one for one, other in pairs if one.owner == other.owner]
        for depth in range(outside, len(common)):
            if common[depth].owner.operation.name != "scf.if" and self._may_meet(first, second, depth, True):
                return True
        shared = sum(one == other for one, other in zip(common, self._blocks(second), strict=False))
        return is_written_first and self._may_meet(first, second, shared, False)

    def is_carried(self, first: Access, second: Access, loop: ir.OpView) -> bool:
        """Whether they may reach one cell in different iterations of one run of a loop around both."""
        depth = self._blocks(first).index(build.block_of(loop))
        return self._may_meet(first, second, depth, True) or self._may_meet(second, first, depth, True)

    def may_meet(self, first: Access, second: Access, loop: ir.OpView) -> bool:
        """Whether they may reach one cell at any times during one run of a loop around both."""
        return self._may_meet(first, second, self._blocks(first).index(build.block_of(loop)), False)

    def _may_meet(self, first: Access, second: Access, depth: int, is_earlier: bool) -> bool:
        """In one run of the `depth` outermost blocks. If `is_earlier`, `second` is in a later run of the next."""
        inner = {*self._blocks(first)[depth:], *self._blocks(second)[depth:]}

        def is_invariant(value: ir.Value, depth: int = 6) -> bool:
            if defining_block(value) not in inner or build.constant_value(value) is not None:
                return True
            made = calculation_of(value) if depth else None
            return made is not None and all(is_invariant(each, depth - 1) for each in made.operands)

        def is_common(variable: int) -> bool:
            return is_invariant(self.affine.values[variable])

        if first.base is None or first.base != second.base or not is_common(first.base):
            return True
        if first.indices and first.address != second.address:
            return True
        loop = self._blocks(first)[depth].owner if is_earlier else None
        counter = next(self.affine.counters(loop))[0] if loop and loop.operation.name == "scf.for" else None
        if (quick := self._by_distance(first, second, counter, is_earlier, is_common)) is not None:
            return quick
        self._tests += 1
        if self._tests > _MOST_TESTS:
            return True
        system = _System(is_common)
        self._add_domain(system, first, 0)
        self._add_domain(system, second, 1)
        if counter is not None:
            system.constraints.append(" < ".join(system.text(Polynomial.variable(counter), side) for side in (0, 1)))

        def equal(pairs: Sequence[Pair]) -> list[str]:
            return [f"{system.text(one, 0)} = {system.text(other, 1)}" for one, other in pairs]

        if first.indices:
            return not system.is_empty(*equal(list(zip(first.indices, second.indices, strict=True))))
        one, other = (each.address - Polynomial.variable(first.base) for each in (first, second))
        starts = system.text(one, 0), system.text(other, 1)
        if system.is_empty(f"{starts[0]} < {starts[1]} + {second.size}", f"{starts[1]} < {starts[0]} + {first.size}"):
            return False
        (one, left), (other, right) = (each.divided(Polynomial.number(first.size)) for each in (one, other))
        if first.size != second.size or left != right or left.variables:
            return True
        conditions: set[Polynomial] = set()
        pairs = self._delinearized((first, second), (one, other), conditions, is_common)
        if len(pairs) == 1 or not system.is_empty(*equal(pairs)):
            return True
        self.conditions |= conditions
        return False

    @staticmethod
    def _by_distance(
        first: Access, second: Access, counter: int | None, is_earlier: bool, is_common: Callable[[int], bool]
    ) -> bool | None:
        """Settles the commonest case without isl: subscripts a constant apart, in which one counter moves."""
        if len(first.subscripts) != 1 or (gap := (first.subscripts[0] - second.subscripts[0]).constant) is None:
            return None
        factor, rest = (Polynomial(), first.subscripts[0]) if counter is None else first.subscripts[0].split(counter)
        if (stride := factor.constant) is None or not all(map(is_common, rest.variables)):
            return None
        nearest = max(1, gap // stride) if stride else 0
        return any(-second.width < stride * steps - gap < first.width for steps in (nearest, nearest + 1))

    def _ranges(self, access: Access, is_guess: bool = False) -> list[tuple[int, Range, Polynomial]]:
        if (key := (access.op.operation.block, is_guess)) not in self._known_ranges:
            loops = [block.owner for block in self._blocks(access)[::-1]]
            self._known_ranges[key] = [each for loop in loops for each in self.affine.counters(loop, is_guess)]
        return self._known_ranges[key]

    def _add_domain(self, system: _System, access: Access, side: int) -> None:
        ranges, text, of = self._ranges(access), partial(system.text, side=side), self.affine.of
        for counter, (low, high), step in ranges:
            first, current, last = map(text, (low, Polynomial.variable(counter), high))
            system.constraints.append(f"{first} <= {current} <= {last}")
            if (step.constant or 1) > 1:
                system.constraints.append(f"{current} = {first} + {step.constant}{system.unknown((counter, side))}")
        # Where a count is still one of several values, isl is told the conditions under which it is each.
        is_piecewise = any(self.affine.choice(each) for _, (_, high), _ in ranges for each in high.variables)
        counters, choices = {each[0] for each in ranges}, list[int]()
        for block in self._blocks(access):
            op, name = block.owner, block.owner.operation.name
            if name == "scf.if" and (
                guard := self._condition(op.operands[0], text, counters if not is_piecewise else None)
            ):
                system.constraints.append(guard if block == build.block_of(op) else f"not {guard}")
            elif name == "scf.for" and is_piecewise:
                system.constraints.append(f"{text(of(block.arguments[0]))} < {text(of(op.operands[1]))}")
                choices += of(op.operands[1]).variables
        for variable in islice((each for each in choices if self.affine.choice(each)), _MOST_CHOICES):
            operator, operands, *_ = self.affine.choice(variable) or Calculation("", ())
            value, arms = text(Polynomial.variable(variable)), [of(each) for each in operands[-2:]]
            first, second = map(text, arms)
            if operator != "select":
                system.constraints.append(f"{value} = {operator[:3]}({first}, {second})")
            elif test := self._condition(operands[0], text, None):
                system.constraints.append(f"(({test} and {value} = {first}) or (not {test} and {value} = {second}))")
            choices += (each for arm in arms for each in arm.variables if each not in choices)

    def _condition(self, truth: ir.Value, text: Callable[[Polynomial], str], about: set[int] | None) -> str | None:
        """A plain comparison, which cannot wrap around. If `about` is given, it must be of one of those variables."""
        if (made := calculation_of(truth)) is None:
            return None
        if made.operator in ("andi", "ori"):
            parts = [each for operand in made.operands if (each := self._condition(operand, text, about))]
            return f"({f' {made.operator[:-1]} '.join(parts)})" if len(parts) == 2 else None
        if made.operator not in PREDICATES or made.operands[0].type == build.i1():
            return None
        sides = [self.affine.of(each) for each in made.operands]
        terms = [term for side in sides for term in side.terms]
        if not all(
            len(monomial) == abs(factor) == 1 if monomial else abs(factor) < 1 << 16 for monomial, factor in terms
        ):
            return None
        if about is not None and all(about.isdisjoint(side.variables) for side in sides):
            return None
        relation = made.operator[-2:]
        larger, smaller = map(text, sides[:: -1 if relation[0] == "l" else 1])
        plain = f"{larger} {_RELATIONS[relation]} {smaller}"
        if made.operator[0] != "u":
            return f"({plain})"
        # Without a sign, the negative numbers lie above the others.
        return f"(({plain} and ({smaller} >= 0 or {larger} < 0)) or ({larger} < 0 and {smaller} >= 0))"

    def _delinearized(
        self, accesses: Sequence[Access], offsets: Pair, conditions: set[Polynomial], is_common: Callable[[int], bool]
    ) -> list[Pair]:
        """Splits two offsets alike into subscripts, which must all be equal for the offsets to be."""
        counters = {counter for access in accesses for counter, _, _ in self._ranges(access)}
        strides = {each.split(counter)[0].with_positive_lead() for each in offsets for counter in counters}
        # Rows of different lengths, as in the passes of a fast transform, may meet though their numbers differ.
        lengths = [
            each for each in strides if counters.isdisjoint(each.variables) and all(map(is_common, each.variables))
        ]
        lengths = [each for each in lengths if each.variables or each.constant_term >= _SHORTEST_ROW]
        for length in sorted(lengths, key=Polynomial.magnitude):
            parts = [each.divided(length) for each in offsets]
            found = [self._fits(access, *each, length) for access, each in zip(accesses, parts, strict=True)]
            if found[0] and found[1]:
                conditions.update(found[0][2], found[1][2])
                rows = self._delinearized(accesses, (found[0][0], found[1][0]), conditions, is_common)
                return [*rows, (found[0][1], found[1][1])]
        return [offsets]

    def _fits(
        self, access: Access, row: Polynomial, column: Polynomial, length: Polynomial
    ) -> tuple[Polynomial, Polynomial, list[Polynomial]] | None:
        """A row and a column within it, with the conditions for that."""
        system = _System(lambda _: True)
        self._add_domain(system, access, 0)

        def is_proved(margin: Polynomial) -> bool:
            return system.is_empty(f"{system.text(margin, 0)} < 0")

        if not is_proved(column) and is_proved(-column - ONE):
            # As in `a[i * n + n - 1 - j]`, the column counts back from the next row.
            row, column = row - ONE, column + length
        ranges, conditions = {counter: limits for counter, limits, _ in self._ranges(access, is_guess=True)}, []
        for margin in (column, length - ONE - column):
            if is_proved(margin):
                continue
            # An index with no row, as in a loop over a whole matrix, is not meant to stay within the first.
            least = extreme(margin, ranges, 0) if self._can_test and row.variables else None
            if least is None or not least.variables or not self._can_test:
                return None
            if not all(self._can_test(self.affine.values[each]) for each in least.variables):
                return None
            if not system.is_empty(f"{system.text(least, 0)} >= 0", f"{system.text(margin, 0)} < 0"):
                return None
            conditions.append(least)
        return row, column, conditions
