// std::function, std::complex, exceptions that pass through, objects made outside, and the C++ ways to call a hook.
#include "expect.h"
#include <complex>
#include <enzyme/enzyme>
#include <functional>
#include <memory>
#include <stdexcept>
#include <vector>

static double closures(double *x) {
  double a = x[0], b = x[1], c = x[2];
  std::vector<std::function<double(double)>> steps{[a](double t) { return a * t; },
                                                   [a, b, c](double t) { return std::sin(a * t + b) * c; }};
  double t = x[3];
  for (const auto &step : steps) t = step(t);
  return t;
}

static double complex_numbers(double *x) {
  std::complex<double> z(x[0], x[1]), w(x[2], x[3]);
  return std::abs(std::exp(z) * w / (z + w)) + std::arg(std::sqrt(w));
}

static double may_throw(double *x) {
  if (x[0] > 100) throw std::domain_error("too large");
  std::vector<double> values(x, x + 4);
  return values.at(1) * values.at(2);
}

struct Shape {
  virtual ~Shape() = default;
  virtual double area(double size) const = 0;
};
struct Square : Shape {
  double area(double size) const override { return size * size; }
};
struct Circle : Shape {
  double radius;
  explicit Circle(double radius) : radius(radius) {}
  double area(double size) const override { return 3 * size * radius * radius; }
};

static double downcast(double *x) {
  std::unique_ptr<Shape> shape = std::make_unique<Circle>(x[0] * x[1]);
  return dynamic_cast<Square *>(shape.get()) ? 0 : dynamic_cast<Circle &>(*shape).radius * shape->area(x[2]);
}

static double area_of(const Shape &shape, double size) { return shape.area(size); }

[[enzyme::inactive]] static double frozen(double x) { return x; }
static double product(double x, double y) { return x * y * frozen(y); }
static void cube(const double *x, double *y) { *y = *x * *x * *x; }

template <typename Function, typename... Arguments> double gradient(Function function, Arguments... arguments) {
  return __enzyme_autodiff<double>((void *)function, arguments...);
}

int main() {
  EXPECT_GRADIENT(closures);
  EXPECT_GRADIENT(complex_numbers);
  EXPECT_GRADIENT(may_throw);
  EXPECT_GRADIENT(downcast);

  double large[4] = {1000}, shadow[4] = {};
  try {
    __enzyme_fwddiff((void *)may_throw, large, shadow);
    failures++;
  } catch (const std::domain_error &) {
  }

  Square square;
  EXPECT(__enzyme_autodiff((void *)area_of, enzyme_const, &square, 3.0), 6);
  EXPECT(gradient(product, enzyme_const, 2.0, 3.0), 6);
  EXPECT(gradient(+[](double x) { return x * x; }, 3.0), 6);

  auto both = enzyme::autodiff<enzyme::Reverse>(product, enzyme::Active<double>{2}, enzyme::Active<double>{3});
  EXPECT(enzyme::get<0>(enzyme::get<0>(both)), 9), EXPECT(enzyme::get<1>(enzyme::get<0>(both)), 6);
  auto valued =
      enzyme::autodiff<enzyme::ReverseWithPrimal>(product, enzyme::Active<double>{2}, enzyme::Const<double>{3});
  EXPECT(enzyme::get<0>(enzyme::get<0>(valued)), 9), EXPECT(enzyme::get<1>(valued), 18);
  auto tangent = enzyme::autodiff<enzyme::Forward>(product, enzyme::Duplicated<double>{2, 1}, enzyme::Const<double>{3});
  EXPECT(enzyme::get<0>(tangent), 9);
  double x = 2, dx = 0, y, dy = 1;
  enzyme::autodiff<enzyme::Reverse>(cube, enzyme::Duplicated<double *>{&x, &dx},
                                    enzyme::DuplicatedNoNeed<double *>{&y, &dy});
  EXPECT(dx, 12);
  return failures;
}
