#include "class/protocol.h"

#include "class/category.h"

table_t protocolsByName;

void readProtocol(protocol_t *protocol) {
  ASSERT_LOCKED(&runtimeLock);
  protocol->isa = &ProtocolClass;
  table_entry_t *entry = names_add(&protocolsByName, protocol->name);
  if (!entry->value)
    entry->value = protocol;
}

protocol_t *remapProtocol(protocol_t *protocol) {
  ASSERT_LOCKED(&runtimeLock);
  protocol_t *first = names_get(&protocolsByName, protocol->name);
  return first ? first : protocol;
}

protocol_list_t *protocolList_append(protocol_list_t *list, protocol_t *protocol) {
  size_t count = protocolList_count(list);
  list = reallocate(list, sizeof *list + (count + 2) * sizeof(void *));
  list->count = count + 1;
  protocol_t **entries = (protocol_t **)(list + 1);
  entries[count] = protocol;
  entries[count + 1] = NULL;
  return list;
}

typedef struct search_t {
  void *(*visit)(protocol_t *, void *context);
  void *context;
  table_t seen; // without it, stacked diamonds of inheritance would take exponential time
} search_t;

static void *searchFrom(protocol_t *protocol, search_t *search) {
  size_t count = protocolList_count(protocol->protocols);
  if (count > 1) {
    table_entry_t *entry = table_add(&search->seen, protocol);
    if (entry->value)
      return NULL;
    entry->value = protocol;
  }
  void *result = search->visit(protocol, search->context);
  for (size_t i = 0; !result && i < count; i++)
    result = searchFrom(protocolList_at(protocol->protocols, i), search);
  return result;
}

void *protocol_search(protocol_t *protocol, void *(*visit)(protocol_t *, void *context),
                      void *context) {
  ASSERT_LOCKED(&runtimeLock);
  search_t search = {.visit = visit, .context = context};
  void *result = searchFrom(protocol, &search);
  table_free(&search.seen);
  return result;
}

static void *ifNamed(protocol_t *protocol, void *name) {
  return strcmp(protocol->name, name) ? NULL : protocol;
}

bool protocol_conformsTo_nolock(protocol_t *protocol, const protocol_t *other) {
  return protocol_search(protocol, ifNamed, (void *)other->name);
}

static bool protocolList_conformsTo(const protocol_list_t *list, const protocol_t *other) {
  for (size_t i = 0; i < protocolList_count(list); i++)
    if (protocol_conformsTo_nolock(protocolList_at(list, i), other))
      return true;
  return false;
}

// An unrealized class's categories are still waiting, so they are asked too.
bool class_conformsTo_nolock(Class cls, const protocol_t *protocol) {
  ASSERT_LOCKED(&runtimeLock);
  list_array_t lists = class_protocols(cls);
  for (uint32_t i = 0; i < lists.count; i++)
    if (protocolList_conformsTo(listArray_at(&lists, i), protocol))
      return true;
  for (const unattached_t *waiting = unattachedCategories_get(cls); waiting;
       waiting = waiting->older)
    if (protocolList_conformsTo(waiting->category->protocols, protocol))
      return true;
  return false;
}

bool class_inheritsConformance(Class cls, const protocol_t *protocol) {
  WITH_LOCK(&runtimeLock);
  for (; cls && protocol; cls = cls->superclass)
    if (class_conformsTo_nolock(cls, protocol))
      return true;
  return false;
}
