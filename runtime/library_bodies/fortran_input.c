/* Input into real variables. One that is read loses its derivative, but at the end of a file or for a null value it is
 * left as it was. So the library reads into a copy that holds a mark, and what has lost the mark is assigned. */
#include "fortran_arrays.h"

/* NaNs that no text gives. */
#define MARK4 0x7fc07a11u
#define MARK8 0x7ff8c07a11c07a11u

#define MARKED(kind, Float, Bits)                                                                                      \
  HELPER void mark##kind(char *copy, int64_t count) {                                                                  \
    for (int64_t i = 0; i < count; i++) ((Float *)copy)[i] = __builtin_bit_cast(Float, (Bits)MARK##kind);              \
  }                                                                                                                    \
  HELPER void assign##kind(char *to, const char *copy, int64_t count) {                                                \
    for (int64_t i = 0; i < count; i++) {                                                                              \
      Float value = ((const Float *)copy)[i];                                                                          \
      if (__builtin_bit_cast(Bits, value) != MARK##kind) ((Float *)to)[i] = value;                                     \
    }                                                                                                                  \
  }

MARKED(4, float, uint32_t)
MARKED(8, double, uint64_t)

#define SCALAR(name, kind, Float, parts)                                                                               \
  bool library_##name(void *statement, Float *) LIBRARY("_FortranAioInput" #name);                                     \
  INLINE bool _FortranAioInput##name(void *statement, char *to) {                                                      \
    Float copy[parts];                                                                                                 \
    mark##kind((char *)copy, parts);                                                                                   \
    bool is_read = library_##name(statement, copy);                                                                    \
    assign##kind(to, (char *)copy, parts);                                                                             \
    return is_read;                                                                                                    \
  }

SCALAR(Real32, 4, float, 1)
SCALAR(Real64, 8, double, 1)
SCALAR(Complex32, 4, float, 2)
SCALAR(Complex64, 8, double, 2)

enum { ROOM = 512 };
bool library_array(void *statement, const Array *) LIBRARY("_FortranAioInputDescriptor");

INLINE bool _FortranAioInputDescriptor(void *statement, const Array *to) {
  bool is_single = to->type == TYPE_FLOAT || to->type == TYPE_COMPLEX_FLOAT;
  if (!is_single && to->type != TYPE_DOUBLE && to->type != TYPE_COMPLEX_DOUBLE) return library_array(statement, to);
  /* The statement goes on from call to call, so an array can be read a part at a time. */
  struct { Array head; Dimension dimension; } room;
  Array *copy = &room.head;
  float singles[ROOM];
  double doubles[ROOM];
  char *elements = is_single ? (char *)singles : (char *)doubles;
  int64_t bytes = to->element_bytes, parts = bytes / (is_single ? 4 : 8);
  bool is_read = true;
  for (int64_t first = 0, total = size(to); first < total && is_read; first += ROOM / 2) {
    int64_t count = total - first < ROOM / 2 ? total - first : ROOM / 2;
    establish(copy, to, 1);
    set_extent(copy, 0, count);
    set_strides(copy);
    copy->base = elements, copy->attribute = 0;
    if (is_single) mark4(elements, count * parts);
    else mark8(elements, count * parts);
    is_read = library_array(statement, copy);
    for (int64_t i = 0; i < count; i++)
      if (is_single) assign4(at(to, first + i), elements + i * bytes, parts);
      else assign8(at(to, first + i), elements + i * bytes, parts);
  }
  return is_read;
}
