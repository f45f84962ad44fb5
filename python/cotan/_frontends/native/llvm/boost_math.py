"""Keeps Boost.Math's incomplete gamma and beta functions, and its zeta, from cutting work short at a whole number."""

import re

from cotan._frontends.native.llvm.eigen import varies
from cotan._ir.llvm.builder import before
from cotan._ir.llvm.capi import number, word
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Value

_INCOMPLETE = re.compile(r"_ZN5boost4math6detail\d+(gamma_incomplete|ibeta)_imp")
_ZETA = re.compile(r"_ZN5boost4math6detail8zeta_impI")
_ROUNDING = re.compile("floor|fabs")
_EXPANSION = re.compile(
    r"_ZN5boost4math5tools\d+(continued_fraction_[ab]|sum_series)I.*(incomplete_gamma_fract|ibeta_(fraction2|series)_t)"
)
_EQUAL, _GREATER, _LESS, _UNSIGNED_LESS = 1, 2, 4, 36
_LEAST_TERMS = 150
"""Enough where these expansions converge most slowly."""


def _is_rounded(value: Value) -> bool:
    if value.is_a("LoadInst"):
        return value.operands[0].name == "fa"
    return value.is_call and _ROUNDING.search(value.callee.name) is not None


def _avoid_finite_sum(module: Module, test: Value) -> Value:
    """`floor(a) == a` leads to a sum of `a` terms. A count has no derivative, so the test fails for an active `a`."""
    with before(module, test) as builder:
        is_active = word.BuildOr(builder.handle, *(varies(builder, each) for each in test.operands), b"")
        is_equal = word.BuildFCmp(builder.handle, _EQUAL, *test.operands, b"")
        return Value(word.BuildAnd(builder.handle, is_equal, word.BuildNot(builder.handle, is_active, b""), b""))


def _keep_going(module: Module, test: Value) -> Value:
    """From a factor `a - k` on, all terms are zero, which ends the loop. Their derivatives in `a` are not."""
    counter = module.integer_type(64)
    with before(module, next(test.function.instructions)) as builder:
        terms = Value(word.BuildAlloca(builder.handle, counter, b""))
        builder.store(builder.integer(0), terms)
    with before(module, test) as builder:
        handle, count = builder.handle, builder.load(counter, terms)
        builder.store(Value(word.BuildAdd(handle, count, builder.integer(1), b"")), terms)
        is_early = word.BuildICmp(handle, _UNSIGNED_LESS, count, builder.integer(_LEAST_TERMS), b"")
        is_active = word.BuildOr(handle, *(varies(builder, each) for each in test.operands), b"")
        goes_on = word.BuildFCmp(handle, number.GetFCmpPredicate(test), *test.operands, b"")
        return Value(word.BuildOr(handle, goes_on, word.BuildAnd(handle, is_early, is_active, b""), b""))


def _avoid_tables(module: Module, function: Value) -> None:
    """At whole numbers zeta takes Bernoulli numbers from a cache, whose code would take minutes to differentiate."""
    for test in [each for each in function.instructions if each.is_a("FCmpInst")]:
        if number.GetFCmpPredicate(test) == _EQUAL and any(map(_is_rounded, test.operands)):
            with before(module, test) as builder:
                test.replace_with(builder.integer(0, bits=1))
            test.erase()
    module.run("simplifycfg", function)


def restate_finite_sums(module: Module) -> None:
    for function in module.functions:
        if _ZETA.match(function.name) and not function.is_declaration:
            _avoid_tables(module, function)
        is_expansion = _EXPANSION.match(function.name) is not None
        if not is_expansion and not _INCOMPLETE.match(function.name):
            continue
        for test in [each for each in function.instructions if each.is_a("FCmpInst")]:
            predicate = number.GetFCmpPredicate(test)
            if is_expansion and predicate in (_GREATER, _LESS):
                test.replace_with(_keep_going(module, test))
                test.erase()
            elif predicate == _EQUAL and any(map(_is_rounded, test.operands)):
                test.replace_with(_avoid_finite_sum(module, test))
                test.erase()
