/* Eigen's packet code: exp rounds by adding a large constant, log takes floats apart, and the inverse masks signs. */
#include <Eigen/Dense>

double f(double *x) {
  Eigen::Matrix4d m = Eigen::Matrix4d::Identity() * 3;
  m.block<2, 2>(1, 0) -= Eigen::Map<Eigen::Matrix2d>(x);
  Eigen::ArrayXd v = Eigen::ArrayXd::LinSpaced(9, x[0], x[1]);
  return m.inverse().sum() + v.exp().sum() + v.abs().maxCoeff() + v.abs2().log().sum();
}

#define AT {0.7, -1.3, 2.1, 0.4}
#include "check.h"
