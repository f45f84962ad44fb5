/* Shadows that cotan owns, for memory of which it knows neither the extent nor the type.
 *
 * A window reserves addresses for a whole neighbourhood of the program's, such as its heap or its stack, and a shadow
 * lies at a fixed distance from its primal. So any array has a contiguous shadow, and pointers that alias have shadows
 * that alias. The system supplies a page of zeros when one is first touched.
 */
#include "runtime.h"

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

struct window {
  struct window *next;
  u64 start, size; /* the program's addresses */
  char *memory;
  u64 slack; /* before and after the shadows of each direction, for an array that lies across an end */
  u64 span;  /* of one direction */
};

/* A pointer whose shadow the program may follow itself. */
struct link {
  struct link *next;
  void **place;
};

struct context {
  struct window *windows;
  struct link *links;
  i64 lock, width;
};

SHARED u64 __cotan_next_window;

static struct window *window_of(struct context *context, u64 address) {
  struct window *window = LOAD(&context->windows, ACQUIRE);
  while (window && address - window->start >= window->size) window = window->next;
  return window;
}

static bool is_mapped(u64 address) { return msync((void *)(address & -sysconf(_SC_PAGESIZE)), 1, MS_ASYNC) == 0; }

/* A pointer may lie somewhat outside its array. Other bits, such as those of a stale pointer, get no window. */
static bool is_near_memory(u64 address) {
  for (u64 distance = 0; distance <= LEAST_REACH; distance = distance ? 16 * distance : 4096)
    if (is_mapped(address + distance) || is_mapped(address - distance)) return true;
  return false;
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
 * which a derivative has put there, or else null. One of the context's own may be out of date.
 * To LLVM this depends only on its arguments. C cannot say that, so tools/compile_runtime.py does. */
SHARED NO_INLINE void *__cotan_context_find(struct context *context, void *address, i64 direction, void *stored) {
  if (stored && !__cotan_context_owns(context, stored)) return stored;
  if ((u64)address - LEAST_ADDRESS >= ADDRESS_LIMIT - LEAST_ADDRESS) return NULL;
  struct window *window = window_of(context, (u64)address);
  if (!window && !(window = new_window(context, (u64)address))) return NULL;
  return window->memory + direction * window->span + window->slack + ((u64)address - window->start);
}

void __cotan_context_require(struct context *context, i64 width) {
  if (!context) __cotan_fault("error: this context is null; make one with __enzyme_context");
  if (width < 1 || width > context->width)
    __cotan_fault("error: this context has too few directions; give their number to __enzyme_context");
}

/* The program's own calls */

PUBLIC struct context *__cotan_context_new(i64 width) {
  if (width < 1 || width > 1024) __cotan_fault("error: the width of a context must be from 1 to 1024");
  struct context *context = malloc(sizeof *context);
  if (!context) __cotan_fault("error: out of memory for a context");
  *context = (struct context){.width = width};
  return context;
}

PUBLIC void __cotan_context_free(struct context *context) {
  if (!context) return;
  for (struct window *window; (window = context->windows); free(window)) {
    context->windows = window->next;
    munmap(window->memory, window->span * context->width);
  }
  for (struct link *link; (link = context->links); free(link)) context->links = link->next;
  free(context);
}

PUBLIC void *__cotan_context_shadow(struct context *context, void *address, i64 direction) {
  __cotan_context_require(context, direction + 1);
  return __cotan_context_find(context, address, direction, NULL);
}

static void mirror(struct context *context, void **place) {
  for (i64 direction = 0; direction < context->width; direction++)
    *(void **)__cotan_context_shadow(context, place, direction) = __cotan_context_shadow(context, *place, direction);
}

/* Has the shadow of a global pointer lead to the shadow of its buffer, also after the shadows are zeroed. */
PUBLIC void __cotan_context_link(struct context *context, void **place) {
  __cotan_context_require(context, 1);
  spin_lock(&context->lock);
  struct link *link = context->links;
  while (link && link->place != place) link = link->next;
  if (!link && (link = malloc(sizeof *link))) *link = (struct link){context->links, place}, context->links = link;
  spin_unlock(&context->lock);
  mirror(context, place);
}

PUBLIC void __cotan_context_zero(struct context *context) {
  __cotan_context_require(context, 1);
  for (struct window *window = context->windows; window; window = window->next)
    if (madvise(window->memory, window->span * context->width, MADV_DONTNEED))
      __cotan_fault("error: the shadows cannot be zeroed, as the program has locked its memory");
  for (struct link *link = context->links; link; link = link->next) mirror(context, link->place);
}
