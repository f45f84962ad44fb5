"""What a model can tell the analyses about an op."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import Literal

from mlir import ir

Bounds = tuple[int | None, int | None]
"""The least and the greatest that a number can be. None is no bound."""
AccessKind = Literal["bytes", "member", "typed"]
"""What type-based aliasing says of an access: nothing; that it names an integer or a `void *` in a struct, which no
access to a float overlaps but which may be given one's bits; or that the value is what its type says."""
BitOperation = Literal["other", "and", "or", "add", "sub", "shl", "lshr", "resize", "bswap"]


class Flow(ABC):
    """How data passes between an op's operands, its results, and the arguments and yields of its regions."""

    @abstractmethod
    def depends(self, target: ir.Value, *sources: ir.Value, conditional: bool = False) -> None:
        """`target` is a differentiable function of `sources`. An address stands for the memory behind it.

        `conditional` says that the sources may go unused, as the arms of a select do. The ops that feed them then
        keep a zero adjoint zero, even against an infinite partial.
        """

    @abstractmethod
    def depends_deeply(self, targets: Sequence[ir.Value], sources: Sequence[ir.Value]) -> None:
        """Each target depends on each source, and an address stands for all the memory that it leads to.

        For a rule that hands shadows to other code: where the op is active, all of that memory gets one if it can.
        """

    @abstractmethod
    def same(self, target: ir.Value, source: ir.Value, conditional: bool = False) -> None:
        """`target` may be `source` itself, of whatever type. Two addresses then name the same memory."""

    @abstractmethod
    def moves(self, target: ir.Value, target_offset: int, source: ir.Value, source_offset: int, size: int) -> None:
        """`size` bytes of `target` are those of `source`, whatever they mean."""

    @abstractmethod
    def offsets(
        self,
        target: ir.Value,
        base: ir.Value,
        by: int = 0,
        stride: int = 0,
        distance: tuple[ir.Value, ir.Value] | None = None,
        bounds: Bounds = (None, None),
    ) -> None:
        """`target` is the address `base`, plus `by` bytes, any multiple of `stride`, and the distance of two addresses.

        Both may be integers, which then carry an address if `base` does. `bounds` limit the multiple of `stride`.
        """

    @abstractmethod
    def integer(self, *values: ir.Value) -> None:
        """The values are used or made as numbers, which is evidence of what the memory that they pass through holds."""

    @abstractmethod
    def scrambles(self, target: ir.Value, *sources: ir.Value, how: BitOperation = "other") -> None:
        """`target` is computed from the bits of `sources`. If those are an active float's, it must not become a float.

        Given `how`, the run can tell when whole bytes are only moved, as by a shift of 8 or an `or` with 0.
        """

    @abstractmethod
    def measures(self, target: ir.Value, end: ir.Value, start: ir.Value) -> None:
        """`target` is the distance between two addresses, which must lie in one object if it is to offset another."""

    @abstractmethod
    def converts(self, target: ir.Value, integer: ir.Value) -> None:
        """The float `target` is about the number `integer`, which must therefore not be the bits of an active float."""

    @abstractmethod
    def observes(self, value: ir.Value) -> None:
        """The op looks at a float's derivative, which must therefore exist even if no output needs it."""

    @abstractmethod
    def exchanges(self, sent: Sequence[ir.Value], received: Sequence[ir.Value]) -> None:
        """Derivatives pass between other processes and the memory behind these addresses.

        What is sent counts as an output, and what is received as an input too. The op's rules always run.
        """

    @abstractmethod
    def literal(self, value: ir.Value) -> None:
        """The value is a constant. Its uses have nothing to do with each other, and it addresses nothing."""


class Memory(ABC):
    """What an op does to memory.

    `alias_class` names a type for type-based aliasing: accesses of two different classes never overlap.
    """

    @abstractmethod
    def loads(self, result: ir.Value, address: ir.Value, offset: int = 0, alias_class: str | None = None) -> None:
        """`result` is read from the address. This states its activity too."""

    @abstractmethod
    def stores(self, value: ir.Value, address: ir.Value, offset: int = 0, alias_class: str | None = None) -> None:
        """`value` overwrites what is at the address. This states its activity too."""

    @abstractmethod
    def copies(self, target: ir.Value, source: ir.Value, size: ir.Value | int | None = None, unit: int = 1) -> None:
        """Bytes of any type are copied: `size` of them, which is a multiple of `unit`."""

    @abstractmethod
    def fills(self, target: ir.Value, size: ir.Value | int | None = None, unit: int = 1) -> None:
        """Bytes of any type are overwritten with constants."""

    @abstractmethod
    def only_moves(self, address: ir.Value, alignment: int = 1, access: AccessKind = "bytes") -> None:
        """The op does nothing but load, store, copy or fill the bytes at this very address, which is so aligned.

        If the analyses cannot prove what those bytes are, the sweeps can then follow them by tags, without the op's
        rules.
        """

    @abstractmethod
    def reads(self, address: ir.Value, element: ir.Type | None = None) -> None:
        """Any number of cells are read, which hold `element`. `Flow.depends` says where they go."""

    @abstractmethod
    def writes(self, address: ir.Value, element: ir.Type | None = None, all: bool = False) -> None:
        """Any cells, or `all`, are written. Unless they are integers, the model needs rules for active memory."""

    @abstractmethod
    def writes_later(self, address: ir.Value) -> None:
        """What the op `writes` there may arrive at any time, up to a later op that `completes_writes`."""

    @abstractmethod
    def completes_writes(self) -> None:
        """The op waits for writes that others have started, so nothing may be read ahead of it."""

    @abstractmethod
    def rereads(self, address: ir.Value, directly: bool = True, followed: Collection[int | None] = ()) -> None:
        """The adjoint reads memory of which it keeps no copy, so it is an error if the request overwrites that first.

        It reads at the address itself if `directly`, and all that the pointers at the `followed` offsets lead to. None
        stands for any offset.
        """

    @abstractmethod
    def allocates(self, result: ir.Value, on_stack: bool = False, fixed_size: bool = False) -> None: ...

    @abstractmethod
    def has_extent(self, address: ir.Value) -> None:
        """`Model.extent` can tell how many bytes lie behind an address whose type does not."""

    @abstractmethod
    def discards(self, address: ir.Value) -> None:
        """The contents of the whole allocation become undefined."""

    @abstractmethod
    def frees(self, address: ir.Value) -> None: ...

    @abstractmethod
    def names(self, result: ir.Value, symbol: str) -> None:
        """`result` is the address of a global variable or of a function."""

    @abstractmethod
    def foreign(self, result: ir.Value) -> None:
        """`result` addresses memory that belongs to someone else and has no shadow."""

    @abstractmethod
    def holds(self, address: ir.Value, type: ir.Type, certain: bool = False) -> None:
        """The address points at a `type`. Unless `certain`, this counts only for memory that the caller gave."""

    @abstractmethod
    def calls(self, callee: str | ir.Value, arguments: Sequence[ir.Value]) -> None:
        """The op calls a function, by name or by address, and its results are that function's."""

    @abstractmethod
    def opaque(self) -> None:
        """Nothing is known: the op may read and write all that it can reach, and must not be active."""
