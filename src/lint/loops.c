/* The parts of a graph: what leads to a block, what one entry reaches, and its loops. */
#include "lint/flow.h"

#include <stdlib.h>

static int compare_blocks(const void *a, const void *b)
{
    return ORDER(*(const uint32_t *)a, *(const uint32_t *)b);
}

static void sort_blocks(block_list *list)
{
    qsort(list->items, list->count, sizeof *list->items, compare_blocks);
}

const block_list *flow_sources(const flow_graph *graph)
{
    block_list *sources = arena_array(graph->memory, block_list, graph->blocks.count);
    vec_for_each (block, &graph->blocks)
        for (uint32_t edge = 0; edge < flow_edge_count(block); edge++)
            sources[flow_edge(graph, block, edge)].capacity++;
    for (uint32_t index = 0; index < graph->blocks.count; index++)
        sources[index].items = arena_alloc(graph->memory, sources[index].capacity * sizeof(uint32_t));
    for (uint32_t from = 0; from < graph->blocks.count; from++) {
        const flow_block *block = &graph->blocks.items[from];
        for (uint32_t edge = 0; edge < flow_edge_count(block) && block->order != NO_BLOCK; edge++) {
            block_list *list = &sources[flow_edge(graph, block, edge)];
            list->items[list->count++] = from;
        }
    }
    return sources;
}

block_list flow_reached(const flow_graph *graph, uint32_t entry)
{
    bool *seen = graph->seen;
    block_list reached = { 0 };
    *vec_push(graph->memory, &reached) = entry;
    seen[entry] = true;
    for (size_t done = 0; done < reached.count; done++) {
        const flow_block *block = &graph->blocks.items[reached.items[done]];
        for (uint32_t edge = 0; edge < flow_edge_count(block); edge++) {
            uint32_t next = flow_edge(graph, block, edge);
            if (!seen[next])
                *vec_push(graph->memory, &reached) = next;
            seen[next] = true;
        }
    }
    vec_for_each (block, &reached)
        seen[*block] = false;
    sort_blocks(&reached);
    return reached;
}

/* Blocks are named here by their position in the list that the caller gave. */
typedef struct {
    block_list sources; /* of its edges */
    uint32_t last_loop; /* the header whose loop took it last, plus one */
    uint32_t depth;
} loop_node;

static uint32_t position_of(const block_list *blocks, uint32_t block)
{
    const uint32_t *found = bsearch(&block, blocks->items, blocks->count, sizeof block, compare_blocks);
    return (uint32_t)(found - blocks->items);
}

/* Walks back from the header over blocks that do not come before it. */
static block_list loop_members(const flow_graph *graph, const block_list *blocks, loop_node *nodes,
                               uint32_t header)
{
    uint32_t order = graph->blocks.items[blocks->items[header]].order;
    block_list members = { 0 };
    for (uint32_t done = 0, member = header;; member = members.items[done++]) {
        vec_for_each (from, &nodes[member].sources) {
            if (nodes[*from].last_loop == header + 1 ||
                graph->blocks.items[blocks->items[*from]].order < order)
                continue;
            nodes[*from].last_loop = header + 1;
            *vec_push(graph->memory, &members) = *from;
        }
        if (done == members.count)
            return members;
    }
}

flow_loops flow_find_loops(const flow_graph *graph, const block_list *blocks)
{
    loop_node *nodes = arena_array(graph->memory, loop_node, blocks->count);
    for (uint32_t from = 0; from < blocks->count; from++) {
        const flow_block *block = &graph->blocks.items[blocks->items[from]];
        for (uint32_t edge = block->exit == EXIT_CALL ? block->target_count : 0;
             edge < flow_edge_count(block); edge++) {
            loop_node *next = &nodes[position_of(blocks, flow_edge(graph, block, edge))];
            *vec_push(graph->memory, &next->sources) = from;
        }
    }
    flow_loops loops = { 0 };
    for (uint32_t header = 0, deepest = 0; header < blocks->count && deepest <= FLOW_DEEPEST_LOOP; header++) {
        block_list members = loop_members(graph, blocks, nodes, header);
        if (nodes[header].last_loop != header + 1)
            continue;
        vec_for_each (member, &members) {
            nodes[*member].depth++;
            deepest = MAX(deepest, nodes[*member].depth);
            *member = blocks->items[*member];
        }
        sort_blocks(&members);
        *vec_push(graph->memory, &loops) = (flow_loop){ .header = blocks->items[header], .blocks = members };
    }
    vec_for_each (loop, &loops)
        loop->depth = nodes[position_of(blocks, loop->header)].depth;
    return loops;
}
