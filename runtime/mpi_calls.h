/* MPI within a derivative. docs/architecture.md has the outline, and _models/libraries/mpi.py builds the calls. */
#pragma once
#include "mpi_abi.h"

/* In the order of the table in mpi.py. */
enum call_kind {
  SEND, SSEND, BSEND, RSEND, ISEND, ISSEND, IBSEND, IRSEND, SEND_INIT, SSEND_INIT, BSEND_INIT, RSEND_INIT,
  RECV, IRECV, RECV_INIT, SENDRECV, SENDRECV_REPLACE, START, STARTALL, REQUEST_FREE, ADOPT,
  WAIT, TEST, WAITALL, TESTALL, WAITANY, TESTANY, WAITSOME, TESTSOME, GET_STATUS,
  PACK, UNPACK, COMM_FREE,
  BCAST, GATHER, GATHERV, SCATTER, SCATTERV, ALLGATHER, ALLGATHERV, ALLTOALL, ALLTOALLV,
  REDUCE, ALLREDUCE, SCAN, EXSCAN, REDUCE_SCATTER, REDUCE_SCATTER_BLOCK
};

/* Adjacent items of one kind within an element: at `offset` in memory, and at `position` in a message. */
struct run {
  i64 offset, position, bytes;
  /* A float's kind is its size. Nothing is known of the bytes in a raw run, which may hold packed floats. */
  enum { INTEGERS, TEXT, BYTES, PACKED, FLOATS = 4, RAW, DOUBLES = 8 } kind;
};

/* An element, which takes `extent` bytes in memory and `size` in a message. */
struct layout {
  i64 extent, size, count;
  struct run *runs;
  bool has_unions; /* its floats are integers at other times, which their shadows then mirror */
  bool is_lasting; /* the runs stay until the last derivative ends */
};

/* The elements that go to one peer, or come from it. */
struct block {
  i64 offset, bytes;
};

/* A buffer of a call. */
struct data {
  char *address;
  struct layout type;   /* by its datatype */
  struct layout floats; /* where its derivatives lie: the same, unless the datatype only says "bytes" */
  int count;
  struct block *blocks;
  i64 bytes;
  /* Whether a second message carries derivatives. Only the datatype decides, so that both ends agree. */
  bool has_derivatives;
  bool is_untyped;
  bool may_hold_seeds;
  char **shadows; /* for each direction; null if it has none */
};

/* Names a message to both of its ends: it is the `number`th between them with this communicator and tag. */
struct envelope {
  int peer, tag; /* the peer's rank in MPI_COMM_WORLD */
  u64 communicator, number;
  u32 fingerprint; /* of its contents, which differ if one end has counted a message that the other has not */
  bool is_alone;   /* no other receive can have written to its buffer meanwhile */
};

/* A linear map from one buffer's derivatives to another's. The tape holds those that reverse mode must transpose. */
struct step {
  struct step *earlier;
  enum call_kind kind;
  struct data from, to;
  struct envelope envelope;
  handle comm, type, op;
  int root, rank, ranks;
  char *inputs; /* the values, for a reduction that is not a sum */
};

/* What compiled code says of one run of a call. */
struct derivative {
  struct tape *tape; /* null in forward mode */
  const char *where;
  int width;
  bool may_hold_seeds;
  const char *floats[2]; /* where the analyses found floats in the two buffers; see `declared_layout` */
  struct step *latest;
  char *shadows[]; /* those of the send buffer, then those of the receive buffer */
};

enum side { SENT, RECEIVED };

struct buffer {
  char *address;
  int count, *counts, *displacements;
  handle type;
  int peer, tag;
};

/* The arguments of any call, by their roles. */
struct call {
  enum call_kind kind;
  bool is_fortran;
  struct derivative *derivative; /* null in a pass that only computes values */
  struct buffer buffers[2];
  handle op, comm;
  void *handles;
  char *statuses;
  int *flag, *indices;
};

struct communicator {
  struct communicator *next;
  handle handle, reversed;
  u64 name; /* the same on all of its ranks */
  bool is_inter;
  int rank, size, world_ranks[];
};

/* The first word of the key says what it is for. */
enum { SENT_COUNT = 1, RECEIVED_COUNT, PACKED_BUFFER, DATATYPE };
struct entry {
  u64 key[3], number;
  handle owner;
  u64 epoch;
  u32 fingerprints[2]; /* of the latest message whose letter came: this end's, and the other's */
  struct layout layout; /* of a packed buffer, or of a datatype */
};

struct loop;

/* Blocks from malloc that are freed together. */
struct arena {
  struct arena *next;
  u64 space[];
};

/* One for the process, since ranks must number their messages alike whichever object holds the derivative. */
struct mpi_state {
  handle private_world; /* carries the derivatives of point-to-point messages */
  int open;             /* derivatives that have started and are not finished */
  u64 epoch;            /* how many have started */
  double start_time;    /* of the first */
  bool is_busy, has_untyped_tangents;
  const char *where;
  struct arena *scratch; /* lasts for one call */
  struct communicator *communicators;
  struct entry *entries;
  u64 entry_count, entry_room;
  struct request *requests, *retired;
  u64 request_count;
  struct letter *arrived, *posted, *last_posted;
  struct freed_communicator *freed;
  /* The log of the current call, for a checkpointed loop. */
  bool is_logging;
  char *log;
  u64 log_size, log_room;
  const char *replayed;
  struct loop *loops[8]; /* those that must learn what the call writes */
  int loop_count;
};
extern struct mpi_state __cotan_mpi_state;
#define state __cotan_mpi_state

/* mpi_calls.c */
__attribute__((noreturn)) void __cotan_mpi_fault(const char *cause);
#define require(condition, cause) ((condition) ? (void)0 : __cotan_mpi_fault(cause))
/* Zeroed. */
void *__cotan_mpi_allocate(struct arena **arena, u64 bytes);
void __cotan_mpi_release(struct arena **arena);
#define scratch(bytes) __cotan_mpi_allocate(&state.scratch, bytes)
/* Adds bytes that MPI gave to the log; or, where a step is repeated, overwrites them from the log. */
void __cotan_mpi_logged(void *address, u64 bytes);
#define logged(variable) __cotan_mpi_logged(&(variable), sizeof(variable))
/* The same for memory of the program's, which is part of a checkpointed loop's state. */
void __cotan_mpi_give(void *address, u64 bytes);
void __cotan_mpi_report(void *address, u64 bytes);
#define IS_LIVE (!state.replayed)
/* In reverse mode, puts a copy of a step on the tape. */
void __cotan_mpi_record(struct derivative *derivative, struct step *step);
struct communicator *__cotan_mpi_communicator(handle comm);
/* Finds or adds an entry. It may move when another is added. */
struct entry *__cotan_mpi_entry(u64 first, u64 second, u64 third);
bool __cotan_mpi_ignores_status(void *statuses);

/* mpi_waits.c. A wait starts as zeros. */
struct wait {
  double limit, waited, latest;
};
/* Follows each poll that found nothing, and faults when the wait has lasted too long. */
void __cotan_mpi_keep_waiting(struct wait *wait, const char *cause);
void __cotan_mpi_wait(handle *request, const char *cause);
/* Faults unless all ranks have made this collective call within a derivative. */
void __cotan_mpi_agree(struct step *step);

/* mpi_buffers.c */
enum action { SAVE_ALL, RESTORE_ALL, COPY_OUT, MOVE_OUT, MOVE_IN, ADD_IN };
/* With no `counts`, the `count` blocks are adjacent and of one size. Block `skipped` is left empty. */
struct data __cotan_mpi_describe(struct call *call, enum side side, struct buffer buffer, int count, int skipped);
/* Copies what `data` points to: to the tape if there is one, and otherwise to the arena. */
void __cotan_mpi_keep(struct data *data, int width, struct tape *tape, struct arena **arena);
void __cotan_mpi_log_contents(struct data *data);
u64 __cotan_mpi_fingerprint(struct data *data);
/* Comes before a message is sent from a buffer, or after one has filled it. */
void __cotan_mpi_before_send(struct derivative *derivative, struct data *data);
void __cotan_mpi_after_receive(struct derivative *derivative, struct data *data);
/* Between a shadow and a message of `data->bytes` bytes, which has the layout of the primal's and starts as zeros. */
void __cotan_mpi_exchange(struct data *data, int lane, char *message, enum action action);
int __cotan_mpi_pack(struct call *call);
void __cotan_mpi_reverse_pack(struct step *step, int width);

/* mpi_letters.c */
struct envelope __cotan_mpi_next_envelope(handle comm, int peer, int tag, enum side side);
void __cotan_mpi_post(struct envelope *envelope, struct data *data, int width, bool is_adjoint);
void __cotan_mpi_await(struct envelope *envelope, struct data *data, int width, bool is_adjoint);
void __cotan_mpi_reverse_message(struct step *step, int width);
void __cotan_mpi_settle_letters(bool is_last);

/* mpi_messages.c */
int __cotan_mpi_point_to_point(struct call *call);
int __cotan_mpi_complete(struct call *call);
void __cotan_mpi_require_completed(void);
void __cotan_mpi_flush(bool is_last);

/* mpi_collectives.c, mpi_reductions.c */
int __cotan_mpi_collective(struct call *call);
void __cotan_mpi_move(struct step *step, int width, bool is_adjoint);
void __cotan_mpi_reduce(struct step *step, int width, bool is_adjoint);

static inline void discard(struct arena *memory) { __cotan_mpi_release(&memory); }

static inline u64 mix(u64 hash, u64 word) {
  hash = (hash ^ word) * 0x2545F4914F6CDD1D;
  return hash ^ hash >> 32;
}

static inline bool is_float(const struct run *run) { return run->kind == FLOATS || run->kind == DOUBLES; }

static inline bool has_floats(const struct layout *layout) {
  for (i64 i = 0; i < layout->count; i++)
    if (is_float(&layout->runs[i])) return true;
  return false;
}

static inline int as_count(i64 number) {
  require(number <= INT32_MAX, "the derivatives of this message exceed 2 GiB; send it in parts");
  return number;
}

#define CONSTANT_BUFFER                                                                                                \
  "this receives floats, which may be active, into memory that has no shadow; pass that memory as 'dup', or receive "  \
  "into a local variable"
