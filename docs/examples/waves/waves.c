/* Sound in a square of n by n cells, with a ring of sensors. Each rank steps a strip of rows, for all shots at once. */
#include <cotan/cotan.h>
#include <math.h>
#include <mpi.h>
#include <stdlib.h>

enum { SHOTS = 8, SENSORS = 32 };
static const double DT = 0.5; /* in the time that sound of speed 1 takes to cross a cell */

typedef struct {
  int n, first, rows; /* this rank has `rows` rows, from `first` on */
  int above, below;   /* the ranks that have the next ones */
  double *now, *past; /* pressure[row][shot][column], with a halo row at each end */
  double *keep;       /* less than 1 near the edges, which absorb */
  int sensors[SENSORS]; /* where each is in the first shot's pressure, or -1 if another rank has it */
} Strip;

static Strip new_strip(int n) {
  int rank, ranks;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  Strip s = {.n = n, .first = n * rank / ranks, .rows = n * (rank + 1) / ranks - n * rank / ranks};
  s.above = rank > 0 ? rank - 1 : MPI_PROC_NULL;
  s.below = rank < ranks - 1 ? rank + 1 : MPI_PROC_NULL;
  s.now = calloc((s.rows + 2) * SHOTS * n, sizeof(double));
  s.past = calloc((s.rows + 2) * SHOTS * n, sizeof(double));
  s.keep = malloc(s.rows * n * sizeof(double));
  for (int i = 0; i < s.rows; i++)
    for (int j = 0; j < n; j++) {
      double depth = fmax(0, 10 * fmax(fabs((s.first + i + 0.5) / n - 0.5), fabs((j + 0.5) / n - 0.5)) - 4);
      s.keep[i * n + j] = 1 / (1 + 0.3 * depth * depth);
    }
  for (int k = 0; k < SENSORS; k++) {
    double angle = 2 * M_PI * k / SENSORS;
    int i = (int)(n * (0.5 + 0.39 * sin(angle))) - s.first, j = (int)(n * (0.5 + 0.39 * cos(angle)));
    s.sensors[k] = 0 <= i && i < s.rows ? (i + 1) * SHOTS * n + j : -1;
  }
  return s;
}

static void free_strip(Strip *s) { free(s->now), free(s->past), free(s->keep); }

/* One leapfrog step of the wave equation, p_tt = speed^2 (p_xx + p_yy). */
static void advance(Strip *s, const double *speed, int step) {
  int n = s->n, row = SHOTS * n;
  double *now = s->now, *next = s->past;
  MPI_Sendrecv(now + row, row, MPI_DOUBLE, s->above, 0, now + (s->rows + 1) * row, row, MPI_DOUBLE, s->below, 0,
               MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  MPI_Sendrecv(now + s->rows * row, row, MPI_DOUBLE, s->below, 1, now, row, MPI_DOUBLE, s->above, 1,
               MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  for (int i = 0; i < s->rows; i++)
    for (int shot = 0; shot < SHOTS; shot++)
      for (int j = 1; j < n - 1; j++) {
        int at = (i + 1) * row + shot * n + j;
        double courant = speed[(s->first + i) * n + j] * DT, keep = s->keep[i * n + j];
        double laplacian = now[at - 1] + now[at + 1] + now[at - row] + now[at + row] - 4 * now[at];
        next[at] = keep * (2 * now[at] + courant * courant * laplacian) + (1 - 2 * keep) * next[at];
      }
  /* In each shot, one of the sensors sends a Ricker wavelet. */
  double period = 3 + n / 12.0, phase = M_PI * (step * DT / period - 1);
  for (int shot = 0; shot < SHOTS; shot++) {
    int source = s->sensors[shot * SENSORS / SHOTS];
    if (source >= 0) next[source + shot * n] += (1 - 2 * phase * phase) * exp(-phase * phase);
  }
  s->now = next, s->past = now;
}

/* Fills heard[step][shot][sensor] for this rank's sensors. */
void record(const double *speed, int n, int steps, double (*heard)[SHOTS][SENSORS]) {
  Strip s = new_strip(n);
  for (int step = 0; step < steps; step++) {
    advance(&s, speed, step);
    for (int shot = 0; shot < SHOTS; shot++)
      for (int k = 0; k < SENSORS; k++)
        if (s.sensors[k] >= 0) heard[step][shot][k] = s.now[s.sensors[k] + shot * n];
  }
  free_strip(&s);
}

/* How far this rank's sensors are from what they heard. */
static double misfit(const double *speed, int n, int steps, const double (*heard)[SHOTS][SENSORS]) {
  Strip s = new_strip(n);
  double sum = 0;
  for (int step = 0; step < steps; step++) {
    advance(&s, speed, step);
    for (int shot = 0; shot < SHOTS; shot++)
      for (int k = 0; k < SENSORS; k++)
        if (s.sensors[k] >= 0) sum += pow(s.now[s.sensors[k] + shot * n] - heard[step][shot][k], 2);
  }
  free_strip(&s);
  return sum;
}

/* Gives every rank the misfit of all sensors, and its gradient. `gradient` must start as zeros. */
double misfit_and_gradient(const double *speed, double *gradient, int n, int steps, const double *heard) {
  double sum = __enzyme_autodiff((void *)misfit, enzyme_primal_return, enzyme_dup, speed, gradient, n, steps,
                                 enzyme_const, heard);
  MPI_Allreduce(MPI_IN_PLACE, &sum, 1, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
  MPI_Allreduce(MPI_IN_PLACE, gradient, n * n, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
  return sum;
}

/* Gives this process's rank. */
int start(void) {
  int rank;
  MPI_Init(NULL, NULL);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  return rank;
}

void finish(void) { MPI_Finalize(); }
