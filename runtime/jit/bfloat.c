/* LLVM calls this to round to bf16, and libgcc has it only from version 13. */
#include "../runtime.h"

__bf16 __truncsfbf2(float value) {
  u32 bits;
  memcpy(&bits, &value, sizeof bits);
  u32 quiet_nan = bits | 0x400000, nearest_even = bits + 0x7fff + (bits >> 16 & 1);
  uint16_t high = (value != value ? quiet_nan : nearest_even) >> 16;
  __bf16 result;
  memcpy(&result, &high, sizeof result);
  return result;
}
