// RUN: cotan-c++ -O1 -Werror -mllvm -enzyme-loose-types=1 %s -o %t && %t

// The spellings of Enzyme's attributes, annotations, pragmas and hints that are obeyed or harmless.
#include <cotan/cotan.h>
#include <cmath>
#include <cstdio>

[[enzyme_inactive]] double plain(double x) { return x; }
[[using enzyme: nofree, inactive]] double scoped(double x) { return x; }
__attribute((noinline, __enzyme_inactive__)) double underscored(double x) { return x; }
__attribute__((annotate("enzyme_inactivenoblockfn"))) double annotated(double x) { return x; }
[[enzyme::function_like("sin"), enzyme::shouldrecompute]] double like_sine(double x) { return x; }
extern __attribute__((enzyme_inactive)) double declared, also_declared[2];
double registered(double x) { return x; }
namespace {
double (*__enzyme_inactivefn_registered)(double) = registered;
}
const char *text = R"(__attribute__((enzyme_unknown)) ")";
constexpr int enzyme_size = 16;
__attribute__((aligned(enzyme_size))) double aligned;

extern "C" void __enzyme_double(void *, size_t);
template <typename T> T __enzyme_ignore_derivatives(T);

double only_the_last(double x) {
  __enzyme_double(&x, sizeof x);
  return plain(x) + scoped(x) + underscored(x) + annotated(x) + registered(x) + __enzyme_ignore_derivatives(x) * x;
}

double through_declared(double x) {
  declared = also_declared[1] = x;
  return (declared + also_declared[1]) * x;
}

double checkpointed(double x, int n) {
  [[enzyme::checkpoint("binomial", 3)]] for (int i = 0; i < n; i++)
    if (i % 2) x *= x;
    else x = std::sqrt(x);
#pragma enzyme checkpoint
  for (int i = 0; i < n; i++) { x = std::log(std::exp(x) * 2); }
  return x;
}

int failures;
void expect(const char *name, double found, double wanted) {
  if (!(std::fabs(found - wanted) < 1e-12)) failures++, std::printf("%s: %g is not %g\n", name, found, wanted);
}

int main(int count, char **) {
  expect("inactive", __enzyme_autodiff((void *)only_the_last, 3.0), 3);
  expect("like", __enzyme_autodiff((void *)like_sine, 3.0), std::cos(3.0));
  expect("declared", __enzyme_autodiff((void *)through_declared, 3.0), 6);
  expect("checkpointed", __enzyme_autodiff((void *)checkpointed, 3.0, 40 * count), 1);
  return failures;
}

double declared, also_declared[2];
