"""Hides tests of floats for equality from LLVM's passes.

After `if (x == 1)`, they would put 1 in place of `x`, and they turn `x == y ? y : x` into `x`. Both keep the value and
lose the derivative. A call that says nothing about its arguments stands for each test meanwhile. Under -ffast-math it
stands for ordered comparisons too: `x > y ? x : y` would become a maximum, whose derivative is split at a tie.
"""

from itertools import count

from cotan._ir.llvm.builder import before
from cotan._ir.llvm.capi import chain, number, word
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Value
from cotan._prepare.ties import MAY_BE_SINGULAR

_PREFIX = "cotan.equality."
_PREDICATES = {1: "oeq", 6: "one", 9: "ueq", 14: "une"}
_ORDERED = {2: "ogt", 3: "oge", 4: "olt", 5: "ole"}
_NO_NANS, _DIVISION = 1 << 1, 16
_CODES = {name: code for code, name in (_PREDICATES | _ORDERED).items()}
_PURE = ("memory", "nounwind", "willreturn", "speculatable", "nosync", "nofree", "nocallback")


def _may_guard(comparison: Value) -> bool:
    """Whether a branch on a comparison leads to a division, a root or a logarithm."""
    targets = (each for user in comparison.users if user.is_a("BranchInst") for each in user.operands[1:])
    for block in (each for each in targets if len(each.users) == 1):
        for each in map(Value, chain(word.GetFirstInstruction(block), word.GetNextInstruction)):
            if number.GetInstructionOpcode(each) == _DIVISION or (each.is_call and MAY_BE_SINGULAR(each.callee.name)):
                return True
    return False


def _stand_in(module: Module, comparison: Value, predicate: str, serial: int) -> Value:
    type = comparison.operands[0].type
    name = f"{_PREFIX}{predicate}.{type}.{serial}"
    function = module.lookup(name)
    if function is None:
        function = module.add_function(name, comparison.type, [type, type])
        for attribute in _PURE:
            function.add_attribute(attribute)
        # The inliner is to weigh it as the comparison that it is.
        key = b"call-inline-cost"
        function.attach(word.CreateStringAttribute(module.context.handle, key, len(key), b"5", 1))
    return function


def hide_equalities(module: Module) -> None:
    guards = count(1)
    for function in module.functions:
        for comparison in [each for each in function.instructions if word.IsAFCmpInst(each)]:
            hidden = _PREDICATES | _ORDERED if number.GetFastMathFlags(comparison) & _NO_NANS else _PREDICATES
            if predicate := hidden.get(number.GetFCmpPredicate(comparison)):
                # Merged with a guard that makes the same test, a shortcut would count as a guard too.
                stand_in = _stand_in(module, comparison, predicate, next(guards) if _may_guard(comparison) else 0)
                with before(module, comparison) as builder:
                    comparison.replace_with(builder.call(stand_in, comparison.operands))
                comparison.erase()


def _has_no_derivative(value: Value) -> bool:
    return value.is_a("Constant") or value.is_a("SIToFPInst") or value.is_a("UIToFPInst")


def reveal_equalities(module: Module, only_constant: bool = False) -> bool:
    """Returns whether there was any. With `only_constant`, those stay hidden that may involve a derivative."""
    found = False
    for function in [each for each in module.functions if each.name.startswith(_PREFIX)]:
        code = _CODES[function.name.split(".")[2]]
        for call in function.calls:
            if not only_constant or all(map(_has_no_derivative, call.arguments)):
                with before(module, call) as builder:
                    call.replace_with(Value(word.BuildFCmp(builder.handle, code, *call.arguments, b"")))
                call.erase()
                found = True
        if not function.users:
            function.erase()
    return found
