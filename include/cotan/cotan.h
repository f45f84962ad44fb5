/* The calls that cotan-cc and cotan-c++ resolve, under the names that Enzyme gave them. */
#ifndef COTAN_COTAN_H
#define COTAN_COTAN_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Markers, which stand before the argument that they describe. Only their names matter. */
extern int enzyme_const, enzyme_out, enzyme_dup, enzyme_dupnoneed, enzyme_dupv, enzyme_dupnoneedv;

/* Markers that describe the whole call. */
extern int enzyme_width, enzyme_primal_return, enzyme_noret, enzyme_strong_zero, enzyme_runtime_activity;
extern int enzyme_const_return, enzyme_active_return, enzyme_dup_return;
extern int enzyme_not_overwritten, enzyme_allocated, enzyme_tape;

/* For another result type, declare a function whose name contains one of these names. */
double __enzyme_autodiff(void *function, ...);
double __enzyme_fwddiff(void *function, ...);
void *__enzyme_augmentfwd(void *function, ...);
double __enzyme_reverse(void *function, ...);
size_t __enzyme_augmentsize(void *function, ...);
double __enzyme_call_inactive(void *function, ...);

/* Written first in the body of a loop: reverse mode keeps at most `snapshots` states, and recomputes the others. */
void cotan_checkpoint(int snapshots);

/* The same with a choice of schedule. */
enum { COTAN_NO_CHECKPOINTS, COTAN_PERIODIC, COTAN_REVOLVE, COTAN_STORE_ALL, COTAN_BINOMIAL };
void __enzyme_set_checkpointing(int schedule, int snapshots);

/* Says how much memory a pointer argument addresses, which a checkpointed loop that writes it must save. */
void cotan_size_hint(const void *pointer, size_t bytes);

/* The value, with no derivative. Files that call no derivative can use these too. */
double cotan_stop_gradient(double x);
float cotan_stop_gradientf(float x);
long double cotan_stop_gradientl(long double x);
__attribute__((weak)) double cotan_stop_gradient(double x) { return x; }
__attribute__((weak)) float cotan_stop_gradientf(float x) { return x; }
__attribute__((weak)) long double cotan_stop_gradientl(long double x) { return x; }

#ifdef __cplusplus
}

inline float cotan_stop_gradient(float x) { return cotan_stop_gradientf(x); }
inline long double cotan_stop_gradient(long double x) { return cotan_stop_gradientl(x); }

/* In C++ the result type may be given directly: __enzyme_autodiff<Pair>((void *)f, x, y). */
template <typename Result, typename... Arguments> Result __enzyme_autodiff(void *function, Arguments...);
template <typename Result, typename... Arguments> Result __enzyme_fwddiff(void *function, Arguments...);
template <typename Result, typename... Arguments> Result __enzyme_augmentfwd(void *function, Arguments...);
template <typename Result, typename... Arguments> Result __enzyme_reverse(void *function, Arguments...);
#endif

#endif
