// Needs no CUDA headers. With v = sin(x) reversed within each block of 64:
// y[block] += the sum over each warp of v * 2^v, times w[0].
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))
extern "C" __device__ float __nv_sinf(float);

extern "C" __global__ void f(const float *x, const float *w, float *y) {
  __shared__ float tile[64];
  int thread = __nvvm_read_ptx_sreg_tid_x(), block = __nvvm_read_ptx_sreg_ctaid_x();
  tile[thread] = __nv_sinf(x[block * 64 + thread]);
  __syncthreads();
  float v = tile[63 - thread];
  v *= __nvvm_ex2_approx_f(v) * w[0];
  for (int offset = __nvvm_read_ptx_sreg_ntid_x() / 4; offset; offset /= 2)
    v += __nvvm_shfl_sync_down_f32(-1, v, offset, 31);
  if (thread % 32 == 0) __nvvm_atom_add_gen_f(y + block, v);
}
