/* For --explain-tape=measure: counts what each loop puts on tapes, and prints that when the program ends. */
#include "tape.h"

#include <malloc.h>
#include <stdio.h>

#define NO_MEMORY "error: out of memory for measuring the tape"
enum { BUCKETS = 1021 };

struct figures {
  u64 at_peak; /* what it held when all tapes together were largest */
  u64 in_all;
};

/* A line of the report. The addresses of its two labels identify it. */
struct site {
  struct site *next_in_bucket;
  const char *function, *description;
  struct holding *holdings;
  u64 held;
  struct figures own, of_function;
};

/* What a site has on one tape, until that is emptied. */
struct holding {
  struct holding *next;
  struct site *site;
  struct tape *tape;
  u64 bytes;
};

SHARED struct profile {
  i64 lock;
  u64 held, peak, site_count;
  struct site **sites, *buckets[BUCKETS];
} __cotan_profile;

static struct site *find_site(const char *function, const char *description) {
  struct profile *profile = &__cotan_profile;
  struct site **bucket = &profile->buckets[(u64)description % BUCKETS], *site;
  for (site = *bucket; site; site = site->next_in_bucket)
    if (site->function == function && site->description == description) return site;
  struct site **sites = realloc(profile->sites, (profile->site_count + 1) * sizeof *sites);
  if (sites) profile->sites = sites;
  if (!sites || !(site = malloc(sizeof *site))) return NULL;
  *site = (struct site){*bucket, function, description};
  return *bucket = sites[profile->site_count++] = site;
}

/* A peak is always just before a release, or at the end. */
static void note_peak(struct profile *profile) {
  if (profile->held <= profile->peak) return;
  profile->peak = profile->held;
  for (u64 i = 0; i < profile->site_count; i++) profile->sites[i]->own.at_peak = profile->sites[i]->held;
}

static void release(void *memory) {
  struct profile *profile = &__cotan_profile;
  struct holding *holding = memory, **link = &holding->site->holdings;
  spin_lock(&profile->lock);
  note_peak(profile);
  profile->held -= holding->bytes;
  holding->site->held -= holding->bytes;
  while (*link != holding) link = &(*link)->next;
  *link = holding->next;
  spin_unlock(&profile->lock);
  free(holding);
}

SHARED NO_INLINE void __cotan_profile_bytes(struct tape *tape, u64 bytes, const char *function, const char *description) {
  struct profile *profile = &__cotan_profile;
  spin_lock(&profile->lock);
  struct site *site = find_site(function, description);
  struct holding *holding = site ? site->holdings : NULL;
  while (holding && holding->tape != tape) holding = holding->next;
  bool is_new = !holding;
  if (is_new && site && (holding = malloc(sizeof *holding))) {
    *holding = (struct holding){site->holdings, site, tape};
    site->holdings = holding;
  }
  if (holding) holding->bytes += bytes, site->held += bytes, site->own.in_all += bytes, profile->held += bytes;
  spin_unlock(&profile->lock);
  if (!holding) __cotan_fault(NO_MEMORY);
  if (is_new) __cotan_tape_defer(tape, holding, release, NO_MEMORY);
}

SHARED void __cotan_profile_last(struct tape *tape, const char *function, const char *description) {
  __cotan_profile_bytes(tape, tape->last_taken, function, description);
}

SHARED void __cotan_profile_free(struct tape *tape, void *memory, const char *function, const char *description) {
  __cotan_profile_bytes(tape, malloc_usable_size(memory), function, description);
}

/* The report */

static void add(struct figures *sum, const struct figures *part) {
  sum->at_peak += part->at_peak;
  sum->in_all += part->in_all;
}

static int larger_first(const struct figures *a, const struct figures *b) {
  if (a->at_peak != b->at_peak) return a->at_peak > b->at_peak ? -1 : 1;
  return (a->in_all < b->in_all) - (a->in_all > b->in_all);
}

static int in_order(const void *left, const void *right) {
  const struct site *a = *(struct site *const *)left, *b = *(struct site *const *)right;
  int names = strcmp(a->function, b->function);
  return names ? larger_first(&a->of_function, &b->of_function) ?: names : larger_first(&a->own, &b->own);
}

static NO_INLINE char *size_text(char text[16], u64 bytes) {
  int unit = bytes < 1024 ? 0 : (63 - __builtin_clzll(bytes)) / 10;
  if (unit) snprintf(text, 16, "%.1f %cB", (double)bytes / (1ull << 10 * unit), " KMGTPE"[unit]);
  else snprintf(text, 16, "%d B", (int)bytes);
  return text;
}

static NO_INLINE void print_line(const struct figures *line, int indent, const char *label) {
  char at_peak[16], in_all[16];
  dprintf(2, "%10s %3.0f%% %10s%*s%s\n", size_text(at_peak, line->at_peak), 100.0 * line->at_peak / __cotan_profile.peak,
          size_text(in_all, line->in_all), indent, "", label);
}

/* The small lines of a list, which are printed as one. */
struct rest {
  struct figures sum;
  int count;
  const char *last;
};

static void leave_out(struct rest *rest, const struct figures *line, const char *label) {
  add(&rest->sum, line);
  rest->count++;
  rest->last = label;
}

static void print_rest(const struct rest *rest, int indent) {
  char label[24];
  snprintf(label, sizeof label, "%d more", rest->count);
  if (rest->count) print_line(&rest->sum, indent, rest->count == 1 ? rest->last : label);
}

static bool is_small(const struct figures *line, const struct figures *total) {
  return line->at_peak < total->at_peak / 100 && line->in_all < total->in_all / 100;
}

/* Each object of the program asks for this call, so the first leaves nothing for the others. */
SHARED __attribute__((destructor)) void __cotan_print_profile(void) {
  struct profile *profile = &__cotan_profile;
  struct site **sites = profile->sites;
  struct figures total = {0};
  spin_lock(&profile->lock);
  note_peak(profile);
  u64 count = profile->peak ? profile->site_count : 0;
  for (u64 i = 0; i < count; i++) {
    add(&total, &sites[i]->own);
    for (u64 j = 0; j < count; j++)
      if (!strcmp(sites[i]->function, sites[j]->function)) add(&sites[i]->of_function, &sites[j]->own);
  }
  if (count) {
    qsort(sites, count, sizeof *sites, in_order);
    dprintf(2, "tape, as measured:\n%10s %15s\n", "at peak", "in all");
    print_line(&total, 2, "all functions");
  }
  struct rest functions = {0};
  for (u64 first = 0, end; first < count; first = end) {
    bool is_shown = !first || !is_small(&sites[first]->of_function, &total);
    if (is_shown) print_line(&sites[first]->of_function, 2, sites[first]->function);
    else leave_out(&functions, &sites[first]->of_function, sites[first]->function);
    struct rest loops = {0};
    for (end = first; end < count && !strcmp(sites[first]->function, sites[end]->function); end++) {
      if (!is_shown) continue;
      if (end == first || !is_small(&sites[end]->own, &total)) print_line(&sites[end]->own, 4, sites[end]->description);
      else leave_out(&loops, &sites[end]->own, sites[end]->description);
    }
    print_rest(&loops, 4);
  }
  print_rest(&functions, 2);
  free(sites);
  profile->sites = NULL;
  profile->site_count = 0;
  spin_unlock(&profile->lock);
}
