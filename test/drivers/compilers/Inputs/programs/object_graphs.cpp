// Objects whose layout the analyses cannot keep apart: closures, trees of shared pointers, and tables with strings.
#include "expect.h"

#include <functional>
#include <memory>
#include <string>
#include <unordered_map>

using Function = std::function<double(double)>;

// A closure's double and a pointer to another closure take turns in one place, which the caller seems to reach.
static double composes(double *x) {
  Function scaled = [factor = x[0]](double t) { return factor * t; }, shifted = [&](double t) { return t + x[1]; };
  Function whole = scaled;
  for (const Function &next : {scaled, shifted}) whole = [=](double t) { return next(whole(t)); };
  return whole(x[2]);
}

struct Term {
  virtual ~Term() = default;
  virtual double value() const = 0;
};
struct Number : Term {
  double number;
  Number(double number) : number(number) {}
  double value() const override { return number; }
};
struct Product : Term {
  std::shared_ptr<Term> left, right;
  Product(std::shared_ptr<Term> left, std::shared_ptr<Term> right) : left(left), right(right) {}
  double value() const override { return left->value() * right->value(); }
};

static double builds_a_tree(double *x) {
  std::shared_ptr<Term> tree = std::make_shared<Number>(x[0]);
  for (int i = 1; i < 6; i++) tree = std::make_shared<Product>(tree, std::make_shared<Number>(x[i % 4]));
  return tree->value();
}

static double looks_up(double *x) {
  std::unordered_map<std::string, double> table{{"mass", x[0]}, {"a name too long to lie in place", x[1]}};
  table["force"] = x[2] * table["a name too long to lie in place"];
  return table.at("force") / table["mass"];
}

int main() {
  EXPECT_GRADIENT(composes);
  EXPECT_GRADIENT(builds_a_tree);
  EXPECT_GRADIENT(looks_up);
  return failures;
}
