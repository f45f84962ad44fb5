// RUN: cotan-cc -O2 -fsanitize=address --explain-tape=measure %s -o %t -lm 2> /dev/null
// RUN: %t 2>&1 | FileCheck %s

// Time steps on a mesh, in a program whose arrays cannot be tested on entry. Each layout is checked against differences.
#include <cotan/cotan.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NODES = 200, POOL = 3 * NODES, STEPS = 4 };
typedef struct { int a, b; } Spring;
typedef struct { double *x, *force; Spring *springs; int count; } Mesh;

// The nodes are copied once, and not the ends of each spring.
// CHECK-DAG: meshes.c:{{.*}} a block whose size is known at run time: mesh->x
__attribute__((noinline)) static void pull(Mesh *mesh) {
  for (int i = 0; i < mesh->count; i++) {
    // Both ends arrive in one word.
    long word;
    memcpy(&word, &mesh->springs[i], sizeof word);
    int a = word, b = word >> 32;
    double stretch = mesh->x[a] * mesh->x[b], tension = stretch * (1 - stretch * mesh->x[a]) / (2 + stretch * stretch);
    mesh->force[a] += 0.1 * tension;
    mesh->force[b] -= 0.1 * tension * stretch;
  }
}

// The last cell's wind keeps it from reading past the array, and the copy must not either.
__attribute__((noinline)) static void carry(double *restrict next, const double *x, const double *wind, int n) {
  for (int i = 1; i < n; i++) next[i] = x[i] * x[i - 1] * (wind[i] > 0 ? x[i + 1] * x[i + 1] : 0.5);
}

// Most pairs are beyond the cutoff.
__attribute__((noinline)) static void repel(double *force, const double *x, int n) {
  for (int i = 0; i < n; i++)
    for (int j = i % 2; j < i; j += 2) {
      double u = x[i] - x[j], v = x[i + 1] - x[j + 1], squared = u * u + v * v;
      if (squared > 0.3) continue;
      force[i] += u * (0.3 - squared) * (0.3 - squared) * (0.3 - squared);
      force[j] -= v * (0.3 - squared) * (0.3 - squared) * (0.3 - squared);
    }
}

static double *wind;

static double simulate(Mesh *mesh) {
  double total = 0;
  for (int step = 0; step < STEPS; step++) {
    pull(mesh);
    // Its shadow serves every step, and `skipped` leaves adjoints in it that the step before must not see.
    double *next = calloc(NODES + step, sizeof *next), skipped = next[NODES - 1 + step % 2];
    carry(next, mesh->x, wind, NODES);
    repel(mesh->force, mesh->x, 40);
    for (int i = 0; i < NODES; i++) mesh->x[i] = 0.7 * mesh->x[i] + 0.2 * next[i] + 0.1 * sin(mesh->force[i]);
    total += skipped + next[0] + mesh->x[mesh->springs[step].b];
    free(next);
    mesh->springs[step].a = 7 * step;
  }
  for (int i = 0; i < NODES; i++) total += cos(i) * mesh->x[i] * mesh->force[i];
  return total;
}

// The positions end where their pool does. The forces begin at `at`.
static Mesh laid_out(double *pool, Spring *springs, int at, int count, int spread) {
  for (int i = 0; i < NODES; i++) springs[i] = (Spring){i * spread % NODES, (i + 3) * spread % NODES};
  return (Mesh){pool + POOL - NODES, pool + at, springs, count};
}

static double run(double *gradient, double shift, int at, int count, int spread) {
  double *pool = malloc(POOL * sizeof *pool), *shadow = calloc(POOL, sizeof *shadow), result = 0;
  Spring springs[NODES], unused[NODES];
  for (int i = 0; i < POOL; i++) pool[i] = sin(1.7 * i) + shift * cos(2.3 * i);
  Mesh mesh = laid_out(pool, springs, at, count, spread), adjoints = laid_out(shadow, unused, at, count, spread);
  if (gradient) __enzyme_autodiff((void *)simulate, enzyme_dup, &mesh, &adjoints);
  else result = simulate(&mesh);
  for (int i = 0; gradient && i < POOL; i++) *gradient += shadow[i] * cos(2.3 * i);
  free(pool), free(shadow);
  return result;
}

int main(void) {
  wind = malloc(NODES * sizeof *wind);
  for (int i = 0; i < NODES; i++) wind[i] = i == NODES - 1 ? -1 : sin(i * i);
  // Apart; sparse; few springs; none; forces over half of the positions; forces in the positions' place.
  int layouts[][3] = {{0, NODES, 1}, {0, 9, 23}, {0, 3, 1}, {0, 0, 1}, {300, NODES, 1}, {400, NODES, 7}}, wrong = 0;
  for (int k = 0; k < 6; k++) {
    int *each = layouts[k];
    double gradient = 0, h = 1e-6;
    double want = (run(0, h, each[0], each[1], each[2]) - run(0, -h, each[0], each[1], each[2])) / (2 * h);
    run(&gradient, 0, each[0], each[1], each[2]);
    if (!(fabs(gradient - want) < 1e-6 * fabs(want))) printf("layout %d: %.10g, not %.10g\n", k, gradient, want), wrong++;
  }
  free(wind);
  // CHECK-DAG: 0 wrong
  printf("%d wrong\n", wrong);
}
