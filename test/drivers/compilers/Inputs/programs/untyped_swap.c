/* One untyped swap that serves packed structs, integers, pointers and doubles. */
#include <string.h>
#include <stdint.h>
static void swapmem(void *a, void *b, size_t n) { char t[64]; memcpy(t, a, n); memcpy(a, b, n); memcpy(b, t, n); }
__attribute__((noinline)) static void gswap(void *a, void *b, size_t n) { swapmem(a, b, n); }
struct __attribute__((packed)) Q { char c; double d; float g; short s; };
double f(double *x) {
  struct Q p = {1, x[0], 2, 3}, q = {2, x[1] * x[2], 4, 5};
  int ia = 1, ib = 2; double *pa = x, *pb = x + 3;
  gswap(&p, &q, sizeof p); gswap(&ia, &ib, 4); gswap(&pa, &pb, 8); gswap(x, x + 1, 8);
  uint64_t u; memcpy(&u, x + 2, 8); volatile uint64_t keep = u; u = keep; double back; memcpy(&back, &u, 8);
  return p.d * q.d * p.g + *pa * *pb * ia + back * back;
}

#define AT {0.7, -1.3, 2.1, 0.4}
#include "check.h"
