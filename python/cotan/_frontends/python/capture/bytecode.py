"""Decodes the bytecode of Python 3.11 to 3.14 into one small set of instructions."""

import dis
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from types import CodeType
from typing import Any, NamedTuple

# The position after a return.
END = -1
_VERSION = sys.version_info[:2]


class Handler(NamedTuple):
    target: int
    depth: int
    takes_offset: bool


@dataclass(slots=True)
class Opcode:
    name: str
    arg: Any
    offset: int
    # Positions in the list of ops. `next` is None after a raise.
    next: int | None = None
    target: int | None = None
    handler: Handler | None = None
    # Whether a `try` or a `with` is around it.
    is_guarded: bool = False
    site: Any = None
    # Whether it may only move a value to or from the stack, and begins no loop.
    is_move: bool = False


_NOTHING = "NOP RESUME PRECALL EXTENDED_ARG NOT_TAKEN COPY_FREE_VARS TO_BOOL END_FOR END_SEND".split()
# Ops that keep their name and take `argval`.
_KEPT = """
BUILD_CONST_KEY_MAP BUILD_LIST BUILD_MAP BUILD_SET BUILD_SLICE BUILD_STRING BUILD_TUPLE BEFORE_WITH CALL CALL_KW
CHECK_EXC_MATCH COPY DELETE_ATTR DELETE_GLOBAL DELETE_SUBSCR GET_ITER IMPORT_FROM IMPORT_NAME LIST_APPEND LIST_EXTEND
LIST_TO_TUPLE LOAD_BUILD_CLASS LOAD_CONST MAP_ADD POP_EXCEPT POP_TOP PUSH_EXC_INFO PUSH_NULL RAISE_VARARGS RERAISE
RETURN_VALUE SET_ADD SET_UPDATE STORE_ATTR STORE_GLOBAL STORE_SUBSCR SWAP UNARY_NOT UNPACK_EX UNPACK_SEQUENCE
WITH_EXCEPT_START YIELD_VALUE DICT_UPDATE DICT_MERGE GET_LEN MATCH_CLASS MATCH_KEYS MATCH_MAPPING MATCH_SEQUENCE SEND
""".split()
_ON_VARIABLES = (
    "LOAD_FAST STORE_FAST DELETE_FAST LOAD_DEREF STORE_DEREF DELETE_DEREF MAKE_CELL LOAD_FAST_AND_CLEAR".split()
)
_UNARY = {"UNARY_NEGATIVE": "neg", "UNARY_POSITIVE": "pos", "UNARY_INVERT": "invert"}
_OPERATORS = {
    **{"+": "add", "-": "sub", "*": "mul", "/": "truediv", "//": "floordiv", "%": "mod", "**": "pow", "@": "matmul"},
    **{"&": "and", "|": "or", "^": "xor", "<<": "lshift", ">>": "rshift"},
    **{"<": "lt", "<=": "le", ">": "gt", ">=": "ge", "==": "eq", "!=": "ne"},
}
_CONVERSIONS = (None, str, repr, ascii)
_INTRINSICS = {3: ("NOP", None), 5: ("UNARY", "pos"), 6: ("LIST_TO_TUPLE", None)}
# The last three are `tuple`, `all` and `any`, which 3.14 compares a callee with to inline it. Here the call is made.
_COMMON_CONSTANTS = (AssertionError, NotImplementedError, *[object()] * 3)
_SPECIAL_METHODS = ("__enter__", "__exit__", "__aenter__", "__aexit__")


class Unreadable(Exception):
    """The code has an instruction that is not interpreted."""


def variables_of(code: CodeType) -> list[str]:
    """The names of a frame's slots. An argument that an inner function uses has one slot."""
    return [*code.co_varnames, *(name for name in code.co_cellvars if name not in code.co_varnames), *code.co_freevars]


def _translate(raw: dis.Instruction, code: CodeType) -> Iterator[tuple[str, Any]]:
    """Jumps have the offset of their target. The NULL of a call may be on either side of the callee."""
    name, number, value = raw.opname.replace("_BORROW", "").removesuffix("_CHECK"), raw.arg or 0, raw.argval
    if name in _NOTHING:
        yield "NOP", None
    elif name in _KEPT:
        yield name, value
    elif name in _ON_VARIABLES or name == "LOAD_CLOSURE":
        yield name.replace("CLOSURE", "FAST"), number
    elif name.count("_FAST") == 2:
        first, _, second, _ = name.split("_")
        yield from ((f"{first}_FAST", number >> 4), (f"{second}_FAST", number & 15))
    elif name in _UNARY:
        yield "UNARY", _UNARY[name]
    elif name.startswith("JUMP_") and name.endswith("_OR_POP"):
        yield from (("COPY", 1), (f"JUMP_IF_{name.split('_')[2]}", value), ("POP_TOP", None))
    elif name.startswith("JUMP_"):
        yield "JUMP", value
    elif name.startswith("POP_JUMP_"):
        yield "JUMP_IF_" + name.partition("_IF_")[2], value
    else:
        yield from _translate_other(name, number, raw, code)


def _translate_other(name: str, number: int, raw: dis.Instruction, code: CodeType) -> list[tuple[str, Any]]:
    value = raw.argval
    match name:
        case "BINARY_OP" if raw.argrepr != "[]":
            return [("IN_PLACE" if raw.argrepr.endswith("=") else "BINARY", _OPERATORS[raw.argrepr.removesuffix("=")])]
        case "BINARY_OP" | "BINARY_SUBSCR":
            return [("SUBSCRIPT", None)]
        case "BINARY_SLICE" | "STORE_SLICE":
            return [("BUILD_SLICE", 2), ("SUBSCRIPT" if name == "BINARY_SLICE" else "STORE_SUBSCR", None)]
        case "COMPARE_OP":
            return [("BINARY", _OPERATORS[value])]
        case "IS_OP" | "CONTAINS_OP":
            return [(name, None), *[("UNARY_NOT", None)] * number]
        case "LOAD_GLOBAL":
            return [*[("PUSH_NULL", None)] * (number & 1), (name, value)]
        case "LOAD_ATTR" | "LOAD_METHOD":
            is_method = name == "LOAD_METHOD" or (_VERSION > (3, 11) and number & 1)
            return [("LOAD_ATTR", value), *[("PUSH_NULL", None)] * is_method]
        case "LOAD_SUPER_ATTR":
            return [("SUPER", None), ("LOAD_ATTR", value), *[("PUSH_NULL", None)] * (number & 1)]
        case "LOAD_SPECIAL":
            return [("LOAD_ATTR", _SPECIAL_METHODS[number]), ("PUSH_NULL", None)]
        case "LOAD_SMALL_INT" | "LOAD_COMMON_CONSTANT" | "LOAD_ASSERTION_ERROR":
            return [("LOAD_CONST", number if name == "LOAD_SMALL_INT" else _COMMON_CONSTANTS[number])]
        case "RETURN_CONST":
            return [("LOAD_CONST", value), ("RETURN_VALUE", None)]
        case "RETURN_GENERATOR":
            return [("LOAD_CONST", None)]
        case "KW_NAMES":
            return [(name, code.co_consts[number])]
        case "CALL_FUNCTION_EX":
            return [*[("PUSH_NULL", None)] * (_VERSION < (3, 14) and not number & 1), (name, None)]
        case "CALL_INTRINSIC_1" if number in _INTRINSICS:
            return [_INTRINSICS[number]]
        case "MAKE_FUNCTION":
            return [(name, None), *(("SET_FUNCTION_ATTRIBUTE", flag) for flag in (8, 4, 2, 1) if number & flag)]
        case "SET_FUNCTION_ATTRIBUTE":
            return [(name, number)]
        case "FORMAT_VALUE":
            return [*[("LOAD_CONST", "")] * (not number & 4), ("FORMAT", _CONVERSIONS[number & 3])]
        case "FORMAT_WITH_SPEC":
            return [("FORMAT", None)]
        case "FORMAT_SIMPLE" | "CONVERT_VALUE":
            return [("LOAD_CONST", ""), ("FORMAT", _CONVERSIONS[number])]
        case "POP_ITER":
            return [("POP_TOP", None)]
        case "GET_YIELD_FROM_ITER":
            return [("GET_ITER", None)]
        case "CLEANUP_THROW":
            return [("RERAISE", None)]
        case "FOR_ITER":
            return [(name, value)]
    raise Unreadable(name)


def decode(code: CodeType) -> tuple[list[Opcode], int]:
    """The ops and the position of the first to run. No edge leads to a jump or to a NOP."""
    if not (3, 11) <= _VERSION <= (3, 14):
        raise Unreadable(f"Python {sys.version.split()[0]}")
    ops: list[Opcode] = []
    starts: dict[int, int] = {}
    for raw in dis.get_instructions(code):
        starts[raw.offset] = len(ops)
        ops += [Opcode(name, arg, raw.offset) for name, arg in _translate(raw, code)]

    def landing(at: int) -> int:
        for _ in ops:
            if ops[at].name not in ("NOP", "JUMP"):
                return at
            at = at + 1 if ops[at].name == "NOP" else starts[ops[at].arg]
        raise Unreadable("an empty endless loop")

    for at, op in enumerate(ops):
        if op.name == "FOR_ITER":
            # From 3.13 on, an op after END_FOR drops the iterator. Here FOR_ITER does that, as it did before.
            op.target = landing(starts[op.arg] + 2 * (_VERSION >= (3, 13)))
        elif op.name.startswith(("JUMP_IF", "SEND")):
            op.target = landing(starts[op.arg])
        if op.name not in ("RAISE_VARARGS", "RERAISE", "JUMP"):
            op.next = END if op.name == "RETURN_VALUE" else landing(at + 1)
    for entry in dis.Bytecode(code).exception_entries:  # type: ignore[attr-defined]
        for op in ops[starts[entry.start] : starts.get(entry.end, len(ops))]:
            op.handler = Handler(landing(starts[entry.target]), entry.depth, entry.lasti)
    for op in ops:
        # Other handlers only tidy up, after a comprehension or another handler, and raise again.
        handler, seen = op.handler, set()
        while handler and handler not in seen and ops[handler.target].name != "PUSH_EXC_INFO":
            seen.add(handler)
            handler = ops[handler.target].handler
        op.is_guarded = handler is not None and handler not in seen
    return ops, landing(0)
