/* Only the address of a virtual base escapes, and a thunk finds the whole object from it. */
struct Base { double w; virtual double value() { return w; } };
struct Left : virtual Base {};
struct Right : virtual Base { double value() override { return w * w; } };
struct Both : Left, Right {};

double f(double *x) {
  Both both;
  both.w = x[3];
  Base *volatile base = &both;
  return base->value();
}

#define AT {0.7, -1.3, 2.1, 0.4}
#include "check.h"
