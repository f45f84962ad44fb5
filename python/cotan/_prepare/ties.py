"""Gathers the two sides of a test for equal floats into one `scf.if`, where lifting has spread them over several.

`if (x[0] == 0 || x[1] == 0) a(); else b();` is lifted to branches that only set a flag, and a later one on that flag.
Copying the later branch into the sides of the earlier ones lets the flag fold away.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations, islice

from mlir import ir

from cotan._ir.editing import end_with_yield, make_if, replace_op, replace_values, replace_yield
from cotan._ir.layout import is_float
from cotan._ir.walk import callee_name, inner_first, is_within, ops_of, producer, terminator
from cotan._prepare.fences import NORETURN
from cotan.dialects.structured import clone_op
from cotan.rules import build

SETTLED = "cotan.settled"
"""On a comparison that follows the side taken: as written, or since an inner request has dealt with its ties."""
# Both dialects number the predicates oeq, one, ueq and une alike.
_HOLDS_WHEN_EQUAL = {1: True, 6: False, 8: True, 13: False}
_LOGIC = {f"llvm.{name}" for name in "and or xor select icmp zext sext trunc freeze".split()}
_LOGIC |= {f"arith.{name}" for name in "andi ori xori select cmpi extui extsi trunci index_castui".split()}
_CONVERSIONS = dict.fromkeys(("llvm.uitofp", "arith.uitofp", "llvm.zext", "arith.extui"), 1)
_CONVERSIONS |= dict.fromkeys(("llvm.sext", "arith.extsi"), -1)
MAY_BE_SINGULAR = re.compile(r"\b(f?div|r?sqrt|cbrt|log(2|10)?|pow|hypot|atan2|acos|asin)[fl]?\b").search
"""Matches the name of an op, a library function or an intrinsic."""
_APART = "cotan.guard"
_MOST_COPIED_OPS, _MOST_OPS_AFTER_A_CHOICE, _MOST_REPEATS = 1500, 100, 32


def holds_when_equal(op: ir.Operation) -> bool | None:
    """None if the op is no test of floats for equality, or a settled one."""
    name = op.name
    if name not in ("arith.cmpf", "llvm.fcmp", "complex.eq", "complex.neq") or SETTLED in op.attributes:
        return None
    return (
        name == "complex.eq" if name.startswith("complex.") else _HOLDS_WHEN_EQUAL.get(op.attributes["predicate"].value)
    )


def _tests_integers(op: ir.Operation) -> bool:
    """For equality."""
    return op.name in ("llvm.icmp", "arith.cmpi") and op.attributes["predicate"].value < 2


def compares_bits(op: ir.Operation) -> bool:
    """Whether an op only finds out if some bytes, which may be those of floats, are equal to others."""
    if op.name.endswith(".call"):
        is_memcmp = callee_name(op) in ("memcmp", "bcmp") and len(op.operands) == 3 and len(op.results) == 1
        return is_memcmp and all(_tests_integers(use.owner.operation) for use in op.result.uses)
    return _tests_integers(op) and str(op.operands[0].type) in ("i32", "i64")


def outcome_if_unequal(test: ir.Operation) -> int:
    return test.attributes["predicate"].value if _tests_integers(test) else int(not holds_when_equal(test))


def is_logic(op: ir.Operation) -> bool:
    """Whether the op may compute a condition from others."""
    return op.name in _LOGIC and isinstance(build.element_type(op.result.type), ir.IntegerType | ir.IndexType)


def depends_on_equality(condition: ir.Value, depth: int = 8) -> bool:
    """Whether a tie may decide a condition, whose branch must then stay a branch."""
    if (op := producer(condition)) is None or not depth:
        return False
    if is_logic(op):
        return any(depends_on_equality(each, depth - 1) for each in op.operands)
    return holds_when_equal(op) is not None


def may_be_distant_flag(condition: ir.Value, depth: int = 8) -> bool:
    """Whether a condition may hold the outcome of a test for equality in a loop, in a callee or before a store."""
    if (op := producer(condition)) is None or not depth:
        return False
    if is_logic(op):
        return any(may_be_distant_flag(each, depth - 1) for each in op.operands)
    if op.regions:
        return any(holds_when_equal(each) is not None for each in inner_first(op))
    # A count is also used as a number.
    users = [use.owner.operation for use in condition.uses]
    is_only_tested = all(each.name == "scf.if" or list(map(str, each.results.types)) == ["i1"] for each in users)
    return op.name.endswith((".load", ".call")) and is_only_tested


def _is_flag(value: ir.Value) -> bool:
    """Whether an integer takes only a few values that are plain to see."""
    op = producer(value)
    if op is None or value.type == build.i1():
        return value.type == build.i1()
    if op.name == "scf.if":
        return all(_is_flag(terminator(region.blocks[0]).operands[value.result_number]) for region in op.regions)
    if op.name.endswith(".select"):
        return all(map(_is_flag, list(op.operands)[1:]))
    return op.name.endswith((".constant", ".poison")) or (is_logic(op) and _is_flag(op.operands[0]))


def _last_reader(branch: ir.Operation, flags: set[ir.Value]) -> list[ir.Operation]:
    """The ops after a branch, up to the last that branches or selects on some of its results; none if they are many."""
    ops = ops_of(branch.block)[:-1]
    ops = ops[ops.index(branch) + 1 :]
    size = end = 0
    # Canonicalization replaces a flag by the condition that it stands for.
    condition = branch.operands[0]
    for position, op in enumerate(ops):
        if op.name == "scf.if" and op.operands[0] == condition and NORETURN not in op.attributes:
            return ops[: position + 1]
        if not op.name.startswith("arith.") and not is_logic(op):
            break
    for position, op in enumerate(ops if flags else ()):
        size += len(inner_first(op))
        if size > _MOST_COPIED_OPS or op.name.endswith(".alloca"):
            break
        if is_logic(op):
            flags.update([op.result] if not flags.isdisjoint(op.operands) else [])
        elif op.name.endswith((".if", ".select")) and op.operands[0] in flags and NORETURN not in op.attributes:
            end = position + 1
    return ops[:end]


def _absorb(branch: ir.Operation, ops: list[ir.Operation]) -> None:
    """Moves the ops that follow a branch to the ends of both its sides."""
    results = [*branch.results, *(result for op in ops for result in op.results)]
    with ir.InsertionPoint(branch), branch.location:
        new = make_if(branch.operands[0], [each.type for each in results])
        for old, region in zip(branch.regions, new.regions, strict=True):
            end = ir.Operation.create("scf.yield", ip=ir.InsertionPoint(region.blocks[0]))
            *body, last = ops_of(old.blocks[0]) if len(old.blocks) else [end]
            for op in body:
                op.move_before(end)
            values = dict(zip(branch.results, last.operands, strict=True))
            with ir.InsertionPoint(end):
                for op in ops:
                    clone_op(op, values)
            replace_yield(end, [values[each] for each in results])
    replace_values(results, new.results)
    for op in (*reversed(ops), branch):
        op.erase()


def gather_sides(module: ir.Module) -> bool:
    """Takes one step for each test, from the outside in. Returns whether it changed anything."""
    decided: set[ir.Value] = set()
    branches = []
    for op in inner_first(module.operation):
        if holds_when_equal(op) is not None or decided and is_logic(op) and not decided.isdisjoint(op.operands):
            decided.add(op.result)
        elif decided and op.name == "scf.if" and NORETURN not in op.attributes:
            ends = [terminator(block) for region in op.regions for block in region]
            flags = {
                result
                for result, *values in zip(op.results, *(end.operands for end in ends), strict=True)
                if (op.operands[0] in decided or not decided.isdisjoint(values)) and _is_flag(result)
            }
            decided |= flags
            branches += [(op, flags)] if flags or op.operands[0] in decided else []
    edited: set[ir.Block] = set()
    # The last first, so that a branch is done with before an earlier one copies it.
    for branch, flags in reversed(branches):
        if branch.block not in edited and (ops := _last_reader(branch, flags)):
            edited.add(branch.block)
            _absorb(branch, ops)
    return bool(edited)


def _holds_floats(value: ir.Value) -> bool:
    return is_float(build.element_type(value.type))


def _float_users(op: ir.Operation) -> list[ir.Operation]:
    """The ops after a choice, up to the last that turns it into floats or stores some by it; none if they are many."""
    ops = ops_of(op.block)[:-1]
    ops = ops[ops.index(op) + 1 :]
    chosen, size, end = {each for each in op.results if op.name.endswith(".uitofp") or not _holds_floats(each)}, 0, 0
    for position, user in enumerate(ops if chosen else ()):
        inner = inner_first(user)
        size += len(inner)
        if size > _MOST_OPS_AFTER_A_CHOICE or user.name.endswith(".alloca"):
            break
        if any(not chosen.isdisjoint(each.operands) for each in inner):
            chosen.update(result for result in user.results if not _holds_floats(result))
            if any(_holds_floats(value) for each in inner for value in (*each.operands, *each.results)):
                end = position + 1
    return ops[:end]


def _as_branch(op: ir.Operation) -> ir.Operation:
    """Restates a select, or a truth value's conversion to a number."""
    with ir.InsertionPoint(op), op.location:
        if op.name.endswith(".select"):
            choices = list(op.operands)[1:]
        else:
            choices = [build.constant(op.result.type, number) for number in (_CONVERSIONS[op.name], 0)]
        branch = make_if(op.operands[0], op.results.types)
        for region, choice in zip(branch.regions, choices, strict=True):
            end_with_yield(region.blocks[0], [choice])
    replace_op(op, branch.results)
    return branch


def branch_on_choices(module: ir.Module) -> bool:
    """Restates `*(x == 0 ? p : q)` and `(x != 0) * y` as branches, whose sides have floats to compare."""
    changed = False
    # The last first, so that a choice is done with before an earlier one copies it.
    for op in reversed(inner_first(module.operation)):
        if op.name not in (*_CONVERSIONS, "scf.if", "llvm.select", "arith.select") or op.operands[0].type != build.i1():
            continue
        if "i1" in map(str, op.results.types) or op.parent.name.startswith(("linalg.", "tensor.")):
            continue
        if len(op.results) and depends_on_equality(op.operands[0]) and (users := _float_users(op)):
            _absorb(op if op.name == "scf.if" else _as_branch(op), users)
            changed = True
    return changed


def _feeds_only(first: ir.Operation, second: ir.Operation) -> bool:
    """Whether a choice makes a value for a later branch alone. Where that is skipped, the value may mean nothing."""
    if second.name != "scf.if" or first.block != second.block:
        return False
    users = ([use.owner for use in result.uses] for result in first.results)
    return any(each and all(is_within(user, build.block_of(second)) for user in each) for each in users)


def nearest_sources(values: Iterable[ir.Value]) -> set[ir.Value]:
    """Some values, and the nearest of those that they are computed from."""
    found = list(dict.fromkeys(values))
    for value in islice(found, _MOST_OPS_AFTER_A_CHOICE):
        if op := producer(value):
            found += (each for each in op.operands if each not in found)
    return set(found)


def _is_guard(choice: ir.Operation) -> bool:
    """Whether a side divides by what is compared, or takes something like its root."""
    compared = {each for each in choice.operands[0].owner.operands if not (op := producer(each)) or len(op.operands)}
    ops = (
        inner_first(choice)
        if choice.regions
        else filter(None, map(producer, nearest_sources(list(choice.operands)[1:])))
    )
    singular = (op for op in ops if MAY_BE_SINGULAR(callee_name(op) or op.name))
    return any(not compared.isdisjoint(nearest_sources(list(op.operands)["div" in op.name :])) for op in singular)


def group_repeated_tests(module: ir.Module) -> None:
    """Decides which branches on the same test become one, before canonicalization joins those that are neighbours.

    One that prepares a value for another is joined to it. A guard stays apart, since a branch with a singular side
    keeps the derivative of the side taken, and a shortcut within it would lose its own.
    """
    groups: dict[tuple[object, ...], list[tuple[int, ir.Operation]]] = defaultdict(list)
    for place, op in enumerate(inner_first(module.operation)):
        is_choice = op.name in ("scf.if", "llvm.select", "arith.select") and NORETURN not in op.attributes
        test = producer(op.operands[0]) if is_choice and op.operands[0].type == build.i1() else None
        if test is not None and holds_when_equal(test) is not None:
            groups[test.name, str(test.attributes.get("predicate")), *test.operands].append((place, op))
    joined: dict[ir.Block, tuple[int, ir.Operation, ir.Operation]] = {}
    for group in (each for each in groups.values() if 1 < len(each) <= _MOST_REPEATS):
        guards = {place for place, op in group if _is_guard(op)}
        for (start, first), (end, second) in combinations(group, 2):
            if start not in guards and _feeds_only(first, second):
                joined[first.block] = end, first, second
        for place, op in (each for each in group if each[0] in guards):
            test = op.operands[0].owner.operation.clone(ir.InsertionPoint(op))
            test.attributes[_APART] = build.integer(place)
            op.operands[0] = test.results[0]
    # Inner ones first, since joining copies the ops in between.
    for _, first, second in sorted(joined.values(), key=lambda each: each[0]):
        ops = ops_of(first.block)
        between = ops[ops.index(first) + 1 : ops.index(second)]
        inner = [each for op in between for each in inner_first(op)]
        if len(inner) <= _MOST_OPS_AFTER_A_CHOICE and not any(each.name.endswith(".alloca") for each in inner):
            second.operands[0] = first.operands[0]
            _absorb(first if first.name == "scf.if" else _as_branch(first), [*between, second])


def settle_comparisons(derivative: ir.Operation) -> None:
    """Its own ties have been dealt with, and the tests that its rules make mean what they say.

    One that may end a loop is left, since each order of a series needs one more step.
    """
    for op in inner_first(derivative):
        if holds_when_equal(op) is not None and op.parent.name != "scf.while":
            op.attributes[SETTLED] = ir.UnitAttr.get()
