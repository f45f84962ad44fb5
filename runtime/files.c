/* Which files have been given active data during a request, so that reading one back can be a fault. */
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "runtime.h"

/* Descriptors that are not real. All C streams on memory count as one file. */
enum { NO_FILE = -1, ON_MEMORY = -2 };
/* Marks a descriptor that was opened only for the check, which closes it. */
enum { TO_CLOSE = 1 << 30 };
enum { SLOTS = 16384, WAYS = 16, NAME_LENGTH = 4096 };

/* Each request advances the clock as it starts, and its thread remembers that time under the key. A file is in a table
 * if it entered since, so requests that run at once do not disturb each other. An entry has a hash of the file in its
 * high half, and the time in its low half. */
static u64 written[SLOTS], mapped[SLOTS], request_clock;
static pthread_key_t key = -1;
static pthread_once_t key_once;

static void create_key(void) { pthread_key_create(&key, NULL); }

static pthread_key_t start_key(void) {
  pthread_once(&key_once, create_key);
  return key;
}

void __cotan_forget_files(void) {
  pthread_setspecific(start_key(), (void *)__atomic_add_fetch(&request_clock, 1, __ATOMIC_RELAXED));
}

/* A hash of the device and the inode, or 0. The standard streams have none. */
static u64 identify(int marked) {
  const u64 odd = 0x2545F4914F6CDD1D;
  if (marked <= STDERR_FILENO) return marked == ON_MEMORY ? odd : 0;
  struct stat status;
  int failed = fstat(marked % TO_CLOSE, &status);
  if (marked & TO_CLOSE) close(marked % TO_CLOSE);
  return failed ? 0 : (status.st_dev * odd + status.st_ino) * odd;
}

/* Of the slots that a file may take, its own, or else the oldest. */
static NO_INLINE u64 *slot_of(u64 *table, u64 file) {
  u64 *first = table + (file & (SLOTS - WAYS)), *oldest = first;
  for (u64 *slot = first; slot < first + WAYS; slot++) {
    u64 entry = LOAD(slot, RELAXED);
    if (entry >> 32 == file >> 32) return slot;
    if ((u32)entry < (u32)LOAD(oldest, RELAXED)) oldest = slot;
  }
  return oldest;
}

/* Whether a file is in the table `searched`. It is also put into `entered`, unless that is null. */
static NO_INLINE bool look_up(int descriptor, u64 *searched, u64 *entered) {
  u64 file = identify(descriptor), now = LOAD(&request_clock, RELAXED);
  if (!file) return false;
  if (entered) STORE(slot_of(entered, file), (file >> 32 << 32) + now, RELAXED);
  /* A worker of a parallel loop has started no request, and goes by the latest. */
  u64 start = (u64)pthread_getspecific(start_key()) ?: now, entry = LOAD(slot_of(searched, file), RELAXED);
  return entry >> 32 == file >> 32 && (u32)entry >= start;
}

/* Notes that a file gets active data, and says whether it has been mapped. */
bool __cotan_write_file(int descriptor) { return look_up(descriptor, mapped, written); }

/* Whether a file has got active data. */
bool __cotan_read_file(int descriptor, bool maps) { return look_up(descriptor, written, maps ? mapped : NULL); }

int __cotan_file_descriptor(FILE *file) {
  int descriptor = fileno(file);
  return descriptor < 0 ? ON_MEMORY : descriptor;
}

/* Room for a name, which `__cotan_named_descriptor` frees. */
char *__cotan_name_buffer(void) { return calloc(1, NAME_LENGTH + 1); }

/* A descriptor of the file whose name is padded with blanks. */
int __cotan_named_descriptor(char *name) {
  for (int end = NAME_LENGTH; end && name[end - 1] == ' '; end--) name[end - 1] = 0;
  int descriptor = open(name, __O_PATH | O_CLOEXEC);
  free(name);
  return descriptor | TO_CLOSE;
}

#define MEMBER(type, object, offset) (*(type *)((char *)(object) + (offset)))

/* The descriptor of the file behind a stream of libstdc++, or -1. The offsets are those of its ABI on x86-64. */
int __cotan_stream_descriptor(char *stream) {
  static const char FILEBUF[] = "St13basic_filebufI";
  char *ios = stream + MEMBER(i64, MEMBER(void *, stream, 0), -24);
  void *buffer = MEMBER(void *, ios, 232);
  void *type = buffer ? MEMBER(void *, MEMBER(void *, buffer, 0), -8) : NULL;
  if (!type || strncmp(MEMBER(char *, type, 8), FILEBUF, sizeof FILEBUF - 1)) return NO_FILE;
  FILE *file = MEMBER(FILE *, buffer, 104);
  return file ? fileno(file) : NO_FILE;
}

/* The same for the layout of libc++. */
int __cotan_libcxx_stream_descriptor(char *stream) {
  static const char FILEBUF[] = "NSt3__113basic_filebufI";
  char *ios = stream + MEMBER(i64, MEMBER(void *, stream, 0), -24);
  void *buffer = MEMBER(void *, ios, 40);
  void *type = buffer ? MEMBER(void *, MEMBER(void *, buffer, 0), -8) : NULL;
  if (!type || strncmp(MEMBER(char *, type, 8), FILEBUF, sizeof FILEBUF - 1)) return NO_FILE;
  FILE *file = MEMBER(FILE *, buffer, 120);
  return file ? fileno(file) : NO_FILE;
}
