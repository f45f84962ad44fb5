// OpenMP's loops, reductions and ways to take turns. Every result is the same in whatever order the threads run.

#include <math.h>
#include <omp.h>
#include <pthread.h>

double check_loops(const double *x, double *y, int n) {
  double sum = 0;
#pragma omp parallel num_threads(2) if (n > 2)
  {
#pragma omp for
    for (int i = 0; i < n; i++) y[i] = sin(x[i]) * x[n];
#pragma omp single
    y[n] = y[0] * y[1];
#pragma omp for schedule(dynamic) reduction(+ : sum)
    for (int i = 0; i < n; i++) sum += y[i] * y[n];
  }
  return sum;
}

double check_turns(const double *x) {
  double product = 1, other = 1, third = 1;
  pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
  omp_lock_t lock;
  omp_init_lock(&lock);
#pragma omp parallel num_threads(2)
  {
    double own = x[omp_get_thread_num()];
#pragma omp critical
    product *= own;
    omp_set_lock(&lock);
    other *= cos(own);
    omp_unset_lock(&lock);
    pthread_mutex_lock(&mutex);
    third *= sin(own);
    pthread_mutex_unlock(&mutex);
  }
  omp_destroy_lock(&lock);
  return product * other + third;
}
