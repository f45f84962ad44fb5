/* The ranks hold different numbers of cells, and so choose different schedules. The whole tape would take several times the budget. */
#include <cotan/cotan.h>
#include <math.h>
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
  int cells, sides, peers[2];
  double *u, *next, *halos, time;
  MPI_Request requests[4];
} Strip;

static double duration = 20;

__attribute__((noinline)) static void start_exchange(Strip *s) {
  for (int side = 0; side < s->sides; side++) {
    MPI_Irecv(s->halos + side, 1, MPI_DOUBLE, s->peers[side], side, MPI_COMM_WORLD, s->requests + side);
    MPI_Isend(s->u + side * (s->cells - 1), 1, MPI_DOUBLE, s->peers[side], !side, MPI_COMM_WORLD, s->requests + 2 + side);
  }
}

static double solve(Strip *s) {
  /* The halos arrive only at every third step, so the steps between need them in their snapshots. */
  for (int step = 0; s->time < duration; step++) {
    int n = s->cells;
    double *u = s->u, *next = s->next, rate = 0.1 / (1 + u[3] * u[3]);
    MPI_Allreduce(MPI_IN_PLACE, &rate, 1, MPI_DOUBLE, MPI_MIN, MPI_COMM_WORLD);
    if (step % 3 == 0) start_exchange(s);
#pragma omp parallel for
    for (int i = 1; i < n - 1; i++) next[i] = u[i] + rate * sin(u[i - 1] - 2 * u[i] + u[i + 1]);
    for (int i = 0; step % 3 == 0 && i < 2 * s->sides; i++) MPI_Wait(s->requests + i, MPI_STATUS_IGNORE);
    next[0] = u[0] + rate * sin(s->halos[0] - 2 * u[0] + u[1]);
    next[n - 1] = u[n - 1] + rate * sin(u[n - 2] - 2 * u[n - 1] + s->halos[1]);
    s->u = next, s->next = u, s->time += 0.08;
  }
  return s->u[0] * s->u[1] + s->u[s->cells - 1];
}

/* Each receive is posted a step ahead. The outer loop gives the inner one a new buffer each time that it runs. */
static double ahead(double x, int other, int rounds) {
  for (int round = 0; round < rounds; round++) {
    cotan_checkpoint(2);
    double *halo = malloc(sizeof *halo);
    MPI_Request request;
    MPI_Irecv(halo, 1, MPI_DOUBLE, other, 9, MPI_COMM_WORLD, &request);
    for (int step = 0; step < 5 * rounds; step++) {
      cotan_checkpoint(3);
      MPI_Send(&x, 1, MPI_DOUBLE, other, 9, MPI_COMM_WORLD);
      MPI_Wait(&request, MPI_STATUS_IGNORE);
      x += 0.02 * sin(*halo * (1 + other));
      MPI_Irecv(halo, 1, MPI_DOUBLE, other, 9, MPI_COMM_WORLD, &request);
    }
    MPI_Send(&x, 1, MPI_DOUBLE, other, 9, MPI_COMM_WORLD);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    x += 0.1 * *halo;
    free(halo);
  }
  return x;
}

static Strip strip(int rank, double size, double shift) {
  int n = 800 + 500 * rank;
  Strip s = {n, 2, {!rank, !rank}, calloc(n, 8), calloc(n, 8), calloc(2, 8)};
  for (int i = 0; i < n; i++) s.u[i] = size * (0.5 * rank + 0.3 * sin(i / 5.0)) + shift * cos(i / 7.0);
  return s;
}

int main(int count, char **arguments) {
  int rank, level;
  MPI_Init_thread(&count, &arguments, MPI_THREAD_FUNNELED, &level);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  Strip up = strip(rank, 1, 1e-6), down = strip(rank, 1, -1e-6), at = strip(rank, 1, 0), shadow = strip(rank, 0, 0);
  if (count > 1) duration = 400, __enzyme_autodiff(solve, &at, &shadow);
  double found[2] = {solve(&up) / 2e-6}, *gradient = shadow.u;
  found[0] -= solve(&down) / 2e-6;
  __enzyme_autodiff(solve, &at, &shadow);
  for (int i = 0; i < at.cells; i++) found[1] += gradient[i] * cos(i / 7.0);
  MPI_Allreduce(MPI_IN_PLACE, found, 2, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
  double early[2] = {ahead(0.3 + 1e-6, !rank, 4 * count) / 2e-6, __enzyme_autodiff(ahead, 0.3, !rank, 4 * count)};
  early[0] -= ahead(0.3 - 1e-6, !rank, 4 * count) / 2e-6;
  MPI_Allreduce(MPI_IN_PLACE, early, 2, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
  MPI_Finalize();
  if (!(fabs(early[1] / early[0] - 1) < 1e-6)) return printf("ahead: %g %g\n", early[0], early[1]);
  printf("%.10g %.10g\n", found[0], found[1]);
  return !(fabs(found[1] / found[0] - 1) < 1e-6 && fabs(at.halos[0] - up.halos[0]) < 1e-5);
}
