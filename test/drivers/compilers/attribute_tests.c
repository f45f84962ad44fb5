// RUN: cotan-cc -O1 -std=c2x %s -o %t && %t
// RUN: not cotan-cc -DREFUSED -c %s -o %t.o 2>&1 | FileCheck %s
#include <cotan/cotan.h>

#define SUPPORTS(name) __has_attribute(name)

#if __has_attribute(enzyme_inactive)
__attribute__((enzyme_inactive))
#endif
double first(double x) { return x; }

#if defined(__has_c_attribute) && __has_c_attribute(enzyme::inactive)
[[enzyme::inactive]]
#endif
double second(double x) { return x; }

#if SUPPORTS(enzyme_inactive) && !defined(enzyme_inactive) && !__has_attribute(no_such_thing)
__attribute__((enzyme_inactive))
#endif
double third(double x) { return x; }

#if defined(REFUSED) && __has_attribute(enzyme_allocator)
// CHECK: attribute_tests.c:[[# @LINE + 1]]:{{[0-9]+}}: error: the attribute 'enzyme_allocator' is not supported
void *grab(long size) __attribute__((enzyme_allocator(0)));
#endif

double f(double x) { return x * (first(x) + second(x) + third(x)); }
int main(void) { return __enzyme_autodiff(f, 2.0) != 6; }
