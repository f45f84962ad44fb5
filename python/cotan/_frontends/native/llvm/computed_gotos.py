"""Numbers the labels whose addresses are taken, and turns each computed `goto` into a switch."""

from cotan._ir.llvm.builder import before
from cotan._ir.llvm.capi import do, number, word
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Linkage, Value


def _make_private(constant: Value) -> None:
    """A table of numbers must not be taken for the original, which holds addresses."""
    for user in constant.users:
        if user.is_a("GlobalVariable"):
            if not user.name.endswith(".numbered"):
                user.name += ".numbered"
            user.linkage = Linkage.INTERNAL
        elif user.is_a("Constant"):
            _make_private(user)


def _labels(jump: Value) -> list[int]:
    return list(dict.fromkeys(word.GetSuccessor(jump, index) for index in range(number.GetNumSuccessors(jump))))


def number_labels(module: Module) -> None:
    numbers: dict[int, int] = {}
    for jump in [each for function in module.functions for each in function.terminators if each.is_a("IndirectBrInst")]:
        function, labels = jump.function, _labels(jump)
        if len(labels) < number.GetNumSuccessors(jump):
            # Phis must have one entry for each edge.
            module.run("reg2mem", function)
            labels = _labels(jump)
        with before(module, jump) as builder:
            chosen = word.BuildPtrToInt(builder.handle, jump.operands[0], module.integer_type(64), b"")
            switch = word.BuildSwitch(builder.handle, chosen, labels[0], len(labels))
            for label in labels:
                code = builder.integer(numbers.setdefault(label, len(numbers) + 1))
                if label != labels[0]:
                    do.AddCase(switch, code, label)
                address = Value(word.BlockAddress(function, label))
                _make_private(address)
                address.replace_with(Value(word.ConstIntToPtr(code, module.pointer_type)))
        jump.erase()
