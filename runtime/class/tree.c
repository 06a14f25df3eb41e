// Each class points at its first subclass, and each subclass at the next one.
#include "class/tree.h"

#include "support/report.h"

static Class firstRoot;
static size_t classCount;

static Class *firstSiblingOf(Class cls) {
  return cls->superclass ? &class_rw(cls->superclass)->firstSubclass : &firstRoot;
}

static void setPrevious(Class cls, Class previous) {
  if (cls && class_isBuiltAtRunTime(cls))
    class_ext(cls)->previousSibling = previous;
}

static Class findPrevious(Class cls) {
  if (class_isBuiltAtRunTime(cls))
    return class_ext(cls)->previousSibling;
  Class previous = Nil;
  for (Class next = *firstSiblingOf(cls); next != cls; next = class_rw(next)->nextSiblingClass)
    previous = next;
  return previous;
}

void tree_add(Class cls) {
  ASSERT_LOCKED(&runtimeLock);
  Class *first = firstSiblingOf(cls);
  class_rw(cls)->nextSiblingClass = *first;
  setPrevious(*first, cls);
  setPrevious(cls, Nil);
  *first = cls;
  classCount++;
}

void tree_remove(Class cls) {
  ASSERT_LOCKED(&runtimeLock);
  Class previous = findPrevious(cls);
  Class next = class_rw(cls)->nextSiblingClass;
  *(previous ? &class_rw(previous)->nextSiblingClass : firstSiblingOf(cls)) = next;
  setPrevious(next, previous);
  classCount--;
}

void tree_checkSteps(size_t steps) {
  ASSERT_LOCKED(&runtimeLock);
  if (steps > 2 * classCount)
    _objc_fatal("Memory corruption in class list.");
}

tree_walk_t tree_begin(Class top) {
  ASSERT_LOCKED(&runtimeLock);
  return (tree_walk_t){top, top ? top : firstRoot, 0};
}

void tree_advance(tree_walk_t *walk) {
  Class cls = walk->current;
  tree_checkSteps(++walk->steps);
  if (class_rw(cls)->firstSubclass) {
    walk->current = class_rw(cls)->firstSubclass;
    return;
  }
  while (cls != walk->top && !class_rw(cls)->nextSiblingClass) {
    cls = cls->superclass;
    tree_checkSteps(++walk->steps);
  }
  walk->current = cls == walk->top ? Nil : class_rw(cls)->nextSiblingClass;
}
