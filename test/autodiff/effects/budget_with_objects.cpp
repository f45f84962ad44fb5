// RUN: cotan-c++ -O2 --tape-budget=300K %s -o %t && %t

// Steps that call a std::function, make vectors, and look parameters up by name. The whole tape would take megabytes.
#include <cmath>
#include <cotan/cotan.h>
#include <functional>
#include <string>
#include <unordered_map>
#include <vector>

using State = std::vector<double>;

static State advanced(State y, double step, const State &rate) {
  for (size_t i = 0; i < y.size(); i++) y[i] += step * rate[i];
  return y;
}

static double swing(double stiffness) {
  std::unordered_map<std::string, double> parameters{{"stiffness", stiffness}};
  State scales{stiffness, 1}, y{1, 0};
  std::function<State(const State &)> rate = [scales](const State &y) { return State{y[1] * scales[0], -sin(y[0])}; };
  for (int t = 0; t < 20000; t++) y = advanced(y, 1e-4 * parameters["stiffness"], rate(advanced(y, 5e-5, rate(y))));
  return y[0];
}

int main() {
  double want = (swing(0.7 + 1e-6) - swing(0.7 - 1e-6)) / 2e-6;
  return !(fabs(__enzyme_autodiff((void *)swing, 0.7) / want - 1) < 1e-6);
}
