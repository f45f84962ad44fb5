/* The host's side of GPU code. It opens the CUDA driver at first use, and faults on any code but CUDA_SUCCESS.
 * All work goes to the default stream, in the primary context of device 0. A CUdeviceptr is passed as a pointer. */
#include "cuda.h"

#include <dlfcn.h>

int asprintf(char **, const char *, ...);

/* The driver's own numbers. */
enum {
  JIT_MAX_REGISTERS = 0,
  POINTER_DEVICE_ADDRESS = 3,
  POINTER_HOST_ADDRESS = 4,
  POINTER_RANGE_START = 11,
  POOL_RELEASE_THRESHOLD = 4,
  FUNCTION_MAX_DYNAMIC_SHARED_SIZE = 8,
  DEVICE_HAS_POOLS = 115,
  ERROR_OUT_OF_RESOURCES = 701,
};
#define DEFAULT_STREAM NULL

static void *library, *context, *module, *lean_module;
static int has_pools;
static unsigned failed_free;

/* The message is never freed, since whoever handles the fault may keep it. */
COLD void __cotan_gpu_fail(const char *format, const char *what, const char *first, const char *second) {
  char *message;
  __cotan_fault(asprintf(&message, format, what, first, second) >= 0 ? message : what);
}

static void *open_driver(const char *what) {
  const char *path = getenv("COTAN_CUDA_DRIVER") ?: "libcuda.so.1";
  void *opened = dlopen(path, RTLD_NOW);
  if (!opened) __cotan_gpu_fail("%s: no CUDA driver was found (%s)", what, path, "");
  return opened;
}

static NO_INLINE void *driver_function(void **cell, const char *name, const char *what) {
  void *function = ONCE(*cell, dlsym(ONCE(library, open_driver(what)), name));
  if (!function) __cotan_gpu_fail("%s: the CUDA driver is too old, and lacks %s", what, name, "");
  return function;
}

/* `try_NAME(arguments..., what)` calls a function of the driver and returns its code, and `NAME` checks that. */
#define LIST(...) __VA_ARGS__
#define WRAP(name, parameters, arguments, in_context)                            \
  static NO_INLINE int try_##name(LIST parameters, const char *what) {           \
    static void *cell;                                                           \
    int (*function) parameters = driver_function(&cell, #name, what);            \
    if (in_context) __cotan_gpu_enter(what);                                     \
    int code = function arguments;                                               \
    if (in_context) __cotan_gpu_leave(what);                                     \
    return code;                                                                 \
  }                                                                              \
  static __attribute__((unused)) void name(LIST parameters, const char *what) { \
    check(try_##name(LIST arguments, what), #name, what);                        \
  }
#define GLOBAL(name, parameters, arguments) WRAP(name, parameters, arguments, false)
#define DRIVER(name, parameters, arguments) WRAP(name, parameters, arguments, true)

static void check(int code, const char *name, const char *what);

GLOBAL(cuGetErrorString, (int error, const char **text), (error, text))
GLOBAL(cuInit, (unsigned flags), (flags))
GLOBAL(cuDeviceGet, (int *device, int number), (device, number))
GLOBAL(cuDeviceGetAttribute, (int *value, int attribute, int device), (value, attribute, device))
GLOBAL(cuDevicePrimaryCtxRetain, (void **out, int device), (out, device))
GLOBAL(cuDeviceGetDefaultMemPool, (void **pool, int device), (pool, device))
GLOBAL(cuMemPoolSetAttribute, (void *pool, int attribute, void *value), (pool, attribute, value))
GLOBAL(cuCtxPushCurrent_v2, (void *pushed), (pushed))
GLOBAL(cuCtxPopCurrent_v2, (void **popped), (popped))
DRIVER(cuMemAlloc_v2, (void **block, u64 bytes), (block, bytes))
DRIVER(cuMemFree_v2, (void *block), (block))
DRIVER(cuMemAllocAsync, (void **block, u64 bytes, void *stream), (block, bytes, stream))
DRIVER(cuMemFreeAsync, (void *block, void *stream), (block, stream))
DRIVER(cuMemcpy, (void *target, void *source, u64 bytes), (target, source, bytes))
DRIVER(cuMemsetD8_v2, (void *target, unsigned byte, u64 bytes), (target, byte, bytes))
DRIVER(cuPointerGetAttributes, (unsigned count, int *names, void **answers, void *at), (count, names, answers, at))
DRIVER(cuModuleLoadData, (void **out, const char *ptx), (out, ptx))
DRIVER(cuModuleLoadDataEx, (void **out, const char *ptx, unsigned count, int *options, u64 *values),
       (out, ptx, count, options, values))
DRIVER(cuModuleGetFunction, (void **kernel, void *from, const char *name), (kernel, from, name))
DRIVER(cuFuncSetAttribute, (void *kernel, int attribute, int value), (kernel, attribute, value))
DRIVER(cuLaunchKernel,
       (void *kernel, u32 gx, u32 gy, u32 gz, u32 bx, u32 by, u32 bz, u32 shared, void *stream, void **values, void **more),
       (kernel, gx, gy, gz, bx, by, bz, shared, stream, values, more))
DRIVER(cuStreamSynchronize, (void *stream), (stream))

static NO_INLINE void check(int code, const char *name, const char *what) {
  const char *reason;
  if (!code) return;
  if (try_cuGetErrorString(code, &reason, what)) reason = "unknown error";
  __cotan_gpu_fail("%s: %s failed: %s", what, name, reason);
}

static void *start(const char *what) {
  int device, supports_pools;
  void *primary, *pool;
  cuInit(0, what);
  cuDeviceGet(&device, 0, what);
  cuDevicePrimaryCtxRetain(&primary, device, what);
  /* Some devices, such as virtual ones, have no pools. */
  cuDeviceGetAttribute(&supports_pools, DEVICE_HAS_POOLS, device, what);
  STORE(&has_pools, supports_pools, RELAXED);
  if (supports_pools) {
    /* By default the pool would hand its memory back to the system at every wait, and map it anew in every call. */
    cuDeviceGetDefaultMemPool(&pool, device, what);
    cuMemPoolSetAttribute(pool, POOL_RELEASE_THRESHOLD, &(u64){UINT64_MAX}, what);
  }
  return primary;
}

static NO_INLINE void *started(const char *what) { return ONCE(context, start(what)); }

static bool uses_pool(const char *what) {
  started(what);
  return LOAD(&has_pools, RELAXED);
}

NO_INLINE void __cotan_gpu_enter(const char *what) { cuCtxPushCurrent_v2(started(what), what); }

NO_INLINE void __cotan_gpu_leave(const char *what) { cuCtxPopCurrent_v2(&(void *){NULL}, what); }

/* Even an empty buffer gets an address of its own. */
NO_INLINE void *__cotan_gpu_allocate(u64 bytes, const char *what) {
  void *block;
  if (uses_pool(what)) cuMemAllocAsync(&block, MAX(bytes, 1), DEFAULT_STREAM, what);
  else cuMemAlloc_v2(&block, MAX(bytes, 1), what);
  return block;
}

/* A tape calls this while it recovers from a fault, so a failure is kept for `finish` to report. */
NO_INLINE void __cotan_gpu_free(void *block) {
  const char *what = "cuMemFreeAsync";
  unsigned code;
  if (uses_pool(what)) {
    code = try_cuMemFreeAsync(block, DEFAULT_STREAM, what);
  } else {
    /* Kernels may still be using it. If one of them has failed, so does the next call. */
    try_cuStreamSynchronize(DEFAULT_STREAM, what);
    code = try_cuMemFree_v2(block, what);
  }
  __atomic_fetch_max(&failed_free, code, __ATOMIC_RELAXED);
}

/* Under unified addressing the driver tells the direction from the addresses. */
NO_INLINE void __cotan_gpu_copy(void *target, void *source, u64 bytes, const char *what) {
  if (bytes) cuMemcpy(target, source, bytes, what);
}

void __cotan_gpu_set_bytes(void *target, u8 byte, u64 bytes, const char *what) {
  cuMemsetD8_v2(target, byte, bytes, what);
}

/* Asks for the address that each side has for some memory, which is null if that side cannot reach it. Memory that the
 * driver does not know is the host's alone. */
NO_INLINE void __cotan_gpu_expect_memory(void *address, u64 cells, bool on_device, const char *what) {
  if (!cells) return;
  void *device = NULL, *host = NULL;
  int questions[] = {POINTER_DEVICE_ADDRESS, POINTER_HOST_ADDRESS};
  cuPointerGetAttributes(2, questions, (void *[]){&device, &host}, address, what);
  if (on_device ? !device : device && !host) __cotan_gpu_fail("%s", what, "", "");
}

/* As `__cotan_peek`, for memory on either side. A whole word might pass the end of an allocation. */
NO_INLINE u64 __cotan_gpu_peek(u64 address, const char *what) {
  u64 __cotan_peek(u64), word = 0;
  void *first = NULL, *last = NULL;
  int question = POINTER_DEVICE_ADDRESS;
  cuPointerGetAttributes(1, &question, (void *[]){&first}, (void *)address, what);
  if (!first) return __cotan_peek(address);
  for (u64 size = 8 - address % 8; size && !last; size /= 2) {
    cuPointerGetAttributes(1, &question, (void *[]){&last}, (void *)(address + size - 1), what);
    if (last) try_cuMemcpy(&word, (void *)address, size, what);
  }
  return word;
}

NO_INLINE u64 __cotan_gpu_allocation_start(u64 address, const char *what) {
  u64 device = 0, start = 0;
  int questions[] = {POINTER_DEVICE_ADDRESS, POINTER_RANGE_START};
  cuPointerGetAttributes(2, questions, (void *[]){&device, &start}, (void *)address, what);
  return device ? start : 0;
}

static void *load(const char *ptx, const char *what) {
  void *loaded;
  cuModuleLoadData(&loaded, ptx, what);
  return loaded;
}

/* With 64 registers for each thread, a block of any size fits. */
static void *load_lean(const char *ptx, const char *what) {
  void *loaded;
  cuModuleLoadDataEx(&loaded, ptx, 1, &(int){JIT_MAX_REGISTERS}, &(u64){64}, what);
  return loaded;
}

static void *find_kernel(void *from, const char *name, const char *what) {
  void *kernel;
  cuModuleGetFunction(&kernel, from, name, what);
  return kernel;
}

static NO_INLINE int try_launch(void *from, const char *name, void **handle, const u64 *n, void **parameters,
                                const char *what) {
  void *kernel = ONCE(*handle, find_kernel(from, name, what));
  if (n[6]) cuFuncSetAttribute(kernel, FUNCTION_MAX_DYNAMIC_SHARED_SIZE, n[6], what);
  return try_cuLaunchKernel(kernel, n[0], n[1], n[2], n[3], n[4], n[5], n[6], DEFAULT_STREAM, parameters, NULL, what);
}

/* `sizes` holds the grid, the block and the bytes of dynamic shared memory. An empty launch does nothing.
 * A derivative may want more registers than a block that suited its primal has. It then comes from the lean module.
 * `handles` keeps the kernel of either module, once it has been found. */
NO_INLINE void __cotan_gpu_launch(const char *ptx, const char *name, void **handles, const u64 *sizes,
                                  void **parameters, const char *what) {
  for (int i = 0; i < 6; i++)
    if (!sizes[i]) return;
  for (int i = 0; i < 7; i++)
    if (sizes[i] > INT32_MAX) __cotan_gpu_fail("%s: the grid or the block has a size out of range", what, "", "");
  int code = try_launch(ONCE(module, load(ptx, what)), name, handles, sizes, parameters, what);
  if (code == ERROR_OUT_OF_RESOURCES)
    code = try_launch(ONCE(lean_module, load_lean(ptx, what)), name, handles + 1, sizes, parameters, what);
  check(code, "cuLaunchKernel", what);
}

/* Ends a public function. If it `waits` for the device, its caller sees its results and its errors. */
NO_INLINE void __cotan_gpu_finish(bool waits, const char *what) {
  int code = __atomic_exchange_n(&failed_free, 0, __ATOMIC_RELAXED);
  if (waits) cuStreamSynchronize(DEFAULT_STREAM, what);
  check(code, "cuMemFreeAsync", what);
}
