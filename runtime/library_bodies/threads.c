/* POSIX threads, std::thread and std::async. A thread's work runs at once, on the thread that starts it.
 *
 * For threads that only run and are joined, that is one of the orders that the program allows. Each still gets a real
 * thread, which ends at once, since code outside the derivative may join or detach it.
 */
#include <stddef.h>
#include <sys/syscall.h>

#include "support.h"

typedef unsigned long Thread;
typedef void *Routine(void *);

#define WAITS "within a derivative each thread runs to its end as it is started, so none can wait for another; "     \
              "join the threads at this point and start new ones, or use OpenMP"

/* A checkpointed loop records both members in its first pass, and gets them back when a step runs again. */
typedef struct {
  Thread thread;
  unsigned long result;
} Started;

int start_thread(Started *, const void *attributes, Routine *, void *) LIBRARY("pthread_create");
int join_thread(Thread, void **result) LIBRARY("pthread_join");
int system_thread(void) LIBRARY("gettid");

/* How many threads' work this thread is in the middle of. */
static _Thread_local int depth;
/* How long the latest has looked for what other threads do: one for each look, and one for each 64 ns of sleep. */
static _Thread_local unsigned long polling;

static void *cotan_give_back(void *result) { return result; }

/* A result that came back through the library would have lost its shadow. */
enum { MOST_RESULTS = 64 };
static _Thread_local struct { Thread thread; unsigned long seen; void *value; } results[MOST_RESULTS];

HELPER int slot_of(Thread thread) {
  int slot = 0;
  while (slot < MOST_RESULTS && results[slot].thread != thread) slot++;
  return slot;
}

INLINE int pthread_create(Thread *thread, const void *attributes, Routine *routine, void *argument) {
  depth++, polling = 0;
  void *result = routine(argument);
  depth--;
  Started started = {0, (unsigned long)result};
  int error = start_thread(&started, attributes, cotan_give_back, result);
  *thread = started.thread;
  if (!result || error) return error;
  int slot = slot_of(*thread);
  if (slot == MOST_RESULTS) slot = slot_of(0);
  require(slot < MOST_RESULTS,
          "more than 64 threads have results that wait for a join; pass them through the argument");
  results[slot].thread = *thread;
  results[slot].seen = started.result;
  results[slot].value = result;
  return 0;
}

INLINE int pthread_join(Thread thread, void **result) {
  void *given;
  int error = join_thread(thread, &given), slot = slot_of(thread);
  if (result) *result = slot < MOST_RESULTS && results[slot].seen == (unsigned long)given ? results[slot].value : given;
  if (slot < MOST_RESULTS) results[slot].thread = 0;
  return error;
}

/* std::thread::_State, and what libstdc++ does with one. */
typedef struct State State;
struct State {
  const struct {
    void (*destroy)(State *), (*destroy_and_free)(State *), (*run)(State *);
  } *methods;
};

INLINE void start_state(Thread *thread, State **owner, void *unused)
    __asm__("_ZNSt6thread15_M_start_threadESt10unique_ptrINS_6_StateESt14default_deleteIS1_EEPFvvE");
INLINE void start_state(Thread *thread, State **owner, void *unused) {
  State *state = *owner;
  *owner = NULL;
  depth++, polling = 0;
  state->methods->run(state);
  depth--;
  state->methods->destroy_and_free(state);
  Started started;
  require(!start_thread(&started, NULL, cotan_give_back, NULL), "no more threads can be started");
  *thread = started.thread;
}

INLINE void _ZNSt6thread4joinEv(Thread *thread) {
  require(*thread && !join_thread(*thread, NULL), "this thread cannot be joined");
  *thread = 0;
}

INLINE void _ZNSt6thread6_StateD2Ev(State *state) {}

/* A future is set through std::call_once, and is ready by the time that it is asked. */
extern _Thread_local void (*_ZSt11__once_call)(void);
INLINE void __once_proxy(void) { _ZSt11__once_call(); }

INLINE int pthread_once(int *flag, void (*routine)(void)) {
  enum { DONE = 2 };
  if (*flag & DONE) return 0;
  routine();
  *flag = DONE;
  return 0;
}

typedef struct { void *methods, *error; } Result;
INLINE void _ZNSt13__future_base12_Result_baseC2Ev(Result *result) { result->error = NULL; }
void release_error(void **) LIBRARY("_ZNSt15__exception_ptr13exception_ptr10_M_releaseEv");
INLINE void _ZNSt13__future_base12_Result_baseD2Ev(Result *result) {
  void *error = result->error;
  if (error) release_error(&error);
}
INLINE void _ZNSt28__atomic_futex_unsigned_base19_M_futex_notify_allEPj(unsigned *address) {}

INLINE _Bool
wait_for_future(void *self, unsigned *address, unsigned value, _Bool has_limit, long seconds, long nanoseconds) __asm__(
    "_ZNSt28__atomic_futex_unsigned_base19_M_futex_wait_untilEPjjbNSt6chrono8durationIlSt5ratioILl1ELl1EEEENS2_"
    "IlS3_ILl1ELl1000000000EEEE");
INLINE _Bool wait_for_future(void *self, unsigned *address, unsigned value, _Bool has_limit, long seconds,
                             long nanoseconds) {
  require(0, WAITS);
}

/* threads.py puts calls of these before whatever would tell that the threads are one. */
INLINE void cotan_check_wait(void) { require(!depth, WAITS); }

/* A thread that polls for one that has not run would never end. Nothing else tells that from work, so there is a limit. */
HELPER void spend(unsigned long amount) {
  if (!depth) return;
  polling += amount;
  require(polling < 1 << 27, "this thread seems to poll for another; " WAITS);
}

INLINE void cotan_check_poll(void) { spend(1); }
INLINE void cotan_check_yield(void) { spend(64); }
INLINE void cotan_check_sleep(unsigned seconds) { spend(polling ? seconds * (1000000000UL / 64) : 0); }
INLINE void cotan_check_usleep(unsigned microseconds) { spend(polling ? 1024 + microseconds * 16UL : 0); }
INLINE void cotan_check_nanosleep(const long *time) {
  spend(polling ? 1024 + (time[0] * 1000000000 + time[1]) / 64 : 0);
}

/* Nothing else runs that could post. The count is the first word of a semaphore. */
INLINE void cotan_check_semaphore(const unsigned *count) { require(!depth || *count, WAITS); }

INLINE void cotan_check_futex(long number, const void *address, int operation) {
  enum { WAIT = 0, WAIT_BITSET = 9, COMMAND = 127 };
  require(!depth || number != SYS_futex || ((operation & COMMAND) != WAIT && (operation & COMMAND) != WAIT_BITSET), WAITS);
}

int try_spin_lock(int *) LIBRARY("pthread_spin_trylock"), spin_unlock(int *) LIBRARY("pthread_spin_unlock");
INLINE void cotan_check_spin_lock(int *lock) { require(!depth || (!try_spin_lock(lock) && !spin_unlock(lock)), WAITS); }

/* The first word counts the readers in eights, and has bits for a writer. */
INLINE void cotan_check_read_lock(const unsigned *lock) { spend(1); require(!depth || !(*lock & 2), WAITS); }
INLINE void cotan_check_write_lock(const unsigned *lock) { spend(1); require(!depth || *lock < 2, WAITS); }

INLINE void cotan_check_exit(void) {
  require(!depth, "within a derivative only a thread's own routine can call pthread_exit; return to it in its place");
}

INLINE void cotan_check_identity(void) {
  require(!depth, "within a derivative a thread's work runs on the thread that starts it, and so has no identity or "
                  "thread-local variable of its own; pass each thread what it needs");
}

INLINE void cotan_check_lock(const int *mutex) {
  enum { OWNER = 2, KIND = 4, RECURSIVE = 1 };
  spend(1);
  require(!depth || !mutex[OWNER] || (mutex[KIND] & RECURSIVE) || mutex[OWNER] != system_thread(), WAITS);
}
