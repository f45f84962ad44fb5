"""cotan-opt's command line. MLIR is imported only once that has been understood."""

import argparse
import platform
import sys
from collections.abc import Callable, Sequence
from typing import NoReturn

from cotan._drivers import guard
from cotan._drivers.output import write_output
from cotan._drivers.stack import on_large_stack
from cotan._sizes import parse_size

_EMIT_KINDS = ("mlir", "bytecode", "llvm", "obj", "shared", "ptx")
_CPUS = {"x86_64": ("native", "x86-64", "x86-64-v2", "x86-64-v3", "x86-64-v4")}
_BAD_INPUT, _BAD_USAGE = 1, 2
_SWITCH = {"true": True, "1": True, "false": False, "0": False}


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


def _count(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 19):
        raise argparse.ArgumentTypeError(f"'{text}' is not a count")
    return int(text)


def _size(text: str) -> int:
    try:
        return parse_size(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="cotan-opt",
        usage="cotan-opt [FILE] [--PASS[=OPTIONS]]... [options]",
        description="Runs cotan's passes and upstream MLIR's, in the order given, on MLIR, LLVM IR or a source file.",
        epilog="Example: cotan-opt f.mlir --differentiate --lower-to-cpu --emit=obj -o f.o",
        allow_abbrev=False,
        add_help=False,
    )
    add = parser.add_argument
    add("input", nargs="?", default="-", metavar="FILE", help="the input; by default, standard input")
    add("-o", dest="output", default="-", metavar="FILE", help="the output; by default, standard output")
    add("--emit", choices=_EMIT_KINDS, default="mlir", help="what to write; code needs --lower-to-cpu or -gpu")
    add("--emit-bytecode", dest="emit", action="store_const", const="bytecode", help="the same as --emit=bytecode")
    add("-O", dest="level", type=int, choices=range(4), default=3, help="LLVM's optimization level (default: 3)")
    add(
        "--mcpu",
        default="native",
        choices=_CPUS.get(platform.machine(), ("native", "generic")),
        help="the CPU to compile for",
    )
    add("--pass-pipeline", metavar="PIPELINE", help="passes in textual form, which may nest")
    add("--load-plugin", action="append", default=[], metavar="FILE_OR_MODULE", help="load rules, dialects and passes")
    add("--tape-budget", type=_size, metavar="SIZE", help="checkpoint loops to keep tapes within SIZE, such as 32M")
    add("--irdl-file", action="append", default=[], metavar="FILE", help="define the dialects of an IRDL file")
    add("--split-input-file", action="store_true", help="process the parts between '// -----' lines separately")
    add("--verify-diagnostics", action="store_true", help="check diagnostics against 'expected-error' comments")
    add("--allow-unregistered-dialect", action="store_true", help="accept ops of unknown dialects")
    add("--no-verify-each", dest="verify", action="store_false", help="do not verify the IR after each pass")
    add("--mlir-print-ir-before-all", action="store_true", help="print the IR before each pass to standard error")
    add("--mlir-print-ir-after-all", action="store_true", help="print the IR after each pass to standard error")
    for when in ("before", "after"):
        text = f"print the IR {when} these passes to standard error"
        add(f"--mlir-print-ir-{when}", action="extend", type=_names, default=[], metavar="PASS,...", help=text)
    add("--mlir-print-ir-after-change", action="store_true", help="print the IR after a pass only if it changed")
    add("--mlir-print-ir-after-failure", action="store_true", help="print the IR only after a pass that fails")
    add("--mlir-print-ir-module-scope", action="store_true", help="has no effect: the whole module is always printed")
    add("--mlir-elide-elementsattrs-if-larger", type=_count, metavar="N", help="elide constants of over N elements")
    add("--mlir-elide-resource-strings-if-larger", type=_count, metavar="N", help="elide resources of over N bytes")
    add("--verify-roundtrip", action="store_true", help="check that the input reads back the same once written")
    add("--mlir-print-op-generic", action="store_true", help="print ops in generic form")
    add("--mlir-print-debuginfo", action="store_true", help="print locations")
    add("--mlir-print-local-scope", action="store_true", help="print attributes and types in place, without aliases")
    add("--mlir-disable-threading", action="store_true", help="has no effect: passes always run on one thread")
    add("--mlir-timing", action="store_true", help="print the time of each pass to standard error")
    add("--list-passes", action="store_true", help="list every pass, and exit")
    add("--show-dialects", action="store_true", help="list every dialect, and exit")
    add("--version", action="store_true", help="print cotan's version and the tools that it found, and exit")
    add("-h", "--help", action="help", help="print this text, and exit")
    return parser


def parse_arguments(arguments: Sequence[str]) -> argparse.Namespace:
    """Any flag that is not an option names a pass. `passes` holds each as a name and the text of its options."""
    parser = _parser()
    known = {flag: action.nargs != 0 for action in parser._actions for flag in action.option_strings}
    own: list[str] = []
    passes: list[tuple[str, str]] = []
    remaining = iter(arguments)
    for argument in remaining:
        if argument == "--":
            own += [argument, *remaining]
        elif argument == "-" or not argument.startswith("-") or argument[:2] == "-O":
            own.append(argument)
        else:
            # As in LLVM's tools, one dash is as good as two.
            name, equals, value = argument.lstrip("-").partition("=")
            name = {"p": "pass-pipeline"}.get(name, name)
            flag = f"-{name}" if len(name) == 1 else f"--{name}"
            if name == "verify-each":
                own += ["--no-verify-each"] if value.lower() in ("0", "false") else []
            elif flag not in known:
                passes.append((name, value))
            elif not known[flag]:
                # LLVM's switches take a value too.
                is_on = _SWITCH.get(value.lower()) if equals else True
                own += [flag + equals + value] if is_on is None else [flag] * is_on
            elif (given := value if equals else next(remaining, None)) is None:
                parser.error(f"{flag} needs a value")
            elif flag == "--pass-pipeline":
                passes.append(("", given))
            else:
                own.append(f"{flag}={given}")
    options = parser.parse_args(own)
    options.passes = passes
    if options.split_input_file and options.emit not in ("mlir", "llvm"):
        parser.error("--split-input-file works only with text output")
    return options


def _run(options: argparse.Namespace) -> Callable[[], int]:
    """Does all but write the output. Returns the last step, which gives the exit status."""
    if options.version:
        from cotan._drivers.doctor import report

        print(report("cotan-opt"))
        return lambda: 0

    from cotan._drivers.session import Session, list_passes
    from cotan.passes import PipelineError

    try:
        session = Session(options)
        if options.list_passes:
            list_passes()
            return lambda: 0
        if options.show_dialects:
            print(f"Available Dialects: {','.join(session.dialects())}")
            return lambda: 0
        output, succeeded = session.run()
    except PipelineError as error:
        print(f"cotan-opt: error: {error}", file=sys.stderr)
        return lambda: _BAD_USAGE

    def finish() -> int:
        # As with mlir-opt, the parts of a split file that succeeded still reach standard output.
        if succeeded or options.output == "-":
            write_output(options.output, output, executable=options.emit == "shared")
        return 0 if succeeded else _BAD_INPUT

    return finish


def main() -> NoReturn:
    options = parse_arguments(sys.argv[1:])
    guard.run(lambda: on_large_stack(lambda: _run(options))())


if __name__ == "__main__":
    main()
