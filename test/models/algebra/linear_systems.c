// RUN: cotan-cc -O0 -w -std=gnu17 %s -o %t -lopenblas -lm && %t

// LAPACK's linear systems, with their factors among the outputs.
#include "routines.h"

#define F(name) NAME(, name##_, name##_)
void F(gesv)(), F(getrf)(), F(getrs)(), F(getri)(), F(posv)(), F(potrf)(), F(potrs)(), F(potri)(), F(trtrs)();
void F(trtri)(), F(sysv)(), F(gbtrf)(), F(gbtrs)(), F(pbsv)(), F(ppsv)(), F(gtsv)(), F(gttrf)(), F(gttrs)(), F(ptsv)();
void F(lacpy)(), F(laset)();
Real F(lange)();

static void run(Real *buffer, int which, int options) {
  T *a = (T *)buffer, *b = a + BLOCK, *c = b + BLOCK, work[64];
  const char *uplo = "UL" + options % 2, *trans = "NTC" + options / 2 % 3, *diag = "NU" + options / 2 % 2;
  int n = 3, two = 2, one = 1, ld = LD, pivots[5], info = 0, *count = I32(options < 6 ? 2 : 5);
  options %= 6;
  switch (which) {
  case 0: F(gesv)(&n, &two, a + 1, &ld, pivots, b, &ld, &info); break;
  case 1: F(getrf)(I32(2 + options % 3), &n, a + 1, &ld, pivots, &info); break;
  case 2: F(getrs)(trans, &n, count, a, &ld, (int[]){3, 3, 3}, b, &ld, &info); break;
  case 3: F(posv)(uplo, &n, &two, a, &ld, b, &ld, &info); break;
  case 4:
    F(gbtrf)(I32(4), I32(4), I32(2), I32(0), a, &ld, pivots, &info);
    F(gbtrs)(trans, I32(4), I32(2), I32(0), &two, a, &ld, pivots, b, &ld, &info);
    break;
  case 5:
    for (int j = 0; j < 4; j++) a[j * LD + (*uplo == 'U')] += 5;
    F(pbsv)(uplo, I32(4), &one, &two, a, &ld, b, &ld, &info);
    break;
  case 6: F(gtsv)(I32(5), &two, a + 1, a + 7, a + 13, b, &ld, &info); break;
#ifdef EVERYTHING
  case 7:
    F(getri)(&n, a, &ld, pivots, work, I32(-1), &info);
    F(getri)(&n, a, &ld, (int[]){2, 3, 3}, work, I32(fmin(64, creal(work[0]))), &info);
    break;
  case 8: F(potrf)(uplo, &n, a, &ld, &info), F(potrs)(uplo, &n, count, a, &ld, b, &ld, &info); break;
  case 9: F(potrf)(uplo, &n, a, &ld, &info), F(potri)(uplo, &n, a, &ld, &info); break;
  case 10: F(trtrs)(uplo, trans, diag, &n, count, a, &ld, b, &ld, &info), F(trtri)(uplo, diag, &n, a, &ld, &info); break;
  case 11: F(sysv)(uplo, &n, &two, a, &ld, pivots, b, &ld, work, I32(64), &info); break;
  case 12: a[2 + options % 2] += 5, a[5] += 9, F(ppsv)(uplo, &n, &two, a, b, &ld, &info); break;
  case 13:
    F(gttrf)(I32(5), a + 1, a + 7, a + 13, c, pivots, &info);
    F(gttrs)(trans, I32(5), &two, a + 1, a + 7, a + 13, c, pivots, b, &ld, &info);
    break;
  case 14:
    for (int j = 0; j < 4; j++) buffer[j] += 4;
    F(ptsv)(I32(4), &two, buffer, c + 1, b, &ld, &info);
    break;
  case 15:
    F(lacpy)("ULA" + options % 3, &n, &two, a, &ld, b, &ld), F(laset)(uplo, &two, &n, b, b + 1, a, &ld);
    c[0] = F(lange)("M1IFOE" + options, &n, &two, c, &ld, work);
    break;
#endif
  }
  c[24] += info;
}

int main(void) { return check(16, 12, 1); }
