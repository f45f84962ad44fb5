"""Hides tests of floats for equality from LLVM's passes.

After `if (x == 1)`, they would put 1 in place of `x`, and they turn `x == y ? y : x` into `x`. Both keep the value and
lose the derivative. A call that says nothing about its arguments stands for each test meanwhile. Under -ffast-math it
stands for ordered comparisons too: `x > y ? x : y` would become a maximum, whose derivative is split at a tie.
"""

from cotan._ir.llvm.builder import before
from cotan._ir.llvm.capi import number, word
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Value

_PREFIX = "cotan.equality."
_PREDICATES = {1: "oeq", 6: "one", 9: "ueq", 14: "une"}
_ORDERED = {2: "ogt", 3: "oge", 4: "olt", 5: "ole"}
_NO_NANS = 1 << 1
_CODES = {name: code for code, name in (_PREDICATES | _ORDERED).items()}
_PURE = ("memory", "nounwind", "willreturn", "speculatable", "nosync", "nofree", "nocallback")


def _stand_in(module: Module, comparison: Value, predicate: str) -> Value:
    type = comparison.operands[0].type
    name = f"{_PREFIX}{predicate}.{type}"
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
    for function in module.functions:
        for comparison in [each for each in function.instructions if word.IsAFCmpInst(each)]:
            hidden = _PREDICATES | _ORDERED if number.GetFastMathFlags(comparison) & _NO_NANS else _PREDICATES
            if predicate := hidden.get(number.GetFCmpPredicate(comparison)):
                with before(module, comparison) as builder:
                    comparison.replace_with(builder.call(_stand_in(module, comparison, predicate), comparison.operands))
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
