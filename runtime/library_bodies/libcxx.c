/* The prebuilt parts of libc++ that move floats, or that call back into the program. */
#include <stddef.h>

#include "sorting.c"

#define SORT(T, letter)                                                                                                \
  HELPER int order_##letter(const void *a, const void *b) { return *(const T *)b < *(const T *)a; }                    \
  void sort_##letter(T *, T *,                                                                                         \
                     void *) __asm__("_ZNSt3__16__sortIRNS_6__lessI" #letter #letter "EEP" #letter "EEvT0_S5_T_");     \
  INLINE void sort_##letter(T *first, T *last, void *less) { qsort(first, last - first, sizeof(T), order_##letter); }

SORT(float, f)
SORT(double, d)
SORT(long double, e)

/* The block that counts the owners of a shared_ptr. Each count is one less than their number. */
struct counts {
  void (**methods)(struct counts *);
  long shared, weak;
};
enum { ON_ZERO_SHARED_WEAK = 4 };

void release_weak(struct counts *) __asm__("_ZNSt3__119__shared_weak_count14__release_weakEv");
INLINE void release_weak(struct counts *counts) {
  if (__atomic_fetch_sub(&counts->weak, 1, __ATOMIC_ACQ_REL) == 0) counts->methods[ON_ZERO_SHARED_WEAK](counts);
}

struct counts *lock(struct counts *) __asm__("_ZNSt3__119__shared_weak_count4lockEv");
INLINE struct counts *lock(struct counts *counts) {
  long owners = __atomic_load_n(&counts->shared, __ATOMIC_SEQ_CST);
  while (owners != -1)
    if (__atomic_compare_exchange_n(&counts->shared, &owners, owners + 1, 0, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST))
      return counts;
  return NULL;
}

void end_weak_counts(struct counts *) __asm__("_ZNSt3__119__shared_weak_countD2Ev");
INLINE void end_weak_counts(struct counts *counts) {}
void end_counts(struct counts *) __asm__("_ZNSt3__114__shared_countD2Ev");
INLINE void end_counts(struct counts *counts) {}
