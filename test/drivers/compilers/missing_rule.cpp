// RUN: not cotan-c++ -O2 -c %s -o %t.o 2>&1 | FileCheck %s

// An error in a derivative names the source line, the calls that lead there, and the function as it was written.
#include <cotan/cotan.h>

namespace physics { double drag(double); }

// CHECK: missing_rule.cpp:[[# @LINE + 1]]:{{[0-9]+}}: error: {{.*}}'physics::drag(double)'
static double force(double speed) { return physics::drag(speed); }
// CHECK: missing_rule.cpp:[[# @LINE + 1]]:{{[0-9]+}}: note: called from here
static double work(double speed) { return 2 * force(speed); }

double slope(double speed) { return __enzyme_autodiff((void *)work, speed); }
