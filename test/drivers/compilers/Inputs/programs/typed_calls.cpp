// The typed C++ form, with every kind of function, argument and result.
#include <enzyme/enzyme>
#include <vector>

#include "expect.h"

using namespace enzyme;
using Vector = std::vector<double>;

// A program's own declarations of hooks and markers go along with the header's.
int enzyme_dup;
template <typename... T> void __enzyme_autodiff(void *, T...);

double square(double x) { return x * x; }
double cube(double x) { return x * x * x; }
struct Item { float weight; int id; };
Item heavier(Item item, double by) { return {float(item.weight * by), item.id}; }
Vector scaled(const Vector &x, double by) { return {by * x[0], by * x[1]}; }
void multiply(const double *x, double &y, int n, double by) { y = by * x[n]; }
struct Line {
  double slope, offset;
  double operator()(double x) const { return slope * x + offset; }
};

void functions(bool choice) {
  EXPECT(get<0>(get<0>(autodiff<Reverse>(square, Active(3.0)))), 6);
  EXPECT(get<0>(get<0>(autodiff<Reverse>(choice ? cube : square, Active{3.0}))), 27);
  double k = 5;
  EXPECT(get<0>(autodiff<Forward>([&](auto x) { return k * x * x; }, Duplicated{3.0, 1.0})), 30);
  Line line{2, 1}, dline{};
  auto [gradients, value] = autodiff<ReverseWithPrimal>(Duplicated<Line &>{line, dline}, Active{4.0});
  EXPECT(value, 9);
  EXPECT(get<0>(gradients), 2);
  EXPECT(dline.slope, 4);
  EXPECT(dline.offset, 1);
  auto slope = [](double x) { return get<0>(get<0>(autodiff<Reverse>(cube, Active{x}))); };
  EXPECT(get<0>(autodiff<Forward>(slope, Duplicated{2.0, 1.0})), 12);
}

void results() {
  auto [value, tangent] = autodiff<Forward, Duplicated<double>>(square, Duplicated<double>(3, 1));
  EXPECT(value, 9);
  EXPECT(tangent, 6);
  EXPECT(get<0>(autodiff<Forward, Const<double>>(square, Duplicated<double>(3, 1))), 9);
  EXPECT(get<0>(get<0>(autodiff<Reverse, Const<double>>(square, Active(3.0)))), 0);
  auto item =
      get<0>(autodiff<Forward, DuplicatedNoNeed<Item>>(heavier, Duplicated{Item{2, 7}, Item{1, 0}}, Const{4.0}));
  EXPECT(item.weight, 4);
  Vector x{1, 2}, dx{10, 20};
  auto dy = get<0>(autodiff<Forward>(scaled, Duplicated<const Vector &>{x, dx}, Duplicated{3.0, 1.0}));
  EXPECT(dy[1], 62);
}

void arguments() {
  double x[] = {1, 2}, dx[2] = {}, y, dy = 1;
  tuple<tuple<double>> found = autodiff<Reverse>(multiply, Duplicated<const double *>{x, dx},
                                                 DuplicatedNoNeed<double &>{y, dy}, Const{1}, Active{3.0});
  EXPECT(get<0>(get<0>(found)), 2);
  EXPECT(dx[1], 3);
  auto [dline, dt] =
      get<0>(autodiff<Reverse>([](Line line, float t) { return line(t); }, Active{Line{2, 1}}, Active{4.f}));
  EXPECT(dline.slope, 4);
  EXPECT(dt, 2);
  __enzyme_autodiff((void *)multiply, enzyme_dup, x, dx, &y, &(dy = 1), 0, 3.0);
  EXPECT(dx[0], 3);
}

int main(int count, char **) {
  functions(count > 0);
  results();
  arguments();
  return failures;
}
