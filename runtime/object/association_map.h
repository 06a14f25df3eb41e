// One object's associations, in order of arrival. A few are searched in a row; more get an index.
// A null map is an empty one.
#ifndef ORCHARD_OBJECT_ASSOCIATION_MAP_H
#define ORCHARD_OBJECT_ASSOCIATION_MAP_H

#include "support/table.h"

typedef struct ObjcAssociation {
  const void *key;
  id value;
  uintptr_t policy;
} ObjcAssociation;

typedef struct ObjectAssociationMap {
  size_t count, capacity;
  table_t index; // from a key to one more than its position; empty while there are few
  ObjcAssociation items[];
} ObjectAssociationMap;

ObjcAssociation *associationMap_findIndexed(ObjectAssociationMap *map, const void *key);

FAST_PATH ObjcAssociation *associationMap_find(ObjectAssociationMap *map, const void *key) {
  if (!map)
    return NULL;
  if (unlikely(map->index.count))
    return associationMap_findIndexed(map, key);
  for (size_t i = 0; i < map->count; i++)
    if (map->items[i].key == key)
      return &map->items[i];
  return NULL;
}

// The key is not in the map yet. Returns the map, which may have moved.
ObjectAssociationMap *associationMap_add(ObjectAssociationMap *map, ObjcAssociation added);
void associationMap_remove(ObjectAssociationMap *map, ObjcAssociation *item);
void associationMap_free(ObjectAssociationMap *map);

#endif
