#define LETTER s
#define REAL float
#define IS_COMPLEX 0
#include "algebra.h"
