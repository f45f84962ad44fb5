// Every way to get memory, to fill it and to copy it.

#include <cstdlib>
#include <cstring>
#include <new>

static thread_local double per_thread[2];

[[gnu::noinline]] static double through(double *cells, const double *x, int n) {
  std::memset(cells, 0, 4 * sizeof(double));
  std::memcpy(cells, x, n * sizeof(double));
  std::memmove(cells + 1, cells, 2 * sizeof(double));
  cells[0] *= cells[2];
  return cells[0] * cells[1] + cells[3];
}

double check_allocation(const double *x, int n) {
  double stack[4];
  double *blocks[] = {
      stack,
      static_cast<double *>(std::malloc(32)),
      static_cast<double *>(std::calloc(4, 8)),
      static_cast<double *>(std::aligned_alloc(32, 32)),
      new (std::align_val_t(64)) double[4],
  };
  double product = 1;
  for (int i = 0; i < n + 2; i++) product *= through(blocks[i], x + i, n);
  for (int i = 1; i < 4; i++) std::free(blocks[i]);
  operator delete[](blocks[4], std::align_val_t(64));
  per_thread[0] = product, per_thread[1] = x[0];
  return per_thread[n % 2] * per_thread[n % 3];
}

struct Counted {
  double value;
  long version;
};

[[gnu::noinline]] static void touch(Counted *counted) {
  long expected = 0;
  __atomic_compare_exchange_n(&counted->version, &expected, 2, false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);
  counted->value *= counted->value * counted->version;
}

double check_compare_and_swap(double x) {
  Counted counted{x, 0};
  touch(&counted);
  return counted.value;
}
