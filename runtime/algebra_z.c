#define LETTER z
#define REAL double
#define IS_COMPLEX 1
#include "algebra.h"
