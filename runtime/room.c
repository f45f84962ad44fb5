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

/* The names in one version of control groups. */
struct version {
  const char *key, *mount, *limit, *usage, *cached[2];
};

static u64 number_in_group(const char *folder, const char *name, const char *key) {
  char path[PATH_BYTES + 64];
  snprintf(path, sizeof path, "%s/%s", folder, name);
  return number_in(path, key);
}

/* What the group in a folder may still take. The files that it has cached make way. */
static u64 room_in_group(const char *folder, const struct version *version) {
  u64 ceiling = number_in_group(folder, version->limit, "");
  if (ceiling == PLENTY) return PLENTY;
  for (int i = 0; i < 2; i++) ceiling += number_in_group(folder, "memory.stat", version->cached[i]) % PLENTY;
  u64 usage = number_in_group(folder, version->usage, "") % PLENTY;
  return ceiling - MIN(usage, ceiling);
}

/* The least room in this process's group of one hierarchy, and in those above it. In a container the first few may be
 * hidden, since the hierarchy is mounted at the container's own group. */
static NO_INLINE u64 room_in_groups(const struct version *version) {
  char text[TEXT_BYTES], folder[PATH_BYTES];
  char *group = text_after(text, "/proc/self/cgroup", version->key);
  if (!group) return PLENTY;
  snprintf(folder, sizeof folder, "%s%.*s", version->mount, (int)strcspn(group, "\n"), group);
  u64 least = PLENTY;
  for (; strlen(folder) >= strlen(version->mount); *strrchr(folder, '/') = 0) {
    u64 room = room_in_group(folder, version);
    least = MIN(least, room);
  }
  return least;
}

static const struct version VERSIONS[] = {
    {":memory:", "/sys/fs/cgroup/memory", "memory.limit_in_bytes", "memory.usage_in_bytes",
     {"total_inactive_file ", "total_active_file "}},
    {"0::", "/sys/fs/cgroup", "memory.max", "memory.current", {"inactive_file ", "\nactive_file "}},
};

SHARED NO_INLINE bool __cotan_has_room(u64 growth, u64 total) {
  const char *setting = getenv("COTAN_TAPE_LIMIT_MIB");
  u64 limit = setting ? number_at(setting) : 0;
  if (limit && limit != PLENTY) return total >> 20 <= limit;
  if (growth > room_in_groups(VERSIONS) || growth > room_in_groups(VERSIONS + 1)) return false;
  return growth >> 10 <= number_in("/proc/meminfo", "MemAvailable:") + number_in("/proc/meminfo", "SwapFree:");
}
