#include "collection/members.h"

#include "support/classes.h"
#include "support/memory.h"
#include "support/raise.h"
#include <string.h>

bool objectsEqual(id left, id right) { return left == right || [left isEqual:right]; }

void members_destroy(members_t *members) { free((void *)members->objects); }

members_t members_of(id collection, bool copies) {
  NSUInteger room = [collection count];
  AUTO_MEMBERS members = {(id *)allocateArray(room, sizeof(id)), 0};
  for (id member in collection) {
    if (members.count == room)
      break;
    members.objects[members.count++] = copies ? [[member copyWithZone:NULL] autorelease] : member;
  }
  members_t result = members;
  members.objects = NULL;
  return result;
}

members_t members_ofList(id first, va_list rest) {
  va_list counted;
  va_copy(counted, rest);
  NSUInteger count = 0;
  for (id object = first; object; object = va_arg(counted, id))
    count++;
  va_end(counted);

  members_t members = {(id *)allocateArray(count, sizeof(id)), count};
  for (NSUInteger i = 0; i < count; i++)
    members.objects[i] = i ? va_arg(rest, id) : first;
  return members;
}

// Sorts `objects`, using `spare`, which starts with the same contents. Unlike qsort it is stable,
// stays in bounds whatever the comparator says, and holds no memory for an exception to leak.
static void mergeSort(id *objects, id *spare, size_t count, NSComparator compare) {
  if (count < 2)
    return;
  size_t half = count / 2;
  mergeSort(spare, objects, half, compare);
  mergeSort(spare + half, objects + half, count - half, compare);
  id *left = spare, *right = spare + half;
  while (left < spare + half && right < spare + count) {
    bool takeRight = compare(*left, *right) > 0; // as arithmetic: a branch could not be predicted
    *objects++ = *(takeRight ? right : left);
    right += takeRight;
    left += !takeRight;
  }
  while (left < spare + half)
    *objects++ = *left++;
  while (right < spare + count)
    *objects++ = *right++;
}

void members_sort(members_t members, NSComparator NS_NOESCAPE compare) {
  AUTO_FREE id *spare = (id *)allocateArray(members.count, sizeof(id));
  memcpy((void *)spare, (const void *)members.objects, members.count * sizeof(id));
  mergeSort(members.objects, spare, members.count, compare);
}

void checkMembers(id self, SEL _cmd, const id *objects, NSUInteger count) {
  if (count && !objects)
    RAISE_INVALID(@"pointer to objects array is NULL but length is %lu", count);
  for (NSUInteger i = 0; i < count; i++)
    if (!objects[i])
      RAISE_INVALID(@"attempt to insert nil object from objects[%lu]", i);
}

bool hasInitializer(Class cls, Class abstract, Class mutableAbstract, SEL takingMembers) {
  if (cls == abstract || cls == mutableAbstract)
    return false;
  if (![cls isSubclassOfClass:mutableAbstract])
    return hasOwnMethod(cls, abstract, takingMembers);
  return hasOwnMethod(cls, mutableAbstract, takingMembers) ||
         hasOwnMethod(cls, mutableAbstract, @selector(initWithCapacity:));
}

void raiseBeyondBounds(id self, SEL _cmd, NSUInteger index, NSUInteger count) {
  if (count == 0)
    RAISE_RANGE(@"index %lu beyond bounds for empty array", index);
  RAISE_RANGE(@"index %lu beyond bounds [0 .. %lu]", index, count - 1);
}

void array_checkRange(id self, SEL _cmd, NSRange range, NSUInteger count) {
  if (range_fits(range, count))
    return;
  if (count == 0)
    RAISE_RANGE(@"range %@ extends beyond bounds for empty array", NSStringFromRange(range));
  RAISE_RANGE(@"range %@ extends beyond bounds [0 .. %lu]", NSStringFromRange(range), count - 1);
}
