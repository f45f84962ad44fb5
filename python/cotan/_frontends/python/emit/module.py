"""The module under construction: its functions, and the helpers that every primitive's emission shares.

An array of rank 0 is a plain scalar, so that scalar code never touches memory.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from mlir import ir

from cotan import _sites as sites
from cotan._frontends.python import sizes
from cotan._frontends.python.emit import scalars
from cotan._frontends.python.emit.scalars import create
from cotan._frontends.python.emit.tags import without_unused_tags
from cotan._frontends.python.record import ArrayType, Instruction, Program
from cotan._frontends.python.sizes import Extent, Shape, Size
from cotan.dialects import shaped

ENTRY = "cotan_main"


class Emitted(NamedTuple):
    value: ir.Value
    shape: Shape
    dtype: Any


# (emitter, result type or types, *operands, **parameters) -> value or values
Emission = Callable[..., Any]
_EMISSIONS: dict[str, Emission] = {}


def emits(primitive: str) -> Callable[[Emission], Emission]:
    def register(emission: Emission) -> Emission:
        _EMISSIONS[primitive] = emission
        return emission

    return register


def static(extents: Sequence[Any]) -> list[int]:
    return [int(one) if not isinstance(one, (Size, ir.Value)) else ir.ShapedType.get_dynamic_size() for one in extents]


def tensor_type(array: Any) -> ir.Type:
    return ir.RankedTensorType.get(static(array.shape), scalars.element_type(array.dtype))


def value_type(array: Any) -> ir.Type:
    return tensor_type(array) if array.shape else scalars.element_type(array.dtype)


def as_tensor(value: ir.Value) -> ir.Value:
    if isinstance(value.type, ir.RankedTensorType):
        return value
    return create("tensor.from_elements", ir.RankedTensorType.get([], value.type), [value])


def conform(value: ir.Value, wanted: ir.Type) -> ir.Value:
    """The same array with another type: a scalar for a tensor of rank 0, or an extent known for one that is not."""
    if value.type == wanted:
        return value
    if not isinstance(wanted, ir.RankedTensorType):
        return create("tensor.extract", wanted, [value])
    return create("tensor.cast", wanted, [value]) if wanted.rank else as_tensor(value)


def conform_all(values: Sequence[ir.Value], arrays: Sequence[Any]) -> list[ir.Value]:
    return [conform(value, value_type(array)) for value, array in zip(values, arrays, strict=True)]


class _Index(NamedTuple):
    """An `index` value with the arithmetic that evaluating a symbolic extent needs."""

    value: ir.Value

    def __add__(self, other: Any) -> Any:
        return _Index(create("arith.addi", self.value.type, [self.value, other.value]))

    def __mul__(self, other: Any) -> Any:
        return _Index(create("arith.muli", self.value.type, [self.value, other.value]))

    def __floordiv__(self, other: Any) -> Any:
        return _Index(create("arith.floordivsi", self.value.type, [self.value, other.value]))


class Emitter:
    """Every function takes the values of the symbolic extents before its program's inputs."""

    def __init__(self, module: ir.Module, symbol_count: int, effects: int) -> None:
        self.module = module
        # Those of the whole program.
        self.effects = effects
        # Whether what is being emitted may run more often than in a plain call.
        self.is_repeated = False
        self.symbol_count = symbol_count
        self.symbols: Sequence[ir.Value] = ()
        # The values of the local symbols that are in scope.
        self.locals: dict[str, ir.Value] = {}
        self.disguises = 0
        # For each slice, and each result of a store into one: the array, and the window in it.
        self.reads: dict[ir.Value, Any] = {}
        self.stores: dict[ir.Value, Any] = {}
        self._names: dict[Any, str] = {}
        self._locations: dict[sites.Site, ir.Location] = {}

    def index(self, extent: Extent) -> ir.Value:
        symbols = {key: _Index(value) for key, value in (*enumerate(self.symbols), *self.locals.items())}
        return sizes.evaluate(extent, symbols, lambda number: _Index(shaped.index(int(number)))).value

    def dynamic(self, extents: Sequence[Any]) -> list[ir.Value]:
        """The values of those extents that `static` leaves open."""
        open_extents = [one for one in extents if isinstance(one, (Size, ir.Value))]
        return [self.index(one) if isinstance(one, Size) else one for one in open_extents]

    def empty(self, array: Any) -> ir.Value:
        return create("tensor.empty", tensor_type(array), self.dynamic(array.shape))

    def inline(self, program: Program, arguments: Sequence[ir.Value]) -> list[ir.Value]:
        def step(instruction: Instruction, operands: list[Emitted]) -> list[Emitted]:
            primitive, types = instruction.primitive, instruction.types
            with self._location(instruction.site):
                wanted = types if primitive.variadic else types[0]
                results = _EMISSIONS[primitive.name](self, wanted, *operands, **instruction.parameters)
                return _operands(results if primitive.variadic else [results], types)

        program = without_unused_tags(program)
        return [result.value for result in program.replay(_operands(arguments, program.inputs), step)]

    def _location(self, site: sites.Site) -> ir.Location:
        if site not in self._locations:
            name, line, column = sites.position(site)
            name = name.encode(errors="replace").decode()
            self._locations[site] = ir.Location.file(name, line, column) if site else ir.Location.unknown()
        return self._locations[site]

    def once(self, key: Any, stem: str, define: Callable[[str], Any]) -> str:
        """The symbol for `key`, which `define` is asked to add the first time."""
        if key not in self._names:
            self._names[key] = f"cotan_{stem}_{len(self._names)}"
            define(self._names[key])
        return self._names[key]

    @contextmanager
    def function_body(
        self, name: str, inputs: Sequence[ir.Type], results: Sequence[ir.Type], **attributes: ir.Attribute
    ) -> Iterator[list[ir.Value]]:
        every_input = [*[ir.IndexType.get()] * self.symbol_count, *inputs]
        attributes["sym_name"] = ir.StringAttr.get(name)
        attributes["function_type"] = ir.TypeAttr.get(ir.FunctionType.get(every_input, list(results)))
        function = ir.Operation.create(
            "func.func", [], [], attributes, regions=1, ip=ir.InsertionPoint(self.module.body)
        )
        block = function.regions[0].blocks.append(*every_input)
        arguments = list(block.arguments)
        outer, self.symbols = self.symbols, arguments[: self.symbol_count]
        with ir.InsertionPoint(block):
            yield arguments[self.symbol_count :]
        self.symbols = outer

    def function(self, program: Program, attributes: dict[str, ir.Attribute] | None = None) -> str:
        """The symbol of a private function that runs the program."""
        fields = {"sym_visibility": ir.StringAttr.get("private"), **(attributes or {})}

        def define(name: str) -> None:
            inputs, results = [*map(value_type, program.inputs)], [*map(value_type, program.output_types)]
            with self.function_body(name, inputs, results, **fields) as arguments:
                ir.Operation.create("func.return", [], self.inline(program, arguments))

        return self.once((program.digest, self.is_repeated, *fields.items()), "function", define)

    def call(self, name: str, arguments: Sequence[ir.Value], results: Sequence[ir.Type]) -> list[ir.Value]:
        callee = {"callee": ir.FlatSymbolRefAttr.get(name)}
        return list(ir.Operation.create("func.call", list(results), list(arguments), callee).results)

    def entry(self, program: Program) -> None:
        inputs, results = [*map(value_type, program.inputs)], [*map(value_type, program.output_types)]
        with self.function_body(ENTRY, inputs, results) as arguments:
            ir.Operation.create("func.return", [], self.inline(program, arguments))


def _operands(values: Sequence[ir.Value], types: Sequence[ArrayType]) -> list[Emitted]:
    return [Emitted(conform(value, value_type(one)), *one) for value, one in zip(values, types, strict=True)]


def build_module(program: Program, symbol_count: int, context: ir.Context) -> ir.Module:
    with context, ir.Location.unknown():
        module = ir.Module.create()
        Emitter(module, symbol_count, program.effects).entry(program)
    return module
