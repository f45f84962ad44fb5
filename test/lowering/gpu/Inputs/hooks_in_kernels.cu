// Kernels that call hooks, with CUDA's math functions, a tape that outgrows the stack, and split mode.
#include <initializer_list>

#include "check.cuh"

__constant__ double rate;

__device__ void orbit(const double *x, double *y, int steps) {
  double state = x[0];
  for (int step = 0; step < steps; ++step) state += rate * sin(state) * exp(-x[1] * state);
  *y = state * rsqrt(x[1]) + __expf(0.0f);
}

// As Enzyme's programs keep a tape of known size.
struct Tape {
  char bytes[20];
};

enum { VALUE, TANGENT, ADJOINT, FIRST_HALF, SECOND_HALF };

// Neighbours read the same cells, and the result and its seed are in the thread's own memory.
__global__ void run(int what, const double *x, double *dx, double *y, double *dy, Tape *tapes) {
  int i = blockIdx.x * blockDim.x + threadIdx.x, at = i / 2, steps = 3 * i;
  double value = 0, shadow = dy[i];
  if (what == VALUE) orbit(x + at, &value, steps);
  if (what == TANGENT) __enzyme_fwddiff((void *)orbit, x + at, dx + at, &value, &shadow, steps);
  if (what == ADJOINT) __enzyme_autodiff((void *)orbit, enzyme_dup, x + at, dx + at, &value, &shadow, enzyme_const, steps);
  if (what == FIRST_HALF) tapes[i] = __enzyme_augmentfwd<Tape>((void *)orbit, x + at, dx + at, y + i, dy + i, steps);
  if (what == SECOND_HALF) __enzyme_reverse((void *)orbit, x + at, dx + at, y + i, dy + i, steps, tapes[i]);
  if (what < FIRST_HALF) y[i] = value, dy[i] = shadow;
}

struct Buffers {
  double x[N], dx[N], y[N], dy[N];
  Tape tapes[N];
} *on;

void launch(int what) {
  run<<<2, N / 2>>>(what, on->x, on->dx, on->y, on->dy, on->tapes);
  cudaDeviceSynchronize();
}

void f(const double *x, double *y) {
  cudaMemcpy(on->x, x, sizeof on->x, cudaMemcpyDefault);
  launch(VALUE);
  cudaMemcpy(y, on->y, sizeof on->y, cudaMemcpyDefault);
}

int main() {
  double small = 0.01;
  cudaMemcpyToSymbol(rate, &small, sizeof small);
  cudaMallocManaged(&on, sizeof *on);
  Problem p(f);
  unsigned long before = live_allocations();
  for (int i = 0; i < N; ++i) on->dx[i] = p.direction[i];
  launch(TANGENT);
  expect("orbit", "the tangent", p.dot(p.seed, on->dy), p.slope);
  for (int what : {ADJOINT, FIRST_HALF}) {
    for (int i = 0; i < N; ++i) on->dx[i] = 0, on->dy[i] = p.seed[i];
    launch(what);
    if (what == FIRST_HALF) launch(SECOND_HALF);
    expect("orbit", "the adjoint", p.dot(p.direction, on->dx), p.slope);
  }
  expect("orbit", "the count of allocations", live_allocations(), before);
  return failures;
}
