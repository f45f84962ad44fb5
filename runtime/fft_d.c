#define FFT __cotan_fft_d
#define REAL double
#define WIDTH 4
#include "fft.h"
