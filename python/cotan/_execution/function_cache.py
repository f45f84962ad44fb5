"""Keeps each large derivative on disk, as the loop transforms and the lowering leave it.

Each is copied to a module of its own, where its callees are stubs, and is finished there. That module is thus all that
the result depends on, and serves as the key. It holds no locations and no texts of faults, so lines may move.
"""

import hashlib
import io
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext

from mlir import ir
from mlir.dialects import llvm

from cotan import _tuning as tuning
from cotan import passes
from cotan._analysis.model_table import ModelTable
from cotan._execution import disk
from cotan._ir.editing import copy_module, replace_body_with_stub
from cotan._ir.walk import FUNCTIONS, STRUCTURES, has_body, inner_first, symbol_name, symbols
from cotan._lowering.cpu.debug_scopes import strip_locations
from cotan._lowering.cpu.lower_cotan import MESSAGE, name_messages
from cotan._optimize import DEFERRED, transform_loops
from cotan._recursion import deep_recursion
from cotan.errors import CompileError
from cotan.passes._base import registered_passes
from cotan.rules import build

_EACH_FUNCTION = "lower-to-llvm"
"""The part of lower-to-cpu that looks at one function at a time."""
# In ops.
_SMALLEST_FUNCTION, _SMALLEST_TOTAL = 200, 4000
_SELF_CONTAINED = ("llvm.", "arith.", "math.", "cotan.", "func.", "ub.", "vector.", "scf.yield", "scf.condition")
"""With `STRUCTURES`, the ops whose lowering looks at no symbol but a callee."""
_NAMING = {"func.call": "callee", "llvm.call": "callee", "llvm.mlir.addressof": "global_name", "func.constant": "value"}


def _is_on() -> bool:
    """A plugin's pass expects the whole program."""
    has_passes = any(kind.runs_before for kind in registered_passes().values())
    return disk.may_share() and not has_passes and disk.directory() is not None


def deferring_transforms() -> AbstractContextManager[None]:
    """Requests that are filled meanwhile leave their loop transforms to `lower`."""
    is_deferred = _is_on() and tuning.current().loops == "transformed"
    return tuning.overridden(loops="deferred") if is_deferred else nullcontext()


def lower(module: ir.Module, verify: bool) -> None:
    """Runs the deferred transforms, and lower-to-cpu."""
    with module.context, ir.Location.unknown(), deep_recursion():
        finished = _finish_functions(module)

    @contextmanager
    def replacing_stubs(step: str, _: ir.Module) -> Iterator[None]:
        yield
        for name, stub in symbols(module).items() if step == _EACH_FUNCTION else ():
            if name in finished:
                for function in finished[name]:
                    ir.InsertionPoint(stub).insert(function)
                stub.erase()

    passes.Pipeline("lower-to-cpu", module.context).run(module, verify, replacing_stubs)


def _finish_functions(module: ir.Module) -> dict[str, list[ir.Operation]]:
    """Leaves a stub of each function that it has lowered, and gives what is to replace that."""
    known, models, finished = symbols(module), ModelTable(module), {}
    deferred = {name for name, op in known.items() if DEFERRED in op.attributes}
    # These are what the sweeps and the dry runs of ties build. The program's own functions keep their locations.
    built = {name: inner_first(op) for name, op in known.items() if deferred and (name in deferred or _is_trial(op))}
    large = {name: ops for name, ops in built.items() if len(ops) >= _SMALLEST_FUNCTION}
    if sum(map(len, large.values())) >= _SMALLEST_TOTAL:
        name_messages(module)
        known, pipeline = symbols(module), passes.Pipeline(_EACH_FUNCTION, module.context)
        for name, ops in large.items():
            if all(op.name.startswith((*_SELF_CONTAINED, *STRUCTURES)) for op in ops):
                stubs = [each for each in dict.fromkeys(map(_named_by, ops)) if each in known and each != name]
                if (lowered := _lowered_once(module, known[name], [known[each] for each in stubs], pipeline)) is None:
                    continue
                if functions := _adopt(lowered, name, stubs, module, known):
                    finished[name] = functions
                    replace_body_with_stub(known[name])
    for name in filter(deferred.__contains__, known):
        del known[name].attributes[DEFERRED]
        if name not in finished:
            transform_loops(known[name].opview, models)
    return finished


def _is_trial(op: ir.Operation) -> bool:
    return op.name == "func.func" and "cotan.trial" in op.attributes and has_body(op)


def _named_by(op: ir.Operation) -> str:
    key = _NAMING.get(op.name) or (MESSAGE if op.name.startswith("cotan.") else "")
    return str(op.attributes[key].value) if key and key in op.attributes else ""


def _declare(symbol: ir.Operation) -> None:
    """A function keeps its attributes, and whether it has a body, since those choose the model of a call."""
    attributes = {name: each for name, each in symbol.attributes.items() if name != "comdat"}
    if symbol.name not in FUNCTIONS:
        byte, external = ir.IntegerType.get_signless(8), ir.Attribute.parse("#llvm.linkage<external>")
        llvm.GlobalOp(byte, symbol_name(symbol), external, addr_space=attributes.get("addr_space"))
        return
    stub = ir.Operation.create(symbol.name, attributes=attributes, regions=1)
    if has_body(symbol):
        with ir.InsertionPoint(stub.regions[0].blocks.append(*build.block_of(symbol).arguments.types)):
            build.op("llvm.unreachable")


def _lowered_once(
    module: ir.Module, function: ir.Operation, named: list[ir.Operation], pipeline: passes.Pipeline
) -> ir.Module | None:
    """None after an error, which the whole module will give again with its location."""
    alone = copy_module(module, [function])
    alone.operation.location = ir.Location.unknown()
    strip_locations(copy := alone.body.operations[0])
    with ir.InsertionPoint(alone.body):
        for symbol in named:
            _declare(symbol)
    key = repr(("function", hashlib.sha256(_bytecode(alone)).hexdigest(), tuning.current()))

    def finish() -> bytes:
        if DEFERRED in copy.attributes:
            del copy.attributes[DEFERRED]
            transform_loops(copy, ModelTable(alone))
        pipeline.run(alone, verify=False)
        return _bytecode(alone)

    try:
        # Also if it is new, so that LLVM gets the same bitcode next time.
        return ir.Module.parse(disk.built_once(key, finish))
    except (CompileError, ir.MLIRError):
        return None


def _bytecode(module: ir.Module) -> bytes:
    module.operation.write_bytecode(buffer := io.BytesIO())
    return buffer.getvalue()


def _adopt(
    lowered: ir.Module, name: str, stubs: list[str], module: ir.Module, known: dict[str, ir.Operation]
) -> list[ir.Operation]:
    """Declares what the lowering has called. Gives the function and its parts, or nothing if they would not fit."""
    new = {each: op for each, op in symbols(lowered).items() if each not in stubs}
    own = [new.pop(each) for each in list(new) if each == name or each.startswith(f"{name}.part.")]
    if not all(_fits(op, known) for op in new.values()):
        return []
    for each in [each for each in new if each not in known]:
        module.body.append(known.setdefault(each, new[each]))
    return [op.detach_from_parent().operation for op in own]


def _fits(op: ir.Operation, known: Mapping[str, ir.Operation]) -> bool:
    """Whether a symbol is a declaration, and the program has not declared it in its own way."""
    if op.name not in FUNCTIONS or has_body(op):
        return False
    other = known.get(symbol_name(op), op)
    return other.name == op.name and other.attributes["function_type"] == op.attributes["function_type"]
