/* Calls cuBLAS, which is opened at first use and need not be installed. */
#include <dlfcn.h>

#include "cuda.h"

static void *library, *handle;
/* Null stands for "not looked for yet" in either. */
#define NONE ((void *)&library)

/* `dlopen` would take an empty path for the program itself. */
static NO_INLINE void *open_path(const char *path) { return *path ? dlopen(path, RTLD_LAZY) : NULL; }

/* `seen` is where the compiler found it. NVIDIA's library would not work with a driver that has been replaced. */
static void *open_library(const char *seen) {
  const char *chosen = getenv("COTAN_CUBLAS") ?: getenv("COTAN_CUDA_DRIVER");
  if (chosen) return open_path(chosen) ?: NONE;
  return open_path(seen) ?: open_path("libcublas.so.13") ?: open_path("libcublas.so.12") ?: open_path("libcublas.so.11") ?: NONE;
}

/* A library that is too new for the driver gives no handle. */
static void *create_handle(void *opened, const char *what) {
  int (*create)(void **) = opened == NONE ? NULL : dlsym(opened, "cublasCreate_v2");
  if (!create) return NONE;
  void *made;
  __cotan_gpu_enter(what);
  int status = create(&made);
  __cotan_gpu_leave(what);
  return status ? NONE : made;
}

typedef int strided_batched_gemm(void *handle, int a_transposed, int b_transposed, int m, int n, int k, void *alpha,
                                 void *a, int a_leading, i64 a_stride, void *b, int b_leading, i64 b_stride,
                                 void *beta, void *c, int c_leading, i64 c_stride, int count);

/* c = alpha a b + beta c, by the routine `name`. Returns whether that is still to be done, as there is no cuBLAS. */
NO_INLINE bool __cotan_gpu_multiply(const char *name, const char *seen, void *alpha, void *beta,
                                    i64 m, i64 n, i64 k, i64 count,
                                    void *a, i64 a_transposed, i64 a_leading, i64 a_stride,
                                    void *b, i64 b_transposed, i64 b_leading, i64 b_stride,
                                    void *c, i64 c_transposed, i64 c_leading, i64 c_stride, const char *what) {
  void *opened = ONCE(library, open_library(seen));
  void *own = ONCE(handle, create_handle(opened, what));
  if (own == NONE) return true;
  strided_batched_gemm *routine = dlsym(opened, name);
  __cotan_gpu_enter(what);
  int status = routine(own, a_transposed, b_transposed, m, n, k, alpha, a, a_leading, a_stride, b, b_leading, b_stride,
                       beta, c, c_leading, c_stride, count);
  __cotan_gpu_leave(what);
  if (status) __cotan_gpu_fail("%s: %s failed", what, name, "");
  return false;
}
