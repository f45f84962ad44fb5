"""What the sweeps over one function share with each other, and with those over the rest of the request."""

from collections.abc import Callable, Container
from dataclasses import dataclass, field, replace
from typing import Protocol

from mlir import ir

from cotan import _tuning as tuning
from cotan._analysis.function_info import CachedRange, FunctionInfo
from cotan._analysis.hidden_aliases import Site
from cotan._analysis.model_table import ModelTable
from cotan.dialects.cotan import Request
from cotan.dialects.shadow_context import CONTEXT
from cotan.errors import Diagnostic
from cotan.rules import Model, Reverse, Scope, build

PartKey = tuple[ir.Value, int]


@dataclass
class CalleeDerivative:
    """The derivative of a function that the request calls.

    `forward` takes the primal arguments, their tangents and shadows, the shadows of globals and perhaps the tape. It
    returns the primal results, their tangents and shadows, and perhaps a record. `adjoint` takes the seeds, the
    arguments of `forward` that `adjoint_inputs` lists and that record, and returns the adjoints.
    """

    forward: str
    adjoint: str | None
    takes_tape: bool
    has_record: bool
    adjoint_inputs: tuple[int, ...] = ()


class SharedCopy(Protocol):
    size: int
    """What it is taken to cost, in bytes for each iteration."""

    def redirect(self, load: ir.OpView, again: ir.OpView) -> None: ...


@dataclass
class Job:
    """One request being filled."""

    request: Request
    module: ir.Module
    models: ModelTable
    program_symbols: Container[str]
    """Those that the request reaches."""
    checkpointing: Model
    """Stands in for the model of a checkpointed loop."""
    versioning: Model
    """For that of a nest that has two versions."""
    recycling: Model
    """For those of the allocations and frees whose shadows are shared."""
    try_fusing: Callable[[ir.OpView, Reverse], bool]
    """Builds the adjoint of a summing loop, in place of its own rule."""
    shadowed_globals: dict[str, ir.Type] = field(default_factory=dict)
    """The type of each one's address."""
    has_tags: bool = False
    """Whether any function follows bytes by run-time tags, whose tables each then takes."""
    tracked: list[Site] | None = None
    """The accesses that note their ranges in a table, which each function then takes. None if there is no table."""
    is_final: bool = False
    """Whether any of its functions is, as `FunctionInfo` says."""
    is_inner: bool = False
    """Whether another request will differentiate this one."""
    is_on_device: bool = False
    callees: dict[FunctionInfo, CalleeDerivative] = field(default_factory=dict)
    errors: list[Diagnostic] = field(default_factory=list)
    lacks_rules: bool = False
    crash: Exception | None = None
    """What a faulty rule raised."""
    built: list[ir.OpView] = field(default_factory=list)
    bundles: dict[str, list[tuple[ir.Value, ...]]] = field(default_factory=dict)
    """For each function built, the arguments that come once for each direction."""

    @property
    def is_reverse(self) -> bool:
        return self.request.mode != "forward"


@dataclass(eq=False)
class Frame:
    """One function being differentiated: how its values and ops lead to those of the derivative."""

    job: Job
    info: FunctionInfo
    name: str
    make_tape: Callable[[], ir.Value]
    tape: ir.Value | None = None
    primals: dict[ir.Value, ir.Value] = field(default_factory=dict)
    # An op's hash changes with its operands, so ops of the derivative are known by their results.
    copies: dict[ir.OpView, ir.OpView] = field(default_factory=dict)
    global_shadows: dict[str, list[ir.Value]] = field(default_factory=dict)
    tag_tables: list[ir.Value] = field(default_factory=list)
    converted: dict[int, ir.Value] = field(default_factory=dict)
    """For each conversion of what may be a float's bits, the cell that says whether they last looked like one."""
    range_tables: list[ir.Value] = field(default_factory=list)
    """One or none."""
    captured: dict[int, list[int]] = field(default_factory=dict)
    """The active values that the regions of an op use from outside, all by number."""
    reloadable: set[ir.Value] = field(default_factory=set)
    """Loads of the forward sweep that would give the same result in the reverse sweep."""
    cacheable: dict[ir.Value, CachedRange] = field(default_factory=dict)
    """Loads of the forward sweep that could read a copy of their memory."""
    copied: dict[ir.Value, SharedCopy] = field(default_factory=dict)
    """Those that could read the copy which their nest makes of a whole array."""
    arrays: dict[tuple[int, bool], tuple[int, dict[str, ir.Attribute]]] = field(default_factory=dict)
    """Where a nest's arrays are known to be apart: for an address, or its shadow, its array and its alias scopes."""
    loop_blocks: set[ir.Value] = field(default_factory=set)
    """The allocations that the planner made for counted loops."""
    fused_loop: ir.Location | None = None
    """Where the loop is whose iterations each have the tape to themselves."""
    has_loops: bool | None = None
    """Whether the derivative writes memory in a loop that may be long."""
    alias_tags: dict[tuple[str, str | None], ir.Attribute] = field(default_factory=dict)
    scopes: list[tuple[Scope, ir.Block]] = field(default_factory=list)
    """Each with its reverse block, inner ones first."""

    def __post_init__(self) -> None:
        if self.has_loops is None:
            self.has_loops = tuning.current().alias_tags and self._streams_memory()
        self.shadows: list[dict[PartKey, ir.Value]] = [{} for _ in range(self.job.request.width)]

    def _streams_memory(self) -> bool:
        """The adjoint of a load writes too."""
        summary, reversed_ops = self.info.summary, self.info.reverse_ops if self.job.is_reverse else ()
        return summary.has_long_loop_around({t.op for t in summary.touches if t.is_write or t.op in reversed_ops})

    def alias_tag(self, group: str, accessed_as: str | None = None) -> ir.Attribute | None:
        """Tags hold for one run of a function, which must then not be inlined; so only long loops are worth any."""
        if not self.has_loops:
            return None
        if (group, accessed_as) not in self.alias_tags:
            self.alias_tags[group, accessed_as] = build.alias_tag(f"cotan {self.name}", group, accessed_as)
        return self.alias_tags[group, accessed_as]

    def keep_apart(self, function: ir.OpView) -> None:
        if self.alias_tags:
            # Of the two, only this attribute survives the lowering of a `func.func`.
            function.attributes["passthrough"] = ir.ArrayAttr.get([ir.StringAttr.get("noinline")])
            function.attributes["no_inline"] = ir.UnitAttr.get()

    def fork(self, tape: ir.Value | None) -> "Frame":
        """A frame in which part of the function can be swept again, with a tape and a plan of its own."""
        frame = replace(self, tape=tape, primals=dict(self.primals), copies={}, scopes=[])
        frame.shadows = [dict(lane) for lane in self.shadows]
        return frame

    def branch(self) -> "Frame":
        """A frame in which an op can be swept once more, with the same tape and plan."""
        frame = self.fork(None)
        frame.make_tape, frame.scopes, frame.arrays = self.get_tape, self.scopes, {}
        return frame

    @property
    def context(self) -> ir.Value:
        return self.global_shadows[CONTEXT][0]

    def get_tape(self) -> ir.Value:
        if self.tape is None:
            self.tape = self.make_tape()
        return self.tape
