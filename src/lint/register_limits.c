/* The descriptor- rules for the registers that a kernel's code names. */
#include "lint/checker.h"

/* The hardware hands out SGPRs in blocks of two of the descriptor's granules (AMDGPUUsage,
 * compute_pgm_rsrc1). */
enum { SGPR_BLOCK = 2 * SGPR_GRANULE };

static unsigned reserved_sgprs(processor cpu, const uint32_t *values)
{
    return descriptor_extra_sgprs(cpu, values[KD_reserve_vcc], values[KD_reserve_flat_scratch],
                                  values[KD_reserve_xnack_mask]);
}

unsigned allocated_sgprs(processor cpu, const uint32_t *values)
{
    return align_up(values[KD_next_free_sgpr] + reserved_sgprs(cpu, values), SGPR_BLOCK);
}

enum { SGPRS, VGPRS, AGPRS, FILES };

typedef struct {
    uint16_t of[FILES];
} register_counts;

typedef struct {
    checker *check;
    const flow_root *root;
    register_counts used;
} kernel_use;

/* One past the operand's last register in the file; 0 if it lies elsewhere. */
static inline unsigned end_in(flow_operand operand, unsigned file)
{
    unsigned end = operand.first + operand.count - file * VGPR_COUNT;
    return end <= (file == SGPRS ? SGPR_COUNT : VGPR_COUNT) ? end : 0;
}

static register_counts count_block(const flow_graph *graph, const flow_block *block)
{
    unsigned sgprs = 0, vgprs = 0, agprs = 0;
    const flow_operand *end = flow_operands_end(graph, block);
    for (const flow_operand *each = flow_operands(graph, &graph->insts.items[block->first]); each < end;
         each++) {
        sgprs = MAX(sgprs, end_in(*each, SGPRS));
        vgprs = MAX(vgprs, end_in(*each, VGPRS));
        agprs = MAX(agprs, end_in(*each, AGPRS));
    }
    return (register_counts){ { sgprs, vgprs, agprs } };
}

/* Returns true if a count rose. */
static bool raise_counts(register_counts *counts, register_counts least)
{
    bool rose = false;
    for (unsigned file = 0; file < FILES; file++) {
        rose |= counts->of[file] < least.of[file];
        counts->of[file] = MAX(counts->of[file], least.of[file]);
    }
    return rose;
}

/* For each block, what it and all that it reaches use. So code that many kernels share is read once. */
static register_counts *count_reached(const flow_graph *graph)
{
    register_counts *counts = arena_array(graph->memory, register_counts, graph->blocks.count);
    const block_list *sources = flow_sources(graph);
    block_list work = { 0 };
    for (uint32_t index = 0; index < graph->blocks.count; index++) {
        counts[index] = count_block(graph, &graph->blocks.items[index]);
        *vec_push(graph->memory, &work) = index;
    }
    while (work.count) {
        uint32_t index = work.items[--work.count];
        vec_for_each (from, &sources[index])
            if (raise_counts(&counts[*from], counts[index]))
                *vec_push(graph->memory, &work) = *from;
    }
    return counts;
}

/* The kernel must have an operand past the limit. */
static uint32_t first_past(const flow_graph *graph, const block_list *blocks, unsigned file, unsigned limit,
                           flow_operand *past)
{
    for (const uint32_t *block = blocks->items;; block++) {
        for (uint32_t index = graph->blocks.items[*block].first; index < graph->blocks.items[*block].end;
             index++) {
            for (unsigned i = graph->insts.items[index].operand_count; i-- > 0;) {
                *past = flow_operands(graph, &graph->insts.items[index])[i];
                if (end_in(*past, file) > limit)
                    return index;
            }
        }
    }
}

static void check_file(const kernel_use *k, unsigned file, unsigned limit, descriptor_key key,
                       unsigned needed)
{
    static const struct {
        rule_number rule;
        register_file file;
    } of[FILES] = { { RULE_SGPR, FILE_SGPR }, { RULE_VGPR, FILE_VGPR }, { RULE_AGPR, FILE_AGPR } };
    if (k->used.of[file] <= limit)
        return;
    checker *check = k->check;
    const object_function *kernel = k->root->function;
    block_list blocks = flow_reached(check->graph, k->root->block);
    flow_operand past;
    uint32_t index = first_past(check->graph, &blocks, file, limit, &past);
    arena_release(check->graph->memory, blocks.items);
    const char *message = arena_printf(
        check->sink->memory, "%s is beyond the %u %ss that kernel %.*s has (%.*s is %u); the code needs %u",
        registers_text(check->memory, operand_registers(past)), limit, register_files[of[file].file].name,
        STR_ARG(kernel->name), STR_ARG(descriptor_fields[key].name), kernel->descriptor->values[key], needed);
    finding_add(check, (finding){ of[file].rule, index, NO_INST, needed, message,
                                  .cause = kernel->descriptor->spans[key] });
}

/* True if the kernel names no AGPR, and matrix results fill its last registers, from `first` to `end`, under
 * their VGPR names. MIOpen's kernels for gfx90a do so between accum_offset and next_free_vgpr. */
static bool holds_accumulators(const kernel_use *k, unsigned first, unsigned end)
{
    if (k->used.of[VGPRS] != end || k->used.of[AGPRS])
        return false;
    const flow_graph *graph = k->check->graph;
    block_list blocks = flow_reached(graph, k->root->block);
    bool is_result[REG_LIMIT] = { 0 };
    vec_for_each (block, &blocks) {
        for (uint32_t index = graph->blocks.items[*block].first; index < graph->blocks.items[*block].end;
             index++) {
            const flow_operand *result = flow_operands(graph, &graph->insts.items[index]);
            if (graph->insts.items[index].passes)
                memset(is_result + result->first, true, result->count);
        }
    }
    arena_release(graph->memory, blocks.items);
    return !memchr(is_result + REG_VGPR0 + first, false, end - first);
}

static void check_kernel(const kernel_use *k)
{
    const descriptor *written = k->root->function->descriptor;
    const uint32_t *values = written->values;
    const uint16_t *used = k->used.of;
    processor cpu = k->check->graph->code->gpu.cpu;
    unsigned sgprs = written->is_exact ? values[KD_next_free_sgpr]
                                       : allocated_sgprs(cpu, values) - reserved_sgprs(cpu, values);
    check_file(k, SGPRS, sgprs, KD_next_free_sgpr, used[SGPRS]);

    unsigned total = values[KD_next_free_vgpr],
             split = processors[cpu].unified_registers ? values[KD_accum_offset] : 0;
    if (!split || split >= total)
        check_file(k, VGPRS, total, KD_next_free_vgpr, used[VGPRS]);
    else if (k->check->options->pedantic || !holds_accumulators(k, split, total))
        check_file(k, VGPRS, split, KD_accum_offset, align_up(used[VGPRS], ACCUM_GRANULE));
    check_file(k, AGPRS, total - MIN(total, split), KD_next_free_vgpr, split + used[AGPRS]);
}

void check_registers(checker *check)
{
    const register_counts *counts = NULL;
    vec_for_each (root, &check->graph->roots) {
        if (!root->function || !root->function->descriptor)
            continue;
        counts = counts ? counts : count_reached(check->graph);
        check_kernel(&(kernel_use){ check, root, counts[root->block] });
    }
}
