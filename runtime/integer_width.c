/* A BLAS or LAPACK of 64-bit integers may have the plain Fortran names. A call does not always show that. */
#include "runtime.h"

__attribute__((weak)) void ilaver_(i64 *, i64 *, i64 *);

/* Whether the library fills all 64 bits of its version's number. */
i64 __cotan_integers_are_wide(void) {
  static i64 width;
  if (!LOAD(&width, RELAXED)) {
    i64 version[] = {-1, -1, -1};
    if (ilaver_) ilaver_(version, version + 1, version + 2);
    STORE(&width, version[0] < 0 ? 32 : 64, RELAXED);
  }
  return LOAD(&width, RELAXED) == 64;
}

/* Whether the library would read more of this size than its lower half says. */
i64 __cotan_size_is_wide(const void *size) { return __cotan_integers_are_wide() && *(i64 *)size != *(int32_t *)size; }
