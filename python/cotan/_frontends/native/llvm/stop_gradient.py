"""Defines `cotan_stop_gradient` for programs that only declare it, as Fortran's do."""

from cotan._ir.llvm.builder import define
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Linkage


def define_stop_gradient(module: Module) -> None:
    for function in module.functions:
        if function.name.startswith("cotan_stop_gradient") and function.is_declaration:
            type = function.value_type
            if type.result.is_float and type.parameters in ([type.result], [module.pointer_type]):
                function.linkage = Linkage.WEAK_ANY
                (value,) = function.parameters
                with define(module, function) as builder:
                    builder.finish(builder.load(type.result, value) if value.type.is_pointer else value)
