void twice(const double *x, double *y) { *y = 2 * *x; }
double noise(double x) { return x + 1; }
