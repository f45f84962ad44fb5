"""How a routine is wrapped: its inputs are read, it runs, and its outputs are written again with their derivatives."""

from collections.abc import Callable, Iterator, Sequence

from mlir import ir
from mlir.dialects import memref

from cotan._models.libraries.blas import tensors
from cotan._models.libraries.blas.arrays import Matrix
from cotan._models.libraries.blas.calls import ARRAYS, INTEGER_ARRAYS, Call, Interface, Style, interfaces
from cotan._models.numbers import Like, Number, either, flag, integer, span, when, where
from cotan._models.tensors.matrices import INDEX, each
from cotan._models.tensors.values import read_buffer
from cotan.dialects import cotan, cotan_linalg, shaped
from cotan.dialects.shaped import Slice
from cotan.rules import Flow, Memory, Model, Passive, build, decomposition, is_address, register

STYLES: tuple[Style, ...] = ("fortran", "lapacke")
# Marks the call that a wrapped routine is left with.
_BARE = "cotan.bare"
_FEW_COLUMNS = 4


class Wrapped(Call):
    def __init__(self, interface: Interface, op: ir.OpView) -> None:
        super().__init__(interface, op, list(op.operands))
        self.is_query = flag(False)
        for name in self.operands.keys() & {"lwork", "lrwork", "liwork"}:
            self.is_query |= self[name].equals(-1)
        self.info = integer(0)
        # What is built for a positive `info`.
        self.on_failure: list[Callable[[], object]] = []

    def spoils(self, before: ir.Value, a: Matrix, wanted: Callable[[Number, Number], Number] | None = None) -> None:
        """Says that the routine leaves `a` unfinished if it fails."""
        self.on_failure.append(lambda: destroys(before, a, wanted))

    def must_converge(self, most_info: Number | None = None) -> None:
        """A greater `info` has another meaning."""
        message = "this routine did not converge, so its results have no derivative; check that its matrix is finite"
        self.on_failure.append(lambda: cotan.fault(flag(most_info is None or self.info <= most_info).value, message))

    def sizes(self, *names: str) -> list[Number]:
        """In a query for the size of the work, the arrays need not exist."""
        return [where(self.is_query, 0, self[name]) for name in names]


# It yields once, where the routine runs. What follows runs if that succeeded, or under the condition that it yields.
Wrapper = Callable[[Wrapped], Iterator[Callable[[], Number] | None]]


class Bare(Passive):
    """A call whose floats are all written again, or are of no use. Anything else is not known to be the routine."""

    def __init__(self, interface: Interface, outputs: Sequence[str]) -> None:
        self._interface, self._outputs = interface, {*outputs, "work", "rwork", "iwork", "info"}

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        if _BARE in op.attributes:
            flow.integer(*op.results)
        else:
            Model.activity(self, op, flow)

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        if _BARE not in op.attributes:
            memory.opaque()
            return
        for name, value in zip(self._interface.parameters, op.operands, strict=False):
            element = self._interface.integer_type(op) if name in INTEGER_ARRAYS else self._interface.element("s")
            if is_address(value.type):
                memory.reads(value, element if name in ARRAYS else None)
            if name in self._outputs:
                memory.writes(value, element)


def _wrapped(wrapper: Wrapper, call: Wrapped) -> list[ir.Value]:
    steps = wrapper(call)
    condition = next(steps)
    bare = call.op.clone(ir.InsertionPoint.current)
    bare.attributes[_BARE] = ir.UnitAttr.get()
    call.info = call.cells("info").load() if "info" in call.operands else Number(bare.result).widened(build.i64())
    with when(~call.is_query & (condition() if condition else call.info.equals(0))):
        next(steps, None)
    with when(bool(call.on_failure) and call.info > 0):
        for step in call.on_failure:
            step()
    return list(bare.results)


def wraps(
    names: str, parameters: str, outputs: str, letters: str = "sdcz", in_loops: Callable[[Call], Number] | None = None
) -> Callable[[Wrapper], Wrapper]:
    """`in_loops` restates the routine for a few right sides, where tensors would tape the factors at each call."""

    def wrap(wrapper: Wrapper) -> Wrapper:
        for interface, symbols in interfaces(names, f"layout {parameters} info", letters, STYLES):

            def decompose(op: ir.OpView, interface: Interface = interface) -> list[ir.Value] | None:
                types = [result.type for result in op.results]
                has_info = interface.style == "fortran" or len(types) == 1
                fits = interface.fits(op) and has_info and all(isinstance(type, ir.IntegerType) for type in types)
                if _BARE in op.attributes or not fits:
                    return None
                call = Wrapped(interface, op)
                call.check_width()
                if in_loops is None:
                    return _wrapped(wrapper, call)

                def restated() -> list[ir.Value]:
                    info = in_loops(call)
                    return [info.widened(type).value for type in types]

                return either(call["nrhs"] <= _FEW_COLUMNS, types, restated, lambda: _wrapped(wrapper, call))

            register(Bare(interface, outputs.split()), *symbols)
            decomposition(*symbols)(decompose)
        return wrapper

    return wrap


def part(values: ir.Value, rows: tuple[Like, Like], columns: tuple[Like, Like]) -> ir.Value:
    """Each range is a start and a stop."""
    sizes = [tensors.extent(integer(stop) - start) for start, stop in (rows, columns)]
    return Slice.box([tensors.extent(rows[0]), tensors.extent(columns[0])], sizes).extract(values)


def permuted(values: ir.Value, exchanges: Callable[[Callable[[Number, Number], None]], None]) -> ir.Value:
    """`exchanges` is given a function that exchanges two rows."""
    index, rows = ir.IndexType.get(), tensors.size_of(values, 0)
    order = memref.alloc(ir.MemRefType.get([ir.ShapedType.get_dynamic_size()], index), [tensors.extent(rows)], [])
    with span(0, rows) as i:
        memref.store(tensors.extent(i), order, [tensors.extent(i)])

    def exchange(*pair: Number) -> None:
        places = list(map(tensors.extent, pair))
        for row, place in zip([memref.load(order, [place]) for place in places], places[::-1], strict=True):
            memref.store(row, order, [place])

    exchanges(exchange)
    sources = read_buffer(order)
    memref.dealloc(order)

    def entry(_: Number, row: Number, j: Number) -> Number:
        return Number(shaped.create("tensor.extract", values.type.element_type, values, row.value, tensors.extent(j)))

    return each("ij,i,j->ij", entry, values, sources, INDEX)


def entry_of(values: ir.Value, *at: Number) -> Number:
    return Number(shaped.create("tensor.extract", values.type.element_type, values, *map(tensors.extent, at)))


def transposed(values: ir.Value) -> ir.Value:
    return each("ji->ij", lambda x: x, values)


def factored(call: Call, name: str, a: ir.Value, *results: tuple[Sequence[Number], ir.Type]) -> list[ir.Value]:
    """Factors that the program did not ask for, by a function of runtime/algebra.h. Each has extents and a type."""
    types = [ir.RankedTensorType.get([ir.ShapedType.get_dynamic_size()] * len(sizes), type) for sizes, type in results]
    extents = [tensors.extent(size) for sizes, _ in results for size in reversed(sizes)]
    found = cotan_linalg.call(f"__cotan_{call.interface.letter}{name}", types, [transposed(a)], extents)
    return [transposed(values) if values.type.rank == 2 else values for values in found]


def destroys(before: ir.Value, a: Matrix, wanted: Callable[[Number, Number], Number] | None = None) -> None:
    """Keeps what the routine left in `a`, which would otherwise have the derivative of what was there `before`."""
    tensors.write(cotan_linalg.factorization("destroyed", before, [tensors.read(a)])[0], a, wanted)


def with_value(values: ir.Value, exact: ir.Value) -> ir.Value:
    """What the routine gave, with the derivative of a formula that equals it but for rounding."""
    return cotan_linalg.factorization("same", values, [shaped.cast(exact, values.type)])[0]
