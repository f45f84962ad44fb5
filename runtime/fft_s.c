#define FFT __cotan_fft_s
#define REAL float
#define WIDTH 8
#include "fft.h"
