/* Every call that has a rule. The sum of all ranks' results is differentiated in both modes, against differences. */
#include <cotan/cotan.h>
#include <math.h>
#include <mpi.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { N = 4, MOST = 4 };
#define WORLD MPI_COMM_WORLD
#define CASE static __attribute__((noinline)) double
static int rank, ranks, next, previous;

static __attribute__((noinline)) double mix(const double *y, int n) {
  double sum = 0;
  for (int i = 0; i < n; i++) sum += sin((i + 1 + rank) * y[i]) * (1 + y[0]);
  return sum;
}

CASE blocking(double *x) {
  double y[3 * N] = {x[0], x[0], x[1], x[2]}, constant = 2;
  int count;
  MPI_Status status;
  /* A chain with open ends, a receive that is longer than its message, and a constant that overwrites active data. */
  MPI_Recv(y, N, MPI_DOUBLE, rank ? previous : MPI_PROC_NULL, MPI_ANY_TAG, WORLD, &status);
  MPI_Get_count(&status, MPI_DOUBLE, &count);
  y[1] *= x[3] + count;
  MPI_Ssend(y, 2, MPI_DOUBLE, next ? next : MPI_PROC_NULL, 7, WORLD);
  MPI_Sendrecv(x, N, MPI_DOUBLE, next, 0, y + N, N, MPI_DOUBLE, previous, 0, WORLD, MPI_STATUS_IGNORE);
  MPI_Sendrecv(&constant, 1, MPI_DOUBLE, next, 0, y + N, 1, MPI_DOUBLE, previous, 0, WORLD, MPI_STATUS_IGNORE);
  MPI_Sendrecv_replace(y + 1, N, MPI_DOUBLE, previous, 1, next, 1, WORLD, &status);
  return mix(y, 2 * N);
}

CASE waits(double *x) {
  double sum = 0;
  for (int way = 0; way < 9; way++) {
    double out[2] = {x[0] * way + sum, x[1] * x[2]}, in[2];
    MPI_Request requests[4];
    int flag = 0, index, count, indices[4], left = 4;
    /* One envelope for both, the first by wildcards. Most ways complete them in another order. */
    MPI_Irecv(in, 1, MPI_DOUBLE, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, requests + 3);
    MPI_Irecv(in + 1, 1, MPI_DOUBLE, previous, 3, WORLD, requests + 2);
    MPI_Isend(out, 1, MPI_DOUBLE, next, 3, WORLD, requests + 1);
    MPI_Issend(out + 1, 1, MPI_DOUBLE, next, 3, WORLD, requests);
    if (way == 8) {
      while (!flag) MPI_Request_get_status(requests[2], &flag, MPI_STATUS_IGNORE);
      sum += in[1];
    }
    if (way == 0 || way == 8) MPI_Waitall(4, requests, MPI_STATUSES_IGNORE);
    for (int i = 0; way == 1 && i < 4; i++) MPI_Wait(requests + i, MPI_STATUS_IGNORE);
    for (int i = 0; way == 2 && i < 4; i += flag) MPI_Test(requests + i, &flag, MPI_STATUS_IGNORE);
    while (way == 3 && !flag) MPI_Testall(4, requests, &flag, MPI_STATUSES_IGNORE);
    for (; way == 4 && left; left--) MPI_Waitany(4, requests, &index, MPI_STATUS_IGNORE);
    for (; way == 5 && left; left -= flag) MPI_Testany(4, requests, &index, &flag, MPI_STATUS_IGNORE);
    for (; way == 6 && left; left -= count) MPI_Waitsome(4, requests, &count, indices, MPI_STATUSES_IGNORE);
    for (; way == 7 && left; left -= count) MPI_Testsome(4, requests, &count, indices, MPI_STATUSES_IGNORE);
    sum = mix(in, 2) / 16;
  }
  return sum;
}

/* A buffer is read again and again, and must not be copied for the reverse sweep before its message is there. */
CASE faces(double *x) {
  double in[2][N] = {0}, sum = 0;
  MPI_Request requests[2];
  const int n = ranks > 0 ? N : 0, to = next, from = previous;
  for (int round = 0; round < ranks; round++) {
    for (int face = 0; face < n / 2; face++) MPI_Irecv(in[face], n, MPI_DOUBLE, from, face, WORLD, requests + face);
    for (int face = 0; face < n / 2; face++) {
      double out[N] = {x[0] + round, x[1] * face, x[2], x[3]};
      MPI_Send(out, n, MPI_DOUBLE, to, face, WORLD);
      MPI_Wait(requests + face, MPI_STATUS_IGNORE);
      for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) sum += sin(in[face][i] * in[face][j]);
    }
  }
  return sum;
}

CASE any_source(double *x) {
  double y[MOST] = {0}, got;
  MPI_Status status;
  if (rank) MPI_Send(x + 1, 1, MPI_DOUBLE, 0, 50 + rank, WORLD);
  for (int i = 1; !rank && i < ranks; i++) {
    MPI_Probe(MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &status);
    MPI_Recv(&got, 1, MPI_DOUBLE, MPI_ANY_SOURCE, status.MPI_TAG, WORLD, &status);
    y[status.MPI_SOURCE] = got * x[0];
  }
  MPI_Request barrier;
  MPI_Ibarrier(WORLD, &barrier);
  MPI_Wait(&barrier, MPI_STATUS_IGNORE);
  return mix(y, MOST);
}

/* Messages are logged, so the ranks need not agree on a schedule. */
#define STEPS(name, snapshots)                                                                                         \
  CASE name(double *x) {                                                                                               \
    double u[N + 2] = {0, x[0], x[1], x[2], x[3], 0}, largest;                                                         \
    const int to = previous, from = next;                                                                              \
    MPI_Request kept[2], own[2];                                                                                       \
    MPI_Recv_init(u, 1, MPI_DOUBLE, previous, 0, WORLD, kept);                                                         \
    MPI_Send_init(u + N, 1, MPI_DOUBLE, next, 0, WORLD, kept + 1);                                                     \
    for (int step = 0, steps = ranks + 3; step < steps; step++) {                                                      \
      snapshots;                                                                                                       \
      int me;                                                                                                          \
      MPI_Comm_rank(WORLD, &me);                                                                                       \
      MPI_Startall(2, kept);                                                                                           \
      MPI_Irecv(u + N + 1, 1, MPI_DOUBLE, from, 1, WORLD, own);                                                        \
      MPI_Isend(u + 1, 1, MPI_DOUBLE, to, 1, WORLD, own + 1);                                                          \
      MPI_Waitall(2, own, MPI_STATUSES_IGNORE);                                                                        \
      MPI_Waitall(2, kept, MPI_STATUSES_IGNORE);                                                                       \
      MPI_Allreduce(u + 2, &largest, 1, MPI_DOUBLE, MPI_MAX, WORLD);                                                   \
      for (int i = 1; i <= N; i++) u[i] = sin(u[i - 1] * u[i + 1] + me) + largest / 4;                                 \
    }                                                                                                                  \
    MPI_Request_free(kept), MPI_Request_free(kept + 1);                                                                \
    return mix(u, N + 2);                                                                                              \
  }
STEPS(taped, )
STEPS(checkpointed, cotan_checkpoint(2))
CASE schedules(double *x) { return rank % 2 ? taped(x) : checkpointed(x); }

CASE moves(double *x) {
  double y[2 * MOST] = {x[0], x[1], x[2], x[3]}, z[2 * MOST] = {x[3], x[2], x[1], x[0]}, sum = 0;
  int counts[MOST] = {1, 0, 2, 1}, starts[MOST] = {5, 0, 1, 3}, ones[MOST] = {1, 1, 1, 1}, root = ranks - 1;
#define CALL(call) call, sum += mix(y, 2 * MOST) + mix(z, 2 * MOST), y[1] += x[1] * x[2], z[0] *= x[0]
  CALL(MPI_Bcast(y + 1, 2, MPI_DOUBLE, root, WORLD));
  CALL(MPI_Gather(x, 2, MPI_DOUBLE, y, 2, MPI_DOUBLE, root, WORLD));
  CALL(MPI_Gather(rank ? x : MPI_IN_PLACE, 1, MPI_DOUBLE, rank ? NULL : z, 1, MPI_DOUBLE, 0, WORLD));
  CALL(MPI_Gatherv(x, counts[rank], MPI_DOUBLE, z, counts, starts, MPI_DOUBLE, 1, WORLD));
  CALL(MPI_Scatter(y, 2, MPI_DOUBLE, z + 1, 2, MPI_DOUBLE, root, WORLD));
  CALL(MPI_Scatter(z, 1, MPI_DOUBLE, rank ? y : MPI_IN_PLACE, 1, MPI_DOUBLE, 0, WORLD));
  CALL(MPI_Scatterv(z, counts, starts, MPI_DOUBLE, y, counts[rank], MPI_DOUBLE, 1, WORLD));
  CALL(MPI_Allgather(z, 2, MPI_DOUBLE, y, 2, MPI_DOUBLE, WORLD));
  CALL(MPI_Allgatherv(MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, z, counts, starts, MPI_DOUBLE, WORLD));
  CALL(MPI_Allgather(x, 8, MPI_BYTE, y + 1, 8, MPI_BYTE, WORLD));
  CALL(MPI_Alltoall(y, 2, MPI_DOUBLE, z, 2, MPI_DOUBLE, WORLD));
  CALL(MPI_Alltoall(MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, y, 1, MPI_DOUBLE, WORLD));
  CALL(MPI_Alltoallv(z, ones, starts, MPI_DOUBLE, y + 1, ones, starts, MPI_DOUBLE, WORLD));
  return sum;
}

CASE reductions(double *x) {
  MPI_Op ops[] = {MPI_SUM, MPI_PROD, MPI_MIN, MPI_MAX};
  int counts[MOST] = {2, 0, 1, 1};
  double sum = 0;
  for (int i = 0; i < 4; i++) {
    /* One factor of a product is zero. */
    double in[MOST] = {x[0], x[1], x[2] - (rank == 1) * (0.3 + sin(1 + 2 * 3) / 4), x[3]}, y[6 * N] = {x[0], x[1]};
    MPI_Allreduce(MPI_IN_PLACE, y, 2, MPI_DOUBLE, ops[i], WORLD);
    MPI_Reduce(in, y + N, N, MPI_DOUBLE, ops[i], 1, WORLD);
    MPI_Scan(in, y + 2 * N, N, MPI_DOUBLE, ops[i], WORLD);
    MPI_Exscan(in, y + 3 * N, N, MPI_DOUBLE, ops[i], WORLD);
    if (!rank) memset(y + 3 * N, 0, sizeof in);
    MPI_Reduce_scatter(in, y + 4 * N, counts, MPI_DOUBLE, ops[i], WORLD);
    MPI_Reduce_scatter_block(in, y + 5 * N, 1, MPI_DOUBLE, ops[i], WORLD);
    sum += mix(y, 6 * N);
  }
  struct { double value; int rank; } own = {x[0] * x[1], rank}, best;
  MPI_Allreduce(&own, &best, 1, MPI_DOUBLE_INT, MPI_MINLOC, WORLD);
  int total;
  MPI_Allreduce(&best.rank, &total, 1, MPI_INT, MPI_SUM, WORLD);
  return sum + best.value * (total + 1);
}

typedef struct { int id; double position[2]; } Particle;

CASE datatypes(double *x) {
  double grid[3][4], y[12] = {0};
  for (int i = 0; i < 12; i++) grid[i / 4][i % 4] = x[i % N] * (i + 1) / 8;
  MPI_Datatype types[4], particle;
  MPI_Type_vector(3, 1, 4, MPI_DOUBLE, types);
  /* A send may name a cell twice. */
  MPI_Type_indexed(2, (int[]){2, 1}, (int[]){5, 6}, MPI_DOUBLE, types + 1);
  MPI_Type_create_subarray(2, (int[]){3, 4}, (int[]){1, 3}, (int[]){2, 1}, MPI_ORDER_C, MPI_DOUBLE, types + 2);
  MPI_Type_create_hindexed_block(3, 1, (MPI_Aint[]){16, 0, 40}, MPI_DOUBLE, types + 3);
  MPI_Comm ring;
  int from, to;
  MPI_Cart_create(WORLD, 1, &ranks, (int[]){1}, 0, &ring);
  MPI_Cart_shift(ring, 0, -1, &from, &to);
  for (int i = 0; i < 4; i++) {
    MPI_Type_commit(types + i);
    MPI_Sendrecv(grid, 1, types[i], to, 0, y + 3 * i, 3, MPI_DOUBLE, from, 0, ring, MPI_STATUS_IGNORE);
  }
  MPI_Bcast(&grid[0][1], 1, types[0], 1, ring);
  for (int i = 0; i < 4; i++) MPI_Type_free(types + i);
  MPI_Comm_free(&ring);

  MPI_Aint offsets[] = {offsetof(Particle, id), offsetof(Particle, position)};
  MPI_Type_create_struct(2, (int[]){1, 2}, offsets, (MPI_Datatype[]){MPI_INT, MPI_DOUBLE}, &particle);
  MPI_Type_commit(&particle);
  Particle *out = malloc(2 * sizeof *out), *in = malloc(2 * sizeof *in);
  for (int i = 0; i < 2; i++) out[i] = (Particle){rank + i, {x[i], x[i + 2] * x[0]}};
  MPI_Bcast(out + 1, 1, particle, 0, WORLD);
  MPI_Type_free(&particle);
  MPI_Sendrecv(out, 2 * sizeof *out, MPI_BYTE, next, 0, in, 2 * sizeof *in, MPI_BYTE, previous, 0, WORLD, MPI_STATUS_IGNORE);
  double sum = mix(y, 12) + mix(*grid, 12);
  for (int i = 0; i < 2; i++) sum += (in[i].id + 1) * in[i].position[0] * in[i].position[1];
  free(in), free(out);
  return sum;
}

/* One buffer carries records at one time, and plain floats at another. */
CASE reused(double *x) {
  char *out = malloc(2 * sizeof(Particle)), *in = malloc(2 * sizeof(Particle));
  double sum = 0;
  for (int round = 0; round <= ranks; round++) {
    for (int i = 0; round % 2 && i < 2; i++) ((Particle *)out)[i].id = i + 1, ((Particle *)out)[i].position[0] = x[i];
    for (int i = 0; round % 2 == 0 && i < 6; i++) ((double *)out)[i] = x[i % N] * sum + x[3];
    MPI_Sendrecv(out, 48, MPI_BYTE, next, 0, in, 48, MPI_BYTE, previous, 0, WORLD, MPI_STATUS_IGNORE);
    for (int i = 0; round % 2 && i < 2; i++) sum += ((Particle *)in)[i].id * ((Particle *)in)[i].position[0] / 8;
    if (round % 2 == 0) sum += mix((double *)in, 6) / 16;
  }
  free(in), free(out);
  return sum;
}

CASE packed(double *x) {
  char buffer[64], name[8] = "abc";
  int position = 0, count = 3;
  double y[N] = {0};
  MPI_Comm half;
  MPI_Comm_split(WORLD, rank == 1, -rank, &half);
  MPI_Pack(&count, 1, MPI_INT, buffer, sizeof buffer, &position, half);
  MPI_Pack(x + 1, 3, MPI_DOUBLE, buffer, sizeof buffer, &position, half);
  MPI_Bcast(buffer, position, MPI_PACKED, 0, half);
  MPI_Bcast(name, sizeof name, MPI_CHAR, 0, half);
  position = 0;
  MPI_Unpack(buffer, sizeof buffer, &position, &count, 1, MPI_INT, half);
  MPI_Unpack(buffer, sizeof buffer, &position, y, count, MPI_DOUBLE, half);
  MPI_Allreduce(x, y + 3, 1, MPI_DOUBLE, MPI_SUM, half);
  MPI_Comm_free(&half);
  return mix(y, N) * name[1];
}

static const char *names[] = {"blocking", "waits", "any_source", "schedules", "moves", "reductions", "datatypes", "packed"};
static double run(double *x, int which) {
  switch (which) {
  case 0: return blocking(x);
  case 1: return waits(x) + faces(x);
  case 2: return any_source(x);
  case 3: return schedules(x);
  case 4: return moves(x);
  case 5: return reductions(x);
  case 6: return datatypes(x) + reused(x);
  default: return packed(x);
  }
}

/* The seed of the first direction is 1, and that of the second -2. */
typedef struct { double value; MPI_Request request; } Result;
static void seeded(double *x, Result *y, int which) { *y = (Result){run(x, which), MPI_REQUEST_NULL}; }

int main(int count, char **arguments) {
  MPI_Init(&count, &arguments);
  MPI_Comm_rank(WORLD, &rank), MPI_Comm_size(WORLD, &ranks);
  next = (rank + 1) % ranks, previous = (rank + ranks - 1) % ranks;
  int failures = 0;
  for (int which = 0; which < 8; which++) {
    double x[N], along[2][N], moved[2][N], gradient[2][N] = {0}, found[5] = {0};
    Result y, dy[2];
    for (int i = 0; i < N; i++) {
      x[i] = 0.3 + sin(rank + i * 3) / 4, along[0][i] = cos(3 * rank + i * i), along[1][i] = -2 * along[0][i];
      moved[0][i] = x[i] + 1e-6 * along[0][i], moved[1][i] = x[i] - 1e-6 * along[0][i];
    }
    found[0] = run(moved[0], which) / 2e-6, found[0] -= run(moved[1], which) / 2e-6;
    __enzyme_fwddiff(seeded, enzyme_width, 2, enzyme_dup, x, along[0], along[1], enzyme_dup, &y, dy, dy + 1, which);
    found[1] = dy[0].value, found[2] = dy[1].value / -2, dy[0].value = 1, dy[1].value = -2;
    __enzyme_autodiff(seeded, enzyme_width, 2, enzyme_dup, x, gradient[0], gradient[1], enzyme_dup, &y, dy, dy + 1, which);
    for (int i = 0; i < N; i++) found[3] += gradient[0][i] * along[0][i], found[4] += gradient[1][i] * along[0][i] / -2;
    MPI_Allreduce(MPI_IN_PLACE, found, 5, MPI_DOUBLE, MPI_SUM, WORLD);
    for (int i = 1; i < 5; i++)
      if (!(fabs(found[i] - found[0]) < 1e-6 * fabs(found[0])) && !rank)
        failures++, printf("%s: %d is %.10g, not %.10g\n", names[which], i, found[i], found[0]);
  }
  MPI_Finalize();
  return failures;
}
