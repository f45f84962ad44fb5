#define LETTER c
#define REAL float
#define IS_COMPLEX 1
#include "algebra.h"
