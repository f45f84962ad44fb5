"""The device's side of a launch that host code differentiates: what a kernel does, and kernels for its derivatives."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from cotan._frontends.native.llvm.declared_types import declared_parameters
from cotan._frontends.native.llvm.simplify import allow_optimization
from cotan._ir.llvm.builder import define
from cotan._ir.llvm.capi import do, number, read_string, sized, word
from cotan._ir.llvm.module import Module
from cotan._ir.llvm.values import WHOLE_FUNCTION, Linkage, Type, Value
from cotan.dialects import cuda_launches
from cotan.dialects.cotan import Request
from cotan.dialects.cuda_launches import READS_VARIABLES, SUM_BYTES, WRITES_VARIABLES, Variant

HANDLE_BYTES = 16
"""A thread's share of the host's block starts with the handle of its tape."""

_GLOBAL_SPACE, _CONSTANT_SPACE = 1, 4
_BOUNDS = "nvvm.maxntid"
_KERNEL_ONLY = (_BOUNDS, "nvvm.minctasm", "nvvm.maxclusterrank", "nvvm.reqntid", "nvvm.maxnreg")
_LEADING = 2
_KEEPING_ADDRESSES = (8, 10, 23, 24)
"""The opcodes of add, sub, and and or."""


@dataclass(frozen=True)
class KernelScalar:
    """One of a kernel's parameters, or of the members of one that is a struct."""

    parameter: int
    offset: int
    type: Type
    pointee: str = ""
    is_read: bool = True
    is_written: bool = True


@dataclass(frozen=True)
class CudaKernel:
    name: str
    parameters: list[Type]
    scalars: list[KernelScalar]
    variable_uses: frozenset[str] = frozenset()


def _body_name(kernel: str) -> str:
    return f"cotan.body.{kernel}"


def _parameter_types(kernel: Value) -> list[Type]:
    return [kernel.type_attribute("byval", at) or each.type for at, each in enumerate(kernel.parameters, 1)]


def _move_out(unit: Module, kernel: Value) -> Value:
    """A kernel cannot be called, so its code goes to a function, which the kernel then calls."""
    inner = unit.add_function(f"{kernel.name}.inner", unit.void_type, kernel.value_type.parameters)
    inner.take_body_of(kernel)
    inner.linkage = Linkage.INTERNAL
    for name in _KERNEL_ONLY:
        do.RemoveStringAttributeAtIndex(inner, WHOLE_FUNCTION, *sized(name))
    for position in range(len(inner.parameters)):
        do.RemoveStringAttributeAtIndex(inner, position + 1, *sized("nvvm.grid_constant"))
    inner.remove_attribute("optnone")
    inner.remove_attribute("noinline")
    inner.add_attribute("alwaysinline")
    with define(unit, kernel) as builder:
        builder.call(inner, kernel.parameters)
        builder.finish()
    return inner


def _scalars(unit: Module, kernel: Value) -> list[KernelScalar]:
    scalars = []
    for position, (type, declared) in enumerate(
        zip(_parameter_types(kernel), declared_parameters(kernel), strict=True)
    ):
        pointee = (declared.element or "") if type.is_pointer else ""
        scalars += [KernelScalar(position, offset, each, pointee) for offset, each in unit.scalars_of(type).items()]
    return scalars


def _add_body(unit: Module, name: str, scalars: Sequence[KernelScalar]) -> None:
    """Adds the function that requests name. It takes the start of a tape and its size, and then each scalar."""
    kernel = unit.lookup(name)
    assert kernel is not None
    types = _parameter_types(kernel)
    inner, leading = _move_out(unit, kernel), [unit.pointer_type, unit.integer_type(64)]
    body = unit.add_function(_body_name(kernel.name), unit.void_type, leading + [each.type for each in scalars])
    body.linkage = Linkage.INTERNAL
    body.inherit_code_generation(kernel)
    body.add_attribute("convergent")
    with define(unit, body) as builder:
        slots = [builder.local(type) for type in types]
        for scalar, value in zip(scalars, body.parameters[_LEADING:], strict=True):
            builder.store(value, builder.offset(slots[scalar.parameter], scalar.offset))
        pairs = enumerate(zip(slots, types, strict=True), 1)
        builder.call(
            inner, [slot if inner.attribute("byval", at) else builder.load(type, slot) for at, (slot, type) in pairs]
        )
        builder.finish()


def _instructions_below(function: Value) -> Iterator[Value]:
    pending, seen = [function], {function}
    while pending:
        for instruction in pending.pop().instructions:
            yield instruction
            if instruction.is_call and instruction.callee.is_a("Function") and instruction.callee not in seen:
                seen.add(instruction.callee)
                pending.append(instruction.callee)


def _variable_uses(unit: Module, instructions: Collection[Value]) -> Iterator[str]:
    for variable in unit.variables:
        space = number.GetPointerAddressSpace(variable.type)
        is_fixed = number.IsGlobalConstant(variable) & 1 and not number.IsExternallyInitialized(variable) & 1
        if space not in (_GLOBAL_SPACE, _CONSTANT_SPACE) or is_fixed:
            continue
        is_writable = space == _GLOBAL_SPACE and not number.IsGlobalConstant(variable) & 1
        pending = variable.users
        while pending:
            user = pending.pop()
            if user.is_a("ConstantExpr") or user.is_a("GetElementPtrInst") or user.is_a("AddrSpaceCastInst"):
                pending += user.users
            elif user in instructions:
                is_loaded = user.is_a("LoadInst")
                yield from [cuda_launches.USES_VARIABLES] + [cuda_launches.CHANGES_VARIABLES] * (
                    is_writable and not is_loaded
                )
                has_pointers = _has_pointers(variable.value_type)
                if not has_pointers and not _has_floats(variable.value_type):
                    continue
                if has_pointers or is_writable:
                    size = unit.size_of(variable.value_type)
                    yield f"{cuda_launches.USED_VARIABLE}{size}.{int(has_pointers)}.{variable.name}"
                if not is_writable:
                    yield READS_VARIABLES
                    continue
                is_stored = user.is_a("StoreInst") and not user.operands[0].type.is_pointer
                is_summed = user.is_a("AtomicRMWInst") and not user.users
                yield from [READS_VARIABLES] * (not is_stored and not is_summed) + [WRITES_VARIABLES] * (not is_loaded)


def _becomes_address(integer: Value) -> bool:
    """Whether a pointer is made of it, or of a sum with it."""
    pending, seen = [integer], {integer}
    while pending:
        for user in set(pending.pop().users) - seen:
            if user.is_a("IntToPtrInst"):
                return True
            seen.add(user)
            is_sum = user.is_a("BinaryOperator") and number.GetInstructionOpcode(user) in _KEEPING_ADDRESSES
            pending += [user] * (is_sum or user.is_a("PHINode") or user.is_a("SelectInst"))
    return False


def _has_pointers(type: Type) -> bool:
    return type.is_pointer or any(map(_has_pointers, set(type.members)))


def _has_floats(type: Type) -> bool:
    return type.is_float or any(map(_has_floats, set(type.members)))


def open_kernels(unit: Module, names: Collection[str]) -> dict[str, CudaKernel]:
    """Gets the kernels of these names ready to be differentiated, and tells what they do."""
    scalars = {name: _scalars(unit, kernel) for name in names if (kernel := unit.lookup(name))}
    if not scalars:
        return {}
    copy, bodies = unit.clone(), set(map(_body_name, scalars))
    for name, plain in scalars.items():
        _add_body(copy, name, plain)
    allow_optimization(copy)
    for variable in copy.variables:
        if variable.linkage == Linkage.APPENDING:
            variable.erase()
    for function in copy.functions:
        if not function.is_declaration:
            do.SetComdat(function, None)
            function.linkage = Linkage.EXTERNAL if function.name in bodies else Linkage.INTERNAL
    copy.run("globaldce,default<O1>")
    found = {}
    for name, plain in scalars.items():
        body, kernel = copy.lookup(_body_name(name)), unit.lookup(name)
        assert body is not None and kernel is not None
        instructions = set(_instructions_below(body))
        # What is written through a pointer that was loaded shows on no parameter.
        loads_pointers = any(each.is_a("LoadInst") and each.type.is_pointer for each in instructions)
        described = []
        for position, scalar in enumerate(plain, 1 + _LEADING):
            if scalar.type == unit.integer_type(64) and _becomes_address(body.parameters[position - 1]):
                scalar = replace(scalar, type=unit.pointer_type)
            is_read = not body.attribute("readnone", position)
            is_written = is_read and (loads_pointers or not body.attribute("readonly", position))
            described.append(replace(scalar, is_read=is_read, is_written=is_written))
        uses = [*_variable_uses(copy, instructions), *[cuda_launches.LOADS_POINTERS] * loads_pointers]
        found[name] = CudaKernel(name, _parameter_types(kernel), described, frozenset(uses))
        _add_body(unit, name, described)
    return found


def merged(first: dict[str, CudaKernel], second: dict[str, CudaKernel]) -> dict[str, CudaKernel]:
    """What the kernels may do on either of two chips."""
    both = first | second
    for name in first.keys() & second.keys():
        scalars = [
            replace(one, is_read=one.is_read or other.is_read, is_written=one.is_written or other.is_written)
            for one, other in zip(first[name].scalars, second[name].scalars, strict=True)
        ]
        both[name] = replace(
            first[name], scalars=scalars, variable_uses=first[name].variable_uses | second[name].variable_uses
        )
    return both


def requests_of(variant: Variant) -> dict[str, Request]:
    """By their names, in the order in which they run."""
    activities = ("const",) * _LEADING + variant.activities
    return {
        f"{variant.device_name}_{mode}": Request(
            _body_name(variant.kernel), mode, activities, (), variant.width, runtime_activity=variant.runtime_activity
        )
        for mode in (["forward"] if variant.mode == "forward" else ["augmented", "adjoint"])
    }


def _list(types: Sequence[object]) -> str:
    return ", ".join(map(str, types))


def add_variant(unit: Module, kernel: CudaKernel, variant: Variant) -> None:
    """Adds the kernel of a derivative, which calls its requests.

    One kernel runs either half of reverse mode, so that an address in shared memory means the same in both.
    """
    pairs = list(zip(kernel.scalars, variant.activities, strict=True))
    types = [scalar.type for scalar, activity in pairs for _ in range(1 + variant.width * (activity == "dup"))]
    sums = [scalar.type for scalar, activity in pairs if activity == "active" for _ in range(variant.width)]
    inputs = [f"{type} %input{position}" for position, type in enumerate(types)]
    first, *others = requests_of(variant)
    if variant.mode == "forward":
        declared = [f"declare void @{first}({_list(['ptr', 'i64', *types])}) convergent"]
        parameters, body = inputs, [f"call void @{first}({_list(['ptr null', 'i64 0', *inputs])})", "ret void"]
    else:
        result = "void" if not sums else str(sums[0]) if len(sums) == 1 else f"{{{_list(sums)}}}"
        declared = [
            f"declare ptr @{first}({_list(['ptr', 'i64', *types])}) convergent",
            f"declare {result} @{others[0]}({_list(['ptr', 'i64', *types, 'ptr'])}) convergent",
            "declare i64 @__cotan_thread_number()",
            *(f"declare void @__cotan_add_f{bits}(ptr, {type})" for bits, type in ((32, "float"), (64, "double"))),
        ]
        parameters, passed = ["i64 %stride", "i32 %half", "ptr %block", *inputs], ["ptr %tape", "i64 %room", *inputs]
        body = [
            "%thread = call i64 @__cotan_thread_number()",
            "%before = mul i64 %thread, %stride",
            f"%offset = add i64 %before, {variant.sums_bytes}",
            "%share = getelementptr i8, ptr %block, i64 %offset",
            f"%tape = getelementptr i8, ptr %share, i64 {HANDLE_BYTES}",
            f"%room = sub i64 %stride, {HANDLE_BYTES}",
            "%is_first = icmp eq i32 %half, 0",
            "br i1 %is_first, label %first, label %second",
            "first:",
            f"%made = call ptr @{first}({_list(passed)})",
            "store ptr %made, ptr %share",
            "ret void",
            "second:",
            "%handle = load ptr, ptr %share",
            f"{'%adjoints = ' * bool(sums)}call {result} @{others[0]}({_list([*passed, 'ptr %handle'])})",
        ]
        for place, type in enumerate(sums):
            term = "%adjoints" if len(sums) == 1 else f"%term{place}"
            body += [f"{term} = extractvalue {result} %adjoints, {place}"] * (len(sums) > 1)
            body.append(f"%sum{place} = getelementptr i8, ptr %block, i64 {SUM_BYTES * place}")
            body.append(f"call void @__cotan_add_f{8 * unit.size_of(type)}(ptr %sum{place}, {type} {term})")
        body.append("ret void")
    text = "\n".join(
        [*declared, f"define ptx_kernel void @{variant.device_name}({_list(parameters)}) convergent {{", *body, "}"]
    )
    added = unit.context.parse(text.encode(), variant.device_name)
    added.take_target_of(unit)
    unit.link(added)
    primal, derivative = unit.lookup(kernel.name), unit.lookup(variant.device_name)
    assert primal is not None and derivative is not None
    derivative.inherit_code_generation(primal)
    # Without a bound, it might take more registers than a block of the primal's size has.
    bounds = word.GetStringAttributeAtIndex(primal, WHOLE_FUNCTION, *sized(_BOUNDS))
    derivative.add_string_attribute(_BOUNDS, read_string(word.GetStringAttributeValue, bounds) if bounds else "1024")
