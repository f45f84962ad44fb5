/* The run-time support of derivatives that run within a CUDA kernel. It is compiled for the device with each program.
 *
 * A tape starts in memory that its thread already has: on its stack, or in a block from the host. What does not fit
 * there comes from the device's heap.
 */
#include <stdbool.h>
#include <stddef.h>

typedef unsigned char u8;
typedef unsigned long u64;

void *malloc(size_t bytes);
void free(void *memory);
void __assertfail(const char *message, const char *file, unsigned line, const char *function, size_t character_size);

#define INLINE __attribute__((always_inline))
#define SMALLEST_CHUNK 512
#define LARGEST_CHUNK (64 << 10)

/* Memory that is freed with the tape. A node lies in that memory, or in an older chunk. */
typedef struct Owned {
  struct Owned *older;
  void *memory;
} Owned;

/* _lowering/gpu/device_functions.py knows its size. */
typedef struct {
  u8 *next, *end;
  Owned *owned;
  u64 chunk_bytes;
} Tape;

__attribute__((noinline, noreturn, cold)) static void fault(const char *message) {
  __assertfail(message, "cotan", 0, "a derivative", 1);
  __builtin_trap();
}

INLINE void __cotan_fault_if(bool condition, const char *message) {
  if (condition) fault(message);
}

static Owned *take_from_heap(u64 bytes, Owned *older) {
  Owned *node = bytes < 1ul << 60 ? malloc(sizeof(Owned) + bytes) : 0;
  if (!node) fault("the device's heap has no room for a tape; raise cudaLimitMallocHeapSize with cudaDeviceSetLimit");
  *node = (Owned){older, node};
  return node;
}

INLINE Tape *__cotan_tape_at(u8 *memory, u64 bytes) {
  Tape *tape = (Tape *)memory;
  *tape = (Tape){(u8 *)(tape + 1), memory + bytes, 0, SMALLEST_CHUNK};
  return tape;
}

Tape *__cotan_tape_on_heap(u64 bytes) {
  Owned *node = take_from_heap(bytes, 0);
  Tape *tape = __cotan_tape_at((u8 *)(node + 1), bytes);
  tape->owned = node;
  return tape;
}

INLINE void *__cotan_tape_alloc(Tape *tape, u64 bytes, u64 alignment, const char *message) {
  u64 padding = -(u64)tape->next & (alignment - 1), room = tape->end - tape->next;
  if (__builtin_expect(padding > room || bytes > room - padding, 0)) {
    u64 wanted = bytes > tape->chunk_bytes ? bytes : tape->chunk_bytes;
    wanted += wanted < 1ul << 60 ? alignment : 0;
    tape->owned = take_from_heap(wanted, tape->owned);
    tape->next = (u8 *)(tape->owned + 1);
    tape->end = tape->next + wanted;
    tape->chunk_bytes *= tape->chunk_bytes < LARGEST_CHUNK ? 2 : 1;
    padding = -(u64)tape->next & (alignment - 1);
  }
  u8 *block = tape->next + padding;
  tape->next = block + bytes;
  return block;
}

INLINE void *__cotan_tape_bump(Tape *tape, u64 bytes, u64 alignment, const char *message) {
  return __cotan_tape_alloc(tape, bytes, alignment, message);
}

/* On the device, `operator delete` is `free` too. */
INLINE void __cotan_tape_defer(Tape *tape, void *memory, void *release, const char *message) {
  Owned *node = __cotan_tape_alloc(tape, sizeof(Owned), 8, message);
  *node = (Owned){tape->owned, memory};
  tape->owned = node;
}

INLINE void __cotan_tape_destroy(Tape *tape) {
  for (Owned *node = tape->owned, *older; node; node = older) {
    older = node->older;
    free(node->memory);
  }
}

INLINE u64 __cotan_size_product(u64 a, u64 b) { return b && a > ~0ul / b ? ~0ul : a * b; }

/* An atomic sum is an error in a thread's own memory. */
#define ADD(name, Float)                                                        \
  INLINE void name(Float *cell, Float term) {                                   \
    if (__nvvm_isspacep_local(cell))                                            \
      *cell += term;                                                            \
    else if (term != 0)                                                         \
      __atomic_fetch_add(cell, term, __ATOMIC_RELAXED);                         \
  }
ADD(__cotan_add_f32, float)
ADD(__cotan_add_f64, double)

#define REGISTER(name) (u64) __nvvm_read_ptx_sreg_##name()
#define FLAT(id, size) ((REGISTER(id##_z) * REGISTER(size##_y) + REGISTER(id##_y)) * REGISTER(size##_x) + REGISTER(id##_x))

INLINE u64 __cotan_thread_number(void) {
  return FLAT(ctaid, nctaid) * REGISTER(ntid_x) * REGISTER(ntid_y) * REGISTER(ntid_z) + FLAT(tid, ntid);
}
