/* The section is decoded in one sweep from its start. Blocks then begin at each function, each jump target
 * and after each jump. */
#include "lint/flow.h"

#include "lint/jumps.h"
#include "lint/patterns.h"
#include "support/search.h"

#include <stdlib.h>

enum { WORD = 4 };
enum { MARK_TARGET = 1, MARK_LABEL = 2, MARK_KERNEL = 4, MARK_AFTER_JUMP = 8, MARK_EXPORTED = 16 };

typedef struct {
    flow_graph *graph;
    uint8_t *marks; /* for each word */
    bool has_labels;
} builder;

bool flow_decode(const flow_graph *graph, uint32_t index, inst *out)
{
    const flow_inst *summary = &graph->insts.items[index];
    const buffer *data = &graph->section->data;
    return summary->op != OPCODE_COUNT &&
           inst_decode(graph->code->gpu.cpu, (uint8_t *)data->data + summary->offset,
                       data->size - summary->offset, out);
}

uint32_t flow_inst_at(const flow_graph *graph, uint64_t offset)
{
    size_t i;
    FIND_LAST_AT_MOST(i, graph->insts.count, graph->insts.items[i].offset, offset);
    return (uint32_t)i;
}

uint32_t flow_block_of(const flow_graph *graph, uint32_t index)
{
    size_t i;
    FIND_LAST_AT_MOST(i, graph->blocks.count, graph->blocks.items[i].first, index);
    return (uint32_t)i;
}

uint32_t flow_block_at(const flow_graph *graph, uint64_t offset)
{
    if (!graph->blocks.count)
        return NO_BLOCK;
    size_t i;
    FIND_LAST_AT_MOST(i, graph->blocks.count, graph->blocks.items[i].offset, offset);
    return graph->blocks.items[i].offset == offset ? (uint32_t)i : NO_BLOCK;
}

const object_origin *flow_origin(const flow_graph *graph, uint32_t index)
{
    const object_section *section = graph->section;
    if (!section->origins.count)
        return NULL;
    size_t i;
    FIND_LAST_AT_MOST(i, section->origins.count, section->origins.items[i].offset,
                      graph->insts.items[index].offset);
    return &section->origins.items[i];
}

static int compare_relocations(const void *a, const void *b)
{
    return ORDER(((const object_relocation *)a)->offset, ((const object_relocation *)b)->offset);
}

const object_relocation *flow_relocation_at(const flow_graph *graph, uint64_t offset)
{
    object_relocation key = { .offset = offset };
    return graph->relocations.count ? bsearch(&key, graph->relocations.items, graph->relocations.count,
                                              sizeof key, compare_relocations)
                                    : NULL;
}

bool flow_is_direct_branch(const flow_graph *graph, const flow_inst *instruction)
{
    return instruction->unit == UNIT_BRANCH &&
           opcode_forms(graph->code->gpu.cpu, instruction->op).begin->flags & BRANCHES;
}

bool flow_branch_target(const flow_graph *graph, uint32_t index, uint32_t *offset)
{
    const flow_inst *branch = &graph->insts.items[index];
    if (!flow_is_direct_branch(graph, branch))
        return false;
    uint64_t goal = branch->offset + WORD + (int64_t)(int16_t)branch->immediate * WORD;
    const object_relocation *patch = flow_relocation_at(graph, branch->offset);
    if (patch) {
        if (!patch->symbol || patch->symbol->section != graph->section)
            return false;
        goal = patch->symbol->value + patch->addend;
    }
    *offset = (uint32_t)goal;
    return goal <= graph->section->data.size;
}

static void mark(builder *build, uint64_t offset, unsigned what)
{
    if (offset <= build->graph->section->data.size && offset % WORD == 0)
        build->marks[offset / WORD] |= what;
}

/* Only code that nothing jumps to needs the labels. */
static void mark_labels(builder *build)
{
    vec_for_each (each, &build->graph->code->symbols) {
        const object_symbol *symbol = *each;
        if (symbol->section == build->graph->section && !symbol->is_temporary && symbol->type == STT_NOTYPE)
            mark(build, symbol->value, symbol->binding == STB_LOCAL ? MARK_LABEL : MARK_EXPORTED);
    }
    build->has_labels = true;
}

static block_exit exit_of(const flow_inst *last)
{
    if (last->unit != UNIT_BRANCH)
        return last->op == OPCODE_COUNT ? EXIT_UNKNOWN : EXIT_FALLS;
    switch (last->op) {
    case OP_s_branch:
        return EXIT_JUMP;
    case OP_s_call_b64:
    case OP_s_swappc_b64:
        return EXIT_CALL;
    case OP_s_setpc_b64:
        return EXIT_RETURN;
    case OP_s_endpgm:
    case OP_s_endpgm_saved:
    case OP_s_endpgm_ordered_ps_done:
    case OP_s_rfe_b64:
    case OP_s_rfe_restore_b64:
        return EXIT_END;
    case OP_s_trap:
        return EXIT_FALLS;
    default:
        return EXIT_BRANCH;
    }
}

static bool spans_mark(const builder *build, uint32_t offset, unsigned size)
{
    for (unsigned word = 1; word < size / WORD; word++)
        if (build->marks[offset / WORD + word])
            return true;
    return false;
}

/* What follows a jump may be data, so there an instruction gives way to a known start that it would span. */
static void decode_all(builder *build)
{
    flow_graph *graph = build->graph;
    size_t size = graph->section->data.size;
    pattern_cache *patterns = arena_new(graph->memory, pattern_cache);
    vec_reserve(graph->memory, &graph->insts, size / WORD);
    vec_reserve(graph->memory, &graph->operands, size / WORD * 3);
    bool in_gap = false;
    for (uint32_t offset = 0, length; offset + WORD <= size; offset += length) {
        length = pattern_decode(patterns, graph, offset);
        in_gap = in_gap && !(build->marks[offset / WORD] & ~MARK_AFTER_JUMP);
        if (in_gap && length) {
            if (!build->has_labels && vec_last(&graph->insts)->op != OP_s_nop)
                mark_labels(build);
            if (spans_mark(build, offset, length)) {
                graph->operands.count = graph->insts.items[--graph->insts.count].first_operand;
                length = 0;
            }
        }
        if (!length) {
            *vec_push(graph->memory, &graph->insts) =
                (flow_inst){ .offset = offset,
                             .first_operand = (uint32_t)graph->operands.count,
                             .op = OPCODE_COUNT,
                             .unit = UNIT_COUNT };
            length = WORD;
        }
        const flow_inst *added = vec_last(&graph->insts);
        if (added->op == OP_s_getpc_b64 && added->operand_count)
            *vec_push(graph->memory, &graph->addresses) = (flow_address){ .first = graph->insts.count - 1 };
        if (added->unit != UNIT_BRANCH && added->unit != UNIT_COUNT)
            continue;
        in_gap |= !exit_goes_on(exit_of(added));
        mark(build, offset + length, MARK_AFTER_JUMP);
        uint32_t goal;
        if (flow_branch_target(graph, graph->insts.count - 1, &goal))
            mark(build, goal, MARK_TARGET);
    }
}

static void cut_blocks(builder *build)
{
    flow_graph *graph = build->graph;
    const flow_inst *insts = graph->insts.items;
    const uint8_t *marks = build->marks;
    uint32_t count = (uint32_t)graph->insts.count;
    for (uint32_t first = 0, end; first < count; first = end) {
        for (end = first + 1; end < count && !marks[insts[end].offset / WORD];)
            end++;
        block_exit exit = exit_of(&insts[end - 1]);
        bool goes_on = exit_goes_on(exit) && end < count && !(marks[insts[end].offset / WORD] & MARK_KERNEL);
        uint32_t next = goes_on ? (uint32_t)graph->blocks.count + 1 : NO_BLOCK;
        *vec_push(graph->memory, &graph->blocks) = (flow_block){ .offset = insts[first].offset,
                                                                 .first = first,
                                                                 .end = end,
                                                                 .next = next,
                                                                 .order = NO_BLOCK,
                                                                 .exit = exit };
    }
}

typedef struct {
    uint32_t block, edge;
} visit;

typedef struct {
    VEC(visit) stack;
    block_list finished;
} ordering;

/* Numbers the blocks that only this root reaches, after those of the roots before it. */
static void add_root(flow_graph *graph, ordering *walk, uint32_t root, const object_function *function)
{
    *vec_push(graph->memory, &graph->roots) = (flow_root){ root, function };
    flow_block *blocks = graph->blocks.items;
    if (blocks[root].order != NO_BLOCK)
        return;
    size_t before = walk->finished.count;
    blocks[root].order = 0;
    *vec_push(graph->memory, &walk->stack) = (visit){ root, 0 };
    while (walk->stack.count) {
        visit *top = vec_last(&walk->stack);
        const flow_block *block = &blocks[top->block];
        if (top->edge == flow_edge_count(block)) {
            graph->is_lost |=
                (block->loses_target && block->exit != EXIT_CALL) || block->exit == EXIT_UNKNOWN ||
                (block->exit == EXIT_RETURN && !graph->has_calls && !flow_returns_to_caller(graph, block));
            *vec_push(graph->memory, &walk->finished) = top->block;
            walk->stack.count--;
            continue;
        }
        uint32_t next = flow_edge(graph, block, top->edge++);
        if (blocks[next].order == NO_BLOCK) {
            blocks[next].order = 0;
            *vec_push(graph->memory, &walk->stack) = (visit){ next, 0 };
        }
    }
    for (size_t i = before; i < walk->finished.count; i++)
        blocks[walk->finished.items[i]].order = (uint32_t)(before + walk->finished.count - 1 - i);
}

static bool is_padding(const flow_graph *graph, const flow_block *block)
{
    for (uint32_t index = block->first; index < block->end; index++)
        if (graph->insts.items[index].op != OP_s_nop)
            return false;
    return true;
}

/* Code that nothing reaches is dead, unless it has a label that someone else may call, or a jump that could
 * not be followed may lead there. */
static bool may_be_entered(const builder *build, uint32_t index)
{
    const flow_block *block = &build->graph->blocks.items[index];
    if (block->order != NO_BLOCK || block->exit == EXIT_UNKNOWN)
        return false;
    if (!index)
        return true;
    if (build->graph->is_lost && !is_padding(build->graph, block))
        return true;
    unsigned marks = build->marks[block->offset / WORD];
    return marks & MARK_EXPORTED || (marks & MARK_LABEL && block[-1].exit != EXIT_JUMP);
}

static void find_roots(builder *build, const object_functions *functions)
{
    flow_graph *graph = build->graph;
    ordering walk = { 0 };
    vec_for_each (function, functions) {
        uint32_t entry = flow_block_at(graph, function->entry);
        if (entry != NO_BLOCK)
            add_root(graph, &walk, entry, function);
    }
    if (!graph->roots.count && graph->blocks.count)
        add_root(graph, &walk, 0, NULL);
    for (uint32_t index = 0; index < graph->blocks.count; index++)
        if (may_be_entered(build, index))
            add_root(graph, &walk, index, NULL);
}

flow_parts flow_split(arena *memory, const object *code, const object_functions *functions)
{
    flow_parts parts = { 0 };
    vec_reserve(memory, &parts, code->sections.count);
    flow_part **by_ordinal = arena_array(memory, flow_part *, code->sections.count);
    vec_for_each (each, &code->sections) {
        if (!((*each)->flags & SHF_EXECINSTR) || !(*each)->data.size)
            continue;
        flow_part *part = by_ordinal[(*each)->ordinal] = vec_push(memory, &parts);
        *part = (flow_part){ *code, *each };
        memset(&part->code.symbols, 0, sizeof part->code.symbols);
    }
    vec_for_each (symbol, &code->symbols) {
        flow_part *part = (*symbol)->section ? by_ordinal[(*symbol)->section->ordinal] : NULL;
        if (part)
            *vec_push(memory, &part->code.symbols) = *symbol;
    }
    vec_for_each (function, functions) {
        flow_part *part = function->section ? by_ordinal[function->section->ordinal] : NULL;
        if (part && !part->functions.count++)
            part->functions.items = function;
    }
    return parts;
}

flow_graph *flow_build(arena *memory, const object *code, const object_section *section,
                       const object_functions *functions)
{
    flow_graph *graph = arena_new(memory, flow_graph);
    *graph = (flow_graph){ .memory = memory, .code = code, .section = section };
    vec_for_each (patch, &section->relocations)
        *vec_push(memory, &graph->relocations) = *patch;
    if (graph->relocations.count)
        qsort(graph->relocations.items, graph->relocations.count, sizeof(object_relocation),
              compare_relocations);

    builder build = { graph, arena_array(memory, uint8_t, section->data.size / WORD + 1) };
    vec_for_each (function, functions)
        mark(&build, function->entry, function->descriptor ? MARK_KERNEL : MARK_TARGET);
    decode_all(&build);
    jumps_compute_addresses(graph);
    vec_for_each (address, &graph->addresses)
        if (address->is_known)
            mark(&build, address->offset, MARK_TARGET);
    cut_blocks(&build);
    graph->seen = arena_array(memory, bool, graph->blocks.count);
    jumps_connect(graph);
    find_roots(&build, functions);
    return graph;
}
