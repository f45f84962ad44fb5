// Derivatives of host code that allocates, copies, launches kernels and calls cuBLAS.
#include <initializer_list>

#include "check.cuh"

const size_t BYTES = N * sizeof(double);

struct Field {
  double *cells;
  const int *order;
  double scale;
  int length;
};

__global__ void step(Field in, double *out, int rounds) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= in.length) return;
  double value = in.cells[in.order[i]];
  for (int round = 0; round < rounds + i; ++round) value += 0.01 * in.scale * cos(value);
  out[i] = value * in.cells[i / 2];
}

// Buffers that take turns, a struct by value with an active member, integers, and a stream that is gone by the end.
void steps(const double *x, double *y) {
  double *a, *b;
  int *order, reversed[N];
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  cudaMalloc(&a, BYTES), cudaMalloc(&b, BYTES), cudaMalloc(&order, sizeof reversed);
  for (int i = 0; i < N; ++i) reversed[i] = N - 1 - i;
  cudaMemcpy(order, reversed, sizeof reversed, cudaMemcpyHostToDevice);
  cudaMemcpyAsync(a, x, BYTES, cudaMemcpyHostToDevice, stream);
  for (int t = 0; t < 3; ++t) {
    step<<<2, 32, 0, stream>>>(Field{a, order, x[t], N}, b, t);
    double *old = a;
    a = b, b = old;
  }
  cudaMemsetAsync(a, 0, 5 * sizeof(double), stream);
  cudaMemcpyAsync(b, a, BYTES, cudaMemcpyDeviceToDevice, stream);
  cudaStreamSynchronize(stream);
  cudaMemcpy(y, b, BYTES, cudaMemcpyDeviceToHost);
  cudaFree(a), cudaFree(b), cudaFree(order);
  cudaStreamDestroy(stream);
}

__global__ void mix(double *cells, double *total, int length) {
  __shared__ double fixed[32];
  extern __shared__ double sized[];
  int t = threadIdx.x, i = blockIdx.x * blockDim.x + t, count = min(32, length - (int)blockIdx.x * 32);
  if (i >= length) return;
  fixed[t] = cells[i] * cells[i];
  __syncthreads();
  sized[t] = fixed[(t + 1) % count] * cells[i];
  __syncthreads();
  cells[i] = sized[count - 1 - t] * fixed[t];
  atomicAdd(total, cells[i]);
}

// Shared memory of both kinds, threads that return before a barrier, an atomic sum, and managed and pinned memory.
void blocks(const double *x, double *y) {
  double *cells, *total, *pinned;
  cudaMallocManaged(&cells, BYTES), cudaMalloc(&total, sizeof *total), cudaMallocHost(&pinned, sizeof *pinned);
  for (int i = 0; i < N; ++i) cells[i] = sin(x[i]);
  cudaMemset(total, 0, sizeof *total);
  mix<<<2, 32, 32 * sizeof(double)>>>(cells, total, N);
  cudaMemcpy(pinned, total, sizeof *total, cudaMemcpyDeviceToHost);
  for (int i = 0; i < N; ++i) y[i] = cells[i] * *pinned;
  cudaFree(cells), cudaFree(total), cudaFreeHost(pinned);
}

template <class Kernel> __global__ void each(Kernel kernel) { kernel(threadIdx.x); }

// A lambda that captures a pointer and an active scalar, and shuffles of doubles.
void lanes(const double *x, double *y) {
  double *cells, scale = x[3];
  cudaMalloc(&cells, BYTES);
  cudaMemcpy(cells, x, BYTES, cudaMemcpyHostToDevice);
  each<<<1, 32>>>([=] __device__(int lane) {
    double sum = scale * cells[lane] * cells[lane];
    for (int distance = 16; distance; distance /= 2) sum += __shfl_down_sync(~0u, sum, distance);
    cells[lane] = sum;
  });
  cudaMemcpy(y, cells, BYTES, cudaMemcpyDeviceToHost);
  cudaFree(cells);
}

#ifdef WITH_CUBLAS
// As in cublas_v2.h, which comes only with the whole library.
extern "C" {
int cublasCreate_v2(void **), cublasDestroy_v2(void *);
int cublasDgemm_v2(void *, int, int, int, int, int, const double *, const double *, int, const double *, int,
                   const double *, double *, int);
int cublasDgemv_v2(void *, int, int, int, const double *, const double *, int, const double *, int, const double *,
                   double *, int);
int cublasDdot_v2(void *, int, const double *, int, const double *, int, double *);
}

// Each transposition, with factors that are overwritten afterwards.
void products(const double *x, double *y) {
  void *handle;
  double *a, *c, alpha = 0.5, beta = -0.75, dot;
  cublasCreate_v2(&handle);
  cudaMalloc(&a, BYTES), cudaMalloc(&c, BYTES);
  cudaMemcpy(a, x, BYTES, cudaMemcpyHostToDevice), cudaMemcpy(c, x, BYTES, cudaMemcpyHostToDevice);
  for (int form = 0; form < 4; ++form) {
    cotan_checkpoint(2);
    cublasDgemm_v2(handle, form & 1, form / 2, 2, 3, 4, &alpha, a, 5, a + 20, 4, &beta, c, 3);
    cublasDgemv_v2(handle, form & 1, 2, 3, &alpha, c, 3, c + 10, 2, &beta, a + 1, 3);
  }
  cublasDdot_v2(handle, 6, a, 2, c, 1, &dot);
  cudaMemcpy(y, c, BYTES, cudaMemcpyDeviceToHost);
  y[N - 1] *= dot;
  cudaFree(a), cudaFree(c);
  cublasDestroy_v2(handle);
}
#endif

int main() {
  CHECK(steps);
  CHECK(blocks);
  CHECK(lanes);
#ifdef WITH_CUBLAS
  CHECK(products);
#endif
  return failures;
}
