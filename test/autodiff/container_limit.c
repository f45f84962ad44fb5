// RUN: cotan-cc -O1 %s -o %t -lm
// RUN: %t 2 roomy && %t 1 roomy && %t 2 cached && %t 1 cached
// RUN: not %t 2 own 2>&1 | FileCheck %s
// RUN: not %t 1 own 2>&1 | FileCheck %s
// RUN: not %t 2 parent 2>&1 | FileCheck %s
// RUN: not %t 1 parent 2>&1 | FileCheck %s
// RUN: not %t 2 mounted 2>&1 | FileCheck %s
// RUN: not %t 1 mounted 2>&1 | FileCheck %s

// A tape that would pass the limit of a control group is a fault. This program's `fopen` gives a mock tree of them.
#include <cotan/cotan.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static int is_old;
static const char *kind;

FILE *fopen(const char *path, const char *mode) {
  const char *mount = is_old ? "/sys/fs/cgroup/memory/" : "/sys/fs/cgroup/", *text = NULL;
  if (!strcmp(path, "/proc/self/cgroup"))
    text = is_old ? "10:cpu,cpuacct:/other\n4:memory:/jobs/7\n0::/\n" : "0::/jobs/7\n";
  else if (!strncmp(path, mount, strlen(mount))) {
    const char *group = path + strlen(mount), *name = strrchr(path, '/') + 1;
    int depth = !strncmp(group, "jobs/7/", 7) ? 2 : !strncmp(group, "jobs/", 5);
    int is_mounted = !strcmp(kind, "mounted"), limited = is_mounted ? 0 : !strcmp(kind, "parent") ? 1 : 2;
    // A container sees its own group at the mount point, and none below.
    if (is_mounted && depth) return NULL;
    if (!strcmp(name, is_old ? "memory.limit_in_bytes" : "memory.max"))
      text = depth == limited ? "1000000000\n" : is_old ? "9223372036854771712\n" : "max\n";
    if (!strcmp(name, is_old ? "memory.usage_in_bytes" : "memory.current"))
      text = strcmp(kind, "roomy") ? "990000000\n" : "100000000\n";
    if (!strcmp(name, "memory.stat") && !strcmp(kind, "cached"))
      text = is_old ? "active_file 1\ntotal_inactive_file 40000000\ntotal_active_file 40000000\n"
                    : "anon 5\ninactive_file 40000000\nactive_file 40000000\n";
  }
  return text ? fmemopen((void *)text, strlen(text), "r") : NULL;
}

double decay(double x, int steps) {
  // CHECK: [[# @LINE + 2]]:3: error: out of memory for the tape
  // CHECK: --tape-budget
  for (int t = 0; t < steps; t++) x -= 1e-9 * x * x;
  return x;
}

int main(int count, char **words) {
  is_old = *words[1] == '1', kind = words[2];
  return fabs(__enzyme_autodiff(decay, 1.0, 3000000 * count) - 1 / (1.009 * 1.009)) > 1e-6;
}
