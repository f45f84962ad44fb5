// Kernels in which some threads return while others go on to a barrier or a shuffle. Needs no CUDA headers.
// Each is tested against a formula in test_early_returns.py.
#define __global__ extern "C" __attribute__((global))
#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))
#define THREAD __nvvm_read_ptx_sreg_tid_x()

// y[0] is the product of all of x. Half of the threads leave in each round.
__global__ void tree(const float *x, float *y) {
  __shared__ float cells[64];
  cells[THREAD] = x[THREAD];
  for (int half = __nvvm_read_ptx_sreg_ntid_x() / 2; half; half /= 2) {
    __syncthreads();
    if (THREAD >= half) return;
    cells[THREAD] *= cells[THREAD + half];
  }
  y[0] = cells[0];
}

// The threads that leave have written what the others read.
__global__ void handover(const float *x, float *y) {
  __shared__ float cells[64];
  cells[THREAD] = x[THREAD] * x[THREAD];
  if (THREAD >= 20) return;
  int positive = __nvvm_bar0_popc(x[THREAD] > 0), is_few = __nvvm_bar0_and(THREAD < 20);
  y[THREAD] = cells[63 - THREAD] * cells[THREAD + 1] * positive * is_few;
}

// The masks name lanes that have left, first whole warps and then halves.
__global__ void lanes(const float *x, float *y) {
  __shared__ float cells[64], results[64];
  int lane = THREAD % 32;
  cells[THREAD] = x[THREAD];
  __syncthreads();
  float v = cells[63 - THREAD];
  for (int half = 16; half > 2; half /= 2) {
    v *= __nvvm_shfl_sync_down_f32(-1, v, half, 31);
    if (lane >= half) return;
  }
  if (THREAD >= 32) v *= __nvvm_shfl_sync_bfly_f32(0xffff, v, 1, 31);
  results[THREAD] = v;
  __syncthreads();
  y[THREAD] = v + 2 * results[THREAD ^ 32];
}

// The derivative of a function that has the barriers and the returns.
static __device__ __attribute__((noinline)) void product(const float *x, float *y, float *cells, int thread) {
  cells[thread] = x[thread];
  for (int half = 32; half; half /= 2) {
    __syncthreads();
    if (thread >= half) return;
    cells[thread] *= cells[thread + half];
  }
  y[0] = cells[0];
}

__global__ void called(const float *x, float *y) {
  __shared__ float cells[64];
  product(x, y, cells, THREAD);
}

__device__ void __enzyme_autodiff(void *, const float *, float *, float *, float *, float *, float *, int);

__global__ void asks(const float *x, float *dx, float *y, float *dy) {
  __shared__ float cells[64], shadows[64];
  shadows[THREAD] = 0;
  __enzyme_autodiff((void *)product, x, dx, y, dy, cells, shadows, THREAD);
}
