/* Rules and attributes for functions whose bodies are in another file. The rule is wrong on purpose. */
#include "../expect.h"

void twice(const void *x, void *y);
static void twice_augmented(const void *x, void *dx, void *y, void *dy) { twice(x, y); }
static void twice_reverse(const void *x, void *dx, void *y, void *dy) {
  *(double *)dx += 5 * *(double *)dy;
  *(double *)dy = 0;
}
void *__enzyme_register_gradient_twice[] = {twice, twice_augmented, twice_reverse};
static void untyped(void *x, void *y) { twice(x, y); }

double noise(double) __attribute__((enzyme_inactive));
static double noisy(double x) { return x * noise(x); }

int main(void) {
  double x = 2, dx = 0, y, dy = 1;
  __enzyme_autodiff(untyped, &x, &dx, &y, &dy);
  EXPECT(dx, 5), EXPECT(x, 2);
  EXPECT(__enzyme_autodiff(noisy, 2.0), 3);
  return failures;
}
