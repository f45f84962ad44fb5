/* What cuda.c offers to cublas.c. Each `what` begins the message of a fault. */
#pragma once
#include "runtime.h"

/* `format` takes up to three strings: `what`, `first` and `second`. */
__attribute__((noreturn)) void __cotan_gpu_fail(const char *format, const char *what, const char *first,
                                                const char *second);
/* These two go around each call of the driver, so that the caller's own context, which may be that of another device,
 * is current again afterwards. */
void __cotan_gpu_enter(const char *what);
void __cotan_gpu_leave(const char *what);

/* The contents of `cell`, which `make` gives if it is still null. Threads that race to fill it all store something
 * valid. */
#define ONCE(cell, make)                                 \
  ({                                                     \
    void *known = LOAD(&(cell), ACQUIRE);                \
    if (!known) STORE(&(cell), known = (make), RELEASE); \
    known;                                               \
  })
