/* What _FORTIFY_SOURCE calls, and `reallocarray`: each checks a size, and then is the plain function. */
#include <stddef.h>

#include "support.h"

size_t fread(void *, size_t, size_t, void *);
char *fgets(char *, int, void *);
long read(int, void *, size_t), pread(int, void *, size_t, long);

#define fits(bytes, room) require((bytes) <= (room), "buffer overflow detected")

INLINE void *__mempcpy_chk(void *to, const void *from, size_t bytes, size_t room) {
  fits(bytes, room);
  return (char *)__builtin_memcpy(to, from, bytes) + bytes;
}

INLINE void __explicit_bzero_chk(void *to, size_t bytes, size_t room) {
  fits(bytes, room);
  __builtin_memset(to, 0, bytes);
}

INLINE char *__strcpy_chk(char *to, const char *from, size_t room) {
  fits(__builtin_strlen(from) + 1, room);
  return __builtin_strcpy(to, from);
}

INLINE char *__stpcpy_chk(char *to, const char *from, size_t room) {
  return __strcpy_chk(to, from, room) + __builtin_strlen(from);
}

INLINE char *__strncpy_chk(char *to, const char *from, size_t count, size_t room) {
  fits(count, room);
  return __builtin_strncpy(to, from, count);
}

INLINE char *__strcat_chk(char *to, const char *from, size_t room) {
  fits(__builtin_strlen(to) + __builtin_strlen(from) + 1, room);
  return __builtin_strcat(to, from);
}

INLINE char *__strncat_chk(char *to, const char *from, size_t count, size_t room) {
  size_t strnlen(const char *, size_t);
  fits(__builtin_strlen(to) + strnlen(from, count) + 1, room);
  return __builtin_strncat(to, from, count);
}

INLINE size_t __fread_chk(void *to, size_t room, size_t size, size_t count, void *file) {
  fits(count, size ? room / size : count);
  return fread(to, size, count, file);
}

INLINE char *__fgets_chk(char *to, size_t room, int count, void *file) {
  fits((size_t)(count < 0 ? 0 : count), room);
  return fgets(to, count, file);
}

INLINE long __read_chk(int file, void *to, size_t bytes, size_t room) {
  fits(bytes, room);
  return read(file, to, bytes);
}

INLINE long __pread_chk(int file, void *to, size_t bytes, long offset, size_t room) {
  fits(bytes, room);
  return pread(file, to, bytes, offset);
}

INLINE void *reallocarray(void *old, size_t count, size_t size) {
  size_t bytes;
  return __builtin_mul_overflow(count, size, &bytes) ? NULL : __builtin_realloc(old, bytes);
}
