/* Collectives. The tangent of one is the same collective on derivatives, and its adjoint is the transposed one. */
#include "mpi_calls.h"

static NO_INLINE int run_primal(struct call *call, int root) {
  struct buffer *s = &call->buffers[SENT], *r = &call->buffers[RECEIVED];
  handle comm = call->comm, op = call->op;
  switch (call->kind) {
  case BCAST: return MPI_Bcast(r->address, r->count, r->type, root, comm);
  case GATHER: return MPI_Gather(s->address, s->count, s->type, r->address, r->count, r->type, root, comm);
  case SCATTER: return MPI_Scatter(s->address, s->count, s->type, r->address, r->count, r->type, root, comm);
  case ALLGATHER: return MPI_Allgather(s->address, s->count, s->type, r->address, r->count, r->type, comm);
  case ALLTOALL: return MPI_Alltoall(s->address, s->count, s->type, r->address, r->count, r->type, comm);
  case GATHERV:
    return MPI_Gatherv(s->address, s->count, s->type, r->address, r->counts, r->displacements, r->type, root, comm);
  case SCATTERV:
    return MPI_Scatterv(s->address, s->counts, s->displacements, s->type, r->address, r->count, r->type, root, comm);
  case ALLGATHERV:
    return MPI_Allgatherv(s->address, s->count, s->type, r->address, r->counts, r->displacements, r->type, comm);
  case ALLTOALLV:
    return MPI_Alltoallv(s->address, s->counts, s->displacements, s->type, r->address, r->counts, r->displacements,
                         r->type, comm);
  case REDUCE: return MPI_Reduce(s->address, r->address, r->count, r->type, op, root, comm);
  case ALLREDUCE: return MPI_Allreduce(s->address, r->address, r->count, r->type, op, comm);
  case SCAN: return MPI_Scan(s->address, r->address, r->count, r->type, op, comm);
  case EXSCAN: return MPI_Exscan(s->address, r->address, r->count, r->type, op, comm);
  case REDUCE_SCATTER: return MPI_Reduce_scatter(s->address, r->address, r->counts, r->type, op, comm);
  default: return MPI_Reduce_scatter_block(s->address, r->address, r->count, r->type, op, comm);
  }
}

/* Finds what this rank gives and gets. An operation in place overwrites its data with the same, but for the block that
 * the root of a gather or scatter keeps, which is left out. */
static NO_INLINE void describe(struct call *call, struct step *step) {
  struct buffer from = call->buffers[SENT], to = call->buffers[RECEIVED];
  bool is_root = step->rank == step->root, in_place = from.address == MPI_IN_PLACE;
  int all = step->ranks, sent = 1, received = 1, skipped[2] = {-1, -1};
  char *base = NULL;
  switch (step->kind) {
  case BCAST: from = to, sent = is_root, received = !is_root; break;
  case GATHER:
  case GATHERV:
    if (!is_root) to = from, received = 0;
    else received = all;
    if (is_root && in_place) from = to, sent = 0, skipped[RECEIVED] = step->rank;
    break;
  case SCATTER:
  case SCATTERV:
    if (!is_root) from = to, sent = 0;
    else sent = all;
    if (is_root && to.address == MPI_IN_PLACE) to = from, received = 0, skipped[SENT] = step->rank;
    break;
  case ALLGATHER:
  case ALLGATHERV:
    received = all;
    if (in_place)
      from = (struct buffer){base = to.address, to.counts ? to.counts[step->rank] : to.count, .type = to.type};
    break;
  case ALLTOALL:
  case ALLTOALLV:
    sent = received = all;
    if (in_place) from = to;
    break;
  default:
    base = in_place ? to.address : from.address;
    from = to, from.address = base, base = NULL;
    if (step->kind >= REDUCE_SCATTER) sent = all;
    if (to.counts) to.count = to.counts[step->rank], to.counts = NULL;
    received = step->kind == REDUCE ? is_root : step->kind != EXSCAN || step->rank;
  }
  step->from = __cotan_mpi_describe(call, SENT, from, sent, skipped[SENT]);
  step->to = __cotan_mpi_describe(call, RECEIVED, to, received, skipped[RECEIVED]);
  if (base) step->from.blocks->offset = step->to.blocks[step->rank].offset;
}

NO_INLINE int __cotan_mpi_collective(struct call *call) {
  struct derivative *derivative = call->derivative;
  struct step step = {.kind = call->kind, .root = call->buffers[SENT].peer};
  struct {
    handle comm, op, type;
    int rank, ranks, is_inter;
  } asked = {call->comm, call->op, call->buffers[RECEIVED].type};
  if (IS_LIVE) {
    MPI_Comm_rank(call->comm, &asked.rank);
    MPI_Comm_size(call->comm, &asked.ranks);
    MPI_Comm_test_inter(call->comm, &asked.is_inter);
  }
  logged(asked);
  require(!asked.is_inter, "a collective on an intercommunicator has no rule; merge it, or use point-to-point calls");
  step.comm = asked.comm, step.op = asked.op, step.type = asked.type, step.rank = asked.rank, step.ranks = asked.ranks;
  describe(call, &step);
  bool reduces = step.kind >= REDUCE, applies = derivative && step.from.has_derivatives;
  if (applies && reduces && step.from.is_untyped) {
    require(!has_floats(&step.from.floats), "this reduces the bytes of floats; reduce them with their own datatype");
    applies = false;
  }
  if (applies) __cotan_mpi_before_send(derivative, &step.from);
  if ((applies || state.is_logging || !IS_LIVE) && reduces && has_floats(&step.from.type) && step.op != MPI_SUM &&
      step.from.bytes) {
    u64 bytes = step.from.bytes / step.from.type.size * step.from.type.extent;
    step.inputs = memcpy(scratch(bytes), step.from.address, bytes);
    __cotan_mpi_logged(step.inputs, bytes);
  }
  int error = IS_LIVE ? run_primal(call, step.root) : 0;
  if (IS_LIVE && !error && step.from.has_derivatives && step.ranks > 1) __cotan_mpi_agree(&step);
  __cotan_mpi_log_contents(&step.to);
  if (!applies || error) return error;
  __cotan_mpi_after_receive(derivative, &step.to);
  if (derivative->tape) __cotan_mpi_record(derivative, &step);
  else (reduces ? __cotan_mpi_reduce : __cotan_mpi_move)(&step, derivative->width, false);
  return 0;
}

/* A message's blocks, as the calls that end in v take them. */
struct blocks {
  char *bytes;
  int size, *sizes, *starts;
};

/* With `copies`, there is one block for each rank, and each is all of the data. */
static NO_INLINE struct blocks blocks_of(struct data *data, int ranks, bool copies) {
  struct blocks made = {scratch(data->bytes * (copies ? ranks : 1) + 1), as_count(data->bytes), scratch(8 * ranks)};
  made.starts = made.sizes + ranks;
  for (i64 i = 0, start = 0; i < (copies ? ranks : data->count); start += made.sizes[i++]) {
    made.sizes[i] = copies ? made.size : data->blocks[i].bytes;
    made.starts[i] = as_count(start);
  }
  return made;
}

/* The size of the floats, if the datatype has nothing else. MPI can then do the sums of an adjoint. */
static int uniform_size(struct layout *type) {
  for (i64 i = 0; i < type->count; i++)
    if (!is_float(&type->runs[i]) || type->runs[i].kind != type->runs->kind) return 0;
  return type->runs->kind;
}

static NO_INLINE void move_lane(struct step *step, int lane, bool is_adjoint) {
  enum call_kind kind = step->kind;
  struct data *from = is_adjoint ? &step->to : &step->from, *to = is_adjoint ? &step->from : &step->to;
  bool spreads = kind == BCAST || kind == ALLGATHER || kind == ALLGATHERV, is_root = step->rank == step->root;
  int unit = uniform_size(&step->from.type), root = step->root;
  bool copies = is_adjoint && spreads && !unit;
  handle comm = step->comm, type = unit == FLOATS ? MPI_FLOAT : MPI_DOUBLE, byte = MPI_BYTE;
  struct blocks s = blocks_of(from, step->ranks, false), r = blocks_of(to, step->ranks, copies);
  __cotan_mpi_exchange(from, lane, s.bytes, is_adjoint ? MOVE_OUT : COPY_OUT);
  if (kind == BCAST && !is_adjoint) {
    MPI_Bcast(is_root ? s.bytes : r.bytes, is_root ? s.size : r.size, byte, root, comm);
  } else if (kind == BCAST && unit) {
    MPI_Reduce(is_root ? MPI_IN_PLACE : s.bytes, r.bytes, (is_root ? r.size : s.size) / unit, type, MPI_SUM, root,
               comm);
  } else if (kind == BCAST) {
    MPI_Gather(is_root ? MPI_IN_PLACE : s.bytes, s.size, byte, r.bytes, r.size, byte, root, comm);
  } else if (spreads && !is_adjoint) {
    MPI_Allgatherv(s.bytes, s.size, byte, r.bytes, r.sizes, r.starts, byte, comm);
  } else if (spreads && unit) {
    for (int i = 0; i < step->ranks; i++) s.sizes[i] /= unit;
    MPI_Reduce_scatter(s.bytes, r.bytes, s.sizes, type, MPI_SUM, comm);
  } else if (spreads || kind >= ALLTOALL) {
    MPI_Alltoallv(s.bytes, s.sizes, s.starts, byte, r.bytes, r.sizes, r.starts, byte, comm);
  } else if ((kind <= GATHERV) != is_adjoint) {
    MPI_Gatherv(s.bytes, s.size, byte, r.bytes, r.sizes, r.starts, byte, root, comm);
  } else {
    MPI_Scatterv(s.bytes, s.sizes, s.starts, byte, r.bytes, r.size, byte, root, comm);
  }
  for (i64 i = 0; i < (copies ? step->ranks : 1); i++)
    __cotan_mpi_exchange(to, lane, r.bytes + i * r.size, is_adjoint ? ADD_IN : MOVE_IN);
}

NO_INLINE void __cotan_mpi_move(struct step *step, int width, bool is_adjoint) {
  for (int lane = 0; lane < width; lane++) move_lane(step, lane, is_adjoint);
}
