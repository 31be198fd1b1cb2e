#include "support/arena.h"

#include <assert.h>
#include <stdlib.h>

enum { FIRST_CHUNK_SIZE = 16 << 10, LARGEST_CHUNK_SIZE = 1 << 20 };

struct arena_block {
    arena_block *previous, *next;
    char bytes[];
};

_Noreturn void arena_exhausted(arena *memory)
{
    while (!memory->on_exhaustion) {
        memory = memory->parent;
        assert(memory && "allocate inside arena_run");
    }
    longjmp(*memory->on_exhaustion, 1);
}

static void free_blocks(arena_block *block)
{
    while (block) {
        arena_block *next = block->next;
        free(block);
        block = next;
    }
}

arena *arena_create(void)
{
    return calloc(1, sizeof(arena));
}

arena *arena_create_child(arena *parent)
{
    arena *child = arena_create();
    if (!child)
        arena_exhausted(parent);
    child->parent = parent;
    child->next_sibling = parent->first_child;
    parent->first_child = child;
    return child;
}

void arena_reset(arena *memory)
{
    while (memory->first_child)
        arena_destroy(memory->first_child);
    free_blocks(memory->resizable);
    memory->resizable = NULL;
    if (memory->chunks) {
        free_blocks(memory->chunks->next);
        memory->chunks->next = NULL;
        memory->next = memory->chunks->bytes;
    }
}

void arena_destroy(arena *memory)
{
    if (!memory)
        return;
    arena_reset(memory);
    free(memory->chunks);
    if (memory->parent) {
        arena **link = &memory->parent->first_child;
        while (*link != memory)
            link = &(*link)->next_sibling;
        *link = memory->next_sibling;
    }
    free(memory);
}

bool arena_run(arena *memory, void (*work)(void *context), void *context)
{
    jmp_buf *outer = memory->on_exhaustion;
    jmp_buf here;
    memory->on_exhaustion = &here;
    if (setjmp(here)) {
        memory->on_exhaustion = outer;
        return false;
    }
    work(context);
    memory->on_exhaustion = outer;
    return true;
}

static arena_block *block_of(void *bytes)
{
    return (arena_block *)((char *)bytes - offsetof(arena_block, bytes));
}

static arena_block **link_to(arena *memory, arena_block *block)
{
    return block->previous ? &block->previous->next : &memory->resizable;
}

void *arena_resize(arena *memory, void *block, size_t size)
{
    arena_block *moved = realloc(block ? block_of(block) : NULL, sizeof(arena_block) + size);
    if (!moved)
        arena_exhausted(memory);
    if (!block) {
        moved->previous = NULL;
        moved->next = memory->resizable;
    }
    *link_to(memory, moved) = moved;
    if (moved->next)
        moved->next->previous = moved;
    return moved->bytes;
}

void arena_release(arena *memory, void *block)
{
    if (!block)
        return;
    arena_block *header = block_of(block);
    *link_to(memory, header) = header->next;
    if (header->next)
        header->next->previous = header->previous;
    free(header);
}

void *arena_alloc_in_new_chunk(arena *memory, size_t size)
{
    size_t chunk_size = memory->chunks ? 2 * (size_t)(memory->end - memory->chunks->bytes) : FIRST_CHUNK_SIZE;
    if (chunk_size > LARGEST_CHUNK_SIZE)
        chunk_size = LARGEST_CHUNK_SIZE;
    if (size > chunk_size / 4)
        return arena_resize(memory, NULL, size);

    arena_block *chunk = malloc(sizeof(arena_block) + chunk_size);
    if (!chunk)
        arena_exhausted(memory);
    chunk->next = memory->chunks;
    memory->chunks = chunk;
    memory->next = chunk->bytes + size;
    memory->end = chunk->bytes + chunk_size;
    return chunk->bytes;
}
