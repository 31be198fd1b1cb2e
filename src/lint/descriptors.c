/* The descriptor- rules: a kernel's descriptor against its code, its target and its metadata. */
#include "lint/checker.h"

#include <inttypes.h>

/* The hardware hands out SGPRs in blocks of two of the descriptor's granules (AMDGPUUsage,
 * compute_pgm_rsrc1). */
enum { WAVE_SIZE = 64, SGPR_BLOCK = 2 * SGPR_GRANULE };

static unsigned reserved_sgprs(processor cpu, const uint32_t *values)
{
    return descriptor_extra_sgprs(cpu, values[KD_reserve_vcc], values[KD_reserve_flat_scratch],
                                  values[KD_reserve_xnack_mask]);
}

static unsigned allocated_sgprs(processor cpu, const uint32_t *values)
{
    return align_up(values[KD_next_free_sgpr] + reserved_sgprs(cpu, values), SGPR_BLOCK);
}

/* How many registers of one file the code uses, and the first instruction that goes past the limit. */
typedef struct {
    unsigned limit, used;
    uint32_t first_past;
    flow_operand operand;
} file_use;

enum { SGPRS, VGPRS, AGPRS, FILES };

static void scan_block(const flow_graph *graph, const flow_block *block, file_use files[FILES])
{
    for (uint32_t index = block->first; index < block->end; index++) {
        const flow_operand *operands = flow_operands(graph, &graph->insts.items[index]);
        for (unsigned i = graph->insts.items[index].operand_count; i-- > 0;) {
            file_use *file = &files[operands[i].first / VGPR_COUNT];
            unsigned end = operands[i].first % VGPR_COUNT + operands[i].count;
            if (end <= file->used || (file == &files[SGPRS] && end > SGPR_COUNT))
                continue;
            if (file->used <= file->limit) {
                file->first_past = index;
                file->operand = operands[i];
            }
            file->used = end;
        }
    }
}

static void report_file(checker *check, const object_function *kernel, const file_use *file, rule_number rule,
                        descriptor_key key, unsigned needed)
{
    if (file->used <= file->limit)
        return;
    const char *message = arena_printf(
        check->sink->memory, "%s is beyond the %u %s that kernel %.*s has (%.*s is %u); the code needs %u",
        registers_text(check->memory, operand_registers(file->operand)), file->limit,
        rule == RULE_SGPR   ? "SGPRs"
        : rule == RULE_VGPR ? "VGPRs"
                            : "AGPRs",
        STR_ARG(kernel->name), STR_ARG(descriptor_fields[key].name), kernel->descriptor->values[key], needed);
    finding_add(check, (finding){ rule, file->first_past, NO_INST, needed, message,
                                  .cause = kernel->descriptor->spans[key] });
}

/* True if matrix results fill the registers from `first` to `end` under their VGPR names. MIOpen's kernels
 * for gfx90a do so between accum_offset and next_free_vgpr. */
static bool holds_accumulators(const flow_graph *graph, const block_list *blocks, unsigned first,
                               unsigned end)
{
    bool is_result[REG_LIMIT] = { 0 };
    vec_for_each (block, blocks) {
        for (uint32_t index = graph->blocks.items[*block].first; index < graph->blocks.items[*block].end;
             index++) {
            const flow_operand *result = flow_operands(graph, &graph->insts.items[index]);
            if (graph->insts.items[index].passes)
                memset(is_result + result->first, true, result->count);
        }
    }
    return first < end && end <= VGPR_COUNT && !memchr(is_result + REG_VGPR0 + first, false, end - first);
}

static void check_kernel_registers(checker *check, const flow_root *root)
{
    const object_function *kernel = root->function;
    const uint32_t *values = kernel->descriptor->values;
    processor cpu = check->graph->code->gpu.cpu;
    bool is_unified = processors[cpu].unified_registers;
    unsigned total = values[KD_next_free_vgpr], split = values[KD_accum_offset];
    file_use files[FILES] = {
        [SGPRS] = { .limit = kernel->descriptor->is_exact
                                 ? values[KD_next_free_sgpr]
                                 : allocated_sgprs(cpu, values) - reserved_sgprs(cpu, values) },
        [VGPRS] = { .limit = is_unified ? MIN(total, split) : total },
        [AGPRS] = { .limit = is_unified ? total - MIN(total, split) : total },
    };
    block_list reached = flow_reached(check->graph, root->block);
    vec_for_each (block, &reached)
        scan_block(check->graph, &check->graph->blocks.items[*block], files);
    if (is_unified && files[VGPRS].used == total && !files[AGPRS].used && !check->options->pedantic &&
        holds_accumulators(check->graph, &reached, split, total))
        files[VGPRS].limit = total;
    arena_release(check->graph->memory, reached.items);

    report_file(check, kernel, &files[SGPRS], RULE_SGPR, KD_next_free_sgpr, files[SGPRS].used);
    bool passes_split = is_unified && files[VGPRS].used > split && split < total;
    report_file(check, kernel, &files[VGPRS], RULE_VGPR, passes_split ? KD_accum_offset : KD_next_free_vgpr,
                passes_split ? align_up(files[VGPRS].used, ACCUM_GRANULE) : files[VGPRS].used);
    report_file(check, kernel, &files[AGPRS], RULE_AGPR, KD_next_free_vgpr,
                files[AGPRS].used + (is_unified ? split : 0));
}

void check_registers(checker *check)
{
    vec_for_each (root, &check->graph->roots)
        if (root->function && root->function->descriptor)
            check_kernel_registers(check, root);
}

typedef struct {
    checker *check;
    const object *code;
    const object_function *kernel;
} kernel_check;

/* `where` falls back on the descriptor, and in a code object on the kernel. */
static bool report(const kernel_check *k, rule_number rule, span where, const char *message)
{
    where = where.begin == NO_LOCATION ? k->kernel->descriptor->where : where;
    if (!k->check->is_enabled[rule] || span_ignores(k->check, where, rule))
        return false;
    mfma_diagnostic *added =
        finding_report(k->check, rule, (lint_site){ .where = where }, (lint_site){ 0 }, message);
    if (where.begin == NO_LOCATION)
        added->place = (mfma_place){ .file = k->code->path,
                                     .symbol = str_copy(k->check->sink->memory, k->kernel->name).data };
    return true;
}

/* The metadata may say anything from `least` to `most`. */
static void compare_metadata(const kernel_check *k, const char *name, descriptor_key key, uint64_t least,
                             uint64_t most)
{
    uint64_t said;
    if (!metadata_get_integer(k->kernel->metadata, name, &said) || (least <= said && said <= most))
        return;
    const descriptor *written = k->kernel->descriptor;
    const char *message = arena_printf(
        k->check->sink->memory,
        "the metadata of kernel %.*s says %s: %" PRIu64 ", but its descriptor has %.*s %u",
        STR_ARG(k->kernel->name), name, said, STR_ARG(descriptor_fields[key].name), written->values[key]);
    span cause = written->spans[key].begin == NO_LOCATION ? written->where : written->spans[key];
    if (report(k, RULE_METADATA, metadata_get(k->kernel->metadata, name)->where, message) &&
        cause.begin != NO_LOCATION)
        diag_note(k->check->sink, cause, "the descriptor is here");
}

static void check_metadata(const kernel_check *k)
{
    const descriptor *written = k->kernel->descriptor;
    const uint32_t *values = written->values;
    processor cpu = k->code->gpu.cpu;
    uint32_t lds = values[KD_group_segment_fixed_size], scratch = values[KD_private_segment_fixed_size];
    compare_metadata(k, ".group_segment_fixed_size", KD_group_segment_fixed_size, lds, lds);
    compare_metadata(k, ".private_segment_fixed_size", KD_private_segment_fixed_size, scratch, scratch);
    /* A descriptor that gives no size for the arguments leaves it to the metadata. */
    if (values[KD_kernarg_size])
        compare_metadata(k, ".kernarg_segment_size", KD_kernarg_size, values[KD_kernarg_size],
                         values[KD_kernarg_size]);
    compare_metadata(k, ".vgpr_count", KD_next_free_vgpr, 0,
                     align_up(MAX(values[KD_next_free_vgpr], 1), descriptor_vgpr_granule(cpu)));
    compare_metadata(k, ".sgpr_count", KD_next_free_sgpr, 0, allocated_sgprs(cpu, values));

    uint64_t lanes;
    if (metadata_get_integer(k->kernel->metadata, ".wavefront_size", &lanes) && lanes != WAVE_SIZE)
        report(k, RULE_METADATA, metadata_get(k->kernel->metadata, ".wavefront_size")->where,
               arena_printf(k->check->sink->memory,
                            "the metadata of kernel %.*s says .wavefront_size: %" PRIu64
                            ", but a wave has %u lanes",
                            STR_ARG(k->kernel->name), lanes, WAVE_SIZE));
}

static void check_entry(const kernel_check *k)
{
    const object_function *kernel = k->kernel;
    const char *problem = NULL;
    if (!kernel->section || kernel->entry >= kernel->section->data.size)
        problem = "has a descriptor, but no code in this file";
    else if ((kernel->section->address + kernel->entry) % KERNEL_ALIGNMENT)
        problem = "does not start on a 256-byte boundary; put .p2align 8 before its label";
    else if (!k->code->is_linked && kernel->section->alignment < KERNEL_ALIGNMENT)
        problem = "may be linked off a 256-byte boundary, as its section asks for less; put .p2align 8 "
                  "before its label";
    if (problem)
        report(k, RULE_ENTRY, NO_SPAN,
               arena_printf(k->check->sink->memory, "kernel %.*s %s", STR_ARG(kernel->name), problem));
}

void check_descriptor(checker *check, const object *code, const object_function *kernel)
{
    kernel_check k = { check, code, kernel };
    uint32_t lds = kernel->descriptor->values[KD_group_segment_fixed_size],
             limit = processors[code->gpu.cpu].lds_size;
    check_entry(&k);
    if (lds > limit)
        report(&k, RULE_LDS, kernel->descriptor->spans[KD_group_segment_fixed_size],
               arena_printf(check->sink->memory,
                            "kernel %.*s asks for %u bytes of LDS, but a workgroup can have %u",
                            STR_ARG(kernel->name), lds, limit));
    check_metadata(&k);
}
