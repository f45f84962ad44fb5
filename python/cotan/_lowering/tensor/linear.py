"""Indices that are linear in the loops of a nest. They are plain tuples, so they are cheap to compose and compare."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mlir import ir

from cotan.dialects import shaped


class LinearIndex(NamedTuple):
    """`offset + sum(coefficient * loop)`, over terms that are sorted by loop."""

    terms: tuple[tuple[int, int], ...] = ()
    offset: int = 0

    @property
    def loop(self) -> int | None:
        """The loop that this simply follows, if any."""
        return self.terms[0][0] if len(self.terms) == 1 and self.terms[0][1] == 1 and not self.offset else None

    def substitute(self, loops: Sequence["LinearIndex"]) -> "LinearIndex":
        if (loop := self.loop) is not None:
            return loops[loop]
        return combine(((loops[loop], coefficient) for loop, coefficient in self.terms), self.offset)

    def span(self, sizes: Sequence[shaped.Extent]) -> tuple[float, float]:
        """The least and the greatest value, over loops of these extents."""
        reaches = [step * (size - 1 if isinstance(size := sizes[loop], int) else math.inf) for loop, step in self.terms]
        return self.offset + sum(min(one, 0) for one in reaches), self.offset + sum(max(one, 0) for one in reaches)

    def to_affine(self) -> ir.AffineExpr:
        total = ir.AffineConstantExpr.get(self.offset)
        for loop, coefficient in self.terms:
            total = ir.AffineDimExpr.get(loop) * coefficient + total
        return total

    def to_value(self, loops: Sequence[ir.Value] | dict[int, ir.Value]) -> ir.Value:
        total: shaped.Extent = self.offset
        for loop, coefficient in self.terms:
            total = shaped.plus(total, shaped.times(loops[loop], coefficient))
        return shaped.index(total)


Index = tuple[LinearIndex, ...]

# Programs use the same few maps over and over. They are kept by their text, which holds on to no context.
_KNOWN_MAPS: dict[str, Index | None] = {}
_MOST_KNOWN_MAPS = 4096


def follow(loop: int, offset: int = 0, step: int = 1) -> LinearIndex:
    return LinearIndex(((loop, step),) if step else (), offset)


def combine(parts: Iterable[tuple[LinearIndex, int]], offset: int = 0) -> LinearIndex:
    coefficients: dict[int, int] = {}
    for part, weight in parts:
        offset += part.offset * weight
        for loop, coefficient in part.terms:
            coefficients[loop] = coefficients.get(loop, 0) + coefficient * weight
    return LinearIndex(tuple(sorted(term for term in coefficients.items() if term[1])), offset)


def compose(index: Index, loops: Sequence[LinearIndex]) -> Index:
    return tuple(axis.substitute(loops) for axis in index)


def loops_of(index: Index) -> set[int]:
    return {loop for axis in index for loop, _ in axis.terms}


def from_map(map: ir.AffineMap) -> Index | None:
    """None if the map divides, takes remainders or has symbols."""
    if (text := str(map)) not in _KNOWN_MAPS:
        if len(_KNOWN_MAPS) >= _MOST_KNOWN_MAPS:
            return _read_map(map)
        _KNOWN_MAPS[text] = _read_map(map)
    return _KNOWN_MAPS[text]


def _read_map(map: ir.AffineMap) -> Index | None:
    axes = []
    for result in map.results:
        parts, pending = [], [(result, 1)]
        while pending:
            expression, weight = pending.pop()
            if isinstance(expression, ir.AffineDimExpr):
                parts.append((follow(expression.position), weight))
            elif isinstance(expression, ir.AffineConstantExpr):
                parts.append((LinearIndex(offset=expression.value), weight))
            elif isinstance(expression, ir.AffineAddExpr):
                pending += [(expression.lhs, weight), (expression.rhs, weight)]
            elif isinstance(expression, ir.AffineMulExpr) and isinstance(expression.rhs, ir.AffineConstantExpr):
                pending.append((expression.lhs, weight * expression.rhs.value))
            else:
                return None
        axes.append(combine(parts))
    return tuple(axes)


def to_map(index: Index, loop_count: int) -> ir.AffineMap:
    return ir.AffineMap.get(loop_count, 0, [axis.to_affine() for axis in index])
