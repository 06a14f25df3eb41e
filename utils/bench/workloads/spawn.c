// Starts each of its arguments many times, in turns, and prints the fewest microseconds from the
// spawn to the exit. It is in C because Python's own cost for a process would hide the differences.
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { RUNS = 200 };

static double now_us(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e6 + now.tv_nsec / 1e3;
}

static double time_once(char *program, const posix_spawn_file_actions_t *actions) {
  double start = now_us();
  pid_t child;
  int status;
  if (posix_spawn(&child, program, actions, NULL, (char *[]){program, NULL}, environ) != 0 ||
      waitpid(child, &status, 0) != child || status != 0) {
    fprintf(stderr, "%s failed\n", program);
    exit(1);
  }
  return now_us() - start;
}

int main(int argc, char **argv) {
  posix_spawn_file_actions_t quiet;
  posix_spawn_file_actions_init(&quiet);
  posix_spawn_file_actions_addopen(&quiet, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  double best[argc];
  for (int run = 0; run < RUNS; run++) {
    for (int i = 1; i < argc; i++) {
      double taken = time_once(argv[i], &quiet);
      best[i] = run == 0 || taken < best[i] ? taken : best[i];
    }
  }
  for (int i = 1; i < argc; i++)
    printf("%.1f\n", best[i]);
}
