// An exception that leaves a derivative runs its destructors. LeakSanitizer finds any tape or shadow that stays behind.
#include "expect.h"

#include <map>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <vector>

static int depth;
static std::mutex lock;

struct Counted {
  Counted() { depth++; }
  ~Counted() { depth--; }
};

struct Shape {
  virtual ~Shape() = default;
  virtual double area() const = 0;
};

struct Polygon : Shape {
  Counted counted;
  std::vector<double> sides;
  Polygon(double side) : sides(3, side) {}
  double area() const override {
    if (sides[0] < 0) throw std::domain_error("negative");
    return sides[0] * sides[1];
  }
};

__attribute__((noinline)) static double inner(double x, int index) {
  Counted counted;
  std::vector<double> powers{x, x * x};
  std::map<int, double> table{{0, x}, {1, 2 * x}};
  return powers.at(index) * table[index];
}

static double translates(double x, int index) try {
  std::lock_guard<std::mutex> held(lock);
  std::vector<double> terms(100, x);
  for (size_t i = 1; i < terms.size(); i++) terms[i] = sin(terms[i - 1]);
  return terms[0] * inner(x, index) + 0 * terms.back();
} catch (const std::out_of_range &) {
  throw index;
}

static double dispatches(double x) {
  std::unique_ptr<Shape> shape = std::make_unique<Polygon>(x);
  return shape->area();
}

static double allocates(double x, size_t count) {
  Counted counted;
  std::vector<double> first(8, x), second(count, x);
  double sum = 0;
  for (size_t i = 0; i < count; i++) sum += first[i % 8] * second[i];
  return sum;
}

static double steps(double x, int count) {
  Counted counted;
  std::vector<double> state(4, x);
  double *u = state.data();
  for (int step = 0; step < count; step++) {
    cotan_checkpoint(2);
    for (int i = 0; i < 4; i++) u[i] *= x;
    if (u[0] > 100) throw std::overflow_error("unstable");
  }
  return u[3];
}

// The caller's vector is left empty, and so must its shadow be.
static void rolls_back(double x, std::vector<double> *out) {
  try {
    *out = std::vector<double>(3, x);
    (*out)[0] = inner(x, x < 0 ? 2 : 0);
  } catch (...) {
    *out = std::vector<double>();
    throw;
  }
}

static double adopts(double *x) {
  std::unique_ptr<double> owned(x);
  if (*x < 0) throw std::domain_error("negative");
  return *x * *x;
}

static double slope(double x, int index) { return __enzyme_fwddiff((void *)translates, x, 1.0, index); }

#define EXPECT_THROW(Type, call)                                                                                       \
  do {                                                                                                                 \
    bool has_thrown = false;                                                                                           \
    try {                                                                                                              \
      call;                                                                                                            \
    } catch (const Type &) {                                                                                           \
      has_thrown = true;                                                                                               \
    }                                                                                                                  \
    EXPECT(has_thrown, true);                                                                                          \
    EXPECT(depth, 0);                                                                                                  \
    EXPECT(lock.try_lock(), true);                                                                                     \
    lock.unlock();                                                                                                     \
  } while (0)

struct Pair { double first, second; };
struct Stage { void *tape; double value; };

int main() {
  EXPECT(__enzyme_autodiff((void *)translates, 2.0, 1), 64);
  EXPECT_THROW(int, __enzyme_autodiff((void *)translates, 2.0, 2));
  EXPECT_THROW(int, slope(2.0, 2));
  EXPECT_THROW(int, __enzyme_augmentfwd<Stage>((void *)translates, 2.0, 2));
  EXPECT_THROW(int, __enzyme_fwddiff((void *)slope, 2.0, 1.0, 2));
  EXPECT(__enzyme_fwddiff((void *)slope, 2.0, 1.0, 1), 96);

  EXPECT(__enzyme_fwddiff((void *)dispatches, 3.0, 1.0), 6);
  EXPECT_THROW(std::domain_error, __enzyme_fwddiff((void *)dispatches, -3.0, 1.0));
  EXPECT_THROW(std::domain_error, __enzyme_autodiff((void *)dispatches, -3.0));

  EXPECT(__enzyme_autodiff((void *)allocates, 3.0, size_t{5}), 30);
  EXPECT_THROW(std::length_error, __enzyme_autodiff((void *)allocates, 3.0, ~size_t{0}));
  EXPECT_THROW(std::length_error, __enzyme_fwddiff<Pair>((void *)allocates, enzyme_width, 2, 3.0, 1.0, 2.0, ~size_t{0}));
#if !__has_feature(address_sanitizer)
  EXPECT_THROW(std::bad_alloc, __enzyme_autodiff((void *)allocates, 3.0, size_t{1} << 58));
  EXPECT_THROW(std::bad_alloc, __enzyme_fwddiff<Pair>((void *)allocates, enzyme_width, 2, 3.0, 1.0, 2.0, size_t{1} << 58));
#endif

  EXPECT(__enzyme_autodiff((void *)steps, 2.0, 4), 80);
  EXPECT_THROW(std::overflow_error, __enzyme_autodiff((void *)steps, 2.0, 40));

  double d_adopted = 0;
  EXPECT_THROW(std::domain_error, __enzyme_autodiff((void *)adopts, new double(-1), &d_adopted));

  std::vector<double> out, d_out;
  EXPECT_THROW(std::out_of_range, __enzyme_fwddiff<void>((void *)rolls_back, -1.0, 1.0, &out, &d_out));
  EXPECT(out.size() + d_out.size(), 0);
  EXPECT_THROW(std::out_of_range, __enzyme_autodiff((void *)rolls_back, -1.0, &out, &d_out));
  EXPECT(out.size() + d_out.size(), 0);
  return failures;
}
