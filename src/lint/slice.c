#include "lint/slice.h"

/* Each pass carries what is tested over one more jump back. What it misses is only not known. */
enum { MOST_PASSES = 4 };

/* An instruction that writes a scalar register or SCC. */
typedef struct {
    scalar_set reads, writes;
    uint32_t index;
    bool is_kept;
} writer;

struct scalar_slice {
    const flow_graph *graph;
    VEC(writer) writers;
    uint32_t *first_writer; /* for each block, and one more */
    VEC(scalar_inst) steps;
    uint32_t *first_step;
    scalar_set tested; /* the registers that some branch depends on */
};

/* SCC is written too often to be tested or not for the whole graph, so it is followed through each block. */
static void keep_writers(scalar_slice *slice, uint32_t block)
{
    bool wants_scc = true;
    for (uint32_t i = slice->first_writer[block + 1]; i-- > slice->first_writer[block];) {
        writer *each = &slice->writers.items[i];
        const flow_inst *summary = &slice->graph->insts.items[each->index];
        each->is_kept = summary->unit == UNIT_SALU &&
                        (each->writes & slice->tested || (wants_scc && summary->scc & WRITES));
        wants_scc = (wants_scc && !(summary->scc & WRITES)) || (each->is_kept && summary->scc & READS);
        slice->tested |= each->is_kept ? each->reads : 0;
    }
}

/* What is not kept only makes the facts forget, and a run of such instructions does so in one step. */
static void add_steps(scalar_slice *slice, uint32_t block)
{
    const flow_graph *graph = slice->graph;
    bool is_forgetting = false;
    for (uint32_t i = slice->first_writer[block]; i < slice->first_writer[block + 1]; i++) {
        const writer *each = &slice->writers.items[i];
        bool writes_scc = graph->insts.items[each->index].scc & WRITES;
        if (each->is_kept) {
            *vec_push(graph->memory, &slice->steps) = scalar_decode(graph, each->index);
            is_forgetting = false;
            continue;
        }
        if (!is_forgetting)
            *vec_push(graph->memory, &slice->steps) = (scalar_inst){ .op = OPCODE_COUNT };
        is_forgetting = true;
        vec_last(&slice->steps)->writes |= each->writes;
        vec_last(&slice->steps)->writes_scc |= writes_scc;
    }
}

static void find_writers(scalar_slice *slice, const flow_block *block)
{
    const flow_graph *graph = slice->graph;
    for (uint32_t index = block->first; index < block->end && block->order != NO_BLOCK; index++) {
        const flow_inst *summary = &graph->insts.items[index];
        if (summary->scc & WRITES || summary->writes_scalar)
            *vec_push(graph->memory, &slice->writers) =
                (writer){ scalars_used(graph, index, false), scalars_used(graph, index, true), index };
    }
    if (graph->insts.items[block->end - 1].unit == UNIT_BRANCH)
        slice->tested |= scalars_used(graph, block->end - 1, false);
}

scalar_slice *slice_make(const flow_graph *graph)
{
    uint32_t count = (uint32_t)graph->blocks.count;
    scalar_slice *slice = arena_new(graph->memory, scalar_slice);
    slice->graph = graph;
    slice->first_writer = arena_array(graph->memory, uint32_t, count + 1);
    slice->first_step = arena_array(graph->memory, uint32_t, count + 1);
    for (uint32_t block = 0; block < count; block++) {
        find_writers(slice, &graph->blocks.items[block]);
        slice->first_writer[block + 1] = (uint32_t)slice->writers.count;
    }
    scalar_set before = ~slice->tested;
    for (int pass = 0; pass < MOST_PASSES && before != slice->tested; pass++) {
        before = slice->tested;
        for (uint32_t block = count; block-- > 0;)
            keep_writers(slice, block);
    }
    for (uint32_t block = 0; block < count; block++) {
        add_steps(slice, block);
        slice->first_step[block + 1] = (uint32_t)slice->steps.count;
    }
    arena_release(graph->memory, slice->writers.items);
    return slice;
}

void slice_run(const scalar_slice *slice, uint32_t block, scalar_facts *known)
{
    for (uint32_t i = slice->first_step[block]; i < slice->first_step[block + 1]; i++)
        scalar_apply(known, &slice->steps.items[i]);
}
