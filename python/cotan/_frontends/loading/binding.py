"""Matches the arguments of a Python call with the parameters of a loaded function."""

import operator
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from cotan._execution.kinds import Kind, Memory, MemRef, PointerKind, Scalar
from cotan._frontends.loading.bounds import Bounds
from cotan._frontends.loading.operands import Groups, alias_groups, copies_of, hazards
from cotan._frontends.python.tree import Nested, leaves
from cotan._sites import error
from cotan.errors import ArgumentError, DTypeError, ShapeError, UsageError

_MISFITS = (TypeError, ValueError, OverflowError)


class CallVariant(NamedTuple):
    """All that compiled code depends on in a call's inputs."""

    dtypes: tuple[np.dtype[Any] | None, ...]
    groups: Groups


class CallBinding:
    """`arguments` holds the numbers of the inputs that each Python argument consists of.

    The inputs in `created` are no argument: they are made for each call, as their value in the mapping describes.
    """

    def __init__(
        self,
        name: str,
        kinds: Sequence[Kind],
        arguments: tuple[Nested, ...],
        bounds: Bounds | None,
        created: Mapping[int, Any] | None = None,
    ) -> None:
        self.name = name
        self.kinds = kinds
        self.arguments = arguments
        self.bounds = bounds
        self.created = created or {}
        self._hazards = [pair for pair in hazards(kinds) if self.created.keys().isdisjoint(pair)]
        self._pointers = [(index, kind) for index, kind in enumerate(kinds) if isinstance(kind, PointerKind)]
        self._shaped = [index for index, kind in self._pointers if kind.rank is not None]
        self.has_extents = bool(self._shaped)
        self._dtypes = [kind.dtype for kind in kinds]

    def accept(self, args: Sequence[Any]) -> list[Any]:
        """The checked inputs, but for those that are created."""
        if len(args) != len(self.arguments):
            raise self._wrong_count(args)
        inputs: list[Any] = [None] * len(self.kinds)
        for position, argument in enumerate(self.arguments):
            try:
                if type(argument) is int:
                    inputs[argument] = self.kinds[argument].accept(args[position])
                    continue
                for index, value in _pair_leaves(argument, args[position]):
                    inputs[index] = self.kinds[index].accept(value)
            except _MISFITS as misfit:
                raise _usage_error(self.name_of(position), misfit) from None
        if not self.created:
            if self.has_extents:
                self._add_extents(inputs)
            if self.bounds and (short := self.bounds.too_short(inputs)):
                raise self._too_short(inputs, *short)
        return inputs

    def bind(self, args: Sequence[Any]) -> tuple[list[Any], CallVariant]:
        inputs = self.accept(args)
        if self.created:
            self._create_all(inputs, args)
            if self.bounds and (short := self.bounds.too_short(inputs)):
                raise self._too_short(inputs, *short)
        return inputs, self._variant(inputs)

    def bind_abstract(self, args: Sequence[Any]) -> tuple[list[Any], dict[int, Any], CallVariant]:
        """Like `bind`, with stand-ins for the inputs. Also gives the value in `args` of each input."""
        if len(args) != len(self.arguments):
            raise self._wrong_count(args)
        inputs: list[Any] = [None] * len(self.kinds)
        given = {}
        for position, argument in enumerate(self.arguments):
            try:
                for index, value in _pair_leaves(argument, args[position]):
                    given[index] = np.frombuffer(value + b"\0", np.int8) if isinstance(value, bytes) else value
                    inputs[index] = self.kinds[index].accept(_stand_in(given[index], self.kinds[index]))
            except _MISFITS as misfit:
                raise _usage_error(self.name_of(position), misfit) from None
        if any(given[i] is given[j] and getattr(given[i], "ndim", 0) for i, j in self._hazards):
            cause = f"inside a traced function, {self.name}() cannot be given an array twice if it writes it"
            raise error(ArgumentError, cause, "pass a copy, or transform the function directly")
        self._create_all(inputs, args)
        extents = {
            index + axis: inputs[index + axis] for index in self._shaped for axis in range(1, inputs[index].ndim + 1)
        }
        return inputs, given | extents, self._variant(inputs)

    def snapshot(self, inputs: Sequence[Any], variant: CallVariant) -> list[Any]:
        """Inputs that stay as they are when the caller's arrays change."""
        return copies_of(inputs, self.kinds, variant.groups)

    def name_of(self, position: int) -> str:
        return f"argument {position} of {self.name}()"

    def _wrong_count(self, args: Sequence[Any]) -> UsageError:
        expected = f"{len(self.arguments)} argument{'' if len(self.arguments) == 1 else 's'}"
        return error(ArgumentError, f"{self.name}() takes {expected}, but was given {len(args)}")

    def name_of_input(self, index: int) -> str:
        positions = [position for position, argument in enumerate(self.arguments) if index in leaves(argument)]
        return self.name_of(positions[0]) if positions else f"an output of {self.name}()"

    def _too_short(self, inputs: Sequence[Any], index: int, size: int) -> UsageError:
        array = inputs[index]
        cause = f"is too short: it has {array.size} elements, and this call uses {-(-size // array.itemsize)}"
        return error(ShapeError, f"{self.name_of_input(index)} {cause}", "check the counts that are passed with it")

    def _create_all(self, inputs: list[Any], args: Sequence[Any]) -> None:
        for index, description in self.created.items():
            inputs[index] = self._create(index, description(*args) if callable(description) else description)
        self._add_extents(inputs)

    def _variant(self, inputs: list[Any]) -> CallVariant:
        dtypes = self._dtypes.copy()
        for index, kind in self._pointers:
            value = inputs[index]
            if isinstance(value, np.ndarray):
                dtypes[index] = value.dtype
            elif value is not None and kind.written:
                cause = f"{self.name}() writes through a {type(value).__name__}, which a transform cannot copy"
                raise error(ArgumentError, cause, "pass a NumPy array, or use derive")
            else:
                dtypes[index] = None
        return CallVariant(tuple(dtypes), alias_groups(inputs, self._hazards) if self._hazards else ())

    def _add_extents(self, inputs: list[Any]) -> None:
        for index in self._shaped:
            inputs[index + 1 : index + 1 + inputs[index].ndim] = inputs[index].shape

    def _create(self, index: int, description: Any) -> Any:
        """An array like the output. Only its shape and layout are used, so its pages are never touched."""
        kind = self.kinds[index]
        assert isinstance(kind, Memory)
        try:
            if getattr(description, "ndim", 0):
                shape, dtype = description.shape, description.dtype
            elif kind.dtype is None:
                raise TypeError("has no element type that the code tells; describe it by an array like it")
            else:
                shape, dtype = _shape(description), kind.dtype
            return kind.accept(np.empty(shape, dtype, "C" if isinstance(kind, MemRef) else kind.order))
        except _MISFITS as misfit:
            raise _usage_error(f"an output of {self.name}()", misfit) from None


def _pair_leaves(argument: Nested, value: Any) -> list[tuple[int, Any]]:
    """Pairs each input with the part of a struct's value that is in its place."""
    if not isinstance(argument, tuple):
        return [(argument, value)]
    if not isinstance(value, Iterable) or len(members := list(value)) != len(argument):
        raise TypeError(f"must be a sequence of {len(argument)} values")
    return [pair for part in zip(argument, members, strict=True) for pair in _pair_leaves(*part)]


def _usage_error(subject: str, misfit: Exception) -> UsageError:
    if isinstance(misfit, UsageError):
        return misfit
    kind = (
        DTypeError if isinstance(misfit, TypeError) else ShapeError if isinstance(misfit, ValueError) else ArgumentError
    )
    return error(kind, f"{subject} {misfit}")


def _shape(description: Any) -> tuple[int, ...]:
    try:
        shape = tuple(map(operator.index, description if isinstance(description, Sequence) else [description]))
    except TypeError:
        raise TypeError(f"must be described by a shape or an array, not {description!r}") from None
    if min(shape, default=0) < 0:
        raise ValueError(f"cannot have shape {shape}")
    return shape


def _stand_in(value: Any, kind: Kind) -> Any:
    if not hasattr(value, "shape"):
        if isinstance(kind, PointerKind) and not (value is None or isinstance(value, int | float | complex)):
            raise TypeError(f"must be an array inside a traced function, not {type(value).__name__}")
        return value
    if not all(isinstance(extent, int) for extent in value.shape):
        raise TypeError("must have a fixed shape inside a traced function; use jit without dynamic=True")
    order = kind.order if isinstance(kind, PointerKind) else "C"
    array = np.zeros(value.shape, value.dtype, order)
    return array[()] if isinstance(kind, Scalar) or order == "F" else array
