"""Compiles the C in runtime/ to MLIR, which is shipped so that derivatives need no C compiler."""

import hashlib
import re
import subprocess
from pathlib import Path

RUNTIME = Path(__file__).resolve().parent.parent / "runtime"
GENERATED = RUNTIME / "generated"
# Small, and free of what depends on the processor. It is optimized again with the code that calls it.
FLAGS = (
    "-O1 -Wall -Werror -fexceptions -fno-strict-aliasing -fno-vectorize -fno-slp-vectorize -fno-unroll-loops -fno-ident"
    " -fno-jump-tables -fno-stack-protector -ffp-contract=off -U_FORTIFY_SOURCE -Xclang -no-enable-noundef-analysis"
    " -Xclang -disable-lifetime-markers"
)
KEPT_ATTRIBUTES = "alwaysinline cold disable_sanitizer_instrumentation noinline noreturn nounwind returns_twice".split()
# What LLVM infers about parameters, and would infer again.
INFERRED = r" (captures\([^)]*\)|initializes\(\(.*?\)\)|dereferenceable(_or_null)?\(\d+\)|noundef|local_unnamed_addr)"
ALLOCATOR = "noinline nounwind memory(argmem: readwrite, inaccessiblemem: readwrite)"
PURE = "noinline nounwind willreturn memory(none)"
NAME = r"@([\w.]+)"


def sources() -> list[Path]:
    found = [*RUNTIME.glob("*.c"), *RUNTIME.glob("jit/*.c"), *RUNTIME.glob("jit/*.cpp")]
    return sorted(found)


def output_of(source: Path) -> Path:
    return GENERATED / source.relative_to(RUNTIME).with_suffix(".mlir")


def with_headers(source: Path) -> str:
    text = source.read_text()
    return text + "".join(with_headers(source.parent / name) for name in re.findall(r'#include "(.*)"', text))


def stamp(source: Path) -> str:
    digest = hashlib.sha256((with_headers(source) + Path(__file__).read_text()).encode()).hexdigest()
    return f"// Generated from {source.name} by tools/compile_runtime.py ({digest[:16]}).\n"


def is_current(source: Path) -> bool:
    return output_of(source).exists() and output_of(source).read_text().startswith(stamp(source))


def portable(text: str, part: str) -> str:
    """Drops the target, and the attributes that would tie a function to it or keep it from being inlined."""

    def attributes(match: re.Match[str]) -> str:
        # Inlining the tags at each access would only make a derivative slow to compile.
        words = ["noinline", "nounwind"] if part == "tags" else match[2].split()
        kept = " ".join(word for word in words if word in KEPT_ATTRIBUTES)
        return f"attributes {match[1]} = {{ {kept or 'uwtable'} }}"

    text = re.sub(r"^(target |source_filename).*|, !llvm.loop !\d+|^!llvm.module.flags.*", "", text, flags=re.MULTILINE)
    text = re.sub(r"^attributes (#\d+) = (.*)", attributes, re.sub(INFERRED, "", text), flags=re.MULTILINE)
    text = re.sub(r"^(define .*@__cotan_context_find\(.*) #\d+", rf"\1 {PURE}", text, flags=re.MULTILINE)
    return re.sub(r"^(define .*@__cotan_tape_alloc\(.*) #\d+", rf"\1 {ALLOCATOR}", text, flags=re.MULTILINE)


def with_linkage(text: str, part: str) -> tuple[str, list[str]]:
    """Applies the rules in runtime.h. Also gives the names that other files and compiled code can use."""
    local = re.findall(rf"^define internal .*?{NAME}\(", text, flags=re.MULTILINE)
    local += re.findall(rf"^{NAME} = (?:internal|private) ", text, flags=re.MULTILINE)
    defined = re.findall(rf"^define .*?{NAME}\(", text, flags=re.MULTILINE)
    defined += re.findall(rf"^{NAME} = (?!extern|appending)", text, flags=re.MULTILINE)
    renamed = {name: f"__cotan_{part}.{name.strip('.')}" for name in local}
    text = re.sub(NAME, lambda match: f"@{renamed.get(match[1], match[1])}", text)
    text = re.sub(r" weak hidden ", " linkonce_odr hidden ", text)
    text = re.sub(r"^(define |@[\w.]+ = )dso_local ", r"\1internal ", text, flags=re.MULTILINE)
    return text.replace(" dso_local ", " "), [name for name in defined if name not in local]


def compile_file(source: Path) -> str:
    command = ["clang-22", *FLAGS.split(), "-S", "-emit-llvm", str(source), "-o", "-"]
    text, names = with_linkage(portable(subprocess.check_output(command, text=True), source.stem), source.stem)
    imported = subprocess.check_output(["mlir-translate-22", "--import-llvm"], input=text, text=True)
    body = re.sub(r"^module .*", "module {", imported, flags=re.MULTILINE)
    body = re.sub(r"^ +|  // .*$", "", body, flags=re.MULTILINE)
    return f"{stamp(source)}// Defines {' '.join(names)}\n{body.strip()}\n"


def main() -> None:
    for stale in set(GENERATED.rglob("*.mlir")) - set(map(output_of, sources())):
        stale.unlink()
    for source in sources():
        if not is_current(source):
            output_of(source).parent.mkdir(parents=True, exist_ok=True)
            output_of(source).write_text(compile_file(source))


if __name__ == "__main__":
    main()
