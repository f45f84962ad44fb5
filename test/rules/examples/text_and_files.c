// Calls that have no derivative of their own, but still touch memory that has one.

#include <stddef.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

double check_input_overwrites(double *x) {
  double product = x[0] * x[2];
  FILE *file = fopen("/dev/zero", "r");
  size_t count = fread(x, sizeof(double), 2, file);
  count += read(fileno(file), x + 2, sizeof(double));
  fclose(file);
  return product * count + x[0] + x[1] + x[2] + x[3] * x[3];
}

double check_text_decides(double x) {
  char text[16];
  strcpy(text, "a,bc");
  double scaled = x * x * strchr(text, ',')[1];
  snprintf(text, sizeof text, "%d", 12345);
  return scaled * x / text[2] * strlen(text);
}

struct Named {
  double value;
  char name[8];
};

__attribute__((noinline)) static double value_before(const char *name) {
  return ((const struct Named *)(name - offsetof(struct Named, name)))->value;
}

double check_text_beside_numbers(double x) {
  struct Named named = {x * x};
  const char *name = strcpy(named.name, "x");
  return value_before(name) * value_before(strchr(named.name, 'x'));
}

double check_lines_beside_numbers(double x) {
  struct Named named = {x * x};
  FILE *file = fopen("/dev/zero", "r");
  const char *line = fgets(named.name, sizeof named.name, file);
  fclose(file);
  return value_before(line) * value_before(strcat(named.name, "x"));
}
