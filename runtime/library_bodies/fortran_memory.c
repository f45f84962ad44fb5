/* The calls into Flang's runtime that assign, allocate and free. See fortran.c. */
#include "fortran_types.h"


HELPER bool has_same_shape(const Array *one, const Array *other) {
  bool same = true;
  for (int axis = 0; axis < other->rank; axis++) same &= one->dimensions[axis].extent == other->dimensions[axis].extent;
  return same;
}

/* The address of the first byte of an array, or the one after its last. */
HELPER const char *edge(const Array *array, bool upper) {
  int64_t offset = upper ? array->element_bytes : 0;
  for (int axis = 0; axis < array->rank; axis++) {
    int64_t reach = (array->dimensions[axis].extent - 1) * array->dimensions[axis].stride;
    offset += (reach > 0) == upper ? reach : 0;
  }
  return array->base + offset;
}

HELPER bool may_overlap(const Array *one, const Array *other) {
  return edge(one, false) < edge(other, true) && edge(other, false) < edge(one, true);
}

/* Where the type is not a constant, floats seem to come this way too. See `copy_whole` for the casts. */
HELPER void assign_characters(const Array *to, const Array *from) {
  int64_t common = to->element_bytes < from->element_bytes ? to->element_bytes : from->element_bytes;
  for (int64_t i = 0, count = size(to); i < count; i++) {
    __builtin_memmove((int64_t *)at(to, i), (int64_t *)at(from, i), common);
    __builtin_memset((int64_t *)(at(to, i) + common), ' ', to->element_bytes - common);
  }
}

HELPER void take_type(Array *to, const Array *from, int rank) {
  to->element_bytes = from->element_bytes, to->type = type_of(from);
  if (from->type == TYPE_DERIVED && to->extra & HAS_ADDENDUM) *type_slot(to, rank) = derived_type(from);
}

HELPER void take_bounds(Array *to, const Array *from) {
  for (int axis = 0; axis < from->rank; axis++) {
    to->dimensions[axis].lower = from->dimensions[axis].lower;
    to->dimensions[axis].extent = from->dimensions[axis].extent;
  }
}

INLINE bool _FortranAIsContiguous(const Array *array) {
  int64_t bytes = array->element_bytes;
  bool is_contiguous = true;
  for (int axis = 0; axis < array->rank; axis++) {
    is_contiguous &= array->dimensions[axis].stride == bytes || array->dimensions[axis].extent == 1;
    bytes *= array->dimensions[axis].extent;
  }
  return is_contiguous || bytes == 0;
}

/* Whether one copy can move all elements. A derived type is left to the loop, in which its components are told apart. */
HELPER bool is_block(const Array *array) {
  return array->rank && array->type != TYPE_DERIVED && _FortranAIsContiguous(array);
}

HELPER void gather(char *to, const Array *from, int64_t count) {
  if (is_block(from)) return copy_whole(to, from->base, count * from->element_bytes);
  for (int64_t i = 0; i < count; i++) copy_element(from, to + i * from->element_bytes, at(from, i));
}

HELPER void fill(const Array *to, const Array *from) {
  if (is_block(from) && _FortranAIsContiguous(to)) return gather(to->base, from, size(to));
  for (int64_t i = 0, count = size(to); i < count; i++) copy_element(from, at(to, i), at(from, i));
  detach_elements(to, from);
}

/* The source is copied first, since it may be a part of the target or be owned by it. */
HELPER void assign_through_copy(const Array *to, const Array *from) {
  int64_t count = size(to), bytes = from->element_bytes;
  char *saved = malloc(count * bytes + 1);
  require(saved, "out of memory for a Fortran array");
  gather(saved, from, count);
  detach_any(saved, count, from);
  destroy_elements(to, from);
  for (int64_t i = 0; i < count; i++) copy_element(from, at(to, i), saved + i * bytes);
  free(saved);
}

HELPER void assign(Array *to, const Array *from, bool takes_type) {
  bool is_text = from->type == TYPE_CHARACTER;
  bool fits = to->base && has_same_shape(to, from) && (!is_text || to->element_bytes == from->element_bytes);
  if (to->attribute == ALLOCATABLE && (!fits || takes_type)) {
    int64_t count = from->rank ? size(from) : size(to), old_count = to->base ? size(to) : 0, bytes = from->element_bytes;
    char *new = malloc(count * bytes + 1);
    require(new, "out of memory for a Fortran array");
    gather(new, from, count);
    detach_any(new, count, from);
    char *old = to->base;
    if (old) destroy_any(old, old_count, takes_type ? to : from);
    if (takes_type) take_type(to, from, to->rank);
    to->element_bytes = bytes;
    take_bounds(to, from);
    set_strides(to);
    to->base = new;
    free(old);
  } else if (is_text) {
    assign_characters(to, from);
  } else if (from->type == TYPE_DERIVED || (from->rank && may_overlap(to, from))) {
    require(to->element_bytes == from->element_bytes, "a derivative cannot assign a value to one of its parent type");
    assign_through_copy(to, from);
  } else {
    fill(to, from);
  }
}

INLINE void _FortranAAssign(Array *to, const Array *from, SOURCE) { assign(to, from, false); }
INLINE void _FortranAAssignPolymorphic(Array *to, const Array *from, SOURCE) { assign(to, from, true); }

/* The target holds nothing yet, not even unallocated components. */
INLINE void _FortranAAssignTemporary(Array *to, const Array *from, SOURCE) {
  if (to->attribute != ALLOCATABLE && from->type == TYPE_DERIVED) fill(to, from);
  else assign(to, from, to->attribute == ALLOCATABLE && from->type == TYPE_DERIVED);
}

INLINE void _FortranAInitialize(const Array *array, SOURCE) { initialize(array, file, line); }
INLINE void _FortranADestroy(const Array *array) { destroy_elements(array, array); }
INLINE void _FortranADestroyWithoutFinalization(const Array *array) { destroy_elements(array, array); }

INLINE void _FortranAShallowCopyDirect(const Array *to, const Array *from, SOURCE) { copy_elements(to, from); }

INLINE void _FortranACopyInAssign(Array *temporary, const Array *variable, SOURCE) {
  establish(temporary, variable, variable->rank);
  for (int axis = 0; axis < variable->rank; axis++) set_extent(temporary, axis, variable->dimensions[axis].extent);
  allocate(temporary);
  copy_elements(temporary, variable);
}

INLINE void _FortranACopyOutAssign(const Array *variable, Array *temporary, SOURCE) {
  if (variable) copy_elements(variable, temporary);
  free(temporary->base);
  temporary->base = NULL;
}

INLINE int64_t _FortranASize(const Array *array, SOURCE) { return size(array); }

HELPER void set_bounds(Array *array, int axis, int64_t lower, int64_t upper) {
  set_extent(array, axis, upper - lower + 1);
  if (upper >= lower) array->dimensions[axis].lower = lower;
}

HELPER void apply_mold(Array *array, const Array *mold, int rank) {
  take_type(array, mold, rank);
  take_bounds(array, mold);
}

HELPER void set_type(Array *array, const DerivedType *type, int rank) {
  array->element_bytes = type->bytes, array->type = TYPE_DERIVED;
  *type_slot(array, rank) = type;
}

enum { STATUS_NOT_ALLOCATED = 11, STATUS_ALREADY_ALLOCATED = 12 };

#define STATUS bool has_status, void *message, SOURCE

HELPER int allocate_anew(Array *array, const Array *source, STATUS) {
  require(has_status || !array->base, "this array is already allocated");
  if (array->base) return STATUS_ALREADY_ALLOCATED;
  allocate(array);
  if (source) fill(array, source);
  else initialize(array, file, line);
  return 0;
}

/* The library knows the memory of a pointer by the complement of its address, which follows it. */
HELPER int allocate_target(Array *pointer, const Array *source, SOURCE) {
  int64_t words = (set_strides(pointer) + 7) / 8;
  pointer->base = malloc(8 * words + 8);
  require(pointer->base, "out of memory for a Fortran array");
  ((uintptr_t *)pointer->base)[words] = ~(uintptr_t)pointer->base;
  if (source) fill(pointer, source);
  else initialize(pointer, file, line);
  return 0;
}

HELPER int deallocate(Array *array, const DerivedType *declared, bool has_status) {
  require(has_status || array->base, "this array is not allocated");
  if (!array->base) return STATUS_NOT_ALLOCATED;
  destroy_any(array->base, size(array), array);
  free(array->base);
  array->base = NULL;
  if (declared) set_type(array, declared, array->rank);
  return 0;
}

#define BOTH_KINDS(Kind)                                                                                               \
  INLINE void _FortranA##Kind##SetBounds(Array *array, int axis, int64_t lower, int64_t upper) {                       \
    set_bounds(array, axis, lower, upper);                                                                             \
  }                                                                                                                    \
  INLINE void _FortranA##Kind##ApplyMold(Array *array, const Array *mold, int rank) {                                  \
    if (array->attribute == POINTER || !array->base) apply_mold(array, mold, rank);                                    \
  }                                                                                                                    \
  INLINE int _FortranA##Kind##Deallocate(Array *array, STATUS) { return deallocate(array, NULL, has_status); }         \
  INLINE int _FortranA##Kind##DeallocatePolymorphic(Array *array, const DerivedType *declared, STATUS) {               \
    return deallocate(array, declared, has_status);                                                                    \
  }

BOTH_KINDS(Allocatable)
BOTH_KINDS(Pointer)

INLINE void _FortranAAllocatableInitDerivedForAllocate(Array *array, const DerivedType *type, int rank, int corank) {
  if (!array->base) set_type(array, type, rank);
}

INLINE int _FortranAAllocatableAllocate(Array *array, void *stream, STATUS, void *copy) {
  return allocate_anew(array, NULL, has_status, message, file, line);
}

INLINE int _FortranAAllocatableAllocateSource(Array *array, const Array *source, STATUS) {
  return allocate_anew(array, source, has_status, message, file, line);
}

INLINE int _FortranAMoveAlloc(Array *to, Array *from, const DerivedType *declared, STATUS) {
  if (to == from) return 0;
  if (to->base) deallocate(to, NULL, true);
  if (!from->base) return 0;
  apply_mold(to, from, from->rank);
  set_strides(to);
  to->base = from->base, from->base = NULL;
  if (declared) set_type(from, declared, from->rank);
  return 0;
}

INLINE int _FortranAPointerAllocate(Array *pointer, STATUS, void *copy) {
  return allocate_target(pointer, NULL, file, line);
}

INLINE int _FortranAPointerAllocateSource(Array *pointer, const Array *source, STATUS) {
  return allocate_target(pointer, source, file, line);
}

INLINE void _FortranAPointerNullifyDerived(Array *pointer, const DerivedType *type, int rank, int corank) {
  pointer->base = NULL;
  set_type(pointer, type, rank);
}

INLINE void _FortranAPointerAssociate(Array *pointer, const Array *target) {
  apply_mold(pointer, target, target->rank);
  for (int axis = 0; axis < target->rank; axis++) pointer->dimensions[axis].stride = target->dimensions[axis].stride;
  pointer->base = target->base;
}

/* Dummy arguments of assumed rank. */

enum { KEEP_BOUNDS, BOUNDS_OF_ONE, BOUNDS_OF_ZERO };

INLINE bool _FortranAIsAssumedSize(const Array *array) {
  return array->rank && array->dimensions[array->rank - 1].extent == -1;
}

INLINE void _FortranACopyAndUpdateDescriptor(Array *to, const Array *from, const DerivedType *type, uint8_t attribute,
                                             int bounds) {
  copy_descriptor(to, from);
  if (type) set_type(to, type, from->rank), to->extra |= HAS_ADDENDUM;
  to->attribute = attribute;
  for (int axis = 0; bounds != KEEP_BOUNDS && axis < from->rank; axis++)
    to->dimensions[axis].lower = bounds == BOUNDS_OF_ONE;
}

/* The arrays that `forall` and `where` save before they assign any: their values, or only their places. */

typedef struct {
  Array **arrays;
  uint64_t count, capacity;
} Stack;

HELPER Array *push(Stack *stack, const Array *array) {
  if (stack->count == stack->capacity)
    stack->arrays = realloc(stack->arrays, (stack->capacity = 2 * stack->count + 16) * sizeof(Array *));
  Array *saved = malloc(sizeof(Array) + (array->rank + 1) * sizeof(Dimension));
  require(stack->arrays && saved, "out of memory for a Fortran array");
  copy_descriptor(saved, array);
  return stack->arrays[stack->count++] = saved;
}

#define STACK(Kind, owns_values)                                                                                       \
  INLINE Stack *_FortranACreate##Kind##Stack(SOURCE) { return calloc(1, sizeof(Stack)); }                              \
  INLINE void _FortranAPush##Kind(Stack *stack, const Array *array) {                                                  \
    Array *saved = push(stack, array);                                                                                 \
    if (!owns_values) return;                                                                                          \
    allocate(saved);                                                                                                   \
    fill(saved, array);                                                                                                \
  }                                                                                                                    \
  INLINE void _FortranA##Kind##At(Stack *stack, uint64_t i, Array *array) { copy_descriptor(array, stack->arrays[i]); }\
  INLINE void _FortranADestroy##Kind##Stack(Stack *stack) {                                                            \
    for (uint64_t i = 0; i < stack->count; i++) {                                                                      \
      if (owns_values) deallocate(stack->arrays[i], NULL, true);                                                       \
      free(stack->arrays[i]);                                                                                          \
    }                                                                                                                  \
    free(stack->arrays), free(stack);                                                                                  \
  }

STACK(Value, true)
STACK(Descriptor, false)
