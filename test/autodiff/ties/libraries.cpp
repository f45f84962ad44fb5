// RUN: cotan-c++ -O1 -std=c++20 -ffp-contract=off -I/usr/include/eigen3 %s -o %t
// RUN: %t
// RUN: not %t rotation 2>&1 | FileCheck %s

// Library code at the points where it takes a shortcut.
#include "Inputs/ties.h"
#include <Eigen/Geometry>
#include <Eigen/Householder>
#include <algorithm>
#include <boost/math/special_functions/gamma.hpp>
#include <cmath>
#include <complex>
#include <vector>

static double scalars(double *x) {
  std::complex<double> power = std::pow(std::complex<double>(x[2], x[0]), 2.5);
  double sum = power.real() + power.imag() + boost::math::tgamma(x[2]);
  return sum + std::lerp(x[2], 7.0, x[1]) + 2 * std::lerp(x[2], x[3], 0.3);
}

// The outcome of the comparisons is the address at which the search ends.
static volatile int four = 4;
static double searched(double *x) {
  int n = four;
  return std::all_of(x, x + n, [](double each) { return each == 0; }) ? 0 : x[0] + sin(x[3]);
}

// Each side gives memory of its own.
__attribute__((noinline)) static std::vector<double> scaled(const double *x, int n, double factor) {
  if (factor == 0) return std::vector<double>(n);
  std::vector<double> result(x, x + n);
  for (double &each : result) each *= factor;
  return result;
}
__attribute__((noinline)) static double *sines(int n, double x) {
  if (x == 0) return (double *)calloc(n, sizeof x);
  double *result = (double *)malloc(n * sizeof x);
  for (int i = 0; i < n; i++) result[i] = sin(i * x);
  return result;
}
static double allocated(double *x) {
  double *some = sines(four, x[1]), sum = scaled(x, four, x[0])[2] + some[3];
  free(some);
  return sum;
}

// Solves a system of two equations by a reflection.
static double reflected(double *x) {
  Eigen::Vector2d first(x[1], x[0]), second(1, x[2]), right(2, 3);
  Eigen::Matrix<double, 1, 1> essential;
  double tau, diagonal, work;
  first.makeHouseholder(essential, tau, diagonal);
  second.applyHouseholderOnTheLeft(essential, tau, &work);
  right.applyHouseholderOnTheLeft(essential, tau, &work);
  return (right[0] - second[0] * (right[1] / second[1])) / diagonal;
}

// CHECK: AngleAxis.h:{{.*}} error: a derivative is cut off at this tie{{.*}}cotan_stop_gradient
static double rotation(double x) {
  Eigen::AngleAxisd turn(Eigen::Quaterniond(1, x, 0, 0));
  return turn.angle() * turn.axis().x();
}

int main(int count, char **) {
  SMOOTH(scalars, (0, 1, 3, 3));
  SMOOTH(searched, (0));
  SMOOTH(allocated, (0, 0, 3));
  SMOOTH(reflected, (0, 2, 4));
  expect("rotation", "adjoint", 0, __enzyme_autodiff((void *)rotation, count > 1 ? 0.0 : 1.0), 1);
  return failures;
}
