"""Faults where a derivative would have to pass from one call to the next through a global, whose shadow it cannot.

A request stamps each global that it leaves active data in. One that reads such data, unchanged, finds the stamp.
Forward mode heeds those of other functions, since calls of one function are taken for separate directions. Reverse
mode heeds those of split stages that are not yet reversed.
"""

from zlib import crc32

from mlir import ir
from mlir.dialects import llvm

from cotan._analysis.handovers import Handover, Handovers
from cotan._analysis.request import Analysis
from cotan._autodiff.entry_values import as_integer
from cotan._autodiff.sweeps.base import raw_pointer
from cotan.dialects import cotan
from cotan.dialects.cotan import Request
from cotan.rules import build
from cotan.rules._registry import find_global_model

_LOST = (
    "this reads the global '{}', where an earlier call of a derivative left active data that is now taken for a "
    "constant; pass the data as a 'dup' argument of both calls, or differentiate one function that makes both"
)


class Stamps:
    def __init__(self, analysis: Analysis, request: Request, is_enabled: bool) -> None:
        self._symbols, self._mode = analysis.tree.program.symbols, request.mode
        self._handovers = Handovers(analysis).found if is_enabled else {}
        self._function = crc32(request.of.encode(errors="surrogateescape"))

    def _stamp(self, name: str) -> ir.Value:
        variable, module = self._symbols[name], build.enclosing_module()
        stamp = f"{name}.{'forward' if self._mode == 'forward' else 'split'}.stamp"
        model = find_global_model(variable.operation.name)
        assert model is not None
        if stamp not in ir.SymbolTable(module):
            linkage = ir.Attribute.parse(
                f"#llvm.linkage<{'internal' if model.is_private(variable) else 'linkonce_odr'}>"
            )
            with ir.InsertionPoint(build.block_of(module)), ir.Location.unknown():
                type, zeros = ir.Type.parse("!llvm.array<3 x i64>"), ir.Attribute.parse("dense<0> : tensor<3xi64>")
                llvm.GlobalOp(type, stamp, linkage, value=zeros, thread_local_="thread_local_" in variable.attributes)
        created = ir.SymbolTable(module)[stamp]
        own = find_global_model(created.operation.name)
        assert own is not None
        return own.address(created)

    def _arguments(self, name: str, parts: int, function: int) -> list[ir.Value]:
        variable = self._symbols[name]
        model = find_global_model(variable.operation.name)
        assert model is not None
        addresses = [self._stamp(name), raw_pointer(model.address(variable))]
        numbers = [model.contents(variable)[1], parts - (parts >> 63 << 64), function]
        return [*map(as_integer, addresses), *(build.constant(build.i64(), each) for each in numbers)]

    def _left(self) -> dict[str, Handover]:
        return {name: each for name, each in self._handovers.items() if each.left and self._mode != "reverse"}

    def check(self) -> None:
        for name, handover in self._handovers.items():
            if handover.reader is not None:
                arguments = self._arguments(name, handover.taken, self._function if self._mode == "forward" else -1)
                (is_stamped,) = build.call_library("__cotan_is_stamped", arguments, [build.i1()])
                cotan.fault(is_stamped, _LOST.format(name), loc=handover.reader.location)

    def stamp(self) -> None:
        for name, handover in self._left().items():
            build.call_library("__cotan_stamp_global", self._arguments(name, handover.left, self._function))

    def clear(self) -> None:
        for name in self._left():
            build.store(build.constant(build.i64(), 0), self._stamp(name))
