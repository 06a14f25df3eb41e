// The microbenchmarks. Arguments select the cases whose names contain them.
#include "classes.h"
#include "timing.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if HAVE_ARC
#define PTR(x) ((__bridge void *)(x))
#define OBJ(x) ((__bridge id)(x))
#define OWN(x) ((__bridge_retained void *)(x))
#define PRECISE __attribute__((objc_precise_lifetime))
#else
#define PTR(x) ((void *)(x))
#define OBJ(x) ((id)(x))
#define OWN(x) ((void *)(x))
#define PRECISE
#endif
#define USE(x) __asm__ volatile("" : : "r"(x) : "memory")
#define LOOP for (long i = 0; i < n; i++)
// The fixtures live for ever and are held unowned, so that ARC adds no retains to the loops.
#define NEW(cls) OBJ(OWN([[cls alloc] init]))
#define CASE(name) static void name(long n, __attribute__((unused)) int thread)

static UNOWNED Subject *subject, *callsSuper, *locked, *associated, *own[2];
static UNOWNED id values[2], manyValues[100], ownValues[2][2];
static void *poly[8], *mega[MEGA_CLASSES];
typedef long (*Step)(void *, void *, long);
static Step volatile c_target = c_step;
static Step poly_imps[8], mega_imps[MEGA_CLASSES][MEGA_SELECTORS];
static char key;

CASE(c_indirect_call) {
  long x = 0;
  LOOP x = c_target(NULL, NULL, x);
  USE(x);
}
CASE(send_mono) {
  UNOWNED Subject *s = subject;
  long x = 0;
  LOOP x = [s step:x];
  USE(x);
}
CASE(send_poly8) {
  long x = 0;
  LOOP x = [(Subject *)OBJ(poly[i & 7]) step:x];
  USE(x);
}
CASE(c_indirect_poly8) {
  long x = 0;
  LOOP x = poly_imps[i & 7](NULL, NULL, x);
  USE(x);
}
CASE(send_class) {
  long x = 0;
  LOOP x = [Subject classStep:x];
  USE(x);
}
// One ordinary send plus one super send.
CASE(send_super) {
  UNOWNED Subject *s = callsSuper;
  long x = 0;
  LOOP x = [s step:x];
  USE(x);
}

// 20 call sites, each of which sees all 1000 classes. One op here is 20 sends.
#define MEGA_INDEX(s) ((i + s * 50) % MEGA_CLASSES)
#define MEGA_SEND(c, s) x = [(id<Mega>)OBJ(mega[MEGA_INDEX(s)]) mega##s:x];
#define MEGA_CALL(c, s) x = mega_imps[MEGA_INDEX(s)][s](NULL, NULL, x);
CASE(send_mega) {
  long x = 0;
  for (unsigned i = 0; i < n; i++) {
    EACH_MEGA_SELECTOR(MEGA_SEND, 0)
  }
  USE(x);
}
CASE(c_indirect_mega) {
  long x = 0;
  for (unsigned i = 0; i < n; i++) {
    EACH_MEGA_SELECTOR(MEGA_CALL, 0)
  }
  USE(x);
}

CASE(int_nonatomic_get_set) {
  UNOWNED Subject *s = subject;
  LOOP [s setPlainInt:[s plainInt] ^ 1];
}
CASE(int_atomic_get_set) {
  UNOWNED Subject *s = subject;
  LOOP [s setAtomicInt:[s atomicInt] ^ 1];
}

// Setters alternate between two values: storing the same value is a shortcut in some runtimes.
CASE(strong_nonatomic_set) {
  UNOWNED Subject *s = subject;
  LOOP [s setPlainStrong:values[i & 1]];
}
CASE(strong_atomic_set) {
  UNOWNED Subject *s = subject;
  LOOP [s setAtomicStrong:values[i & 1]];
}
CASE(copy_nonatomic_set) {
  UNOWNED Subject *s = subject;
  LOOP [s setPlainCopy:values[i & 1]];
}
CASE(copy_atomic_set) {
  UNOWNED Subject *s = subject;
  LOOP [s setAtomicCopy:values[i & 1]];
}
CASE(struct_atomic_get_set) {
  UNOWNED Subject *s = subject;
  LOOP {
    Box b = [s box];
    [s setBox:b];
  }
}

// Drains a pool every 100 ops, so an autorelease that is not elided is paid for.
#define POOLED_LOOP(...)                                                                           \
  for (long base = 0; base < n; base += 100)                                                       \
    POOL_BEGIN for (int i = 0; i < 100; i++) { __VA_ARGS__; }                                      \
  POOL_END
#define FETCH(expr)                                                                                \
  {                                                                                                \
    id PRECISE got = (expr);                                                                       \
    USE(PTR(got));                                                                                 \
  }

CASE(strong_atomic_get) {
  UNOWNED Subject *s = subject;
  POOLED_LOOP(FETCH([s atomicStrong]))
}
CASE(return_handoff) {
  UNOWNED Subject *s = subject;
  POOLED_LOOP(FETCH([s handoff]))
}

CASE(retain_release) {
  LOOP {
    id PRECISE held = RETAIN(values[0]);
    USE(PTR(held));
    RELEASE(held);
  }
}
CASE(alloc_init_release) {
  LOOP {
    id PRECISE made = [[Value alloc] init];
    USE(PTR(made));
    RELEASE(made);
  }
}
// One op: push, 100 x (retain + autorelease), pop.
static inline void fill_pools(long n, UNOWNED id const *objects, int distinct) {
  LOOP POOL_BEGIN for (int k = 0; k < 100; k++) {
#if HAVE_ARC
    __autoreleasing id pending = objects[k % distinct];
#else
    id pending = [[objects[k % distinct] retain] autorelease];
#endif
    USE(PTR(pending));
  }
  POOL_END
}
CASE(pool_100_autoreleases) { fill_pools(n, values, 2); }
CASE(pool_100_distinct) { fill_pools(n, manyValues, 100); }

// Under ARC this includes the retain and release that clang puts around the statement.
CASE(synchronized) {
  UNOWNED Subject *s = locked;
  LOOP {
    @synchronized(s) {
      USE(i);
    }
  }
}

CASE(responds_to_selector) {
  UNOWNED Subject *s = subject;
  LOOP USE((long)[s respondsToSelector:@selector(step:)]);
}
CASE(class_responds_hit) {
  Class c = [Subject class];
  LOOP USE((long)class_respondsToSelector(c, @selector(step:)));
}
CASE(class_responds_miss) {
  Class c = [Subject class];
  LOOP USE((long)class_respondsToSelector(c, @selector(mega0:)));
}

CASE(throw_catch) {
  long caught = 0;
  LOOP {
    @try {
      throw_object(values[0]);
    } @catch (Value *e) {
      caught++;
    }
  }
  if (caught != n)
    abort();
}

#if HAVE_ASSOCIATIONS
CASE(associated_set) {
  LOOP objc_setAssociatedObject(associated, &key, values[i & 1], OBJC_ASSOCIATION_RETAIN_NONATOMIC);
}
CASE(associated_get) { POOLED_LOOP(FETCH(objc_getAssociatedObject(associated, &key))) }
#endif

#if __has_feature(blocks)
extern void *_Block_copy(const void *);
extern void _Block_release(const void *);
// Stack to heap, capturing one object and one integer.
CASE(block_copy_release) {
  id captured = values[0];
  UNOWNED long (^block)(void) = ^{
    return (long)PTR(captured) + n;
  };
  LOOP {
    void *copy = _Block_copy(PTR(block));
    USE(copy);
    _Block_release(copy);
  }
}
#endif

// Two threads: one op is a set and a get by each thread.
CASE(mt_atomic_shared) {
  UNOWNED Subject *s = subject;
  POOLED_LOOP([s setAtomicStrong:ownValues[thread][i & 1]]; FETCH([s atomicStrong]))
}
CASE(mt_atomic_own) {
  UNOWNED Subject *s = own[thread];
  POOLED_LOOP([s setAtomicStrong:ownValues[thread][i & 1]]; FETCH([s atomicStrong]))
}

#if HAVE_ARC
// Each value has no other weak reference, so each store adds one entry and drops one.
CASE(weak_set) {
  UNOWNED Subject *s = subject;
  LOOP [s setWeakRef:values[i & 1]];
}
static __weak id weak_slots[2][16];
CASE(weak_load){LOOP FETCH(weak_slots[0][0])} CASE(mt_weak_load_shared){
    LOOP FETCH(weak_slots[0][0])} CASE(mt_weak_load_own){LOOP FETCH(weak_slots[thread][0])}
#endif

#define ONE(f) {#f, f, 1, 100, 1}
#define TWO(f) {#f, f, 2, 100, 1}
#define MEGA(f) {#f, f, 1, MEGA_CLASSES, MEGA_SELECTORS}
static const Case cases[] = {
    ONE(c_indirect_call),
    ONE(send_mono),
    ONE(c_indirect_poly8),
    ONE(send_poly8),
    MEGA(c_indirect_mega),
    MEGA(send_mega),
    ONE(send_class),
    ONE(send_super),
    ONE(int_nonatomic_get_set),
    ONE(int_atomic_get_set),
    ONE(strong_nonatomic_set),
    ONE(strong_atomic_set),
    ONE(strong_atomic_get),
    ONE(copy_nonatomic_set),
    ONE(copy_atomic_set),
    ONE(struct_atomic_get_set),
#if HAVE_ARC
    ONE(weak_set),
    ONE(weak_load),
#endif
    ONE(retain_release),
    ONE(alloc_init_release),
    ONE(pool_100_autoreleases),
    ONE(pool_100_distinct),
    ONE(return_handoff),
    ONE(synchronized),
#if HAVE_ASSOCIATIONS
    ONE(associated_set),
    ONE(associated_get),
#endif
#if __has_feature(blocks)
    ONE(block_copy_release),
#endif
    ONE(responds_to_selector),
    ONE(class_responds_hit),
    ONE(class_responds_miss),
    ONE(throw_catch),
    TWO(mt_atomic_shared),
    TWO(mt_atomic_own),
#if HAVE_ARC
    TWO(mt_weak_load_shared),
    TWO(mt_weak_load_own),
#endif
};

static void *nothing(void *arg) { return arg; }

// Each thread allocates its own fixtures, with padding, so that they share no cache line.
static void *make_own(void *arg) {
  long t = (long)arg;
  for (int i = 0; i < 64; i++)
    USE(OWN([[Value alloc] init]));
  own[t] = NEW(Subject);
  ownValues[t][0] = NEW(Value);
  ownValues[t][1] = NEW(Value);
  for (int i = 0; i < 64; i++)
    USE(OWN([[Value alloc] init]));
  for (int i = 0; i < 5; i++)
    USE(OWN([[Subject alloc] init]));
#if HAVE_ARC
  weak_slots[t][0] = ownValues[t][0];
#endif
  return NULL;
}

static void set_up(void) {
  pthread_t t; // glibc drops lock prefixes until a second thread has existed
  if (pthread_create(&t, NULL, nothing, NULL))
    abort();
  pthread_join(t, NULL);

  subject = NEW(Subject);
  callsSuper = NEW(CallsSuper);
  locked = NEW(Subject);
  associated = NEW(Subject);
  values[0] = NEW(Value);
  values[1] = NEW(Value);
  for (int i = 0; i < 100; i++)
    manyValues[i] = NEW(Value);
  [subject setPlainStrong:values[0]];
  [subject setAtomicStrong:values[0]];
#if HAVE_ASSOCIATIONS
  objc_setAssociatedObject(associated, &key, values[0], OBJC_ASSOCIATION_RETAIN_NONATOMIC);
#endif
  make_poly(poly);
  for (int i = 0; i < 8; i++)
    poly_imps[i] = (Step)(void *)class_getMethodImplementation(object_getClass(OBJ(poly[i])),
                                                               @selector(step:));
  for (int i = 0; i < MEGA_CLASSES; i++) {
    static char names[MEGA_CLASSES][16]; // ObjFW caches look-ups by the name's address
    snprintf(names[i], sizeof names[i], "Mega%d", 1000 + i * 387 % MEGA_CLASSES);
    Class c = (Class)objc_getClass(names[i]);
    if (!c || strcmp(class_getName(c), names[i]) != 0)
      abort();
    mega[i] = OWN([[c alloc] init]);
#define MEGA_IMP(c, s)                                                                             \
  mega_imps[i][s] = (Step)(void *)class_getMethodImplementation(c, @selector(mega##s:));
    EACH_MEGA_SELECTOR(MEGA_IMP, c)
  }
  for (long i = 0; i < 2; i++) {
    if (pthread_create(&t, NULL, make_own, (void *)i))
      abort();
    pthread_join(t, NULL);
  }
}

int main(int argc, char **argv) {
  POOL_BEGIN
  set_up();
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    int wanted = argc == 1;
    for (int a = 1; a < argc; a++)
      wanted |= strstr(cases[i].name, argv[a]) != NULL;
    if (wanted)
      measure(&cases[i]);
  }
  POOL_END
  return 0;
}
