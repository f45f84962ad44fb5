"""The C library's text, random numbers, clocks and ends of the program, through which no derivative passes.

Each states which memory it writes, since the reverse sweep must not read again what has changed.
"""

from mlir import ir

from cotan._models.libraries.declared import (
    CLOCK,
    GENERATOR,
    PROCESS,
    Declared,
    ReturnsWithin,
    ThroughPointers,
    addresses,
    declared,
    is_not_null,
    named,
    size_if,
    uses,
)
from cotan.dialects import cotan
from cotan.rules import Channel, Effects, Forward, Numbers, build, inactive, library

# A step that is repeated has come to its end before, so it reaches none of these.
inactive(*named("exit _exit _Exit quick_exit abort __assert_fail __assert __stack_chk_fail"), repeatable=True)

inactive(
    *named("strerror abs labs llabs tolower toupper __ctype_b_loc __ctype_tolower_loc __ctype_toupper_loc"),
    *named("isalnum isalpha isblank iscntrl isdigit isgraph islower isprint ispunct isspace isupper isxdigit"),
    *named("difftime getpid gettid sysconf fegetround __ctype_get_mb_cur_max"),
    *named("omp_get_wtick omp_get_thread_num omp_get_num_threads omp_get_max_threads"),
    repeatable=True,
)
inactive(*named("strftime __cxa_guard_acquire __cxa_guard_release __cxa_guard_abort"), writes=[0], repeatable=True)


@declared("strlen strnlen strcmp strncmp strcasecmp strncasecmp strspn strcspn memcmp bcmp atoi atol atoll")
@declared("strtol strtoll strtoul strtoull __isoc23_strtol __isoc23_strtoll __isoc23_strtoul __isoc23_strtoull", [1])
@declared("rand_r erand48 nrand48 jrand48", writes=[0])  # These keep their state in the caller's memory.
def repeatable(op: ir.OpView, effects: Effects) -> None:
    pass


_ENVIRONMENT = Channel("environment", is_outside=False)


@declared("getenv")
def read_environment(op: ir.OpView, effects: Effects) -> None:
    effects.converts(op.results[0], _ENVIRONMENT)


@declared("setenv putenv")
def set_environment(op: ir.OpView, effects: Effects) -> None:
    effects.sends(PROCESS)
    effects.converts(_ENVIRONMENT, *addresses(list(op.operands)))


class SetsJump(Declared):
    """The tape does not hold the way that a `longjmp` came, and the frames that it left keep their shadows."""

    always_applies = True

    def forward(self, op: ir.OpView, ctx: Forward) -> None:
        message = "a longjmp came back to here within a derivative; call setjmp outside it, or return a status instead"
        cotan.fault(build.compare("ne", ctx.copy(op).results[0], 0), message)


declared("setjmp _setjmp sigsetjmp __sigsetjmp", writes=[0], family=SetsJump)(uses(PROCESS))


@declared("__errno_location")
def errno(op: ir.OpView, effects: Effects) -> None:
    effects.returns(Channel("errno", is_outside=False))


@declared("sprintf snprintf __sprintf_chk __snprintf_chk", writes=[0])
def print_to_text(op: ir.OpView, effects: Effects) -> None:
    text, *values = op.operands
    effects.converts(text, *values, replaces=True)


@declared("vsprintf vsnprintf __vsprintf_chk __vsnprintf_chk", writes=[0])
def print_list_to_text(op: ir.OpView, effects: Effects) -> None:
    text, *_, format, values = op.operands
    effects.converts(text, format, Numbers(values), replaces=True)


@declared("strtod strtof strtold", writes=[1])
@declared("atof strdup strndup")
def convert_text(op: ir.OpView, effects: Effects) -> None:
    effects.converts(op.results[0], op.operands[0])


@declared("strchr strrchr strstr strpbrk memchr", family=ReturnsWithin)
def search(op: ir.OpView, effects: Effects) -> None:
    pass


@declared("strcpy strncpy stpcpy", writes=[0], family=ReturnsWithin)
def copy_text(op: ir.OpView, effects: Effects) -> None:
    effects.converts(op.operands[0], op.operands[1], replaces=True)


@declared("strcat strncat", writes=[0], family=ReturnsWithin)
def append_text(op: ir.OpView, effects: Effects) -> None:
    effects.converts(op.operands[0], op.operands[1])


declared("rand srand random srandom drand48 lrand48 mrand48 srand48 arc4random arc4random_uniform")(uses(GENERATOR))
declared("clock sleep usleep omp_get_wtime")(uses(CLOCK))
declared("fetestexcept feclearexcept feraiseexcept atexit __cxa_atexit __cxa_thread_atexit")(uses(PROCESS))


@declared("pthread_create", family=ThroughPointers)
def start_thread(op: ir.OpView, effects: Effects) -> None:
    """Only as runtime/library_bodies/threads.c calls it, with a routine that does nothing."""
    if "cotan_give_back" in str(getattr(op.operands[2].owner, "attributes", {}).get("global_name")):
        effects.sends(PROCESS)
        effects.overwrites(op.operands[0], 16)


@declared("pthread_join", family=ThroughPointers)
def join_thread(op: ir.OpView, effects: Effects) -> None:
    effects.sends(PROCESS)
    write_unless_null(op.operands[1], 8, effects)


def _reads_clock(name: str, sizes: dict[int, int]) -> None:
    """`sizes` has the bytes that are written through each of some operands, unless it is null."""

    @declared(name, writes=list(sizes))
    def read_clock(op: ir.OpView, effects: Effects) -> None:
        effects.sends(CLOCK)
        for position, size in sizes.items():
            write_unless_null(op.operands[position], size, effects)


def write_unless_null(address: ir.Value, size: int, effects: Effects) -> None:
    effects.overwrites(address, lambda: size_if(is_not_null(address), lambda: build.constant(build.i64(), size)))


_reads_clock("time", {0: 8})
_reads_clock("gettimeofday", {0: 16, 1: 8})
_reads_clock("timespec_get", {0: 16})
_reads_clock("clock_gettime clock_getres nanosleep", {1: 16})
_reads_clock("getrusage", {1: 144})

# Exceptions. One has no shadow, so it is an error if an output depends on active data that is put into it.
_ERRORS = "exception logic_error runtime_error domain_error invalid_argument length_error out_of_range range_error"
inactive(*named("__cxa_free_exception __cxa_end_catch"), repeatable=True)
inactive(
    *(library(f"_ZNSt{len(name)}{name}*") for name in f"{_ERRORS} overflow_error underflow_error".split()),
    writes=[0],
    repeatable=True,
)


@declared("__cxa_allocate_exception __cxa_begin_catch __cxa_get_exception_ptr")
@declared("cotan.exception*", family=ThroughPointers)  # The front end's helpers, which throw and catch at once.
def give_exception(op: ir.OpView, effects: Effects) -> None:
    effects.pure()
    if addresses(list(op.results)):
        effects.returns(Channel("exception", is_outside=False))
