// The Brusselator: two chemicals that react and diffuse on a periodic grid of n by n cells.

static double laplacian(const double *u, int n, int i, int j) {
  int up = (i + n - 1) % n, down = (i + 1) % n, left = (j + n - 1) % n, right = (j + 1) % n;
  return (u[up * n + j] + u[down * n + j] + u[i * n + left] + u[i * n + right] - 4 * u[i * n + j]) * n * n;
}

// `y` holds both concentrations, one grid after the other.
void rates(double t, const double *y, int n, double diffusion, double *dy) {
  const double *u = y, *v = y + n * n;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++) {
      int at = i * n + j;
      double reaction = u[at] * u[at] * v[at];
      double source = t > 1.1 && i < n / 4 && j < n / 4 ? 5 : 0;
      dy[at] = 1 + reaction - 4.4 * u[at] + source + diffusion * laplacian(u, n, i, j);
      dy[n * n + at] = 3.4 * u[at] - reaction + diffusion * laplacian(v, n, i, j);
    }
}
