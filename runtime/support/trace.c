#include "support/trace.h"

#include "support/clock.h"
#include "support/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sys/uio.h>
#include <unistd.h>

const char *tracePath;

void trace_start(void) {
  const char *path = secure_getenv(TRACE_VARIABLE);
  if (path)
    tracePath = copyString(path);
}

// The file is opened for each event: a descriptor that stayed open could be closed by the program
// and its number given to one of the program's own files.
static void append(const struct iovec *parts, int count) {
  int savedErrno = errno;
  int cancelState;
  pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancelState);
  int file = open(tracePath, O_WRONLY | O_APPEND | O_CLOEXEC);
  if (file >= 0) {
    TEMP_FAILURE_RETRY(writev(file, parts, count));
    close(file);
  }
  pthread_setcancelstate(cancelState, NULL);
  errno = savedErrno;
}

void trace_write(trace_record_t record, const char *subject, const char *detail) {
  static const char padding[8];
  if (!detail)
    detail = "";
  struct iovec parts[] = {{&record, sizeof record},
                          {(void *)subject, strlen(subject) + 1},
                          {(void *)detail, strlen(detail) + 1},
                          {(void *)padding, 0}};
  size_t size = parts[0].iov_len + parts[1].iov_len + parts[2].iov_len;
  record.size = (uint32_t)roundUp(size, sizeof padding);
  parts[3].iov_len = record.size - size;

  record.nanoseconds = nanosecondsNow();
  record.process = (uint32_t)getpid();
  record.thread = (uint32_t)gettid();
  append(parts, COUNT_OF(parts));
}
