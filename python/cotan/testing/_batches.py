"""Builds one function that applies many elementwise ops, so that one compilation checks them all."""

import platform
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from mlir import ir
from mlir.dialects import func, memref

from cotan._differences import Array
from cotan._frontends.loading.routines import Routine, flatten
from cotan._frontends.loading.source import Source
from cotan._frontends.loading.types import type_of
from cotan._ir.context import new_context
from cotan.rules import Callee, Elementwise, build, registered

_LONG_DOUBLE = "f80" if platform.machine() == "x86_64" else "f128"


@dataclass(frozen=True)
class RuleUse:
    """An op or a library function, applied to numbers like those of its rule's samples."""

    key: str | Callee
    rule: Elementwise

    @property
    def is_complex(self) -> bool:
        return any(isinstance(number, complex) for sample in self.rule.samples for number in sample)

    @property
    def c_type(self) -> str | None:
        """The one float type that a C function takes, which the end of its name tells. An op takes any."""
        if not isinstance(self.key, Callee):
            return None
        is_twin = registered().get(Callee(self.key.by, self.key.text[:-1])) is self.rule
        return {"f": "f32", "l": _LONG_DOUBLE}.get(self.key.text[-1], "f64") if is_twin else "f64"

    def suits(self, dtype: np.dtype[Any]) -> bool:
        return self.c_type is None or (self.c_type == "f32") == (dtype == np.float32)

    def parts(self, sample: Sequence[Any]) -> list[float]:
        """The real numbers that a sample's floats consist of."""
        numbers = [number for number in sample if not _is_integer(number)]
        return [part for number in numbers for part in ((number.real, number.imag) if self.is_complex else (number,))]


def _is_integer(number: Any) -> bool:
    return isinstance(number, int | np.integer)


class Batch:
    """A function of `(x, n, y)` that takes each op's float operands from `x` and integers from `n`, and fills `y`."""

    def __init__(self, uses: Sequence[RuleUse], dtype: np.dtype[Any]) -> None:
        self._uses, self._dtype = uses, dtype
        self.sample_count = max(len(use.rule.samples) for use in uses)
        parts = np.arange(len(uses))
        inputs = np.repeat(parts, [len(use.parts(use.rule.samples[0])) for use in uses])
        self.labels: list[int | Array] = [inputs, 0, np.repeat(parts, [1 + use.is_complex for use in uses])]
        self.routine = self._build()

    def samples(self, number: int) -> list[Sequence[Any]]:
        return [use.rule.samples[number % len(use.rule.samples)] for use in self._uses]

    def arguments(self, number: int) -> list[Array]:
        samples = self.samples(number)
        floats = [part for use, sample in zip(self._uses, samples, strict=True) for part in use.parts(sample)]
        integers = [each for sample in samples for each in sample if _is_integer(each)]
        return [
            np.array(floats, self._dtype),
            np.array(integers, np.int64),
            np.zeros(np.shape(self.labels[2]), self._dtype),
        ]

    def _build(self) -> Routine:
        with new_context() as context, ir.Location.unknown():
            # A rule may be for an op whose dialect was never defined.
            context.allow_unregistered_dialects = True
            module = ir.Module.create()
            types = [ir.MemRefType.get(list(array.shape), type_of(array.dtype)) for array in self.arguments(0)]
            with ir.InsertionPoint(module.body):
                function = func.FuncOp("batch", (types, []))
            with ir.InsertionPoint(function.add_entry_block()):
                floats, integers, outputs = map(_Cursor, function.arguments)
                for use in self._uses:
                    with ir.Location.file(f"<rule for {use.key}>", 1, 1):
                        self._apply(use, floats, integers, outputs)
                func.return_([])
        source = Source(module)
        with source.editing():
            module.operation.verify()
        return flatten(source, "batch").routine

    def _apply(self, use: RuleUse, floats: "_Cursor", integers: "_Cursor", outputs: "_Cursor") -> None:
        stored = type_of(self._dtype)
        real = stored if use.c_type is None else ir.Type.parse(use.c_type)
        type_ = ir.ComplexType.get(real) if use.is_complex else real
        operands = []
        for number in use.rule.samples[0]:
            if _is_integer(number):
                integer = type_of(np.dtype(getattr(number, "dtype", np.int32)))
                operands.append(build.to_integer(integers.load(), integer))
            elif use.is_complex:
                operands.append(build.value("complex.create", [floats.load(), floats.load()], type_))
            else:
                operands.append(floats.load() if real == stored else build.value("arith.extf", [floats.load()], real))
        if isinstance(use.key, Callee):
            (result,) = build.call_library(use.key.text, operands, [type_])
        else:
            result = build.value(use.key, operands, type_)
        if use.is_complex:
            for part in ("complex.re", "complex.im"):
                outputs.store(build.value(part, [result], real))
        else:
            outputs.store(result if real == stored else build.value("arith.truncf", [result], stored))


class _Cursor:
    """Goes through the cells of a memref in order."""

    def __init__(self, array: ir.Value) -> None:
        self._array, self._used = array, 0

    def _next(self) -> list[ir.Value]:
        self._used += 1
        return [build.constant(ir.IndexType.get(), self._used - 1)]

    def load(self) -> ir.Value:
        return memref.load(self._array, self._next())

    def store(self, value: ir.Value) -> None:
        memref.store(value, self._array, self._next())
