// What libc++ has prebuilt, or writes in its own way: sorting, shared pointers, strings and streams.
#include <algorithm>
#include <chrono>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <memory>
#include <sstream>
#include <string>
#include <vector>

#include "expect.h"

struct Named {
  std::string name;
  double value;
};

double f(double *x) {
  auto start = std::chrono::steady_clock::now();
  auto sorted = std::make_shared<std::vector<double>>(x, x + 4);
  std::sort(sorted->begin(), sorted->end());
  Named named{"a name that is too long to lie in place " + std::to_string(sorted->size()), (*sorted)[0] * (*sorted)[3]};
  std::ostringstream log;
  log << named.name << std::setw(8) << named.value << std::endl;
  std::cout << log.str() << (std::chrono::steady_clock::now() < start) << '\n';
  double factor = 0;
  std::ifstream input("factor.txt");
  input >> factor;
  return factor * named.value * named.name.size() + (*sorted)[1];
}

int main() {
  std::ofstream("factor.txt") << 2.5;
  EXPECT_GRADIENT(f);
  return failures;
}
