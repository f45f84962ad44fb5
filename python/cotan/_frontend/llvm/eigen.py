"""Eigen takes floats apart by their bits in one function, on which its logarithms and powers are built."""

from cotan._frontend.llvm.builder import define
from cotan._frontend.llvm.module import Module
from cotan._frontend.llvm.values import Linkage, Value
from cotan._ir.llvm_capi import word

_SPLIT = "_ZN5Eigen8internal6pfrexpIDv"


def restate_packet_frexp(module: Module) -> None:
    """Has `Packet pfrexp(const Packet &value, Packet &exponent)` call `frexp` for each lane."""
    for old in [each for each in module.functions if each.name.startswith(_SPLIT) and each.value_type.result.members]:
        packet = old.value_type.result
        new = module.add_function("cotan.pfrexp", packet, old.value_type.parameters)
        new.linkage = Linkage.INTERNAL
        new.inherit_code_generation(old)
        with define(module, new) as builder:
            (values, exponents), mantissas = new.parameters, builder.local(packet)
            for index, lane in enumerate(packet.members):
                offset = index * module.size_of(lane)
                frexp = module.intrinsic("llvm.frexp", [lane, module.integer_type(32)])
                mantissa, power = builder.unpack(
                    builder.call(frexp, [builder.load(lane, builder.offset(values, offset))])
                )
                builder.store(mantissa, builder.offset(mantissas, offset))
                builder.store(
                    Value(word.BuildSIToFP(builder.handle, power, lane, b"")), builder.offset(exponents, offset)
                )
            builder.finish(builder.load(packet, mantissas))
        old.replace_with(new)
