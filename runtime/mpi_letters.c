/* Each point-to-point message that may hold floats has a letter: its tangents, or its adjoints on the way back.
 *
 * Letters go over a communicator of their own, so that no receive or probe of the program sees one. Posting one never
 * waits, and one is awaited only where the message itself is, or in reverse where it was sent. They are paired with
 * their messages by envelope, so their order does not matter.
 *
 * If only one end of a message is in a derivative, then a letter has the wrong fingerprint, is left over or never comes.
 */
#include "mpi_calls.h"

#define ONE_END                                                                                                        \
  "the other end of this message, or of an earlier one, seems to be outside a derivative or in an inactive function; " \
  "have both ends inside a derivative, or both outside"

struct letter {
  struct letter *next;
  struct arena *memory;
  handle request;
  const char *where;
  i64 peer, bytes;
  /* What is sent starts here. */
  struct header {
    u64 communicator, number;
    int tag, is_adjoint;
    u32 fingerprint, is_alone;
  } header;
  char derivatives[];
};

static NO_INLINE struct letter *new_letter(i64 bytes) {
  struct arena *memory = NULL;
  struct letter *letter = __cotan_mpi_allocate(&memory, sizeof *letter + bytes);
  letter->memory = memory;
  return letter;
}

static NO_INLINE void discard_delivered(bool waits) {
  for (struct letter **link = &state.posted, *letter; (letter = *link);) {
    int is_done = true;
    if (waits) state.where = letter->where, __cotan_mpi_wait(&letter->request, ONE_END);
    else MPI_Test(&letter->request, &is_done, MPI_STATUS_IGNORE);
    if (!is_done) return;
    *link = letter->next;
    discard(letter->memory);
  }
}

static struct header header_of(struct envelope *envelope, bool is_adjoint) {
  return (struct header){envelope->communicator, envelope->number, envelope->tag, is_adjoint,
                         envelope->fingerprint,  envelope->is_alone};
}

static struct entry *counter_of(enum side side, u64 communicator, int peer, int tag) {
  return __cotan_mpi_entry(SENT_COUNT + side, communicator, (u64)peer << 32 | tag);
}

/* The send is synchronous, so that a letter which nobody takes is noticed when the derivative ends. */
NO_INLINE void __cotan_mpi_post(struct envelope *envelope, struct data *data, int width, bool is_adjoint) {
  struct letter *letter = new_letter(width * data->bytes);
  letter->header = header_of(envelope, is_adjoint);
  letter->where = state.where;
  for (int lane = 0; lane < width; lane++)
    __cotan_mpi_exchange(data, lane, letter->derivatives + lane * data->bytes, is_adjoint ? MOVE_OUT : COPY_OUT);
  int size = as_count(sizeof letter->header + width * data->bytes);
  MPI_Issend(&letter->header, size, MPI_BYTE, envelope->peer, 0, state.private_world, &letter->request);
  discard_delivered(false);
  *(state.posted ? &state.last_posted->next : &state.posted) = letter;
  state.last_posted = letter;
}

static NO_INLINE struct letter *next_letter(int peer) {
  status status;
  struct wait wait = {0};
  int is_there, size;
  while (MPI_Iprobe(peer, 0, state.private_world, &is_there, &status), !is_there)
    __cotan_mpi_keep_waiting(&wait, ONE_END);
  MPI_Get_count(&status, MPI_BYTE, &size);
  struct letter *letter = new_letter(size);
  struct header *header = &letter->header;
  letter->where = state.where;
  letter->peer = peer;
  letter->bytes = size - sizeof *header;
  MPI_Recv(header, size, MPI_BYTE, peer, 0, state.private_world, &status);
  require(!header->is_adjoint || header->number < counter_of(SENT, header->communicator, peer, header->tag)->number,
          ONE_END);
  return letter;
}

/* Halos that are exchanged at once often share their corners, whose contents are then left to chance. So for such a
 * message, a difference counts only if it has the contents of the one before it. */
static void compare_fingerprints(const struct header *own, const struct header *other, int peer) {
  u32 *before = counter_of(own->is_adjoint ? SENT : RECEIVED, own->communicator, peer, own->tag)->fingerprints;
  bool is_shifted = own->fingerprint == before[1] || other->fingerprint == before[0];
  bool were_same = before[0] == before[1];
  require(own->fingerprint == other->fingerprint || !((own->is_alone && other->is_alone) || (is_shifted && !were_same)),
          ONE_END);
  before[0] = own->fingerprint, before[1] = other->fingerprint;
}

/* Takes letters from the peer until the right one is there. The others wait for their turn. */
NO_INLINE void __cotan_mpi_await(struct envelope *envelope, struct data *data, int width, bool is_adjoint) {
  const struct header wanted = header_of(envelope, is_adjoint);
  struct letter **link = &state.arrived, *letter;
  for (;; link = &letter->next) {
    letter = *link ?: (*link = next_letter(envelope->peer));
    if (letter->peer == envelope->peer && !memcmp(&letter->header, &wanted, offsetof(struct header, fingerprint))) break;
  }
  *link = letter->next;
  compare_fingerprints(&wanted, &letter->header, envelope->peer);
  require(letter->bytes == width * data->bytes, "the two ends of this message differ in width; use one on all ranks");
  for (int lane = 0; lane < width; lane++)
    __cotan_mpi_exchange(data, lane, letter->derivatives + lane * data->bytes, is_adjoint ? ADD_IN : MOVE_IN);
  discard(letter->memory);
}

NO_INLINE void __cotan_mpi_reverse_message(struct step *step, int width) {
  if (step->kind == RECV) __cotan_mpi_post(&step->envelope, &step->to, width, true);
  else __cotan_mpi_await(&step->envelope, &step->from, width, true);
}

/* Messages with one envelope do not overtake each other, so both ends count them alike. */
NO_INLINE struct envelope __cotan_mpi_next_envelope(handle comm, int peer, int tag, enum side side) {
  struct communicator *known = __cotan_mpi_communicator(comm);
  struct envelope envelope = {known->world_ranks[peer], tag, known->name};
  require(envelope.peer != MPI_UNDEFINED, "the other end of this message is not in MPI_COMM_WORLD");
  struct entry *entry = counter_of(side, known->name, envelope.peer, tag);
  require(entry->epoch != state.epoch || entry->owner == comm,
          "two communicators of the same ranks carry messages with the same tag, and their derivatives could be "
          "confused; give them different tags");
  entry->epoch = state.epoch;
  entry->owner = comm;
  envelope.number = entry->number++;
  return envelope;
}

/* A letter of one split stage may be for an earlier stage of the peer's, so only the last waits for them. */
void __cotan_mpi_settle_letters(bool is_last) {
  if (is_last && state.arrived) state.where = state.arrived->where, __cotan_mpi_fault(ONE_END);
  discard_delivered(is_last);
}
