/* Whether a tape may grow. Linux lets malloc promise memory that it does not have, and kills the process that uses it. */
#include <stdio.h>

#include "tape.h"

static const u64 PLENTY = (u64)1 << 60;

/* The number that `text` starts with, after any spaces; PLENTY if there is none. */
static NO_INLINE u64 number_at(const char *text) {
  while (*text == ' ') text++;
  if (*text < '0' || *text > '9') return PLENTY;
  u64 number = 0;
  while (*text >= '0' && *text <= '9' && number < PLENTY) number = 10 * number + (*text++ - '0');
  return MIN(number, PLENTY);
}

/* The number that follows `key` in a file; PLENTY if there is none. */
static NO_INLINE u64 number_in(const char *path, const char *key) {
  char text[2048];
  FILE *file = fopen(path, "re");
  if (!file) return PLENTY;
  text[fread(text, 1, sizeof text - 1, file)] = 0;
  fclose(file);
  const char *found = strstr(text, key);
  return found ? number_at(found + strlen(key)) : PLENTY;
}

SHARED NO_INLINE bool __cotan_has_room(u64 growth, u64 total) {
  const char *setting = getenv("COTAN_TAPE_LIMIT_MIB");
  u64 limit = setting ? number_at(setting) : 0;
  if (limit && limit != PLENTY) return total >> 20 <= limit;
  return growth >> 10 <= number_in("/proc/meminfo", "MemAvailable:") + number_in("/proc/meminfo", "SwapFree:");
}
