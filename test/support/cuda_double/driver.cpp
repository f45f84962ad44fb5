// A double of NVIDIA's driver library, declared by NVIDIA's own header. It runs PTX on the CPU, a block at a time.
//
// Device addresses lie in pages that the host cannot touch. Every access of a kernel is checked for bounds, alignment
// and races, and fresh memory holds NaNs. As on a GPU, the failure of a kernel spoils the context for good.
#include <cuda.h>
#include <dlfcn.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

#include <fstream>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "device.h"

namespace {

const u64 ADDRESS_SPACE = 1ull << 36, MEMORY = 1ull << 30, GAP = 4096, STACK = 128 << 10;
const u32 WARP = 32, MOST_THREADS = 1024, SEVERAL = ~0u;
// The limits of a block on sm_80. A warp's registers come in units of 256, and warps in fours.
const u32 REGISTERS = 64 << 10, USUAL_SHARED = 48 << 10, MOST_SHARED = 163 << 10;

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

enum State { READY, AT_BARRIER, AT_WARP, CONVERGING, DONE };
struct Fiber {
  Thread ids;
  ucontext_t context;
  State state;
  u32 site, mask, present;
  u64 offered, lanes[WARP];
  std::vector<u8> local;
};

struct Function {
  const Module *module;
  const Kernel *kernel;
  u32 registers, most_dynamic_bytes;
};

struct Loaded {
  const Module *module;
  bool is_lean;
  std::map<const Kernel *, Function> functions;
};

struct Counters {
  u64 launches, blocks, atomics, live_allocations, to_device, to_host, waits, errors, products;
} counters;

std::recursive_mutex lock;
bool initialized;
int device_count = 1, has_pools = 1, primary_context, default_pool;
u64 release_threshold;
thread_local std::vector<CUcontext> contexts;
std::string failing, complaint;
CUresult pending, reported;
u64 first_address, next_address;
std::map<u64, Memory> allocations;
// Pinned and managed memory, which both sides can touch. It is not checked for races.
struct HostMemory {
  u64 size;
  int kind;
};
std::map<u64, HostMemory> host_memory;
struct {
  u64 limit = 8 << 20, taken;
  bool is_used;
} heap;
std::set<const Module *> libraries;
std::set<void *> handles;

std::vector<Fiber> fibers;
Fiber *running;
ucontext_t scheduler;
Memory shared;
Function launched;
void **parameters;
u32 dynamic_bytes, votes, block, first_block, epoch, warp_epoch[MOST_THREADS / WARP];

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

const HostMemory *find_on_host(u64 address, u64 size) {
  auto after = host_memory.upper_bound(address);
  if (after == host_memory.begin()) return nullptr;
  auto &[start, memory] = *std::prev(after);
  return address - start + size <= memory.size ? &memory : nullptr;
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
    u32 first = thread / WARP * WARP, mask = fibers[thread].mask, present = 0;
    u64 lanes[WARP];
    std::vector<Fiber *> arrived;
    bool is_complete = true;
    for (u32 lane = 0; lane < WARP; ++lane) {
      bool takes_part = mask >> lane & 1 && first + lane < fibers.size() && fibers[first + lane].state != DONE;
      lanes[lane] = takes_part ? fibers[first + lane].offered : ~0u;
      if (!takes_part) continue;
      arrived.push_back(&fibers[first + lane]);
      present |= 1u << lane;
      is_complete &= arrived.back()->state == AT_WARP && arrived.back()->mask == mask;
    }
    if (!is_complete) continue;
    for (Fiber *fiber : arrived) fiber->state = READY, fiber->present = present, memcpy(fiber->lanes, lanes, sizeof lanes);
    warp_epoch[thread / WARP] = ++clock;
    any = true;
  }
  return any;
}

// The lanes of a warp that have stopped at one `activemask` go on together.
bool converge() {
  std::map<std::pair<u32, u32>, u32> masks;
  for (u32 thread = 0; thread < fibers.size(); ++thread)
    if (fibers[thread].state == CONVERGING) masks[{thread / WARP, fibers[thread].site}] |= 1u << thread % WARP;
  for (u32 thread = 0; thread < fibers.size(); ++thread)
    if (Fiber &fiber = fibers[thread]; fiber.state == CONVERGING)
      fiber.state = READY, fiber.present = masks[{thread / WARP, fiber.site}];
  return !masks.empty();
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
  shared.reset(launched.module->shared_bytes + dynamic_bytes);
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
    u32 counts[DONE + 1] = {};
    for (Fiber &fiber : fibers) {
      if (fiber.state == READY && !pending) swapcontext(&scheduler, &(running = &fiber)->context);
      ++counts[fiber.state];
    }
    if (pending || counts[DONE] == fibers.size() || converge() || release_warps(clock)) {
      if (counts[DONE] == fibers.size()) return;
    } else if (counts[AT_WARP]) {
      pending = refuse(CUDA_ERROR_LAUNCH_TIMEOUT, "a shuffle that some lanes of its mask never reach");
    } else {
      std::set<u32> sites;
      votes = 0;
      for (Fiber &fiber : fibers)
        if (fiber.state != DONE) fiber.state = READY, votes += fiber.offered, sites.insert(fiber.site);
      if (sites.size() > 1) pending = refuse(CUDA_ERROR_LAUNCH_FAILED, "threads of a block at different barriers");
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
  ++counters.waits;
  return reported = pending;
}

// The program `translate`, in this library's folder, turns X.ptx into X.so.
void *compile(const std::string &ptx) {
  Dl_info self;
  dladdr((void *)compile, &self);
  std::string path = self.dli_fname, folder = path.substr(0, path.rfind('/') + 1);
  std::string stem = folder + std::to_string(std::hash<std::string>()(ptx)), library = stem + ".so";
  if (access(library.c_str(), F_OK)) {
    std::string translator = folder + "translate", source = stem + ".ptx";
    std::ofstream(source) << ptx;
    char *arguments[] = {translator.data(), source.data(), nullptr};
    pid_t child;
    // The translator is no CUDA program.
    std::vector<char *> environment;
    for (char **each = environ; *each; ++each)
      if (strncmp(*each, "LD_PRELOAD=", 11)) environment.push_back(*each);
    environment.push_back(nullptr);
    if (!posix_spawn(&child, arguments[0], nullptr, nullptr, arguments, environment.data())) waitpid(child, nullptr, 0);
  }
  return dlopen(library.c_str(), RTLD_NOW);
}

CUresult load_module(CUmodule *handle, const void *image, bool is_lean) {
  void *library = compile((const char *)image);
  if (!library) return refuse(CUDA_ERROR_INVALID_PTX, "the PTX does not compile");
  auto *module = (const Module *)dlsym(library, "module");
  if (libraries.insert(module).second)
    for (const Variable *each = module->variables; each->address; ++each)
      memcpy(bytes_at(*each->address = allocate(each->size), each->size), each->contents, each->size);
  handles.insert(*handle = (CUmodule) new Loaded{module, is_lean});
  return CUDA_SUCCESS;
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
#define ENTER_CONTEXT                                     \
  ENTER_DRIVER;                                           \
  REQUIRE(!contexts.empty(), CUDA_ERROR_INVALID_CONTEXT); \
  if (reported) return reported

extern "C" {

void double_set_device_count(int count) { device_count = count; }
void double_set_pools(int has) { has_pools = has; }
void double_fail(const char *function) { failing = function; }
void double_reset() { pending = reported = CUDA_SUCCESS; }
int double_context_depth() { return contexts.size(); }
const Counters *double_counters() { return &counters; }

void device_check_alignment(u64 address, u32 size) {
  if (address % size) stop(CUDA_ERROR_MISALIGNED_ADDRESS, "a misaligned access");
}

void *device_cell(Space space, u64 address, u32 size, Access access, u64 bits) {
  if (space == GENERIC) {
    space = address >= LOCAL_WINDOW ? LOCAL : address >= SHARED_WINDOW ? SHARED : GLOBAL;
    address -= space == LOCAL ? LOCAL_WINDOW : space == SHARED ? SHARED_WINDOW : 0;
  }
  device_check_alignment(address, size);
  if (space == LOCAL) {
    if (access == ATOMIC) stop(CUDA_ERROR_INVALID_ADDRESS_SPACE, "an atomic on local memory");
    if (address >= running->local.size()) stop(CUDA_ERROR_ILLEGAL_ADDRESS, "an access outside local memory");
    return running->local.data() + address;
  }
  u64 offset = address;
  Memory *memory = space == GLOBAL ? find(address, size, offset) : address + size <= shared.bytes.size() ? &shared : nullptr;
  if (!memory && space == GLOBAL && find_on_host(address, size)) return (void *)address;
  if (!memory) stop(CUDA_ERROR_ILLEGAL_ADDRESS, "an access outside device memory");
  counters.atomics += access == ATOMIC && space == GLOBAL;
  u8 *cell = memory->bytes.data() + offset;
  check_races(*memory, offset, access, access != WRITE || memcmp(cell, &bits, size));
  return cell;
}

u32 device_barrier(u32 site, bool predicate) {
  running->site = site, running->offered = predicate;
  wait(AT_BARRIER);
  return votes;
}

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

u32 device_ballot(bool predicate, u32 mask) {
  running->offered = predicate;
  device_warp_barrier(mask);
  u32 ballot = 0;
  for (u32 lane = 0; lane < WARP; ++lane) ballot |= (running->lanes[lane] & 1) << lane;
  return ballot & running->present;
}

u32 device_active_mask(u32 site) {
  running->site = site;
  wait(CONVERGING);
  return running->present;
}

u32 device_match(u64 value, u32 mask) {
  running->offered = value;
  device_warp_barrier(mask);
  u32 same = 0;
  for (u32 lane = 0; lane < WARP; ++lane) same |= u32(running->lanes[lane] == value) << lane;
  return same & running->present;
}

u32 device_dynamic_shared_bytes() { return dynamic_bytes; }

u64 device_malloc(u64 size) {
  heap.is_used = true;
  if (size > heap.limit - heap.taken) return 0;
  heap.taken += size, ++counters.live_allocations;
  return allocate(size);
}

void device_free(u64 address) {
  if (!address) return;
  if (!allocations.count(address)) stop(CUDA_ERROR_ILLEGAL_ADDRESS, "a free of what is no live allocation");
  heap.taken -= allocations[address].bytes.size();
  release(address);
}

// Each argument is aligned to its size.
void device_print(u64 format, u64 arguments) {
  u64 offset = 0;
  auto next = [&](u32 size) {
    offset = (offset + size - 1) / size * size + size;
    return device_cell(GENERIC, arguments + offset - size, size, READ, 0);
  };
  for (const char *at = (char *)bytes_at(format, 1); *at; ++at) {
    if (*at != '%' || *++at == '%') {
      putchar(*at);
      continue;
    }
    std::string conversion(at - 1, strcspn(at, "diouxXeEfFgGcsp") + 2);
    at += conversion.size() - 2;
    if (strchr("eEfFgG", *at)) printf(conversion.c_str(), *(double *)next(8));
    else if (*at == 's') printf(conversion.c_str(), bytes_at(*(u64 *)next(8), 1));
    else if (conversion.find_first_of("lzp") != std::string::npos) printf(conversion.c_str(), *(u64 *)next(8));
    else printf(conversion.c_str(), *(u32 *)next(4));
  }
}

void device_fail_assertion(u64 message) {
  stop(CUDA_ERROR_ASSERT, std::string("the assertion '") + (char *)bytes_at(message, 1) + "' failed");
}

void device_lacks(const char *instruction) { stop(CUDA_ERROR_NOT_SUPPORTED, std::string("the double lacks ") + instruction); }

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

CUresult cuDeviceGetName(char *name, int size, CUdevice device) {
  ENTER_DRIVER;
  REQUIRE(device == 7, CUDA_ERROR_INVALID_DEVICE);
  snprintf(name, size, "A double of the driver");
  return CUDA_SUCCESS;
}

CUresult cuDriverGetVersion(int *version) {
  *version = CUDA_VERSION;
  return CUDA_SUCCESS;
}

CUresult cuDeviceGetAttribute(int *value, CUdevice_attribute attribute, CUdevice device) {
  ENTER_DRIVER;
  REQUIRE(device == 7, CUDA_ERROR_INVALID_DEVICE);
  if (attribute == CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED) return *value = has_pools, CUDA_SUCCESS;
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

CUresult cuDeviceGetDefaultMemPool(CUmemoryPool *pool, CUdevice device) {
  ENTER_DRIVER;
  REQUIRE(device == 7, CUDA_ERROR_INVALID_DEVICE);
  REQUIRE(has_pools, CUDA_ERROR_NOT_SUPPORTED);
  *pool = (CUmemoryPool)&default_pool;
  return CUDA_SUCCESS;
}

CUresult cuMemPoolSetAttribute(CUmemoryPool pool, CUmemPool_attribute attribute, void *value) {
  ENTER_DRIVER;
  REQUIRE(pool == (CUmemoryPool)&default_pool && attribute == CU_MEMPOOL_ATTR_RELEASE_THRESHOLD, CUDA_ERROR_INVALID_VALUE);
  release_threshold = *(cuuint64_t *)value;
  return CUDA_SUCCESS;
}

CUresult cuCtxPushCurrent(CUcontext context) {
  ENTER_DRIVER;
  REQUIRE(context == (CUcontext)&primary_context, CUDA_ERROR_INVALID_CONTEXT);
  contexts.push_back(context);
  return CUDA_SUCCESS;
}

CUresult cuCtxPopCurrent(CUcontext *context) {
  std::lock_guard<std::recursive_mutex> guard(lock);
  REQUIRE(!contexts.empty(), CUDA_ERROR_INVALID_CONTEXT);
  *context = contexts.back();
  contexts.pop_back();
  REQUIRE(failing != __func__, CUDA_ERROR_UNKNOWN);
  return CUDA_SUCCESS;
}

CUresult cuMemAlloc(CUdeviceptr *address, size_t size) {
  ENTER_CONTEXT;
  REQUIRE(address && size, CUDA_ERROR_INVALID_VALUE);
  if (size > MEMORY) return refuse(CUDA_ERROR_OUT_OF_MEMORY, "out of memory");
  *address = allocate(size);
  ++counters.live_allocations;
  return CUDA_SUCCESS;
}

CUresult cuMemFree(CUdeviceptr address) {
  ENTER_CONTEXT;
  return release(address);
}

CUresult cuMemAllocAsync(CUdeviceptr *address, size_t size, CUstream stream) {
  ENTER_CONTEXT;
  REQUIRE(has_pools && !stream, CUDA_ERROR_NOT_SUPPORTED);
  // A GPU would only be slow.
  REQUIRE(release_threshold, CUDA_ERROR_NOT_PERMITTED);
  return cuMemAlloc(address, size);
}

CUresult cuMemFreeAsync(CUdeviceptr address, CUstream stream) {
  ENTER_CONTEXT;
  REQUIRE(has_pools && !stream, CUDA_ERROR_NOT_SUPPORTED);
  return release(address);
}

CUresult cuMemcpy(CUdeviceptr target, CUdeviceptr source, size_t size) {
  ENTER_CONTEXT;
  if (!is_device(target) || !is_device(source))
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

CUresult cuPointerGetAttributes(unsigned count, CUpointer_attribute *attributes, void **values, CUdeviceptr address) {
  ENTER_CONTEXT;
  for (unsigned each = 0; each < count; ++each) {
    bool asks_start = attributes[each] == CU_POINTER_ATTRIBUTE_RANGE_START_ADDR;
    if (asks_start || attributes[each] == CU_POINTER_ATTRIBUTE_RANGE_SIZE) {
      u64 offset = 0, size = 0;
      if (const HostMemory *pinned = find_on_host(address, 1))
        offset = address - std::prev(host_memory.upper_bound(address))->first, size = pinned->size;
      else if (Memory *memory = find(address, 1, offset))
        size = memory->bytes.size();
      *(u64 *)values[each] = asks_start ? address - offset : size;
      continue;
    }
    bool is_for_device = attributes[each] == CU_POINTER_ATTRIBUTE_DEVICE_POINTER;
    REQUIRE(is_for_device || attributes[each] == CU_POINTER_ATTRIBUTE_HOST_POINTER, CUDA_ERROR_INVALID_VALUE);
    *(CUdeviceptr *)values[each] = is_for_device && is_device(address) && bytes_at(address, 1) ? address : 0;
  }
  return CUDA_SUCCESS;
}

CUresult cuModuleLoadData(CUmodule *handle, const void *image) {
  ENTER_CONTEXT;
  return load_module(handle, image, false);
}

CUresult cuModuleLoadDataEx(CUmodule *handle, const void *image, unsigned count, CUjit_option *options, void **values) {
  ENTER_CONTEXT;
  REQUIRE(count == 1 && options[0] == CU_JIT_MAX_REGISTERS && (u64)values[0] == 64, CUDA_ERROR_INVALID_VALUE);
  return load_module(handle, image, true);
}

CUresult cuModuleGetFunction(CUfunction *handle, CUmodule module_handle, const char *name) {
  ENTER_CONTEXT;
  REQUIRE(handles.count(module_handle), CUDA_ERROR_INVALID_HANDLE);
  auto &[module, is_lean, functions] = *(Loaded *)module_handle;
  const Kernel *kernel = module->kernels;
  while (kernel->name && strcmp(kernel->name, name)) ++kernel;
  REQUIRE(kernel->name, CUDA_ERROR_NOT_FOUND);
  u32 registers = is_lean && kernel->registers > 64 ? 64 : kernel->registers;
  Function fresh = {module, kernel, registers, USUAL_SHARED - kernel->static_shared_bytes};
  handles.insert(*handle = (CUfunction)&functions.emplace(kernel, fresh).first->second);
  return CUDA_SUCCESS;
}

CUresult cuFuncSetAttribute(CUfunction handle, CUfunction_attribute attribute, int value) {
  ENTER_CONTEXT;
  REQUIRE(handles.count(handle), CUDA_ERROR_INVALID_HANDLE);
  auto &function = *(Function *)handle;
  REQUIRE(attribute == CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, CUDA_ERROR_INVALID_VALUE);
  REQUIRE((u32)value <= MOST_SHARED - function.kernel->static_shared_bytes, CUDA_ERROR_INVALID_VALUE);
  function.most_dynamic_bytes = value;
  return CUDA_SUCCESS;
}

CUresult cuLaunchKernel(CUfunction handle, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by, unsigned bz,
                        unsigned shared_bytes, CUstream stream, void **values, void **extra) {
  ENTER_CONTEXT;
  REQUIRE(handles.count(handle), CUDA_ERROR_INVALID_HANDLE);
  launched = *(Function *)handle, parameters = values, dynamic_bytes = shared_bytes;
  REQUIRE(gx && gy && gz && gx < 1u << 31 && gy < 1u << 16 && gz < 1u << 16, CUDA_ERROR_INVALID_VALUE);
  REQUIRE(bx && by && bz && bz <= 64 && (u64)bx * by * bz <= launched.kernel->most_threads, CUDA_ERROR_INVALID_VALUE);
  REQUIRE(shared_bytes <= launched.most_dynamic_bytes && !stream && values && !extra, CUDA_ERROR_INVALID_VALUE);
  u32 warps = (bx * by * bz + 4 * WARP - 1) / (4 * WARP) * 4;
  REQUIRE(warps * ((launched.registers + 7) / 8 * 256) <= REGISTERS, CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES);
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

// What cotan calls of cuBLAS. The matrices are stored by columns.
extern "C" int cublasCreate_v2(void **handle) {
  ENTER;
  *handle = &primary_context;
  return 0;
}

template <class T>
int multiply(void *handle, int a_transposed, int b_transposed, int m, int n, int k, const T *alpha, u64 a, int lda,
             s64 a_stride, u64 b, int ldb, s64 b_stride, const T *beta, u64 c, int ldc, s64 c_stride, int count) {
  ENTER_CONTEXT;
  auto matrix = [](u64 address, s64 offset, int rows, int columns, int leading) {
    bool is_valid = (is_device(address) || find_on_host(address, 1)) && leading >= (rows ? rows : 1);
    if (is_valid && !(rows && columns)) return (T *)address;
    return is_valid ? (T *)bytes_at(address + offset * sizeof(T), ((columns - 1ull) * leading + rows) * sizeof(T)) : 0;
  };
  for (s64 item = 0; item < count; ++item) {
    T *left = matrix(a, item * a_stride, a_transposed ? k : m, a_transposed ? m : k, lda);
    T *right = matrix(b, item * b_stride, b_transposed ? n : k, b_transposed ? k : n, ldb);
    T *out = matrix(c, item * c_stride, m, n, ldc);
    REQUIRE(handle == &primary_context && left && right && out, CUDA_ERROR_INVALID_VALUE);
    for (s64 j = 0; j < n; ++j)
      for (s64 i = 0; i < m; ++i) {
        T sum = 0, &cell = out[j * ldc + i];
        for (s64 l = 0; l < k; ++l)
          sum += left[a_transposed ? i * lda + l : l * lda + i] * right[b_transposed ? l * ldb + j : j * ldb + l];
        cell = *alpha * sum + (*beta ? *beta * cell : 0);
      }
  }
  ++counters.products;
  return 0;
}

#define PRODUCT(name, T)                                                                                              \
  extern "C" int name(void *handle, int ta, int tb, int m, int n, int k, const T *alpha, u64 a, int lda, s64 sa, u64 b, \
                      int ldb, s64 sb, const T *beta, u64 c, int ldc, s64 sc, int count) {                            \
    return multiply(handle, ta, tb, m, n, k, alpha, a, lda, sa, b, ldb, sb, beta, c, ldc, sc, count);                 \
  }
PRODUCT(cublasSgemmStridedBatched, float)
PRODUCT(cublasDgemmStridedBatched, double)
