// Kernels as people write them. Each is differentiated in x and w, and restated with NumPy in gpu_kernels.py.
// Needs no CUDA headers.
#define KERNEL(name) \
  extern "C" __attribute__((global)) void name(const float *__restrict x, const float *__restrict w, float *__restrict y, int n)
#define __shared__ __attribute__((shared))
#define THREAD(axis) __nvvm_read_ptx_sreg_tid_##axis()
#define BLOCK(axis) __nvvm_read_ptx_sreg_ctaid_##axis()
#define GLOBAL(axis) (BLOCK(axis) * __nvvm_read_ptx_sreg_ntid_##axis() + THREAD(axis))
extern "C" __attribute__((device)) float __nv_sinf(float), __nv_rsqrtf(float);

KERNEL(elementwise) {
  int i = GLOBAL(x);
  if (i < n) y[i] = w[i] * __nv_sinf(x[i]);
}

KERNEL(diffusion) {
  int column = GLOBAL(x), row = GLOBAL(y), i = row * n + column;
  if (row > 0 && row < n - 1 && column > 0 && column < n - 1)
    y[i] = x[i] + w[i] * (x[i - n] + x[i + n] + x[i - 1] + x[i + 1] - 4 * x[i]);
}

KERNEL(dot) {
  __shared__ float partial[256];
  float sum = 0;
  for (int i = GLOBAL(x); i < n; i += __nvvm_read_ptx_sreg_ntid_x() * __nvvm_read_ptx_sreg_nctaid_x()) sum += x[i] * w[i];
  partial[THREAD(x)] = sum;
  __syncthreads();
  for (int half = 128; half > 0; half /= 2) {
    if (THREAD(x) < half) partial[THREAD(x)] += partial[THREAD(x) + half];
    __syncthreads();
  }
  if (THREAD(x) == 0) y[BLOCK(x)] = partial[0];
}

KERNEL(matmul) {
  __shared__ float left[16][16], right[16][16];
  int row = GLOBAL(y), column = GLOBAL(x);
  float sum = 0;
  for (int start = 0; start < n; start += 16) {
    left[THREAD(y)][THREAD(x)] = x[row * n + start + THREAD(x)];
    right[THREAD(y)][THREAD(x)] = w[(start + THREAD(y)) * n + column];
    __syncthreads();
    for (int k = 0; k < 16; ++k) sum += left[THREAD(y)][k] * right[k][THREAD(x)];
    __syncthreads();
  }
  y[row * n + column] = sum;
}

// The potential of n bodies, with positions x and masses w, at each of them.
KERNEL(nbody) {
  int i = GLOBAL(x);
  if (i >= n) return;
  float sum = 0;
  for (int j = 0; j < n; ++j) {
    float dx = x[3 * j] - x[3 * i], dy = x[3 * j + 1] - x[3 * i + 1], dz = x[3 * j + 2] - x[3 * i + 2];
    sum += w[j] * __nv_rsqrtf(dx * dx + dy * dy + dz * dz + 0.1f);
  }
  y[i] = sum;
}

// Each thread interpolates at 8 scattered places of a table x, of n entries.
KERNEL(lookup) {
  int i = GLOBAL(x);
  if (i >= n) return;
  float sum = 0;
  for (unsigned k = 0; k < 8; ++k) {
    unsigned at = (8u * i + k) * 2654435761u % (n - 1);
    sum += x[at] + w[i] * (x[at + 1] - x[at]);
  }
  y[i] = sum;
}

// One D2Q9 step of collision and streaming on an n by n torus, where n is a power of 2. w is the rate of each cell.
KERNEL(boltzmann) {
  int column = GLOBAL(x), row = GLOBAL(y), i = row * n + column;
  float f[9], density = 0, ux = 0, uy = 0;
#pragma unroll
  for (int q = 0; q < 9; ++q) {
    f[q] = x[q * n * n + i];
    density += f[q], ux += (q % 3 - 1) * f[q], uy += (q / 3 - 1) * f[q];
  }
  ux /= density, uy /= density;
#pragma unroll
  for (int q = 0; q < 9; ++q) {
    int cx = q % 3 - 1, cy = q / 3 - 1;
    float along = cx * ux + cy * uy, weight = (cx ? 1.f : 4.f) * (cy ? 1.f : 4.f) / 36;
    float settled = weight * density * (1 + 3 * along + 4.5f * along * along - 1.5f * (ux * ux + uy * uy));
    y[q * n * n + ((row + cy) & (n - 1)) * n + ((column + cx) & (n - 1))] = f[q] + w[i] * (settled - f[q]);
  }
}
