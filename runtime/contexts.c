/* Shadows that cotan owns, for memory of which it knows neither the extent nor the type.
 *
 * A window reserves addresses for a whole neighbourhood of the program's, such as its heap or its stack, and a shadow
 * lies at a fixed distance from its primal. So any array has a contiguous shadow, and pointers that alias have shadows
 * that alias. The system supplies a page of zeros when one is first touched.
 *
 * A derivative may also store a pointer whose shadow lies elsewhere, such as a `dup` argument. That is a loan. The
 * context lists its loans, to end those whose pointer the program has changed, and to answer for the rest.
 */
#include "contexts.h"

#include <errno.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#define LEAST_ADDRESS ((u64)1 << 16)
#define ADDRESS_LIMIT ((u64)1 << 48)
#define LEAST_REACH ((u64)1 << 24)
/* Windows are asked for between these, far from where the system puts the program's own memory. */
#define FIRST_PLACE ((u64)0x12 << 40)
#define LAST_PLACE ((u64)0x4e << 40)
#define MOST_DEPTH 8 /* of blocks that lead to each other, perhaps in a circle */
#define NO_MEMORY "error: out of memory for a context"

SHARED u64 __cotan_next_window;
PUBLIC struct context *__cotan_contexts;
PUBLIC i64 __cotan_contexts_lock;

static bool is_mapped(u64 address) { return msync((void *)(address & -sysconf(_SC_PAGESIZE)), 1, MS_ASYNC) == 0; }

/* A pointer may lie somewhat outside its array. Other bits, such as those of a stale pointer, get no window. */
static bool is_near_memory(u64 address) {
  for (u64 distance = 0; distance <= LEAST_REACH; distance = distance ? 16 * distance : 4096)
    if (is_mapped(address + distance) || is_mapped(address - distance)) return true;
  return false;
}

static bool is_in_range(const void *bits) { return (u64)bits - LEAST_ADDRESS < ADDRESS_LIMIT - LEAST_ADDRESS; }

/* Tells an address from the bits of floats or integers. */
static NO_INLINE bool is_address(struct context *context, const void *bits) {
  u64 unit = (u64)bits / LEAST_REACH + 1, *seen = &context->seen[unit % 64];
  if (!is_in_range(bits)) return false;
  if (LOAD(seen, RELAXED) == unit) return true;
  int saved = errno;
  bool is_near = is_near_memory((u64)bits);
  errno = saved;
  if (is_near) STORE(seen, unit, RELAXED);
  return is_near;
}

static char *reserve(u64 bytes) {
  /* A gap lets a derivative of higher order give each window a window of its own. */
  u64 offset = __atomic_fetch_add(&__cotan_next_window, bytes + ((u64)1 << 33), __ATOMIC_RELAXED);
  u64 place = FIRST_PLACE + offset % (LAST_PLACE - FIRST_PLACE);
  char *memory = mmap((void *)place, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED) return NULL;
  madvise(memory, bytes, MADV_DONTDUMP);
  return memory;
}

/* Both ends of a window lie where nothing is mapped, so that no array has a part in each of two. */
static const char *add_window(struct context *context, u64 address) {
  u64 reach = LEAST_REACH, low = 0, high = ADDRESS_LIMIT;
  u64 memory_bytes = (u64)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
  struct rlimit limit = {RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(RLIMIT_AS, &limit);
  while (reach < MIN(memory_bytes, limit.rlim_cur / 48 / context->width)) reach *= 2;
  for (struct window *other = context->windows; other; other = other->next)
    if (other->start > address) high = MIN(high, other->start);
    else low = MAX(low, other->start + other->size);
  for (; reach >= LEAST_REACH; reach /= 2) {
    u64 step = MIN(reach / 4, (u64)1 << 30), middle = address & -step;
    u64 start = middle - MIN(reach, middle - MIN(low, middle)), end = MIN(middle + reach, high);
    for (start = MAX(start, low); start > low && is_mapped(start);) start -= MIN(step, start - low);
    while (end < high && is_mapped(end)) end += MIN(step, high - end);
    if ((is_mapped(start) && is_mapped(start - 1)) || (is_mapped(end) && is_mapped(end - 1)))
      return "error: the program's memory has outgrown the shadows of this context; make it after allocating";
    u64 span = end - start + reach;
    struct window *window = malloc(sizeof *window);
    char *memory = window ? reserve(span * context->width) : NULL;
    if (memory) {
      *window = (struct window){context->windows, start, end - start, memory, reach / 2, span};
      STORE(&context->windows, window, RELEASE);
      return NULL;
    }
    free(window);
  }
  return "error: no addresses are left for shadows; free contexts with cotan_free_context, or lift 'ulimit -v'";
}

static COLD struct window *new_window(struct context *context, u64 address) {
  int saved = errno;
  spin_lock(&context->lock);
  const char *failure = !window_of(context, address) && is_near_memory(address) ? add_window(context, address) : NULL;
  spin_unlock(&context->lock);
  errno = saved;
  if (failure) __cotan_fault(failure);
  return window_of(context, address);
}

bool __cotan_context_owns(struct context *context, const char *shadow) {
  for (struct window *window = LOAD(&context->windows, ACQUIRE); window; window = window->next)
    if ((u64)shadow - (u64)window->memory < window->span * context->width) return true;
  return false;
}

/* The shadow of a pointer. `stored` is what lies beside it in the shadow of its place: the shadow of some other memory,
 * which a derivative has put there, or else null. One of the context's own may be out of date, and where the program
 * has reused the place, it may be the derivative of a float that lay there before.
 * To LLVM this depends only on its arguments. C cannot say that, so tools/compile_runtime.py does. */
SHARED NO_INLINE void *__cotan_context_find(struct context *context, void *address, i64 direction, void *stored) {
  if (stored && !__cotan_context_owns(context, stored))
    if (stored == address || is_address(context, stored) || !is_address(context, address)) return stored;
  if (!is_in_range(address)) return NULL;
  struct window *window = window_of(context, (u64)address);
  if (!window && !(window = new_window(context, (u64)address))) return NULL;
  return shadow_in(window, (u64)address, direction);
}

static void require(struct context *context, i64 width) {
  if (!context) __cotan_fault("error: this context is null; make one with __enzyme_context");
  if (width < 1 || width > context->width)
    __cotan_fault("error: this context has too few directions; give their number to __enzyme_context");
}

/* Loans */

static struct loan *row_for(struct context *context, const struct loan *loan) {
  for (u64 at = ((u64)loan->slot * 31 + (u64)loan->shadow) * 0x2545F4914F6CDD1D >> 24;; at++) {
    struct loan *row = &context->loans[at & (context->loan_room - 1)];
    if (!row->shadow || (row->slot == loan->slot && row->shadow == loan->shadow)) return row;
  }
}

UNSANITIZED NO_INLINE bool __cotan_holds_pointer(char **place, char *pointer) {
  int saved = errno;
  bool is_there = is_mapped((u64)place);
  errno = saved;
  return is_there && *place == pointer;
}

NO_INLINE void __cotan_rebuild_loans(struct context *context, u64 room, bool checks) {
  struct loan *old = context->loans, *end = old + context->loan_room;
  if (!(context->loans = calloc(context->loan_room = room, sizeof *old))) __cotan_fault(NO_MEMORY);
  context->loan_count = 0;
  for (struct loan *loan = old; loan < end; loan++) {
    bool is_checked = checks && loan->place;
    if (!loan->shadow || (is_checked && !__cotan_holds_pointer(loan->slot, loan->shadow))) continue;
    if (!is_checked || __cotan_holds_pointer(loan->place, loan->pointer)) *row_for(context, loan) = *loan, context->loan_count++;
    else if (__cotan_context_owns(context, (char *)loan->slot)) *loan->slot = NULL;
  }
  free(old);
}

static NO_INLINE void add_loan(struct context *context, struct loan loan) {
  spin_lock(&context->loan_lock);
  if (2 * context->loan_count >= context->loan_room) __cotan_rebuild_loans(context, MAX(2 * context->loan_room, 16), false);
  struct loan *row = row_for(context, &loan);
  context->loan_count += !row->shadow;
  *row = loan;
  spin_unlock(&context->loan_lock);
}

/* Follows a write of `size` bytes that may hold pointers, to memory that the context leads to. */
NO_INLINE void __cotan_context_wrote(struct context *context, char *start, char *shadows, u64 size, i64 direction) {
  for (u64 at = -(u64)start % 8; at + 8 <= size && start != shadows; at += 8) {
    char **place = (char **)(start + at), **slot = (char **)(shadows + at);
    if (!is_in_range(*slot) || __cotan_context_owns(context, *slot)) continue;
    if (*slot == *place || is_address(context, *slot))
      add_loan(context, (struct loan){place, slot, *place, *slot, 0, direction});
  }
}

/* Follows an allocation that the context may lead to, but whose shadow is for a `dup` argument to own. `allocator` is its
 * place in shadow_context.py's list. */
void __cotan_context_allocated(struct context *context, char *start, char *shadow, u64 size, i64 direction,
                               i64 allocator) {
  __attribute__((weak)) void _ZdlPv(void *), _ZdaPv(void *);
  void (*release)(void *) = allocator == 0 ? free : allocator == 1 ? _ZdlPv : allocator == 2 ? _ZdaPv : NULL;
  if (start && shadow) add_loan(context, (struct loan){NULL, NULL, start, shadow, size, direction, release});
}

/* Comes before the free of such memory. */
NO_INLINE void __cotan_context_freed(struct context *context, char *shadow) {
  spin_lock(&context->loan_lock);
  if (context->loan_count) row_for(context, &(struct loan){.shadow = shadow})->release = NULL;
  spin_unlock(&context->loan_lock);
}

static void mirror(struct context *context, void **place);

/* Comes first in each derivative. The program may have changed any pointer since the last. */
NO_INLINE void __cotan_context_enter(struct context *context, i64 width) {
  require(context, width);
  __cotan_release_retained(context);
  __cotan_clear_stale(context, NULL);
  __atomic_fetch_add(&context->running, 1, __ATOMIC_RELAXED);
  spin_lock(&context->loan_lock);
  if (context->loan_count) __cotan_rebuild_loans(context, context->loan_room, true);
  spin_unlock(&context->loan_lock);
  for (struct link *link = context->links; link; link = link->next)
    if (link->target != *link->place) link->target = *link->place, mirror(context, link->place);
}

static char *lent_shadow(struct context *context, char *address, i64 direction, int depth);

/* Whether the context still leads to the loan's place, and that still holds its pointer. */
static bool is_current(struct context *context, struct loan *loan, int depth) {
  if (!__cotan_holds_pointer(loan->place, loan->pointer) || !__cotan_holds_pointer(loan->slot, loan->shadow)) return false;
  if (__cotan_context_owns(context, (char *)loan->slot)) return true;
  if (depth == MOST_DEPTH) return false;
  return lent_shadow(context, (char *)loan->place, loan->direction, depth + 1) == (char *)loan->slot;
}

/* The shadow of an address to which a loan points, or which lies in a new block into which one points. */
static NO_INLINE char *lent_shadow(struct context *context, char *address, i64 direction, int depth) {
  struct loan *end = context->loans + context->loan_room;
  for (struct loan *block = context->loans; block < end; block++) {
    if (block->shadow == block->pointer || block->direction != direction) continue;
    if (block->place && block->pointer == address && is_current(context, block, depth)) return block->shadow;
    if ((u64)(address - block->pointer) >= block->size) continue;
    for (struct loan *loan = context->loans; loan < end; loan++) {
      u64 offset = loan->pointer - block->pointer;
      bool is_within = loan->place && offset <= block->size && loan->shadow == block->shadow + offset;
      if (is_within && is_current(context, loan, depth)) return block->shadow + (address - block->pointer);
    }
  }
  return NULL;
}

/* The program's own calls */

PUBLIC struct context *__cotan_context_new(i64 width) {
  if (width < 1 || width > 1024) __cotan_fault("error: the width of a context must be from 1 to 1024");
  struct context *context = malloc(sizeof *context);
  if (!context) __cotan_fault(NO_MEMORY);
  spin_lock(&__cotan_contexts_lock);
  *context = (struct context){.next = __cotan_contexts, .width = width};
  STORE(&__cotan_contexts, context, RELAXED);
  spin_unlock(&__cotan_contexts_lock);
  return context;
}

PUBLIC void __cotan_context_free(struct context *context) {
  if (!context) return;
  spin_lock(&__cotan_contexts_lock);
  struct context **link = &__cotan_contexts;
  while (*link && *link != context) link = &(*link)->next;
  if (*link) STORE(link, context->next, RELAXED);
  spin_unlock(&__cotan_contexts_lock);
  __cotan_release_retained(context);
  free(context->adopted);
  for (struct window *window; (window = context->windows); free(window)) {
    context->windows = window->next;
    munmap(window->memory, window->span * context->width);
  }
  for (struct link *link; (link = context->links); free(link)) context->links = link->next;
  free(context->loans);
  free(context);
}

PUBLIC void *__cotan_context_shadow(struct context *context, void *address, i64 direction) {
  require(context, direction + 1);
  if (address) __cotan_clear_stale(context, address);
  spin_lock(&context->loan_lock);
  char *lent = lent_shadow(context, address, direction, 0);
  spin_unlock(&context->loan_lock);
  return lent ? lent : __cotan_context_find(context, address, direction, NULL);
}

static void mirror(struct context *context, void **place) {
  for (i64 direction = 0; direction < context->width; direction++) {
    void **slot = __cotan_context_shadow(context, place, direction);
    *slot = __cotan_context_shadow(context, *place, direction);
    __cotan_context_wrote(context, (char *)place, (char *)slot, sizeof *slot, direction);
  }
}

/* Has the shadow of a global pointer lead to the shadow of its buffer, also after the shadows are zeroed. */
PUBLIC void __cotan_context_link(struct context *context, void **place) {
  require(context, 1);
  spin_lock(&context->lock);
  struct link *link = context->links;
  while (link && link->place != place) link = link->next;
  if (!link && (link = malloc(sizeof *link))) *link = (struct link){context->links, place, *place}, context->links = link;
  spin_unlock(&context->lock);
  mirror(context, place);
}

PUBLIC void __cotan_context_zero(struct context *context) {
  require(context, 1);
  __cotan_release_retained(context);
  context->stale_count = 0;
  free(context->loans);
  context->loans = NULL;
  context->loan_count = context->loan_room = 0;
  for (struct window *window = context->windows; window; window = window->next)
    if (madvise(window->memory, window->span * context->width, MADV_DONTNEED))
      __cotan_fault("error: the shadows cannot be zeroed, as the program has locked its memory");
  for (struct link *link = context->links; link; link = link->next) mirror(context, link->place);
}
