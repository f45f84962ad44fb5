#include <cotan/cotan.h>

double model(double x);
int main(void) { return __enzyme_autodiff(model, 2.0) != 12; }
