/* Where a derivative's calls of MPI come in, and the state that they share. */
#include "mpi_calls.h"
#include "tape.h"

#define NO_MEMORY "out of memory for the derivatives of a message"

struct freed_communicator {
  struct freed_communicator *next;
  handle comm;
};

PUBLIC struct mpi_state __cotan_mpi_state;

COLD void __cotan_mpi_fault(const char *cause) {
  static char message[2048];
  strncpy(message, state.where ? state.where : "error: ", sizeof message / 2 - 1);
  __cotan_fault(strncat(message, cause, sizeof message / 2 - 1));
}

NO_INLINE void *__cotan_mpi_allocate(struct arena **arena, u64 bytes) {
  struct arena *block = calloc(1, sizeof *block + bytes);
  require(block, NO_MEMORY);
  block->next = *arena;
  *arena = block;
  return block->space;
}

NO_INLINE void __cotan_mpi_release(struct arena **arena) {
  for (struct arena *next; *arena; *arena = next) {
    next = (*arena)->next;
    free(*arena);
  }
}

NO_INLINE void __cotan_mpi_logged(void *address, u64 bytes) {
  if (!bytes) return;
  if (state.replayed) {
    memcpy(address, state.replayed, bytes);
    state.replayed += bytes;
  }
  if (state.is_logging) {
    if (state.log_size + bytes > state.log_room) {
      state.log = realloc(state.log, state.log_room = 2 * (state.log_size + bytes));
      require(state.log, NO_MEMORY);
    }
    memcpy(state.log + state.log_size, address, bytes);
    state.log_size += bytes;
  }
}

void __cotan_note(struct loop *loop, char *address, u64 size, bool writes);

NO_INLINE void __cotan_mpi_report(void *address, u64 bytes) {
  for (int i = 0; i < state.loop_count && bytes; i++) __cotan_note(state.loops[i], address, bytes, true);
}

void __cotan_mpi_give(void *address, u64 bytes) {
  __cotan_mpi_logged(address, bytes);
  __cotan_mpi_report(address, bytes);
}

void __cotan_mpi_report_to(struct loop *loop) {
  require(state.loop_count < 8, "more than 8 checkpointed loops lie around this call; checkpoint fewer");
  state.loops[state.loop_count++] = loop;
}

void __cotan_mpi_log_next_call(void) { state.is_logging = true; }
u64 __cotan_mpi_log_size(void) { return state.log_size; }
char *__cotan_mpi_log(void) { return state.log; }

NO_INLINE void __cotan_mpi_record(struct derivative *derivative, struct step *step) {
  struct step *kept = __cotan_tape_bump(derivative->tape, sizeof *kept, 8, NO_MEMORY);
  *kept = *step;
  __cotan_mpi_keep(&kept->from, derivative->width, derivative->tape, NULL);
  __cotan_mpi_keep(&kept->to, derivative->width, derivative->tape, NULL);
  if (step->inputs) {
    u64 bytes = step->from.bytes / step->from.type.size * step->from.type.extent;
    kept->inputs = memcpy(__cotan_tape_bump(derivative->tape, bytes, 8, NO_MEMORY), step->inputs, bytes);
  }
  kept->earlier = derivative->latest;
  derivative->latest = kept;
}

static struct entry *slot_for(const u64 key[3]) {
  for (u64 at = mix(mix(mix(0, key[0]), key[1]), key[2]);; at++) {
    struct entry *entry = &state.entries[at & (state.entry_room - 1)];
    if (!entry->key[0] || !memcmp(entry->key, key, sizeof entry->key)) return entry;
  }
}

/* Moves the entries to a table of another size, and with `drops_layouts` keeps only the counts. */
static NO_INLINE void rebuild_entries(u64 room, bool drops_layouts) {
  struct entry *old = state.entries, *end = old + state.entry_room;
  state.entries = calloc(state.entry_room = room, sizeof *old);
  require(state.entries, NO_MEMORY);
  state.entry_count = 0;
  for (struct entry *entry = old; entry < end; entry++) {
    if (drops_layouts && entry->key[0] >= PACKED_BUFFER) free(entry->layout.runs);
    else if (entry->key[0]) *slot_for(entry->key) = *entry, state.entry_count++;
  }
  free(old);
}

NO_INLINE struct entry *__cotan_mpi_entry(u64 first, u64 second, u64 third) {
  const u64 key[3] = {first, second, third};
  if (2 * state.entry_count >= state.entry_room) rebuild_entries(MAX(2 * state.entry_room, 64), false);
  struct entry *entry = slot_for(key);
  if (!entry->key[0]) memcpy(entry->key, key, sizeof key), state.entry_count++;
  return entry;
}

/* The members of a group, which this frees, by their ranks in MPI_COMM_WORLD. */
static NO_INLINE struct communicator *members_of(handle group) {
  handle world = 0;
  int size;
  MPI_Group_size(group, &size);
  MPI_Comm_group(MPI_COMM_WORLD, &world);
  struct communicator *found = calloc(1, sizeof *found + size * sizeof(int));
  require(found, NO_MEMORY);
  int *ranks = scratch(size * sizeof(int));
  for (int i = 0; i < size; i++) ranks[i] = i;
  MPI_Group_translate_ranks(group, found->size = size, ranks, world, found->world_ranks);
  for (int i = 0; i < size; i++) found->name = mix(found->name, found->world_ranks[i] + 1);
  MPI_Group_free(&world);
  MPI_Group_free(&group);
  return found;
}

NO_INLINE struct communicator *__cotan_mpi_communicator(handle comm) {
  for (struct communicator *known = state.communicators; known; known = known->next)
    if (known->handle == comm) return known;
  handle group = 0, remote = 0;
  int is_inter;
  MPI_Comm_test_inter(comm, &is_inter);
  MPI_Comm_group(comm, &group);
  struct communicator *found = members_of(group);
  if (is_inter) {
    struct communicator *local = found;
    MPI_Comm_remote_group(comm, &remote);
    found = members_of(remote);
    found->name += local->name;
    free(local);
  }
  if (comm == MPI_COMM_WORLD) found->name = 0;
  MPI_Comm_rank(comm, &found->rank);
  found->handle = comm;
  found->is_inter = is_inter;
  found->next = state.communicators;
  return state.communicators = found;
}

/* Code outside a derivative may free a communicator, whose handle is then used again. */
static NO_INLINE void forget_communicators(void) {
  for (struct communicator *known; (known = state.communicators); free(known)) {
    state.communicators = known->next;
    if (known->reversed) MPI_Comm_free(&known->reversed);
  }
  state.epoch++;
}

/* The reverse sweep still needs the communicator, so it is freed when the derivative is done. */
static int free_later(struct call *call) {
  if (IS_LIVE) {
    struct freed_communicator *freed = malloc(sizeof *freed);
    require(freed, NO_MEMORY);
    int number = *(int *)call->handles;
    *freed = (struct freed_communicator){
        state.freed, call->is_fortran && IS_OPEN_MPI ? MPI_Comm_f2c(number) : handle_at(call->handles, 0)};
    state.freed = freed;
    state.epoch++;
  }
  if (call->is_fortran && IS_OPEN_MPI) *(int *)call->handles = MPI_Comm_c2f(MPI_COMM_NULL);
  else set_handle_at(call->handles, 0, MPI_COMM_NULL);
  __cotan_mpi_report(call->handles, call->is_fortran ? sizeof(int) : HANDLE_SIZE);
  return 0;
}

static bool is_running(void) {
  int has_started, has_ended;
  MPI_Initialized(&has_started);
  MPI_Finalized(&has_ended);
  return has_started && !has_ended;
}

/* The first time, this waits for every rank. A program that can also run without MPI may not have started it. */
NO_INLINE void __cotan_mpi_start(const char *where) {
  state.open++;
  if (!is_running()) return;
  forget_communicators();
  if (state.private_world) return;
  handle request = 0;
  state.where = where;
  state.start_time = MPI_Wtime();
  MPI_Comm_idup(MPI_COMM_WORLD, &state.private_world, &request);
  __cotan_mpi_wait(&request, "some rank has not called a derivative that communicates; call one on every rank");
}

NO_INLINE void __cotan_mpi_finish(void) {
  bool is_last = --state.open == 0;
  if (!state.private_world || !is_running()) return;
  __cotan_mpi_flush(is_last);
  if (!is_last) return;
  forget_communicators();
  for (struct freed_communicator *freed; (freed = state.freed); free(freed)) {
    state.freed = freed->next;
    MPI_Comm_free(&freed->comm);
  }
  if (state.entries) rebuild_entries(state.entry_room, true);
  free(state.log);
  state.log = NULL;
  state.log_room = 0;
  state.has_untyped_tangents = false;
}

NO_INLINE struct derivative *__cotan_mpi_derive(struct tape *tape, int width, const char *sent, const char *received,
                                                bool may_hold_seeds) {
  u64 bytes = sizeof(struct derivative) + 2 * width * sizeof(char *);
  struct derivative *derivative = tape ? __cotan_tape_bump(tape, bytes, 8, NO_MEMORY) : malloc(bytes);
  require(derivative, NO_MEMORY);
  *derivative = (struct derivative){tape, NULL, width, may_hold_seeds, {sent, received}, NULL};
  return derivative;
}

void __cotan_mpi_set_shadows(struct derivative *derivative, int lane, char *sent, char *received) {
  derivative->shadows[lane] = sent;
  derivative->shadows[derivative->width + lane] = received;
}

NO_INLINE bool __cotan_mpi_ignores_status(void *statuses) {
  return statuses == MPI_STATUS_IGNORE || statuses == EITHER(mpi_fortran_status_ignore_, mpipriv1_ + 2) ||
         statuses == EITHER(mpi_fortran_statuses_ignore_, mpipriv2_);
}

/* The sizes of what other calls write, for a checkpointed loop to record. */
u64 __cotan_mpi_status_size(void *status) { return __cotan_mpi_ignores_status(status) ? 0 : STATUS_SIZE; }
u64 __cotan_mpi_handle_size(void) { return HANDLE_SIZE; }

INLINE void *__cotan_mpi_handle(void *predefined) { return predefined; }

static void from_fortran(struct call *call) {
  for (struct buffer *buffer = call->buffers; buffer < call->buffers + 2; buffer++) {
    int *address = (int *)buffer->address;
    if (address && address == EITHER(mpi_fortran_in_place_, mpipriv1_ + 1)) buffer->address = MPI_IN_PLACE;
    if (address == EITHER(mpi_fortran_bottom_, mpipriv1_)) buffer->address = NULL;
    if (IS_OPEN_MPI && IS_LIVE) buffer->type = MPI_Type_f2c(buffer->type);
  }
  if (IS_OPEN_MPI && IS_LIVE) call->op = MPI_Op_f2c(call->op), call->comm = MPI_Comm_f2c(call->comm);
}

static void enter(const char *where) {
  bool was_busy = __atomic_exchange_n(&state.is_busy, true, __ATOMIC_ACQUIRE);
  state.where = where;
  require(!was_busy, "two threads of a derivative are in MPI at once; call it from one thread at a time");
}

static void leave(void) {
  __cotan_mpi_release(&state.scratch);
  STORE(&state.is_busy, false, RELEASE);
}

/* Any call that moves data or completes a request. Given `replayed`, a log, it gives what it gave then, without MPI. */
NO_INLINE int __cotan_mpi_call(struct derivative *derivative, const char *replayed, const char *where, int kind,
                               int is_fortran, char *sent, int send_count, int *send_counts, int *send_displacements,
                               handle send_type, int destination, int send_tag, char *received, int receive_count,
                               int *receive_counts, int *receive_displacements, handle receive_type, int source,
                               int receive_tag, handle op, handle comm, void *handles, char *statuses, int *flag,
                               int *indices) {
  struct call call = {
      kind, is_fortran, derivative,
      {{sent, send_count, send_counts, send_displacements, send_type, destination, send_tag},
       {received, receive_count, receive_counts, receive_displacements, receive_type, source, receive_tag}},
      op, comm, handles, statuses, flag, indices};
  enter(where);
  require(state.private_world || !derivative, "MPI was not running when the derivative started; call MPI_Init first");
  require(IS_OPEN_MPI || comm >> 32 == 0, "this MPI has the interface of neither Open MPI nor MPICH; use one that has");
  state.replayed = replayed;
  state.log_size = 0;
  if (derivative) derivative->where = where;
  if (is_fortran) from_fortran(&call);
  int error = kind < WAIT         ? __cotan_mpi_point_to_point(&call)
              : kind < PACK       ? __cotan_mpi_complete(&call)
              : kind < COMM_FREE  ? __cotan_mpi_pack(&call)
              : kind == COMM_FREE ? free_later(&call)
                                  : __cotan_mpi_collective(&call);
  require(!error, "this call of MPI failed, and so has no derivative; check its arguments");
  state.replayed = NULL;
  state.is_logging = false;
  state.loop_count = 0;
  if (derivative && !derivative->tape) free(derivative);
  leave();
  return 0;
}

NO_INLINE void __cotan_mpi_reverse(struct derivative *derivative) {
  enter(derivative->where);
  __cotan_mpi_require_completed();
  for (struct step *step = derivative->latest; step; step = step->earlier) {
    if (step->kind < PACK) __cotan_mpi_reverse_message(step, derivative->width);
    else if (step->kind < BCAST) __cotan_mpi_reverse_pack(step, derivative->width);
    else (step->kind < REDUCE ? __cotan_mpi_move : __cotan_mpi_reduce)(step, derivative->width, true);
  }
  leave();
}
