// The C library's functions that return through pointers, or take or give complex numbers. Built with -fno-builtin.

#define _GNU_SOURCE
#include <complex.h>
#include <math.h>

#define POINTER_RESULTS(T, f)                                                                                          \
  T check_pointer_results##f(T *x, T *y) {                                                                             \
    int exponent, quotient, sign;                                                                                      \
    T whole, sine;                                                                                                     \
    sincos##f(x[0], y, y + 1);                                                                                         \
    sincos##f(x[1], &sine, x + 1);                                                                                     \
    y[2] = modf##f(x[2] * 7, y + 3) * x[3];                                                                            \
    y[4] = modf##f(x[4] * 7, &whole) * whole * sine;                                                                   \
    y[5] = frexp##f(x[5] * 100, &exponent) * x[5];                                                                     \
    y[6] = remquo##f(x[6] * 9, x[7], &quotient) * x[6];                                                                \
    y[7] = lgamma##f##_r(-x[8] / 2, &sign);                                                                            \
    y[8] = nexttoward##f(x[9], 0) * scalb##f(x[10], 3);                                                                \
    return y[5] * exponent + y[6] * quotient + y[7] * sign;                                                            \
  }

POINTER_RESULTS(double, )
POINTER_RESULTS(float, f)

double check_long_double(double x) {
  long double sine, cosine, whole;
  sincosl(x, &sine, &cosine);
  return modfl(7 * sine, &whole) * cosine;
}

#define COMPLEX_FUNCTIONS(T, f)                                                                                        \
  void check_complex##f(const T complex *z, T complex *w) {                                                            \
    w[0] = cexp##f(z[0]), w[1] = clog##f(z[1]), w[2] = csqrt##f(z[2]), w[3] = cpow##f(z[3], z[4]);                     \
    w[4] = csin##f(z[5]), w[5] = ccos##f(z[6]), w[6] = ctan##f(z[7]), w[7] = clog10##f(z[8]);                          \
    w[8] = csinh##f(z[9]), w[9] = ccosh##f(z[10]), w[10] = ctanh##f(z[11]), w[11] = cproj##f(z[12]);                   \
    w[12] = casin##f(z[13]), w[13] = cacos##f(-z[14]), w[14] = catan##f(z[15]), w[15] = casinh##f(z[16]);              \
    w[16] = cacosh##f(-z[17]), w[17] = catanh##f(z[18]), w[18] = conj##f(z[19]), w[19] = cabs##f(z[20]);               \
    w[20] = carg##f(z[21]), w[21] = creal##f(z[22]), w[22] = cimag##f(z[23]), w[23] = z[24] / z[25];                   \
  }

COMPLEX_FUNCTIONS(double, )
COMPLEX_FUNCTIONS(float, f)

// The compiler calls these only where a product is not a number.
double complex __muldc3(double, double, double, double);
float complex __mulsc3(float, float, float, float);

void check_complex_product(const double *x, double complex *w) { *w = __muldc3(x[0], x[1], x[2], x[3]); }
void check_complex_productf(const float *x, float complex *w) { *w = __mulsc3(x[0], x[1], x[2], x[3]); }
