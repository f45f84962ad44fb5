"""Teaches cotan an op that it has no rule for."""

from cotan.rules import Expr, Partials, elementwise
from cotan.rules.expr import apply


@elementwise("spirv.GL.Sinh")
def sinh(x: Expr) -> Partials:
    return Partials(x=apply("spirv.GL.Cosh", x))
