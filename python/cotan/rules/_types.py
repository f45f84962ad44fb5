"""The interfaces of types and of functions."""

from collections.abc import Sequence

from mlir import ir

from cotan._ir.layout import size_of


class TypeModel:
    """What cotan knows of a type. Subclass `ValueModel` or `AddressModel`; a type with neither has no derivative."""

    is_mutable = False

    def applies(self, type: ir.Type) -> bool:
        """Whether this member of the type's class carries derivatives: a vector of integers does not."""
        return True

    def shadow_type(self, type: ir.Type) -> ir.Type:
        """The type of a tangent, adjoint or shadow."""
        return type

    def size(self, type: ir.Type) -> int:
        """The bytes that keeping one value costs. The tape planner weighs with it, so an estimate will do."""
        return size_of(type)

    def to_tape(self, value: ir.Value, tape: ir.Value) -> ir.Value:
        """Builds a stand-in of fixed size that a tape cell can hold, for a value that cannot go there itself."""
        return value

    def from_tape(self, stored: ir.Value, type: ir.Type) -> ir.Value:
        return stored


class ValueModel(TypeModel):
    """A type whose values have tangents and adjoints."""

    has_elements = False
    """Whether an op may use some elements of a value and not others, as of a tensor."""

    def zero(self, type: ir.Type, like: ir.Value) -> ir.Value:
        """A zero derivative of the primal value `like`, which gives any dynamic extents."""
        raise NotImplementedError

    def add(self, left: ir.Value, right: ir.Value) -> ir.Value:
        raise NotImplementedError

    def conjugate(self, value: ir.Value) -> ir.Value:
        return value


class AddressModel(TypeModel):
    """A type whose values name memory, and so have shadows. `size` is in bytes, for types that do not know theirs."""

    is_mutable = True

    def element(self, type: ir.Type) -> ir.Type | None:
        """The type of the cells that it addresses, if the type tells."""
        return None

    def raw_pointer(self, address: ir.Value) -> ir.Value:
        """An `!llvm.ptr` that is equal for two addresses if one was passed as its own shadow."""
        raise NotImplementedError

    def bounds(self, address: ir.Value) -> tuple[ir.Value, ir.Value]:
        """For a type that knows its extent, the start and the end of its cells, as `i64` bytes from `raw_pointer`."""
        raise NotImplementedError

    def zero_in_place(self, address: ir.Value, size: ir.Value | None = None) -> None:
        raise NotImplementedError

    def clone(self, address: ir.Value, size: ir.Value | None = None) -> ir.Value:
        """New memory in the same address space with the same contents, to be released by `free`."""
        raise NotImplementedError

    def allocate_like(self, address: ir.Value, tape: ir.Value, size: ir.Value | None = None) -> ir.Value:
        """Room for a `copy` in the same address space. It comes from a tape, which frees a whole batch at once."""
        raise NotImplementedError

    def copy(self, source: ir.Value, target: ir.Value, size: ir.Value | None = None) -> None:
        raise NotImplementedError

    def free(self, address: ir.Value) -> None:
        raise NotImplementedError


class FunctionModel:
    """How to declare, call and return from one kind of function op."""

    def signature(self, function: ir.OpView) -> tuple[list[ir.Type], list[ir.Type]]:
        """The types of its arguments and of its results."""
        raise NotImplementedError

    def pack(self, results: Sequence[ir.Type]) -> list[ir.Type]:
        """The result types of a function of this kind that returns these values."""
        return list(results)

    def declare(self, name: str, inputs: Sequence[ir.Type], results: Sequence[ir.Type], visibility: str) -> ir.OpView:
        """Builds a function without a body, packing its results."""
        raise NotImplementedError

    def call(self, function: ir.OpView, arguments: Sequence[ir.Value]) -> list[ir.Value]:
        raise NotImplementedError

    def address(self, function: ir.OpView) -> ir.Value:
        """The function as a value, as an indirect call takes it."""
        raise NotImplementedError

    def build_return(self, function: ir.OpView, values: Sequence[ir.Value]) -> None:
        """Packs the values and returns them."""
        raise NotImplementedError

    def detach(self, primal: ir.OpView, derivative: ir.OpView) -> None:
        """Gives a derivative what it should inherit from its primal, under a linkage of its own."""


class GlobalModel:
    """How to read one kind of global variable, and give it a shadow."""

    def is_constant(self, variable: ir.OpView) -> bool:
        raise NotImplementedError

    def is_private(self, variable: ir.OpView) -> bool:
        """Whether code outside the module cannot name it."""
        raise NotImplementedError

    def initializer(self, variable: ir.OpView) -> ir.Block | None:
        """A block whose terminator gives the initial value, if that may hold addresses."""
        return None

    def is_defined(self, variable: ir.OpView) -> bool:
        raise NotImplementedError

    def contents(self, variable: ir.OpView) -> tuple[ir.Type, int]:
        """The type of what it holds, or of each element of that, and the size of the whole in bytes."""
        raise NotImplementedError

    def address_type(self, variable: ir.OpView) -> ir.Type:
        raise NotImplementedError

    def address(self, variable: ir.OpView) -> ir.Value:
        raise NotImplementedError

    def new_shadow(self, variable: ir.OpView, tape: ir.Value) -> ir.Value:
        """Zeroed memory of the variable's shape, from the tape."""
        raise NotImplementedError
