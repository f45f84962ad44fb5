/* The derivatives of reductions and scans: a sum over ranks, of derivatives that each rank weighs by its partial. */
#include "mpi_calls.h"

/* The floats of a reduction's elements, which come first in each. Derivatives travel as doubles, directions innermost.
 */
struct shape {
  i64 elements, extent;
  int floats, size, width;
};

static double get(const struct shape *shape, const char *memory, i64 element, int index) {
  const char *at = memory + element * shape->extent + index * shape->size;
  return shape->size == FLOATS ? *(const float *)at : *(const double *)at;
}

static void put(const struct shape *shape, char *memory, i64 element, int index, double value) {
  char *at = memory + element * shape->extent + index * shape->size;
  if (shape->size == FLOATS) *(float *)at = value;
  else *(double *)at = value;
}

static NO_INLINE void exchange(const struct shape *shape, struct data *data, double *message, enum action action) {
  for (i64 i = 0; i < data->bytes / data->type.size; i++)
    for (int j = 0; j < shape->floats; j++)
      for (int lane = 0; lane < shape->width; lane++, message++) {
        if (!data->shadows) {
          require(action != MOVE_IN || *message == 0, CONSTANT_BUFFER);
          continue;
        }
        double held = get(shape, data->shadows[lane], i, j);
        if (action <= MOVE_OUT) *message = held;
        if (action != COPY_OUT)
          put(shape, data->shadows[lane], i, j,
              action == MOVE_OUT  ? 0
              : action == MOVE_IN ? *message
                                  : held + *message);
      }
}

/* The same ranks in the opposite order, on which a scan runs backwards. */
static handle reversed(handle comm) {
  struct communicator *known = __cotan_mpi_communicator(comm);
  if (!known->reversed) MPI_Comm_split(comm, 0, known->size - known->rank, &known->reversed);
  return known->reversed;
}

/* With MPI_MINLOC and MPI_MAXLOC, the whole pair must be the result's. */
static bool is_same(const struct shape *shape, const struct step *step, const char *left, const char *right,
                    i64 element) {
  bool are_equal = get(shape, left, element, 0) == get(shape, right, element, 0);
  i64 rest = element * shape->extent + shape->size;
  return are_equal && !memcmp(left + rest, right + rest, step->from.type.size - shape->size);
}

/* The partial of each result in this rank's input. Ranks that tie for a maximum or a minimum share it evenly. */
static NO_INLINE double *partials(const struct shape *shape, struct step *step) {
  int count = shape->elements;
  double *found = scratch(3 * count * sizeof(double)), *own = found + count, *after = own + count;
  if (step->op == MPI_PROD) {
    /* The products of the ranks before and after this one. Dividing the result by the input would fail at zero. */
    for (int i = 0; i < count; i++) own[i] = get(shape, step->inputs, i, 0);
    MPI_Exscan(own, found, count, MPI_DOUBLE, MPI_PROD, step->comm);
    MPI_Exscan(own, after, count, MPI_DOUBLE, MPI_PROD, reversed(step->comm));
    for (int i = 0; i < count; i++)
      found[i] = (step->rank ? found[i] : 1) * (step->rank < step->ranks - 1 ? after[i] : 1);
    return found;
  }
  char *results = scratch(count * shape->extent);
  MPI_Allreduce(step->inputs, results, count, step->type, step->op, step->comm);
  for (int i = 0; i < count; i++) own[i] = is_same(shape, step, step->inputs, results, i);
  MPI_Allreduce(own, found, count, MPI_DOUBLE, MPI_SUM, step->comm);
  for (int i = 0; i < count; i++) found[i] = own[i] ? 1 / found[i] : 0;
  return found;
}

/* A loser adds exactly 0, even if its derivative is not finite. */
static double weighed(const struct step *step, double derivative, double partial) {
  return partial == 0 && step->op != MPI_PROD ? 0 : derivative * partial;
}

/* In a scan that is not a sum, each pair of ranks has a partial of its own. Every rank gets all that it takes. */
static NO_INLINE void scan_by_pairs(const struct shape *shape, struct step *step, double *given, double *taken,
                                    bool is_adjoint) {
  int count = shape->elements, per_element = shape->floats * shape->width, total = count * per_element;
  i64 stride = count * shape->extent;
  char *inputs = scratch(step->ranks * stride), *results = scratch(step->ranks * stride), *own = scratch(stride);
  double *all = scratch((i64)step->ranks * total * sizeof(double));
  MPI_Scan(step->inputs, own, count, step->type, step->op, step->comm);
  MPI_Allgather(own, as_count(stride), MPI_BYTE, results, stride, MPI_BYTE, step->comm);
  MPI_Allgather(step->inputs, stride, MPI_BYTE, inputs, stride, MPI_BYTE, step->comm);
  MPI_Allgather(given, total, MPI_DOUBLE, all, total, MPI_DOUBLE, step->comm);
  for (int other = 0; other < step->ranks; other++) {
    int input = is_adjoint ? step->rank : other, last = (is_adjoint ? other : step->rank) - (step->kind == EXSCAN);
    for (int i = 0; i < count && input <= last; i++) {
      double product = 1, ties = 0;
      for (int k = 0; k <= last; k++) {
        if (k != input) product *= get(shape, inputs + k * stride, i, 0);
        ties += is_same(shape, step, inputs + k * stride, results + last * stride, i);
      }
      bool wins = is_same(shape, step, inputs + input * stride, results + last * stride, i);
      double partial = step->op == MPI_PROD ? product : wins ? 1 / ties : 0;
      for (int j = i * per_element; j < (i + 1) * per_element; j++)
        taken[j] += weighed(step, all[(i64)other * total + j], partial);
    }
  }
}

static NO_INLINE void sum(struct step *step, double *given, double *taken, int total, int per_element,
                          bool is_adjoint) {
  handle comm = step->comm;
  if (step->kind == ALLREDUCE) {
    MPI_Allreduce(given, taken, total, MPI_DOUBLE, MPI_SUM, comm);
  } else if (step->kind == REDUCE && !is_adjoint) {
    MPI_Reduce(given, taken, total, MPI_DOUBLE, MPI_SUM, step->root, comm);
  } else if (step->kind == REDUCE) {
    MPI_Bcast(memcpy(taken, given, total * sizeof(double)), total, MPI_DOUBLE, step->root, comm);
  } else if (step->kind <= EXSCAN) {
    (step->kind == SCAN ? MPI_Scan : MPI_Exscan)(given, taken, total, MPI_DOUBLE, MPI_SUM,
                                                 is_adjoint ? reversed(comm) : comm);
    if (step->kind == EXSCAN && step->rank == (is_adjoint ? step->ranks - 1 : 0))
      memset(taken, 0, total * sizeof(double));
  } else {
    int *counts = scratch(2 * step->ranks * sizeof(int)), *starts = counts + step->ranks;
    for (int i = 0, start = 0; i < step->ranks; start += counts[i++])
      counts[i] = step->from.blocks[i].bytes / step->from.type.size * per_element, starts[i] = start;
    if (is_adjoint) MPI_Allgatherv(given, counts[step->rank], MPI_DOUBLE, taken, counts, starts, MPI_DOUBLE, comm);
    else MPI_Reduce_scatter(given, taken, counts, MPI_DOUBLE, MPI_SUM, comm);
  }
}

NO_INLINE void __cotan_mpi_reduce(struct step *step, int width, bool is_adjoint) {
  if (!step->from.bytes) return;
  handle op = step->op;
  struct layout *type = &step->from.type;
  bool locates = op == MPI_MINLOC || op == MPI_MAXLOC;
  require(op == MPI_SUM || op == MPI_PROD || op == MPI_MIN || op == MPI_MAX || locates,
          "a reduction of the program's own has no rule; gather the values and reduce them on each rank");
  require(is_float(type->runs) && !type->runs->offset && type->count <= 1 + locates,
          "this reduces a derived datatype; use a predefined one");
  struct shape shape = {step->from.bytes / type->size, type->extent, type->runs->bytes / type->runs->kind,
                        type->runs->kind, width};
  require(op == MPI_SUM || locates || shape.floats == 1,
          "a product of complex numbers over ranks has no rule; gather them and multiply on each rank");
  int per_element = shape.floats * width, total = as_count(shape.elements * per_element);
  double *given = scratch(2 * sizeof(double) * total), *taken = given + total;
  exchange(&shape, is_adjoint ? &step->to : &step->from, given, is_adjoint ? MOVE_OUT : COPY_OUT);
  if (op != MPI_SUM && (step->kind == SCAN || step->kind == EXSCAN)) {
    scan_by_pairs(&shape, step, given, taken, is_adjoint);
  } else {
    double *weights = op == MPI_SUM ? NULL : partials(&shape, step), *scaled = is_adjoint ? taken : given;
    if (is_adjoint) sum(step, given, taken, total, per_element, true);
    for (int i = 0; weights && i < total; i++) scaled[i] = weighed(step, scaled[i], weights[i / per_element]);
    if (!is_adjoint) sum(step, given, taken, total, per_element, false);
  }
  exchange(&shape, is_adjoint ? &step->from : &step->to, taken, is_adjoint ? ADD_IN : MOVE_IN);
}
