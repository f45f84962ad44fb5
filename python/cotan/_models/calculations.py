"""What the integer ops of the arith, index and LLVM dialects calculate, for the analyses of addresses and counts."""

from mlir import ir

from cotan.rules import PREDICATES, Calculation, Model

_LLVM_NAMES = {
    **{name: f"{name}i" for name in ("add", "sub", "mul", "shl", "and", "or", "xor")},
    **{"ashr": "shrsi", "lshr": "shrui", "sdiv": "divsi", "udiv": "divui", "srem": "remsi", "urem": "remui"},
    **{f"intr.{sign}{end}": f"{end}{sign}i" for sign in "su" for end in ("min", "max")},
    "select": "select",
}
_OPERATORS = {
    **{f"llvm.{name}": operator for name, operator in _LLVM_NAMES.items()},
    **{f"arith.{operator}": operator for operator in _LLVM_NAMES.values()},
    **{f"index.{name}": f"{name}i" for name in ("add", "sub", "mul", "maxs", "mins", "maxu", "minu")},
    **dict.fromkeys(("llvm.sext", "llvm.trunc", "arith.extsi", "arith.trunci"), "signed"),
    **dict.fromkeys(("arith.index_cast", "index.casts", "llvm.freeze"), "signed"),
    **dict.fromkeys(("llvm.zext", "arith.extui", "arith.index_castui", "index.castu"), "unsigned"),
    **dict.fromkeys(("llvm.ptrtoint", "llvm.inttoptr"), "address"),
}
_CHECKED = {f"llvm.intr.s{name}.with.overflow": f"{name}i" for name in ("add", "sub", "mul")}


class Calculating(Model):
    def calculation(self, op: ir.OpView) -> Calculation | None:
        name = op.operation.name
        if name in ("arith.cmpi", "llvm.icmp"):
            return Calculation(PREDICATES[op.attributes["predicate"].value], tuple(op.operands))
        if name == "llvm.extractvalue" and list(op.attributes["position"]) == [0]:
            # Under UBSan, signed arithmetic gives its result as the first member of a pair.
            pair = op.operands[0].owner
            checked = None if isinstance(pair, ir.Block) else _CHECKED.get(pair.operation.name)
            return Calculation(checked, tuple(pair.operands)) if checked else None
        operator = "addi" if "isDisjoint" in op.attributes else _OPERATORS.get(name)
        return Calculation(operator, tuple(op.operands)) if operator else None
