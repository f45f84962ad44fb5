/* Loops that iterate to a fixed point, and are differentiated there. docs/equations.md describes them. */
#ifndef COTAN_ENZYME_FIXED_POINT_H
#define COTAN_ENZYME_FIXED_POINT_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

extern int enzyme_fp_state, enzyme_fp_reduction, enzyme_fp_max_iters, enzyme_fp_control, enzyme_checkpoint_region;

/* The loop `for (int64_t i = 0; step(i, arguments...); i++);`. Markers and their values stand before the arguments. */
void __enzyme_fixed_point(void *step, ...);

/* Marks the loop that it is in. Each array of the state follows, with its size in bytes. */
void __enzyme_set_fixed_point(double reduction, int64_t max_iters, void *control, ...);

#ifdef __cplusplus
}
#endif
#endif
