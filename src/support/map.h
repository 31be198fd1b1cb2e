/* A hash table from text to pointers. A zeroed map is empty. */
#ifndef SUPPORT_MAP_H
#define SUPPORT_MAP_H

#include "support/str.h"

typedef struct {
    const char *key;
    uint32_t key_size, hash;
    void *value;
} map_entry;

typedef struct {
    map_entry *entries;
    size_t count, capacity;
} map;

/* Returns NULL if the key is absent. */
void *map_get(const map *table, str key);
/* Returns where the key's value is kept, until the next call; a new key has NULL there. The key's bytes are
 * not copied and must outlive the map. */
void **map_slot(arena *memory, map *table, str key);

#endif
