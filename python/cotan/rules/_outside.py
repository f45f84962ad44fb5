"""What a model can say of an op's effects beyond memory: on files, clocks and generators, and on text."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeAlias

from mlir import ir

Builder = Callable[[], ir.Value]
Restorer = Callable[[ir.Value, ir.Value], object]


@dataclass(frozen=True)
class Channel:
    """Something that keeps data without its derivatives, and may give it back.

    Channels of one `kind` are told apart by `handle`: an address, or an integer such as a Fortran unit. An object that
    may lie within a larger one also gives its `size` in bytes. The kind `any` stands for all that have handles.
    """

    kind: str
    handle: ir.Value | None = None
    size: int = 0
    is_outside: bool = True
    """False for one that lives in the program's memory, as a string does. Ops on it may be repeated."""
    descriptor: Builder | None = field(default=None, compare=False)
    """Builds the `i32` file descriptor behind it, or -1, by which the run tells whether two channels are one file."""
    busy_until: tuple[ir.OpView, ...] = field(default=(), compare=False)
    """The ops that end a statement during which the descriptor cannot be asked for."""
    may_be_memory: bool = field(default=False, compare=False)
    """Whether a handle from outside that has no descriptor may stand for any of the caller's memory."""
    is_mapped: bool = field(default=False, compare=False)
    """Whether what is received from it also shows what is sent later."""


@dataclass(frozen=True)
class Numbers:
    """The floats behind an address, and behind the addresses that it leads to, as text."""

    address: ir.Value


@dataclass(frozen=True)
class Bytes:
    """The same as they lie in memory."""

    address: ir.Value


Data: TypeAlias = ir.Value | Numbers | Bytes | Channel
"""A plain address stands for the characters behind it."""


class Effects(ABC):
    """An op that uses an outside channel runs once, in its place. A checkpointed loop records what it gave.

    Active data that goes into a channel loses its derivative, so it is an error if that may come back and matter.
    """

    @abstractmethod
    def sends(self, channel: Channel, *sources: Data) -> None:
        """The op adds data to a channel, or with no sources only changes its state."""

    @abstractmethod
    def receives(self, channel: Channel, *targets: Data) -> None:
        """Results, or the memory behind operands, get what a channel holds."""

    @abstractmethod
    def converts(self, target: Data, *sources: Data, replaces: bool = False) -> None:
        """The op prints, parses or copies text within memory. If it `replaces`, none of the old text is left."""

    @abstractmethod
    def opens(self, channel: Channel, path: ir.Value | None = None) -> None:
        """From here on, a channel stands for the file whose name is at the address `path`, or for a new object."""

    @abstractmethod
    def returns(self, operand: ir.Value | Channel, or_null: bool = False) -> None:
        """The op's result is an operand, or a channel's handle. For one in memory, it may point to the contents."""

    @abstractmethod
    def overwrites(
        self,
        address: ir.Value,
        size: int | Builder,
        start: Builder | None = None,
        restore: Restorer | None = None,
        report: Callable[[ir.Value], object] | None = None,
    ) -> None:
        """All that the op changes through an operand is `size` bytes, at the address itself or at `start`.

        Both are built after the op, the size as an `i64`. In the op's place, a repeated step copies the bytes back, or
        gives their address and size to `restore`. Neither that nor `start` may use the op's results.

        If those bytes are only a log of what changed, `report` is given the loop's handle before the op, which must
        then pass each range that it writes to the runtime's `__cotan_note`.
        """

    @abstractmethod
    def pure(self) -> None:
        """The op calls nothing back and touches nothing outside, although its effects on memory are opaque.

        An opaque op whose model states neither this nor any channel has every effect.
        """
