// Asking about protocols, and about the protocols of classes.
#include "class/protocol.h"
#include "class/methods.h"
#include "class/realize.h"

Protocol *objc_getProtocol(const char *name) {
  WITH_LOCK(&runtimeLock);
  return name ? names_get(&protocolsByName, name) : nil;
}

Protocol **objc_copyProtocolList(unsigned *outCount) {
  WITH_LOCK(&runtimeLock);
  vector_t protocols = {0};
  TABLE_FOR_EACH (entry, &protocolsByName)
    vector_append(&protocols, entry->value);
  return vector_finish(&protocols, outCount);
}

const char *protocol_getName(Protocol *protocol) {
  return protocol ? ((protocol_t *)protocol)->name : "nil";
}

BOOL protocol_isEqual(Protocol *protocol, Protocol *other) {
  return protocol == other ||
         (protocol && other && !strcmp(protocol_getName(protocol), protocol_getName(other)));
}

BOOL protocol_conformsToProtocol(Protocol *protocol, Protocol *other) {
  WITH_LOCK(&runtimeLock);
  return protocol && other &&
         protocol_conformsTo_nolock((protocol_t *)protocol, (protocol_t *)other);
}

static void collectProtocols(const protocol_list_t *list, vector_t *protocols) {
  for (size_t i = 0; i < protocolList_count(list); i++)
    vector_append(protocols, protocolList_at(list, i));
}

Protocol **protocol_copyProtocolList(Protocol *protocol, unsigned *outCount) {
  WITH_LOCK(&runtimeLock);
  vector_t protocols = {0};
  collectProtocols(protocol ? ((protocol_t *)protocol)->protocols : NULL, &protocols);
  return vector_finish(&protocols, outCount);
}

// ---- Methods. Their lists are never sorted, and so stay in step with the extended types. ----

typedef struct method_query_t {
  const char *name;
  size_t kind;
  const char *extendedTypes;
} method_query_t;

static void *findOwnMethod(protocol_t *protocol, void *context) {
  method_query_t *query = context;
  size_t earlier = 0;
  for (size_t kind = 0; kind < query->kind; kind++)
    earlier += list_count(protocol->methods[kind]);
  const method_list_t *list = protocol->methods[query->kind];
  for (uint32_t i = 0; i < list_count(list); i++) {
    method_t *method = list_entry(list, i);
    if (strcmp(method->name, query->name) != 0)
      continue;
    query->extendedTypes =
        protocol->extendedMethodTypes ? protocol->extendedMethodTypes[earlier + i] : NULL;
    return method;
  }
  return NULL;
}

static const method_t *findMethod(Protocol *protocol, method_query_t *query) {
  WITH_LOCK(&runtimeLock);
  return protocol && query->name ? protocol_search((protocol_t *)protocol, findOwnMethod, query)
                                 : NULL;
}

struct objc_method_description protocol_getMethodDescription(Protocol *protocol, SEL sel,
                                                             BOOL isRequired, BOOL isInstance) {
  method_query_t query = {(const char *)sel, protocol_methodKind(isRequired, isInstance), NULL};
  const method_t *method = findMethod(protocol, &query);
  return method ? (struct objc_method_description){sel, (char *)method->types}
                : (struct objc_method_description){0};
}

const char *_protocol_getMethodTypeEncoding(Protocol *protocol, SEL sel, BOOL isRequired,
                                            BOOL isInstance) {
  method_query_t query = {(const char *)sel, protocol_methodKind(isRequired, isInstance), NULL};
  findMethod(protocol, &query);
  return query.extendedTypes;
}

struct objc_method_description *protocol_copyMethodDescriptionList(Protocol *protocol,
                                                                   BOOL isRequired, BOOL isInstance,
                                                                   unsigned *outCount) {
  WITH_LOCK(&runtimeLock);
  const method_list_t *list =
      protocol ? ((protocol_t *)protocol)->methods[protocol_methodKind(isRequired, isInstance)]
               : NULL;
  uint32_t count = list_count(list);
  if (outCount)
    *outCount = count;
  if (count == 0)
    return NULL;
  struct objc_method_description *descriptions = allocateZeroed((count + 1) * sizeof *descriptions);
  for (uint32_t i = 0; i < count; i++) {
    const method_t *method = list_entry(list, i);
    descriptions[i] =
        (struct objc_method_description){sel_registerName(method->name), (char *)method->types};
  }
  return descriptions;
}

// ---- Properties. The metadata does not tell optional ones apart: all count as required. ----

typedef struct property_query_t {
  const char *name;
  bool isInstance;
} property_query_t;

static void *findOwnProperty(protocol_t *protocol, void *context) {
  const property_query_t *query = context;
  return propertyList_find(*protocol_properties(protocol, query->isInstance), query->name);
}

objc_property_t protocol_getProperty(Protocol *protocol, const char *name, BOOL isRequired,
                                     BOOL isInstance) {
  if (!protocol || !name || !isRequired)
    return NULL;
  WITH_LOCK(&runtimeLock);
  return protocol_search((protocol_t *)protocol, findOwnProperty,
                         &(property_query_t){name, isInstance});
}

objc_property_t *protocol_copyPropertyList2(Protocol *protocol, unsigned *outCount, BOOL isRequired,
                                            BOOL isInstance) {
  WITH_LOCK(&runtimeLock);
  property_list_t *list =
      protocol && isRequired ? *protocol_properties((protocol_t *)protocol, isInstance) : NULL;
  return copyHandles(listArray_of(list), outCount);
}

objc_property_t *protocol_copyPropertyList(Protocol *protocol, unsigned *outCount) {
  return protocol_copyPropertyList2(protocol, outCount, YES, YES);
}

// ---- Classes ----

BOOL class_conformsToProtocol(Class cls, Protocol *protocol) {
  if (!cls || !protocol)
    return NO;
  checkIsKnownClass(cls);
  WITH_LOCK(&runtimeLock);
  return class_conformsTo_nolock(cls, (protocol_t *)protocol);
}

Protocol **class_copyProtocolList(Class cls, unsigned *outCount) {
  WITH_LOCK(&runtimeLock);
  realizeIfNeeded_nolock(cls, __func__);
  list_array_t lists = cls ? class_protocols(cls) : listArray_of(NULL);
  vector_t protocols = {0};
  for (uint32_t i = 0; i < lists.count; i++)
    collectProtocols(listArray_at(&lists, i), &protocols);
  return vector_finish(&protocols, outCount);
}

BOOL class_addProtocol(Class cls, Protocol *protocol) {
  if (!cls || !protocol)
    return NO;
  checkIsKnownClass(cls);
  WITH_LOCK(&runtimeLock);
  if (class_conformsTo_nolock(cls, (protocol_t *)protocol))
    return NO;
  realizeIfNeeded_nolock(cls, __func__);
  void *list = protocolList_append(NULL, (protocol_t *)protocol);
  class_attachLists(cls, &extAllocIfNeeded(cls, "a protocol was added")->protocols, "protocols",
                    &list, 1);
  return YES;
}
