/* Finds what an unknown function changes within a checkpointed loop, where the extent of that memory is not known.
 *
 * The function runs only in the first pass. Only the bytes that the loop itself has touched matter to later passes: any
 * other will be kept as it is when it is first touched. So the watcher notes those, and they are compared around each call.
 */
#include "checkpoint.h"

struct change {
  char *word;
  u8 mask;
  char bytes[8];
};

INLINE struct loop *__cotan_watcher(struct loop *loop) { return loop->watcher; }

/* Comes before the call. The rest of a page can be read if any of it can. */
UNSANITIZED void __cotan_watch(struct loop *loop) {
  for (struct page *page = loop->watcher->pages; page; page = page->next)
    for (u64 word = 0; word < PAGE_WORDS; word++)
      ((u64 *)page->original)[word] = ((volatile u64 *)(page->number * PAGE_BYTES))[word];
}

/* Comes after it, and gives the size of the changes. Given room for them, it also writes them there. */
UNSANITIZED u64 __cotan_list_changes(struct loop *loop, struct change *changes) {
  u64 count = 0;
  /* A pointer is touched before what it leads to, so this stops before it reads a buffer that was freed. */
  for (struct page *page = loop->watcher->oldest_page; page; page = page->newer) {
    u64 *now = (u64 *)(page->number * PAGE_BYTES), *before = (u64 *)page->original;
    for (u64 word = 0; word < PAGE_WORDS; word++) {
      u8 mask = page->noted[0][word];
      if (!mask || now[word] == before[word]) continue;
      u64 target = before[word] / PAGE_BYTES;
      if (mask == 0xff && (__cotan_has_page(loop->watcher, target) || __cotan_has_page(loop->watcher, target + 1)))
        __cotan_loop_fault(loop, "an unknown function has changed a pointer that this checkpointed loop follows, and may "
                                 "have freed its memory; have it update that memory in place, or compile it with -flto");
      if (changes) changes[count] = (struct change){(char *)&now[word], mask};
      for (u64 byte = 0; changes && byte < 8; byte++) {
        char *address = (char *)&now[word] + byte;
        if (!(mask >> byte & 1)) continue;
        changes[count].bytes[byte] = *address;
        __cotan_note(loop, address, 1, true);
      }
      count++;
    }
  }
  return count * sizeof *changes;
}

/* Stands for the call in later passes. */
void __cotan_repeat_changes(const struct change *changes, u64 size) {
  for (const struct change *change = changes; change < changes + size / sizeof *change; change++)
    for (u64 byte = 0; byte < 8; byte++)
      if (change->mask >> byte & 1) change->word[byte] = change->bytes[byte];
}
