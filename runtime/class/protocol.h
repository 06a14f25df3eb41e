// Protocols. Each image has its own copy of every protocol that it mentions; the first of a name to
// be mapped is the one that programs see. All of it needs runtimeLock.
#ifndef ORCHARD_CLASS_PROTOCOL_H
#define ORCHARD_CLASS_PROTOCOL_H

#include "class/class.h"

extern class_t ProtocolClass __asm__("OBJC_CLASS_$_Protocol");

// protocol_t.flags
#define PROTOCOL_CONSTRUCTING 0x10000U // between objc_allocateProtocol and objc_registerProtocol

extern table_t protocolsByName;

// Makes the protocol an object, and enters it unless the name is taken.
void readProtocol(protocol_t *protocol);

// The protocol of that name that programs see.
protocol_t *remapProtocol(protocol_t *protocol);

// An index into protocol_t.methods.
static inline size_t protocol_methodKind(bool isRequired, bool isInstance) {
  return (isRequired ? 0 : 2) + !isInstance;
}

static inline property_list_t **protocol_properties(protocol_t *protocol, bool isInstance) {
  return isInstance ? &protocol->instanceProperties : &protocol->classProperties;
}

static inline size_t protocolList_count(const protocol_list_t *list) {
  return list ? list->count : 0;
}

static inline protocol_t *protocolList_at(const protocol_list_t *list, size_t index) {
  return remapProtocol(((protocol_t *const *)(list + 1))[index]);
}

// Adds to a list on the heap, which may be null and may move.
protocol_list_t *protocolList_append(protocol_list_t *list, protocol_t *protocol);

// Calls `visit` on the protocol and on all that it inherits, depth first. Stops at the
// first result that is not null and returns it.
void *protocol_search(protocol_t *protocol, void *(*visit)(protocol_t *, void *context),
                      void *context);

// Whether the class itself adopts the protocol. It realizes nothing.
bool class_conformsTo_nolock(Class cls, const protocol_t *protocol);
// Whether it or a superclass does. Unlike the rest, this takes runtimeLock. Either may be null.
bool class_inheritsConformance(Class cls, const protocol_t *protocol);

bool protocol_conformsTo_nolock(protocol_t *protocol, const protocol_t *other);

#endif
