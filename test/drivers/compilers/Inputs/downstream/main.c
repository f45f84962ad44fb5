#include <cotan/cotan.h>

static double cube(double x) { return x * x * x; }
int main(void) { return __enzyme_autodiff(cube, 2.0) != 12; }
