/* Whether a tape may grow. Linux lets malloc promise memory that it does not have, and kills the process that uses it. */
#include <stdio.h>

#include "tape.h"

enum { TEXT_BYTES = 4096, PATH_BYTES = 1024 };
static const u64 PLENTY = (u64)1 << 60;

/* The number that `text` starts with, after any spaces; PLENTY if there is none. */
static NO_INLINE u64 number_at(const char *text) {
  while (*text == ' ') text++;
  if (*text < '0' || *text > '9') return PLENTY;
  u64 number = 0;
  while (*text >= '0' && *text <= '9' && number < PLENTY) number = 10 * number + (*text++ - '0');
  return MIN(number, PLENTY);
}

/* Reads a file into `text`, and gives what follows `key` there, or null. */
static NO_INLINE char *text_after(char *text, const char *path, const char *key) {
  FILE *file = fopen(path, "re");
  if (!file) return NULL;
  text[fread(text, 1, TEXT_BYTES - 1, file)] = 0;
  fclose(file);
  char *found = strstr(text, key);
  return found ? found + strlen(key) : NULL;
}

static NO_INLINE u64 number_in(const char *path, const char *key) {
  char text[TEXT_BYTES];
  return number_at(text_after(text, path, key) ?: "");
}

/* What the control group in a folder may still take. Files that it has cached, and not used lately, make way. */
static u64 room_in_group(const char *folder, const char *limit, const char *usage, const char *cached) {
  const char *names[] = {limit, usage, "memory.stat"};
  u64 numbers[3];
  for (int i = 0; i < 3; i++) {
    char path[PATH_BYTES + 64];
    snprintf(path, sizeof path, "%s/%s", folder, names[i]);
    numbers[i] = number_in(path, i == 2 ? cached : "");
    if (numbers[0] == PLENTY) return PLENTY;
  }
  u64 ceiling = numbers[0] + numbers[2] % PLENTY;
  return ceiling - MIN(numbers[1] % PLENTY, ceiling);
}

/* The least room in this process's group of one hierarchy, and in those above it. In a container the first few may be
 * hidden, since the hierarchy is mounted at the container's own group. */
static NO_INLINE u64 room_in_groups(const char *key, const char *mount, const char *limit, const char *usage,
                                    const char *cached) {
  char text[TEXT_BYTES], folder[PATH_BYTES];
  char *group = text_after(text, "/proc/self/cgroup", key);
  if (!group) return PLENTY;
  snprintf(folder, sizeof folder, "%s%.*s", mount, (int)strcspn(group, "\n"), group);
  u64 least = PLENTY;
  for (; strlen(folder) >= strlen(mount); *strrchr(folder, '/') = 0) {
    u64 room = room_in_group(folder, limit, usage, cached);
    least = MIN(least, room);
  }
  return least;
}

SHARED NO_INLINE bool __cotan_has_room(u64 growth, u64 total) {
  const char *setting = getenv("COTAN_TAPE_LIMIT_MIB");
  u64 limit = setting ? number_at(setting) : 0;
  if (limit && limit != PLENTY) return total >> 20 <= limit;
  if (growth > room_in_groups("0::", "/sys/fs/cgroup", "memory.max", "memory.current", "inactive_file ")) return false;
  if (growth > room_in_groups(":memory:", "/sys/fs/cgroup/memory", "memory.limit_in_bytes", "memory.usage_in_bytes",
                              "total_inactive_file "))
    return false;
  return growth >> 10 <= number_in("/proc/meminfo", "MemAvailable:") + number_in("/proc/meminfo", "SwapFree:");
}
