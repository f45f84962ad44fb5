/* Functions with state, whose bodies the differentiated code cannot see. */
int calls_elsewhere;

int ticks(void) { return ++calls_elsewhere; }

void next_wind(double *wind) { *wind += 1.0 / ticks(); }
