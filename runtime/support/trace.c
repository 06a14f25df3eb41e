#include "support/trace.h"

#include "support/clock.h"
#include "support/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sys/uio.h>
#include <unistd.h>
#include <unwind.h>

const char *tracePath, *traceMessagesOf, *traceObjectsOf;

static uint64_t limit = TRACE_DEFAULT_LIMIT;
static uint64_t counts[TRACE_KIND_COUNT];
static bool isFull;

static const char *readVariable(const char *name) {
  const char *value = secure_getenv(name);
  return value ? copyString(value) : NULL;
}

void trace_start(void) {
  tracePath = readVariable(TRACE_VARIABLE);
  if (!tracePath)
    return;
  traceMessagesOf = readVariable(TRACE_MESSAGES_VARIABLE);
  traceObjectsOf = readVariable(TRACE_OBJECTS_VARIABLE);
  const char *number = secure_getenv(TRACE_LIMIT_VARIABLE);
  if (number)
    limit = strtoull(number, NULL, 10);
}

// ---- Limits ----

// A cache that grows has all of its buckets written again.
static uint64_t limitOf(trace_kind kind) {
  return kind == TRACE_BUCKET_CHANGED ? 4 * limit : limit;
}

bool trace_isPastLimit(trace_kind kind) { return load_relaxed(&counts[kind]) > limitOf(kind); }

bool trace_admits(trace_kind kind) {
  uint64_t before = __atomic_fetch_add(&counts[kind], 1, __ATOMIC_RELAXED);
  if (before == limitOf(kind))
    trace_write((trace_record_t){.kind = TRACE_LIMIT_REACHED, .values = {kind, before}}, "", NULL);
  return before < limitOf(kind);
}

// ---- The stack, from which the inspector finds an event's source line ----

typedef struct callers_t {
  uint64_t addresses[TRACE_MOST_CALLERS];
  uint8_t count;
} callers_t;

static _Unwind_Reason_Code addCaller(struct _Unwind_Context *frame, void *context) {
  callers_t *callers = context;
  callers->addresses[callers->count++] = _Unwind_GetIP(frame);
  return callers->count < TRACE_MOST_CALLERS ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static bool needsCallers(trace_kind kind) {
  return kind != TRACE_IMAGE_MAPPED && kind != TRACE_LOAD_END && kind != TRACE_INITIALIZE_END &&
         kind != TRACE_SEND_ANSWERED && kind != TRACE_BUCKET_CHANGED && kind != TRACE_OBJECT_COUNTS;
}

// ---- Writing ----

// The file is opened for each event: a descriptor that stayed open could be closed by the program
// and its number given to one of the program's own files.
static void append(const struct iovec *parts, int count) {
  int savedErrno = errno;
  int cancelState;
  pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancelState);
  int file = open(tracePath, O_WRONLY | O_APPEND | O_CLOEXEC);
  if (file >= 0) {
    if (lseek(file, 0, SEEK_END) < TRACE_MOST_BYTES)
      TEMP_FAILURE_RETRY(writev(file, parts, count));
    else
      store_relaxed(&isFull, true);
    close(file);
  }
  pthread_setcancelstate(cancelState, NULL);
  errno = savedErrno;
}

void trace_write(trace_record_t record, const char *subject, const char *detail) {
  static const char padding[8];
  if (load_relaxed(&isFull))
    return;
  if (!detail)
    detail = "";
  callers_t callers = {0};
  if (needsCallers(record.kind))
    _Unwind_Backtrace(addCaller, &callers);
  record.callerCount = callers.count;
  struct iovec parts[] = {{&record, sizeof record},
                          {callers.addresses, callers.count * sizeof(uint64_t)},
                          {(void *)subject, strlen(subject) + 1},
                          {(void *)detail, strlen(detail) + 1},
                          {(void *)padding, 0}};
  size_t size = parts[0].iov_len + parts[1].iov_len + parts[2].iov_len + parts[3].iov_len;
  record.size = (uint32_t)roundUp(size, sizeof padding);
  parts[4].iov_len = record.size - size;

  record.nanoseconds = nanosecondsNow();
  record.process = (uint32_t)getpid();
  record.thread = (uint32_t)gettid();
  append(parts, COUNT_OF(parts));
}
