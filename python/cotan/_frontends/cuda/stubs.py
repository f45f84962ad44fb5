"""The host's side of a launch. Clang gives each kernel a stub, which calls `cudaLaunchKernel` with its own address."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from cotan._frontends.cuda.kernels import CudaKernel
from cotan._ir.llvm.builder import Builder, before, define, redirect_call
from cotan._ir.llvm.capi import do, number, sized, word
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import Linkage, Type, Value
from cotan.dialects.cuda_launches import CONFIGURATION, LAUNCH, POINTEES, VARIABLE, Variant

_LAUNCHERS = ("cudaLaunchKernel", "cudaLaunchKernel_ptsz")
_REGISTER = "__cudaRegisterFunction"
_MOST_DYNAMIC_SHARED_BYTES = 8
"""The number of that attribute, in `enum cudaFuncAttribute`."""
_SHARED_ALIGNMENT = 16


def _registrations(unit: Module) -> dict[str, Value]:
    """For the name of each kernel, the call that tells the run-time library of its stub."""
    register = unit.lookup(_REGISTER)
    return {call.arguments[2].text or "": call for call in (register.calls if register else ())}


def _launches(unit: Module) -> Iterator[Value]:
    return (call for function in filter(None, map(unit.lookup, _LAUNCHERS)) for call in function.calls)


def launched_kernels(unit: Module, part: Module) -> set[str]:
    """The kernels that a part of the unit launches."""
    stubs = {call.arguments[0].name for call in _launches(part)}
    return {name for name, call in _registrations(unit).items() if call.arguments[1].name in stubs}


def _size_types(launcher: Value) -> list[Type]:
    """The ABI passes a `dim3` as one value or as several."""
    pieces = launcher.value_type.parameters[1:-3]
    return pieces[: len(pieces) // 2]


def expose_launches(unit: Module, kernels: Mapping[str, CudaKernel]) -> None:
    """Replaces each launch of these kernels by a call that takes the arguments themselves, and so can have a model."""
    by_stub = {call.arguments[1]: kernels[name] for name, call in _registrations(unit).items() if name in kernels}
    word_type = unit.integer_type(32)
    for call in [call for call in _launches(unit) if call.arguments[0] in by_stub]:
        kernel, (_, *pieces, addresses, shared_bytes, stream) = by_stub[call.arguments[0]], call.arguments
        with before(unit, call) as builder:
            operands = []
            for half in (pieces[: len(pieces) // 2], pieces[len(pieces) // 2 :]):
                packed = builder.pack(half)
                builder.store(packed, cell := builder.local(packed.type))
                operands += [builder.load(word_type, builder.offset(cell, 4 * axis)) for axis in range(3)]
            operands += [shared_bytes, stream]
            for scalar in kernel.scalars:
                address = builder.load(unit.pointer_type, builder.offset(addresses, 8 * scalar.parameter))
                operands.append(builder.load(scalar.type, builder.offset(address, scalar.offset)))
        redirect_call(unit, call, _declare_launch(unit, kernel, operands), operands)


def _declare_launch(unit: Module, kernel: CudaKernel, operands: Sequence[Value]) -> Value:
    if function := unit.lookup(LAUNCH + kernel.name):
        return function
    function = unit.add_function(LAUNCH + kernel.name, unit.integer_type(32), [each.type for each in operands])
    function.add_attribute("nounwind")
    function.add_string_attribute(POINTEES, ",".join(scalar.pointee for scalar in kernel.scalars) + ",")
    for name in kernel.variable_uses:
        function.add_string_attribute(name, "true")
    for position, scalar in enumerate(kernel.scalars, 1 + CONFIGURATION):
        if scalar.type.is_pointer and not scalar.is_written:
            function.add_attribute("readonly" if scalar.is_read else "readnone", 0, position)
    return function


def variants_called(unit: Module) -> list[Variant]:
    return [variant for function in unit.functions if (variant := Variant.named(function.name)) and function.calls]


def _launch(builder: Builder, stub: Value, configuration: Sequence[Value], cells: Sequence[Value]) -> None:
    unit = builder.module
    launcher, pieces = next(filter(None, map(unit.lookup, _LAUNCHERS))), []
    for sizes in (configuration[:3], configuration[3:6]):
        pieces += builder.unpack(builder.reinterpret(builder.pack(sizes), unit.struct_type(_size_types(launcher))))
    addresses = builder.local(unit.struct_type([unit.pointer_type] * max(len(cells), 1)))
    for position, cell in enumerate(cells):
        builder.store(cell, builder.offset(addresses, 8 * position))
    builder.finish(builder.call(launcher, [stub, *pieces, addresses, *configuration[6:]]))


def _private(function: Value) -> Value:
    function.linkage = Linkage.INTERNAL
    return function


def define_launches(unit: Module, kernels: Collection[CudaKernel]) -> None:
    """Undoes `expose_launches`."""
    registrations = _registrations(unit)
    for kernel in kernels:
        if (function := unit.lookup(LAUNCH + kernel.name)) is None:
            continue
        with define(unit, _private(function)) as builder:
            cells = [builder.local(type) for type in kernel.parameters]
            for scalar, value in zip(kernel.scalars, function.parameters[CONFIGURATION:], strict=True):
                builder.store(value, builder.offset(cells[scalar.parameter], scalar.offset))
            _launch(builder, registrations[kernel.name].arguments[1], function.parameters[:CONFIGURATION], cells)


def define_variables(unit: Module) -> None:
    register = unit.lookup("__cudaRegisterVar")
    on_host = {call.arguments[2].text: call.arguments[1] for call in (register.calls if register else ())}
    for function in [each for each in unit.functions if each.name.startswith(VARIABLE)]:
        with define(unit, _private(function)) as builder:
            variable, result = on_host.get(function.name.removeprefix(VARIABLE)), function.value_type.result
            builder.finish(
                builder.integer(0)
                if variable is None
                else Value(word.BuildPtrToInt(builder.handle, variable, result, b""))
            )


def define_variant(unit: Module, variant: Variant, stride: int, may_grow: bool, dynamic_shadows: int) -> None:
    """Its function launches its kernel, and is also the stub by which the run-time library knows that."""
    for name, constant in ((variant.stride_symbol, stride), (variant.growth_symbol, may_grow)):
        if function := unit.lookup(name):
            with define(unit, _private(function)) as builder:
                builder.finish(builder.convert(builder.integer(int(constant)), function.value_type.result))
    stub = unit.lookup(variant.symbol)
    assert stub is not None
    with define(unit, _private(stub)) as builder:
        configuration, values = stub.parameters[:CONFIGURATION], stub.parameters[CONFIGURATION:]
        if dynamic_shadows:
            configuration[6] = _make_room_for_shadows(builder, stub, configuration[6], dynamic_shadows)
        cells = []
        for value in [builder.integer(stride)] * (variant.mode == "reverse") + values:
            cells.append(builder.local(value.type))
            builder.store(value, cells[-1])
        _launch(builder, stub, configuration, cells)
    model = _registrations(unit)[variant.kernel]
    with before(unit, model) as builder:
        on_device = Value(word.BuildGlobalString(builder.handle, sized(variant.device_name)[0], b""))
        builder.call(model.callee, [model.arguments[0], stub, on_device, on_device, *model.arguments[4:]])


def _make_room_for_shadows(builder: Builder, stub: Value, given: Value, shadows: int) -> Value:
    unit, word_type = builder.module, builder.module.integer_type(32)
    padded = word.BuildAdd(builder.handle, given, builder.integer(_SHARED_ALIGNMENT - 1), b"")
    share = Value(word.BuildAnd(builder.handle, padded, builder.integer(-_SHARED_ALIGNMENT), b""))
    total, name = builder.multiply(share, 1 + shadows), "cudaFuncSetAttribute"
    allow = unit.lookup(name) or unit.add_function(name, word_type, [unit.pointer_type, word_type, word_type])
    builder.call(allow, [stub, builder.integer(_MOST_DYNAMIC_SHARED_BYTES, 32), builder.convert(total, word_type)])
    return total


def embed_device_code(unit: Module, fat_binary: bytes) -> None:
    """Replaces the stand-in that the host's front end was given."""
    wrapper = unit.lookup("__cuda_fatbin_wrapper")
    if wrapper is None or wrapper.initializer is None:
        return
    old = wrapper.initializer.operands[2]
    contents = Value(word.ConstStringInContext2(unit.context.handle, fat_binary, len(fat_binary), True))
    new = _private(unit.add_variable("cotan.fatbin", contents.type))
    do.SetInitializer(new, contents)
    do.SetGlobalConstant(new, True)
    do.SetAlignment(new, number.GetAlignment(old))
    do.SetSection(new, b".nv_fatbin")
    old.replace_with(new)
    old.erase()
