// The events that the runtime writes for `orchard-inspect --run`.
//
// When TRACE_VARIABLE names an existing file, the runtime appends one record for each event, with
// a single write, so threads, child processes and a crash all leave whole records. Only the
// runtime and the inspector of one release share this format.
#ifndef ORCHARD_SUPPORT_TRACE_FORMAT_H
#define ORCHARD_SUPPORT_TRACE_FORMAT_H

#include <stdint.h>

#define TRACE_VARIABLE "ORCHARD_TRACE_FILE"
// A shell pattern for the classes whose messages are recorded; if empty, the user's classes.
#define TRACE_MESSAGES_VARIABLE "ORCHARD_TRACE_MESSAGES"
// A shell pattern for the classes whose instances are followed, with those of their subclasses.
#define TRACE_OBJECTS_VARIABLE "ORCHARD_TRACE_OBJECTS"
// How many records a process writes of each kind that is marked "limited" below.
#define TRACE_LIMIT_VARIABLE "ORCHARD_TRACE_LIMIT"

enum {
  TRACE_DEFAULT_LIMIT = 10000,
  TRACE_MOST_BYTES = 256 << 20, // nothing is added to a file of this size
  TRACE_MOST_CALLERS = 32,
};

// `subject` is the class's name and `address` its class_t, unless said otherwise.
typedef enum trace_kind {
  // subject: the path; address: the load bias; values: classes, categories.
  TRACE_IMAGE_MAPPED = 1,
  // detail: the cause, in words; values: bytes of class_rw_t, bytes that the ivars slid, the
  // superclass.
  TRACE_CLASS_REALIZED,
  // A class or metaclass built at run time. detail: its superclass; values: as above.
  TRACE_CLASS_CREATED,
  // detail: the category; values: its category_t. In order of attachment: the last one wins.
  TRACE_CATEGORY_ATTACHED,
  // As above, for a merged category that needed no attaching.
  TRACE_CATEGORY_MERGED,
  // detail: "methods", "properties" or "protocols"; values: lists before, lists after.
  TRACE_LISTS_ATTACHED,
  // detail: the selector of a method added through the API; values: its IMP.
  TRACE_METHOD_ADDED,
  // detail: the cause, in words; values: bytes of class_rw_ext_t.
  TRACE_EXT_ALLOCATED,
  // detail: the category, or empty for the class's own +load.
  TRACE_LOAD_BEGIN,
  TRACE_LOAD_END,
  TRACE_INITIALIZE_BEGIN,
  TRACE_INITIALIZE_END,
  // values: bytes of the new table, its capacity. The old table stays allocated.
  TRACE_CACHE_GROWN,
  // detail and values: the new superclass.
  TRACE_SUPERCLASS_SET,
  // Limited. detail: the selector; values: the old IMP, the new one.
  TRACE_METHOD_SWIZZLED,
  // Limited. detail: the new class; values: the object's number or zero, the new class.
  TRACE_ISA_CHANGED,

  // In these, detail is the selector.
  // Limited. values: the class that has the method, its IMP (both may be zero), the receiver.
  TRACE_SEND_HIT,
  // Limited. The lookup follows, and then a TRACE_SEND_ANSWERED with values as for a hit.
  TRACE_SEND_MISS,
  TRACE_SEND_ANSWERED,
  // Limited. values: the resolver's answer, whether it was +resolveClassMethod:.
  TRACE_RESOLVER_ASKED,
  // Limited. values: a trace_forwarding, the class of the new receiver.
  TRACE_FORWARDED,
  // Limited, to four times as many. values: the bucket's index, a trace_bucket_state.
  TRACE_BUCKET_CHANGED,

  // In these, the first value is the object's number.
  // Limited. detail: the cause, unless it was allocated; the second value: its address.
  TRACE_OBJECT_BEGIN,
  // Limited, but for -dealloc. detail: the selector; the second value: the count before, or zero.
  TRACE_OBJECT_MESSAGE,
  // detail: the cause, unless it was destroyed.
  TRACE_OBJECT_END,

  // These have no class.
  // At exit. values: how many watched objects were made, how many destroyed.
  TRACE_OBJECT_COUNTS,
  // values: the kind, how many of it were written.
  TRACE_LIMIT_REACHED,
  TRACE_KIND_COUNT
} trace_kind;

typedef enum trace_forwarding {
  TRACE_FORWARD_TO_TARGET,
  TRACE_FORWARD_AS_INVOCATION,
  TRACE_FORWARD_UNRECOGNIZED,
} trace_forwarding;

typedef enum trace_bucket_state {
  TRACE_BUCKET_FILLED,
  TRACE_BUCKET_MISSING,
  TRACE_BUCKET_STALE,
} trace_bucket_state;

typedef struct trace_record_t {
  uint32_t size; // of the record with its strings, a multiple of 8
  uint8_t kind;
  uint8_t callerCount;
  uint8_t isMetaclass : 1;
  uint8_t isOrchards : 1; // the class is one of Orchard's own
  uint8_t isSuper : 1;    // a send whose search starts above the receiver's class
  uint8_t threw : 1;      // an exception ended the lookup
  uint32_t process;
  uint32_t thread;
  uint64_t nanoseconds; // CLOCK_MONOTONIC
  uint64_t address;
  uint64_t values[3];
  // The return addresses on the stack follow, innermost first, as uint64_t. Then come two
  // terminated strings: the subject and the detail.
} trace_record_t;

#endif
