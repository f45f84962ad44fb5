/* What fixed_point_log.c finds out about a fixed-point loop, for fixed_point.c. */
#pragma once
#include "checkpoint.h"

/* _autodiff/tape/fixed_points.py has the same numbers. */
enum role {
  WRITTEN, /* by the probe */
  SKIPPED, /* written only by the program's own steps */
  READ,    /* and never written */
  LISTED,  /* by the user; it may have one of the others too */
  ROLES
};

/* Adjacent derivatives of one type, in one direction. */
struct cells {
  struct cells *next;
  char *shadow;
  i64 count, cell_size, lane;
  enum role role;
};
