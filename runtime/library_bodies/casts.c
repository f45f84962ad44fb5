/* dynamic_cast. The library finds the object; the result is then derived from the operand, so that it has a shadow. */
#include <stddef.h>
#include <stdint.h>

#include "support.h"

void *library_cast(const void *, const void *, const void *, ptrdiff_t) LIBRARY("__dynamic_cast");

/* `base_offset` is where the operand's class lies within the target class, or negative if that is not fixed. */
INLINE void *__dynamic_cast(char *object, const void *from, const void *to, ptrdiff_t base_offset) {
  void *found = library_cast(object, from, to, base_offset);
  if (!found) return NULL;
  ptrdiff_t distance = (intptr_t)found - (intptr_t)object;
  if (base_offset < 0) return object + distance;
  require(distance == -base_offset, "a derivative cannot follow this dynamic_cast to a sibling class");
  return object - base_offset;
}
