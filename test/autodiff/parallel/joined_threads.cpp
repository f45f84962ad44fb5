// RUN: cotan-c++ -O1 -pthread %s -o %t
// RUN: %t
// RUN: not %t lock 2>&1 | FileCheck %s --check-prefix=WAITS
// RUN: not %t own 2>&1 | FileCheck %s --check-prefix=OWN

// Threads that are joined within the function.
#include "../ties/Inputs/ties.h"
#include <future>
#include <mutex>
#include <pthread.h>
#include <thread>
#include <vector>

static volatile int three = 3;

static double standard(double *x) {
  double sum = 0;
  std::mutex lock;
  std::vector<std::thread> threads;
  for (int i = 0; i < three; i++)
    threads.emplace_back([&, i](double scale) {
      std::lock_guard<std::mutex> held(lock);
      sum += sin(x[i] * scale);
    }, x[3]);
  for (auto &thread : threads) thread.join();
  return sum * sum;
}

static void *cube(void *x) {
  double *result = (double *)malloc(sizeof *result);
  *result = pow(*(double *)x, 3);
  pthread_exit(result);
}

static double posix(double *x) {
  pthread_t threads[N];
  double product = 1;
  for (int i = 0; i < three; i++) pthread_create(threads + i, nullptr, cube, x + i);
  for (int i = 0; i < three; i++) {
    void *result;
    pthread_join(threads[i], &result);
    product *= *(double *)result + 1;
    free(result);
  }
  return product;
}

// WAITS: error: {{.*}}none can wait for another
static double waiting(double x) {
  std::mutex lock;
  std::unique_lock<std::mutex> held(lock);
  std::thread thread([&] { lock.lock(), x *= x; });
  held.unlock();
  thread.join();
  return x;
}

// OWN: joined_threads.cpp:{{.*}}no identity or thread-local variable of its own
static thread_local int uses;
static double counting(double x) {
  std::thread([&] { x *= ++uses; }).join();
  return x;
}

static double promised(double x) { return x * std::async(std::launch::async, [x] { return x * x; }).get(); }

int main(int count, char **words) {
  if (count > 1 && *words[1] == 'o') __enzyme_autodiff((void *)counting, 1.0);
  if (count > 1) __enzyme_autodiff((void *)waiting, 1.0);
  SMOOTH(standard, (0.3, 0.5, 0.7, 1.1));
  SMOOTH(posix, (0.3, 0.5, 0.7));
  expect("promised", "adjoint", 0, __enzyme_autodiff<double>((void *)promised, 2.0), 12);
  return failures;
}
