/* Shadows and tapes in the memory of a CUDA program.
 *
 * The reverse sweep waits for the device around all that it does. It then needs none of the program's streams, which
 * may be gone, and the host can touch the shadows of managed memory.
 */
#include "cuda_calls.h"

#include <dlfcn.h>

#include "tape.h"

int cudaMallocManaged(void **, size_t, unsigned flags), cudaHostAlloc(void **, size_t, unsigned flags);
int cudaFreeHost(void *), cudaMemGetInfo(size_t *free, size_t *total), cudaPointerGetAttributes(void *, const void *);
int cudaDeviceGetLimit(size_t *, int limit), cudaDeviceSetLimit(int limit, size_t);
const char *cudaGetErrorString(int status);
int cudaGetSymbolAddress(void **, const void *symbol);
int snprintf(char *, size_t, const char *, ...);

/* As in enum cudaMemoryType, and in _models/gpu/cuda_memory.py. */
enum { PINNED = 1, DEVICE = 2, MANAGED = 3 };
enum { HEAP_LIMIT = 2, DEFAULT_HEAP = 8 << 20, RANGE_START = 11, RANGE_SIZE = 12, WORDS_AT_ONCE = 1 << 16 };

void __cotan_cuda_check(int status) {
  static char message[256];
  if (!status) return;
  snprintf(message, sizeof message, "error: a CUDA call in a derivative failed: %s", cudaGetErrorString(status));
  __cotan_fault(message);
}

void __cotan_cuda_wait(void) { __cotan_cuda_check(cudaDeviceSynchronize()); }

static int kind_of(const void *address) {
  /* The struct starts with the kind, and has grown from one release to the next. */
  union {
    int kind;
    void *room[32];
  } attributes;
  __cotan_cuda_check(cudaPointerGetAttributes(&attributes, address));
  return attributes.kind;
}

bool __cotan_cuda_is_on_device(const void *address) { return kind_of(address) >= DEVICE; }

/* Only the driver knows extents. The run-time library has opened that, unless the program links it. */
bool __cotan_cuda_find_allocation(const void *address, struct allocation *found) {
  int kind = kind_of(address);
  if (!kind) return false;
  const char *name = "cuPointerGetAttributes";
  int (*ask)(unsigned, int *, void **, const void *) = dlsym(NULL, name) ?: dlsym(dlopen("libcuda.so.1", RTLD_NOW), name);
  *found = (struct allocation){.is_on_device = kind == DEVICE};
  if (!ask || ask(2, (int[]){RANGE_START, RANGE_SIZE}, (void *[]){&found->start, &found->size}, address) ||
      (u64)((char *)address - found->start) >= found->size)
    __cotan_fault("error: CUDA's driver does not tell the extent of an allocation that a derivative uses");
  return true;
}

/* The allocations that checkpointed loops restore. A shadow within one would lose its adjoints. */
SHARED struct allocation *__cotan_cuda_state;
SHARED i64 __cotan_cuda_state_lock;

void __cotan_cuda_list_state(struct allocation *allocation) {
  spin_lock(&__cotan_cuda_state_lock);
  allocation->next_state = __cotan_cuda_state;
  __cotan_cuda_state = allocation;
  spin_unlock(&__cotan_cuda_state_lock);
}

void __cotan_cuda_unlist_state(void *allocation) {
  spin_lock(&__cotan_cuda_state_lock);
  struct allocation **link = &__cotan_cuda_state;
  while (*link && *link != allocation) link = &(*link)->next_state;
  if (*link) *link = (*link)->next_state;
  spin_unlock(&__cotan_cuda_state_lock);
}

void __cotan_cuda_check_apart(const void *shadow) {
  spin_lock(&__cotan_cuda_state_lock);
  struct allocation *each = __cotan_cuda_state;
  while (each && (u64)((char *)shadow - each->start) >= each->size) each = each->next_state;
  spin_unlock(&__cotan_cuda_state_lock);
  if (each) __cotan_fault("error: a shadow lies in a CUDA allocation that a checkpointed loop restores; give the shadows "
                          "an allocation of their own");
}

/* Whether a device variable of some size holds active memory. Or whether it, or else a table, holds a
 * pointer into the allocation of that. */
bool __cotan_cuda_leads_to(u64 holder, u64 size, bool has_pointers, u64 primal, u64 shadow) {
  struct allocation active, table;
  if (!holder || primal == shadow || !kind_of((void *)primal)) return false;
  if (size) __cotan_cuda_check(cudaGetSymbolAddress((void **)&holder, (void *)holder));
  if (primal - holder < size) return true;
  if (!has_pointers || !__cotan_cuda_find_allocation((void *)primal, &active)) return false;
  if (!size && __cotan_cuda_find_allocation((void *)holder, &table)) size = (u64)table.start + table.size - holder;
  u64 *words = malloc(8 * MIN(size / 8 + 1, WORDS_AT_ONCE));
  if (!words) __cotan_fault("error: out of memory for a copy of a device variable");
  bool found = false;
  for (u64 done = 0, count; (count = MIN(size / 8 - done, WORDS_AT_ONCE)); done += count) {
    __cotan_cuda_copy(words, (u64 *)holder + done, 8 * count);
    for (u64 i = 0; i < count; i++) found |= words[i] - (u64)active.start < active.size;
  }
  free(words);
  return found;
}

/* Null if it fails. */
void *__cotan_cuda_allocate(u64 bytes, int kind, unsigned flags) {
  void *memory = 0;
  int status = kind == PINNED    ? cudaHostAlloc(&memory, bytes, flags)
               : kind == MANAGED ? cudaMallocManaged(&memory, bytes, flags)
                                 : cudaMalloc(&memory, bytes);
  return status ? 0 : memory;
}

void *__cotan_cuda_scratch(u64 bytes) {
  void *memory;
  __cotan_cuda_check(cudaMalloc(&memory, MAX(bytes, 1)));
  return memory;
}

void __cotan_cuda_free(void *memory) {
  if (!memory) return;
  __cotan_cuda_wait();
  __cotan_cuda_check(kind_of(memory) == PINNED ? cudaFreeHost(memory) : cudaFree(memory));
}

void __cotan_cuda_copy(void *target, const void *source, u64 bytes) {
  __cotan_cuda_wait();
  __cotan_cuda_check(cudaMemcpy(target, source, bytes, COPY_BY_ADDRESS));
  __cotan_cuda_wait();
}

void __cotan_cuda_clear(void *memory, u64 bytes) {
  if (!bytes) return;
  __cotan_cuda_check_apart(memory);
  __cotan_cuda_wait();
  if (__cotan_cuda_is_on_device(memory)) {
    __cotan_cuda_check(cudaMemset(memory, 0, bytes));
    __cotan_cuda_wait();
  } else {
    memset(memory, 0, bytes);
  }
}

void __cotan_cuda_start_shadow(void *shadow, const void *primal, u64 bytes) {
  if (primal && bytes && !shadow) __cotan_fault("error: out of memory for the shadow of a CUDA allocation");
  if (shadow) __cotan_cuda_clear(shadow, bytes);
}

/* Gives memory that the host can read and write in place of any other, until `unstage`. */
void *__cotan_cuda_stage(void *memory, u64 bytes) {
  __cotan_cuda_wait();
  if (!bytes || kind_of(memory) != DEVICE) return memory;
  void *staged = malloc(bytes);
  if (!staged) __cotan_fault("error: out of memory for a copy of a shadow on the device");
  __cotan_cuda_copy(staged, memory, bytes);
  return staged;
}

void __cotan_cuda_unstage(void *memory, void *staged, u64 bytes, bool has_changed) {
  if (has_changed && bytes) __cotan_cuda_check_apart(memory);
  if (staged == memory) return;
  if (has_changed) __cotan_cuda_copy(memory, staged, bytes);
  free(staged);
}

/* The block that the two halves of a kernel share: `sums` bytes of zeros, and then the start of each thread's tape. */
void *__cotan_cuda_tapes(struct tape *tape, u64 sums, u64 threads, u64 stride, bool may_outgrow) {
  static bool has_looked_at_heap;
  if (may_outgrow && !has_looked_at_heap) {
    has_looked_at_heap = true;
    size_t heap, free_bytes, total;
    /* CUDA refuses once a kernel has used the heap. A tape that does not fit then says so. */
    if (cudaDeviceGetLimit(&heap, HEAP_LIMIT) || cudaMemGetInfo(&free_bytes, &total) ||
        (heap == DEFAULT_HEAP && free_bytes / 4 > heap && cudaDeviceSetLimit(HEAP_LIMIT, free_bytes / 4)))
      cudaGetLastError();
  }
  u64 bytes;
  if (__builtin_mul_overflow(threads, stride, &bytes)) bytes = UINT64_MAX;
  hold(tape, MIN(saturating_sum(sums, bytes), (u64)1 << 60), "error: out of memory for the tapes of a kernel");
  void *block = __cotan_cuda_scratch(saturating_sum(sums, bytes));
  __cotan_cuda_clear(block, sums);
  return block;
}

/* The shadow that cotan makes for a buffer behind a global is on the host, and a caller may get it wrong too. */
void __cotan_cuda_check_shadow(const void *primal, const void *shadow) {
  if (primal != shadow) __cotan_cuda_check_apart(shadow);
  if (primal != shadow && kind_of(primal) && !kind_of(shadow))
    __cotan_fault("error: memory from CUDA has a shadow that the device cannot reach; pass that memory to the "
                  "differentiated function as an argument, with a shadow that is allocated in the same way");
}

/* The program may never look at the status, and would then take zeros for the derivative. */
void __cotan_cuda_check_launch(int status, u64 threads) {
  if (threads) __cotan_cuda_check(status);
}

#define READ(name, Float)                            \
  Float name(const void *cell) {                     \
    Float value;                                     \
    __cotan_cuda_copy(&value, cell, sizeof value);   \
    return value;                                    \
  }
READ(__cotan_cuda_read_f32, float)
READ(__cotan_cuda_read_f64, double)
