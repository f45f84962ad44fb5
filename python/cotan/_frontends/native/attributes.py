"""Respells the attributes and pragmas that only Enzyme's Clang plugin parses, as code that stock Clang keeps.

Clang would drop them with a warning at most, so each is obeyed, known to be harmless, or refused here.
"""

import itertools
import re
from collections.abc import Iterator

from cotan.errors import CompileError, Diagnostic

INACTIVE = ("inactive", "inactivefn", "inactive_noblock", "inactivenoblockfn")
HARMLESS = (
    *("nofree", "no_escaping_allocation", "shouldrecompute", "nocache", "set_mincut"),
    *("elementwise_read", "sparse_accumulate", "notypeanalysis", "ta_norecur"),
)
"""Promises and hints for Enzyme's analyses and its tape. What they say, cotan finds out itself."""
_REMEDIES = {
    "shadow": "give the call a context, and ask enzyme_shadow for the variable's shadow there",
    "allocator": "register the pair with __enzyme_allocation_like",
    "deallocator": "register the pair with __enzyme_allocation_like",
    "fixed_point": "call __enzyme_set_fixed_point in the body of the loop",
    **dict.fromkeys(
        ("custom_rule", "derivative", "gradient", "augment"),
        "register it with __enzyme_register_gradient or __enzyme_register_derivative; in Fortran, with no underscores",
    ),
}
_CHECKPOINTS = ("checkpoint", "checkpointing_enable")
# Numbered as <cotan/cotan.h> does.
_SCHEDULES = {b'"none"': 0, b'"periodic"': 1, b'"regular"': 1, b'"revolve"': 2, b'"store_all"': 3, b'"binomial"': 4}
_DEFAULT_SNAPSHOTS = b"32"
_LONGEST_LIST = 4096
_MARKER = b"__enzyme_set_checkpointing_of_attribute"

# Literals are matched too, so that nothing inside one is taken for an attribute or a bracket.
_LITERAL = rb"""R"(?P<tag>[^\s()\\]*)\((?s:.*?)\)(?P=tag)"|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)'"""
_PLACES = re.compile(
    _LITERAL + rb"|(?P<list>__attribute(?:__)?(?!\(\(overloadable\)\))\s*\(\s*\(|\[\[)"
    rb"|(?P<pragma>#[ \t]*pragma[ \t]+enzyme\b[^\n]*)"
    rb"|(?P<registration>__enzyme_\w+)(?=\s*(?:\[\w*\]|\)\s*\([^()]*\))?\s*(?:=[^=]|\{))"
    rb"|(?P<hook>__attribute__\(\(overloadable\)\)[\w\s*]*?\b(?P<name>__enzyme_\w+|cotan_\w+)\(\.\.\.\))"
)
_PUNCTUATION = re.compile(_LITERAL + rb"|[][(){},;]")
# Clang breaks a line with a marker wherever it expands a macro of a system header.
_SPACE = rb"(?:\s|(?<=\n)#[ \t]*\d+[^\n]*)*"
_NAME = re.compile(_SPACE + rb"(?:(\w+)\s*::\s*)?(\w+)" + _SPACE + rb"(?:\((.*)\))?", re.DOTALL)
_USING = re.compile(rb"\s*using\s+(\w+)\s*:")
_LOOP = re.compile(rb"(?:\s|(?<=\n)#[^\n]*)*for\s*\(")
_LINE_MARKER = re.compile(rb'^#(?:line)? (\d+) "((?:[^"\\]|\\.)*)".*\n', re.MULTILINE)
_ATTRIBUTES = re.compile(rb"(?<=\n)#[^\n]*|\[\[.*?\]\]|__attribute(?:__)?\s*\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)")
_END_OF_TYPE = re.compile(rb"(?:[*&]|(?<!-)>|\b(?!(?:else|do|return|struct|class|namespace)\b)\w+\s)\s*$")
# A type, the name, and then a first parameter that cannot be an argument.
_DECLARATION = rb"(?s:.)(?!\s*(?:return|else|do)\b)\s*\w[\w\s*]*\b%b\s*\(\s*(?:\)|\w+(?:\s+\w|\s*\*|\s*\(\s*\*)|int\b)"
_CLASS_HEAD = re.compile(rb"\b(?:struct|class|union)\b(?:\s*alignas\s*\([^()]*\))?[^()]*$")
_VARIABLE = re.compile(rb"(\w+)\s*(?:\[[^\]]*\]\s*)*(?:,|$)")


def unsupported(where: str, kind: str, spelling: str) -> Diagnostic:
    """The error for an attribute, annotation or directive of Enzyme's that cotan does not obey."""
    name = re.sub(r"^.*?enzyme\W*_?", "", spelling)
    remedy = _REMEDIES.get(name, "correct its name, or remove it; it might change the derivative, so it is not ignored")
    return Diagnostic(where, f"the {kind} '{spelling}' is not supported", remedy)


def _items(text: bytes, start: int) -> Iterator[tuple[int, int]]:
    """The spans between the commas of a list that starts after an opening bracket."""
    depth = 0
    for mark in _PUNCTUATION.finditer(text, start):
        depth += (mark[0] in b"([{") - (mark[0] in b")]}")
        if depth < 0 or (depth == 0 and mark[0] == b","):
            yield start, mark.start()
            start = mark.end()
        if depth < 0:
            return


class _Respelling:
    """No edit adds or removes a line, so positions stay what they were."""

    def __init__(self, text: bytes) -> None:
        self.text = text
        self.edits: list[tuple[int, int, bytes]] = []
        self.errors: list[Diagnostic] = []
        self._numbers = itertools.count()

    def _position(self, offset: int) -> str:
        *_, marker = None, *_LINE_MARKER.finditer(self.text, 0, offset)
        file, line, start = (marker[2], int(marker[1]), marker.end()) if marker else (b"<source>", 1, 0)
        line, column = line + self.text.count(b"\n", start, offset), offset - self.text.rfind(b"\n", 0, offset)
        return f"{file.decode(errors='replace')}:{line}:{column}"

    def _replace(self, start: int, end: int, new: bytes) -> None:
        self.edits.append((start, end, new + b"\n" * (self.text.count(b"\n", start, end) - new.count(b"\n"))))

    def registration(self, start: int) -> None:
        # Clang would drop one that has internal linkage, since nothing refers to it.
        if _END_OF_TYPE.search(self.text[max(0, start - 200) : start]):
            self._replace(start, start, b"__attribute__((used)) ")

    def hook(self, start: int, end: int, name: bytes) -> None:
        """A C program's own declaration replaces the header's, which would win where a function is not cast."""
        places = (found.start() for found in re.finditer(rb"\b%b\s*\(" % name, self.text))
        starts = (max(self.text.rfind(mark, 0, place) for mark in (b";", b"{", b"}", b"\n")) for place in places)
        if any(re.compile(_DECLARATION % name).match(self.text, max(each, 0)) for each in starts):
            self._replace(start, end, b"extern int enzyme_const")

    def pragma(self, start: int, end: int) -> None:
        found = _NAME.match(self.text, self.text.index(b"enzyme", start) + len(b"enzyme"), end)
        name = found[2].decode() if found else ""
        if found and name in _CHECKPOINTS:
            self._checkpoint(start, end, found[3])
        elif name not in HARMLESS:
            self.errors.append(unsupported(self._position(start), "pragma", f"enzyme {name}"))
        self._replace(start, end, b"")

    def attribute_list(self, start: int, is_standard: bool) -> None:
        if self.text.find(b"enzyme", start, start + _LONGEST_LIST) < 0:
            return
        using = _USING.match(self.text, start) if is_standard else None
        spans = list(_items(self.text, using.end() if using else start))
        if not spans or b"enzyme" not in self.text[start : spans[-1][1]]:
            return
        if using and using[1] == b"enzyme":
            self._replace(*using.span(), b"")
        end = self.text.find(b"]" if is_standard else b")", spans[-1][1] + 1) + 1
        for found in filter(None, (_NAME.match(self.text, *span) for span in spans)):
            space, word = (using[1] if using else found[1] or b"").strip(b"_"), found[2].strip(b"_").decode()
            if space == b"enzyme" or word.startswith("enzyme_"):
                first = found.start(1 if found[1] else 2)
                annotation = self._attribute(first, end, word.removeprefix("enzyme_"), found[3])
                scope = b"clang::" if is_standard and annotation else b""
                self._replace(first, found.end(), scope + annotation)

    def _attribute(self, start: int, end: int, name: str, arguments: bytes | None) -> bytes:
        """What stands in its place. `end` is that of its list."""
        if name in INACTIVE:
            self._register_external_variables(start, end, b"inactive", b"")
            return b'annotate("enzyme_inactive")'
        if name == "shadow" and arguments:
            self._register_external_variables(start, end, b"shadow", b", (void *)&(%b)" % b" ".join(arguments.split()))
            return b'annotate("enzyme_shadow", &(' + arguments + b"))"
        if name == "function_like" and arguments:
            return b'annotate("enzyme_function_like=" ' + arguments + b")"
        if name in _CHECKPOINTS:
            self._checkpoint(start, end, arguments)
        elif name not in HARMLESS:
            self.errors.append(unsupported(self._position(start), "attribute", f"enzyme_{name}"))
        return b""

    def _register_external_variables(self, start: int, end: int, kind: bytes, more: bytes) -> None:
        """Clang keeps no annotation of a variable or a static member that is only declared."""
        first, last = max(self.text.rfind(mark, 0, start) for mark in (b";", b"{", b"}")) + 1, self.text.find(b";", end)
        declaration = _ATTRIBUTES.sub(b" ", self.text[first:last]) if last > 0 else b""
        is_member = bool(re.search(rb"\bstatic\b", declaration)) and self._is_in_class(first)
        if (is_member or re.search(rb"\bextern\b", declaration)) and not re.search(rb"[(){}=]", declaration):
            for name in _VARIABLE.findall(re.sub(rb"<.*>", b"", declaration)):
                holder = b"__enzyme_%b_global_declared_%d" % (kind, next(self._numbers))
                text = b" __attribute__((used)) static void *%b[] = {(void *)&%b%b};" % (holder, name, more)
                if is_member:
                    text = b" __attribute__((used)) static void %b() {%b }" % (
                        holder.replace(b"enzyme", b"cotan"),
                        text,
                    )
                self._replace(last + 1, last + 1, text)

    def _is_in_class(self, offset: int) -> bool:
        heads, start = [], 0
        for mark in _PUNCTUATION.finditer(self.text, 0, offset):
            if mark[0] == b"{":
                heads.append((start, mark.start()))
            elif mark[0] == b"}":
                del heads[-1:]
            start = mark.end() if mark[0] in (b"{", b"}", b";") else start
        return bool(heads) and bool(_CLASS_HEAD.search(_ATTRIBUTES.sub(b" ", self.text[slice(*heads[-1])])))

    def _checkpoint(self, start: int, end: int, arguments: bytes | None) -> None:
        """Puts the call that asks for checkpoints first in the loop, whatever statement its body is."""
        name, _, snapshots = (arguments or b'"periodic"').partition(b",")
        loop = _LOOP.match(self.text, end)
        header = list(_items(self.text, loop.end())) if loop else []
        if not header or name.strip() not in _SCHEDULES:
            remedy = 'write checkpoint("binomial", snapshots) or checkpoint("periodic", snapshots) before a for loop'
            self.errors.append(Diagnostic(self._position(start), "this request for checkpoints is malformed", remedy))
            return
        count = b" ".join(snapshots.split()) or _DEFAULT_SNAPSHOTS
        body = header[-1][1] + 1
        self._replace(body, body, b" if (%b(%d, %b), 0) {} else" % (_MARKER, _SCHEDULES[name.strip()], count))

    def result(self) -> bytes:
        parts, done = list[bytes](), 0
        for start, end, new in sorted(self.edits):
            parts += self.text[done:start], new
            done = end
        text = b"".join([*parts, self.text[done:]])
        if _MARKER not in text:
            return text
        # The first line names the main file, and the marker after the declaration restores the count.
        first = _LINE_MARKER.match(text)
        return (first[0] if first else b"") + b"void %b(int, int);\n" % _MARKER + text


def with_standard_attributes(preprocessed: bytes) -> bytes:
    respelling = _Respelling(preprocessed)
    for place in _PLACES.finditer(preprocessed):
        if place["list"]:
            respelling.attribute_list(place.end(), is_standard=place["list"] == b"[[")
        elif place["pragma"]:
            respelling.pragma(*place.span())
        elif place["hook"]:
            respelling.hook(*place.span(), place["name"])
        elif place["registration"]:
            respelling.registration(place.start())
    if respelling.errors:
        raise CompileError(respelling.errors)
    return respelling.result()
