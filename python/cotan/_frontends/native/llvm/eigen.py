"""Restates the few functions of Eigen that compute with the bits of floats, or that cut a derivative off."""

import ctypes
import re
from collections.abc import Callable
from functools import partial

from cotan._ir.llvm.builder import Builder, before, define
from cotan._ir.llvm.capi import do, number, word
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Linkage, Type, Value

VARIES_PREFIX = "cotan.varies."
_HOUSEHOLDER = re.compile(r"_ZNK5Eigen10MatrixBaseI.*15makeHouseholderI")
_GREATER, _AT_MOST = 2, 5


def _split(builder: Builder, packet: Type) -> Value:
    """`Packet pfrexp(const Packet &value, Packet &exponent)`, on which logarithms and powers are built."""
    module, (values, exponents), mantissas = builder.module, builder.function.parameters, builder.local(packet)
    for index, lane in enumerate(packet.members):
        offset, frexp = index * module.size_of(lane), module.intrinsic("llvm.frexp", [lane, module.integer_type(32)])
        mantissa, power = builder.unpack(builder.call(frexp, [builder.load(lane, builder.offset(values, offset))]))
        builder.store(mantissa, builder.offset(mantissas, offset))
        builder.store(Value(word.BuildSIToFP(builder.handle, power, lane, b"")), builder.offset(exponents, offset))
    return builder.load(packet, mantissas)


def _apply(intrinsic: str, builder: Builder, packet: Type) -> Value:
    operand = builder.load(packet, builder.function.parameters[0])
    return builder.call(builder.module.intrinsic(intrinsic, [packet]), [operand])


_BODIES: dict[str, Callable[[Builder, Type], Value]] = {
    "_ZN5Eigen8internal6pfrexpIDv": _split,
    "_ZN5Eigen8internal10psin_floatIDv": partial(_apply, "llvm.sin"),
    "_ZN5Eigen8internal10pcos_floatIDv": partial(_apply, "llvm.cos"),
}


def restate_packet_math(module: Module) -> None:
    for old in module.functions:
        name = old.name
        body = next((body for prefix, body in _BODIES.items() if name.startswith(prefix)), None)
        if body and (packet := old.value_type.result).members:
            new = module.add_function("cotan.packet_math", packet, old.value_type.parameters)
            new.linkage = Linkage.INTERNAL
            new.inherit_code_generation(old)
            with define(module, new) as builder:
                builder.finish(body(builder, packet))
            old.replace_with(new)


def varies(builder: Builder, value: Value) -> Value:
    """Builds the test of whether a float has a derivative."""
    module, name = builder.module, f"{VARIES_PREFIX}{value.type}"
    function = module.lookup(name) or module.add_function(name, module.integer_type(1), [value.type])
    for attribute in ("memory", "nounwind", "willreturn"):
        function.add_attribute(attribute)
    return builder.call(function, [value])


def _has_tail(module: Module, norm: Value) -> Value:
    """`norm` is `size() == 1 ? 0 : tail.squaredNorm()`."""
    with before(module, norm) as builder:
        flag = Value(word.BuildPhi(builder.handle, module.integer_type(1), b""))
        for index, value in enumerate(norm.operands):
            pair = builder.integer(not value.is_a("Constant"), bits=1), word.GetIncomingBlock(norm, index)
            do.AddIncoming(flag, *((ctypes.c_void_p * 1)(each) for each in pair), 1)
    return flag


def _always_reflect(module: Module, function: Value) -> None:
    instructions = list(function.instructions)
    tests = (each for each in instructions if each.is_a("FCmpInst") and number.GetFCmpPredicate(each) == _AT_MOST)
    norms = (each for each in instructions if each.is_a("PHINode") and each.type.is_float)
    heads = (each for each in instructions if each.is_a("AllocaInst") and each.name == "c0")
    test, norm, head = (next(each, None) for each in (tests, norms, heads))
    if test is None or norm is None or head is None:
        return
    has_tail = _has_tail(module, norm)
    with before(module, test) as builder:
        handle, first = builder.handle, builder.load(norm.type, head)
        has_head = word.BuildFCmp(handle, _GREATER, word.BuildFMul(handle, first, first, b""), test.operands[1], b"")
        reflects = word.BuildAnd(handle, word.BuildAnd(handle, has_tail, has_head, b""), varies(builder, norm), b"")
        is_small = word.BuildFCmp(handle, _AT_MOST, *test.operands, b"")
        test.replace_with(Value(word.BuildAnd(handle, is_small, word.BuildNot(handle, reflects, b""), b"")))
    test.erase()


def restate_reflections(module: Module) -> None:
    """Has `makeHouseholder` reflect an active column whose tail is zero, as it does at all neighbouring inputs.

    Eigen takes the identity there. No reflection is close to that, so no derivative could pass through the tail.
    """
    for function in module.functions:
        if _HOUSEHOLDER.match(function.name):
            _always_reflect(module, function)
