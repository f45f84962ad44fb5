// Needs no CUDA headers. Each kernel is tested against a formula in test_cuda_kernels.py.
#define __global__ extern "C" __attribute__((global))
#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))
#define THREAD __nvvm_read_ptx_sreg_tid_x()
#define WIDTH __nvvm_read_ptx_sreg_ntid_x()
#define GLOBAL_ID (__nvvm_read_ptx_sreg_ctaid_x() * WIDTH + THREAD)
extern "C" __device__ double __nv_hypot(double, double);

__global__ void scaled(double a, const double *__restrict w, const double *__restrict x, double *y, int n) {
  for (int i = GLOBAL_ID; i < n; i += WIDTH * __nvvm_read_ptx_sreg_nctaid_x()) y[i] = a * w[0] * __nv_hypot(x[i], 2);
}

// As CUDA's headers do it.
static __device__ double from_next_lane(double value) {
  auto bits = __builtin_bit_cast(unsigned long, value);
  unsigned low = __nvvm_shfl_sync_down_i32(-1, bits, 1, 31), high = __nvvm_shfl_sync_down_i32(-1, bits >> 32, 1, 31);
  return __builtin_bit_cast(double, (unsigned long)high << 32 | low);
}

// With its shadow, the static array is more than a kernel may declare.
__global__ void neighbours(const double *x, double *y) {
  extern __shared__ double row[];
  __shared__ double wide[4000];
  row[THREAD] = x[THREAD];
  wide[100 * THREAD] = x[THREAD] * x[THREAD];
  __syncthreads();
  y[THREAD] = from_next_lane(row[31 - THREAD]) * wide[100 * (THREAD ^ 1)];
}

// Some lanes stay away, so the others fall into runs.
__global__ void polynomial(const double *coefficients, double *y, int n) {
  if (THREAD % 13 == 12) return;
  double sum = 0;
  for (int k = 0; k < n; ++k) sum = sum * (THREAD * 0.1) + coefficients[k];
  y[THREAD] = sum;
}

struct Line {
  int count;
  double slope, offset;
};

__global__ void line(Line line, double *y) {
  if (THREAD < line.count) y[THREAD] = line.slope * THREAD + line.offset;
}
