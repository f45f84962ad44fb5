/* Tapes, and a pool of them for each thread. A destroyed tape keeps its chunks, so a gradient that is computed again
 * calls no allocator and touches no fresh page. All memory comes from malloc, so any copy can destroy any tape. */
#include "tape.h"

#include <pthread.h>
#include <sys/mman.h>

enum { POOL_MAX_TAPES = 16, POOL_MAX_BYTES = 1 << 30, MAX_GROWTH = 64 << 20, LARGEST_UNCHECKED = 64 << 20 };

SHARED u64 __cotan_bytes_in_use;

SHARED NO_INLINE u64 __cotan_count_bytes(i64 change) {
  return change ? __atomic_add_fetch(&__cotan_bytes_in_use, change, __ATOMIC_RELAXED) : LOAD(&__cotan_bytes_in_use, RELAXED);
}

/* The pool */

static NO_INLINE u64 free_chunks(struct chunk *chunk) {
  u64 bytes = 0;
  for (struct chunk *next; chunk; chunk = next) {
    next = chunk->next;
    bytes += chunk->size;
    free(chunk);
  }
  return bytes;
}

/* For a tape whose chunks are all spare. */
static NO_INLINE void free_tape(struct tape *tape) {
  for (struct place *place; (place = tape->places);) {
    tape->places = place->next;
    free_tape(place->tape);
    free(place);
  }
  free_chunks(tape->spare);
  __cotan_count_bytes(-tape->charged);
  free(tape);
}

static struct tape *pop_tape(struct thread *thread) {
  struct tape *tape = thread ? thread->pool : NULL;
  if (tape) {
    thread->pool = tape->next;
    thread->pooled_tapes--;
    thread->pooled_bytes -= tape->bytes;
  }
  return tape;
}

static NO_INLINE void empty_pool(struct thread *thread) {
  for (struct tape *tape; (tape = pop_tape(thread));) free_tape(tape);
}

/* Pools or frees a tape. Older tapes make way for one that fits only without them. */
static void retire_tape(struct tape *tape) {
  struct thread *thread = __cotan_start_thread();
  if (!thread || tape->budget || tape->bytes > POOL_MAX_BYTES) return free_tape(tape);
  if (thread->pooled_bytes + tape->bytes > POOL_MAX_BYTES) empty_pool(thread);
  if (thread->pooled_tapes == POOL_MAX_TAPES) return free_tape(tape);
  tape->within = NULL;
  tape->next = thread->pool;
  thread->pool = tape;
  thread->pooled_tapes++;
  thread->pooled_bytes += tape->bytes;
}

/* The state of each thread. A key, unlike a thread-local variable, has a destructor and works in the JIT. */

SHARED pthread_once_t __cotan_key_once;
SHARED pthread_key_t __cotan_key;
SHARED int __cotan_key_is_valid;

static bool has_key(void) { return LOAD(&__cotan_key_is_valid, ACQUIRE); }

static struct thread *this_thread(void) { return has_key() ? pthread_getspecific(__cotan_key) : NULL; }

static NO_INLINE void end_thread(void *thread) {
  empty_pool(thread);
  free(thread);
}

static void create_key(void) {
  STORE(&__cotan_key_is_valid, pthread_key_create(&__cotan_key, end_thread) == 0, RELEASE);
}

SHARED NO_INLINE struct thread *__cotan_start_thread(void) {
  struct thread *thread = this_thread();
  if (thread) return thread;
  pthread_once(&__cotan_key_once, create_key);
  if (!has_key()) return NULL;
  thread = calloc(1, sizeof *thread);
  if (pthread_setspecific(__cotan_key, thread) == 0) return thread;
  free(thread);
  return NULL;
}

/* The key must not outlive the library that holds its destructor. */
SHARED __attribute__((destructor)) void __cotan_unload(void) {
  if (!has_key()) return;
  struct thread *thread = this_thread();
  STORE(&__cotan_key_is_valid, 0, RELEASE);
  pthread_key_delete(__cotan_key);
  end_thread(thread);
}

/* Frees the tapes that the calling thread keeps for reuse. */
PUBLIC void cotan_release_tapes(void) { empty_pool(this_thread()); }

/* The live tapes of a guarded call, which are destroyed if it faults. Another thread may destroy a listed tape. */

SHARED i64 __cotan_list_lock;

static void set_link(struct tape **link, struct tape *tape) {
  *link = tape;
  if (tape) STORE(&tape->link, link, RELAXED);
}

static void list_tape(struct guard *guard, struct tape *tape) {
  spin_lock(&__cotan_list_lock);
  set_link(&tape->next, guard->tapes);
  set_link((struct tape **)&guard->tapes, tape);
  spin_unlock(&__cotan_list_lock);
}

void __cotan_unlist_tape(struct tape *tape) {
  if (!LOAD(&tape->link, RELAXED)) return;
  spin_lock(&__cotan_list_lock);
  if (tape->link) {
    set_link(tape->link, tape->next);
    STORE(&tape->link, NULL, RELAXED);
  }
  spin_unlock(&__cotan_list_lock);
}

/* Tapes */

SHARED NO_INLINE __attribute__((malloc, returns_nonnull)) struct tape *__cotan_tape_create(const char *failure) {
  struct thread *thread = this_thread();
  struct tape *tape = pop_tape(thread);
  if (!tape && !(tape = calloc(1, sizeof *tape))) __cotan_fault(failure);
  rewind_tape(tape);
  if (thread && thread->guard) list_tape(thread->guard, tape);
  return tape;
}

static void move_chunk(struct chunk **from, struct chunk **to) {
  struct chunk *chunk = *from;
  *from = chunk->next;
  chunk->next = *to;
  *to = chunk;
}

void __cotan_empty_tape(struct tape *tape) {
  for (struct deferred *call; (call = tape->deferred);) {
    tape->deferred = call->next;
    call->release(call->memory);
  }
  if (tape->held) charge(tape, -tape->held, NULL);
  tape->held = 0;
  /* Moving the chunks one by one reverses them, so that the same requests again meet the same chunks. */
  while (tape->used) move_chunk(&tape->used, &tape->spare);
}

SHARED NO_INLINE void __cotan_tape_destroy(struct tape *tape) {
  __cotan_unlist_tape(tape);
  __cotan_empty_tape(tape);
  retire_tape(tape);
}

/* Fresh pages are most of the cost of a first call, and a huge one costs far less for each byte. The system may decline. */
static void ask_for_huge_pages(char *memory, u64 bytes) {
  const u64 page = 2 << 20;
  u64 start = ((u64)memory + page - 1) & -page, end = ((u64)memory + bytes) & -page;
  if (start < end) madvise((void *)start, end - start, MADV_HUGEPAGE);
}

/* Puts a chunk of at least `need` bytes into use: the first spare one that is large enough, or else a new one. */
static struct chunk *add_chunk(struct tape *tape, u64 need, const char *failure) {
  u64 budget = shared_tape(tape)->budget, growth = budget ? MIN(tape->growth, budget / 64 & -8) : tape->growth;
  u64 size = MAX(need, growth);
  tape->growth = MIN(2 * tape->growth, MAX_GROWTH);
  for (struct chunk **link = &tape->spare; *link; link = &(*link)->next) {
    if ((*link)->size < need) continue;
    move_chunk(link, &tape->used);
    return tape->used;
  }
  /* The spare chunks are all too small. Freeing them keeps a tape from growing as its work varies. */
  u64 freed = free_chunks(tape->spare);
  tape->spare = NULL;
  tape->bytes -= freed;
  charge(tape, size - MIN(freed, tape->charged), failure);
  if (tape->bytes + size > LARGEST_UNCHECKED && !__cotan_has_room(size, tape->bytes + size)) __cotan_fault(failure);
  struct chunk *chunk = malloc(sizeof *chunk + size);
  if (!chunk) __cotan_fault(failure);
  ask_for_huge_pages(chunk->space, size);
  *chunk = (struct chunk){tape->used, size};
  tape->used = chunk;
  tape->bytes += size;
  return chunk;
}

/* The bytes from `cursor` to the next multiple of `alignment`. Folds to zero for an alignment of 8 or less. */
static u64 padding(char *cursor, u64 alignment) { return -(u64)cursor & (alignment - 1) & -8; }

static u64 whole_words(u64 bytes) { return (bytes + 7) & -8; }

/* The slow path: serves a request from another chunk. */
SHARED COLD __attribute__((returns_nonnull)) void *__cotan_tape_grow(struct tape *tape, u64 bytes, u64 alignment,
                                                                      const char *failure) {
  if (bytes > (u64)1 << 60) __cotan_fault(failure);
  struct chunk *chunk = add_chunk(tape, whole_words(bytes) + whole_words(alignment), failure);
  char *block = chunk->space + padding(chunk->space, alignment);
  char *cursor = block + whole_words(bytes), *end = chunk->space + chunk->size;
  /* Carry on in whichever chunk has more room left. */
  if (end - cursor > tape->end - tape->cursor) tape->cursor = cursor, tape->end = end;
  return block;
}

/* The fast path, which is inlined where the size is a constant. */
INLINE void *__cotan_tape_bump(struct tape *tape, u64 bytes, u64 alignment, const char *failure) {
  u64 skipped = padding(tape->cursor, alignment);
  if (__builtin_expect(saturating_sum(bytes, skipped) > (u64)(tape->end - tape->cursor), 0))
    return __cotan_tape_grow(tape, bytes, alignment, failure);
  char *block = tape->cursor + skipped;
  tape->cursor = block + whole_words(bytes);
  return block;
}

/* The same as a call, which tells LLVM that the block aliases nothing, and that no memory of the program changes.
 * C cannot say the last, so tools/compile_runtime.py does. */
SHARED NO_INLINE __attribute__((malloc, returns_nonnull, alloc_align(3))) void *
__cotan_tape_alloc(struct tape *tape, u64 bytes, u64 alignment, const char *failure) {
  return __cotan_tape_bump(tape, bytes, alignment, failure);
}

NO_INLINE void __cotan_tape_defer(struct tape *tape, void *memory, void (*release)(void *), const char *failure) {
  struct deferred *call = __cotan_tape_bump(tape, sizeof *call, 8, failure);
  *call = (struct deferred){tape->deferred, memory, release};
  tape->deferred = call;
  if (shared_tape(tape)->budget) hold(tape, shared_tape(tape)->size_of_block(memory, release), failure);
}

/* A product of sizes, or the largest size if it overflows, which no allocation can satisfy. */
INLINE u64 __cotan_size_product(u64 left, u64 right) {
  u64 product;
  return __builtin_mul_overflow(left, right, &product) ? UINT64_MAX : product;
}
