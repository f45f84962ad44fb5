/* The discrete Fourier transform of any length n in O(n log n), in the precision REAL. A length whose prime factors are
 * small takes Stockham's algorithm. Any other takes Bluestein's, which turns the transform into a convolution whose
 * length is a power of two. An even number of real elements are transformed as half as many complex ones.
 */
#include "fft_lanes.h"

enum { LARGEST_RADIX = 31, LONG_ROW = 8192, MOST_KEPT_BYTES = 64 << 20 };
enum { INVERSE = 1, REAL_SOURCE = 2, REAL_TARGET = 4, DOUBLED = 8 };

/* The tables for n complex elements. Stockham's algorithm runs at `length`. */
typedef struct Plan {
  struct Plan *next;
  u64 n, length;
  bool is_packed, is_kept;
  Planes roots, half_roots, chirp, filter;
} Plan;

/* Two buffers, which swap roles at each stage. Both have a vector to spare at each end. */
typedef struct {
  Planes data, scratch;
  u64 count;
} Work;

static INLINE void swap_buffers(Work *w) {
  Planes data = w->data;
  w->data = w->scratch;
  w->scratch = data;
}

/* The butterflies of one group read a vector every `gap` cells and write one every `run`. Output k is turned by root
 * k * twist.
 *
 * Whole vectors are written even where a run ends within one. What spills over belongs to runs that are written later,
 * because a run's last vector goes first.
 */
#define EACH_VECTOR(at, run) for (i64 at = ((run) - 1) / WIDTH * WIDTH; at >= 0; at -= WIDTH)

static INLINE void butterflies_of_2(Planes from, Planes to, u64 gap, u64 run, Planes roots, u64 twist) {
  Lanes turn = spread(roots, twist);
  EACH_VECTOR(at, run) {
    Lanes a = get(from, at), b = get(from, at + gap);
    put(to, at, sum(a, b));
    put(to, at + run, product(difference(a, b), turn));
  }
}

static INLINE void butterflies_of_4(Planes from, Planes to, u64 gap, u64 run, Planes roots, u64 twist, bool turns) {
  Lanes once = spread(roots, twist), twice = spread(roots, 2 * twist), thrice = spread(roots, 3 * twist);
  EACH_VECTOR(at, run) {
    Lanes a = get(from, at), b = get(from, at + gap), c = get(from, at + 2 * gap), d = get(from, at + 3 * gap);
    Lanes ac = sum(a, c), bd = sum(b, d), odd = difference(a, c), turned = times_minus_i(difference(b, d));
    Lanes y1 = sum(odd, turned), y2 = difference(ac, bd), y3 = difference(odd, turned);
    put(to, at, sum(ac, bd));
    put(to, at + run, turns ? product(y1, once) : y1);
    put(to, at + 2 * run, turns ? product(y2, twice) : y2);
    put(to, at + 3 * run, turns ? product(y3, thrice) : y3);
  }
}

/* The first stage of one sequence, whose runs are single cells. Each lane is a group. */
static INLINE void first_butterflies(Planes from, Planes to, u64 gap, Planes roots) {
  for (u64 at = 0; at < gap; at += WIDTH) {
    Lanes once = get(roots, at), low = get(roots, 2 * at), high = get(roots, 2 * at + WIDTH);
    Lanes twice = {UNZIPPED(low.re, high.re, 0), UNZIPPED(low.im, high.im, 0)};
    Lanes a = get(from, at), b = get(from, at + gap), c = get(from, at + 2 * gap), d = get(from, at + 3 * gap);
    Lanes ac = sum(a, c), bd = sum(b, d), odd = difference(a, c), turned = times_minus_i(difference(b, d));
    Lanes y0 = sum(ac, bd), y1 = product(sum(odd, turned), once), y2 = product(difference(ac, bd), twice);
    Lanes y3 = product(difference(odd, turned), product(once, twice));
    interleave(to.re + 4 * at, y0.re, y1.re, y2.re, y3.re);
    interleave(to.re + to.apart + 4 * at, y0.im, y1.im, y2.im, y3.im);
  }
}

/* For an odd radix, of which there are `part` times as many roots. Outputs k and radix - k share their products. */
static INLINE void butterflies(Planes from, Planes to, u64 gap, u64 run, Planes roots, u64 twist, u64 radix, u64 part) {
  EACH_VECTOR(at, run) {
    Lanes even[LARGEST_RADIX / 2 + 1], odd[LARGEST_RADIX / 2 + 1], y[LARGEST_RADIX], first = get(from, at), all = first;
    for (u64 j = 1; j <= radix / 2; j++) {
      Lanes a = get(from, at + j * gap), b = get(from, at + (radix - j) * gap);
      even[j] = sum(a, b), odd[j] = times_minus_i(difference(a, b)), all = sum(all, even[j]);
    }
    for (u64 k = 1; k <= radix / 2; k++) {
      Lanes a = first, b = {0};
      for (u64 j = 1, angle = k; j <= radix / 2; j++, angle = MIN(angle + k, angle + k - radix)) {
        Real cosine = roots.re[angle * part], sine = roots.re[roots.apart + angle * part];
        a = (Lanes){a.re + even[j].re * cosine, a.im + even[j].im * cosine};
        b = (Lanes){b.re + odd[j].re * sine, b.im + odd[j].im * sine};
      }
      y[k] = difference(a, b), y[radix - k] = sum(a, b);
    }
    put(to, at, all);
    for (u64 k = 1; k < radix; k++) put(to, at + k * run, product(y[k], spread(roots, k * twist)));
  }
}

/* The radix of the next stage: 4 if it divides `rest`, or else the least prime that does. If that is large, 0. */
static NO_INLINE u64 radix_of(u64 rest) {
  if (rest % 4 == 0) return 4;
  for (u64 divisor = 2; divisor <= MIN(rest, LARGEST_RADIX); divisor++)
    if (rest % divisor == 0) return divisor;
  return 0;
}

static NO_INLINE void stockham(Work *w, const Plan *plan) {
  for (u64 done = 1, radix; done < plan->length; done *= radix, swap_buffers(w)) {
    radix = radix_of(plan->length / done);
    Planes from = w->data, to = w->scratch, roots = plan->roots;
    u64 part = plan->length / radix, gap = part * w->count, run = done * w->count;
#define EACH_GROUP for (u64 twist = 0; twist < part; twist += done, from.re += run, to.re += run * radix)
    if (radix == 4 && run == 1 && gap % WIDTH == 0) first_butterflies(from, to, gap, roots);
    else if (radix == 4 && done == part) butterflies_of_4(from, to, gap, run, roots, 0, false);
    else if (radix == 4) EACH_GROUP butterflies_of_4(from, to, gap, run, roots, twist, true);
    else if (radix == 2) EACH_GROUP butterflies_of_2(from, to, gap, run, roots, twist);
    else if (radix == 3) EACH_GROUP butterflies(from, to, gap, run, roots, twist, 3, part);
    else if (radix == 5) EACH_GROUP butterflies(from, to, gap, run, roots, twist, 5, part);
    else EACH_GROUP butterflies(from, to, gap, run, roots, twist, radix, part);
  }
}

static NO_INLINE void clear(Work *w, u64 start, u64 stop) {
  for (int plane = 0; plane < 2; plane++)
    memset(w->data.re + plane * w->data.apart + start * w->count, 0, (stop - start) * w->count * sizeof(Real));
}

/* Multiplies the first n elements by those of a table. A `sign` of -1 conjugates them first. */
static NO_INLINE void modulate(Work *w, u64 n, const Planes *factors, Real sign) {
  Planes data = w->data, table = *factors;
  for (u64 at = 0, count = w->count; at < n * count; at += WIDTH)
    put(data, at, product(scaled(get(data, at), 1, sign), entries(table, at, count)));
}

/* With chirp[k] = exp(-pi i k^2 / n), the transform of x is chirp * convolution(x * chirp, conj(chirp)). */
static void transform(Work *w, const Plan *plan) {
  if (plan->length == plan->n) return stockham(w, plan);
  modulate(w, plan->n, &plan->chirp, 1);
  clear(w, plan->n, plan->length);
  stockham(w, plan);
  /* The inverse transform is the forward one between two conjugations. */
  modulate(w, plan->length, &plan->filter, -1);
  stockham(w, plan);
  modulate(w, plan->n, &plan->chirp, -1);
}

/* Sets element `to` of each sequence to element `from`, with a factor for each part. */
static NO_INLINE void assign(Work *w, u64 to, u64 from, Real re, Real im) {
  Real *cells = w->data.re, *imaginary = cells + w->data.apart;
  for (u64 lane = 0, count = w->count; lane < count; lane++) {
    cells[to * count + lane] = cells[from * count + lane] * re;
    imaginary[to * count + lane] = im ? imaginary[from * count + lane] * im : 0;
  }
}

/* Between the transform of n complex elements, each a pair of real ones, and the first n + 1 of the transform of those
 * 2n. A `sign` of 1 gives twice the latter from the former, and -1 undoes that for a transform to real numbers. */
static NO_INLINE void untangle(Work *w, const Plan *plan, Real sign) {
  Planes from = w->data, to = w->scratch, roots = plan->half_roots;
  for (u64 at = 0, count = w->count, n = plan->n; at < (n + 1) * count; at += WIDTH) {
    Lanes a = get(from, at), b = mirrored(from, n, at, count);
    Lanes odd = times_minus_i(product(difference(a, b), entries(roots, at, count)));
    put(to, at, sum(sum(a, b), scaled(odd, sign, sign)));
  }
  swap_buffers(w);
}

/* Adds to each of the first half of n elements the conjugate of its opposite. */
static NO_INLINE void fold(Work *w, u64 n) {
  assign(w, n, 0, 1, 1);
  Planes from = w->data, to = w->scratch;
  for (u64 at = 0, count = w->count; at < (n / 2 + 1) * count; at += WIDTH)
    put(to, at, sum(get(from, at), mirrored(from, n, at, count)));
  swap_buffers(w);
}

/* Sets each of the second half of n elements to the conjugate of its opposite. */
static NO_INLINE void unfold(Work *w, u64 n) {
  Planes data = w->data;
  for (u64 count = w->count, at = (n / 2 + 1) * count; at < n * count; at += WIDTH)
    put(data, at, mirrored(data, n, at, count));
}

static NO_INLINE void *allocate(u64 bytes) {
  void *memory;
  if (posix_memalign(&memory, 64, bytes)) __cotan_fault("error: out of memory for a Fourier transform");
  return memory;
}

/* The result's `memory` is to be freed. */
static Work make_work(u64 n, u64 count, void **memory) {
  /* An odd number of cache lines, lest the planes evict each other. */
  u64 apart = ((n * count / (2 * WIDTH) + 2) | 1) * 2 * WIDTH;
  Real *cells = *memory = allocate((4 * apart + WIDTH) * sizeof(Real));
  return (Work){{cells + WIDTH, apart}, {cells + WIDTH + 2 * apart, apart}, count};
}

/* Takes `size` cells for each part, and fills them with exp(-pi i a / n), where a is k * k for a chirp and otherwise k
 * times `step`. */
static NO_INLINE Planes tabulate(Real **room, i64 size, i64 n, i64 step, bool is_chirp) {
  enum { BLOCK = 256 };
  Real *restrict table = *room;
  double angles[BLOCK];
  for (i64 start = 0, a = 0; start < size; start += BLOCK) {
    i64 length = MIN(size - start, BLOCK);
    /* Angles are reduced as integers, which keeps them small and so accurate. */
    for (i64 k = 0; k < length; k++) {
      angles[k] = (double)(a > n ? a - 2 * n : a) / n * -3.141592653589793;
      for (a += is_chirp ? 2 * (start + k) + 1 : step; a >= 2 * n;) a -= 2 * n;
    }
    for (i64 k = 0; k < length; k++) {
      table[start + k] = __builtin_elementwise_cos(angles[k]);
      table[size + start + k] = __builtin_elementwise_sin(angles[k]);
    }
  }
  *room += 2 * size;
  return (Planes){table, size};
}

/* The length at which Stockham's algorithm runs: n itself, or the first power of two that holds the convolution. */
static u64 working_length(u64 n) {
  u64 rest = n;
  for (u64 radix; (radix = radix_of(rest));) rest /= radix;
  return rest == 1 ? n : (u64)1 << (64 - __builtin_clzll(2 * (n - 1)));
}

/* The conjugate of the transform of conj(chirp), over the length. That is even, so this is the transform of the chirp. */
static NO_INLINE void make_filter(Plan *plan, Real *room) {
  void *memory;
  u64 m = plan->length;
  Work w = make_work(m, 1, &memory);
  for (u64 k = 0; k < m; k++) {
    u64 lag = MIN(k, m - k);
    w.data.re[k] = lag < plan->n ? plan->chirp.re[lag] / m : 0;
    w.data.re[w.data.apart + k] = lag < plan->n ? plan->chirp.re[plan->chirp.apart + lag] / m : 0;
  }
  stockham(&w, plan);
  plan->filter = (Planes){room, m};
  memcpy(room, w.data.re, m * sizeof(Real));
  memcpy(room + m, w.data.re + w.data.apart, m * sizeof(Real));
  free(memory);
}

/* Plans never change, and those that are kept are never freed, so threads share them with no lock. */
static Plan *plans;
static u64 kept_bytes;

static NO_INLINE Plan *plan_for(u64 n, bool is_packed) {
  for (Plan *plan = LOAD(&plans, ACQUIRE); plan; plan = plan->next)
    if (plan->n == n && plan->is_packed == is_packed) return plan;
  u64 m = working_length(n), padded = n + 1 + WIDTH;
  u64 bytes = sizeof(Plan) + 2 * (m + is_packed * padded + (m != n) * (padded + m)) * sizeof(Real);
  Plan *plan = allocate(bytes);
  Real *room = (Real *)(plan + 1);
  *plan = (Plan){LOAD(&plans, RELAXED), n, m, is_packed, .roots = tabulate(&room, m, m, 2, false)};
  if (is_packed) plan->half_roots = tabulate(&room, padded, n, 1, false);
  if (m != n) plan->chirp = tabulate(&room, padded, n, 0, true), make_filter(plan, room);
  /* Even a small one counts for much, which keeps the list short. */
  bytes = MAX(bytes, MOST_KEPT_BYTES / 256);
  if (LOAD(&kept_bytes, RELAXED) + bytes > MOST_KEPT_BYTES) return plan;
  __atomic_fetch_add(&kept_bytes, bytes, __ATOMIC_RELAXED);
  plan->is_kept = true;
  while (!__atomic_compare_exchange_n(&plans, &plan->next, plan, false, __ATOMIC_ACQ_REL, __ATOMIC_RELAXED)) {}
  return plan;
}

/* Some of the sequences along the middle axis of an array, which has `inner` elements after that axis. */
static NO_INLINE void locate(Sequences *found, Real *array, u64 n, u64 inner, u64 start, u64 lanes, u64 cells, bool packs) {
  for (u64 lane = 0, row = start / inner, column = start % inner; lane < WIDTH; lane++) {
    found->first[lane] = array + (row * n * inner + column) * cells;
    if (lane + 1 < lanes && ++column == inner) row++, column = 0;
  }
  found->step = cells == 2 || packs ? 2 * inner : inner;
  found->part = cells == 2 ? 1 : packs * inner;
  found->beside = lanes == WIDTH && start % inner + WIDTH <= inner ? cells : 0;
}

/* Transforms sequences `start` to `stop`, from `given` elements to `wanted`. The op `fft_along` describes the options. */
NO_INLINE void FFT(Real *source, Real *target, u64 given, u64 wanted, u64 inner, u64 options, double scale, u64 start,
                   u64 stop) {
  bool from_real = options & REAL_SOURCE, to_real = options & REAL_TARGET;
  u64 n = from_real ? given : wanted;
  if (start == stop || !n) return;
  bool packs = (from_real || to_real) && n % 2 == 0, is_whole = given == wanted && n > 2;
  bool doubles = options & DOUBLED && !is_whole;
  /* The inverse transform is the forward one between two conjugations. */
  Real sign = options & INVERSE ? -1 : 1, factor = scale * (doubles ? 2 : 1) / (packs ? 2 : 1);
  Plan *plan = plan_for(packs ? n / 2 : n, packs);
  /* Long rows fill vectors by themselves in most stages, and several would not stay in the cache. */
  u64 count = inner == 1 && (stop - start <= WIDTH / 2 || plan->length > LONG_ROW) ? 1 : WIDTH;
  void *memory;
  Work w = make_work(MAX(plan->length, from_real ? wanted : given) + 1, count, &memory);
  for (u64 lanes; start < stop; start += lanes) {
    lanes = MIN(MIN(stop - start, count), inner < WIDTH ? WIDTH : inner - start % inner);
    Sequences from, to;
    locate(&from, source, given, inner, start, lanes, 2 - from_real, packs);
    locate(&to, target, wanted, inner, start, lanes, 2 - to_real, packs);
    gather(&from, w.data.re, w.data.apart, from_real ? plan->n : given, count, from_real ? 1 : sign);
    if (to_real && packs) {
      if (is_whole) fold(&w, n);
      else for (u64 edge = 0; edge < n; edge += n / 2) assign(&w, edge, edge, doubles ? 1 : 2, 0);
      untangle(&w, plan, -1);
    } else if (to_real) {
      clear(&w, given, n);
      assign(&w, 0, 0, doubles ? 0.5 : 1, 0);
    }
    transform(&w, plan);
    if (from_real && packs) {
      assign(&w, n / 2, 0, 1, 1);
      untangle(&w, plan, 1);
      if (is_whole) unfold(&w, n);
    }
    /* These elements are real, and have no conjugates. */
    for (u64 edge = 0; from_real && edge < n; edge += packs ? n / 2 : n) assign(&w, edge, edge, doubles ? 0.5 : 1, 0);
    scatter(&to, w.data.re, w.data.apart, to_real ? plan->n : wanted, count, factor, to_real ? factor : factor * sign);
  }
  free(memory);
  if (!plan->is_kept) free(plan);
}
