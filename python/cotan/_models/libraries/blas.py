"""BLAS routines on real numbers. Products stay calls to the same routine; the rest of a derivative is plain loops."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar

from mlir import ir

from cotan._models.libraries import strided
from cotan._models.libraries.blas_calls import ARRAYS, SCALARS, Call, Interface, unless_constant
from cotan._models.libraries.strided import Strided, index
from cotan.dialects.cotan import tape_alloc
from cotan.rules import Flow, Forward, Memory, Model, NoRule, Reverse, Sweep, build, is_address, library, register

Arrays = dict[str, Strided]


class Routine(Model):
    parameters: ClassVar[str]
    output: ClassVar[str | None] = None
    """The array that is written; None if the routine returns a number instead."""

    def __init__(self, interface: Interface) -> None:
        self._interface = interface

    def arrays(self, call: Call) -> Arrays:
        return {name: call.vector(name, call["n"]) for name in call.operands if name in ARRAYS}

    def needed(self, call: Call) -> set[str]:
        """The arrays whose contents before the call the adjoint reads."""
        raise NotImplementedError

    def push(self, call: Call, arrays: Arrays, ctx: Forward) -> None:
        raise NotImplementedError

    def pull(self, call: Call, arrays: Arrays, saved: Arrays, ctx: Reverse) -> None:
        raise NotImplementedError

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        if (operands := self._interface.operands(op)) is None:
            super().activity(op, flow)
            return
        floats = [value for name, value in operands.items() if name in ARRAYS or name in SCALARS]
        for target in [operands[self.output]] if self.output else op.results:
            flow.depends(target, *floats)

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        if (operands := self._interface.operands(op)) is None:
            memory.opaque()
            return
        for name, value in operands.items():
            if is_address(value.type):
                memory.reads(value, self._interface.element() if name in ARRAYS else None)
        if self.output:
            memory.writes(operands[self.output], self._interface.element())

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        # The tangent of an update needs the old contents, and that of a number may need the number.
        if not self.output:
            ctx.copy(op)
        if ctx.has_tangents:
            call = Call(self._interface, op, ctx)
            arrays = self.arrays(call)
            for _ in ctx.lanes() if self._applies(call, ctx) else ():
                self.push(call, arrays, ctx)
        if self.output:
            ctx.copy(op)

    def reverse(self, op: ir.OpView, ctx: Reverse) -> None:
        if ctx.atomic_add:
            raise NoRule("its adjoint cannot add atomically", "write it as a loop")
        with ctx.before(op):
            call = Call(self._interface, op, ctx)
            if not self._applies(call, ctx):
                return
            arrays = self.arrays(call)
            saved = {name: self._save(call, name, arrays[name], ctx) for name in sorted(self.needed(call))}
        for _ in ctx.lanes():
            self.pull(call, arrays, saved, ctx)

    def _applies(self, call: Call, ctx: Sweep) -> bool:
        return ctx.has_shadow(call.operands[self.output]) if self.output else ctx.is_active(call.op.results[0])

    def _save(self, call: Call, name: str, array: Strided, ctx: Reverse) -> Strided:
        if name != self.output and not ctx.is_overwritten(call.op, call.operands[name]):
            return array
        copy = array.packed_at(tape_alloc(ctx.tape(), array.bytes()))
        strided.copy(copy, array)
        return copy


def _shadow(call: Call, arrays: Arrays, name: str, ctx: Sweep) -> Strided:
    return arrays[name].at(ctx.shadow(call.operands[name]))


def _if_varied(call: Call, arrays: Arrays, name: str, ctx: Sweep) -> Iterator[Strided]:
    """Yields the shadow of an array once, in code that runs only if it has one, or not at all if it is inactive."""
    if call.varies(name):
        with ctx.if_shadowed(call.operands[name]):
            yield _shadow(call, arrays, name, ctx)


def _dot_with_shadow(call: Call, arrays: Arrays, name: str, other: Strided, ctx: Sweep) -> ir.Value:
    shadow = _shadow(call, arrays, name, ctx)
    return unless_constant(ctx, call.operands[name], call.element, lambda: strided.dot(shadow, other))


class Dot(Routine):
    parameters = "n x incx y incy"
    _PAIRS = (("x", "y"), ("y", "x"))

    def needed(self, call: Call) -> set[str]:
        return {other for name, other in self._PAIRS if call.varies(name)}

    def push(self, call: Call, arrays: Arrays, ctx: Forward) -> None:
        total = None
        for name, other in self._PAIRS:
            if call.varies(name):
                term = _dot_with_shadow(call, arrays, name, arrays[other], ctx)
                total = term if total is None else build.add(total, term)
        ctx.set_tangent(call.op.results[0], total)

    def pull(self, call: Call, arrays: Arrays, saved: Arrays, ctx: Reverse) -> None:
        if (seed := ctx.adjoint(call.op.results[0])) is not None:
            for name, other in self._PAIRS:
                for shadow in _if_varied(call, arrays, name, ctx):
                    strided.add_scaled(shadow, seed, saved[other])


class Norm(Routine):
    parameters = "n x incx"

    def needed(self, call: Call) -> set[str]:
        return {"x"}

    def push(self, call: Call, arrays: Arrays, ctx: Forward) -> None:
        if call.varies("x"):
            product = _dot_with_shadow(call, arrays, "x", arrays["x"], ctx)
            ctx.set_tangent(call.op.results[0], self._over_norm(product, call, ctx))

    def pull(self, call: Call, arrays: Arrays, saved: Arrays, ctx: Reverse) -> None:
        if (seed := ctx.adjoint(call.op.results[0])) is not None:
            factor = self._over_norm(seed, call, ctx)
            for shadow in _if_varied(call, arrays, "x", ctx):
                strided.add_scaled(shadow, factor, saved["x"])

    @staticmethod
    def _over_norm(value: ir.Value, call: Call, ctx: Sweep) -> ir.Value:
        """At the origin the derivative is 0, as for `abs`."""
        norm = ctx.primal(call.op.results[0])
        return build.select(build.compare("oeq", norm, 0), norm, build.value("arith.divf", [value, norm]))


class Copy(Routine):
    parameters = "n x incx y incy"
    output = "y"

    def needed(self, call: Call) -> set[str]:
        return set()

    def push(self, call: Call, arrays: Arrays, ctx: Forward) -> None:
        with ctx.if_shadowed(call.operands["y"]):
            target, source = _shadow(call, arrays, "y", ctx), _shadow(call, arrays, "x", ctx)
            with target.each_cell() as (row, _):
                if call.varies("x"):
                    tangent = unless_constant(ctx, call.operands["x"], call.element, lambda: source.load(row))
                else:
                    tangent = build.constant(call.element, 0)
                build.store(tangent, target.cell(row))

    def pull(self, call: Call, arrays: Arrays, saved: Arrays, ctx: Reverse) -> None:
        # Cell by cell and last first, since a stride may be 0, and the two vectors may be one.
        target = _shadow(call, arrays, "y", ctx)
        with ctx.if_shadowed(call.operands["y"]), target.each_cell() as (count, _):
            row = build.integer_op("subi", build.integer_op("subi", target.rows, 1), count)
            seed = target.load(row)
            build.store(build.constant(call.element, 0), target.cell(row))
            for shadow in _if_varied(call, arrays, "x", ctx):
                build.store(build.add(shadow.load(row), seed), shadow.cell(row))


class Scale(Routine):
    parameters = "n alpha x incx"
    output = "x"

    def arrays(self, call: Call) -> Arrays:
        # The routine does nothing unless its stride is positive.
        return {"x": call.vector("x", build.select(build.compare("sgt", call["incx"], 0), call["n"], index(0)))}

    def needed(self, call: Call) -> set[str]:
        return {"x"} if call.varies("alpha") else set()

    def push(self, call: Call, arrays: Arrays, ctx: Forward) -> None:
        _push_scaling(call, arrays, "x", "alpha", ctx)

    def pull(self, call: Call, arrays: Arrays, saved: Arrays, ctx: Reverse) -> None:
        _pull_scaling(call, arrays, saved, "x", "alpha", ctx)


def _push_scaling(call: Call, arrays: Arrays, name: str, factor: str, ctx: Forward) -> None:
    tangent = call.tangent(factor, ctx)
    with ctx.if_shadowed(call.operands[name]):
        shadow = _shadow(call, arrays, name, ctx)
        strided.scale(shadow, call[factor])
        if tangent is not None:
            strided.add_scaled(shadow, tangent, arrays[name])


def _pull_scaling(call: Call, arrays: Arrays, saved: Arrays, name: str, factor: str, ctx: Reverse) -> None:
    if call.varies(factor):
        call.accumulate(factor, _dot_with_shadow(call, arrays, name, saved[name], ctx), ctx)
    with ctx.if_shadowed(call.operands[name]):
        strided.scale(_shadow(call, arrays, name, ctx), call[factor])


class AddScaled(Routine):
    parameters = "n alpha x incx y incy"
    output = "y"

    def needed(self, call: Call) -> set[str]:
        return {"x"} if call.varies("alpha") else set()

    def push(self, call: Call, arrays: Arrays, ctx: Forward) -> None:
        tangent = call.tangent("alpha", ctx)
        with ctx.if_shadowed(call.operands["y"]):
            target = _shadow(call, arrays, "y", ctx)
            for source in _if_varied(call, arrays, "x", ctx):
                strided.add_scaled(target, call["alpha"], source)
            if tangent is not None:
                strided.add_scaled(target, tangent, arrays["x"])

    def pull(self, call: Call, arrays: Arrays, saved: Arrays, ctx: Reverse) -> None:
        if call.varies("alpha"):
            call.accumulate("alpha", _dot_with_shadow(call, arrays, "y", saved["x"], ctx), ctx)
        with ctx.if_shadowed(call.operands["y"]):
            for shadow in _if_varied(call, arrays, "x", ctx):
                strided.add_scaled(shadow, call["alpha"], _shadow(call, arrays, "y", ctx))


class Product(Routine):
    """`output = alpha * a * right + beta * output`."""

    output: ClassVar[str]
    right: ClassVar[str]

    def multiply(self, call: Call, target: Strided, alpha: ir.Value, left: Strided, right: Strided) -> None:
        """Adds `alpha * left * right` to `target`."""
        raise NotImplementedError

    def multiply_across(self, call: Call, target: Strided, alpha: ir.Value, left: Strided, right: Strided) -> None:
        """Adds `alpha * left * right^T` to `target`."""
        raise NotImplementedError

    def needed(self, call: Call) -> set[str]:
        readers = {"a": (self.right, "alpha"), self.right: ("a", "alpha"), self.output: ("beta",)}
        return {name for name, others in readers.items() if any(map(call.varies, others))}

    def push(self, call: Call, arrays: Arrays, ctx: Forward) -> None:
        tangent = call.tangent("alpha", ctx)
        _push_scaling(call, arrays, self.output, "beta", ctx)
        with ctx.if_shadowed(call.operands[self.output]):
            target = _shadow(call, arrays, self.output, ctx)
            if tangent is not None:
                self.multiply(call, target, tangent, arrays["a"], arrays[self.right])
            for shadow in _if_varied(call, arrays, "a", ctx):
                self.multiply(call, target, call["alpha"], shadow, arrays[self.right])
            for shadow in _if_varied(call, arrays, self.right, ctx):
                self.multiply(call, target, call["alpha"], arrays["a"], shadow)

    def pull(self, call: Call, arrays: Arrays, saved: Arrays, ctx: Reverse) -> None:
        if call.varies("alpha"):
            with _zeros_like(arrays[self.output]) as product:
                self.multiply(call, product, build.constant(call.element, 1), saved["a"], saved[self.right])
                call.accumulate("alpha", _dot_with_shadow(call, arrays, self.output, product, ctx), ctx)
        with ctx.if_shadowed(call.operands[self.output]):
            seed = _shadow(call, arrays, self.output, ctx)
            for shadow in _if_varied(call, arrays, "a", ctx):
                self.multiply_across(call, shadow, call["alpha"], seed, saved[self.right])
            for shadow in _if_varied(call, arrays, self.right, ctx):
                self.multiply(call, shadow, call["alpha"], saved["a"].transpose(), seed)
        _pull_scaling(call, arrays, saved, self.output, "beta", ctx)


@contextmanager
def _zeros_like(array: Strided) -> Iterator[Strided]:
    (memory,) = build.call_library("calloc", [array.bytes(), index(1)], [build.pointer()])
    yield array.packed_at(memory)
    build.call_library("free", [memory])


class MatrixVector(Product):
    parameters = "layout trans m n alpha a lda x incx beta y incy"
    output, right = "y", "x"

    def arrays(self, call: Call) -> Arrays:
        transposed = call.transposes("trans")
        rows, columns = build.select(transposed, call["n"], call["m"]), build.select(transposed, call["m"], call["n"])
        # With an empty matrix the routine returns at once, and does not even scale y.
        length = build.select(build.compare("sgt", columns, 0), rows, index(0))
        return {
            "a": call.matrix("a", rows, columns, transposed),
            "x": call.vector("x", columns),
            "y": call.vector("y", length),
        }

    def multiply(self, call: Call, target: Strided, alpha: ir.Value, left: Strided, right: Strided) -> None:
        call.again(
            trans=left.transposed,
            m=left.rows,
            n=left.columns,
            alpha=alpha,
            a=left.address,
            lda=left.leading,
            x=right.address,
            incx=right.step,
            beta=build.constant(call.element, 1),
            y=target.address,
            incy=target.step,
        )

    def multiply_across(self, call: Call, target: Strided, alpha: ir.Value, left: Strided, right: Strided) -> None:
        strided.add_outer(target, alpha, left, right)


class MatrixMatrix(Product):
    parameters = "layout transa transb m n k alpha a lda b ldb beta c ldc"
    output, right = "c", "b"

    def arrays(self, call: Call) -> Arrays:
        return {
            "a": call.matrix("a", call["m"], call["k"], call.transposes("transa")),
            "b": call.matrix("b", call["k"], call["n"], call.transposes("transb")),
            "c": call.matrix("c", call["m"], call["n"], build.constant(build.i1(), 0)),
        }

    def multiply(self, call: Call, target: Strided, alpha: ir.Value, left: Strided, right: Strided) -> None:
        def into_storage(first: Strided, second: Strided) -> list[ir.Value]:
            call.again(
                transa=first.transposed,
                transb=second.transposed,
                m=target.rows,
                n=target.columns,
                k=build.select(first.transposed, first.rows, first.columns),
                alpha=alpha,
                a=first.address,
                lda=first.leading,
                b=second.address,
                ldb=second.leading,
                beta=build.constant(call.element, 1),
                c=target.address,
                ldc=target.leading,
            )
            return []

        build.choose(
            target.transposed,
            [],
            lambda: into_storage(right.transpose(), left.transpose()),
            lambda: into_storage(left, right),
        )

    def multiply_across(self, call: Call, target: Strided, alpha: ir.Value, left: Strided, right: Strided) -> None:
        self.multiply(call, target, alpha, left, right.transpose())


def _register(name: str, routine: type[Routine]) -> None:
    with_layout = tuple(routine.parameters.split())
    fortran = tuple(parameter for parameter in with_layout if parameter != "layout")
    for letter, bits in (("s", 32), ("d", 64)):
        # The OpenBLAS that comes with SciPy, and with cotan, puts a prefix on its symbols.
        for pattern, interface in (
            ("cblas_{}", Interface(with_layout, False, bits)),
            ("{}_", Interface(fortran, True, bits)),
        ):
            symbol = pattern.format(letter + name)
            register(routine(interface), library(symbol), library(f"scipy_{symbol}"))


_register("dot", Dot)
_register("nrm2", Norm)
_register("copy", Copy)
_register("scal", Scale)
_register("axpy", AddScaled)
_register("gemv", MatrixVector)
_register("gemm", MatrixMatrix)
