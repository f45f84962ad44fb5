/* Keeps a context's shadows in step with the lives of the memory that they belong to.
 *
 * A shadow lies at a fixed distance from its primal, so new memory would inherit the derivatives of what was there before.
 * The program's allocations therefore report here. A gradient may be read after its memory is gone, which is why a shadow
 * is cleared as late as can be, and why the buffers that a derivative replaces stay allocated until the next one.
 */
#include <sys/mman.h>
#include <unistd.h>

#include "contexts.h"
#include "tape.h"

enum { LARGE = 1 << 20, MOST_ROUNDS = 16 };

static bool is_zero(const char *bytes, u64 size) { return !size || (!*bytes && !memcmp(bytes, bytes + 1, size - 1)); }

static bool has_derivatives(struct context *context, struct range range) {
  struct window *window = window_of(context, range.start);
  for (i64 direction = 0; window && direction < context->width; direction++)
    if (!is_zero(shadow_in(window, range.start, direction), MIN(range.size, window->slack))) return true;
  return false;
}

/* Takes no memory for pages that were never touched. */
static NO_INLINE void clear(struct context *context, struct range range) {
  struct window *window = window_of(context, range.start);
  u64 page = sysconf(_SC_PAGESIZE), size = MIN(range.size, window->start + window->size + window->slack - range.start);
  for (i64 direction = 0; direction < context->width; direction++) {
    char *start = shadow_in(window, range.start, direction), *end = start + size;
    char *first = (char *)((u64)(start + page - 1) & -page), *last = (char *)((u64)end & -page);
    if (size >= LARGE && !madvise(first, last - first, MADV_DONTNEED)) memset(last, 0, end - last), end = first;
    if (!is_zero(start, end - start)) memset(start, 0, end - start);
  }
}

static NO_INLINE void clear_stale(struct context *context, const void *address) {
  for (u64 i = context->stale_count; i--;) {
    if (address && (u64)address - context->stale[i].start >= context->stale[i].size) continue;
    clear(context, context->stale[i]);
    context->stale[i] = context->stale[--context->stale_count];
  }
}

void __cotan_clear_stale(struct context *context, const void *address) {
  spin_lock(&__cotan_contexts_lock);
  clear_stale(context, address);
  spin_unlock(&__cotan_contexts_lock);
}

/* A pointer that is equal to an old one no longer has the shadow that came with that. */
static void end_loans(struct context *context, struct range range) {
  spin_lock(&context->loan_lock);
  for (struct loan *loan = context->loans; loan < context->loans + context->loan_room; loan++) {
    if (!loan->shadow || (u64)loan->pointer - range.start >= range.size) continue;
    if (loan->place && __cotan_context_owns(context, (char *)loan->slot) && *loan->slot == loan->shadow) *loan->slot = NULL;
    loan->size = 0;
  }
  spin_unlock(&context->loan_lock);
}

static void add_stale(struct context *context, struct range range) {
  for (struct range *known = context->stale; known < context->stale + context->stale_count; known++)
    if (known->start == range.start) return (void)(known->size = MAX(known->size, range.size));
  if (context->stale_count == sizeof context->stale / sizeof range) clear_stale(context, NULL);
  context->stale[context->stale_count++] = range;
}

/* Follows each of the program's own allocations. */
NO_INLINE void __cotan_context_new_memory(void *start, u64 size) {
  if (!start || !size || !LOAD(&__cotan_contexts, RELAXED)) return;
  struct range range = {(u64)start, size};
  spin_lock(&__cotan_contexts_lock);
  for (struct context *context = __cotan_contexts; context; context = context->next) {
    bool is_running = LOAD(&context->running, RELAXED);
    if (!is_running) end_loans(context, range);
    if (!window_of(context, range.start) || (size < LARGE && !has_derivatives(context, range))) continue;
    if (is_running) clear(context, range);
    else add_stale(context, range);
  }
  spin_unlock(&__cotan_contexts_lock);
}

/* The same for Fortran, whose descriptor has the address, the size of an element, the rank, and then three words for each axis. */
void __cotan_context_new_array(const u64 *descriptor, i64 status) {
  u64 size = descriptor[1];
  for (u8 axis = 0; axis < ((const u8 *)descriptor)[20]; axis++) size *= descriptor[4 + 3 * axis];
  if (!status) __cotan_context_new_memory((void *)descriptor[0], size);
}

/* Buffers that a derivative has replaced */

void __cotan_release_retained(struct context *context) {
  for (struct retained *each = __atomic_exchange_n(&context->retained, NULL, __ATOMIC_ACQUIRE), *next; each; each = next) {
    next = each->next;
    each->release(each->memory);
    free(each);
  }
}

static void leave_alone(void *memory) {}

static void retain(struct context *context, struct deferred *call) {
  struct range range = {(u64)call->memory, __cotan_size_of_block(call->memory, call->release)};
  struct retained *kept = has_derivatives(context, range) ? malloc(sizeof *kept) : NULL;
  if (!kept) return;
  *kept = (struct retained){LOAD(&context->retained, RELAXED), call->memory, call->release};
  while (!__atomic_compare_exchange_n(&context->retained, &kept->next, kept, true, __ATOMIC_RELEASE, __ATOMIC_RELAXED)) {}
  call->release = leave_alone;
}

/* New memory that might have gone to a `dup` argument has a shadow from its own allocator. If only the context leads to
 * it in the end, nobody would free that, so the context adopts it: its contents move into the window. */

static int by_shadow(const void *a, const void *b) {
  char *first = ((struct loan *)a)->shadow, *second = ((struct loan *)b)->shadow;
  return (first > second) - (first < second);
}

/* The index of the block whose shadow an address lies in, or just after; -1 if there is none. */
static i64 block_around(struct context *context, const void *address) {
  i64 low = -1, high = context->adopted_count;
  while (high - low > 1) {
    i64 middle = (low + high) / 2;
    *(context->adopted[middle].shadow <= (char *)address ? &low : &high) = middle;
  }
  return low >= 0 && (u64)((char *)address - context->adopted[low].shadow) <= context->adopted[low].size ? low : -1;
}

static bool is_in_place(struct loan *loan) { return loan->place && __cotan_holds_pointer(loan->slot, loan->shadow); }

/* Spreads, for each block, whether the context and whether anything else leads to it. False if that takes too long. */
enum { FROM_CONTEXT = 1, FROM_ELSEWHERE = 2 };
static bool trace_blocks(struct context *context, u8 *reached) {
  for (int round = 0; round < MOST_ROUNDS; round++) {
    bool has_changed = false;
    for (struct loan *loan = context->loans; loan < context->loans + context->loan_room; loan++) {
      i64 target = loan->place ? block_around(context, loan->shadow) : -1, holder = block_around(context, loan->slot);
      if (target < 0) continue;
      u8 from = __cotan_context_owns(context, (char *)loan->slot) ? FROM_CONTEXT : holder < 0 ? FROM_ELSEWHERE : reached[holder];
      if (from & ~reached[target] && is_in_place(loan)) reached[target] |= from, has_changed = true;
    }
    if (!has_changed) return true;
  }
  return false;
}

static NO_INLINE void choose_blocks(struct context *context) {
  free(context->adopted);
  context->adopted_count = 0;
  context->adopted = context->loan_count ? malloc(context->loan_count * sizeof(struct loan)) : NULL;
  if (!context->adopted) return;
  u64 count = 0;
  for (struct loan *loan = context->loans; loan < context->loans + context->loan_room; loan++)
    if (loan->release && loan->size) context->adopted[count++] = *loan;
  qsort(context->adopted, context->adopted_count = count, sizeof(struct loan), by_shadow);
  u8 *reached = calloc(count + 1, 1);
  bool is_traced = reached && trace_blocks(context, reached);
  context->adopted_count = 0;
  for (u64 i = 0; is_traced && i < count; i++)
    if (reached[i] == FROM_CONTEXT) context->adopted[context->adopted_count++] = context->adopted[i];
  free(reached);
}

static NO_INLINE void adopt_blocks(struct context *context) {
  struct loan *end = context->loans + context->loan_room;
  for (struct loan *loan = context->loans; loan < end; loan++) {
    loan->release = NULL;
    if (block_around(context, loan->shadow) < 0) continue;
    if (is_in_place(loan)) *loan->slot = NULL;
    loan->shadow = NULL;
  }
  for (struct loan *loan = context->loans; loan < end; loan++)
    if (loan->shadow && block_around(context, loan->slot) >= 0)
      loan->slot = __cotan_context_find(context, loan->place, loan->direction, NULL);
  for (struct loan *block = context->adopted; block < context->adopted + context->adopted_count; block++) {
    memcpy(__cotan_context_find(context, block->pointer, block->direction, NULL), block->shadow, block->size);
    block->release(block->shadow);
  }
  if (context->adopted_count) __cotan_rebuild_loans(context, context->loan_room, false);
  context->adopted_count = 0;
}

/* The end of a derivative */

struct ending {
  struct context *context;
  struct tape *tape;
};

/* Runs before the frees that the tape has deferred. */
static void end_derivative(void *address) {
  struct ending *ending = address;
  spin_lock(&__cotan_contexts_lock);
  struct context *context = __cotan_contexts;
  while (context && context != ending->context) context = context->next;
  spin_unlock(&__cotan_contexts_lock);
  if (!context) return;
  for (struct deferred *call = ending->tape->deferred; call; call = call->next) retain(context, call);
  spin_lock(&context->loan_lock);
  if (!__atomic_sub_fetch(&context->running, 1, __ATOMIC_RELAXED)) adopt_blocks(context);
  spin_unlock(&context->loan_lock);
}

/* Comes last in a forward sweep. The shadows of a function's results may lead to any block. */
NO_INLINE void __cotan_context_leave(struct context *context, struct tape *tape, bool returns_shadows) {
  const char *failure = "error: out of memory for the tape";
  struct ending *ending = __cotan_tape_bump(tape, sizeof *ending, 8, failure);
  *ending = (struct ending){context, tape};
  __cotan_tape_defer(tape, ending, end_derivative, failure);
  spin_lock(&context->loan_lock);
  for (struct loan *loan = context->loans; returns_shadows && loan < context->loans + context->loan_room; loan++)
    loan->release = NULL;
  choose_blocks(context);
  spin_unlock(&context->loan_lock);
}
