// The standard containers whose nodes are linked by prebuilt code.
#include "expect.h"
#include <list>
#include <map>
#include <unordered_map>

static double ordered_map(double *x) {
  std::map<int, double> terms;
  for (int i = 0; i < 200; i++) {
    terms[i * 37 % 61] += x[i % 4] * x[i % 3] / (1 + i);
    if (i % 3 == 0) terms.erase(i * 11 % 61);
  }
  double sum = 0;
  for (const auto &[key, value] : terms) sum = 0.9 * sum + value * value;
  for (auto term = terms.rbegin(); term != terms.rend(); ++term) sum = 0.9 * sum + term->second;
  return sum;
}

static double linked_list(double *x) {
  std::list<double> values, others{x[3], x[0] * x[1]};
  for (int i = 0; i < 6; i++) values.push_front(x[i % 4] * (i + 1));
  values.pop_back();
  values.splice(values.begin(), others);
  values.reverse();
  values.swap(others);
  double sum = 0;
  for (double value : others) sum = 0.5 * sum + std::sin(value);
  return sum;
}

static double hashed_map(double *x) {
  std::unordered_map<int, double> terms;
  for (int i = 0; i < 60; i++) terms[i * 7 % 40] += x[i % 4] * x[i % 3];
  double sum = 0;
  for (const auto &[key, value] : terms) sum = 0.9 * sum + value;
  return sum;
}

int main() {
  EXPECT_GRADIENT(ordered_map);
  EXPECT_GRADIENT(linked_list);
  EXPECT_GRADIENT(hashed_map);
  return failures;
}
