/* Each function takes two numbers and returns a digest of what it did.
 * All loops of those named counted_* must become scf.for. */
#include <assert.h>
#include <stdlib.h>

typedef unsigned long word;
static word cells[256];
#define MIX(value) (digest = digest * 31 + (digest >> 7) + (word)(value))
#define CASE(name, ...) word name(long a, long b) { word digest = 1; __VA_ARGS__; return digest; }

CASE(counted_up, for (int i = a; i < (int)b; i++) MIX(i))
CASE(counted_inclusive, for (long i = a; i <= b; i++) MIX(i))
CASE(counted_down, for (int i = b; i >= (int)a; i--) MIX(i))
CASE(counted_by_three, for (long i = a; i < b; i += 3) MIX(i))
CASE(counted_down_by_five, for (int i = b; i > (int)a; i -= 5) MIX(i))
CASE(counted_variable_stride, long s = (a & 3) + 1; for (long i = a; i < b; i += s) MIX(i))
CASE(counted_unsigned, for (unsigned i = a & 63; i < (unsigned)(b & 63); i++) MIX(i))
CASE(counted_unsigned_down, for (word i = b & 63; i > 0; i--) MIX(i))
CASE(counted_post_decrement, for (word i = b & 63; i--;) MIX(i))
CASE(counted_do_while, int i = a; do MIX(i); while (++i < (int)b); MIX(i))
CASE(counted_pointer, word *end = cells + 64 + (b & 63); for (word *p = cells + (a & 63); p != end; p++) MIX(*p = p - cells))
CASE(counted_pointer_less, word *end = cells + (b & 63); for (word *p = cells + (a & 63); p < end; p += 2) MIX(p - cells))
CASE(counted_pointer_down, word *first = cells + (a & 63); for (word *p = cells + 70; p != first;) MIX(--p - cells))
CASE(counted_secondary, int k = 7; word *p = cells; for (long i = 0; i < (b & 31); i++, k -= a, p += 3) MIX(k + (p - cells)); MIX(k))
CASE(counted_triangle, int k = 0; for (int i = 0; i < (int)b; i++) for (int j = 0; j < i; j++) MIX(k++ ^ j); MIX(k))
CASE(counted_with_assert, for (int i = 0; i < (int)b; i++) { assert(digest != 5 || i < 1000); MIX(i); if (i > 2000) abort(); })
CASE(counted_with_continue, for (int i = a; i < (int)b; i++) { if (digest & 4) continue; MIX(i); })
CASE(wrapping_byte, for (unsigned char i = a; i != (unsigned char)b; i++) MIX(i))
CASE(wrapping_stride, for (unsigned char i = a & 252; i < 254 && i != 8; i += 4) MIX(i))
CASE(jumps_the_bound, for (unsigned char i = a | 1; i < 250; i += 100 + 2) MIX(i))
CASE(with_break, for (int i = a; i < b; i++) { MIX(i); if (digest % 7 == 0) break; })
CASE(nested_return, for (int i = 0; i < b; i++) for (int j = a; j < i; j++) if (MIX(i * j) % 11 == 0) return digest + j)
CASE(until_converged, word n = labs(a) + 1; while (n != 1) MIX(n = n & 1 ? 3 * n + 1 : n / 2))
CASE(short_circuit, if ((a > 0 && MIX(a) % 3) || (b < 0 && MIX(b) % 2)) MIX(5); else cells[1] = MIX(6))
CASE(irreducible, if (a & 1) goto second; first: MIX(b--); second: MIX(2); if (b-- > 0) goto first)
CASE(switched, for (long i = a; i < b; i++) switch (i % 9) {
  case -3: MIX(1); case 1: MIX(2); break; case 2: case 7: continue; case 3: cells[0] = MIX(i); break;
  case 5: if (digest % 5 == 0) return 9; default: MIX(4); })
CASE(switched_narrow, switch (a & 7) { case 0: cells[2] = MIX(b); break; case 5: MIX(cells[3] = 8); case 7: MIX(3); break; case 6: break; })
CASE(switched_with_abort, switch (a & 3) { case 0: cells[2] = MIX(b); break; case 1: MIX(1); case 2: case 3: MIX(2); break; default: abort(); })
