"""Calls through which no derivative passes: text, files, random numbers, clocks and the like.

Each states which memory it writes, since the reverse sweep must not read again what has changed.
"""

from collections.abc import Callable, Sequence

from mlir import ir

from cotan.rules import (
    Callee,
    Flow,
    Forward,
    Inactive,
    Memory,
    NoRule,
    Reverse,
    Sweep,
    build,
    inactive,
    is_address,
    library,
    register,
)

_ALL = slice(None)


def _named(names: str) -> list[Callee]:
    return [library(name) for name in names.split()]


# Output, and ends of the program.
inactive(
    *_named("printf fprintf dprintf vprintf vfprintf __printf_chk __fprintf_chk __vfprintf_chk puts fputs perror"),
    *_named("putchar putc fputc fflush fopen fopen64 fclose feof ferror fseek ftell rewind"),
    *_named("getchar getc fgetc ungetc exit _exit _Exit abort __assert_fail __assert __stack_chk_fail"),
    *_named("_FortranAioBegin* _FortranAioOutput* _FortranAioEndIoStatement _FortranAioEnableHandlers"),
    *_named("_FortranAioSet* _FortranAioCheck* _FortranAFlush _FortranAAbort _FortranAExit"),
    *_named("_FortranAStopStatement* _FortranAReportFatalUserError"),
)
inactive(
    *_named("sprintf snprintf vsprintf vsnprintf __sprintf_chk __snprintf_chk __vsnprintf_chk strftime"), writes=[0]
)

# Strings and characters.
inactive(
    *_named("strlen strnlen strcmp strncmp strcasecmp strncasecmp strspn strcspn memcmp bcmp strerror getenv"),
    *_named("strdup strndup atoi atol atoll atof abs labs llabs tolower toupper __ctype_*"),
    *_named("isalnum isalpha isdigit islower isprint ispunct isspace isupper isxdigit"),
)
inactive(*_named("strtod strtof strtold strtol strtoll strtoul strtoull __isoc23_strto*"), writes=[1])

# Random numbers, clocks, and the state of the process.
inactive(
    *_named("rand srand random srandom drand48 lrand48 mrand48 srand48 arc4random arc4random_uniform"),
    *_named("clock difftime sleep usleep getpid sysconf __errno_location __cxa_atexit __cxa_thread_atexit atexit"),
    *_named("fegetround fetestexcept feclearexcept feraiseexcept _FortranACpuTime _FortranASystemClock*"),
    *_named("omp_get_wtime omp_get_wtick omp_get_thread_num omp_get_num_threads omp_get_max_threads"),
    *_named("_ZNSt6chrono3_V212steady_clock3nowEv _ZNSt6chrono3_V212system_clock3nowEv"),
)
inactive(
    *_named("rand_r erand48 nrand48 jrand48 time gettimeofday timespec_get"),
    *_named("__cxa_guard_acquire __cxa_guard_release __cxa_guard_abort _ZNSt13random_device*"),
    writes=[0],
)
inactive(*_named("clock_gettime getrusage nanosleep"), writes=[1])

# The C++ library's streams change the stream that comes first; its strings and locales, any that they are given.
inactive(
    *_named("_ZNSo* _ZStlsI* _ZSt16__ostream_insertI* _ZSt4endlI* _ZSt5flushI* _ZNSt8ios_base* _ZNSt9basic_iosI*"),
    *_named("_ZNKSt9basic_iosI* _ZNKSt5ctypeIcE* _ZNSt14basic_ofstreamI* _ZNSt14basic_ifstreamI*"),
    writes=[0],
)
inactive(
    *_named("_ZNSt7__cxx1112basic_stringI* _ZNSt6locale* _ZNSaIcE* _ZSt7getlineI*"),
    *_named("_ZNSt7__cxx1119basic_ostringstreamI* _ZNKSt7__cxx1119basic_ostringstreamI*"),
    *_named("_ZNSt7__cxx1115basic_stringbufI* _ZNKSt7__cxx1115basic_stringbufI*"),
    writes=_ALL,
)
inactive(
    *_named("_ZNSt7__cxx1118basic_stringstreamI* _ZNSt7__cxx1119basic_istringstreamI* _ZNSdC* _ZNSdD*"), writes=_ALL
)
inactive(*_named("_ZNKSt7__cxx1112basic_stringI*"))
inactive(*_named("_ZSt11_Hash_bytes* _ZNKSt7__cxx1118basic_stringstreamI* _ZSt9use_facetI* _ZNSt12__basic_fileI*"))

# Exceptions. Active data that is put into one is an error, as it has no shadow.
_ERRORS = "exception logic_error runtime_error domain_error invalid_argument length_error out_of_range range_error"
inactive(
    *_named("__cxa_allocate_exception __cxa_free_exception __cxa_begin_catch __cxa_end_catch __cxa_get_exception_ptr")
)
inactive(
    *(library(f"_ZNSt{len(name)}{name}*") for name in f"{_ERRORS} overflow_error underflow_error".split()), writes=[0]
)


class ReturnsWithin(Inactive):
    """A function on text whose result points into its first operand, or is null."""

    def activity(self, op: ir.OpView, flow: Flow) -> None:
        flow.offsets(op.results[0], op.operands[0], stride=1)

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        for operand in op.operands:
            if is_address(operand.type):
                memory.reads(operand)
        if self.writes:
            memory.writes(op.operands[0], ir.IntegerType.get_signless(8))

    def shadow(self, op: ir.OpView, ctx: Forward) -> None:
        if ctx.has_shadow(op.results[0]):
            start, end = (
                build.value("llvm.ptrtoint", [ctx.primal(v)], build.i64()) for v in (op.operands[0], *op.results)
            )
            ctx.set_shadow(
                op.results[0], build.byte_offset(ctx.shadow(op.operands[0]), build.value("arith.subi", [end, start]))
            )


register(ReturnsWithin(), *_named("strchr strrchr strstr strpbrk memchr"))
register(ReturnsWithin(writes=[0]), *_named("strcpy strncpy stpcpy strcat strncat fgets"))


class Output(Inactive):
    def __init__(self, source: int) -> None:
        super().__init__(writes=[0] if source else [])
        self._source = source

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        super().memory(op, memory)
        memory.sends(op.operands[self._source])


register(Output(0), library("fwrite"))
register(Output(1), *_named("write _ZNSo5writeEPKcl"))


class Input(Inactive):
    """Overwrites memory with data from outside, which may be floats. Whatever was there loses its derivative."""

    def __init__(self, target: int, size: Callable[[Sequence[ir.Value], ir.Value], ir.Value]) -> None:
        """`size` builds the number of bytes from the operands and the result."""
        super().__init__()
        self._target, self._size = target, size

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        super().memory(op, memory)
        memory.fills(op.operands[self._target])
        memory.receives(op.operands[self._target])

    def _clear(self, op: ir.OpView, ctx: Sweep) -> None:
        address = op.operands[self._target]
        if not ctx.has_shadow(address):
            return
        size = self._size([ctx.primal(operand) for operand in op.operands], ctx.primal(op.results[0]))
        with ctx.if_shadowed(address):
            build.memset_zero(ctx.shadow(address), size)

    def tangent(self, op: ir.OpView, ctx: Forward) -> None:
        self._clear(op, ctx)

    def adjoint(self, op: ir.OpView, ctx: Reverse) -> None:
        self._clear(op, ctx)


register(Input(0, lambda operands, count: build.integer_op("muli", operands[1], count)), library("fread"))
register(Input(1, lambda _, count: build.integer_op("maxsi", count, 0)), library("read"))


class Scan(Inactive):
    """Reads text into values whose sizes, and whether they are written at all, only the run can tell."""

    def __init__(self, first_target: int) -> None:
        super().__init__()
        self._first_target = first_target

    def _targets(self, op: ir.OpView) -> list[ir.Value]:
        return [operand for operand in list(op.operands)[self._first_target :] if is_address(operand.type)]

    def memory(self, op: ir.OpView, memory: Memory) -> None:
        super().memory(op, memory)
        for address in self._targets(op):
            memory.writes(address)
        if "_ZNSi4readE" in str(op.attributes["callee"]):
            memory.receives(op.operands[1])

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        if any(ctx.has_shadow(address) and ctx.holds_derivatives(address) for address in self._targets(op)):
            raise NoRule("it may overwrite active memory", "read into a variable of its own, and then assign that")
        ctx.copy(op)


register(Scan(1), *_named("scanf __isoc99_scanf __isoc23_scanf"))
register(Scan(2), *_named("sscanf fscanf __isoc99_sscanf __isoc99_fscanf __isoc23_sscanf __isoc23_fscanf"))
register(Scan(0), *_named("_ZNSi* _ZStrsI*"))
