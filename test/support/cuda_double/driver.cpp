// A double of NVIDIA's driver library, declared by NVIDIA's own header. It runs PTX on the CPU, a block at a time.
//
// Device addresses lie in pages that the host cannot touch. Every access of a kernel is checked for bounds, alignment
// and races, and fresh memory holds NaNs.
#include <cuda.h>
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <ucontext.h>

#include <map>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "device.h"

namespace {

const u64 ADDRESS_SPACE = 1ull << 36, MEMORY = 1ull << 30, GAP = 4096, STACK = 128 << 10;
const u32 WARP = 32, MOST_THREADS = 1024, SEVERAL = ~0u;

// Who last touched a byte in some way. The epoch counts the barriers of all blocks.
struct Touch {
  u32 block = 0, epoch = 0, thread = 0;
};

struct Memory {
  std::vector<u8> bytes;
  std::vector<Touch> touches[3];
  void reset(u64 size) {
    bytes.assign(size, 0xff);
    for (auto &each : touches) each.clear();
  }
};

enum State { READY, AT_BARRIER, AT_WARP, DONE };
struct Fiber {
  Thread ids;
  ucontext_t context;
  State state;
  u32 mask, offered, lanes[WARP];
  std::vector<u8> local;
};

struct Function {
  const Module *module;
  const Kernel *kernel;
};

struct Counters {
  u64 launches, blocks, atomics, live_allocations, to_device, to_host, errors;
} counters;

std::recursive_mutex lock;
bool initialized;
int device_count = 1, primary_context;
thread_local CUcontext current;
const char *(*compile)(const char *ptx);
std::string failing, complaint;
CUresult pending;
u64 first_address, next_address;
std::map<u64, Memory> allocations;
std::set<const Module *> modules;
std::map<const Kernel *, Function> functions;

std::vector<Fiber> fibers;
Fiber *running;
ucontext_t scheduler;
Memory shared;
Function launched;
void **parameters;
u32 block, first_block, epoch, warp_epoch[MOST_THREADS / WARP];

CUresult refuse(CUresult code, const std::string &why) {
  complaint = why;
  ++counters.errors;
  return code;
}

[[noreturn]] void stop(CUresult code, const std::string &why) {
  if (!pending) pending = refuse(code, why + " in " + launched.kernel->name);
  device_exit();
}

void wait(State state) {
  running->state = state;
  swapcontext(&running->context, &scheduler);
}

Memory *find(u64 address, u64 size, u64 &offset) {
  auto after = allocations.upper_bound(address);
  if (after == allocations.begin()) return nullptr;
  auto &[start, memory] = *std::prev(after);
  offset = address - start;
  return offset <= memory.bytes.size() && size <= memory.bytes.size() - offset ? &memory : nullptr;
}

bool is_device(u64 address) { return address - first_address < ADDRESS_SPACE; }

// Two accesses race unless both read, both are atomic, or a barrier lies between them.
void check_races(Memory &memory, u64 offset, Access access, bool changes) {
  u32 thread = running - fibers.data();
  auto is_unordered = [&](const Touch &earlier) {
    if (earlier.block < first_block) return false;
    if (earlier.block != block) return true;
    bool is_same_warp = earlier.thread != SEVERAL && earlier.thread / WARP == thread / WARP;
    u32 since = is_same_warp ? warp_epoch[thread / WARP] : epoch;
    return earlier.thread != thread && earlier.epoch >= since;
  };
  for (Access other : {READ, WRITE, ATOMIC}) {
    auto &touches = memory.touches[other];
    bool may_race = access == other ? access == WRITE && changes : true;
    if (may_race && !touches.empty() && is_unordered(touches[offset]))
      stop(CUDA_ERROR_LAUNCH_FAILED, "a race between two threads");
  }
  auto &touches = memory.touches[access];
  touches.resize(memory.bytes.size());
  Touch &last = touches[offset];
  if (access == WRITE || !is_unordered(last))
    last = {block, warp_epoch[thread / WARP], thread};
  else if (last.block == block && last.thread / WARP != thread / WARP)
    last.thread = SEVERAL;
}

void start_thread() {
  launched.kernel->run(running->ids, parameters);
  device_exit();
}

// Lets go the lanes of each warp that have all arrived. Lanes that have exited are not waited for.
bool release_warps(u32 &clock) {
  bool any = false;
  for (u32 thread = 0; thread < fibers.size(); ++thread) {
    if (fibers[thread].state != AT_WARP) continue;
    u32 first = thread / WARP * WARP, mask = fibers[thread].mask, lanes[WARP];
    std::vector<Fiber *> arrived;
    bool is_complete = true;
    for (u32 lane = 0; lane < WARP; ++lane) {
      bool takes_part = mask >> lane & 1 && first + lane < fibers.size() && fibers[first + lane].state != DONE;
      lanes[lane] = takes_part ? fibers[first + lane].offered : ~0u;
      if (takes_part) arrived.push_back(&fibers[first + lane]);
      if (takes_part) is_complete &= fibers[first + lane].state == AT_WARP;
    }
    if (!is_complete) continue;
    for (Fiber *fiber : arrived) fiber->state = READY, memcpy(fiber->lanes, lanes, sizeof lanes);
    warp_epoch[thread / WARP] = ++clock;
    any = true;
  }
  return any;
}

void run_block(const Thread &ids) {
  static char *stacks = (char *)mmap(0, STACK * MOST_THREADS, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  static u32 clock;
  auto begin_epoch = [] {
    epoch = ++clock;
    for (u32 &each : warp_epoch) each = epoch;
  };
  ++block, ++counters.blocks;
  begin_epoch();
  shared.reset(launched.module->shared_bytes);
  for (u32 thread = 0; thread < fibers.size(); ++thread) {
    Fiber &fiber = fibers[thread];
    fiber.ids = ids, fiber.state = READY, fiber.ids.laneid = thread % WARP;
    for (u32 axis = 0, rest = thread; axis < 3; rest /= ids.ntid[axis++]) fiber.ids.tid[axis] = rest % ids.ntid[axis];
    fiber.local.assign(launched.module->local_bytes, 0xff);
    getcontext(&fiber.context);
    fiber.context.uc_stack = {stacks + STACK * thread, 0, STACK};
    makecontext(&fiber.context, start_thread, 0);
  }
  while (!pending) {
    u32 counts[4] = {};
    for (Fiber &fiber : fibers) {
      if (fiber.state == READY && !pending) swapcontext(&scheduler, &(running = &fiber)->context);
      ++counts[fiber.state];
    }
    if (pending || counts[DONE] == fibers.size() || release_warps(clock)) {
      if (counts[DONE] == fibers.size()) return;
    } else if (counts[AT_WARP]) {
      pending = refuse(CUDA_ERROR_LAUNCH_TIMEOUT, "a deadlock between a barrier and a shuffle");
    } else {
      for (Fiber &fiber : fibers) fiber.state = fiber.state == DONE ? DONE : READY;
      begin_epoch();
    }
  }
}

u64 allocate(u64 size) {
  u64 address = next_address;
  next_address += (size + 255) / 256 * 256 + GAP;
  allocations[address].reset(size);
  return address;
}

CUresult release(CUdeviceptr address) {
  if (!allocations.erase(address)) return refuse(CUDA_ERROR_INVALID_VALUE, "this is no live allocation");
  --counters.live_allocations;
  return CUDA_SUCCESS;
}

// Where the bytes at a host or device address are kept; null if they are not all within an allocation.
u8 *bytes_at(u64 address, u64 size) {
  u64 offset;
  if (!is_device(address)) return (u8 *)address;
  Memory *memory = find(address, size, offset);
  return memory ? memory->bytes.data() + offset : nullptr;
}

// A kernel's failure is reported by whatever next waits for it.
CUresult synchronize() {
  CUresult code = pending;
  pending = CUDA_SUCCESS;
  return code;
}

}  // namespace

#define REQUIRE(condition, code) \
  if (!(condition)) return refuse(code, std::string(__func__) + " requires " #condition)
#define ENTER                                         \
  std::lock_guard<std::recursive_mutex> guard(lock);  \
  REQUIRE(failing != __func__, CUDA_ERROR_UNKNOWN)
#define ENTER_DRIVER \
  ENTER;             \
  REQUIRE(initialized, CUDA_ERROR_NOT_INITIALIZED)
#define ENTER_CONTEXT \
  ENTER_DRIVER;       \
  REQUIRE(current, CUDA_ERROR_INVALID_CONTEXT)

extern "C" {

void double_set_compiler(const char *(*callback)(const char *)) { compile = callback; }
void double_set_device_count(int count) { device_count = count; }
void double_fail(const char *function) { failing = function; }
const Counters *double_counters() { return &counters; }

void *device_cell(Space space, u64 address, u32 size, Access access, u64 bits) {
  if (space == GENERIC) {
    space = address >= LOCAL_WINDOW ? LOCAL : address >= SHARED_WINDOW ? SHARED : GLOBAL;
    address -= space == LOCAL ? LOCAL_WINDOW : space == SHARED ? SHARED_WINDOW : 0;
  }
  if (address % size) stop(CUDA_ERROR_MISALIGNED_ADDRESS, "a misaligned access");
  if (space == LOCAL) {
    if (access == ATOMIC) stop(CUDA_ERROR_INVALID_ADDRESS_SPACE, "an atomic on local memory");
    if (address >= running->local.size()) stop(CUDA_ERROR_ILLEGAL_ADDRESS, "an access outside local memory");
    return running->local.data() + address;
  }
  u64 offset = address;
  Memory *memory = space == GLOBAL ? find(address, size, offset) : address < shared.bytes.size() ? &shared : nullptr;
  if (!memory) stop(CUDA_ERROR_ILLEGAL_ADDRESS, "an access outside device memory");
  counters.atomics += access == ATOMIC && space == GLOBAL;
  u8 *cell = memory->bytes.data() + offset;
  check_races(*memory, offset, access, access != WRITE || memcmp(cell, &bits, size));
  return cell;
}

void device_barrier() { wait(AT_BARRIER); }

void device_warp_barrier(u32 mask) {
  if (!(mask >> running->ids.laneid & 1)) stop(CUDA_ERROR_ILLEGAL_INSTRUCTION, "a lane that is not in its own mask");
  running->mask = mask;
  wait(AT_WARP);
}

u64 device_shuffle(Shuffle mode, u32 value, u32 b, u32 c, u32 mask) {
  running->offered = value;
  device_warp_barrier(mask);
  int lane = running->ids.laneid, by = b & 31, segment = c >> 8 & 31;
  int least = lane & segment, most = least | (c & 31 & ~segment);
  int source = mode == UP ? lane - by : mode == DOWN ? lane + by : mode == BFLY ? lane ^ by : least | (by & ~segment);
  bool is_valid = mode == UP ? source >= most : source <= most;
  return running->lanes[is_valid ? source : lane] | (u64)is_valid << 32;
}

void device_exit() {
  wait(DONE);
  __builtin_unreachable();
}

void device_trap() { stop(CUDA_ERROR_LAUNCH_FAILED, "a trap"); }

CUresult cuGetErrorString(CUresult, const char **text) {
  *text = complaint.c_str();
  return CUDA_SUCCESS;
}

CUresult cuInit(unsigned flags) {
  ENTER;
  REQUIRE(flags == 0, CUDA_ERROR_INVALID_VALUE);
  if (!device_count) return refuse(CUDA_ERROR_NO_DEVICE, "no CUDA-capable device is detected");
  if (!initialized)
    first_address = next_address = (u64)mmap(0, ADDRESS_SPACE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  initialized = true;
  return CUDA_SUCCESS;
}

CUresult cuDeviceGet(CUdevice *device, int ordinal) {
  ENTER_DRIVER;
  REQUIRE(ordinal >= 0 && ordinal < device_count, CUDA_ERROR_INVALID_DEVICE);
  *device = 7 + ordinal;
  return CUDA_SUCCESS;
}

CUresult cuDeviceGetAttribute(int *value, CUdevice_attribute attribute, CUdevice device) {
  ENTER_DRIVER;
  REQUIRE(device == 7, CUDA_ERROR_INVALID_DEVICE);
  bool is_major = attribute == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR;
  REQUIRE(is_major || attribute == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, CUDA_ERROR_INVALID_VALUE);
  *value = is_major ? 8 : 0;
  return CUDA_SUCCESS;
}

CUresult cuDevicePrimaryCtxRetain(CUcontext *context, CUdevice device) {
  ENTER_DRIVER;
  REQUIRE(device == 7, CUDA_ERROR_INVALID_DEVICE);
  *context = (CUcontext)&primary_context;
  return CUDA_SUCCESS;
}

CUresult cuCtxSetCurrent(CUcontext context) {
  ENTER_DRIVER;
  REQUIRE(!context || context == (CUcontext)&primary_context, CUDA_ERROR_INVALID_CONTEXT);
  current = context;
  return CUDA_SUCCESS;
}

CUresult cuMemAllocAsync(CUdeviceptr *address, size_t size, CUstream stream) {
  ENTER_CONTEXT;
  REQUIRE(address && size && !stream, CUDA_ERROR_INVALID_VALUE);
  if (size > MEMORY) return refuse(CUDA_ERROR_OUT_OF_MEMORY, "out of memory");
  *address = allocate(size);
  ++counters.live_allocations;
  return CUDA_SUCCESS;
}

CUresult cuMemFreeAsync(CUdeviceptr address, CUstream stream) {
  ENTER_CONTEXT;
  REQUIRE(!stream, CUDA_ERROR_INVALID_VALUE);
  return release(address);
}

CUresult cuMemcpy(CUdeviceptr target, CUdeviceptr source, size_t size) {
  ENTER_CONTEXT;
  if (CUresult code = synchronize()) return code;
  u8 *to = bytes_at(target, size), *from = bytes_at(source, size);
  REQUIRE(to && from, CUDA_ERROR_INVALID_VALUE);
  counters.to_device += size * (is_device(target) && !is_device(source));
  counters.to_host += size * (is_device(source) && !is_device(target));
  memmove(to, from, size);
  return CUDA_SUCCESS;
}

CUresult cuMemsetD8(CUdeviceptr target, unsigned char byte, size_t size) {
  ENTER_CONTEXT;
  REQUIRE(is_device(target) && bytes_at(target, size), CUDA_ERROR_INVALID_VALUE);
  memset(bytes_at(target, size), byte, size);
  return CUDA_SUCCESS;
}

CUresult cuPointerGetAttribute(void *value, CUpointer_attribute attribute, CUdeviceptr address) {
  ENTER_CONTEXT;
  REQUIRE(attribute == CU_POINTER_ATTRIBUTE_DEVICE_POINTER, CUDA_ERROR_INVALID_VALUE);
  REQUIRE(is_device(address) && bytes_at(address, 1), CUDA_ERROR_INVALID_VALUE);
  *(CUdeviceptr *)value = address;
  return CUDA_SUCCESS;
}

CUresult cuModuleLoadData(CUmodule *handle, const void *image) {
  ENTER_CONTEXT;
  const char *path = compile((const char *)image);
  void *library = path ? dlopen(path, RTLD_NOW) : nullptr;
  REQUIRE(library, CUDA_ERROR_INVALID_PTX);
  auto *module = (const Module *)dlsym(library, "module");
  if (modules.insert(module).second)
    for (const Variable *each = module->variables; each->address; ++each)
      memcpy(bytes_at(*each->address = allocate(each->size), each->size), each->contents, each->size);
  *handle = (CUmodule)module;
  return CUDA_SUCCESS;
}

CUresult cuModuleGetFunction(CUfunction *handle, CUmodule module_handle, const char *name) {
  ENTER_CONTEXT;
  auto *module = (const Module *)module_handle;
  REQUIRE(modules.count(module), CUDA_ERROR_INVALID_HANDLE);
  const Kernel *kernel = module->kernels;
  while (kernel->name && strcmp(kernel->name, name)) ++kernel;
  REQUIRE(kernel->name, CUDA_ERROR_NOT_FOUND);
  functions[kernel] = {module, kernel};
  *handle = (CUfunction)kernel;
  return CUDA_SUCCESS;
}

CUresult cuLaunchKernel(CUfunction handle, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by, unsigned bz,
                        unsigned shared_bytes, CUstream stream, void **values, void **extra) {
  ENTER_CONTEXT;
  REQUIRE(functions.count((const Kernel *)handle), CUDA_ERROR_INVALID_HANDLE);
  launched = functions[(const Kernel *)handle], parameters = values;
  REQUIRE(gx && gy && gz && gx < 1u << 31 && gy < 1u << 16 && gz < 1u << 16, CUDA_ERROR_INVALID_VALUE);
  REQUIRE(bx && by && bz && bz <= 64 && (u64)bx * by * bz <= launched.kernel->most_threads, CUDA_ERROR_INVALID_VALUE);
  REQUIRE(!shared_bytes && !stream && values && !extra, CUDA_ERROR_INVALID_VALUE);
  ++counters.launches;
  first_block = block + 1;
  fibers.resize(bx * by * bz);
  // Last block first, since a GPU promises no order.
  for (u64 number = (u64)gx * gy * gz; number-- && !pending;)
    run_block({{}, {bx, by, bz}, {u32(number % gx), u32(number / gx % gy), u32(number / gx / gy)}, {gx, gy, gz}});
  return CUDA_SUCCESS;
}

CUresult cuStreamSynchronize(CUstream stream) {
  ENTER_CONTEXT;
  REQUIRE(!stream, CUDA_ERROR_INVALID_HANDLE);
  return synchronize();
}
}
