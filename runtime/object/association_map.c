#include "object/association_map.h"

#include "support/memory.h"

enum { MOST_TO_SEARCH = 8 };

// Any word is a valid key, but a table cannot hold zero. A private address stands in for it.
static const void *indexKey(const void *key) {
  static const char nullKey;
  return key ? key : &nullKey;
}

static void indexItem(ObjectAssociationMap *map, size_t position) {
  table_add(&map->index, indexKey(map->items[position].key))->value = (void *)(position + 1);
}

ObjcAssociation *associationMap_findIndexed(ObjectAssociationMap *map, const void *key) {
  size_t position = (size_t)table_get(&map->index, indexKey(key));
  return position ? &map->items[position - 1] : NULL;
}

ObjectAssociationMap *associationMap_add(ObjectAssociationMap *map, ObjcAssociation added) {
  if (!map || map->count == map->capacity) {
    ObjectAssociationMap header = map ? *map : (ObjectAssociationMap){0};
    header.capacity = map ? 2 * map->capacity : 2;
    map = reallocate(map, sizeof *map + header.capacity * sizeof added);
    *map = header;
  }
  map->items[map->count++] = added;
  if (map->index.count || map->count > MOST_TO_SEARCH)
    for (size_t i = map->index.count; i < map->count; i++)
      indexItem(map, i);
  return map;
}

// The last item takes the removed one's place.
void associationMap_remove(ObjectAssociationMap *map, ObjcAssociation *item) {
  bool indexed = table_remove(&map->index, indexKey(item->key));
  *item = map->items[--map->count];
  if (indexed && item != &map->items[map->count])
    indexItem(map, (size_t)(item - map->items));
  map->items[map->count] = (ObjcAssociation){0}; // or a leak checker would follow the stale value
}

void associationMap_free(ObjectAssociationMap *map) {
  table_free(&map->index);
  free(map);
}
