/* The state of a forward derivative that may run again at repeated eigenvalues. See dialects/undefined.py. */
#include "runtime.h"

enum { FIRST_RUN = 1, WANTED = 2 };

SHARED _Thread_local i64 __cotan_probe;

i64 __cotan_swap_probe(i64 state) {
  i64 earlier = __cotan_probe;
  __cotan_probe = state;
  return earlier;
}

i64 __cotan_meet_tie(i64 is_split) {
  if (is_split && __cotan_probe == FIRST_RUN) __cotan_probe = WANTED;
  return __cotan_probe;
}
