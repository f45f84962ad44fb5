// The Monte Carlo price of an Asian call option, with a volatility for each step. `market` is spot, rate and strike.

#include "harness.h"

double price(const double *market, const double *volatility, const double *noise, int paths, int steps) {
  double rate = market[1], dt = 1.0 / steps, root_dt = sqrt(dt), total = 0;
  for (int p = 0; p < paths; p++) {
    double spot = market[0], sum = 0;
    for (int t = 0; t < steps; t++) {
      double sigma = volatility[t];
      spot *= exp((rate - 0.5 * sigma * sigma) * dt + sigma * root_dt * noise[p * steps + t]);
      sum += spot;
    }
    double payoff = sum / steps - market[2];
    if (payoff > 0) total += payoff;
  }
  return exp(-rate) * total / paths;
}

static Parameter market, volatility;
static double *noise;
static int paths, steps;

static void setup(void) {
  paths = at_run_time(10000), steps = at_run_time(64);
  market = parameter(3, 0, 1), volatility = parameter(steps, 0.15, 0.3);
  market.value[0] = 100, market.value[1] = 0.03, market.value[2] = 98;
  noise = random_array(paths * steps, 1e-12, 1);
  for (int i = 0; i < paths * steps; i++) noise[i] = sqrt(-2 * log(noise[i])) * cos(uniform(0, 2 * M_PI));
}

static double primal(void) { return price(market.value, volatility.value, noise, paths, steps); }

static void gradient(void) {
  __enzyme_autodiff(price, DUP(market), DUP(volatility), CONST(noise), CONST(paths), CONST(steps));
}
