/* Products of arrays of two types. They are many and rare, so they have a file of their own. */
#include "fortran_matmul.h"

#define BOTH_WAYS(x, X, y, Y) MATMULS(x##y, X, Y) MATMULS(y##x, Y, X)
#define WITH_INTEGERS(x, X) BOTH_WAYS(x, X, Integer4, int32_t) BOTH_WAYS(x, X, Integer8, int64_t)
#define WITH_COMPLEX(x, X) BOTH_WAYS(x, X, Complex4, _Complex float) BOTH_WAYS(x, X, Complex8, _Complex double)

BOTH_WAYS(Real4, float, Real8, double)
BOTH_WAYS(Complex4, _Complex float, Complex8, _Complex double)
WITH_COMPLEX(Real4, float)
WITH_COMPLEX(Real8, double)
WITH_INTEGERS(Real4, float)
WITH_INTEGERS(Real8, double)
WITH_INTEGERS(Complex4, _Complex float)
WITH_INTEGERS(Complex8, _Complex double)
