/* The waits that a derivative adds to the program's own.
 *
 * A rank that is outside a derivative sends nothing that would tell it from one that is late. So these waits have a limit,
 * which grows as the program runs: a mistake shows in the first derivative, and a long run should not end for a slow disk.
 */
#include <stdio.h>

#include "mpi_calls.h"

static double patience(double now) {
  const char *setting = getenv("COTAN_MPI_PATIENCE");
  if (!setting || !*setting) return 20 + 10 * (now - state.start_time);
  char *rest;
  double seconds = strtod(setting, &rest);
  require(!*rest && seconds > 0, "COTAN_MPI_PATIENCE must be a positive number of seconds, or inf");
  return seconds;
}

NO_INLINE void __cotan_mpi_keep_waiting(struct wait *wait, const char *cause) {
  double now = MPI_Wtime();
  if (!wait->limit) *wait = (struct wait){.limit = patience(now), .latest = now};
  /* Time in which the process was suspended does not count. */
  wait->waited += MIN(now - wait->latest, 1);
  wait->latest = now;
  if (wait->waited < wait->limit) return;
  char message[512];
  snprintf(message, sizeof message,
           "%s. This rank has waited %.0f s; if another is only slow, set COTAN_MPI_PATIENCE to more seconds, or to inf",
           cause, wait->waited);
  __cotan_mpi_fault(message);
}

NO_INLINE void __cotan_mpi_wait(handle *request, const char *cause) {
  struct wait wait = {0};
  for (int is_done; MPI_Test(request, &is_done, MPI_STATUS_IGNORE), !is_done;) __cotan_mpi_keep_waiting(&wait, cause);
}

/* Without this, the collective on derivatives could meet the next one of a rank that is outside. A non-blocking
 * collective never meets a blocking one. */
NO_INLINE void __cotan_mpi_agree(struct step *step) {
  const char *cause = "some rank seems to make this call, or an earlier one, outside a derivative or in an inactive "
                      "function; have all ranks make it inside a derivative, or all outside";
  u64 name = mix(step->kind, step->root);
  if (step->kind == BCAST) name = mix(name, __cotan_mpi_fingerprint(step->rank == step->root ? &step->from : &step->to));
  double own[2] = {name >> 12, -(double)(name >> 12)}, extremes[2];
  handle request = 0;
  MPI_Iallreduce(own, extremes, 2, MPI_DOUBLE, MPI_MAX, step->comm, &request);
  __cotan_mpi_wait(&request, cause);
  require(extremes[0] == -extremes[1], cause);
}
