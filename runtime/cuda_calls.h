/* What derivatives of host code use of CUDA's run-time library, which the program itself links. */
#pragma once
#include "runtime.h"

enum { COPY_BY_ADDRESS = 4 };

int cudaDeviceSynchronize(void), cudaGetLastError(void), cudaMalloc(void **, size_t), cudaFree(void *);
int cudaMemcpy(void *target, const void *source, size_t bytes, int kind), cudaMemset(void *, int byte, size_t bytes);

/* One of CUDA's allocations. The members after `is_on_device` are for cuda_snapshots.c. */
struct allocation {
  char *start;
  u64 size;
  bool is_on_device, is_written;
  void *original;                       /* what it held when the loop first touched it */
  struct allocation *next, *next_state; /* of one loop, and of all loops */
};

bool __cotan_cuda_find_allocation(const void *address, struct allocation *found);
void __cotan_cuda_list_state(struct allocation *allocation);
void __cotan_cuda_unlist_state(void *allocation);
void __cotan_cuda_check_apart(const void *shadow);
void __cotan_cuda_wait(void);
void __cotan_cuda_check(int status);
bool __cotan_cuda_is_on_device(const void *address);
void __cotan_cuda_copy(void *target, const void *source, u64 bytes);
void *__cotan_cuda_scratch(u64 bytes);
void __cotan_cuda_free(void *memory);
