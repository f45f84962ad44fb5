"""Prints what the analyses found in a module."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from mlir import ir

from cotan._analysis.affine import Affine
from cotan._analysis.contents import HELD, WANTED
from cotan._analysis.dependence import Dependence
from cotan._analysis.function_info import FunctionInfo
from cotan._analysis.model_table import ModelTable
from cotan._analysis.points_to import Origin, Region
from cotan._analysis.program import PreparedProgram
from cotan._analysis.request import Analysis, analyse
from cotan._analysis.summary import Shape
from cotan._ir.locations import where
from cotan._ir.walk import body_of, defining_block, symbol_name, symbols_of, with_nested
from cotan.dialects._request import ATTRIBUTE, Request, find_primal

_SHOWN_ORIGINS = Origin.HEAP | Origin.STACK | Origin.GLOBAL | Origin.TABLE | Origin.DUP | Origin.FOREIGN


def report(module: ir.Module) -> str:
    """Values are those of the prepared function, which `--prepare` shows."""
    lines = []
    with module.context:
        for name, function in symbols_of(module).items():
            if ATTRIBUTE not in function.attributes:
                continue
            request = Request.from_attribute(function.attributes[ATTRIBUTE], function.location)
            primal = find_primal(ir.SymbolTable(module.operation), request, function.location)
            request.signature(primal, function.location)
            lines.append(f"request @{name}: {request.mode} of @{request.of}")
            if body_of(primal) is None:
                lines.append("  not analysed: it has no body yet")
                continue
            analysis = analyse(PreparedProgram(module, [request.of]), request)
            regions: dict[Region, int] = {}
            for info in analysis.info.values():
                if "function_type" in info.summary.function.attributes:
                    lines += _describe_instance(analysis, info, regions)
    return "".join(f"{line}\n" for line in lines)


def report_dependences(module: ir.Module) -> str:
    """For each load and store of one array, whether the store may reach the load's cell before it, and after it."""
    lines, models = [], ModelTable(module)
    for name, function in symbols_of(module).items():
        affine = Affine()
        accesses = [each for op in with_nested(function) if (each := affine.access(op, models.of(op)))]
        lines += [f"function @{name}"] * bool(accesses)
        for (at, load), (other, store) in product(enumerate(accesses), repeat=2):
            if load.base != store.base or not len(load.op.results) or len(store.op.results):
                continue
            dependence = Dependence(affine, lambda value: not _is_in_loop(value))
            before, after = (
                dependence.may_precede(store, load, other < at),
                dependence.may_precede(load, store, at < other),
            )
            when = " and ".join(["before"] * before + ["after"] * after) or "never"
            tests = sorted(each.text(partial(_name, affine)) for each in dependence.conditions)
            lines.append(f"  {where(store.op.location)} writes what {where(load.op.location)} reads: {when}")
            lines += (f"    if {each} >= 0" for each in tests)
    return "".join(f"{line}\n" for line in lines)


def _name(affine: Affine, variable: int) -> str:
    return str(affine.values[variable].get_name())


def _is_in_loop(value: ir.Value) -> bool:
    return "sym_name" not in defining_block(value).owner.attributes


def _cells(analysis: Analysis, region: Region) -> str:
    cells = (run.cell for side in (HELD, WANTED) for run in analysis.contents.layout(side, region))
    return "|".join(sorted({str(cell.type) if cell.kind == "float" else cell.kind for cell in cells})) or "anything"


def _describe_instance(analysis: Analysis, info: FunctionInfo, regions: dict[Region, int]) -> Iterator[str]:
    summary, instance = info.summary, info.instance
    callers = "".join(f", called at {where(call.location)}" for call in analysis.tree.call_chain(instance)[:1])
    yield f"  function @{symbol_name(summary.function)}{callers}"
    state = ir.AsmState(summary.function)
    overwritten = {op for op, _ in info.overwritten}
    for number, value in enumerate(summary.values):
        if summary.shapes[number] is Shape.PLAIN or number in summary.literals:
            continue
        vertex, op = instance.base + number, summary.defining_op[number]
        if summary.shapes[number] is Shape.ADDRESS:
            pointer = analysis.tree.pointer(vertex)
            origins = "|".join(str(each.name).lower() for each in Origin(pointer.origins) & _SHOWN_ORIGINS)
            words = [
                "shadowed" if number in info.shadowed else "no shadow",
                f"region {regions.setdefault(pointer.region, len(regions))} ({origins or 'nowhere'})",
            ]
        else:
            is_varied, is_useful = vertex in analysis.activity.varied, vertex in analysis.activity.useful
            words = ["active" if is_varied and is_useful else "inactive (not useful)" if is_varied else "inactive"]
        if summary.shapes[number] is Shape.ADDRESS:
            words.append(f"holds {_cells(analysis, pointer.region)}")
        if number in info.boxes:
            words.append("boxed")
        if op in overwritten:
            words.append("its source is overwritten")
        made_by = "argument" if isinstance(value, ir.BlockArgument) else summary.ops[op].operation.name
        yield f"    {value.get_name(state)} ({made_by}): {', '.join(words)}"
    for op in sorted(info.tagged):
        yield f"    {summary.ops[op].operation.name} at {where(summary.ops[op].location)}: goes by tags"
