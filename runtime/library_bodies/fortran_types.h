/* Derived types. Each that owns memory gets code of its own, in which the analyses can tell its components apart.
 * `OWNERS` lists those types, and `PARTS_name` the components that matter. The importer defines both. */
#pragma once

#include "fortran_arrays.h"

/* Flang's description of a derived type, whose address follows the dimensions. */
typedef struct {
  char bindings_and_name[88];
  int64_t bytes;
  char tables[332];
  bool has_parent, needs_no_initialization, needs_no_destruction, needs_no_finalization, has_no_defined_assignment;
} DerivedType;

void library_initialize(const Array *, SOURCE) LIBRARY("_FortranAInitialize");
/* If a descriptor escaped, LLVM would not see that its type is a constant. */
__attribute__((pure)) bool library_class_is(__attribute__((noescape)) const Array *, const DerivedType *)
    LIBRARY("_FortranAClassIs");

HELPER const DerivedType **type_slot(const Array *array, int rank) {
  return (const DerivedType **)&array->dimensions[rank];
}

HELPER const DerivedType *derived_type(const Array *array) {
  if (array->type != TYPE_DERIVED || !(array->extra & HAS_ADDENDUM)) return NULL;
  if (__builtin_constant_p(array->rank)) return *type_slot(array, array->rank);
  /* Read whole from an unknown place, the address would be confused with all others in the value around it.
   * It leads only to a constant table, so it is joined as a number, which the analyses do not follow. */
  const volatile uint32_t *halves = (const uint32_t *)type_slot(array, array->rank);
  return (const DerivedType *)(uintptr_t)(halves[0] + halves[1] * 0x1p32);
}

HELPER void copy_descriptor(Array *to, const Array *from) {
  to->base = from->base, to->element_bytes = from->element_bytes, to->version = from->version, to->type = type_of(from);
  to->rank = from->rank, to->attribute = from->attribute, to->extra = from->extra;
  for (int axis = 0; axis < from->rank; axis++) to->dimensions[axis] = from->dimensions[axis];
  if (from->extra & HAS_ADDENDUM) *type_slot(to, from->rank) = derived_type(from);
}

HELPER void require_plain(const Array *array) {
  const DerivedType *type = derived_type(array);
  require(!type || (type->needs_no_destruction && type->has_no_defined_assignment),
          "a derivative cannot copy or free this derived type, for its final procedure, its defined assignment or its "
          "allocatable components; treat its components one by one");
}

HELPER void initialize(const Array *array, SOURCE) {
  const DerivedType *type = derived_type(array);
  if (!type || type->needs_no_initialization) return;
  /* The default values have no derivatives. */
  for (int64_t i = 0, count = size(array); i < count; i++) __builtin_memset(at(array, i), 0, array->element_bytes);
  /* LLVM would take the descriptor itself to be changed. */
  struct { Array array; Dimension room[16]; } copy;
  copy_descriptor(&copy.array, array);
  library_initialize(&copy.array, file, line);
}

/* `destroy` frees what some values own. `detach` gives values that were copied bit by bit memory of their own. */

#define DECLARE(name, symbol, bytes)                                                                                   \
  extern const DerivedType table_##name __asm__(symbol);                                                               \
  static void destroy_##name(char *first, int64_t count, const Array *);                                               \
  static void detach_##name(char *first, int64_t count, const Array *);
OWNERS(DECLARE)

#define CASE(name, action)                                                                                             \
  if (__builtin_constant_p(type == &table_##name) ? type == &table_##name : library_class_is(array, &table_##name))    \
    return action##_##name(first, count, array);
#define DESTROY_CASE(name, ...) CASE(name, destroy)
#define DETACH_CASE(name, ...) CASE(name, detach)

HELPER void destroy_plain(char *first, int64_t count, const Array *array) {}
HELPER void detach_plain(char *first, int64_t count, const Array *array) {}

HELPER void destroy_any(char *first, int64_t count, const Array *array) {
  const DerivedType *type = derived_type(array);
  if (!type || type->needs_no_destruction) return;
  OWNERS(DESTROY_CASE)
  require_plain(array);
}

HELPER void detach_any(char *first, int64_t count, const Array *array) {
  const DerivedType *type = derived_type(array);
  if (!type || (type->needs_no_destruction && type->has_no_defined_assignment)) return;
  OWNERS(DETACH_CASE)
  require_plain(array);
}

HELPER int64_t size_of_rank(const Array *array, int rank) {
  int64_t count = 1;
  for (int axis = 0; axis < rank; axis++) count *= array->dimensions[axis].extent;
  return count;
}

#define DESTROY_MEMBER(offset, length, name) destroy_##name(value + offset, length, NULL);
#define DETACH_MEMBER(offset, length, name) detach_##name(value + offset, length, NULL);
#define DESTROY_OWNED(offset, rank, name)                                                                              \
  if ((part = (Array *)(value + offset))->base) {                                                                      \
    destroy_##name(part->base, size_of_rank(part, rank), part);                                                        \
    free(part->base);                                                                                                  \
    part->base = NULL;                                                                                                 \
  }
#define DETACH_OWNED(offset, rank, name)                                                                               \
  if ((part = (Array *)(value + offset))->base) {                                                                      \
    int64_t length = size_of_rank(part, rank), bytes = length * part->element_bytes;                                   \
    char *copy = malloc(bytes ? bytes : 1);                                                                            \
    require(copy, "out of memory for a Fortran array");                                                                \
    copy_whole(copy, part->base, bytes), part->base = copy;                                                            \
    detach_##name(copy, length, part);                                                                                 \
  }
#define FOR_EACH(action, name, bytes, ...)                                                                             \
  static void action##_##name(char *first, int64_t count, const Array *array) {                                        \
    for (int64_t i = 0; i < count; i++) {                                                                              \
      char *value = first + i * bytes;                                                                                 \
      Array *part;                                                                                                     \
      PARTS_##name(__VA_ARGS__)                                                                                        \
    }                                                                                                                  \
  }
#define DEFINE(name, symbol, bytes)                                                                                    \
  FOR_EACH(destroy, name, bytes, DESTROY_MEMBER, DESTROY_OWNED)                                                        \
  FOR_EACH(detach, name, bytes, DETACH_MEMBER, DETACH_OWNED)
OWNERS(DEFINE)

HELPER void destroy_elements(const Array *array, const Array *like) {
  if (like->type != TYPE_DERIVED) return;
  for (int64_t i = 0, count = size(array); i < count; i++) destroy_any(at(array, i), 1, like);
}

HELPER void detach_elements(const Array *array, const Array *like) {
  if (like->type != TYPE_DERIVED) return;
  for (int64_t i = 0, count = size(array); i < count; i++) detach_any(at(array, i), 1, like);
}
