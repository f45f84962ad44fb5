// RUN: cotan-cc -O0 -w -DCOMPLEX %s -o %t -lopenblas -lm && %t

// Each kind of BLAS routine, in both layouts, with every triangle, side and transposition.
#include "routines.h"
#include <cblas.h>

#define C(real, complex) NAME(cblas_, real, complex)
#ifdef SINGLE
#define MIXED(name) cblas_sc##name
#define SCALE cblas_csscal
#else
#define MIXED(name) cblas_dz##name
#define SCALE cblas_zdscal
#endif
#define S(x) IF_COMPLEX(&) x

static void run(Real *buffer, int which, int options) {
  T *a = (T *)buffer, *b = a + BLOCK, *c = b + BLOCK, alpha = a[23], beta = b[23];
  int layout = 101 + options % 2, uplo = 121 + options / 2 % 2, side = 141 + options / 4 % 2, diag = side - 10;
  int trans = 111 + options / 8, adjoint = trans == 111 ? 111 : 113, plain = trans == 111 ? 111 : 112;
  switch (which) {
  case 0:
    C(swap, swap)(3, a, 2, b, -1);
    c[0] = IF_REAL(C(asum, )) IF_COMPLEX(MIXED(asum))(3, a, 1) * c[NAME(cblas_i, amax, amax)(4, b, 2)];
    IF_COMPLEX(C(, dotc_sub)(3, a, 1, b, -2, c + 1); SCALE(2, MIXED(nrm2)(3, a, 2), b, 3));
    IF_REAL(C(rotg, )(a, a + 1, a + 2, a + 3); C(rot, )(3, b, 1, c, 2, a[2], a[3]));
    IF_REAL(a[10] = options % 4 - 2; C(rotm, )(2, b, 1, c, -1, a + 10));
    return;
  case 1: return C(gbmv, gbmv)(layout, trans, 4, 3, 2, 1, S(alpha), a, LD, b, -1, S(beta), c, 2);
  case 2: return C(spmv, hpmv)(layout, uplo, 3, S(alpha), a, b, 2, S(beta), c, -1);
  case 3: return C(tbmv, tbmv)(layout, uplo, trans, diag, 4, 2, a, LD, b, -2);
  case 4: return C(trsv, trsv)(layout, uplo, trans, diag, 3, a, LD, b, 1);
  case 5: return C(ger, gerc)(layout, 3, 2, S(alpha), a, 1, b, -1, c, LD);
  case 6: return C(syr2, her2)(layout, uplo, 3, S(alpha), a, 1, b, 2, c, LD);
  case 7: return C(symm, hemm)(layout, side, uplo, 3, 2, S(alpha), a, LD, b, LD, S(beta), c, LD);
  case 8: return C(syr2k, her2k)(layout, uplo, adjoint, 3, 2, S(alpha), a, LD, b, LD, creal(beta), c, LD);
  case 9: return C(trsm, trsm)(layout, side, uplo, trans, 131 + options % 3 / 2, 3, 2, S(alpha), a, LD, b, LD);
#ifdef EVERYTHING
  case 10: return C(gemv, gemv)(layout, trans, 3, 2, S(alpha), a, LD, b, -1, S(beta), c, 2);
  case 11: return C(sbmv, hbmv)(layout, uplo, 4, 1, S(alpha), a, LD, b, 2, S(beta), c, -1);
  case 12: return C(symv, hemv)(layout, uplo, 3, S(alpha), a, LD, b, 2, S(beta), c, -1);
  case 13: return C(tpsv, tpsv)(layout, uplo, trans, diag, 3, a, b, 1);
  case 14: return C(spr, hpr)(layout, uplo, 3, creal(alpha), a, 1, c);
  case 15: return C(gemm, gemm)(layout, trans, plain, 3, 2, 4, S(alpha), a, LD, b, LD, S(beta), c, LD);
  case 16: return C(syrk, syrk)(layout, uplo, plain, 3, 2, S(alpha), a, LD, S(beta), c, LD);
  case 17: return C(syrk, herk)(layout, uplo, adjoint, 3, 2, creal(alpha), a, LD, creal(beta), c, LD);
  case 18: return C(trmm, trmm)(layout, side, uplo, trans, diag, 3, 2, S(alpha), a, LD, b, LD);
#endif
  }
}

int main(void) { return check(19, 24, 1); }
