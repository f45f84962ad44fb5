"""Compiles runtime/tags.c to MLIR, which is shipped so that derivatives need no C compiler."""

import hashlib
import re
import subprocess
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "runtime" / "tags.c"
# Small and portable. Without the library's names LLVM turns no loop into a call.
FLAGS = "-O1 -fno-strict-aliasing -fno-vectorize -fno-slp-vectorize -fno-unroll-loops -fno-ident -fno-jump-tables"


def stamp() -> str:
    return f"// Compiled from tags.c, whose SHA-256 is {hashlib.sha256(SOURCE.read_bytes()).hexdigest()}."


def main() -> None:
    text = subprocess.check_output(["clang-22", *FLAGS.split(), "-S", "-emit-llvm", str(SOURCE), "-o", "-"], text=True)
    text = re.sub(r"^(target |source_filename|!).*|, !llvm.loop !\d+", "", text, flags=re.MULTILINE)
    # Inlining these at each access would only make a derivative slow to compile.
    text = re.sub(r"^attributes (#\d+) = .*", r"attributes \1 = { noinline nounwind }", text, flags=re.MULTILINE)
    text = re.sub(r"^define (dso_local )?(?!internal|dso_local)", "define internal ", text, flags=re.MULTILINE)
    for name in re.findall(r"^(?:define internal .*?)?@(?!__cotan)([\w.]+)(?:\(| =)", text, flags=re.MULTILINE):
        text = re.sub(rf"@{re.escape(name)}\b", f"@__cotan_tags.{name.strip('.')}", text)
    imported = subprocess.check_output(["mlir-translate-22", "--import-llvm"], input=text, text=True)
    body = re.sub(r"^module .*", "module {", imported, flags=re.MULTILINE)
    SOURCE.with_suffix(".mlir").write_text(f"{stamp()}\n{body.strip()}\n")


if __name__ == "__main__":
    main()
