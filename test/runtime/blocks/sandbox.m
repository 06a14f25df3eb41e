// Blocks become IMPs in a process that may not make memory executable, as under systemd's
// MemoryDenyWriteExecute.
// REQUIRES: O0 || O2
// RUN: %objc %s -o %t && %run %t
#include "../Inputs/expect.h"

#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

static void enterSandbox(void) {
  struct sock_filter rules[] = {
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_mprotect, 0, 3),
      BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args[2])),
      BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, PROT_EXEC, 0, 1),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
  };
  struct sock_fprog program = {sizeof rules / sizeof *rules, rules};
  EXPECT(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0);
  EXPECT(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0);
}

int main(void) {
  enterSandbox();
  void (^makeImps)(void) = ^{
    for (int i = 0; i < 3000; i++) { // more than one mapping holds
      IMP imp = imp_implementationWithBlock(^(id self) {
        return i;
      });
      EXPECT(((int (*)(id, SEL))imp)(nil, NULL) == i);
    }
  };
  makeImps();
  joinThread(startThread(makeImps));
}
