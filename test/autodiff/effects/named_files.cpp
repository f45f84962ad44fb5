// RUN: cotan-c++ -O1 -I%S/../../drivers/compilers/Inputs %s -o %t && %t

// A checkpointed loop may use the caller's text, generators and virtual functions.
#include "expect.h"
#include <cstdlib>
#include <cstring>
#include <memory>
#include <string>
#include <vector>

struct Force {
  virtual double at(double x) const = 0;
  virtual ~Force() {}
};
struct Spring : Force {
  double stiffness = 0.3;
  double at(double x) const override { return stiffness * sin(x); }
};

struct Model {
  double &first() { return u[0]; }
  double &second() { return u[1]; }
  double &(Model::*fields[2])() = {&Model::first, &Model::second};
  unsigned seed = 1;
  unsigned short state[3] = {1, 2, 3};
  char prefix[8] = "run", name[16] = "";
  std::string folder = "a folder with a name that is long/";
  std::unique_ptr<Force> force{new Spring};
  std::vector<double> u = {0.5, 0.7};
};

static double run(Model *model, double x) {
  for (int step = 0; step < 17; step++) {
    cotan_checkpoint(2);
    x *= 1 + 0.01 * strlen(model->name);
    sprintf(model->name, "%s%d", model->prefix, step * step);
    std::string path = model->folder + model->name;
    std::vector<double> next = model->u;
    next[step % 2] += model->force->at(x + next[0]) + erand48(model->state) + rand_r(&model->seed) % 3;
    model->u = next;
    (model->*model->fields[step % 2])() *= 0.9;
    x = sin(x + next[1] + 0.1 * path.size());
  }
  strcpy(model->prefix, "done");
  return x;
}

int main() {
  Model up, down, at;
  void *context = __enzyme_context(1);
  double slope = __enzyme_autodiff<double>((void *)run, enzyme_context, context, cotan_shadowed, &at, 0.4);
  expect_near("slope", __LINE__, slope, (run(&up, 0.4 + 1e-6) - run(&down, 0.4 - 1e-6)) / 2e-6, 1e-6);
  cotan_free_context(context);
  return failures || strcmp(at.name, up.name) || at.seed != up.seed;
}
