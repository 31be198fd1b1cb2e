/* An address is found by running the few instructions after an s_getpc. It then spreads over the blocks until
 * its registers are rewritten, callees included, and becomes a target of each s_setpc and s_swappc that reads
 * it on the way. */
#include "lint/jumps.h"

#include "lint/scalar.h"

enum { LONGEST_COMPUTATION = 24, SPREAD_STEPS_PER_BLOCK = 64, SPREAD_STEPS = 1 << 16 };

static bool touches(const flow_graph *graph, uint32_t index, register_range range, bool writing)
{
    const flow_inst *instruction = &graph->insts.items[index];
    const flow_operand *operands = flow_operands(graph, instruction);
    for (unsigned i = 0; i < instruction->operand_count; i++)
        if (use_is_write(operands[i].use) == writing &&
            registers_overlap(operand_registers(operands[i]), range))
            return true;
    return false;
}

static bool is_sum(opcode op)
{
    return op == OP_s_add_u32 || op == OP_s_sub_u32 || op == OP_s_add_i32 || op == OP_s_sub_i32 ||
           op == OP_s_addk_i32;
}

/* Follows the branches that constants decide, as a long jump that tests the sign of its distance has one. */
static bool step(const flow_graph *graph, scalar_facts *known, uint32_t *index)
{
    const flow_inst *current = &graph->insts.items[*index];
    if (current->unit != UNIT_BRANCH) {
        scalar_inst decoded = scalar_decode(graph, *index);
        scalar_apply(known, &decoded);
        return current->op != OPCODE_COUNT && ++*index < graph->insts.count;
    }
    verdict jumps = scalar_branch_verdict(known, current->op);
    uint32_t goal;
    if (jumps == NEVER)
        return ++*index < graph->insts.count;
    if (jumps != ALWAYS || !flow_branch_target(graph, *index, &goal))
        return false;
    *index = flow_inst_at(graph, goal);
    return true;
}

static flow_address compute_address(const flow_graph *graph, uint32_t getpc)
{
    const flow_inst *insts = graph->insts.items;
    flow_address address = { .first = getpc,
                             .last = getpc,
                             .reg = flow_operands(graph, &insts[getpc])->first };
    scalar_facts known;
    known.count = 0;
    for (uint32_t index = getpc, steps = 0; steps < LONGEST_COMPUTATION; steps++) {
        uint32_t current = index;
        opcode op = insts[current].op;
        bool adds = is_sum(op) && touches(graph, current, (register_range){ address.reg, 1 }, false);
        bool writes = touches(graph, current, (register_range){ address.reg, 2 }, true);
        bool carries = op == OP_s_addc_u32 || op == OP_s_subb_u32;
        if ((steps && writes && !adds && !carries) || !step(graph, &known, &index))
            break;
        if (adds)
            address.reg = flow_operands(graph, &insts[current])->first;
        if (adds || writes) {
            address.last = current;
            address.is_known = scalar_constant(&known, address.reg, &address.offset) &&
                               address.offset < graph->section->data.size;
        }
    }
    return address;
}

void jumps_compute_addresses(flow_graph *graph)
{
    vec_for_each (address, &graph->addresses)
        *address = compute_address(graph, address->first);
}

typedef struct {
    block_list targets;
    scalar_set written;  /* scalar registers, by all but the last instruction */
    scalar_set computed; /* those in which it leaves an address */
    scalar_set foreign;  /* those that can hold some other value on entry */
    uint32_t seen_by;
} spread_block;

typedef struct {
    flow_graph *graph;
    spread_block *blocks;
    block_list work;
    uint32_t round;
    size_t steps_left;
} spread;

static bool is_indirect(const flow_graph *graph, const flow_block *block)
{
    opcode op = graph->insts.items[block->end - 1].op;
    return op == OP_s_setpc_b64 || op == OP_s_swappc_b64;
}

static void add_target(spread *state, uint32_t from, uint32_t goal)
{
    block_list *targets = &state->blocks[from].targets;
    state->steps_left -= MIN(state->steps_left, targets->count);
    vec_for_each (known, targets)
        if (*known == goal)
            return;
    *vec_push(state->graph->memory, targets) = goal;
}

static void enter(spread *state, uint32_t block)
{
    if (block == NO_BLOCK || state->blocks[block].seen_by == state->round)
        return;
    state->blocks[block].seen_by = state->round;
    *vec_push(state->graph->memory, &state->work) = block;
}

/* The address is still in its registers before the block's last instruction. */
static void leave(spread *state, uint32_t index, const flow_address *address)
{
    flow_graph *graph = state->graph;
    flow_block *block = &graph->blocks.items[index];
    register_range low = { address->reg, 1 };
    if (is_indirect(graph, block) && touches(graph, block->end - 1, low, false)) {
        uint32_t goal = address->is_known ? flow_block_at(graph, address->offset) : NO_BLOCK;
        block->exit = block->exit == EXIT_CALL ? EXIT_CALL : EXIT_JUMP;
        block->loses_target |= goal == NO_BLOCK;
        if (goal != NO_BLOCK)
            add_target(state, index, goal);
    }
    if (block->end - 1 != address->last && touches(graph, block->end - 1, low, true))
        return;
    enter(state, block->next);
    vec_for_each (goal, &state->blocks[index].targets)
        enter(state, *goal);
}

static void spread_address(spread *state, const flow_address *address)
{
    const flow_graph *graph = state->graph;
    uint32_t home = flow_block_of(graph, address->last);
    for (uint32_t index = address->last + 1; index + 1 < graph->blocks.items[home].end; index++)
        if (touches(graph, index, (register_range){ address->reg, 1 }, true))
            return;
    state->blocks[home].computed |= scalar_set_of(address->reg, 1);
    state->round++;
    state->work.count = 0;
    leave(state, home, address);
    for (; state->work.count && state->steps_left; state->steps_left -= state->steps_left > 0) {
        uint32_t index = state->work.items[--state->work.count];
        if (!(state->blocks[index].written >> address->reg & 1))
            leave(state, index, address);
    }
}

/* A jump that some paths reach with another value in its register has more targets than were found. */
static void find_foreign_targets(spread *state)
{
    flow_graph *graph = state->graph;
    state->work.count = 0;
    for (uint32_t index = (uint32_t)graph->blocks.count; index-- > 0;)
        *vec_push(graph->memory, &state->work) = index;
    while (state->work.count) {
        uint32_t index = state->work.items[--state->work.count];
        const spread_block *from = &state->blocks[index];
        flow_block *block = &graph->blocks.items[index];
        scalar_set foreign = (from->foreign | from->written) & ~from->computed;
        if (block->target_count && is_indirect(graph, block))
            block->loses_target |= foreign >> flow_jump_register(graph, block) & 1;
        scalar_set last = scalars_used(graph, block->end - 1, true);
        foreign |= block->exit == EXIT_CALL ? last : last & ~from->computed;
        for (uint32_t edge = 0; edge < flow_edge_count(block); edge++) {
            uint32_t next = flow_edge(graph, block, edge);
            if (foreign & ~state->blocks[next].foreign)
                *vec_push(graph->memory, &state->work) = next;
            state->blocks[next].foreign |= foreign;
        }
    }
}

static void connect_indirect(flow_graph *graph)
{
    size_t count = graph->blocks.count;
    spread state = { .graph = graph, .blocks = arena_array(graph->memory, spread_block, count) };
    for (uint32_t index = 0; index < count; index++) {
        const flow_block *block = &graph->blocks.items[index];
        for (uint32_t each = block->first; each + 1 < block->end; each++)
            if (graph->insts.items[each].writes_scalar)
                state.blocks[index].written |= scalars_used(graph, each, true);
        if (block->target_count)
            add_target(&state, index, flow_edge(graph, block, 0));
    }
    /* The second time, addresses also pass through the jumps that the first has found. */
    for (int pass = 0; pass < 2; pass++) {
        state.steps_left = SPREAD_STEPS + SPREAD_STEPS_PER_BLOCK * count;
        vec_for_each (address, &graph->addresses)
            if (reg_is_scalar(address->reg))
                spread_address(&state, address);
    }
    graph->targets.count = 0;
    for (uint32_t index = 0; index < count; index++) {
        graph->blocks.items[index].first_target = (uint32_t)graph->targets.count;
        graph->blocks.items[index].target_count = (uint32_t)state.blocks[index].targets.count;
        vec_for_each (goal, &state.blocks[index].targets)
            *vec_push(graph->memory, &graph->targets) = *goal;
    }
    find_foreign_targets(&state);
}

static void connect_direct(flow_graph *graph, flow_block *block)
{
    uint32_t offset;
    if (!flow_branch_target(graph, block->end - 1, &offset)) {
        block->loses_target = true;
    } else if (offset < graph->section->data.size) {
        uint32_t goal = flow_block_at(graph, offset);
        block->loses_target = goal == NO_BLOCK;
        block->first_target = (uint32_t)graph->targets.count;
        block->target_count = goal != NO_BLOCK;
        if (goal != NO_BLOCK)
            *vec_push(graph->memory, &graph->targets) = goal;
    }
}

void jumps_connect(flow_graph *graph)
{
    bool has_indirect = false;
    vec_for_each (block, &graph->blocks) {
        if (is_indirect(graph, block))
            has_indirect = true;
        else if (block->exit == EXIT_BRANCH || block->exit == EXIT_JUMP || block->exit == EXIT_CALL)
            connect_direct(graph, block);
    }
    if (has_indirect && graph->addresses.count)
        connect_indirect(graph);
    vec_for_each (block, &graph->blocks) {
        block->loses_target |= block->exit == EXIT_CALL && !block->target_count;
        graph->has_calls |= block->exit == EXIT_CALL;
    }
}
