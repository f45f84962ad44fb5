"""The signatures of the C functions that have rules. C does not mangle names, so a program's own may share one."""

from cotan.rules import prototype

_PROTOTYPES = {
    "void()": "abort __stack_chk_fail",
    "void(int)": "exit _exit _Exit quick_exit srand srandom srand48",
    "void(ptr)": "free perror rewind clearerr",
    "void(ptr, ptr)": "setbuf",
    "int()": "getchar rand random lrand48 mrand48 arc4random clock getpid fegetround",
    "int(int)": """abs labs llabs tolower toupper isalnum isalpha isblank iscntrl isdigit isgraph islower isprint
        ispunct isspace isupper isxdigit putchar sleep usleep sysconf arc4random_uniform close fsync isatty
        fetestexcept feclearexcept feraiseexcept""",
    "int(ptr)": """strlen atoi atol atoll puts fflush fclose feof ferror ftell ftello ftello64 fileno fgetc getc rand_r
        nrand48 jrand48 time atexit remove unlink pclose system malloc_usable_size""",
    "int(int, ptr)": "fputc putc ungetc clock_gettime clock_getres getrusage",
    "int(ptr, int)": "strnlen timespec_get mkdir access gethostname",
    "int(ptr, ptr)": "strcmp strcasecmp strspn strcspn fputs gettimeofday nanosleep vprintf rename stat stat64",
    "int(int, int, int)": "lseek lseek64",
    "int(int, ptr, int)": "read write",
    "int(ptr, int, int)": "fseek fseeko fseeko64 posix_memalign",
    "int(ptr, ptr, int)": "strncmp strncasecmp memcmp bcmp strtol strtoll strtoul strtoull",
    "int(ptr, ptr, ptr)": "vfprintf vsprintf",
    "int(int, ptr, int, int)": "pread pread64 pwrite pwrite64",
    "int(ptr, int, int, ptr)": "fread fwrite",
    "int(ptr, ptr, int, int)": "setvbuf",
    "int(ptr, int, ptr, ptr)": "vsnprintf strftime",
    "int(ptr, ...)": "printf scanf",
    "int(int, ptr, ...)": "dprintf",
    "int(ptr, int, ...)": "open open64",
    "int(ptr, ptr, ...)": "fprintf sprintf fscanf sscanf",
    "int(ptr, int, ptr, ...)": "snprintf",
    "ptr()": "tmpfile tmpfile64",
    "ptr(int)": "malloc strerror",
    "ptr(ptr)": "getenv strdup localtime gmtime ctime",
    "ptr(int, int)": "calloc aligned_alloc memalign",
    "ptr(ptr, int)": "realloc strndup strchr strrchr getcwd",
    "ptr(ptr, ptr)": "fopen fopen64 strcpy stpcpy strcat strstr strpbrk popen localtime_r",
    "ptr(ptr, int, int)": "memchr memset",
    "ptr(ptr, int, ptr)": "fgets",
    "ptr(ptr, ptr, int)": "memcpy memmove strncpy strncat",
    "ptr(ptr, int, int, int, int, int)": "mmap mmap64",
    "double()": "drand48",
    "double(ptr)": "atof erand48",
    "double(int, int)": "difftime",
    "float(ptr, ptr)": "strtof",
    "double(ptr, ptr)": "strtod",
    "long double(ptr, ptr)": "strtold",
}
# Each comes in three precisions, for which `T` stands.
_MATH = {
    "T(T)": """acos acosh asin asinh atan atanh cbrt ceil cos cosh erf erfc exp exp10 exp2 expm1 fabs floor j0 j1 lgamma
        log log10 log1p log2 logb nearbyint nextdown nextup rint round roundeven significand sin sinh sqrt tan tanh
        tgamma trunc y0 y1""",
    "T(T, T)": """atan2 copysign drem fdim fmax fmaximum fmaximum_mag fmaximum_mag_num fmaximum_num fmaxmag fmin
        fminimum fminimum_mag fminimum_mag_num fminimum_num fminmag fmod hypot nextafter pow remainder scalb""",
    "T(T, T, T)": "fma",
    "T(T, int)": "ldexp scalbn scalbln",
    "T(int, T)": "jn yn",
    "T(T, ptr)": "frexp modf",
    "T(T, T, ptr)": "remquo",
    "T(T, long double)": "nexttoward",
    "T(ptr)": "nan",
    "void(T, ptr, ptr)": "sincos",
    "int(T)": "ilogb llogb lrint llrint lround llround isnan isinf finite",
}

for _signature, _names in _PROTOTYPES.items():
    prototype(_signature, *_names.split())
for _signature, _names in _MATH.items():
    for _suffix, _type in (("", "double"), ("f", "float"), ("l", "long double")):
        prototype(_signature.replace("T", _type), *(name + _suffix for name in _names.split()))
