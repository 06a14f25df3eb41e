// What happened in one run of a program.
#ifndef INSPECT_MODEL_RUN_H
#define INSPECT_MODEL_RUN_H

#include "model/model.h"

// X(enumerator, name in reports)
#define EVENT_KINDS(X)                                                                             \
  X(EVENT_IMAGE, "map")                                                                            \
  X(EVENT_REALIZE, "realize")                                                                      \
  X(EVENT_CREATE, "create")                                                                        \
  X(EVENT_ATTACH, "attach")                                                                        \
  X(EVENT_MERGED, "merged")                                                                        \
  X(EVENT_LISTS, "lists")                                                                          \
  X(EVENT_METHOD, "add")                                                                           \
  X(EVENT_EXTEND, "rw_ext")                                                                        \
  X(EVENT_LOAD, "load")                                                                            \
  X(EVENT_INITIALIZE, "initialize")                                                                \
  X(EVENT_CACHE, "cache")                                                                          \
  X(EVENT_SUPERCLASS, "superclass")                                                                \
  X(EVENT_SWIZZLE, "swizzle")                                                                      \
  X(EVENT_ISA, "isa")                                                                              \
  X(EVENT_SEND, "send")                                                                            \
  X(EVENT_RESOLVE, "resolve")                                                                      \
  X(EVENT_FORWARD, "forward")                                                                      \
  X(EVENT_ALLOC, "alloc")                                                                          \
  X(EVENT_RETAIN, "retain")                                                                        \
  X(EVENT_RELEASE, "release")                                                                      \
  X(EVENT_AUTORELEASE, "autorelease")                                                              \
  X(EVENT_WEAK, "weak")                                                                            \
  X(EVENT_DEALLOC, "dealloc")                                                                      \
  X(EVENT_FREE, "free")                                                                            \
  X(EVENT_LIMIT, "limit")

#define EVENT_ENUMERATOR(enumerator, name) enumerator,
typedef enum event_kind { EVENT_KINDS(EVENT_ENUMERATOR) EVENT_KIND_COUNT } event_kind;

extern const char *const event_kind_names[EVENT_KIND_COUNT];

// A place in the user's code. Without debug information it has only a function.
typedef struct code_location {
  const char *file; // or null
  unsigned line;
  const char *function; // or null
} code_location;

// As many of a class's lists as are named in a search. The runtime keeps an index of any more.
enum { MOST_LISTS_NAMED = 32 };

// One class on a lookup's way up.
typedef struct searched_class {
  const class_info *cls;
  side side;
  string_list lists; // "Shop(Sale)", "Shop"
  size_t list_count;
} searched_class;

typedef struct send_info {
  bool is_hit, is_super;
  bool asked_resolver; // a first search found nothing, and `searched` is the second
  uint64_t receiver;
  VECTOR(searched_class) searched;
  const char *answered_by; // "-[Shop(Sale) price]", or null if there is no method
} send_info;

typedef struct event {
  event_kind kind;
  const char *class_name; // null for an image or a limit
  const class_info *cls;  // null also if the class is of another process's images
  side side;
  const char *subject;           // "Shop(Sale)", "+[Shop load]", a path, a selector
  const char *detail;            // the cause or the change, in words; may be empty
  const code_location *location; // or null
  uint32_t process, thread;
  uint64_t nanoseconds; // since the first event
  unsigned depth;       // how many +load calls, +initialize calls and lookups it is inside
  bool has_returned;    // for those
  uint64_t duration;
  // What only some kinds have:
  const category_info *category;
  const char *selector;       // of an added method
  const char *implementation; // the code that a method has now, where that is news
  const class_info *target;   // the new class or superclass, or that of a forwarding target
  uint64_t capacity;          // of a cache that grew
  uint64_t object;            // its number, if the event is about a followed object
  send_info *send;
} event;

static inline bool is_call(const event *happened) {
  return happened->kind == EVENT_LOAD || happened->kind == EVENT_INITIALIZE;
}

static inline bool has_selector_as_subject(const event *happened) {
  return happened->kind == EVENT_SEND || happened->kind == EVENT_RESOLVE ||
         happened->kind == EVENT_FORWARD || happened->kind == EVENT_SWIZZLE;
}

static inline bool is_life_event(const event *happened) {
  return happened->kind >= EVENT_ALLOC && happened->kind <= EVENT_FREE;
}

typedef struct cache_change {
  size_t event; // the index of the last event before it
  const class_info *cls;
  side side;
  uint64_t bucket;
  const char *selector;
  const char *state; // "filled", "missing" or "stale"
} cache_change;

typedef struct object_info {
  uint64_t number, address;
  const char *class_name; // that it began with
  bool is_alive;
  VECTOR(size_t) events; // indexes
} object_info;

typedef struct source_file {
  const char *path;
  string_list lines;
} source_file;

typedef struct run_info {
  // What was asked for.
  string_list command;
  bool with_messages;
  const char *objects_of; // a shell pattern, or null
  const char *limit;      // a number, or null for the default
  selection wanted;

  int status;           // as from waitpid
  VECTOR(event) events; // only those that are wanted
  // The first process to load Objective-C, or zero. The timeline has the events of its children
  // too, but all else is its own.
  uint32_t process;
  VECTOR(cache_change) cache_changes;
  VECTOR(object_info) objects;
  bool has_object_counts; // the process left through exit
  uint64_t objects_made, objects_alive;
  VECTOR(source_file) sources; // those that the events name
} run_info;

enum { SLOWEST_LOADS = 10 };

// Over the classes that are shown.
typedef struct run_totals {
  size_t classes, created, extended;
  class_list never_realized;
  uint64_t rw_bytes, rw_ext_bytes, cache_bytes;
  size_t hits, misses;
  VECTOR(const event *) slowest_loads;
} run_totals;

run_totals total_run(const catalog *all, const run_info *run);

#endif
