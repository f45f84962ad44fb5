// RUN: cotan-cc -O0 -w -std=gnu17 %s -o %t -lopenblas -lm && %t

// Outputs that are LAPACK's own choice: further columns, phases, blocks of pivots, and parts of a spectrum.
#include "routines.h"

#define F(name) NAME(, name##_, name##_)
#define H(real, complex) NAME(, real##_, complex##_)
#define WORK work, I32(400)
#define REAL_WORK IF_COMPLEX(real_work, )
void F(gesvd)(), F(gelss)(), F(geev)(), F(sytrf)(), F(sytrs)(), H(sysv, hesv)(), H(sytrs, hetrs)(), H(syevr, heevr)();
void F(gecon)(), F(geqp3)();
Real F(lansy)();

static void run(Real *buffer, int which, int options) {
  T *a = (T *)buffer, *b = a + BLOCK, *c = b + BLOCK, work[400];
  Real w[5] = {0}, real_work[200];
  const char *uplo = "UL" + options % 2;
  int n = 5, two = 2, ld = LD, integers[64], info = 0, keeps_a = 0, found;
  // One shape is made bidiagonal at once, and a longer one gets QR factors first.
  int longer = 5, shorter = 2 + options / 2 % 2;
  switch (which) {
  case 0:
    F(gesvd)("A", "A", options % 2 ? &shorter : &longer, options % 2 ? &longer : &shorter, a, &ld, w, b, &ld, c, &ld, WORK,
             REAL_WORK & info);
    // Reverse mode refuses a result that depends on the further columns.
    if (is_reversed) memset(options % 2 ? c : b, 0, BLOCK * sizeof(T));
    break;
  case 1:
    for (int i = 0; i < 4; i++) a[(i + options / 2) % 5 * (LD + 1)] *= 0.01;
    H(sysv, hesv)(uplo, &n, &two, a, &ld, integers, b, &ld, WORK, &info), keeps_a = 1;
    H(sytrs, hetrs)(uplo, &n, &two, a, &ld, integers, c, &ld, &info);
    break;
#ifdef EVERYTHING
  case 2:
    for (int i = 0; i < 4; i++) a[(i + options / 2) % 5 * (LD + 1)] *= 0.01;
    F(sytrf)(uplo, &n, a, &ld, integers, WORK, &info), keeps_a = 1;
    F(sytrs)(uplo, &n, &two, a, &ld, integers, c, &ld, &info);
    break;
  case 3:
    H(syevr, heevr)("VN" + options / 4, "IV" + options / 2 % 2, uplo, &n, a, &ld, &(Real){3.9}, &(Real){6.5}, &two, I32(3),
                    &(Real){0}, &found, w, b, &ld, integers, WORK, IF_COMPLEX(real_work, I32(200), ) integers + 10, I32(50), &info);
    for (int i = found; i < n; i++) w[i] = 0;
    break;
  case 4:
    a[1] += 4, a[LD] -= 4;
    F(geev)("VN" + options / 4, "VN" + options % 2, I32(3), a, &ld, c + 15, IF_REAL(c + 20, ) c, &ld, b, &ld, WORK, REAL_WORK & info);
    break;
  case 5:
    F(gelss)(&longer, &shorter, &two, a, &ld, b, &ld, w, &(Real){-1}, integers, WORK, REAL_WORK & info);
    for (T *column = b; is_reversed && column < b + 2 * LD; column += LD) {
      Real squares = 0;
      for (int i = shorter; i < longer; i++) squares += column[i] * conj(column[i]), column[i] = 0;
      column[4] = squares;
    }
    break;
  case 6:
    memset(integers, 0, sizeof integers), keeps_a = 1;
    w[0] = F(lansy)("M1FIOE" + options, uplo, &n, a, &ld, real_work);
    F(gecon)("1", &n, a, &ld, w, real_work, work, real_work + 9, &info);
    if (real_work[0] > 1e-9) F(geqp3)(I32(4), I32(3 + options % 3), a, &ld, integers, c, WORK, REAL_WORK & info);
    break;
#endif
  }
  if (!keeps_a) memset(a, 0, BLOCK * sizeof(T));
  for (int i = 0; i < 5; i++) a[i] += w[i] + info;
}

int main(void) { return check(7, 6, 0) + check(7, 6, 1); }
