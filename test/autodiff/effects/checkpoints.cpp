// RUN: cotan-c++ -O2 -I%S/../../drivers/compilers/Inputs %s -o %t && %t %t.dump

// C++ streams and strings in a checkpointed loop.
#include "expect.h"
#include <chrono>
#include <fstream>
#include <iomanip>
#include <sstream>
#include <string>

static std::istream *input;
static std::ostream *output;
static const char *dump_name;

template <bool is_checkpointed> static double run(double gain) {
  double state = 1;
  for (int step = 0; step < 12; step++) {
    if (is_checkpointed) cotan_checkpoint(2);
    auto before = std::chrono::steady_clock::now();
    double push;
    std::string rest;
    if (!(*input >> push) || !std::getline(*input, rest)) push = 0;
    state = sin(gain * state) * (push + std::stod(rest));
    std::ostringstream row;
    row << "step " << step << ": " << std::setprecision(9) << state;
    *output << row.str() + "." << std::endl;
    std::ofstream dump(dump_name, std::ios::app);
    dump << (std::chrono::steady_clock::now() >= before) << '\n';
  }
  return state;
}

int main(int, char **argv) {
  dump_name = argv[1];
  std::string rows[2];
  double slopes[2];
  for (int which = 0; which < 2; which++) {
    std::ofstream(dump_name, std::ios::trunc);
    std::stringstream in, out;
    for (int step = 0; step < 13; step++) in << 0.5 + step / 16. << "   0.25 and a tail that is too long to be kept inline\n";
    input = &in, output = &out;
    slopes[which] = which ? __enzyme_autodiff((void *)run<true>, 0.8) : __enzyme_autodiff((void *)run<false>, 0.8);
    rows[which] = out.str();
    double next = 0;
    in >> next;
    EXPECT(next, 1.25);
    EXPECT(std::ifstream(dump_name, std::ios::ate).tellg(), 24);
  }
  double state = 1, want = 0;
  for (int step = 0; step < 12; step++) {
    want = cos(0.8 * state) * (state + 0.8 * want) * (0.75 + step / 16.);
    state = sin(0.8 * state) * (0.75 + step / 16.);
  }
  EXPECT(slopes[0], want);
  EXPECT(slopes[1], want);
  EXPECT(rows[0] == rows[1], 1);
  return failures != 0;
}
