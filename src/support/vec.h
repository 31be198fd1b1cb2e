/* Growable arrays in an arena. A zeroed vec is empty. Pushing moves the items. */
#ifndef SUPPORT_VEC_H
#define SUPPORT_VEC_H

#include "support/arena.h"

#define VEC(type)                                                                                            \
    struct {                                                                                                 \
        type *items;                                                                                         \
        size_t count, capacity;                                                                              \
    }

static inline void *vec_grow(arena *memory, void *items, size_t *capacity, size_t needed, size_t item_size)
{
    size_t doubled = *capacity ? 2 * *capacity : 8;
    size_t grown = needed > doubled ? needed : doubled;
    items = arena_resize(memory, items, grown * item_size);
    *capacity = grown;
    return items;
}

/* Makes room for `extra` more items. */
#define vec_reserve(memory, vec, extra)                                                                      \
    ((vec)->count + (extra) > (vec)->capacity                                                                \
         ? (void)((vec)->items = vec_grow(memory, (vec)->items, &(vec)->capacity, (vec)->count + (extra),    \
                                          sizeof *(vec)->items))                                             \
         : (void)0)

/* Adds an item that is not yet set, and returns its address: `*vec_push(memory, &list) = item`. */
#define vec_push(memory, vec) (vec_reserve(memory, vec, 1), &(vec)->items[(vec)->count++])

#define vec_last(vec) (&(vec)->items[(vec)->count - 1])

/* NOLINTBEGIN(bugprone-macro-parentheses): `item` is a name to declare. */
#define vec_for_each(item, vec)                                                                              \
    for (__typeof__(&*(vec)->items) item = (vec)->items; item && item < (vec)->items + (vec)->count; item++)
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
