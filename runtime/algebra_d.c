#define LETTER d
#define REAL double
#define IS_COMPLEX 0
#include "algebra.h"
