#include "explain/loop_cost.h"

#include <stdlib.h>

typedef struct {
    const flow_block *block;
    uint32_t depth;
} loop_block;

/* The time of a round so far. A wave issues in order, and an MFMA waits for the one before it. */
typedef struct {
    uint64_t issued;        /* cycles of issue alone */
    uint64_t before_first;  /* of those, before the first MFMA */
    uint64_t last_issued;   /* and before the latest */
    uint64_t last_duration; /* 0 before the first */
    uint64_t first_to_last; /* cycles between the starts of the two */
    bool order_varies;      /* an MFMA can be skipped */
} timeline;

static int compare_order(const void *first, const void *second)
{
    const loop_block *x = first, *y = second;
    return ORDER(x->block->order, y->block->order);
}

static void add_matrix(loop_cost *cost, timeline *time, processor cpu, const flow_inst *instruction)
{
    unsigned cycles = instruction->passes * CYCLES_PER_PASS;
    cost->matrix_cycles += cycles;
    cost->port_cycles += matrix_valu_blocked_cycles(cpu, matrix_shape_of(instruction->op), cycles);
    if (time->last_duration)
        time->first_to_last += MAX(time->last_duration, time->issued - time->last_issued);
    else
        time->before_first = time->issued;
    time->last_issued = time->issued;
    time->last_duration = cycles;
}

/* Work that a round can skip takes no time, unless it multiplies: the bound must hold on the best path. */
static void add_block(loop_cost *cost, timeline *time, const flow_graph *graph, const flow_block *block,
                      bool is_certain)
{
    for (uint32_t i = block->first; i < block->end; i++) {
        const flow_inst *instruction = &graph->insts.items[i];
        unsigned cycles = flow_wait_states(instruction) * CYCLES_PER_PASS;
        cost->by_unit[instruction->unit]++;
        if (instruction->op == OP_s_nop)
            cost->nop_cycles += cycles;
        if (instruction->passes) {
            add_matrix(cost, time, graph->code->gpu.cpu, instruction);
            time->order_varies |= !is_certain;
        }
        if (is_certain || instruction->passes)
            time->issued += cycles;
        if (is_certain && instruction->unit == UNIT_VALU)
            cost->port_cycles += cycles;
    }
}

/* The latest place in the loop's order to which the block can jump; past all, if it can start a new round. */
static uint32_t farthest_jump(const flow_graph *graph, const flow_loop *loop, const flow_block *block,
                              const loop_block *ordered)
{
    uint32_t farthest = 0;
    for (uint32_t edge = 0; edge < flow_edge_count(block); edge++) {
        uint32_t to = flow_edge(graph, block, edge);
        loop_block key = { &graph->blocks.items[to] };
        if (to == loop->header)
            return UINT32_MAX;
        if (bsearch(&key, ordered, loop->blocks.count, sizeof key, compare_order))
            farthest = MAX(farthest, key.block->order);
    }
    return farthest;
}

loop_cost loop_cost_of(arena *scratch, const flow_graph *graph, const flow_loop *loop, const uint32_t *depths)
{
    loop_block *ordered = arena_array(scratch, loop_block, loop->blocks.count);
    for (size_t i = 0; i < loop->blocks.count; i++)
        ordered[i] =
            (loop_block){ &graph->blocks.items[loop->blocks.items[i]], depths[loop->blocks.items[i]] };
    qsort(ordered, loop->blocks.count, sizeof *ordered, compare_order);

    loop_cost cost = { .is_bounded = true };
    timeline time = { 0 };
    uint32_t skipped_to = 0; /* Every round runs the blocks that no edge jumps over. */
    for (const loop_block *at = ordered; at < ordered + loop->blocks.count; at++) {
        uint64_t matrix_before = cost.matrix_cycles;
        add_block(&cost, &time, graph, at->block, at->block->order >= skipped_to);
        skipped_to = MAX(skipped_to, farthest_jump(graph, loop, at->block, ordered));
        if (at->block->exit == EXIT_CALL || (at->depth > loop->depth && cost.matrix_cycles > matrix_before))
            cost.is_bounded = false;
    }
    uint64_t in_order =
        time.first_to_last + MAX(time.last_duration, time.issued - time.last_issued + time.before_first);
    cost.port_cycles = MAX(cost.port_cycles, cost.matrix_cycles);
    cost.wave_cycles = MAX(cost.port_cycles, time.order_varies ? time.issued : in_order);
    return cost;
}
