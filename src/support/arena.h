/* All memory of one job comes from one arena and is freed with it.
 *
 * Allocation never returns NULL. When memory runs out it unwinds to arena_run, which each public entry
 * point calls, so no other code checks for failure and nothing leaks. */
#ifndef SUPPORT_ARENA_H
#define SUPPORT_ARENA_H

#include "support/numbers.h"

#include <setjmp.h>
#include <string.h>

enum { ARENA_ALIGNMENT = 8 };

typedef struct arena_block arena_block;

typedef struct arena {
    char *next, *end;    /* the free part of the newest chunk */
    arena_block *chunks; /* newest first */
    arena_block *resizable;
    struct arena *parent, *first_child, *next_sibling;
    jmp_buf *on_exhaustion;
} arena;

/* Returns NULL if there is no memory. */
arena *arena_create(void);
/* An arena for scratch data. It is destroyed with its parent at the latest. */
arena *arena_create_child(arena *parent);
void arena_destroy(arena *memory);
/* Frees all that was allocated, but keeps one chunk for reuse. */
void arena_reset(arena *memory);

/* Calls work(context). Returns false if memory ran out in this arena or a child. */
bool arena_run(arena *memory, void (*work)(void *context), void *context);

/* Unwinds to arena_run: for memory that another library failed to get. */
_Noreturn void arena_exhausted(arena *memory);

/* Like realloc, for blocks that grow. `block` is NULL or came from this function and this arena. */
void *arena_resize(arena *memory, void *block, size_t size);
/* Frees a block from arena_resize early. Accepts NULL. */
void arena_release(arena *memory, void *block);

void *arena_alloc_in_new_chunk(arena *memory, size_t size);

/* The bytes are not cleared. */
static inline void *arena_alloc(arena *memory, size_t size)
{
    size = align_up(size, ARENA_ALIGNMENT);
    if (size >= (size_t)(memory->end - memory->next))
        return arena_alloc_in_new_chunk(memory, size);
    void *block = memory->next;
    memory->next += size;
    return block;
}

static inline void *arena_alloc_zeroed(arena *memory, size_t size)
{
    return memset(arena_alloc(memory, size), 0, size);
}

#define arena_new(memory, type)          ((type *)arena_alloc_zeroed(memory, sizeof(type)))
#define arena_array(memory, type, count) ((type *)arena_alloc_zeroed(memory, sizeof(type) * (count)))

#endif
