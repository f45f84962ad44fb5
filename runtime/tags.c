/* Type tags, for memory whose contents the analyses could not prove.
 *
 * Each byte of such a shadow has an entry in a side table that says what the primal's byte is. Typed stores set the
 * entries and untyped moves copy them, so a float can be moved in any pieces, at any alignment. Its adjoint travels
 * back with its first byte. The shadow itself stays as the caller expects it: addresses, tangents and adjoints in place.
 *
 * A value of unproved type has a box, which is an array of such entries with no shadow behind it.
 *
 * `tools/dev runtime` compiles this file to generated/tags.mlir, which is what a derivative gets.
 */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef uint8_t u8;
typedef uint32_t u32;
typedef uint64_t u64;
#define APART __attribute__((noinline))

/* A tag's upper bits. Its lowest three give the byte's position in its float, or for OUTSIDE in its word. */
enum {
  UNTOUCHED = 0,
  SINGLE = 1 << 3,
  DOUBLE = 2 << 3,
  OUTSIDE = 3 << 3,   /* as the caller left it */
  CONSTANT = 4 << 3,  /* any type, with no derivative */
  STRUCTURE = 5 << 3, /* an address or an integer, which the shadow mirrors */
  LOST = 6 << 3,      /* computed from the bits of a float */
  SUSPECT = 7 << 3,   /* computed from OUTSIDE bytes; its shadow is 1 if those had a tangent */
  KIND = 7 << 3,
  POSITION = 7,
  STAYS = 1 << 6,     /* an OUTSIDE byte that is no seed */
  AMBIGUOUS = 1 << 7, /* an OUTSIDE byte that may be either */
};

/* What is known of a place. SINGLE and DOUBLE say which floats it may hold. _autodiff/tags.py has the same numbers. */
enum { BOX = 1, PURE = 2, NO_SHADOW = 4, ADDRESSES = 1 << 8, OWN = 1 << 9, FLOAT_OUTPUT = 1 << 10, NO_FLOATS = 1 << 11 };
enum { BITS_LOST = 1, TYPE_UNKNOWN = 2, WRITES_CONSTANT = 4 };
enum { OTHER, AND, OR, SUM, DIFFERENCE, SHIFT_LEFT, SHIFT_RIGHT, RESIZE, SWAP };

typedef struct Byte {
  u8 holds;  /* the tag of the forward sweep */
  u8 shadow; /* of an address or a tangent */
  u8 shown;  /* what was last put in place, so that a write through an untagged alias is noticed */
  u8 seed;   /* what the caller put in place, which structure may cover for a while */
  u8 owed;   /* the tag of the adjoint */
  double adjoint;
  struct Byte *home; /* in a box: the entry that gathers the adjoint */
} Byte;

static const u64 ALL_OWED = 0x0706050403020100 + 0x0101010101010101 * DOUBLE;

enum { PAGE = 256, CHUNK = 4096, RECENT = 64 };
typedef struct Page { struct Page *next; u64 number; Byte *bytes; } Page;
typedef struct Chunk { struct Chunk *next; Byte *bytes; } Chunk;
typedef struct {
  Page **buckets, *recent[RECENT];
  Chunk *chunks;
  Byte *spare;
  u64 bucket_count, page_count, spare_count;
  u32 is_reverse, failures, lock;
} Table;

static void lock(Table *t) { while (__atomic_exchange_n(&t->lock, 1, __ATOMIC_ACQUIRE)) {} }
static void unlock(Table *t) { __atomic_store_n(&t->lock, 0, __ATOMIC_RELEASE); }

void cotan_error(const char *);
static void *zeroed(u64 count, u64 size) {
  void *memory = calloc(count, size);
  if (!memory) cotan_error("error: there is no memory for the type tags of a derivative"), exit(1);
  return memory;
}

Table *__cotan_tags_create(u64 is_reverse) {
  Table *t = zeroed(1, sizeof *t);
  t->buckets = zeroed(t->bucket_count = 64, sizeof *t->buckets);
  t->is_reverse = is_reverse;
  return t;
}

void __cotan_tags_destroy(Table *t) {
  for (u64 i = 0; i < t->bucket_count; i++)
    for (Page *page = t->buckets[i], *next; page; page = next) next = page->next, free(page->bytes), free(page);
  for (Chunk *chunk = t->chunks, *next; chunk; chunk = next) next = chunk->next, free(chunk->bytes), free(chunk);
  free(t->buckets), free(t);
}

u64 __cotan_tags_failures(Table *t) { return __atomic_load_n(&t->failures, __ATOMIC_RELAXED); }

static Page *find_page(Table *t, u64 number) {
  Page *page = t->buckets[number & (t->bucket_count - 1)];
  while (page && page->number != number) page = page->next;
  return page;
}

static void insert_page(Table *t, Page *page) {
  Page **bucket = &t->buckets[page->number & (t->bucket_count - 1)];
  page->next = *bucket, *bucket = page;
}

APART static Page *page_for(Table *t, u64 number) {
  Page *page = find_page(t, number);
  if (page) return page;
  if (++t->page_count > t->bucket_count) {
    Page **old = t->buckets;
    u64 count = t->bucket_count;
    t->buckets = zeroed(t->bucket_count = 4 * count, sizeof *old);
    for (u64 i = 0; i < count; i++)
      for (Page *each = old[i], *next; each; each = next) next = each->next, insert_page(t, each);
    free(old);
  }
  page = zeroed(1, sizeof *page);
  page->number = number, page->bytes = zeroed(PAGE, sizeof(Byte));
  insert_page(t, page);
  return page;
}

static Byte *entry(Table *t, const u8 *shadow) {
  u64 number = (u64)shadow / PAGE;
  Page **page = &t->recent[number % RECENT];
  if (!*page || (*page)->number != number) *page = page_for(t, number);
  return &(*page)->bytes[(u64)shadow % PAGE];
}

/* New memory may lie where tagged memory was before. */
void __cotan_tags_forget(Table *t, u8 *shadow, u64 size) {
  lock(t);
  for (u64 at = (u64)shadow, end = at + size, count; at < end; at += count) {
    count = PAGE - at % PAGE < end - at ? PAGE - at % PAGE : end - at;
    Page *page = find_page(t, at / PAGE);
    if (page) memset(&page->bytes[at % PAGE], 0, count * sizeof(Byte));
  }
  unlock(t);
}

Byte *__cotan_tags_box(Table *t, u64 size) {
  lock(t);
  if (size > t->spare_count) {
    Chunk *chunk = zeroed(1, sizeof *chunk);
    t->spare = chunk->bytes = zeroed(t->spare_count = size + CHUNK, sizeof(Byte));
    chunk->next = t->chunks, t->chunks = chunk;
  }
  Byte *box = t->spare;
  t->spare += size, t->spare_count -= size;
  unlock(t);
  for (u64 i = 0; i < size; i++) box[i].holds = CONSTANT, box[i].home = &box[i];
  return box;
}

static int is_float(u32 tag) { return (tag & KIND) == SINGLE || (tag & KIND) == DOUBLE; }
static u64 width(u32 tag) { return (tag & KIND) == SINGLE ? 4 : 8; }

/* The tag of a byte of an aligned float, in memory that has floats of only one type. */
static u8 usual_tag(const u8 *shadow, u32 mode) { return (mode & KIND) | ((u64)shadow & (width(mode) - 1)); }

/* Addresses and small integers would be subnormal as floats, and so are told from seeds by their bits. */
static u8 kind_of_word(u64 word, u64 position, u32 mode) {
  u32 low = word, high = word >> 32;
  if (position >= 4) return high < 1 << 20 ? STAYS : 0;
  if (!(mode & SINGLE)) return high < 1 << 20 ? STAYS : 0;
  if (low < 1 << 23) return high < 1 << 20 || !(mode & DOUBLE) ? STAYS : 0;
  if (!(mode & ADDRESSES) || high >= 1 << 16) return 0;
  return high >= 1 << 8 ? STAYS : AMBIGUOUS;
}

/* A word is judged as a whole, before any part of it changes. */
APART static Byte *judge(Byte *found, u8 *shadow, u32 mode) {
  u8 *start = shadow - ((u64)shadow & 7);
  u64 word = 0;
  for (u64 i = 0; i < 8; i++) word |= (u64)start[i] << 8 * i;
  for (u64 i = 0; i < 8; i++) {
    Byte *each = found - (shadow - start) + i;
    if (each->holds && each != found) continue;
    u8 kind = kind_of_word(word, i, mode);
    /* A zero may be a float's, and must not take the place of a seed. */
    each->holds = !(mode & OWN) ? OUTSIDE | i | (start[i] ? kind : 0) : word && kind ? STRUCTURE : CONSTANT;
    each->shadow = each->shown = start[i];
    each->seed = kind & STAYS || mode & OWN ? 0 : start[i];
  }
  return found;
}

/* An untagged alias writes a whole tangent or adjoint, though some of its bytes may happen to be as they were. */
APART static void drop_if_overwritten(Byte *word, const u8 *start) {
  u8 differs = 0;
  for (u64 i = 0; i < 8; i++) differs |= word[i].holds && !word[i].owed && word[i].shown != start[i];
  for (u64 i = 0; differs && i < 8; i++)
    if ((word[i].holds & KIND) <= CONSTANT && !word[i].owed) word[i].holds = UNTOUCHED;
}

static int is_fresh(const Byte *each, u8 shadow) { return each->holds && (each->shown == shadow || each->owed); }

/* The entry of a byte, as the forward sweep sees it. */
static Byte *current(Table *t, u8 *shadow, u32 mode) {
  Byte *found = entry(t, shadow);
  u64 in_word = (u64)shadow & 7;
  if (!(mode & OWN) && (!in_word || !is_fresh(found, *shadow))) drop_if_overwritten(found - in_word, shadow - in_word);
  return is_fresh(found, *shadow) ? found : judge(found, shadow, mode);
}

/* A tag and a shadow byte together. */
static u32 read_byte(Table *t, void *place, u64 at, u32 mode) {
  if (mode & NO_SHADOW || !place) return CONSTANT;
  u8 *shadow = (u8 *)place + at;
  if (mode & PURE) return usual_tag(shadow, mode) | *shadow << 8;
  Byte *each = mode & BOX ? (Byte *)place + at : current(t, shadow, mode);
  return each->holds | each->shadow << 8;
}

static void write_byte(Table *t, void *place, u64 at, u32 mode, u32 both) {
  u8 tag = both, kind = tag & KIND, value = both >> 8, *shadow = (u8 *)place + at;
  if (mode & BOX) {
    ((Byte *)place)[at].holds = tag, ((Byte *)place)[at].shadow = value;
    return;
  }
  if (mode & NO_SHADOW) {
    t->failures |= is_float(tag) ? WRITES_CONSTANT : 0;
    return;
  }
  if (kind == LOST && mode & (PURE | FLOAT_OUTPUT)) t->failures |= BITS_LOST;
  if (tag & AMBIGUOUS && t->is_reverse) t->failures |= TYPE_UNKNOWN;
  u8 has_tangent = is_float(tag) || kind == OUTSIDE;
  if (mode & PURE) {
    if (is_float(tag) && tag != usual_tag(shadow, mode)) t->failures |= TYPE_UNKNOWN;
    if (kind == SUSPECT) t->failures |= BITS_LOST;
    if (!t->is_reverse) *shadow = has_tangent ? value : 0;
    return;
  }
  Byte *each = current(t, shadow, mode);
  each->holds = tag, each->shadow = value;
  /* A checkpoint runs the forward sweep again while the adjoints of later steps are in place. */
  if (each->owed) return;
  *shadow = each->shown = kind == STRUCTURE || tag & STAYS ? value : t->is_reverse ? each->seed : has_tangent ? value : 0;
}

/* Constants of unknown type are mirrored if they are addresses or small integers, which as floats would be subnormal. */
static int is_mirrored(const u8 *primal, u64 at, u64 size, u32 mode) {
  if (mode & NO_FLOATS) return 1;
  u64 in_word = (u64)(primal + at) & 7, in_half = in_word & 3, word = 0;
  if (in_word <= at && at - in_word + 8 <= size) {
    for (u64 i = 0; i < 8; i++) word |= (u64)primal[at - in_word + i] << 8 * i;
    return word && kind_of_word(word, in_word, mode) == STAYS;
  }
  if (in_half > at || at - in_half + 4 > size) return 0;
  for (u64 i = 0; i < 4; i++) word |= (u64)primal[at - in_half + i] << 8 * i;
  return word && word < 1 << 20;
}

static int are_alike_arrays(void *target, u32 into, void *source, u32 from, u64 size) {
  int are_alike = into & from & PURE && !((into | from) & NO_SHADOW) && (into & KIND) == (from & KIND);
  return are_alike && !(((u64)target | (u64)source | size) & (width(into) - 1));
}

/* Follows a move of the primal, whose target is `primal` if that is memory. */
void __cotan_tags_move(Table *t, void *target, u64 at, u64 into, const u8 *primal, void *source, u64 start, u64 from,
                       u64 size) {
  if (are_alike_arrays(target, into, source, from, size)) {
    if (!t->is_reverse) memmove(target, source, size);
    return;
  }
  lock(t);
  int is_downward = !((into | from) & BOX) && (u64)target > (u64)source;
  for (u64 step = 0; step < size; step++) {
    u64 i = is_downward ? size - 1 - step : step;
    u32 both = read_byte(t, source, start + i, from);
    if (both == CONSTANT && primal && is_mirrored(primal, i, size, into)) both = STRUCTURE | primal[i] << 8;
    write_byte(t, target, at + i, into, both);
    if (into & from & BOX && source) ((Byte *)target)[at + i].home = ((Byte *)source)[start + i].home;
  }
  unlock(t);
}

/* Follows a typed write: of a float with the bits of its tangent, or of an address with its shadow. */
void __cotan_tags_put(Table *t, void *target, u64 at, u64 into, u64 kind, u64 bits) {
  lock(t);
  for (u64 i = 0; i < width(kind); i++)
    write_byte(t, target, at + i, into, kind | (is_float(kind) ? i : 0) | (bits >> 8 * i & 255) << 8);
  unlock(t);
}

/* The shadow of an address. */
u64 __cotan_tags_address(Table *t, void *source, u64 start, u64 from, u64 primal) {
  u64 bits = 0;
  lock(t);
  for (u64 i = 0; i < 8; i++) {
    u32 both = read_byte(t, source, start + i, from), kind = both & KIND;
    bits |= (kind == STRUCTURE || kind == OUTSIDE ? both >> 8 : primal >> 8 * i & 255) << 8 * i;
  }
  unlock(t);
  return bits;
}

/* The bits of a float's tangent. Unless `is_used`, the bytes may be those of another member of a union. */
u64 __cotan_tags_tangent(Table *t, void *source, u64 start, u64 from, u64 kind, u64 is_used) {
  u64 bits = 0, size = width(kind), whole = 0, outside = 0, constant = 0, spoiled = 0, first = 0;
  lock(t);
  for (u64 i = 0; i < size; i++) {
    u32 both = read_byte(t, source, start + i, from), tag = both & (KIND | POSITION), found = tag & KIND;
    first = i ? first : tag;
    bits |= (u64)(both >> 8) << 8 * i;
    whole += tag == (kind | i);
    outside += tag == (OUTSIDE | ((first + i) & POSITION));
    constant += found == CONSTANT || found == STRUCTURE;
    spoiled += found == LOST || found == kind || (found == SUSPECT && both >> 8);
  }
  int has_tangent = whole == size || outside == size;
  if (!has_tangent && constant < size && (is_used || spoiled)) t->failures |= BITS_LOST;
  unlock(t);
  return has_tangent ? bits : 0;
}

/* Follows integer arithmetic. What only moves bytes keeps their tags; anything else loses a float's derivative. */
void __cotan_tags_compute(Table *t, Byte *result, u64 size, u64 how, Byte *left, u64 left_size, u64 left_bits,
                          Byte *right, u64 right_size, u64 right_bits) {
  u8 worst = CONSTANT, had_tangent = 0;
  for (u64 i = 0; i < left_size + right_size; i++) {
    Byte *side = i < left_size ? left : right;
    u8 tag = side ? side[i < left_size ? i : i - left_size].holds & KIND : CONSTANT;
    worst = is_float(tag) || tag == LOST ? LOST : worst == CONSTANT && (tag == OUTSIDE || tag == SUSPECT) ? SUSPECT : worst;
    /* The highest byte of a tangent has bits of its exponent, and that of a mirrored integer only its sign. */
    Byte *each = side ? &side[i < left_size ? i : i - left_size] : 0;
    int is_highest = tag == OUTSIDE && (each->holds & (STAYS | AMBIGUOUS | 3)) == 3;
    had_tangent |= (is_highest || tag == SUSPECT) && each->shadow && each->shadow != 255;
  }
  u64 shift = right_bits / 8, is_aligned = right_bits % 8 == 0;
  for (u64 i = 0; i < size; i++) {
    u8 a = left_bits >> 8 * (i & 7), b = right_bits >> 8 * (i & 7), neutral = how == AND ? 255 : 0;
    u8 a_tag = left && i < left_size ? left[i].holds & KIND : CONSTANT;
    u8 b_tag = right && i < right_size ? right[i].holds & KIND : CONSTANT;
    u8 a_is_plain = a_tag == CONSTANT || a_tag == STRUCTURE, b_is_plain = b_tag == CONSTANT || b_tag == STRUCTURE;
    /* With no carry a sum is an `or`. */
    int is_bytewise = how == AND || how == OR || (how == SUM && !(left_bits & right_bits));
    Byte *side = left;
    u64 at = i;
    if (is_bytewise && b_is_plain && b == neutral) side = left;
    else if (is_bytewise && a_is_plain && a == neutral) side = right;
    else if (how == AND && ((a_is_plain && !a) || (b_is_plain && !b))) side = 0;
    else if (is_bytewise && a_is_plain && b_is_plain) side = 0;
    else if (how == DIFFERENCE && b_is_plain && !right_bits) side = left;
    else if (how == SHIFT_LEFT && is_aligned) at = i - shift;
    else if (how == SHIFT_RIGHT && is_aligned) at = i + shift;
    else if (how == SWAP) at = size - 1 - i;
    else if (how != RESIZE) {
      result[i].holds = result[i].holds == LOST || worst == CONSTANT ? result[i].holds : worst;
      result[i].shadow |= worst == SUSPECT && had_tangent;
      continue;
    }
    if (side && at < left_size)
      result[i].holds = side[at].holds, result[i].shadow = side[at].shadow, result[i].home = side[at].home;
  }
}

/* Whether a box is seen to have part of a float, and so is no address. */
u64 __cotan_tags_has_float(Byte *box, u64 size) {
  u64 found = 0;
  for (u64 i = 0; i < size; i++)
    found |= is_float(box[i].holds) || ((box[i].holds & (KIND | STAYS | AMBIGUOUS)) == OUTSIDE && box[i].shadow);
  return found;
}

static double in_place(const u8 *shadow, u32 tag) {
  float single;
  double wide;
  if ((tag & KIND) == SINGLE) return memcpy(&single, shadow, 4), single;
  return memcpy(&wide, shadow, 8), wide;
}

static void put_in_place(u8 *shadow, u32 tag, double value) {
  float single = value;
  if ((tag & KIND) == SINGLE) memcpy(shadow, &single, 4);
  else memcpy(shadow, &value, 8);
}

APART void __cotan_tags_sum(u8 *shadow, u32 tag, double value) {
  if ((tag & KIND) == SINGLE) *(float *)shadow += (float)value;
  else *(double *)shadow += value;
}

/* Takes the place of the plain sum where there are threads. A higher order could not follow this one by tags. */
APART void __cotan_tags_atomic_sum(u8 *shadow, u32 tag, double value) {
  if ((tag & KIND) == SINGLE) __atomic_fetch_add((float *)shadow, (float)value, __ATOMIC_RELAXED);
  else __atomic_fetch_add((double *)shadow, value, __ATOMIC_RELAXED);
}

/* Whether the bytes of one float have their adjoints, or else may have the caller's seed, in order from `start`. */
APART static int is_whole(Table *t, u8 *start, u32 kind, int by_adjoint) {
  for (u64 i = 0; i < width(kind); i++) {
    Byte *each = entry(t, start + i);
    u8 tag = each->holds & ~AMBIGUOUS;
    if ((tag & (KIND | STAYS)) == OUTSIDE) tag = kind | (tag & (width(kind) - 1));
    if (by_adjoint ? each->owed != (kind | i) : each->owed || tag != (kind | i)) return 0;
  }
  return 1;
}

static int is_structure(const Byte *each) { return (each->holds & KIND) == STRUCTURE || each->holds & STAYS; }

/* Takes the adjoint or the seed that a byte is part of out of the shadow, and into the table. */
APART static void lift(Table *t, u8 *shadow, u32 mode) {
  Byte *each = entry(t, shadow);
  u32 tag = each->owed;
  if (!tag) {
    each = current(t, shadow, mode);
    u8 kind = each->holds & KIND, is_doubtful = (mode & KIND) != SINGLE && (mode & KIND) != DOUBLE;
    if (is_structure(each)) return;
    if (!is_float(kind) && (kind != OUTSIDE || is_doubtful)) {
      if (*shadow && kind != CONSTANT) t->failures |= kind == OUTSIDE ? TYPE_UNKNOWN : kind == LOST ? BITS_LOST : 0;
      *shadow = each->shown = each->seed = 0;
      return;
    }
    tag = is_float(kind) ? each->holds : (mode & KIND) | (each->holds & (width(mode) - 1));
  }
  u8 *start = shadow - (tag & POSITION), kind = tag & KIND, is_seed = !each->owed;
  if (!is_whole(t, start, kind, !is_seed)) return;
  double value = in_place(start, kind);
  if (is_seed && value == 0) return;
  for (u64 i = 0; i < width(kind); i++) {
    each = entry(t, start + i);
    each->owed = kind | i, each->seed = 0, start[i] = each->shown = 0;
  }
  entry(t, start)->adjoint += value;
}

/* Puts the adjoint that a byte is part of in place, if all its bytes have arrived. */
APART static void settle(Table *t, u8 *shadow) {
  u32 tag = entry(t, shadow)->owed;
  u8 *start = shadow - (tag & POSITION);
  if (!tag || !is_whole(t, start, tag & KIND, 1)) return;
  Byte *first = entry(t, start);
  put_in_place(start, tag, first->adjoint + in_place(start, tag));
  first->adjoint = 0;
}

/* Removes the adjoint of a byte that was overwritten. Gives its tag, and its value if it is a float's first. */
APART static u8 take_byte(Table *t, void *place, u64 at, u32 mode, double *value) {
  u8 *shadow = (u8 *)place + at, tag;
  *value = 0;
  if (mode & NO_SHADOW) return 0;
  if (mode & PURE) {
    tag = usual_tag(shadow, mode);
    if (!(tag & POSITION)) *value = in_place(shadow, tag), put_in_place(shadow, tag, 0);
    return tag;
  }
  if (!(mode & BOX)) lift(t, shadow, mode);
  Byte *each = mode & BOX ? (Byte *)place + at : entry(t, shadow);
  tag = each->owed, *value = each->adjoint;
  each->owed = 0, each->adjoint = 0;
  if (mode & BOX) return tag;
  /* The tag of what was written last says nothing of what was there before. */
  if (!is_structure(each)) each->holds = CONSTANT, each->shadow = 0;
  *shadow = each->shown = each->shadow, each->seed = 0;
  return tag;
}

APART static void give_byte(Table *t, void *place, u64 at, u32 mode, u8 tag, double value) {
  u8 *shadow = (u8 *)place + at;
  if (!tag || !place || mode & NO_SHADOW) return;
  if (mode & PURE) {
    if (value != 0 && tag != usual_tag(shadow, mode)) t->failures |= TYPE_UNKNOWN;
    else if (value != 0) __cotan_tags_sum(shadow, tag, value);
    return;
  }
  Byte *each = mode & BOX ? ((Byte *)place)[at].home : current(t, shadow, mode);
  if (mode & BOX && value != 0 && (each->holds & KIND) == SUSPECT) t->failures |= BITS_LOST;
  /* What the caller left in place is of the type that it is read as, and is simply added to. */
  int is_lifted = !(mode & BOX) && (each->owed || (each->holds & (KIND | STAYS)) != OUTSIDE);
  if (is_lifted) lift(t, shadow, mode);
  if (each->owed && each->owed != tag) {
    t->failures |= value != 0 ? BITS_LOST : 0;
    return;
  }
  each->owed = tag, each->adjoint += value;
  /* An address that took the float's place later is put back when the float's own write is reversed. */
  if (is_lifted) *shadow = each->shown = 0;
  if (!(mode & BOX)) settle(t, shadow);
}

/* The entries of an aligned word of tagged memory, if it has the adjoint of one double or has none at all. */
static Byte *plain_word(Table *t, void *place, u64 at, u32 mode) {
  u8 *shadow = (u8 *)place + at;
  if (mode & (BOX | PURE | NO_SHADOW) || (u64)shadow & 7) return 0;
  Byte *bytes = entry(t, shadow);
  u64 owed = 0, structure = 0, bits;
  for (u64 i = 0; i < 8; i++) owed |= (u64)bytes[i].owed << 8 * i, structure |= is_structure(&bytes[i]);
  memcpy(&bits, shadow, 8);
  return !structure && (owed == ALL_OWED || (!owed && !bits)) ? bytes : 0;
}

/* These do for such a word what `take_byte` and `give_byte` would, several times as fast. */
static double take_word(Byte *bytes, u8 *shadow) {
  double value = in_place(shadow, DOUBLE);
  put_in_place(shadow, DOUBLE, 0);
  for (u64 i = 0; i < 8; i++) bytes[i].holds = CONSTANT, bytes[i].owed = bytes[i].shadow = bytes[i].shown = bytes[i].seed = 0;
  return value;
}

static void give_word(Byte *bytes, u8 *shadow, double value) {
  if (value == 0) return;
  put_in_place(shadow, DOUBLE, in_place(shadow, DOUBLE) + value);
  for (u64 i = 0; i < 8; i++) bytes[i].owed = DOUBLE | i, bytes[i].holds = bytes[i].holds ? bytes[i].holds : CONSTANT;
}

/* Reverses a move to or from memory. One between boxes needs nothing, as their bytes share a home. */
void __cotan_tags_move_back(Table *t, void *target, u64 at, u64 into, void *source, u64 start, u64 from, u64 size) {
  int is_downward = !((into | from) & BOX) && (u64)target < (u64)source;
  u64 step = are_alike_arrays(target, into, source, from, size) ? width(into) : 1;
  lock(t);
  for (u64 done = 0; done < size; done += step) {
    u64 i = is_downward ? size - step - done : done;
    u64 first = is_downward ? i - 7 : i;
    Byte *written = step == 1 && size - done >= 8 ? plain_word(t, target, at + first, into) : 0;
    Byte *read = written ? plain_word(t, source, start + first, from) : 0;
    if (read) {
      give_word(read, (u8 *)source + start + first, take_word(written, (u8 *)target + at + first));
      done += 7;
      continue;
    }
    double value;
    u8 tag = take_byte(t, target, at + i, into, &value);
    give_byte(t, source, start + i, from, tag, value);
  }
  unlock(t);
}

/* Reverses a typed write, and gives the adjoint if it wrote a float. */
double __cotan_tags_take(Table *t, void *target, u64 at, u64 into, u64 kind) {
  double first = 0, value;
  lock(t);
  Byte *word = kind == DOUBLE ? plain_word(t, target, at, into) : 0;
  if (word) first = take_word(word, (u8 *)target + at);
  for (u64 i = 0; !word && i < width(kind); i++) {
    u8 tag = take_byte(t, target, at + i, into, &value);
    if (!i && tag == kind) first = value;
    else if (is_float(kind) && value != 0) t->failures |= BITS_LOST;
  }
  unlock(t);
  return first;
}

/* Reverses a typed read. */
void __cotan_tags_add(Table *t, void *source, u64 start, u64 from, u64 kind, double adjoint) {
  if (adjoint == 0) return;
  lock(t);
  Byte *word = kind == DOUBLE ? plain_word(t, source, start, from) : 0;
  if (word) give_word(word, (u8 *)source + start, adjoint);
  for (u64 i = 0; !word && i < width(kind); i++) give_byte(t, source, start + i, from, kind | i, i ? 0 : adjoint);
  unlock(t);
}
