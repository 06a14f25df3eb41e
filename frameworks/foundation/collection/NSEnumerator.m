#include "collection/members.h"
#include "support/raise.h"
#include <objc/runtime.h>

static unsigned long neverMutated;

@implementation NSEnumerator

- (id)nextObject {
  RAISE_ABSTRACT();
}

- (NSArray *)allObjects {
  NSMutableArray *objects = [NSMutableArray array];
  for (id object; (object = [self nextObject]);)
    [objects addObject:object];
  return objects;
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id[])buffer
                                    count:(NSUInteger)room {
  return enumerateWith(
      ^{
        return self;
      },
      state, buffer, room);
}

@end

@interface __NSBlockEnumerator : NSEnumerator {
@public
  id (^_next)(void); // nil once it has given nil
}
@end

@implementation __NSBlockEnumerator

- (id)nextObject {
  id object = _next ? _next() : nil;
  if (!object) {
    [_next release];
    _next = nil;
  }
  return object;
}

- (void)dealloc {
  [_next release];
  [super dealloc];
}

@end

NSEnumerator *enumerator_withBlock(id (^next)(void)) {
  __NSBlockEnumerator *enumerator = [[__NSBlockEnumerator new] autorelease];
  enumerator->_next = [next copy];
  return enumerator;
}

// A for-in loop, taken one step at a time.
NSEnumerator *enumerator_over(id<NSFastEnumeration> collection) {
  __block struct {
    NSFastEnumerationState state;
    id buffer[8];
    NSUInteger next, count;
    bool started;
    unsigned long mutations;
  } loop = {0};
  return enumerator_withBlock(^id {
    if (loop.next == loop.count) {
      loop.next = 0;
      loop.count = [collection countByEnumeratingWithState:&loop.state
                                                   objects:loop.buffer
                                                     count:sizeof loop.buffer / sizeof(id)];
      if (loop.count == 0)
        return nil;
    }
    if (!loop.started)
      loop.mutations = *loop.state.mutationsPtr;
    loop.started = true;
    if (*loop.state.mutationsPtr != loop.mutations)
      objc_enumerationMutation(collection);
    return loop.state.itemsPtr[loop.next++];
  });
}

// One object a call, so that a loop which ends early leaves the rest in the enumerator.
NSUInteger enumerateWith(NSEnumerator * (^make)(void), NSFastEnumerationState *state, id *buffer,
                         NSUInteger room) {
  if (state->state == 0)
    state->state = (unsigned long)make();
  state->itemsPtr = buffer;
  state->mutationsPtr = &neverMutated;
  NSEnumerator *enumerator = (id)state->state;
  return room && (buffer[0] = [enumerator nextObject]);
}

NSUInteger enumerateByIndex(id list, NSFastEnumerationState *state, id *buffer, NSUInteger room) {
  state->extra[0] = [list count];
  state->mutationsPtr = &state->extra[0];
  state->itemsPtr = buffer;
  if (!room || state->state >= state->extra[0])
    return 0;
  buffer[0] = [list objectAtIndex:state->state++];
  return 1;
}

NSUInteger enumerateHashed(hashed_t *table, NSFastEnumerationState *state, id *buffer,
                           NSUInteger room) {
  state->itemsPtr = buffer;
  state->mutationsPtr = &table->mutations;
  if (state->state == 0)
    state->extra[0] = table->count; // how many are still to come
  NSUInteger count = 0;
  NSUInteger index = MAX(state->state, (NSUInteger)table->first);
  for (; count < room && index < table->end; index++)
    if (table->entries[index].key)
      buffer[count++] = table->entries[index].key;
  state->state = index;
  // A removal between two batches can leave no entry for the loop to notice the mutation by.
  if (count == 0 && state->extra[0] && room) {
    state->extra[0] = 0;
    buffer[0] = nil;
    return 1;
  }
  state->extra[0] -= MIN(count, state->extra[0]);
  return count;
}

void enumerateEntries(hashed_t *table, void(NS_NOESCAPE ^ block)(id, id, BOOL *)) {
  BOOL stop = NO;
  unsigned long start = table->mutations;
  for (uint32_t index = table->first; !stop && index < table->end;) {
    hashed_entry_t entry = table->entries[index++];
    if (entry.serial >= start)
      return;
    unsigned long mutations = table->mutations;
    if (entry.key)
      block(entry.key, entry.value, &stop);
    if (table->mutations != mutations)
      index = hashed_indexAfter(table, entry.serial);
  }
}

NSUInteger enumerateInPlace(id *objects, NSUInteger count, unsigned long *mutations,
                            NSFastEnumerationState *state) {
  NSUInteger done = state->state;
  if (done >= count)
    return 0;
  state->itemsPtr = objects + done;
  state->mutationsPtr = mutations ?: &neverMutated;
  state->state = count;
  return count - done;
}
