// RUN: cotan-c++ -std=c++11 -DDEFINITIONS -c %s -o %t.o
// RUN: cotan-c++ -std=c++11 %s %t.o -o %t && %t
// RUN: not %t unseen 2>&1 | FileCheck %s

// A shadow of the program's own, for a variable that another file defines.
#include <cotan/cotan.h>

extern double dgain, doffset, dhidden, plain;
__attribute__((enzyme_shadow(doffset))) extern double offset;
struct Model {
  static double dscale;
  __attribute__((enzyme_shadow(dgain))) static double gain;
  [[enzyme::shadow(dscale)]] static double scale;
};

#ifdef DEFINITIONS
double dgain, doffset, dhidden, plain = 1, offset = 7, Model::gain = 2, Model::scale = 3, Model::dscale;
__attribute__((enzyme_shadow(dhidden))) double hidden = 5;
#else
extern double hidden;
static double seen(double x) { return plain * Model::gain * (x + offset) + Model::scale * x; }
static double unseen(double x) { return hidden * x; }

int main(int count, char **) {
  // CHECK: error: another file gives the global 'hidden' a shadow
  if (count > 1) __enzyme_autodiff<double>((void *)unseen, 3.0);
  return __enzyme_autodiff<double>((void *)seen, 3.0) != 5 || dgain != 10 || doffset != 2 || Model::dscale != 3;
}
#endif
