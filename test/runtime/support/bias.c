// A lock becomes biased to a thread that keeps taking it, and still keeps another out when that takes
// it back: with membarrier, and also once a sandbox refuses that. With ORCHARD_DISABLE_LOCK_BIAS, a
// sandbox may even kill for it.
// REQUIRES: O0 || O2
// RUN: %clang %support %s -o %t && %run %t && env ORCHARD_DISABLE_LOCK_BIAS=YES %run %t
#include "support/options.h"
#include "support/spinlock.h"

#include <errno.h>
#include <linux/filter.h>
#include <linux/membarrier.h>
#include <linux/seccomp.h>
#include <pthread.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { RUN = 200000 };
static spinlock_t locks[] = {SPINLOCK_INIT(RANK_RUNTIME), SPINLOCK_INIT(RANK_RUNTIME)};
static volatile long counts[2];

static void *count(void *unused) {
  for (int i = 0; i < 2 * RUN; i++) {
    WITH_LOCK(&locks[i % 2]);
    counts[i % 2]++;
  }
  return unused;
}

static void countOnTwoThreads(void) {
  counts[0] = counts[1] = 0;
  pthread_t other;
  assert(pthread_create(&other, NULL, count, NULL) == 0);
  count(NULL);
  pthread_join(other, NULL);
  assert(counts[0] == 2L * RUN && counts[1] == 2L * RUN);
}

static bool becomesBiased(void) {
  count(NULL);
  WITH_LOCK(&locks[0]);
  return bias_isInside(&locks[0].bias);
}

static void forbidMembarrier(uint32_t action) {
  struct sock_filter rules[] = {
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_membarrier, 0, 1),
      BPF_STMT(BPF_RET | BPF_K, action),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
  };
  assert(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0);
  assert(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){4, rules}) == 0);
}

int main(void) {
  options_read();
  bool isExpected = !options.disableLockBias &&
                    syscall(SYS_membarrier, MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED, 0, 0) == 0;
  if (options.disableLockBias)
    forbidMembarrier(SECCOMP_RET_KILL_PROCESS);
  bias_setUp();
  assert(becomesBiased() == isExpected);
  countOnTwoThreads();

  assert(becomesBiased() == isExpected);
  forbidMembarrier(SECCOMP_RET_ERRNO | EPERM);
  countOnTwoThreads();
  assert(!becomesBiased());
}
