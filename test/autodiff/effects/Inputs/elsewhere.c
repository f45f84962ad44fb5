/* Functions with state, whose bodies the differentiated code cannot see. */
int calls_elsewhere;

int ticks(void) { return ++calls_elsewhere; }

void next_wind(double *wind) { *wind += 1.0 / ticks(); }

void blow(double *wind, int cells) {
  for (int i = ticks() % 2; i < cells; i += 2) wind[i] = 0.9 * wind[i] + 0.01 * calls_elsewhere;
}

void halve(double *x, int cells) {
  for (int i = 0; i < cells; i++) x[i] /= 2;
}

void look(const void *anything) {}
