"""The functions that tensor lowering adds to a module."""

from collections.abc import Sequence

from mlir import ir
from mlir.dialects import func, llvm

from cotan.dialects.structured import nested_ops

_PREFIX = "__cotan_"
# LLVM takes time quadratic in the size of a function.
_MOST_INLINED = 64


class LibrarySymbols:
    def __init__(self, module: ir.Module) -> None:
        self._module = module
        self._table = ir.SymbolTable(module.operation)
        self._by_text: dict[str, str] = {}
        self._inlined = 0
        # Code from a compiler uses the program's own BLAS and LAPACK, through runtime/algebra.h.
        self.blas_prefix = _PREFIX if "llvm.target_triple" in module.operation.attributes else "scipy_"

    def may_inline(self) -> bool:
        """Whether a small function that is called here should be inlined. Outside loops, only so many are."""
        if ir.InsertionPoint.current.block.owner.operation.name != "func.func":
            return True
        self._inlined += 1
        return self._inlined <= _MOST_INLINED

    def begin_function(self, stem: str, inputs: Sequence[ir.Type], results: Sequence[ir.Type] = ()) -> func.FuncOp:
        """An empty private function that is not yet in the module."""
        function = func.FuncOp(_PREFIX + stem, (list(inputs), list(results)), visibility="private", ip=False)
        function.attributes["llvm.linkage"] = ir.Attribute.parse("#llvm.linkage<internal>")
        function.add_entry_block()
        return function

    def end_function(self, function: func.FuncOp, may_merge: bool = True) -> str:
        """Adds a function to the module, unless an identical one is there, and returns the name to call."""
        if not may_merge:
            self._module.body.append(function)
            return self._table.insert(function).value  # type: ignore[no-any-return]
        # A fault reports its location, which makes it differ from one that looks the same.
        has_fault = any(op.name == "cotan.fault" for op in nested_ops(function.operation))
        text = function.operation.get_asm(print_generic_op_form=True, use_local_scope=True, enable_debug_info=has_fault)
        if text not in self._by_text:
            function.sym_name = ir.StringAttr.get(f"{function.sym_name.value}_{len(self._by_text)}")
            self._module.body.append(function)
            self._by_text[text] = self._table.insert(function).value
        return self._by_text[text]

    def call_external(
        self, name: str, arguments: Sequence[ir.Value], results: Sequence[ir.Type] = ()
    ) -> list[ir.Value]:
        if name not in self._table:
            type = ir.FunctionType.get([argument.type for argument in arguments], list(results))
            self._table.insert(func.FuncOp(name, type, visibility="private", ip=ir.InsertionPoint(self._module.body)))
        return list(func.CallOp(list(results), name, list(arguments)).results)

    def declare_optional(self, name: str, type: ir.Type) -> None:
        """Declares a C function whose address is null if nothing defines it."""
        if name not in self._table:
            weak = ir.Attribute.parse("#llvm.linkage<extern_weak>")
            self._table.insert(
                llvm.LLVMFuncOp(name, ir.TypeAttr.get(type), linkage=weak, ip=ir.InsertionPoint(self._module.body))
            )
