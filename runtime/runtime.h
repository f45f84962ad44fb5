/* What the parts of the run-time support have in common.
 *
 * `tools/dev runtime` compiles each file to generated/, and --link-runtime adds to a module the files that it calls.
 * Every object therefore carries its own copy of each function and variable, but for those marked SHARED or PUBLIC.
 * The IR serves every 64-bit Linux, so use nothing whose layout or value depends on the processor.
 */
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* The linker keeps one copy for each program or library. */
#define SHARED __attribute__((weak, visibility("hidden")))
/* One copy for the process, which the program may use or replace. */
#define PUBLIC __attribute__((weak))
#define INLINE __attribute__((always_inline))
#define NO_INLINE __attribute__((noinline))
#define COLD __attribute__((noinline, cold))
/* For code that reads memory which the program itself may never touch. */
#define UNSANITIZED __attribute__((disable_sanitizer_instrumentation))

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define LOAD(address, order) __atomic_load_n(address, __ATOMIC_##order)
#define STORE(address, value, order) __atomic_store_n(address, value, __ATOMIC_##order)

typedef uint8_t u8;
typedef uint32_t u32;
typedef uint64_t u64;
typedef int64_t i64;

void cotan_error(const char *message);
__attribute__((noreturn)) void __cotan_fault(const char *message);
/* Calls `entry(frame)`. In the JIT it returns the message of a fault that ended the call; otherwise null. */
const char *__cotan_guard(void (*entry)(void *), void *frame);

static inline u64 saturating_sum(u64 a, u64 b) { return a + b < a ? UINT64_MAX : a + b; }

/* For locks that are held for a few stores. */
static inline void spin_lock(i64 *lock) {
  while (__atomic_exchange_n(lock, 1, __ATOMIC_ACQUIRE)) {}
}

static inline void spin_unlock(i64 *lock) { STORE(lock, 0, RELEASE); }
