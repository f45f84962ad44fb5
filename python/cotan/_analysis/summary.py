"""What the models say of one function, as lists of constraints on numbered values and ops.

A summary is built once, and the solvers instantiate it for each call. Integers and aggregates are *carriers*: they may
hold floats and addresses at any offset, so each is treated as a little piece of memory of its own.
"""

from collections.abc import Collection, Sequence
from enum import Enum, auto
from functools import cached_property
from itertools import groupby

from mlir import ir
from mlir.dialects import llvm

from cotan._analysis.affine import Access as CellAccess
from cotan._analysis.affine import Affine, is_short
from cotan._analysis.constraints import (
    AccessLink,
    AllocationLink,
    CallLink,
    Copy,
    Depends,
    DependsDeeply,
    Evidence,
    Exchange,
    Link,
    Move,
    Names,
    Offsets,
    Place,
    Promise,
    Reread,
    Scramble,
    Touch,
)
from cotan._analysis.model_table import UNKNOWN
from cotan._analysis.program import PreparedProgram
from cotan._ir.layout import is_aggregate, is_float, stored_size
from cotan.dialects.unwinding import marker_name
from cotan.rules import AddressModel, Flow, Memory, Model, Store, build, model_of_type
from cotan.rules._effects import AccessKind, BitOperation, Bounds

NO_RETURN = "cotan.noreturn"


class Shape(Enum):
    FLOAT = auto()
    """Has a tangent, or is of a type that nothing is known of."""
    ADDRESS = auto()
    CARRIER = auto()
    PLAIN = auto()


def shape_of(type: ir.Type) -> Shape:
    if model := model_of_type(type):
        return Shape.ADDRESS if isinstance(model, AddressModel) else Shape.FLOAT
    if isinstance(type, ir.FunctionType):
        return Shape.ADDRESS
    element = build.element_type(type)
    if isinstance(element, ir.IntegerType):
        return Shape.CARRIER if element.width >= 8 and not isinstance(type, ir.RankedTensorType) else Shape.PLAIN
    if isinstance(type, ir.VectorType) and isinstance(element, llvm.PointerType):
        return Shape.CARRIER
    if isinstance(element, ir.IndexType):
        return Shape.PLAIN
    return Shape.CARRIER if is_aggregate(type) else Shape.FLOAT


def is_bytes(type: ir.Type) -> bool:
    """Whether values of a type are plain bytes, which tensors and memrefs are not."""
    element = type.element_type if isinstance(type, ir.VectorType) else type
    return isinstance(element, ir.IntegerType | llvm.PointerType) or is_float(element) or is_aggregate(type)


class Summary(Flow, Memory):
    def __init__(self, program: PreparedProgram, function: ir.OpView, block: ir.Block) -> None:
        self.function, self.block = function, block
        self.values: list[ir.Value] = []
        self.shapes: list[Shape] = []
        self.number: dict[ir.Value, int] = {}
        self.defining_op: list[int] = []
        """For each value the op that makes it or whose region takes it; -1 for the function's arguments."""
        self.ops: list[ir.OpView] = []
        self.op_number: dict[ir.OpView, int] = {}
        self.models: list[Model] = []
        self.parents: list[int] = []
        self.loop_starts: list[int] = []
        """For each op the first that may run after it: the outermost loop around it, or else the next op."""
        self.links: list[Link] = []
        """What the points-to analysis needs, in program order."""
        self.edges: list[Depends] = []
        self.deep_edges: list[DependsDeeply] = []
        self.byte_moves: list[Move] = []
        self.scrambled: list[Scramble] = []
        self.promises: dict[tuple[int, int], Promise] = {}
        """By op and address, for those that `only_moves` names."""
        self.evidence: list[Evidence] = []
        self.touches: list[Touch] = []
        self.rereads_in_place: list[Reread] = []
        self.freed: list[tuple[int, int]] = []
        self.named: dict[int, str] = {}
        self.discarded: dict[int, int] = {}
        self.extents: list[tuple[int, int]] = []
        self.distances: list[tuple[int, int, tuple[int, int]]] = []
        self.conversions: list[tuple[int, int, int]] = []
        self.observed: list[int] = []
        self.exchanged: list[Exchange] = []
        self.late_writes: list[Touch] = []
        self.completions: list[int] = []
        """The ops by which any of the request's late writes may arrive."""
        self.literals: set[int] = set()
        self._accesses: dict[int, CellAccess | None] = {}
        self._blocks: list[ir.Block] = []
        self._op_blocks: list[ir.Block] = []
        self._in_branch: list[bool] = []
        self._shapes_of_types: dict[ir.Type, Shape] = {}
        self._op = -1
        self.arguments = [self._define(argument, block, -1) for argument in block.arguments]
        self.returned = [self.number[value] for value in self._walk(program).operands]

    def _define(self, value: ir.Value, block: ir.Block, op: int) -> int:
        number = self.number[value] = len(self.values)
        self.values.append(value)
        if (shape := self._shapes_of_types.get(type := value.type)) is None:
            shape = self._shapes_of_types[type] = shape_of(type)
        self.shapes.append(shape)
        self.defining_op.append(op)
        self._blocks.append(block)
        return number

    def _walk(self, program: PreparedProgram) -> ir.OpView:
        """Numbers all values and ops, then asks each op's model. Returns the function's terminator."""
        pending = [(self.block, -1, list(self.block)[::-1])]
        terminator = pending[0][2][0]
        while pending:
            block, parent, remaining = pending[-1]
            # A terminator is described by the model of the op around it. An unknown op's block may have none.
            is_wrapped = parent >= 0 and self.models[parent] is UNKNOWN and remaining and len(remaining[0].regions)
            if len(remaining) <= (not is_wrapped):
                pending.pop()
                continue
            op = remaining.pop()
            number = self._add_op(op, program.models.of(op), block, parent)
            regions = list(op.regions)[NO_RETURN in op.attributes :] if len(op.regions) else []
            for inner in reversed([inner for region in regions for inner in region]):
                for argument in inner.arguments:
                    self._define(argument, inner, number)
                pending.append((inner, number, list(inner)[::-1]))
        for number, (op, model) in enumerate(zip(self.ops, self.models, strict=True)):
            self._op = number
            model.activity(op, self)
            model.memory(op, self)
        return terminator

    def _add_op(self, op: ir.OpView, model: Model, block: ir.Block, parent: int) -> int:
        number = self.op_number[op] = len(self.ops)
        self.ops.append(op)
        self.models.append(model)
        self.parents.append(parent)
        self._op_blocks.append(block)
        in_loop = parent >= 0 and self.models[parent].repeats
        self._in_branch.append(parent >= 0 and not in_loop)
        outer = self.loop_starts[parent] if parent >= 0 else number + 1
        self.loop_starts.append(outer if outer <= parent else parent if in_loop else number + 1)
        for result in op.results:
            self._define(result, block, number)
        return number

    def _known(self, value: ir.Value) -> int | None:
        """The number of a value that may matter. Those in blocks that never return have none."""
        number = self.number.get(value)
        return None if number is None or number in self.literals or self.shapes[number] is Shape.PLAIN else number

    def _may_skip(self, source: int) -> bool:
        """Whether the current op's use of a value may not happen, though the value was computed."""
        block = self._blocks[source]
        return block != self._op_blocks[self._op] and self._region_owner(source) != self._op

    def _region_owner(self, value: int) -> int:
        """The op whose region defines a value."""
        op = self.defining_op[value]
        return op if op < 0 or isinstance(self.values[value], ir.BlockArgument) else self.parents[op]

    def depends(self, target: ir.Value, *sources: ir.Value, conditional: bool = False) -> None:
        if (to := self._known(target)) is not None:
            for source in map(self._known, sources):
                if source is not None:
                    self.edges.append(Depends(self._op, to, source, conditional or self._may_skip(source)))

    def depends_deeply(self, targets: Sequence[ir.Value], sources: Sequence[ir.Value]) -> None:
        to, origins = ([each for each in map(self._known, side) if each is not None] for side in (targets, sources))
        self.deep_edges.append(DependsDeeply(self._op, to, origins))

    def scrambles(self, target: ir.Value, *sources: ir.Value, how: BitOperation = "other") -> None:
        if (to := self._known(target)) is not None:
            self.scrambled.append(Scramble(self._op, to, tuple(self.number[each] for each in sources), how))

    def same(self, target: ir.Value, source: ir.Value, conditional: bool = False) -> None:
        self._move(target, 0, source, 0, stored_size(target.type), conditional, True)

    def moves(self, target: ir.Value, target_offset: int, source: ir.Value, source_offset: int, size: int) -> None:
        self._move(target, target_offset, source, source_offset, size, False, False)

    def _move(
        self, target: ir.Value, at: int, source: ir.Value, start: int, size: int, conditional: bool, is_same: bool
    ) -> None:
        to, origin = self._known(target), self._known(source)
        if to is None or origin is None:
            return
        conditional = conditional or self._may_skip(origin)
        into, out_of = Place(to, at), Place(origin, start)
        if is_bytes(target.type) and is_bytes(source.type):
            self.byte_moves.append(Move(self._op, into, out_of, size, conditional=conditional, is_same=is_same))
        into_carrier, from_carrier = self.shapes[to] is Shape.CARRIER, self.shapes[origin] is Shape.CARRIER
        if into_carrier and from_carrier:
            self.links.append(Copy(self._op, into, out_of, size))
        elif into_carrier:
            if size >= stored_size(source.type):
                self.links.append(AccessLink(self._op, origin, into, True, conditional))
        elif from_carrier:
            self.links.append(AccessLink(self._op, to, Place(origin, start - at), False, conditional))
        elif self.shapes[to] is Shape.ADDRESS:
            self.links.append(Offsets(self._op, to, origin))
        else:
            self.edges.append(Depends(self._op, to, origin, conditional))

    def offsets(
        self,
        target: ir.Value,
        base: ir.Value,
        by: int = 0,
        stride: int = 0,
        distance: tuple[ir.Value, ir.Value] | None = None,
        bounds: Bounds = (None, None),
    ) -> None:
        to, origin = self._known(target), self._known(base)
        if to is None or origin is None:
            return
        ends = [number for number in map(self._known, distance or ()) if number is not None]
        if len(ends) == 1:
            stride = 1
        between = (ends[0], ends[1]) if len(ends) == 2 else None
        self.links.append(Offsets(self._op, to, origin, by, stride, between, (None, None) if ends else bounds))

    def integer(self, *values: ir.Value) -> None:
        for value in values:
            number = self._known(value)
            if number is not None and self.shapes[number] is Shape.CARRIER and not is_aggregate(type := value.type):
                is_made = self.defining_op[number] == self._op
                # Any object may be read as characters, so that proves nothing.
                if is_made or stored_size(type) > 1:
                    self.evidence.append(Evidence(Place(number), type, is_made, not is_made))

    def measures(self, target: ir.Value, end: ir.Value, start: ir.Value) -> None:
        to, *ends = map(self._known, (target, end, start))
        if to is not None and ends[0] is not None and ends[1] is not None:
            self.distances.append((self._op, to, (ends[0], ends[1])))

    def converts(self, target: ir.Value, integer: ir.Value) -> None:
        if (number := self._known(integer)) is not None:
            self.conversions.append((self._op, self.number[target], number))

    def observes(self, value: ir.Value) -> None:
        if (number := self._known(value)) is not None:
            self.observed.append(number)

    def exchanges(self, sent: Sequence[ir.Value], received: Sequence[ir.Value]) -> None:
        sides = ([each for each in map(self._known, side) if each is not None] for side in (sent, received))
        self.exchanged.append(Exchange(self._op, *sides))

    def literal(self, value: ir.Value) -> None:
        self.literals.add(self.number[value])

    def _transfer(self, value: ir.Value, address: ir.Value, offset: int, alias: str | None, is_store: bool) -> None:
        if (pointer := self._known(address)) is None:
            return
        place, size, number = Place(pointer, offset), stored_size(value.type), self.number[value]
        self.touches.append(Touch(self._op, place, size, is_store, alias))
        shape, held = self.shapes[number], None if self._known(value) is None else Place(number)
        if is_store:
            self.byte_moves.append(Move(self._op, place, held, size, to_memory=True))
        elif held:
            self.byte_moves.append(Move(self._op, held, place, size, from_memory=True))
        if shape in (Shape.FLOAT, Shape.ADDRESS):
            conditional = self._may_skip(number) if is_store else self._in_branch[self._op]
            self.links.append(AccessLink(self._op, number, place, is_store, conditional))
        elif held:
            self.links.append(Copy(self._op, place, held, size) if is_store else Copy(self._op, held, place, size))
        if not held and (shape is not Shape.CARRIER or size == 1):
            self.evidence.append(Evidence(place, value.type, is_store, not is_store))

    def loads(self, result: ir.Value, address: ir.Value, offset: int = 0, alias_class: str | None = None) -> None:
        self._transfer(result, address, offset, alias_class, False)

    def stores(self, value: ir.Value, address: ir.Value, offset: int = 0, alias_class: str | None = None) -> None:
        self._transfer(value, address, offset, alias_class, True)

    def _size(self, size: ir.Value | int | None) -> tuple[int | None, int | None]:
        """A size if it is constant, and otherwise the value that gives it."""
        if not isinstance(size, ir.Value):
            return size, None
        constant = build.constant_value(size)
        return (None, self.number[size]) if constant is None else (constant, None)

    def copies(self, target: ir.Value, source: ir.Value, size: ir.Value | int | None = None, unit: int = 1) -> None:
        to, origin, (size, length) = self._known(target), self._known(source), self._size(size)
        if to is not None and origin is not None:
            self.links.append(Copy(self._op, Place(to), Place(origin), size))
            self.byte_moves.append(Move(self._op, Place(to), Place(origin), size, True, True, unit, length))
            self.touches += [Touch(self._op, Place(origin), size, False), Touch(self._op, Place(to), size, True)]

    def fills(self, target: ir.Value, size: ir.Value | int | None = None, unit: int = 1) -> None:
        if (to := self._known(target)) is not None:
            size, length = self._size(size)
            self.byte_moves.append(Move(self._op, Place(to), None, size, True, False, unit, length))
            self.touches.append(Touch(self._op, Place(to), size, True))

    def only_moves(self, address: ir.Value, alignment: int = 1, access: AccessKind = "bytes") -> None:
        self.promises[self._op, self.number[address]] = Promise(alignment, access)

    def _touch(self, address: ir.Value, element: ir.Type | None, is_write: bool, is_whole: bool = False) -> None:
        if (pointer := self._known(address)) is not None:
            is_float = element is not None and shape_of(element) is Shape.FLOAT
            moves_floats = is_float or element is None
            self.touches.append(Touch(self._op, Place(pointer), None, is_write, None, moves_floats, is_whole))
            if element is not None and is_float:
                self.evidence.append(Evidence(Place(pointer), element, is_write, not is_write, is_array=True))

    def reads(self, address: ir.Value, element: ir.Type | None = None) -> None:
        self._touch(address, element, False)

    def writes(self, address: ir.Value, element: ir.Type | None = None, all: bool = False) -> None:
        self._touch(address, element, True, all)

    def discards(self, address: ir.Value) -> None:
        if (pointer := self._known(address)) is not None:
            self.discarded[self._op] = pointer

    def writes_later(self, address: ir.Value) -> None:
        if (pointer := self._known(address)) is not None:
            self.late_writes.append(Touch(self._op, Place(pointer), None, True))

    def completes_writes(self) -> None:
        self.completions.append(self._op)

    def rereads(self, address: ir.Value, directly: bool = True, followed: Collection[int | None] = ()) -> None:
        if (pointer := self._known(address)) is not None:
            self.rereads_in_place.append(Reread(self._op, pointer, directly, frozenset(followed)))

    def allocates(self, result: ir.Value, on_stack: bool = False, fixed_size: bool = False) -> None:
        self.links.append(AllocationLink(self._op, self.number[result], on_stack, fixed_size))

    def has_extent(self, address: ir.Value) -> None:
        if (pointer := self._known(address)) is not None:
            self.extents.append((self._op, pointer))

    def frees(self, address: ir.Value) -> None:
        if (pointer := self._known(address)) is not None:
            self.freed.append((self._op, pointer))

    def names(self, result: ir.Value, symbol: str) -> None:
        self.links.append(Names(self.number[result], symbol))
        self.named[self.number[result]] = symbol

    def foreign(self, result: ir.Value) -> None:
        given = (self._known(each) for each in self.ops[self._op].operands if shape_of(each.type) is Shape.ADDRESS)
        self.links.append(Names(self.number[result], None, tuple(each for each in given if each is not None)))

    def holds(self, address: ir.Value, type: ir.Type, certain: bool = False) -> None:
        if (pointer := self._known(address)) is not None:
            self.evidence.append(Evidence(Place(pointer), type, certain=certain))

    def calls(self, callee: str | ir.Value, arguments: Sequence[ir.Value]) -> None:
        self._call(callee if isinstance(callee, str) else self.number[callee], arguments)

    def opaque(self) -> None:
        self._call(None, list(self.ops[self._op].operands))

    def _call(self, callee: str | int | None, arguments: Sequence[ir.Value]) -> None:
        results = tuple(self.number[value] for value in self.ops[self._op].results)
        self.links.append(CallLink(self._op, callee, tuple(self.number[value] for value in arguments), results))

    def ops_within(self, op: int) -> range:
        """The ops in the regions of an op."""
        end = op + 1
        while end < len(self.ops) and self.parents[end] >= op:
            end += 1
        return range(op + 1, end)

    def has_long_loop_around(self, ops: Collection[int]) -> bool:
        """Whether any of some ops is in a loop that may be long."""
        for op in ops:
            while (op := self.parents[op]) >= 0:
                if self.models[op].repeats and not is_short(self.ops[op]):
                    return True
        return False

    @cached_property
    def affine(self) -> Affine:
        return Affine(self.values)

    def access(self, op: int) -> CellAccess | None:
        if op not in self._accesses:
            self._accesses[op] = self.affine.access(self.ops[op], self.models[op])
        return self._accesses[op]

    @cached_property
    def exits(self) -> set[int]:
        """The ops that may end the program or throw."""
        return {
            number
            for number, op in enumerate(self.ops)
            if NO_RETURN in op.attributes or op.operation.name == "cotan.fault" or marker_name(op)
        }

    @cached_property
    def touches_of(self) -> dict[int, list[Touch]]:
        return {op: list(touches) for op, touches in groupby(self.touches, key=lambda touch: touch.op)}

    def stores_one_float(self, op: int) -> bool:
        model, store = self.models[op], self.ops[op]
        return isinstance(model, Store) and not len(store.results) and isinstance(model.value(store).type, ir.FloatType)

    def is_conditional_use(self, op: int, value: int) -> bool:
        return self._blocks[value] != self._op_blocks[op]
