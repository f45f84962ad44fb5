/* Shared by the bodies that stand in for prebuilt library code. */
#pragma once

#define INLINE __attribute__((always_inline))
#define HELPER static inline INLINE

/* The importer turns a call of a function so named into a run-time fault with that message. */
#define require(condition, message) REQUIRE(condition, message, __COUNTER__)
#define REQUIRE(condition, message, number) REQUIRE_AS(condition, message, number)
#define REQUIRE_AS(condition, message, number)                                                                         \
  do {                                                                                                                 \
    _Noreturn void fault##number(void) __asm__("cotan.fault:" message);                                                \
    if (!(condition)) fault##number();                                                                                 \
  } while (0)

/* Names the real function, from the body that stands in for it. No derivative passes through such a call. */
#define LIBRARY(name) __asm__("cotan.library." name)
