// Integrates the Lotka-Volterra equations by the classical Runge-Kutta method.

static void slope(const double rates[4], const double state[2], double out[2]) {
  out[0] = state[0] * (rates[0] - rates[1] * state[1]);
  out[1] = state[1] * (rates[2] * state[0] - rates[3]);
}

// Starts from one unit each of prey and predators, and writes both populations after each step.
void simulate(const double *rates, long steps, double dt, double *populations) {
  static const double weights[4] = {1.0 / 6, 1.0 / 3, 1.0 / 3, 1.0 / 6}, reaches[4] = {0.5, 0.5, 1, 0};
  double state[2] = {1, 1};
  for (long step = 0; step < steps; step++) {
    double start[2] = {state[0], state[1]}, probe[2] = {state[0], state[1]}, k[2];
    for (int stage = 0; stage < 4; stage++) {
      slope(rates, probe, k);
      for (int i = 0; i < 2; i++) {
        state[i] += dt * weights[stage] * k[i];
        probe[i] = start[i] + dt * reaches[stage] * k[i];
      }
    }
    populations[2 * step] = state[0];
    populations[2 * step + 1] = state[1];
  }
}
