// What translated PTX and the double of the driver share.
#pragma once
typedef unsigned long long u64;
typedef long long s64;
typedef unsigned u32;
typedef int s32;
typedef unsigned short u16;
typedef short s16;
typedef unsigned char u8;
typedef signed char s8;
typedef float f32;
typedef double f64;
typedef _Float16 f16;

enum Space { GENERIC, GLOBAL, SHARED, LOCAL };
enum Access { READ, WRITE, ATOMIC };
enum Shuffle { UP, DOWN, BFLY, IDX };
// Where the memory of a block and of a thread appears among generic addresses.
const u64 SHARED_WINDOW = 0x1000000000000000, LOCAL_WINDOW = 0x2000000000000000;

struct Thread {
  u32 tid[3], ntid[3], ctaid[3], nctaid[3], laneid;
};

struct Kernel {
  const char *name;
  void (*run)(const Thread &, void **parameters);
  u32 most_threads, registers, static_shared_bytes;
};

struct Variable {
  const char *name;
  u64 *address, size;
  const u8 *contents;
};

// Both lists end with an empty entry.
struct Module {
  const Kernel *kernels;
  const Variable *variables;
  u64 shared_bytes, local_bytes;  // Dynamic shared memory follows the static.
};

extern "C" {
// Checks an access, and gives the host's address for it. A write comes with its bits.
void *device_cell(Space space, u64 address, u32 size, Access access, u64 bits);
void device_check_alignment(u64 address, u32 size);
u32 device_barrier(u32 site, bool predicate);  // Counts the threads whose predicate holds.
void device_warp_barrier(u32 mask);
u64 device_shuffle(Shuffle mode, u32 value, u32 b, u32 c, u32 mask);  // The predicate is bit 32.
u32 device_ballot(bool predicate, u32 mask);
u32 device_match(u64 value, u32 mask);
u32 device_active_mask(u32 site);
u32 device_dynamic_shared_bytes();
u64 device_malloc(u64 size);
void device_free(u64 address);
void device_print(u64 format, u64 arguments);
[[noreturn]] void device_fail_assertion(u64 message);
[[noreturn]] void device_lacks(const char *instruction);
[[noreturn]] void device_exit();
[[noreturn]] void device_trap();
}

#define INLINE static inline __attribute__((always_inline))
template <class T> INLINE T as(u64 bits) {
  T value;
  __builtin_memcpy(&value, &bits, sizeof value);
  return value;
}
template <class T> INLINE u64 bits(T value) {
  u64 result = 0;
  __builtin_memcpy(&result, &value, sizeof value);
  return result;
}
template <class T> INLINE T load(const void *cell) {
  T value;
  __builtin_memcpy(&value, cell, sizeof value);
  return value;
}
template <class T> INLINE void store(void *cell, T value) { __builtin_memcpy(cell, &value, sizeof value); }
template <class T> INLINE T saturated(f64 value, f64 low, f64 high, T least, T most) {
  return value != value ? 0 : value <= low ? least : value >= high ? most : (T)value;
}
