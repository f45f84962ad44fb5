"""Replaces the few functions in which Eigen's packet code computes with the bits of floats."""

from collections.abc import Callable
from functools import partial

from cotan._frontend.llvm.builder import Builder, define
from cotan._frontend.llvm.module import Module
from cotan._frontend.llvm.values import Linkage, Type, Value
from cotan._ir.llvm_capi import word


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
