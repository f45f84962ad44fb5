// A string's bytes overwrite a double, which loses its derivative.

#include <string>

extern "C" double check_copy_overwrites(double *x) {
  const double five = 5, before = x[0] * x[0];
  std::string(reinterpret_cast<const char *>(&five), sizeof five).copy(reinterpret_cast<char *>(x), sizeof five);
  return before + x[0] * x[1];
}
