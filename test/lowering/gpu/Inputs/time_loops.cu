// Time loops that launch kernels, under a checkpoint or a budget. With an argument, programs that must fault.
#include <utility>

#include "check.cuh"

const size_t BYTES = N * sizeof(double);
__constant__ double rate;

__global__ void step(const double *in, double *out, const double *drive, double time) {
  int i = threadIdx.x;
  out[i] = in[i] + rate * sin(in[(i + 1) % N] * drive[i] + time);
}

// Buffers that take turns, a stream that ends before the reverse sweep, a managed buffer that both sides write, scratch
// of one step, and an input that is overwritten after the loop.
template <bool is_marked> void run(const double *x, double *y) {
  double *a, *b, *drive, *mixed, last = 0;
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  cudaMalloc(&a, BYTES), cudaMalloc(&b, BYTES), cudaMalloc(&drive, BYTES), cudaMallocManaged(&mixed, BYTES);
  cudaMemcpy(a, x, BYTES, cudaMemcpyDefault), cudaMemcpy(drive, x, BYTES, cudaMemcpyDefault);
  for (int t = 0; t < (is_marked ? 9 : 40); ++t) {
    if constexpr (is_marked) cotan_checkpoint(3);
    double *scratch;
    cudaMalloc(&scratch, BYTES);
    step<<<1, N, 0, stream>>>(a, scratch, drive, last);
    step<<<1, N, 0, stream>>>(scratch, mixed, drive, t);
    cudaStreamSynchronize(stream);
    mixed[t] *= 0.9;
    step<<<1, N>>>(mixed, b, drive, 0);
    cudaMemcpy(&last, b + 1, sizeof last, cudaMemcpyDeviceToHost);
    cudaFree(scratch);
    std::swap(a, b);
  }
  cudaMemset(drive, 0, BYTES);
  cudaMemcpy(y, a, BYTES, cudaMemcpyDefault);
  cudaStreamDestroy(stream);
  cudaFree(a), cudaFree(b), cudaFree(drive), cudaFree(mixed);
}

// The caller's memory, with no size given.
void in_place(double *a, double *b, int count) {
  for (int t = 0; t < count; ++t) {
    cotan_checkpoint(2);
    step<<<1, N>>>(a, b, a, 0);
    step<<<1, N>>>(b, a, b, 1);
  }
}

void unmarked(double *a, double *b, int count) {
  if (count > 0) step<<<1, N>>>(a, b, a, 0), step<<<1, N>>>(b, a, b, 1), unmarked(a, b, count - 1);
}

__device__ const double *hidden;
__global__ void find(double *y) { y[threadIdx.x] *= hidden[threadIdx.x]; }
void finds(double *x, double *y) { find<<<1, N - 1>>>(y); }

__device__ void weigh(const double *x, const double *const *table, double *y) {
  if (threadIdx.x < N - 1) y[threadIdx.x] = x[threadIdx.x] * table[0][threadIdx.x];
}
__global__ void weighs(double *x, double *dx, const double *const *table, double *y, double *dy) {
  __enzyme_autodiff((void *)weigh, x, dx, enzyme_const, table, y, dy);
}

const int LONG = 70000;
__global__ void find_last(double *y, const double *const *table) { y[0] *= *table[LONG - 1]; }
void finds_last(double *x, double *y, double *weight, const double *const *table) {
  find_last<<<1, 1>>>(weight, table);
  step<<<1, N>>>(x, y, x, 0);
}

// The outcome of a tie cannot be followed through a GPU's memory.
__device__ void skip(const double *x, volatile int *flag, double *y) {
  *flag = *x == 0;
  if (!*flag) *y += *x;
}
__global__ void skips(double *x, double *dx, int *flag, double *y, double *dy) {
  __enzyme_autodiff((void *)skip, x, dx, enzyme_const, flag, y, dy);
}

double *filled(int count = N) {
  double *on_device, values[2 * N];
  for (int i = 0; i < count; ++i) values[i] = 0.3 + 0.02 * i;
  cudaMalloc(&on_device, count * sizeof *values);
  cudaMemcpy(on_device, values, count * sizeof *values, cudaMemcpyDefault);
  return on_device;
}

double at(const double *on_device) {
  double value;
  cudaMemcpy(&value, on_device, sizeof value, cudaMemcpyDefault);
  return value;
}

int main(int count, char **words) {
  char fault = count > 1 ? words[1][0] : 0;
  double small = 0.05, *x = filled(), *dx = filled(), *y = filled(), *dy = filled(), *table = filled();
  cudaMemcpyToSymbol(rate, &small, sizeof small);

  const double *target = fault == 'v' ? x + 1 : filled();
  cudaMemcpyToSymbol(hidden, &target, sizeof target);
  __enzyme_autodiff((void *)finds, x, dx, y, dy);
  expect("finds", "the adjoint", at(dy), 0.09);

  target = fault == 't' ? x + 1 : filled();
  cudaMemcpy(table, &target, sizeof target, cudaMemcpyDefault);
  weighs<<<1, 64>>>(x, dx, (const double *const *)table, y, dy);
  expect("weighs", "the adjoint", at(dx), 0.3 + 0.3 * 0.09);
  if (failures) return failures;

  double *a = filled(2 * N), *da = fault == 's' ? a + N : filled(), *b = filled(), *db = filled();
  __enzyme_autodiff((void *)in_place, a, da, filled(), filled(), 5);
  __enzyme_autodiff((void *)unmarked, b, db, filled(), filled(), 5);
  expect("in_place", "the value", at(a + 3), at(b + 3));
  expect("in_place", "the adjoint", at(da + 3), at(db + 3));

  CHECK(run<true>);
  CHECK(run<false>);

  const double **rows;
  double *weight = filled();
  cudaMalloc(&rows, LONG * sizeof *rows), cudaMemset(rows, 0, LONG * sizeof *rows);
  target = fault == 'l' ? x + 1 : filled();
  cudaMemcpy(rows + LONG - 1, &target, sizeof target, cudaMemcpyDefault);
  __enzyme_autodiff((void *)finds_last, x, dx, y, dy, enzyme_const, weight, enzyme_const, rows);
  expect("finds_last", "the weight", at(weight), 0.09);

  if (fault == 'f') cudaMemset(x, 0, sizeof *x);
  skips<<<1, 1>>>(x, dx = filled(), (int *)filled(), y, filled());
  expect("skips", "the adjoint", at(dx), 0.6);
  return failures;
}
