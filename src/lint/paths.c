#include "lint/paths.h"

#include "support/map.h"

#include <stdlib.h>

enum {
    MOST_VARIANTS = 16,
    MOST_WIDENINGS = 4,
    DEEPEST_CALL = 8,
    /* The work, in instructions run, after which paths are no longer kept apart and calls no longer followed.
     */
    BASE_WORK = 1 << 17,
    VARIANT_WORK_PER_INST = 12,
    CALL_WORK_PER_INST = 32,
    WORK_PER_BLOCK = 8,
    SHORT_LIST = 16,
};

typedef struct call_frame {
    const struct call_frame *caller;
    uint64_t site; /* the calling block */
    unsigned depth;
} call_frame;

typedef struct {
    const call_frame *frame; /* NULL outside calls */
    uint64_t block;
} place;

/* One state in which a place can be entered. */
typedef struct variant {
    struct variant *next;
    place at;
    in_flight *items; /* by key */
    scalar_facts *known;
    uint32_t count, joins;
    bool is_queued, has_run;
} variant;

typedef struct {
    uint64_t priority;
    variant *state;
} queued;

typedef struct {
    const flow_graph *graph;
    const path_walk *walk;
    arena *memory;
    variant **uncalled; /* for each block */
    map called, frames;
    /* The quick way runs each callee twice, whoever calls it: from an empty state, which gives what any call
     * can bring back, and with what its callers bring in. */
    call_frame on_its_own, with_callers;
    variant brought_back;
    VEC(place) resumptions;
    VEC(queued) heap;
    flight_list items, merged;
    size_t work;
} walker;

static void enqueue(walker *w, variant *state)
{
    if (state->is_queued)
        return;
    state->is_queued = true;
    uint64_t depth = state->at.frame ? state->at.frame->depth : 0;
    queued added = { (DEEPEST_CALL - depth) << 32 | w->graph->blocks.items[state->at.block].order, state };
    size_t at = vec_push(w->memory, &w->heap) - w->heap.items;
    for (; at && w->heap.items[(at - 1) / 2].priority > added.priority; at = (at - 1) / 2)
        w->heap.items[at] = w->heap.items[(at - 1) / 2];
    w->heap.items[at] = added;
}

static variant *dequeue(walker *w)
{
    queued *heap = w->heap.items, last = heap[--w->heap.count];
    variant *first = heap[0].state;
    size_t at = 0;
    for (size_t child; (child = 2 * at + 1) < w->heap.count; at = child) {
        child += child + 1 < w->heap.count && heap[child + 1].priority < heap[child].priority;
        if (heap[child].priority >= last.priority)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    first->is_queued = false;
    return first;
}

/* Returns true if `item` changed. */
static bool merge_item(in_flight *item, const in_flight *other)
{
    bool changed = other->intact & ~item->intact;
    item->intact |= other->intact;
    if (other->ages[0] < item->ages[0])
        item->producer = other->producer;
    for (int i = 0; i < AGE_COUNT; i++) {
        changed |= other->ages[i] < item->ages[i];
        item->ages[i] = MIN(item->ages[i], other->ages[i]);
    }
    return changed;
}

static int compare_items(const void *a, const void *b)
{
    return ORDER(((const in_flight *)a)->key, ((const in_flight *)b)->key);
}

/* Most of the list came in sorted, so it is sorted by insertion until that proves slow. */
static void sort_items(flight_list *list)
{
    in_flight *items = list->items;
    size_t moves_left = SHORT_LIST * list->count, kept = 0;
    for (size_t i = 1; i < list->count && moves_left; i++) {
        in_flight item = items[i];
        size_t at = i;
        for (; at && items[at - 1].key > item.key; at--)
            items[at] = items[at - 1];
        items[at] = item;
        moves_left -= MIN(moves_left, i - at);
    }
    if (list->count && !moves_left)
        qsort(items, list->count, sizeof *items, compare_items);
    for (size_t i = 0; i < list->count; i++) {
        if (kept && items[kept - 1].key == items[i].key)
            merge_item(&items[kept - 1], &items[i]);
        else
            items[kept++] = items[i];
    }
    list->count = kept;
}

static bool has_same_items(const variant *state, const flight_list *list)
{
    if (state->count != list->count)
        return false;
    for (size_t i = 0; i < list->count; i++) {
        const in_flight *a = &state->items[i], *b = &list->items[i];
        if (a->key != b->key || a->intact != b->intact || memcmp(a->ages, b->ages, sizeof a->ages) != 0)
            return false;
    }
    return true;
}

static void store_items(walker *w, variant *state, const flight_list *list)
{
    if (list->count > state->count)
        state->items = arena_alloc(w->memory, list->count * sizeof(in_flight));
    state->count = (uint32_t)list->count;
    if (list->count)
        memcpy(state->items, list->items, list->count * sizeof(in_flight));
}

static void load_items(walker *w, const variant *state)
{
    w->work += state->count;
    w->items.count = 0;
    vec_reserve(w->memory, &w->items, state->count);
    w->items.count = state->count;
    if (state->count)
        memcpy(w->items.items, state->items, state->count * sizeof(in_flight));
}

static bool merge_items(walker *w, variant *state)
{
    const flight_list *added = &w->items;
    bool changed = false;
    w->merged.count = 0;
    vec_reserve(w->memory, &w->merged, state->count + added->count);
    for (size_t old = 0, new = 0; old < state->count || new < added->count;) {
        in_flight *item = &w->merged.items[w->merged.count++];
        if (old == state->count || (new < added->count && added->items[new].key < state->items[old].key)) {
            *item = added->items[new++];
            changed = true;
            continue;
        }
        *item = state->items[old++];
        if (new < added->count && added->items[new].key == item->key)
            changed |= merge_item(item, &added->items[new++]);
    }
    if (changed)
        store_items(w, state, &w->merged);
    return changed;
}

static bool has_work_left(const walker *w, size_t per_inst)
{
    return w->work < BASE_WORK + per_inst * (w->graph->insts.count + WORK_PER_BLOCK * w->graph->blocks.count);
}

/* The key is copied only if it is new. */
static void **intern(walker *w, map *table, place key)
{
    str bytes = { (const char *)&key, sizeof key };
    return map_slot(w->memory, table, map_get(table, bytes) ? bytes : str_copy(w->memory, bytes));
}

/* Brings the walker's items, and the facts if the walk is exact, to a place. */
static void arrive(walker *w, place at, const scalar_facts *known)
{
    variant **link = at.frame ? (variant **)intern(w, &w->called, at) : &w->uncalled[at.block];
    unsigned room = w->walk->slice && has_work_left(w, VARIANT_WORK_PER_INST) ? MOST_VARIANTS : 1;
    for (unsigned number = 1; *link; link = &(*link)->next, number++) {
        variant *state = *link;
        bool is_same = has_same_items(state, &w->items);
        if (!is_same && (state->next || number < room))
            continue;
        bool changed = !is_same && merge_items(w, state);
        if (w->walk->slice && facts_join(state->known, known, state->joins < MOST_WIDENINGS)) {
            state->joins++;
            changed = true;
        }
        if (changed)
            enqueue(w, state);
        return;
    }
    variant *added = *link = arena_new(w->memory, variant);
    added->at = at;
    store_items(w, added, &w->items);
    if (w->walk->slice)
        added->known = memcpy(arena_alloc(w->memory, facts_size(known)), known, facts_size(known));
    enqueue(w, added);
}

static void record(const walker *w, place at, unsigned outcome)
{
    w->walk->outcomes[at.block] |= outcome;
}

static void go_on(walker *w, place from, const scalar_facts *known)
{
    uint32_t next = w->graph->blocks.items[from.block].next;
    record(w, from, next == NO_BLOCK ? PATH_FALLS_OUT : PATH_GOES_ON);
    if (next != NO_BLOCK)
        arrive(w, (place){ from.frame, next }, known);
}

static void go_to_targets(walker *w, place from, const call_frame *frame, const scalar_facts *known)
{
    const flow_graph *graph = w->graph;
    const flow_block *block = &graph->blocks.items[from.block];
    if (!block->target_count && !block->loses_target)
        record(w, from, PATH_FALLS_OUT);
    uint32_t address;
    bool is_decided =
        block->target_count > 1 && scalar_constant(known, flow_jump_register(graph, block), &address);
    for (uint32_t edge = 0; edge < block->target_count; edge++) {
        uint32_t goal = flow_edge(graph, block, edge);
        if (!is_decided || graph->blocks.items[goal].offset == address)
            arrive(w, (place){ frame, goal }, known);
    }
}

static const call_frame *enter_call(walker *w, place from)
{
    for (const call_frame *frame = from.frame; frame; frame = frame->caller)
        if (frame->site == from.block || frame->depth == DEEPEST_CALL)
            return NULL;
    if (!has_work_left(w, CALL_WORK_PER_INST))
        return NULL;
    void **slot = intern(w, &w->frames, from);
    if (!*slot) {
        call_frame *frame = *slot = arena_new(w->memory, call_frame);
        *frame = (call_frame){ from.frame, from.block, from.frame ? from.frame->depth + 1 : 1 };
    }
    return *slot;
}

static void call(walker *w, place from, scalar_facts *known)
{
    const flow_block *block = &w->graph->blocks.items[from.block];
    const call_frame *frame = block->target_count ? enter_call(w, from) : NULL;
    if (frame)
        go_to_targets(w, from, frame, known);
    if (frame && !block->loses_target)
        return;
    record(w, from, block->loses_target ? 0 : PATH_SKIPS_CALL);
    w->items.count = known->count = 0;
    go_on(w, from, known);
}

/* What is in flight also goes past the callee, as if that took no time and waited for nothing. */
static void call_quickly(walker *w, const variant *state, scalar_facts *known)
{
    place from = state->at;
    if (w->items.count)
        go_to_targets(w, from, &w->with_callers, known);
    if (!w->graph->blocks.items[from.block].target_count)
        w->items.count = 0;
    go_on(w, from, known);
    if (state->has_run || !w->graph->blocks.items[from.block].target_count)
        return;
    *vec_push(w->memory, &w->resumptions) = from;
    w->items.count = 0;
    go_to_targets(w, from, &w->on_its_own, known);
    load_items(w, &w->brought_back);
    go_on(w, from, known);
}

static void give_back(walker *w, place from, scalar_facts *known)
{
    if (!from.frame) {
        record(w, from, PATH_RETURNS_UNCALLED);
    } else if (w->walk->slice) {
        go_on(w, (place){ from.frame->caller, from.frame->site }, known);
    } else if (from.frame == &w->on_its_own && merge_items(w, &w->brought_back)) {
        vec_for_each (site, &w->resumptions) {
            w->work += WORK_PER_BLOCK + w->brought_back.count;
            go_on(w, *site, known);
        }
    }
}

static void branch(walker *w, place from, scalar_facts *known)
{
    opcode op = w->graph->insts.items[w->graph->blocks.items[from.block].end - 1].op;
    scalar_facts jumped;
    facts_copy(&jumped, known);
    if (!w->walk->slice || scalar_take_branch(&jumped, op, true))
        go_to_targets(w, from, from.frame, &jumped);
    if (!w->walk->slice || scalar_take_branch(known, op, false))
        go_on(w, from, known);
}

static void leave(walker *w, const variant *state, scalar_facts *known)
{
    place from = state->at;
    switch (w->graph->blocks.items[from.block].exit) {
    case EXIT_FALLS:
        go_on(w, from, known);
        break;
    case EXIT_BRANCH:
        branch(w, from, known);
        break;
    case EXIT_JUMP:
        go_to_targets(w, from, from.frame, known);
        break;
    case EXIT_CALL:
        if (w->walk->slice)
            call(w, from, known);
        else
            call_quickly(w, state, known);
        break;
    case EXIT_RETURN:
        give_back(w, from, known);
        break;
    case EXIT_END:
    case EXIT_UNKNOWN:
        break;
    }
}

static bool run(walker *w, variant *state)
{
    const flow_block *block = &w->graph->blocks.items[state->at.block];
    w->work += WORK_PER_BLOCK + block->end - block->first;
    record(w, state->at, PATH_REACHES);
    load_items(w, state);
    if (w->walk->run_block && !w->walk->run_block(w->walk->context, state->at.block, &w->items, w->memory))
        return false;
    sort_items(&w->items);

    scalar_facts known;
    known.count = 0;
    if (w->walk->slice) {
        facts_copy(&known, state->known);
        slice_run(w->walk->slice, state->at.block, &known);
    }
    leave(w, state, &known);
    state->has_run = true;
    return w->walk->slice || !w->resumptions.count || has_work_left(w, CALL_WORK_PER_INST);
}

bool paths_walk(const flow_graph *graph, const path_walk *walk)
{
    walker w = {
        .graph = graph, .walk = walk, .memory = arena_create_child(graph->memory), .on_its_own.depth = 1
    };
    w.uncalled = arena_array(w.memory, variant *, graph->blocks.count);
    scalar_facts nothing;
    nothing.count = 0;
    vec_for_each (root, &graph->roots)
        arrive(&w, (place){ NULL, root->block }, &nothing);
    bool goes_on = true;
    while (goes_on && w.heap.count)
        goes_on = run(&w, dequeue(&w));
    arena_destroy(w.memory);
    return goes_on;
}
