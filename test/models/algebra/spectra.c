// RUN: cotan-cc -O0 -w -std=gnu17 %s -o %t -lopenblas -lm && %t

// LAPACK's eigenproblems, singular values and least squares.
#include "routines.h"

#define F(name) NAME(, name##_, name##_)
#define H(real, complex) NAME(, real##_, complex##_)
#define WORK work, I32(400)
#define REAL_WORK IF_COMPLEX(real_work, )
void H(syev, heev)(), H(sygv, hegv)(), H(syevr, heevr)(), H(orgqr, ungqr)(), H(ormqr, unmqr)(), F(stev)();
void F(gesvd)(), F(gesdd)(), F(geev)(), F(geqrf)(), F(gels)(), F(gelss)();

static void run(Real *buffer, int which, int options) {
  T *a = (T *)buffer, *b = a + BLOCK, *c = b + BLOCK, work[400];
  Real *w = (Real *)(c + 20), real_work[200];
  const char *uplo = "UL" + options % 2, *job = "NV" + options / 2 % 2;
  int n = 3, m = 2 + options % 3, two = 2, ld = LD, integers[64], info = 0, keeps_a = 0;
  switch (which) {
  case 0:
    H(syev, heev)(job, uplo, &n, a, &ld, w, work, I32(-1), REAL_WORK & info);
    H(syev, heev)(job, uplo, &n, a, &ld, w, work, I32(creal(work[0])), REAL_WORK & info);
    keeps_a = *job == 'V';
    break;
  case 1:
    F(gesvd)("NS" + options % 2, "NS" + options / 3, &m, &n, a, &ld, w, b, &ld, c, &ld, WORK,
             REAL_WORK & info);
    break;
  case 2:
    F(geqrf)(&m, &n, a, &ld, c, WORK, &info), keeps_a = 1;
    break;
#ifdef EVERYTHING
  case 3: F(gels)(IF_REAL("NT") IF_COMPLEX("NC") + options / 3, &m, &n, &two, a, &ld, b, &ld, WORK, &info), keeps_a = 1; break;
  case 4: H(sygv, hegv)(I32(1 + (options IF_COMPLEX(+2)) % 3), job, uplo, &n, a, &ld, b, &ld, w, WORK, REAL_WORK & info), keeps_a = *job == 'V'; break;
  case 5:
    a[1] += 4, a[LD] -= 4;
    F(geev)("N", job, &n, a, &ld, c, IF_REAL(c + 5, ) work, &ld, b, &ld, WORK, REAL_WORK & info);
    break;
  case 6:
    H(ormqr, unmqr)("LR" + options % 2, IF_REAL("NT") IF_COMPLEX("NC") + options / 3, I32(4), &n, &two, a, &ld, c + 1, b,
                    &ld, WORK, &info);
    H(orgqr, ungqr)(I32(4), &n, &two, a, &ld, c + 1, WORK, &info), keeps_a = 1;
    break;
  case 7:
    F(gelss)(&m, &n, &two, a, &ld, b, &ld, w, &(Real){-1}, integers, WORK, REAL_WORK & info);
    b[3] = m > n ? b[3] * conj(b[3]) : 0, b[3 + LD] = 0;
    break;
  case 8:
    F(gesdd)(IF_REAL("AO" + options / 3) IF_COMPLEX("N"), &m, &n, a, &ld, w, b, &ld, c, &ld, WORK, REAL_WORK integers, &info);
    keeps_a = IF_REAL(options / 3) IF_COMPLEX(0);
    break;
  case 9:
    H(syevr, heevr)("N", "A", uplo, &n, a, &ld, w, w, &n, &n, &(Real){0}, &m, w, b, &ld, integers, WORK,
                    IF_COMPLEX(real_work, I32(200), ) integers + 8, I32(50), &info);
    IF_REAL(F(stev)(job, &n, c, a + 20, b, &ld, work, &info));
    break;
#endif
  }
  if (!keeps_a) memset(a, 0, BLOCK * sizeof(T));
  c[19] += info;
}

int main(void) { return check(10, 6, 1); }
