"""What the sweeps offer to rules.

Rules are given the ops and values of the function being differentiated, and build new ones at the current insertion
point. `primal`, `shadow`, `tangent` and `adjoint` lead from the former to the latter.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from mlir import ir


class NoRule(Exception):
    """Raised by a rule that cannot handle its op. It becomes an error at the op's location."""

    def __init__(self, cause: str = "", remedy: str = "") -> None:
        super().__init__(cause)
        self.cause, self.remedy = cause, remedy


class Part(NamedTuple):
    """A float or an address within a value.

    A float, tensor or address is its own only part. A struct has one for each such member, and an integer has those
    that its bits are known to carry. Derivatives are kept part by part, so moving bytes about emits no code.
    """

    value: ir.Value
    offset: int
    type: ir.Type


class Field(NamedTuple):
    """What some bytes of memory hold.

    A `union` is a float at some times, and at others an address or an integer; `cotan.rules.unions` tells which. It has
    no `type` if no derivative is moved here. Nor can one reach bytes that are `unknown`, so their shadow is cleared.
    """

    offset: int
    size: int
    kind: Literal["float", "address", "integer", "union", "unknown"]
    type: ir.Type | None = None


class Contents(NamedTuple):
    """The fields that a load, store, copy or fill touches. Where its size varies, they repeat every `period` bytes."""

    fields: tuple[Field, ...]
    period: int


@dataclass(frozen=True)
class Scope:
    """Pairs a block of the forward sweep with the block that reverses it, and says how values get across.

    `known` gives values of the forward block that the reverse block already has.
    """

    forward: ir.Block
    known: Mapping[ir.Value, ir.Value] = field(default_factory=dict, kw_only=True)

    def __post_init__(self) -> None:
        # Values leave such a block as further results of its op, so the planner must know how to give it some.
        owner, needed = self.forward.owner.operation.name, "scf.if" if isinstance(self, BranchScope) else "scf.while"
        if not isinstance(self, CountedScope) and owner != needed:
            cause = f"its rule gives a {type(self).__name__} for '{owner}', where only '{needed}' can have one"
            raise NoRule(cause, "model the op by subclassing rules.Branch, rules.Loop or rules.ConditionalLoop")


@dataclass(frozen=True)
class CountedScope(Scope):
    """The body of a loop that runs `count` times, numbered by `index`. Both are `i64`, and `index` is `known`."""

    count: ir.Value
    index: ir.Value


class BranchScope(Scope):
    """One side of an `scf.if`."""


class ChainScope(Scope):
    """A region of an `scf.while`, which the same region of another `scf.while` reverses."""


class Sweep(ABC):
    """What forward and reverse rules have in common."""

    width: int
    lane: int
    """Which of the `width` directions the per-direction rules are building."""

    @abstractmethod
    def lanes(self) -> Iterator[int]:
        """Makes each direction current in turn."""

    @abstractmethod
    def primal(self, value: ir.Value) -> ir.Value:
        """The value in the derivative. If a reverse rule uses it, the tape planner stores or recomputes it."""

    @abstractmethod
    def active_parts(self, value: ir.Value) -> list[Part]:
        """The floats in a value that depend on an input and matter to an output."""

    @abstractmethod
    def shadowed_parts(self, value: ir.Value) -> list[Part]: ...

    def is_active(self, value: ir.Value) -> bool:
        return bool(self.active_parts(value))

    def has_shadow(self, address: ir.Value) -> bool:
        return bool(self.shadowed_parts(address))

    @abstractmethod
    def shadow(self, address: ir.Value | Part) -> ir.Value:
        """The shadow of an address. Memory that has none is its own shadow, and must then be left alone."""

    @abstractmethod
    def may_be_constant(self, address: ir.Value) -> bool:
        """Whether an address that `has_shadow` may yet name constant memory at run time."""

    @abstractmethod
    def is_constant(self, address: ir.Value) -> ir.Value:
        """Builds the run-time test of an address that `may_be_constant`."""

    @abstractmethod
    def if_shadowed(self, address: ir.Value) -> AbstractContextManager[None]:
        """Builds its body so that it runs only where the address has a shadow of its own."""

    @abstractmethod
    def from_shadow(self, address: ir.Value, like: Part, read: Callable[[], ir.Value]) -> ir.Value:
        """The derivative that `read` builds from the address's shadow, or a zero where the memory is constant."""

    @abstractmethod
    def holds_derivatives(self, address: ir.Value) -> bool:
        """Whether the memory behind an address holds active floats, and not just addresses that lead to some."""

    @abstractmethod
    def escapes(self, address: ir.Value) -> bool:
        """Whether the caller of the derivative can reach the memory's shadow."""

    @abstractmethod
    def owns_shadow(self, address: ir.Value) -> bool:
        """Whether the memory's shadow is certainly one that the derivative allocated."""

    @abstractmethod
    def is_pooled(self, address: ir.Value, deeply: bool = False) -> bool:
        """Whether the request itself releases the shadow of this heap memory, or `deeply` of any that it leads to."""

    @property
    @abstractmethod
    def has_context(self) -> bool:
        """Whether the request finds some shadows in a context."""

    @abstractmethod
    def shadow_in_context(self, address: ir.Value) -> ir.Value | None:
        """Builds the shadow of new memory, if the caller will look for that in a context."""

    @abstractmethod
    def unless_in_context(self, address: ir.Value) -> AbstractContextManager[None]:
        """What is built within runs only if the shadow is not a context's, which must never be freed."""

    @abstractmethod
    def alias_tag(self, address: ir.Value, of_shadow: bool, accessed_as: str | None) -> ir.Attribute | None:
        """A `tbaa` attribute that tells LLVM what the analyses know of an access, where that may pay."""

    @abstractmethod
    def array(self, address: ir.Value, of_shadow: bool) -> dict[str, ir.Attribute]:
        """Attributes for an access, which tell the loop transforms what it cannot overlap."""

    @abstractmethod
    def contents(self, op: ir.OpView) -> Contents:
        """What the memory holds that an op `loads`, `stores`, `copies` or `fills`."""

    @abstractmethod
    def exchanged(self, op: ir.OpView, address: ir.Value) -> Contents | None:
        """What the memory holds that an op `exchanges`; None if floats may lie there in more than one way."""

    @abstractmethod
    def is_followed(self, op: ir.OpView) -> bool:
        """Whether an op may move the bytes of active floats in ways that only run-time tags can follow."""

    @abstractmethod
    def is_overwritten(self, op: ir.OpView, address: ir.Value) -> bool:
        """Whether what the op reads through an address may have changed, or be gone, by the reverse sweep."""

    @abstractmethod
    def is_concurrent(self, op: ir.OpView) -> bool:
        """Whether the op is within a `Concurrent` one, in this function or a caller."""

    @abstractmethod
    def needs_strong_zero(self, op: ir.OpView) -> bool:
        """Whether a zero derivative must stay zero in this op, even against an infinite partial."""

    @abstractmethod
    def zero(self, like: ir.Value | Part) -> ir.Value: ...

    @abstractmethod
    def clone(
        self, op: ir.OpView, operands: Mapping[int, ir.Value] | None = None, results: Sequence[ir.Type] | None = None
    ) -> ir.OpView:
        """Builds a copy of an op on primal values, but for the operands given by position."""

    @abstractmethod
    def tape(self) -> ir.Value:
        """The request's tape: memory that lives until the derivative is done."""

    @abstractmethod
    def symbol(self, name: str) -> ir.OpView:
        """A function or global of the module that the derivative is built in."""

    @abstractmethod
    def has_symbol(self, name: str) -> bool: ...

    @abstractmethod
    def refuse(self, op: ir.OpView, cause: str, remedy: str) -> None:
        """Reports that the op cannot be differentiated. The sweep goes on, to find other errors, and then fails."""


class Forward(Sweep):
    """The sweep that runs the function: all of forward mode, and the first half of reverse mode."""

    has_tangents: bool
    """True in forward mode."""

    @abstractmethod
    def copy(self, op: ir.OpView) -> ir.OpView:
        """Builds the op itself, regions included, and makes its results the primals."""

    @abstractmethod
    def set_primal(self, value: ir.Value, new: ir.Value) -> None: ...

    @abstractmethod
    def set_copy(self, op: ir.OpView, new: ir.OpView | ir.Operation) -> None:
        """Names the op that a rule built in place of `op`, for `Reverse.copy_of`."""

    @abstractmethod
    def before(self, op: ir.OpView) -> ir.InsertionPoint:
        """The point just before the copy of an op, where what it overwrites can still be read."""

    @abstractmethod
    def tangent(self, value: ir.Value | Part) -> ir.Value | None:
        """The tangent, or None for a symbolic zero."""

    def tangent_or_zero(self, value: ir.Value | Part) -> ir.Value:
        tangent = self.tangent(value)
        return self.zero(value) if tangent is None else tangent

    @abstractmethod
    def set_tangent(self, value: ir.Value | Part, tangent: ir.Value | None) -> None: ...

    @abstractmethod
    def set_shadow(self, address: ir.Value | Part, shadow: ir.Value) -> None: ...

    @abstractmethod
    def global_shadow(self, symbol: str) -> ir.Value: ...

    @abstractmethod
    def carried_types(self, targets: Sequence[ir.Value]) -> list[ir.Type]:
        """The types of the tangents and shadows, in all directions, that travel with some values."""

    @abstractmethod
    def carried(self, sources: Sequence[ir.Value], targets: Sequence[ir.Value]) -> list[ir.Value]:
        """The tangents and shadows of `sources`, in the order in which `targets` take them."""

    @abstractmethod
    def receive(
        self, targets: Sequence[ir.Value], new: Sequence[ir.Value], like: Sequence[ir.Value] | None = None
    ) -> None:
        """Sets the primals of `targets` from the first of `new`, and their tangents and shadows from the rest.

        The rest are those that `like` carries, if it is given.
        """

    @abstractmethod
    def sweep(self, block: ir.Block) -> None:
        """Builds all ops of a block but its terminator. Its arguments must have been set."""

    @abstractmethod
    def call(self, op: ir.OpView) -> None:
        """Builds a call to the derivative of the function that the op `calls`."""

    @abstractmethod
    def may_reload(self, op: ir.OpView, new: ir.Value) -> None:
        """Lets the planner repeat `new`, a load built for `op`, if what `op` reads is not overwritten."""

    @abstractmethod
    def is_unneeded(self, op: ir.OpView) -> bool:
        """Whether the op writes only `dupnoneed` memory that nothing reads back."""

    @abstractmethod
    def is_read_again(self, address: ir.Value) -> bool:
        """Whether the reverse sweep may use some memory, which must then not be freed yet."""

    @abstractmethod
    def is_replayed(self, address: ir.Value) -> bool:
        """Whether ops that run again use the memory that is allocated or freed, which must then last."""

    @abstractmethod
    def outlives_reverse(self, op: ir.OpView) -> bool:
        """Whether a stack allocation made at this op lasts as long as the derivative needs it."""


class Reverse(Sweep):
    """The sweep that runs backwards, from the adjoints of results to those of operands."""

    @property
    @abstractmethod
    def atomic_add(self) -> bool:
        """Whether the current rule must add to shadows atomically: by request, or since threads share what it read."""

    @abstractmethod
    def assumed_apart(self, op: ir.OpView) -> list[tuple[ir.Value, ir.Value]]:
        """The pairs of memrefs whose shadows must not overlap while a `Concurrent` op is reversed in parallel."""

    @abstractmethod
    def adjoint(self, value: ir.Value | Part) -> ir.Value | None:
        """The adjoint gathered so far, or None for a symbolic zero."""

    def adjoint_or_zero(self, value: ir.Value | Part) -> ir.Value:
        adjoint = self.adjoint(value)
        return self.zero(value) if adjoint is None else adjoint

    @abstractmethod
    def set_adjoint(self, value: ir.Value | Part, adjoint: ir.Value | None) -> None: ...

    @abstractmethod
    def accumulate(self, value: ir.Value | Part, adjoint: ir.Value | None) -> None:
        """Adds to the adjoint of a value. Does nothing if the value is not active."""

    @abstractmethod
    def is_undone(self, op: ir.OpView) -> bool:
        """Whether the reverse sweep must take a store back, so that earlier loads can be repeated."""

    @abstractmethod
    def redo_at_end(self, op: ir.OpView, read: Callable[[], ir.Value], write: Callable[[ir.Value], None]) -> None:
        """Called before a store is taken back. If the caller can see the cell, it is put right at the end."""

    @abstractmethod
    def copy_of(self, op: ir.OpView) -> ir.OpView:
        """The op that stands for `op` in the forward sweep."""

    @abstractmethod
    def before(self, op: ir.OpView) -> ir.InsertionPoint:
        """The point in the forward sweep just before the op. The reverse sweep may use any value built there."""

    @abstractmethod
    def after(self, op: ir.OpView) -> ir.InsertionPoint: ...

    @abstractmethod
    def is_update(self, op: ir.OpView) -> bool:
        """Whether a load or a store is half of `x += y`. The cell's adjoint then stays as it is."""

    @abstractmethod
    def captured_parts(self, op: ir.OpView) -> list[Part]:
        """The active floats that an op's regions use from outside."""

    @abstractmethod
    def take(self, parts: Sequence[Part]) -> list[ir.Value]:
        """Removes the adjoints of some parts, in all directions, and returns them with their zeros built."""

    @abstractmethod
    def give(self, parts: Sequence[Part], adjoints: Sequence[ir.Value]) -> None:
        """Accumulates adjoints that are in the order of `take`."""

    @abstractmethod
    def replay(self, block: ir.Block, arguments: Sequence[ir.Value]) -> None:
        """Builds a block of pure ops again here, on new arguments, so that `sweep` can reverse it with no scope."""

    @abstractmethod
    def sweep(self, block: ir.Block, scope: Scope | None = None) -> None:
        """Builds the adjoints of all ops of a block but its terminator, last first."""

    @abstractmethod
    def call(self, op: ir.OpView) -> None:
        """Builds a call to the adjoint of the function that the op `calls`."""
