/* What derivatives of host code use of CUDA's run-time library, which the program itself links. */
#pragma once
#include "runtime.h"

enum { COPY_BY_ADDRESS = 4 };

int cudaDeviceSynchronize(void), cudaGetLastError(void), cudaMalloc(void **, size_t), cudaFree(void *);
int cudaMemcpy(void *target, const void *source, size_t bytes, int kind), cudaMemset(void *, int byte, size_t bytes);

void __cotan_cuda_check(int status);
bool __cotan_cuda_is_on_device(const void *address);
void __cotan_cuda_copy(void *target, const void *source, u64 bytes);
void *__cotan_cuda_scratch(u64 bytes);
void __cotan_cuda_free(void *memory);
