// Bundle adjustment: the weighted reprojection error of points seen by cameras. A camera is a rotation vector, a centre,
// a focal length, a principal point and two coefficients of radial distortion.

#include "harness.h"

enum { CAMERA = 11 };

static double dot(const double *a, const double *b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

static void cross(const double *a, const double *b, double *out) {
  for (int i = 0; i < 3; i++) out[i] = a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3];
}

// Rodrigues' formula, or its first order for no rotation.
static void rotate(const double *rotation, const double *point, double *out) {
  double squared_angle = dot(rotation, rotation), across[3];
  if (squared_angle == 0) {
    cross(rotation, point, across);
    for (int i = 0; i < 3; i++) out[i] = point[i] + across[i];
    return;
  }
  double angle = sqrt(squared_angle), cosine = cos(angle), sine = sin(angle), axis[3];
  for (int i = 0; i < 3; i++) axis[i] = rotation[i] / angle;
  cross(axis, point, across);
  double along = dot(axis, point) * (1 - cosine);
  for (int i = 0; i < 3; i++) out[i] = point[i] * cosine + across[i] * sine + axis[i] * along;
}

static void project(const double *camera, const double *point, double *pixel) {
  double relative[3], turned[3];
  for (int i = 0; i < 3; i++) relative[i] = point[i] - camera[3 + i];
  rotate(camera, relative, turned);
  double u = turned[0] / turned[2], v = turned[1] / turned[2], radius = u * u + v * v;
  double scale = camera[6] * (1 + camera[9] * radius + camera[10] * radius * radius);
  pixel[0] = u * scale + camera[7];
  pixel[1] = v * scale + camera[8];
}

double reprojection_error(const double *cameras, const double *points, const double *weights, const int *pairs,
                          const double *features, int count) {
  double total = 0;
  for (int i = 0; i < count; i++) {
    double pixel[2];
    project(cameras + CAMERA * pairs[2 * i], points + 3 * pairs[2 * i + 1], pixel);
    double dx = weights[i] * (pixel[0] - features[2 * i]), dy = weights[i] * (pixel[1] - features[2 * i + 1]);
    double penalty = 1 - weights[i] * weights[i];
    total += dx * dx + dy * dy + penalty * penalty;
  }
  return total;
}

static Parameter cameras, points, weights;
static double *features;
static int *pairs, count;

static void setup(void) {
  int camera_count = 100, point_count = 20000;
  count = at_run_time(100000);
  cameras = parameter(CAMERA * camera_count, -0.3, 0.3), points = parameter(3 * point_count, 2, 4);
  weights = parameter(count, 0.5, 1.5), features = random_array(2 * count, -1, 1);
  pairs = malloc(sizeof(int) * 2 * count);
  for (int i = 0; i < count; i++) pairs[2 * i] = uniform(0, camera_count), pairs[2 * i + 1] = i % point_count;
}

static double primal(void) {
  return reprojection_error(cameras.value, points.value, weights.value, pairs, features, count);
}

static void gradient(void) {
  __enzyme_autodiff(reprojection_error, DUP(cameras), DUP(points), DUP(weights), CONST(pairs), CONST(features),
                    CONST(count));
}
