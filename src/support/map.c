#include "support/map.h"

enum { FIRST_CAPACITY = 16 };

static inline map_entry *probe(const map *table, str key, uint32_t hash)
{
    size_t mask = table->capacity - 1;
    for (size_t at = hash & mask;; at = (at + 1) & mask) {
        map_entry *entry = &table->entries[at];
        if (!entry->key || (entry->hash == hash && str_equal((str){ entry->key, entry->key_size }, key)))
            return entry;
    }
}

static void grow(arena *memory, map *table)
{
    map old = *table;
    size_t capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    size_t size = capacity * sizeof(map_entry);
    table->entries = memset(arena_resize(memory, NULL, size), 0, size);
    table->capacity = capacity;
    for (size_t i = 0; i < old.capacity; i++) {
        const map_entry *entry = &old.entries[i];
        if (entry->key)
            *probe(table, (str){ entry->key, entry->key_size }, entry->hash) = *entry;
    }
    arena_release(memory, old.entries);
}

void *map_get(const map *table, str key)
{
    return table->count ? probe(table, key, str_hash(key))->value : NULL;
}

void **map_slot(arena *memory, map *table, str key)
{
    if (2 * table->count >= table->capacity)
        grow(memory, table);
    uint32_t hash = str_hash(key);
    map_entry *entry = probe(table, key, hash);
    if (!entry->key) {
        *entry = (map_entry){ key.data ? key.data : "", (uint32_t)key.size, hash, NULL };
        table->count++;
    }
    return &entry->value;
}
