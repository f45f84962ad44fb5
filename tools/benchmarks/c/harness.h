// What the benchmark programs share. Each defines `setup`, `primal` and `gradient`.
//
// Usage: PROGRAM SECONDS FILE. Prints the best CPU times, the peak memory and the gradient's error as JSON, and writes the
// gradient to FILE.

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

extern int enzyme_dup, enzyme_const;
void __enzyme_autodiff(void *, ...);

static void setup(void);
static double primal(void);
static void gradient(void);

// An array that is differentiated, and its shadow.
typedef struct {
  double *value, *gradient;
  long length;
} Parameter;
#define DUP(parameter) enzyme_dup, (parameter).value, (parameter).gradient
#define CONST(value) enzyme_const, (value)

static Parameter parameters[8];
static int parameter_count;

static unsigned long long random_state = 1;

static double uniform(double low, double high) {
  random_state = random_state * 6364136223846793005ULL + 1442695040888963407ULL;
  return low + (high - low) * (double)(random_state >> 11) / 9007199254740992.0;
}

static double *random_array(long length, double low, double high) {
  double *array = malloc(sizeof(double) * length);
  for (long i = 0; i < length; i++) array[i] = uniform(low, high);
  return array;
}

static Parameter parameter(long length, double low, double high) {
  Parameter made = {random_array(length, low, high), malloc(sizeof(double) * length), length};
  return parameters[parameter_count++] = made;
}

// Hides a size from the optimizer, as reading it from input would.
static int at_run_time(int size) {
  volatile int hidden = size;
  return hidden;
}

static double cpu_seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec + 1e-9 * now.tv_nsec;
}

static long peak_kilobytes(void) {
  char line[256];
  long peak = 0;
  FILE *status = fopen("/proc/self/status", "r");
  while (status && fgets(line, sizeof line, status)) sscanf(line, "VmHWM: %ld", &peak);
  if (status) fclose(status);
  return peak;
}

// The relative error of the gradient in a random direction, by central differences. Leaves the parameters moved.
static double error_by_differences(double (*function)(void)) {
  double step = 1e-7, expected = 0, values[2];
  unsigned long long direction = random_state;
  for (int side = 0; side < 2; side++) {
    random_state = direction;
    for (int i = 0; i < parameter_count; i++)
      for (long j = 0; j < parameters[i].length; j++) {
        double along = uniform(-1, 1);
        parameters[i].value[j] += (side ? -2 : 1) * step * along;
        if (side) expected += parameters[i].gradient[j] * along;
      }
    values[side] = function();
  }
  return fmin(1, fabs((values[0] - values[1]) / (2 * step) / expected - 1));
}

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  // Calls through these cannot be merged with each other, or moved out of the timed span.
  double (*volatile run_primal)(void) = primal;
  void (*volatile run_gradient)(void) = gradient;
  setup();
  double best_primal = INFINITY, best_gradient = INFINITY, deadline = cpu_seconds() + atof(argv[1]);
  for (int round = 0; round < 3 || cpu_seconds() < deadline; round++) {
    for (int i = 0; i < parameter_count; i++) memset(parameters[i].gradient, 0, sizeof(double) * parameters[i].length);
    double start = cpu_seconds();
    run_primal();
    double middle = cpu_seconds();
    run_gradient();
    best_gradient = fmin(best_gradient, cpu_seconds() - middle);
    best_primal = fmin(best_primal, middle - start);
  }
  FILE *file = fopen(argv[2], "wb");
  if (!file) return 1;
  for (int i = 0; i < parameter_count; i++) fwrite(parameters[i].gradient, sizeof(double), parameters[i].length, file);
  fclose(file);
  printf("{\"primal\": %g, \"gradient\": %g, \"peak\": %ld, \"error\": %g}\n", best_primal, best_gradient,
         1024 * peak_kilobytes(), error_by_differences(run_primal));
}
