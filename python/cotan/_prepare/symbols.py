"""Copies the symbols that some roots reach into a module of their own."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from mlir import ir

from cotan import rules
from cotan._ir import walk
from cotan._ir.calls import defined_functions, function_signature
from cotan._ir.editing import copy_module, erase_blocks
from cotan._ir.walk import FUNCTIONS, inner_first
from cotan._prepare.escapes import mark_escaping
from cotan.errors import CompileError, Diagnostic
from cotan.rules import build

_Signature = tuple[tuple[ir.Type, ...], tuple[ir.Type, ...]]

# Reading attributes is the slow part of the walk, and these never name a symbol.
_WITHOUT_SYMBOLS = ("arith.", "math.", "scf.", "cf.", "llvm.load", "llvm.store", "llvm.getelementptr", "llvm.fmul")


def named_symbols(op: ir.Operation) -> Iterator[str]:
    # The bindings cannot hand out an array of complex numbers.
    pending = [] if op.name == "memref.global" else op.attributes.values()
    while pending:
        attribute = pending.pop()
        if isinstance(attribute, ir.FlatSymbolRefAttr):
            yield attribute.value
        elif isinstance(attribute, ir.SymbolRefAttr):
            yield attribute.value[0]
        elif isinstance(attribute, ir.ArrayAttr):
            pending += attribute
        elif isinstance(attribute, ir.DictAttr):
            pending += [entry.attr for entry in attribute]


def _indirect_signature(op: ir.Operation) -> _Signature | None:
    if op.name == "func.call_indirect" or (op.name in ("llvm.call", "llvm.invoke") and "callee" not in op.attributes):
        operands = op.opview.callee_operands if op.name == "llvm.invoke" else op.operands
        return tuple(operand.type for operand in operands)[1:], tuple(op.results.types)
    return None


def _address_taken(module: ir.Module, symbols: dict[str, ir.Operation]) -> dict[_Signature, set[str]]:
    by_signature = defaultdict(set)
    for op in inner_first(module.operation):
        if op.name in ("llvm.mlir.addressof", "func.constant"):
            for name in named_symbols(op):
                if name in symbols and symbols[name].name in FUNCTIONS:
                    inputs, results = function_signature(symbols[name])
                    by_signature[tuple(inputs), tuple(results)].add(name)
    return by_signature


def reachable(module: ir.Module, roots: Sequence[str]) -> tuple[set[str], list[str]]:
    """The symbols that some roots reach, and the functions among them that an indirect call may."""
    symbols = walk.symbols(module)
    reached: set[str] = set()
    pending = list(roots)
    candidates = None
    indirect_callees: list[str] = []
    while pending:
        name = pending.pop()
        if name in reached or name not in symbols:
            continue
        reached.add(name)
        for op in inner_first(symbols[name]):
            if op.name.startswith(_WITHOUT_SYMBOLS):
                continue
            pending += named_symbols(op)
            if signature := _indirect_signature(op):
                if candidates is None:
                    candidates = _address_taken(module, symbols)
                found = sorted(candidates.pop(signature, ()))
                indirect_callees += found
                pending += found
    return reached, indirect_callees


def copy_reachable(module: ir.Module, roots: Sequence[str]) -> tuple[ir.Module, list[str]]:
    """The copy, and the functions in it that an indirect call may reach."""
    symbols = walk.symbols(module)
    if missing := [root for root in roots if root not in symbols]:
        raise CompileError(Diagnostic("", f"there is no function named '{name}'") for name in missing)
    reached, indirect_callees = reachable(module, roots)
    scratch = copy_module(module, [op for name, op in symbols.items() if name in reached])
    mark_escaping(scratch, symbols, roots, named_symbols)
    return scratch, indirect_callees


def take_addresses(module: ir.Module, names: list[str]) -> None:
    """The code that took these addresses may not have been copied, so unused ops tell the analysis of them."""
    functions = defined_functions(module)
    if not names or not functions:
        return
    symbols = ir.SymbolTable(module.operation)
    with ir.InsertionPoint.at_block_begin(build.block_of(functions[0])):
        for function in map(symbols.__getitem__, names):
            rules.function_model(function.operation.name).address(function)


def make_opaque(function: ir.Operation, reason: str) -> None:
    """Turns a function into a declaration that says why it cannot be differentiated."""
    erase_blocks(list(function.regions[0].blocks))
    attributes = function.attributes
    attributes["cotan.opaque"] = ir.StringAttr.get(reason)
    if function.name == "llvm.func":
        attributes["linkage"] = ir.Attribute.parse("#llvm.linkage<external>")
        for name in ("comdat", "personality"):
            if name in attributes:
                del attributes[name]
    else:
        attributes["sym_visibility"] = ir.StringAttr.get("private")
