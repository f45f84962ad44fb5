/* OpenMP's reductions, as critical sections. The runtime would combine the threads' values through a callback. */
#include <stddef.h>
#include <stdint.h>

#include "support.h"

void __kmpc_critical(void *position, int32_t thread, void *lock);
void __kmpc_end_critical(void *position, int32_t thread, void *lock);
void __kmpc_barrier(void *position, int32_t thread);

/* Tells the caller to add its private values to the shared variables itself, and then to end the reduction. */
enum { COMBINE_HERE = 1 };

INLINE int32_t __kmpc_reduce_nowait(void *position, int32_t thread, int32_t count, size_t size, void *values,
                                    void *combine, void *lock) {
  __kmpc_critical(position, thread, lock);
  return COMBINE_HERE;
}

INLINE int32_t __kmpc_reduce(void *position, int32_t thread, int32_t count, size_t size, void *values, void *combine,
                             void *lock) {
  __kmpc_critical(position, thread, lock);
  return COMBINE_HERE;
}

INLINE void __kmpc_end_reduce_nowait(void *position, int32_t thread, void *lock) {
  __kmpc_end_critical(position, thread, lock);
}

INLINE void __kmpc_end_reduce(void *position, int32_t thread, void *lock) {
  __kmpc_end_critical(position, thread, lock);
  __kmpc_barrier(position, thread);
}
