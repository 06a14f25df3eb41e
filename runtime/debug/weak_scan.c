#include "debug/weak_scan.h"

#include "object/weak.h"
#include "support/report.h"

#include <pthread.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum { MICROSECONDS_BETWEEN_SCANS = 10000 };

static void *scan(void *unused) {
  (void)unused;
  while (weak_checkAll())
    usleep(MICROSECONDS_BETWEEN_SCANS);
  _objc_fatal("Weak table scan detected a problem");
}

void weakScan_start(void) {
  _objc_inform("Starting background scan of weak references.");
  // The program's signals are for its own threads.
  sigset_t all, usual;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &usual);
  pthread_t thread;
  int error = pthread_create(&thread, NULL, scan, NULL);
  if (error)
    _objc_fatal("cannot start the scan of weak references: %s", strerror(error));
  pthread_detach(thread);
  pthread_sigmask(SIG_SETMASK, &usual, NULL);
}
