"""The light record of a traced function, by which compiled code is found without building IR."""

import hashlib
import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any, NamedTuple

import numpy as np

from cotan import _sites as sites
from cotan._forks import cached_property
from cotan._frontends.python.effects import CHANGES, Variable
from cotan._frontends.python.sizes import Shape, Size


class ArrayType(NamedTuple):
    """The shape and dtype of an array. Under `dynamic=True`, an extent may be symbolic."""

    shape: Shape
    dtype: np.dtype[Any]

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def is_inexact(self) -> bool:
        return self.dtype.kind in "fc"

    def __repr__(self) -> str:
        return f"{self.dtype.kind}{8 * self.dtype.itemsize}{list(self.shape)}"


class Primitive:
    """One kind of op. Its parameters are keywords, whose `repr` must say all that the compiled code depends on.

    Its emission is registered under the same name in `emit`, which alone needs MLIR.
    """

    def __init__(
        self,
        name: str,
        result_types: Callable[..., Any],
        evaluate: Callable[..., Any] | None = None,
        batch: Callable[..., Any] | None = None,
        *,
        variadic: bool = False,
        can_fault: bool = False,
        is_check: bool = False,
        passes_derivatives: bool = True,
    ) -> None:
        self.name = name
        # (*operands, **parameters) -> the result's type, or a list of them if `variadic`. Reads only shapes and dtypes.
        self.result_types = result_types
        # The same on NumPy arrays, for Python's branches. Without it, the op is compiled when its value is needed.
        self.evaluate = evaluate
        # (extent, batched, *operands, **parameters) -> results with the batch on axis 0, where the operands that
        # `batched` flags have it too. A variadic rule returns its own flags as well. Without it, `vmap` loops.
        self.batch = batch
        self.variadic = variadic
        self.can_fault = can_fault or is_check
        # Whether it is kept for its fault even if nothing uses its result.
        self.is_check = is_check
        self.passes_derivatives = passes_derivatives


@dataclass(frozen=True, eq=False, repr=False)
class Foreign:
    """A function on tensors whose body does not come from the tracer."""

    digest: str
    result_types: Sequence[ArrayType]
    # Adds the function to an `mlir.ir.Module`, and returns its symbol.
    define: Callable[[Any], str]
    # The addresses that its code needs, such as those of a loaded file's variables.
    addresses: Callable[[], Mapping[str, int]] = dict
    effects: int = 0
    # Those of its variables that can be saved, by their symbols.
    variables: Callable[[], Mapping[str, Variable]] = dict
    # Like `define`, for a copy that faults where it would touch the outside world.
    define_repeatable: Callable[[Any], str] | None = None
    # What must live for as long as it may be called.
    keeps: Any = None
    # The state that it reads, and that in which it may leave floats that depend on its arguments.
    read: frozenset[str] = frozenset()
    varied: Callable[[], frozenset[str]] = frozenset

    def __repr__(self) -> str:
        return f"{self.digest}{list(self.result_types)}"


class Instruction(NamedTuple):
    """Values are numbered in order: a program's inputs, then the results of each instruction."""

    primitive: Primitive
    operands: tuple[int, ...]
    parameters: dict[str, Any]
    types: Sequence[ArrayType]
    site: sites.Site


@dataclass(frozen=True, eq=False, repr=False)
class Program:
    """A closed function. The data that it closed over has become inputs, so it holds none."""

    inputs: Sequence[ArrayType]
    instructions: Sequence[Instruction]
    outputs: Sequence[int]
    output_types: Sequence[ArrayType]
    # Whether it holds so many iterations of a loop that it is run op by op.
    is_unrolled: bool = False
    # If it runs only on the values that it was traced with: those that have been computed, by their numbers.
    known: Mapping[int, Any] | None = None

    @staticmethod
    def of(primitive: Primitive, inputs: Sequence[ArrayType], site: sites.Site, /, **parameters: Any) -> "Program":
        """The program that applies one primitive to its inputs."""
        types = primitive.result_types(*inputs, **parameters)
        types = types if primitive.variadic else [types]
        instruction = Instruction(primitive, tuple(range(len(inputs))), parameters, types, site)
        is_unrolled = any(isinstance(one, Program) and one.is_unrolled for one in parameters.values())
        return Program(inputs, [instruction], range(len(inputs), len(inputs) + len(types)), types, is_unrolled)

    def replay(self, inputs: Sequence[Any], step: Callable[..., Sequence[Any]]) -> list[Any]:
        """Walks the program, with `step(instruction, operands)` standing for each instruction."""
        values = list(inputs)
        for instruction in self.instructions:
            values += step(instruction, [values[number] for number in instruction.operands])
        return [values[number] for number in self.outputs]

    @cached_property
    def digest(self) -> str:
        parts = [repr(list(self.inputs)), repr(list(self.outputs))]
        for primitive, operands, parameters, _, site in self.instructions:
            # Compiled code quotes the line of a fault, so only then does the line tell two programs apart.
            parts.append(f"{primitive.name}{operands}{parameters}{sites.describe(site) if primitive.can_fault else ''}")
        return hashlib.sha256("\n".join(parts).encode(errors="surrogatepass")).hexdigest()

    @cached_property
    def free_symbols(self) -> set[int | str]:
        """Those that its sizes mention, and that it does not itself define."""
        found = symbols_in(self.inputs).union(*(symbols_in(step.parameters.values()) for step in self.instructions))
        return found - {step.parameters.get("symbol") for step in self.instructions}

    @cached_property
    def has_checks(self) -> bool:
        return any(has_checks(step.primitive, step.parameters) for step in self.instructions)

    @cached_property
    def has_vanished_extent(self) -> bool:
        """Whether a symbolic extent was 0 in the call that was traced."""
        return any(
            any(_has_vanished(extent) for one in step.types for extent in one.shape)
            or any(isinstance(value, Program) and value.has_vanished_extent for value in step.parameters.values())
            for step in self.instructions
        )

    @cached_property
    def dependences(self) -> list[int]:
        """For each output, a bit for each input from which a derivative may reach it."""
        bits = [one.is_inexact << at for at, one in enumerate(self.inputs)]
        in_state = 0
        for step in self.instructions:
            merged = reduce(operator.or_, (bits[at] for at in step.operands), 0) * step.primitive.passes_derivatives
            if self.effects and (effects := effects_of(step.parameters)):
                merged |= in_state
                in_state = merged if effects & CHANGES else in_state
            bits += [merged * one.is_inexact for one in step.types]
        return [bits[at] for at in self.outputs]

    @cached_property
    def sources(self) -> list[int]:
        """For each output, a bit for each input that its value may depend on."""
        bits, symbols = [1 << at for at in range(len(self.inputs))], dict[Any, int]()
        for step in self.instructions:
            named = [symbols.get(one, 0) for one in symbols_in([*step.parameters.values(), *step.types])]
            merged = reduce(operator.or_, (*named, *(bits[at] for at in step.operands)), 0)
            symbols[step.parameters.get("symbol")] = merged
            if "on_true" not in step.parameters:
                bits += [merged] * len(step.types)
                continue
            # A branch that changes a count and an array does not make the one depend on the other.
            condition, *given = (bits[at] for at in step.operands)
            for first, second in zip(*(side.sources for side in step.parameters.values()), strict=True):
                used = (one for at, one in enumerate(given) if (first | second) >> at & 1)
                bits.append(reduce(operator.or_, (*named, *used), condition))
        return [bits[at] for at in self.outputs]

    @cached_property
    def foreign(self) -> dict[str, Foreign]:
        """The foreign functions that it calls at any depth, by their digests."""
        found: dict[str, Foreign] = {}
        for step in self.instructions:
            if step.primitive.variadic:
                found |= foreign_in(step.parameters)
        return found

    @cached_property
    def effects(self) -> int:
        return reduce(operator.or_, (function.effects for function in self.foreign.values()), 0)

    @cached_property
    def addresses(self) -> dict[str, int]:
        return {name: at for function in self.foreign.values() for name, at in function.addresses().items()}

    @cached_property
    def variables(self) -> dict[str, Variable]:
        return {name: one for function in self.foreign.values() for name, one in function.variables().items()}

    def __repr__(self) -> str:
        return self.digest


def foreign_in(parameters: dict[str, Any]) -> dict[str, Foreign]:
    found: dict[str, Foreign] = {}
    for value in parameters.values():
        if isinstance(value, (Program, Foreign)):
            found |= value.foreign if isinstance(value, Program) else {value.digest: value}
    return found


def effects_of(parameters: dict[str, Any]) -> int:
    """Those of the op that has these parameters."""
    effects = 0
    for value in parameters.values():
        if isinstance(value, (Program, Foreign)):
            effects |= value.effects
    return effects


def has_checks(primitive: Primitive, parameters: dict[str, Any]) -> bool:
    if primitive.is_check or not primitive.variadic:
        return primitive.is_check
    return any(isinstance(value, Program) and value.has_checks for value in parameters.values())


def _has_vanished(extent: Any) -> bool:
    return isinstance(extent, Size) and not extent.locals and extent.example == 0


def symbols_in(values: Iterable[Any]) -> set[int | str]:
    found: set[int | str] = set()
    for value in values:
        if isinstance(value, Size):
            found.update(factor.symbol for factor in value.symbols)
        elif isinstance(value, (Program, tuple)):
            found |= value.free_symbols if isinstance(value, Program) else symbols_in(value)
    return found


def has_sizes(values: Iterable[Any]) -> bool:
    return bool(symbols_in(values))


def type_of(value: Any) -> ArrayType:
    return ArrayType(value.shape, value.dtype)
