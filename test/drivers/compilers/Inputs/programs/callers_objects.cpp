// Objects that the caller built, with shadows of its own. Only debug information tells what the plain copies move.
#include <cotan/cotan.h>

#include <map>
#include <vector>

struct Sample { double first; int count; double second; };
void copy_samples(Sample *to, const Sample *from, int n) {
  for (int i = 0; i < n; i++) to[i] = from[i];
}

void copy_vector(std::vector<double> *to, const std::vector<double> *from) { *to = *from; }

struct Sparse { int length; const int *columns; double *values; };
double dot(const Sparse *row, const double *x) {
  double sum = 0;
  for (int i = 0; i < row->length; i++) sum += row->values[i] * x[row->columns[i]];
  return sum;
}

double product(const std::map<int, double> *factors) {
  double result = 1;
  for (const auto &[key, factor] : *factors) result *= factor;
  return result;
}

int main() {
  Sample from[2] = {}, d_from[2] = {}, to[2], d_to[2] = {{}, {1, 0, 7}};
  __enzyme_autodiff((void *)copy_samples, to, d_to, from, d_from, 2);
  if (d_from[1].first != 1 || d_from[1].second != 7 || d_to[1].second != 0) return 1;

  std::vector<double> in{1, 2}, d_in(2), out(2), d_out{3, 4};
  __enzyme_autodiff((void *)copy_vector, &out, &d_out, &in, &d_in);
  if (d_in[1] != 4) return 2;

  int columns[] = {1, 0};
  double values[] = {2, 3}, d_values[2] = {}, x[] = {5, 7}, dx[2] = {};
  Sparse row{2, columns, values}, d_row{0, nullptr, d_values};
  __enzyme_autodiff((void *)dot, &row, &d_row, x, dx);
  if (d_values[0] != 7 || dx[0] != 3) return 3;

  std::map<int, double> factors{{1, 2}, {2, 3}, {3, 4}}, d_factors{{1, 0}, {2, 0}, {3, 0}};
  __enzyme_autodiff((void *)product, &factors, &d_factors);
  return d_factors[1] == 12 ? 0 : 4;
}
