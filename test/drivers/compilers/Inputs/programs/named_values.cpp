/* Strings beside floats, in a map and in a vector that grows. */
#include <map>
#include <string>
#include <vector>
#include <valarray>
double f(double *x) {
  std::map<std::string, double> named{{"mass", x[0]}, {"a rather long name for a rate", x[1]}};
  named["mass"] *= x[2];
  std::vector<std::pair<std::string, double>> listed;
  for (auto &entry : named) listed.push_back(entry);
  listed.emplace_back("last", x[3]);
  std::valarray<double> v(x, 4);
  double sum = (v * std::sin(v)).sum();
  for (auto &[name, value] : listed) sum += value * value * name.size();
  return sum;
}

#define AT {0.7, -1.3, 2.1, 0.4}
#include "check.h"
