/* The calls that cotan-cc and cotan-c++ resolve, most of them under the names that Enzyme gave them. */
#ifndef COTAN_COTAN_H
#define COTAN_COTAN_H

#include <stddef.h>

/* In CUDA, kernels can use the hooks and the markers too. */
#ifdef __CUDACC__
#define COTAN_ANYWHERE __attribute__((host, device))
#define COTAN_MARKER extern __attribute__((device)) int
#else
#define COTAN_ANYWHERE
#define COTAN_MARKER extern int
#endif

/* A program may also declare any hook itself, with the types that it likes. These are overloads that take any
   arguments, so its own declaration is the better match. */
#if defined(__cplusplus)
#define COTAN_HOOK(Result, name)                                                                                       \
  template <int = 0> COTAN_ANYWHERE Result name(...);                                                                  \
  template <typename Declared, typename... Arguments> COTAN_ANYWHERE Declared name(void *function, Arguments...)
#elif defined(__clang__)
#define COTAN_HOOK(Result, name) __attribute__((overloadable)) Result name(...)
#else
#define COTAN_HOOK(Result, name) Result name(void *function, ...)
#endif

/* Each takes the function, and then its arguments. For another result type, declare a function whose name contains
   one of these names; or in C++, write __enzyme_autodiff<Pair>((void *)f, x, y). */
COTAN_HOOK(double, __enzyme_autodiff);
COTAN_HOOK(double, __enzyme_fwddiff);
COTAN_HOOK(void *, __enzyme_augmentfwd);
COTAN_HOOK(double, __enzyme_reverse);
COTAN_HOOK(double, __enzyme_fwdsplit);
COTAN_HOOK(size_t, __enzyme_augmentsize);
COTAN_HOOK(double, __enzyme_call_inactive);
COTAN_HOOK(void, __enzyme_batch);

#if defined(__cplusplus) && !defined(COTAN_MARKERS_AS_IN_ENZYME)
extern "C" {
#endif

/* Markers, which stand before the argument that they describe. Only their names matter. */
COTAN_MARKER enzyme_const, enzyme_out, enzyme_dup, enzyme_dupnoneed, enzyme_dupv, enzyme_dupnoneedv, cotan_shadowed;
COTAN_MARKER enzyme_byref, enzyme_not_overwritten, enzyme_scalar, enzyme_vector, enzyme_buffer, cotan_callee;

/* Markers that describe the whole call. */
COTAN_MARKER enzyme_width, enzyme_primal_return, enzyme_noret, enzyme_strong_zero, enzyme_runtime_activity;
COTAN_MARKER enzyme_const_return, enzyme_active_return, enzyme_dup_return, enzyme_interleave;
COTAN_MARKER enzyme_allocated, enzyme_tape, enzyme_nofree, enzyme_context;

#if defined(__cplusplus) && defined(COTAN_MARKERS_AS_IN_ENZYME)
extern "C" {
#endif

/* Written first in the body of a loop: reverse mode keeps at most `snapshots` states, and recomputes the others. */
void cotan_checkpoint(int snapshots);

/* The same with a choice of schedule. */
enum { COTAN_NO_CHECKPOINTS, COTAN_PERIODIC, COTAN_REVOLVE, COTAN_STORE_ALL, COTAN_BINOMIAL };
void __enzyme_set_checkpointing(int schedule, int snapshots);

/* Names memory that an unknown function changes in a checkpointed loop. Rarely needed; see docs/tape.md. */
void cotan_size_hint(const void *pointer, size_t bytes);

/* The value, with no derivative. Files that call no derivative can use these too. */
COTAN_ANYWHERE double cotan_stop_gradient(double x);
COTAN_ANYWHERE float cotan_stop_gradientf(float x);
long double cotan_stop_gradientl(long double x);
COTAN_ANYWHERE __attribute__((weak)) double cotan_stop_gradient(double x) { return x; }
COTAN_ANYWHERE __attribute__((weak)) float cotan_stop_gradientf(float x) { return x; }
__attribute__((weak)) long double cotan_stop_gradientl(long double x) { return x; }

#ifdef __cplusplus
}

COTAN_ANYWHERE inline float cotan_stop_gradient(float x) { return cotan_stop_gradientf(x); }
inline long double cotan_stop_gradient(long double x) { return cotan_stop_gradientl(x); }
#endif

/* A context owns shadows, in `width` directions: those of globals, of cotan_shadowed arguments, and of all that they
   lead to. They start at zero. __enzyme_shadow(context, address, direction) gives the address of one. */
COTAN_HOOK(void *, __enzyme_context);
COTAN_HOOK(void *, __enzyme_shadow);
COTAN_HOOK(void, __enzyme_zero_shadows);
COTAN_HOOK(void, cotan_free_context);

#undef COTAN_HOOK
#undef COTAN_ANYWHERE
#undef COTAN_MARKER
#endif
