// A double of NVIDIA's run-time library, on top of that of the driver. A program gets it through LD_PRELOAD.
//
// Work is done at once, so streams and events only have to exist. Of a fat binary, the PTX is what runs.
#include "driver.cpp"

#include <cuda_runtime_api.h>

#include <utility>

namespace {

struct FatBinary {
  const u8 *image;
  CUmodule module;
};

struct Symbol {
  FatBinary *binary;
  std::string name;
};

struct Configuration {
  dim3 grid, block;
  size_t shared_bytes;
  cudaStream_t stream;
};

// A program registers its kernels before this library's own variables are sure to be constructed.
std::map<const void *, Symbol> &symbols() {
  static std::map<const void *, Symbol> all;
  return all;
}

std::set<void *> streams_and_events;
thread_local std::vector<Configuration> configurations;
thread_local cudaError_t last_error;

// The two libraries number their errors alike.
cudaError_t noted(int code) { return code ? last_error = cudaError_t(code) : cudaSuccess; }

// The run-time library sets up the driver, and makes the primary context current.
struct Entered {
  std::lock_guard<std::recursive_mutex> guard{lock};
  Entered() {
    cuInit(0);
    if (contexts.empty()) contexts.push_back((CUcontext)&primary_context);
  }
};

bool exists(cudaStream_t stream) { return (u64)stream <= 2 || streams_and_events.count(stream); }

std::string ptx_in(const u8 *image) {
  const u8 *entry = image + load<u16>(image + 6), *end = entry + load<u64>(image + 8);
  while (entry < end && load<u16>(entry) != 1) entry += load<u32>(entry + 4) + load<u64>(entry + 8);
  if (entry >= end) return "";
  const u8 *text = entry + load<u32>(entry + 4);
  if (load<u32>(text) != 0xfd2fb528) return std::string((const char *)text, strnlen((const char *)text, load<u64>(entry + 8)));
  auto expand = (size_t (*)(void *, size_t, const void *, size_t))dlsym(dlopen("libzstd.so.1", RTLD_NOW), "ZSTD_decompress");
  std::string ptx(load<u64>(entry + 56), 0);
  expand(ptx.data(), ptx.size(), text, load<u32>(entry + 16));
  return ptx.c_str();
}

CUresult module_of(const void *host, Loaded *&loaded, std::string &name) {
  auto found = symbols().find(host);
  if (found == symbols().end()) return refuse(CUDA_ERROR_INVALID_HANDLE, "this kernel or variable was never registered");
  FatBinary &binary = *found->second.binary;
  if (!binary.module)
    if (CUresult code = cuModuleLoadData(&binary.module, ptx_in(binary.image).c_str())) return code;
  loaded = (Loaded *)binary.module, name = found->second.name;
  return CUDA_SUCCESS;
}

CUresult function_of(const void *stub, CUfunction &function) {
  Loaded *loaded;
  std::string name;
  CUresult code = module_of(stub, loaded, name);
  return code ? code : cuModuleGetFunction(&function, (CUmodule)loaded, name.c_str());
}

cudaError_t allocate_on_host(void **memory, size_t size, cudaMemoryType kind) {
  *memory = size ? memset(aligned_alloc(256, (size + 255) / 256 * 256), 0xff, size) : nullptr;
  if (size) host_memory[(u64)*memory] = {size, kind}, ++counters.live_allocations;
  return cudaSuccess;
}

bool free_on_host(void *memory, cudaMemoryType kind) {
  auto found = host_memory.find((u64)memory);
  if (found == host_memory.end() || found->second.kind != kind) return false;
  host_memory.erase(found), free(memory), --counters.live_allocations;
  return true;
}

template <class Handle> cudaError_t create(Handle *handle) {
  static u64 last = 16;
  streams_and_events.insert(*handle = (Handle)++last);
  return cudaSuccess;
}

}  // namespace

#define ENTERED Entered entered
#define EXPECT(condition, code) \
  if (!(condition)) return noted(refuse(CUresult(code), std::string(__func__) + " requires " #condition))
#define ON(stream) \
  ENTERED;         \
  EXPECT(exists(stream), cudaErrorInvalidResourceHandle)

extern "C" {

void **__cudaRegisterFatBinary(void **wrapper) { return (void **)new FatBinary{(const u8 *)wrapper[1]}; }
void __cudaRegisterFatBinaryEnd(void **) {}
void __cudaUnregisterFatBinary(void **) {}
void __cudaRegisterFunction(FatBinary *binary, const void *stub, char *, const char *name) { symbols()[stub] = {binary, name}; }
void __cudaRegisterVar(FatBinary *binary, const void *host, char *, const char *name) { symbols()[host] = {binary, name}; }

unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block, size_t shared_bytes, cudaStream_t stream) {
  configurations.push_back({grid, block, shared_bytes, stream});
  return 0;
}

unsigned __cudaPopCallConfiguration(dim3 *grid, dim3 *block, size_t *shared_bytes, cudaStream_t *stream) {
  if (configurations.empty()) return noted(cudaErrorMissingConfiguration);
  Configuration last = configurations.back();
  configurations.pop_back();
  *grid = last.grid, *block = last.block, *shared_bytes = last.shared_bytes, *stream = last.stream;
  return 0;
}

cudaError_t cudaLaunchKernel(const void *stub, dim3 grid, dim3 block, void **values, size_t shared, cudaStream_t stream) {
  ON(stream);
  CUfunction function;
  if (CUresult code = function_of(stub, function)) return noted(code);
  return noted(cuLaunchKernel(function, grid.x, grid.y, grid.z, block.x, block.y, block.z, shared, 0, values, 0));
}

cudaError_t cudaFuncSetAttribute(const void *stub, cudaFuncAttribute attribute, int value) {
  ENTERED;
  CUfunction function;
  CUresult code = function_of(stub, function);
  return noted(code ? code : cuFuncSetAttribute(function, CUfunction_attribute(attribute), value));
}

cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *attributes, const void *stub) {
  ENTERED;
  CUfunction function;
  if (CUresult code = function_of(stub, function)) return noted(code);
  const Kernel &kernel = *((Function *)function)->kernel;
  attributes->sharedSizeBytes = kernel.static_shared_bytes, attributes->maxThreadsPerBlock = kernel.most_threads;
  attributes->numRegs = kernel.registers, attributes->ptxVersion = attributes->binaryVersion = 80;
  return cudaSuccess;
}

cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *count, const void *, int, size_t, unsigned) {
  return *count = 1, cudaSuccess;
}

cudaError_t cudaGetLastError() { return std::exchange(last_error, cudaError_t(reported)); }
cudaError_t cudaPeekAtLastError() { return last_error; }
const char *cudaGetErrorString(cudaError_t code) { return code ? complaint.c_str() : "no error"; }
const char *cudaGetErrorName(cudaError_t code) { return code ? "cudaErrorUnknown" : "cudaSuccess"; }

cudaError_t cudaGetDeviceCount(int *count) { return *count = device_count, cudaSuccess; }
cudaError_t cudaGetDevice(int *device) { return *device = 0, cudaSuccess; }
cudaError_t cudaSetDevice(int device) { return noted(device ? cudaErrorInvalidDevice : 0); }

cudaError_t cudaGetDeviceProperties(cudaDeviceProp *properties, int) {
  *properties = {"A double of the driver"};
  properties->major = 8, properties->warpSize = WARP, properties->maxThreadsPerBlock = MOST_THREADS;
  properties->multiProcessorCount = 1, properties->sharedMemPerBlock = USUAL_SHARED, properties->totalGlobalMem = MEMORY;
  return cudaSuccess;
}

cudaError_t cudaDeviceGetAttribute(int *value, cudaDeviceAttr attribute, int) {
  static const std::map<cudaDeviceAttr, int> known = {
      {cudaDevAttrComputeCapabilityMajor, 8}, {cudaDevAttrComputeCapabilityMinor, 0},
      {cudaDevAttrMultiProcessorCount, 1},    {cudaDevAttrMaxSharedMemoryPerBlock, USUAL_SHARED},
      {cudaDevAttrWarpSize, WARP},            {cudaDevAttrMaxThreadsPerBlock, MOST_THREADS},
      {cudaDevAttrMaxGridDimX, 0x7fffffff}};
  EXPECT(known.count(attribute), cudaErrorInvalidValue);
  return *value = known.at(attribute), cudaSuccess;
}

cudaError_t cudaDeviceGetLimit(size_t *value, cudaLimit limit) {
  EXPECT(limit == cudaLimitMallocHeapSize, cudaErrorUnsupportedLimit);
  return *value = heap.limit, cudaSuccess;
}

cudaError_t cudaDeviceSetLimit(cudaLimit limit, size_t value) {
  if (limit != cudaLimitMallocHeapSize) return cudaSuccess;
  EXPECT(!heap.is_used, cudaErrorInvalidValue);
  return heap.limit = value, cudaSuccess;
}

cudaError_t cudaMemGetInfo(size_t *free_bytes, size_t *total) { return *free_bytes = *total = MEMORY, cudaSuccess; }

cudaError_t cudaDeviceSynchronize() { return cudaStreamSynchronize(0); }
cudaError_t cudaThreadSynchronize() { return cudaStreamSynchronize(0); }

cudaError_t cudaStreamSynchronize(cudaStream_t stream) {
  ON(stream);
  return noted(synchronize());
}

cudaError_t cudaStreamCreate(cudaStream_t *stream) { return create(stream); }
cudaError_t cudaStreamCreateWithFlags(cudaStream_t *stream, unsigned) { return create(stream); }
cudaError_t cudaEventCreate(cudaEvent_t *event) { return create(event); }
cudaError_t cudaEventCreateWithFlags(cudaEvent_t *event, unsigned) { return create(event); }
cudaError_t cudaEventDestroy(cudaEvent_t event) { return cudaStreamDestroy((cudaStream_t)event); }
cudaError_t cudaEventSynchronize(cudaEvent_t event) { return cudaStreamSynchronize((cudaStream_t)event); }
cudaError_t cudaEventElapsedTime(float *time, cudaEvent_t, cudaEvent_t) { return *time = 0, cudaSuccess; }
cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned) { return cudaEventRecord(event, stream); }

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream) {
  EXPECT(exists(stream) && streams_and_events.count(event), cudaErrorInvalidResourceHandle);
  return cudaSuccess;
}

cudaError_t cudaStreamDestroy(cudaStream_t stream) {
  EXPECT(streams_and_events.erase(stream), cudaErrorInvalidResourceHandle);
  return cudaSuccess;
}

cudaError_t cudaMalloc(void **memory, size_t size) {
  ENTERED;
  *memory = nullptr;
  return noted(size ? cuMemAlloc((CUdeviceptr *)memory, size) : 0);
}

cudaError_t cudaFree(void *memory) {
  ENTERED;
  return noted(memory && !free_on_host(memory, cudaMemoryTypeManaged) ? cuMemFree((u64)memory) : 0);
}

cudaError_t cudaMallocAsync(void **memory, size_t size, cudaStream_t stream) {
  ON(stream);
  return cudaMalloc(memory, size);
}

cudaError_t cudaFreeAsync(void *memory, cudaStream_t stream) {
  ON(stream);
  return cudaFree(memory);
}

cudaError_t cudaMallocManaged(void **memory, size_t size, unsigned) { return allocate_on_host(memory, size, cudaMemoryTypeManaged); }
cudaError_t cudaHostAlloc(void **memory, size_t size, unsigned) { return allocate_on_host(memory, size, cudaMemoryTypeHost); }
cudaError_t cudaMallocHost(void **memory, size_t size) { return cudaHostAlloc(memory, size, 0); }

cudaError_t cudaFreeHost(void *memory) {
  EXPECT(!memory || free_on_host(memory, cudaMemoryTypeHost), cudaErrorInvalidValue);
  return cudaSuccess;
}

cudaError_t cudaPointerGetAttributes(cudaPointerAttributes *attributes, const void *address) {
  ENTERED;
  const HostMemory *found = find_on_host((u64)address, 1);
  attributes->type = is_device((u64)address) ? cudaMemoryTypeDevice : cudaMemoryType(found ? found->kind : 0);
  return cudaSuccess;
}

cudaError_t cudaMemcpy(void *target, const void *source, size_t size, cudaMemcpyKind kind) {
  ENTERED;
  auto fits = [&](const void *address, bool on_device) {
    return is_device((u64)address) == on_device || find_on_host((u64)address, size);
  };
  EXPECT(!size || kind == cudaMemcpyDefault || (fits(target, kind & 1) && fits(source, kind & 2)), cudaErrorInvalidValue);
  return noted(size ? cuMemcpy((u64)target, (u64)source, size) : 0);
}

cudaError_t cudaMemcpyAsync(void *target, const void *source, size_t size, cudaMemcpyKind kind, cudaStream_t stream) {
  ON(stream);
  return cudaMemcpy(target, source, size, kind);
}

cudaError_t cudaMemset(void *target, int byte, size_t size) {
  ENTERED;
  if (find_on_host((u64)target, size)) return memset(target, byte, size), cudaSuccess;
  return noted(size ? cuMemsetD8((u64)target, byte, size) : 0);
}

cudaError_t cudaMemsetAsync(void *target, int byte, size_t size, cudaStream_t stream) {
  ON(stream);
  return cudaMemset(target, byte, size);
}

cudaError_t cudaGetSymbolAddress(void **address, const void *host) {
  ENTERED;
  Loaded *loaded;
  std::string name;
  if (CUresult code = module_of(host, loaded, name)) return noted(code);
  const Variable *variable = loaded->module->variables;
  while (variable->name && variable->name != name) ++variable;
  EXPECT(variable->name, cudaErrorInvalidSymbol);
  return *address = (void *)*variable->address, cudaSuccess;
}

cudaError_t cudaMemcpyToSymbol(const void *host, const void *source, size_t size, size_t offset, cudaMemcpyKind kind) {
  u8 *address;
  cudaError_t code = cudaGetSymbolAddress((void **)&address, host);
  return code ? code : cudaMemcpy(address + offset, source, size, kind);
}

cudaError_t cudaMemcpyFromSymbol(void *target, const void *host, size_t size, size_t offset, cudaMemcpyKind kind) {
  u8 *address;
  cudaError_t code = cudaGetSymbolAddress((void **)&address, host);
  return code ? code : cudaMemcpy(target, address + offset, size, kind);
}

int cublasDestroy_v2(void *handle) { return handle != &primary_context; }
}

// The other products of cuBLAS, by their definitions.
#define PRODUCTS(letter, T)                                                                                            \
  extern "C" int cublas##letter##gemm_v2(void *handle, int ta, int tb, int m, int n, int k, const T *alpha, u64 a,     \
                                         int lda, u64 b, int ldb, const T *beta, u64 c, int ldc) {                     \
    ENTERED;                                                                                                           \
    return multiply(handle, ta, tb, m, n, k, alpha, a, lda, 0, b, ldb, 0, beta, c, ldc, 0, 1);                         \
  }                                                                                                                    \
  extern "C" int cublas##letter##dot_v2(void *, int n, u64 x, int x_step, u64 y, int y_step, T *result) {              \
    *result = 0;                                                                                                       \
    for (s64 i = 0; i < n; ++i) *result += cell<T>(x, i * x_step) * cell<T>(y, i * y_step);                            \
    return 0;                                                                                                          \
  }                                                                                                                    \
  extern "C" int cublas##letter##gemv_v2(void *, int t, int m, int n, const T *alpha, u64 a, int lda, u64 x,           \
                                         int x_step, const T *beta, u64 y, int y_step) {                               \
    for (s64 i = 0; i < (t ? n : m); ++i) {                                                                            \
      T sum = 0, &out = cell<T>(y, i * y_step);                                                                        \
      for (s64 j = 0; j < (t ? m : n); ++j) sum += cell<T>(a, t ? i * lda + j : j * lda + i) * cell<T>(x, j * x_step); \
      out = *alpha * sum + (*beta ? *beta * out : 0);                                                                  \
    }                                                                                                                  \
    return 0;                                                                                                          \
  }
template <class T> T &cell(u64 address, s64 index) { return *(T *)bytes_at(address + index * sizeof(T), sizeof(T)); }
PRODUCTS(S, float)
PRODUCTS(D, double)
