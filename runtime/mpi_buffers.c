/* Where the floats of a message lie in memory, and how their derivatives get between a shadow and a message. */
#include "mpi_calls.h"
#include "tape.h"

#define UNKNOWN_FLOATS                                                                                                 \
  "a derivative passes through bytes of this message that are not known to be floats; send the floats with their "    \
  "own datatype, or with one from MPI_Type_create_struct"

static bool is_dense(const struct layout *layout) {
  return layout->count == 1 && !layout->runs->offset && layout->runs->bytes == layout->extent &&
         layout->size == layout->extent;
}

/* Adds a run, which joins the last one if it can. The array doubles whenever its length is a power of two. */
static NO_INLINE void append(struct layout *layout, struct run run) {
  struct run *last = layout->count ? &layout->runs[layout->count - 1] : NULL;
  if (last && last->kind == run.kind && last->offset + last->bytes == run.offset &&
      last->position + last->bytes == run.position) {
    last->bytes += run.bytes;
    return;
  }
  if (!(layout->count & (layout->count - 1))) {
    struct run *runs = scratch((2 * layout->count + 1) * sizeof run);
    layout->runs = last ? memcpy(runs, layout->runs, layout->count * sizeof run) : runs;
  }
  layout->runs[layout->count++] = run;
}

static NO_INLINE void append_elements(struct layout *layout, const struct layout *element, i64 offset, i64 count) {
  i64 at_once = is_dense(element) ? count : 1;
  for (i64 i = 0; i < count; i += at_once, layout->size += at_once * element->size)
    for (struct run *run = element->runs; run < element->runs + element->count; run++)
      append(layout, (struct run){offset + i * element->extent + run->offset, layout->size + run->position,
                                  at_once * run->bytes, run->kind});
}

/* The names of the predefined datatypes are the same in every MPI, and their handles are not. */
static NO_INLINE void append_predefined(struct layout *layout, handle type, enum combiner combiner) {
  char name[256] = "";
  int length, size, kind = INTEGERS;
  MPI_Type_size(type, &size);
  if (combiner == NAMED) MPI_Type_get_name(type, name, &length);
  require(combiner != NAMED || !strncmp(name, "MPI_", 4), "this predefined datatype was renamed; leave its name alone");
  bool is_pair = combiner == F90_COMPLEX || strstr(name, "COMPLEX") || strstr(name, "CPLEX") || name[4] == '2';
  bool has_index = strstr(name, "_INT") && strncmp(name, "MPI_INT", 7);
  int bytes = size - has_index * sizeof(int);
  if (combiner == F90_REAL || (is_pair && !strstr(name, "INT")) || strstr(name, "FLOAT") || strstr(name, "DOUBLE") ||
      strstr(name, "REAL")) {
    kind = bytes / (1 + is_pair);
    require(kind == FLOATS || kind == DOUBLES, "only floats of 4 and 8 bytes can be sent within a derivative");
  } else if (strstr(name, "PACKED")) {
    kind = PACKED;
  } else if (size == 1 && !strstr(name, "BOOL") && !strstr(name, "LOGICAL")) {
    kind = strstr(name, "CHAR") ? TEXT : BYTES;
  }
  if (size) append(layout, (struct run){0, 0, bytes, kind});
  if (has_index) append(layout, (struct run){layout->extent > size && bytes < 4 ? 4 : bytes, bytes, 4, INTEGERS});
  layout->size = size;
}

/* `numbers` has the sizes, the subsizes and the starts of all `rank` dimensions, and then their order. */
static void append_subarray(struct layout *layout, const struct layout *element, const int *numbers, int rank,
                            int depth, i64 start) {
  int axis = numbers[3 * rank] == MPI_ORDER_C ? depth : rank - 1 - depth, length = numbers[rank + axis];
  start = start * numbers[axis] + numbers[2 * rank + axis];
  if (depth == rank - 1) append_elements(layout, element, start * element->extent, length);
  else
    for (int i = 0; i < length; i++) append_subarray(layout, element, numbers, rank, depth + 1, start + i);
}

static bool is_predefined(enum combiner combiner) {
  return combiner == NAMED || (F90_REAL <= combiner && combiner <= F90_INTEGER);
}

/* Reads a datatype back from the calls that made it. With `frees`, it is a handle from MPI_Type_get_contents. */
static NO_INLINE struct layout flatten(handle type, bool frees) {
  struct layout layout = {0};
  int number_count, address_count, type_count, combiner;
  i64 lower_bound;
  MPI_Type_get_extent(type, &lower_bound, &layout.extent);
  MPI_Type_get_envelope(type, &number_count, &address_count, &type_count, &combiner);
  if (is_predefined(combiner -= !IS_OPEN_MPI)) {
    append_predefined(&layout, type, combiner);
    return layout;
  }
  require(combiner != DARRAY, "a datatype from MPI_Type_create_darray has no rule; use MPI_Type_create_subarray");
  i64 *addresses = scratch(8 * (address_count + type_count + number_count));
  void *types = addresses + address_count;
  int *numbers = (int *)(addresses + address_count + type_count);
  MPI_Type_get_contents(type, number_count, address_count, type_count, numbers, addresses, types);
  struct layout element = {0};
  if (combiner == STRUCT || combiner == STRUCT_INTEGER) {
    for (int i = 0; i < numbers[0]; i++) {
      element = flatten(handle_at(types, i), true);
      append_elements(&layout, &element, addresses[i], numbers[1 + i]);
    }
  } else {
    element = flatten(handle_at(types, 0), true);
    if (combiner == SUBARRAY) append_subarray(&layout, &element, numbers + 1, numbers[0], 0, 0);
    else if (combiner == DUP || combiner == RESIZED) append_elements(&layout, &element, 0, 1);
    else if (combiner == CONTIGUOUS) append_elements(&layout, &element, 0, numbers[0]);
    else
      for (i64 i = 0, count = numbers[0]; i < count; i++) {
        bool has_lengths = INDEXED <= combiner && combiner <= HINDEXED;
        i64 offset = combiner == VECTOR          ? i * numbers[2] * element.extent
                     : combiner <= HVECTOR       ? i * addresses[0]
                     : combiner == INDEXED       ? numbers[1 + count + i] * element.extent
                     : combiner == INDEXED_BLOCK ? numbers[2 + i] * element.extent
                                                 : addresses[i];
        append_elements(&layout, &element, offset, numbers[1 + has_lengths * i]);
      }
  }
  /* An empty datatype still says what kind of message it is for. */
  if (!layout.count && element.count) append(&layout, (struct run){0, 0, 0, element.runs->kind});
  if (frees) MPI_Type_free(&type);
  return layout;
}

/* The text has a period, and then the offset and size of each float within it. It starts with "u" if some are in
 * unions, and is "?" if they are in doubt. */
static struct layout declared_layout(const char *text) {
  require(*text != '?', UNKNOWN_FLOATS);
  struct layout layout = {.has_unions = *text == 'u'};
  char *rest;
  layout.extent = layout.size = strtol(text + layout.has_unions, &rest, 10);
  while (*rest) {
    i64 offset = strtol(rest, &rest, 10), size = strtol(rest, &rest, 10);
    append(&layout, (struct run){offset, offset, size, size});
  }
  return layout;
}

static struct layout raw_layout(void) {
  struct layout layout = {1, 1};
  append(&layout, (struct run){0, 0, 1, RAW});
  return layout;
}

/* A column of a grid has a run for each cell, which would take more of a log or a tape than its data. So each distinct
 * layout is kept once. */
static NO_INLINE struct layout lasting(struct layout layout) {
  u64 hashes[2] = {0}, bytes = layout.count * sizeof *layout.runs;
  for (struct run *run = layout.runs; run < layout.runs + layout.count; run++) {
    hashes[0] = mix(mix(mix(hashes[0], run->offset), run->position), run->bytes << 4 | run->kind);
    hashes[1] = mix(hashes[1], hashes[0] + 1);
  }
  struct layout *known = &__cotan_mpi_entry(DATATYPE, hashes[0], hashes[1])->layout;
  if (!known->runs && bytes) {
    require(known->runs = malloc(bytes), "out of memory for the derivatives of a message");
    memcpy(known->runs, layout.runs, bytes);
  }
  layout.runs = known->runs;
  layout.is_lasting = true;
  return layout;
}

/* What MPI_Pack has put into a buffer. Its size is 0 if nothing is known, and -1 if the buffer was received. */
static struct layout *packed_layout(char *address) { return &__cotan_mpi_entry(PACKED_BUFFER, (u64)address, 0)->layout; }

static void classify(struct data *data) {
  data->is_untyped = data->type.count;
  for (struct run *run = data->type.runs; run < data->type.runs + data->type.count; run++)
    data->is_untyped &= run->kind == TEXT || run->kind == BYTES || run->kind == PACKED;
  data->has_derivatives = data->is_untyped || has_floats(&data->type);
}

/* Bytes within a datatype that is not just an array of them have no derivatives, so no float may lie there. */
static void require_no_hidden_floats(struct data *data, const char *text) {
  for (struct run *run = data->type.runs; run < data->type.runs + data->type.count; run++) {
    if (!data->is_untyped && run->kind != BYTES) continue;
    struct layout declared = declared_layout(text);
    for (struct run *field = declared.runs; field < declared.runs + declared.count; field++) {
      i64 ahead = ((field->offset - run->offset) % declared.extent + declared.extent) % declared.extent;
      require(ahead >= run->bytes, UNKNOWN_FLOATS);
    }
  }
}

static void add_shadows(struct data *data, struct derivative *derivative, enum side side, enum side holder) {
  char **shadows = derivative->shadows + holder * derivative->width;
  data->shadows = *shadows && *shadows != data->address ? shadows : NULL;
  data->may_hold_seeds = derivative->may_hold_seeds;
  if (!data->bytes) return;
  require(data->address || !data->has_derivatives, "MPI_BOTTOM has no shadow; make the datatype relative to a buffer");
  if (!data->is_untyped || !is_dense(&data->type)) return require_no_hidden_floats(data, derivative->floats[holder]);
  if (data->type.runs->kind != PACKED && (data->floats = declared_layout(derivative->floats[holder])).count) return;
  struct layout *packed = packed_layout(data->address);
  require(packed->size || side == RECEIVED || !data->shadows || data->type.runs->kind != PACKED,
          "nothing is known of what this buffer holds; pack it within the differentiated function, in its place");
  if (side == RECEIVED || (packed->size < 0 && !derivative->tape)) data->floats = raw_layout();
  else data->floats = packed->size > 0 ? *packed : (struct layout){1, 1};
}

NO_INLINE struct data __cotan_mpi_describe(struct call *call, enum side side, struct buffer buffer, int count,
                                           int skipped) {
  struct data data = {buffer.address, .count = count, .blocks = scratch(count * sizeof(struct block))};
  if (IS_LIVE) data.type = lasting(flatten(buffer.type, false));
  logged(data.type);
  for (i64 i = 0, start = 0; IS_LIVE && i < count; i++) {
    int length = buffer.counts ? buffer.counts[i] : buffer.count;
    data.blocks[i].offset = (buffer.displacements ? buffer.displacements[i] : start) * data.type.extent;
    data.bytes += data.blocks[i].bytes = i == skipped ? 0 : length * data.type.size;
    start += length;
  }
  __cotan_mpi_logged(data.blocks, count * sizeof(struct block));
  logged(data.bytes);
  classify(&data);
  data.floats = data.type;
  /* An operation in place sends from its receive buffer. */
  enum side holder = buffer.address == call->buffers[side].address ? side : !side;
  if (call->derivative) add_shadows(&data, call->derivative, side, holder);
  return data;
}

static void *copy_of(const void *source, u64 bytes, struct tape *tape, struct arena **arena) {
  if (!source) return NULL;
  return memcpy(tape ? __cotan_tape_bump(tape, bytes, 8, state.where) : __cotan_mpi_allocate(arena, bytes), source,
                bytes);
}

NO_INLINE void __cotan_mpi_keep(struct data *data, int width, struct tape *tape, struct arena **arena) {
  bool are_same = data->floats.runs == data->type.runs;
  if (!data->type.is_lasting)
    data->type.runs = copy_of(data->type.runs, data->type.count * sizeof(struct run), tape, arena);
  data->floats.runs =
      are_same ? data->type.runs : copy_of(data->floats.runs, data->floats.count * sizeof(struct run), tape, arena);
  data->blocks = copy_of(data->blocks, data->count * sizeof(struct block), tape, arena);
  data->shadows = copy_of(data->shadows, width * sizeof(char *), tape, arena);
}

typedef float loose_float __attribute__((aligned(1)));
typedef double loose_double __attribute__((aligned(1)));

/* Whatever is taken from the message is cleared there, so that what is left shows a derivative with no place to go. */
static NO_INLINE void apply(enum action action, char *memory, char *message, i64 bytes, int kind) {
  if (action == ADD_IN && kind == DOUBLES)
    for (i64 i = 0; i < bytes / 8; i++) ((loose_double *)memory)[i] += ((loose_double *)message)[i];
  else if (action == ADD_IN && kind == FLOATS)
    for (i64 i = 0; i < bytes / 4; i++) ((loose_float *)memory)[i] += ((loose_float *)message)[i];
  else if (action == RESTORE_ALL || action == MOVE_IN) memcpy(memory, message, bytes);
  else memcpy(message, memory, bytes);
  if (action <= RESTORE_ALL) __cotan_mpi_report(memory, bytes);
  if (action >= MOVE_OUT) memset(action == MOVE_OUT ? memory : message, 0, bytes);
}

/* A mirrored integer reads as a subnormal, and is no derivative. See rules/unions.py. */
static NO_INLINE void apply_to_unions(enum action action, char *memory, char *message, i64 bytes, int size) {
  for (i64 at = 0; at + size <= bytes; at += size) {
    u64 held = 0, given = 0;
    memcpy(&held, memory + at, size);
    memcpy(&given, message + at, size);
    bool is_mirrored = held && held < (size == DOUBLES ? 1L << 52 : 1L << 20);
    if (is_mirrored && (action <= MOVE_OUT || !(given << (65 - 8 * size)))) {
      memset(message + at, 0, size);
      continue;
    }
    if (is_mirrored) memset(memory + at, 0, size);
    apply(action, memory + at, message + at, size, size);
  }
}

/* A block of bytes need not start or end with an element of the layout that its memory is known to have. */
static NO_INLINE void traverse(struct data *data, struct layout *layout, char *memory, char *message,
                               enum action action) {
  for (struct block *block = data->blocks; block < data->blocks + data->count; message += block++->bytes) {
    if (!block->bytes) continue;
    i64 phase = data->is_untyped && layout->size == layout->extent ? block->offset % layout->size : 0;
    phase += phase < 0 ? layout->size : 0;
    i64 at_once = is_dense(layout) ? (phase + block->bytes) / layout->size + 1 : 1;
    char *element = memory + block->offset - phase;
    for (i64 at = -phase; at < block->bytes; at += at_once * layout->size, element += layout->extent)
      for (struct run *run = layout->runs; run < layout->runs + layout->count; run++) {
        i64 start = at + run->position, first = MAX(start, 0), end = MIN(start + at_once * run->bytes, block->bytes);
        if (first < end && (action <= RESTORE_ALL || run->kind >= FLOATS))
          (layout->has_unions ? apply_to_unions : apply)(action, element + run->offset + first - start, message + first,
                                                         end - first, run->kind);
      }
  }
}

NO_INLINE void __cotan_mpi_log_contents(struct data *data) {
  if (IS_LIVE && !state.is_logging) return;
  char *message = scratch(data->bytes);
  if (IS_LIVE) traverse(data, &data->type, data->address, message, SAVE_ALL);
  __cotan_mpi_logged(message, data->bytes);
  if (!IS_LIVE) traverse(data, &data->type, data->address, message, RESTORE_ALL);
}

NO_INLINE u64 __cotan_mpi_fingerprint(struct data *data) {
  u64 words = (data->bytes + 7) / 8, *message = scratch(8 * words), hash = data->bytes;
  /* No loop is to take this for a write. */
  int loop_count = state.loop_count;
  state.loop_count = 0;
  traverse(data, &data->type, data->address, (char *)message, SAVE_ALL);
  state.loop_count = loop_count;
  for (u64 i = 0; i < words; i++) hash = mix(hash, message[i]);
  return hash;
}

static bool is_zero(const char *bytes, i64 size) { return !size || (!*bytes && !memcmp(bytes, bytes + 1, size - 1)); }

static bool is_raw(struct data *data) { return data->floats.count && data->floats.runs->kind == RAW; }

NO_INLINE void __cotan_mpi_exchange(struct data *data, int lane, char *message, enum action action) {
  bool is_untyped_tangent = action == MOVE_IN && is_raw(data) && !is_zero(message, data->bytes);
  if (data->shadows) traverse(data, &data->floats, data->shadows[lane], message, action);
  if (action == MOVE_IN && !data->shadows) {
    require(!has_floats(&data->floats) || is_zero(message, data->bytes), CONSTANT_BUFFER);
  } else if (action == MOVE_IN && data->is_untyped) {
    /* These do no harm, unless they are sent on. */
    state.has_untyped_tangents |= is_untyped_tangent || !is_zero(message, data->bytes);
  } else if (action == ADD_IN && data->shadows) {
    require(is_zero(message, data->bytes), UNKNOWN_FLOATS);
  }
}

NO_INLINE void __cotan_mpi_before_send(struct derivative *derivative, struct data *data) {
  if (!state.has_untyped_tangents || !data->is_untyped || !data->shadows || !data->bytes || is_raw(data)) return;
  require(is_dense(&data->floats) || packed_layout(data->address)->size > 0, UNKNOWN_FLOATS);
}

/* In reverse mode, a shadow of characters may mirror them, and they must not be taken for adjoints. */
static void clear_raw(struct data *data, int width) {
  if (!data->shadows || data->may_hold_seeds) return;
  for (int lane = 0; lane < width; lane++) __cotan_mpi_exchange(data, lane, scratch(data->bytes), MOVE_OUT);
}

NO_INLINE void __cotan_mpi_after_receive(struct derivative *derivative, struct data *data) {
  if (!data->bytes) return;
  if (is_raw(data)) packed_layout(data->address)->size = -1;
  if (!derivative->tape) return;
  if (is_raw(data)) clear_raw(data, derivative->width);
  else require(data->shadows || !has_floats(&data->floats), CONSTANT_BUFFER);
}

/* The `bytes` from `position` on in a packed buffer, which hold what `typed` does in its message. */
static struct data packed_part(struct call *call, enum side side, struct data *typed, int position) {
  struct data part = {call->buffers[side].address, .count = 1, .bytes = typed->bytes, .floats = raw_layout()};
  part.blocks = scratch(sizeof *part.blocks);
  *part.blocks = (struct block){position, part.bytes};
  part.type = part.floats;
  struct derivative *derivative = call->derivative;
  if (!derivative) return part;
  char **shadows = derivative->shadows + side * derivative->width;
  part.shadows = *shadows && *shadows != part.address ? shadows : NULL;
  part.may_hold_seeds = derivative->may_hold_seeds;
  return part;
}

/* The floats of `typed`, at their positions in a packed buffer. */
static struct layout as_packed(struct data *typed, struct layout packed, i64 position) {
  struct layout *element = &typed->floats;
  i64 at_once = is_dense(element) ? typed->bytes / element->size + 1 : 1;
  for (i64 at = 0; at < typed->bytes; at += at_once * element->size)
    for (struct run *run = element->runs; run < element->runs + element->count; run++) {
      i64 start = at + run->position, bytes = MIN(at_once * run->bytes, typed->bytes - start);
      if (is_float(run) && bytes > 0)
        append(&packed, (struct run){position + start, position + start, bytes, run->kind});
    }
  packed.has_unions = element->has_unions;
  packed.extent = packed.size = MAX(packed.size, position + typed->bytes);
  return packed;
}

static void remember_packed(char *address, struct data *typed, int position) {
  struct layout *packed = packed_layout(address);
  struct layout added = as_packed(typed, (struct layout){0}, position);
  if (packed->size < 0) packed->count = 0;
  while (packed->count && packed->runs[packed->count - 1].position >= position) packed->count--;
  packed->runs = realloc(packed->runs, (packed->count + added.count + 1) * sizeof(struct run));
  require(packed->runs, "out of memory for the derivatives of a message");
  for (i64 i = 0; i < added.count; i++) packed->runs[packed->count++] = added.runs[i];
  /* So large that it never repeats. */
  packed->extent = packed->size = INT32_MAX;
}

static void move_locally(struct data *from, struct data *to, int width, enum action out, enum action in) {
  for (int lane = 0; lane < width; lane++) {
    char *message = scratch(from->bytes);
    __cotan_mpi_exchange(from, lane, message, out);
    __cotan_mpi_exchange(to, lane, message, in);
  }
}

/* The shadow of a packed buffer holds each derivative where the buffer holds its float, and zeros elsewhere. */
NO_INLINE int __cotan_mpi_pack(struct call *call) {
  struct buffer from = call->buffers[SENT], to = call->buffers[RECEIVED];
  bool packs = call->kind == PACK;
  int position = *call->flag, error = 0;
  logged(position);
  struct data typed = __cotan_mpi_describe(call, !packs, packs ? from : to, 1, -1);
  struct data part = packed_part(call, packs, &typed, position);
  if (IS_LIVE)
    error = packs ? MPI_Pack(from.address, from.count, from.type, to.address, to.count, call->flag, call->comm)
                  : MPI_Unpack(from.address, from.count, call->flag, to.address, to.count, to.type, call->comm);
  __cotan_mpi_give(call->flag, sizeof(int));
  require(error || *call->flag - position == typed.bytes, "this MPI does not pack data as it lies in memory");
  __cotan_mpi_log_contents(packs ? &part : &typed);
  struct derivative *derivative = call->derivative;
  if (!derivative || !typed.bytes) return error;
  bool moves_floats = has_floats(&typed.floats);
  if (packs) {
    require(part.shadows || !typed.shadows || !moves_floats, CONSTANT_BUFFER);
    __cotan_mpi_before_send(derivative, &typed);
    remember_packed(part.address, &typed, position);
    if (derivative->tape) clear_raw(&part, derivative->width);
  } else if (moves_floats) {
    bool is_known = packed_layout(part.address)->size;
    require(is_known || !part.shadows, "nothing is known of what this buffer holds; unpack it where it was received");
    require(part.shadows || packed_layout(part.address)->size >= 0, CONSTANT_BUFFER);
    if (part.shadows) __cotan_mpi_after_receive(derivative, &typed);
    /* With the floats' types, so that adjoints can be added. */
    part.floats = as_packed(&typed, (struct layout){0}, 0);
  } else {
    return error;
  }
  struct step step = {.kind = call->kind, .from = packs ? typed : part, .to = packs ? part : typed};
  if (derivative->tape) __cotan_mpi_record(derivative, &step);
  else move_locally(&step.from, &step.to, derivative->width, COPY_OUT, MOVE_IN);
  return error;
}

NO_INLINE void __cotan_mpi_reverse_pack(struct step *step, int width) {
  move_locally(&step->to, &step->from, width, MOVE_OUT, ADD_IN);
}
