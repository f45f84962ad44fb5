/* Finds the state of a checkpointed loop, with no sizes given and under any overlap.
 *
 * In the first pass, each store that may change the state is noted beforehand. The first time that a byte is touched, its
 * contents are kept. Later passes repeat the same stores, and so note nothing. A snapshot holds the bytes that had been
 * written by then, and all others had their original contents. Loads are noted too, where what they read may be changed
 * between the loop and its reverse.
 */
#include <search.h>

#include "checkpoint.h"

void tdestroy(void *, void (*)(void *));

static struct page no_page = {.number = UINT64_MAX};

static struct page **cached(struct loop *loop, u64 number) {
  return &loop->cache[number * 0x9E3779B97F4A7C15 >> 32 & (CACHED_PAGES - 1)];
}

void __cotan_start_log(struct loop *loop) {
  loop->cache = from(loop, loop->log, CACHED_PAGES * sizeof *loop->cache);
  for (int i = 0; i < CACHED_PAGES; i++) loop->cache[i] = &no_page;
}

static void leave(void *page) {}

void __cotan_end_log(struct loop *loop) {
  if (loop->page_tree) tdestroy(loop->page_tree, leave);
  loop->page_tree = NULL;
  if (loop->watcher) __cotan_end_log(loop->watcher);
}

static int by_number(const void *a, const void *b) { return (*(u64 *)a > *(u64 *)b) - (*(u64 *)a < *(u64 *)b); }

static struct page *page_of(struct loop *loop, u64 number) {
  struct page **slot = cached(loop, number), *page = *slot;
  if (page->number == number) return page;
  struct page **found = tfind(&number, &loop->page_tree, by_number);
  if (!found) {
    page = from(loop, loop->log, sizeof *page);
    *page = (struct page){.number = number, .next = loop->pages};
    *(loop->pages ? &loop->pages->newer : &loop->oldest_page) = page;
    loop->pages = page;
    if (!(found = tsearch(page, &loop->page_tree, by_number))) __cotan_fault(loop->failure);
  }
  STORE(slot, *found, RELEASE);
  return *found;
}

bool __cotan_has_page(struct loop *loop, u64 number) { return tfind(&number, &loop->page_tree, by_number); }

/* The bytes of a word that lie between two offsets in its page. */
static u8 mask_of(u64 word, u64 start, u64 end) {
  u64 first = MAX(start, 8 * word) - 8 * word, last = MIN(end, 8 * word + 8) - 8 * word;
  return (1 << last) - (1 << first);
}

enum action { READS, WRITES, WRITES_SHADOW, EXCLUDES };

static UNSANITIZED void note_in_page(struct loop *loop, struct page *page, u64 start, u64 end, enum action action) {
  const char *memory = (char *)(page->number * PAGE_BYTES);
  for (u64 word = start / 8; 8 * word < end; word++) {
    u8 mask = mask_of(word, start, end), untouched = mask & ~page->noted[READS][word];
    if (action != EXCLUDES && untouched) {
      if (!page->original) page->original = from(loop, loop->log, PAGE_BYTES);
      for (u64 byte = 8 * word; untouched; untouched >>= 1, byte++)
        if (untouched & 1) page->original[byte] = memory[byte];
    }
    if ((action == WRITES || action == WRITES_SHADOW) && mask & ~page->noted[WRITES][word]) {
      page->unlisted[action == WRITES_SHADOW][word] |= mask & ~page->noted[WRITES][word];
      page->has_unlisted = true;
    }
    /* Last, since another thread that sees these goes on to store. */
    STORE(&page->noted[READS][word], page->noted[READS][word] | mask, RELEASE);
    if (action != READS) STORE(&page->noted[WRITES][word], page->noted[WRITES][word] | mask, RELEASE);
  }
  if (end - start == PAGE_BYTES) STORE(&page->is_whole[action != READS], true, RELEASE);
}

static bool is_noted(struct page *page, u64 start, u64 end, bool writes) {
  if (LOAD(&page->is_whole[writes], ACQUIRE)) return true;
  const u8 *noted = page->noted[writes];
  u64 first = start / 8, last = (end - 1) / 8;
  u8 missing = (mask_of(first, start, end) & ~noted[first]) | (mask_of(last, start, end) & ~noted[last]);
  for (u64 word = first + 1; word < last; word++) missing |= ~noted[word];
  __atomic_thread_fence(__ATOMIC_ACQUIRE);
  return !missing;
}

static NO_INLINE UNSANITIZED void note_range(struct loop *loop, char *address, u64 size, enum action action) {
  for (u64 at = (u64)address, length; size; at += length, size -= length) {
    u64 number = at / PAGE_BYTES, start = at % PAGE_BYTES;
    length = MIN(size, PAGE_BYTES - start);
    struct page *page = LOAD(cached(loop, number), ACQUIRE);
    if (page->number == number && is_noted(page, start, start + length, action != READS)) continue;
    spin_lock(&loop->lock);
    page = page_of(loop, number);
    if (!is_noted(page, start, start + length, action != READS)) note_in_page(loop, page, start, start + length, action);
    spin_unlock(&loop->lock);
  }
}

INLINE void __cotan_note(struct loop *loop, char *address, u64 size, bool writes) {
  u64 at = (u64)address, byte = at % 8;
  if (size <= 8 - byte) {
    struct page *page = LOAD(cached(loop, at / PAGE_BYTES), ACQUIRE);
    u8 mask = ((1 << size) - 1) << byte, noted = LOAD(&page->noted[writes][at / 8 % PAGE_WORDS], ACQUIRE);
    if (__builtin_expect((page->number == at / PAGE_BYTES) & !(mask & ~noted), 1)) return;
  }
  note_range(loop, address, size, writes);
}

/* Whether a write of one byte would need no more attention. */
bool __cotan_is_noted(struct loop *loop, char *address) {
  u64 at = (u64)address % PAGE_BYTES;
  return is_noted(page_of(loop, (u64)address / PAGE_BYTES), at, at + 1, true);
}

/* For all the iterations of an inner loop at once. */
NO_INLINE void __cotan_note_strided(struct loop *loop, char *first, i64 stride, i64 count, u64 size, bool writes) {
  if (stride < 0) first += (count - 1) * stride, stride = -stride;
  if ((u64)stride <= size) return note_range(loop, first, (count - 1) * stride + size, writes);
  for (i64 i = 0; i < count; i++) __cotan_note(loop, first + i * stride, size, writes);
}

/* The loop is null in code that runs outside it. */
NO_INLINE void __cotan_note_shadow(struct loop *loop, char *address, u64 size) {
  if (loop && !loop->is_reversing) note_range(loop, address, size, WRITES_SHADOW);
}

/* Memory that a step has allocated is gone by the time that a snapshot is restored, or else blocks.c keeps it. Nothing
 * that was there before the loop can come to lie at its address, since the frees of such memory are deferred. */
NO_INLINE void __cotan_exclude(struct loop *loop, char *address, u64 size) {
  if (loop && address && !loop->is_reversing) note_range(loop, address, size, EXCLUDES);
}

static NO_INLINE void list_runs_in_page(struct loop *loop, struct page *page, bool is_shadow) {
  struct run *run = NULL;
  for (u64 byte = 0, size; byte < PAGE_BYTES; byte += size) {
    u8 mask = page->unlisted[is_shadow][byte / 8];
    size = mask == 0xff || !mask ? 8 : 1;
    if (!(mask >> byte % 8 & 1)) {
      run = NULL;
      continue;
    }
    if (!run) {
      run = *loop->last_run = from(loop, loop->log, sizeof *run);
      *run = (struct run){NULL, (char *)(page->number * PAGE_BYTES + byte), page->original + byte, 0, is_shadow};
      loop->last_run = &run->next;
      loop->run_count++;
    }
    run->size += size;
    loop->run_bytes += size;
  }
}

/* Appends the bytes that have been written for the first time since it was last called. */
void __cotan_list_runs(struct loop *loop) {
  for (struct page *page = loop->pages; page; page = page->next) {
    if (!page->has_unlisted) continue;
    list_runs_in_page(loop, page, false);
    list_runs_in_page(loop, page, true);
    memset(page->unlisted, 0, sizeof page->unlisted);
    page->has_unlisted = false;
  }
}

/* Makes state of what the loop only read, where that has changed since. The rest may not even be writable. */
UNSANITIZED void __cotan_note_changed_reads(struct loop *loop) {
  for (struct page *page = loop->pages; page; page = page->next) {
    const char *memory = (char *)(page->number * PAGE_BYTES);
    for (u64 word = 0; word < PAGE_WORDS; word++) {
      u8 read = page->noted[READS][word] & ~page->noted[WRITES][word];
      bool differs = false;
      for (u64 byte = 8 * word, left = read; left; left >>= 1, byte++)
        differs |= left & 1 && memory[byte] != page->original[byte];
      if (differs) page->unlisted[0][word] |= read, page->noted[WRITES][word] |= read, page->has_unlisted = true;
    }
  }
}
