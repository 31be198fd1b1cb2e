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

enum { SGPRS, VGPRS, AGPRS, FILES };

typedef struct {
    checker *check;
    const object_function *kernel;
    block_list blocks;
    unsigned used[FILES];
} register_check;

/* One past the operand's last register in the file; 0 if it lies elsewhere. */
static inline unsigned end_in(flow_operand operand, unsigned file)
{
    unsigned end = operand.first + operand.count - file * VGPR_COUNT;
    return end <= (file == SGPRS ? SGPR_COUNT : VGPR_COUNT) ? end : 0;
}

static void count_registers(register_check *r)
{
    const flow_graph *graph = r->check->graph;
    unsigned sgprs = 0, vgprs = 0, agprs = 0;
    vec_for_each (index, &r->blocks) {
        const flow_block *block = &graph->blocks.items[*index];
        const flow_operand *end = flow_operands_end(graph, block);
        for (const flow_operand *each = flow_operands(graph, &graph->insts.items[block->first]); each < end;
             each++) {
            sgprs = MAX(sgprs, end_in(*each, SGPRS));
            vgprs = MAX(vgprs, end_in(*each, VGPRS));
            agprs = MAX(agprs, end_in(*each, AGPRS));
        }
    }
    memcpy(r->used, (unsigned[FILES]){ sgprs, vgprs, agprs }, sizeof r->used);
}

/* There must be an operand past the limit. */
static uint32_t first_past(const register_check *r, unsigned file, unsigned limit, flow_operand *past)
{
    const flow_graph *graph = r->check->graph;
    for (const uint32_t *block = r->blocks.items;; block++) {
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

static void check_file(const register_check *r, unsigned file, unsigned limit, descriptor_key key,
                       unsigned needed)
{
    static const struct {
        rule_number rule;
        register_file file;
    } of[FILES] = { { RULE_SGPR, FILE_SGPR }, { RULE_VGPR, FILE_VGPR }, { RULE_AGPR, FILE_AGPR } };
    if (r->used[file] <= limit)
        return;
    checker *check = r->check;
    const descriptor *written = r->kernel->descriptor;
    flow_operand past;
    uint32_t index = first_past(r, file, limit, &past);
    const char *message = arena_printf(
        check->sink->memory, "%s is beyond the %u %ss that kernel %.*s has (%.*s is %u); the code needs %u",
        registers_text(check->memory, operand_registers(past)), limit, register_files[of[file].file].name,
        STR_ARG(r->kernel->name), STR_ARG(descriptor_fields[key].name), written->values[key], needed);
    finding_add(check,
                (finding){ of[file].rule, index, NO_INST, needed, message, .cause = written->spans[key] });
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
    register_check r = { check, root->function, flow_reached(check->graph, root->block) };
    count_registers(&r);
    const uint32_t *values = r.kernel->descriptor->values;
    processor cpu = check->graph->code->gpu.cpu;
    unsigned sgprs = r.kernel->descriptor->is_exact
                         ? values[KD_next_free_sgpr]
                         : allocated_sgprs(cpu, values) - reserved_sgprs(cpu, values);
    check_file(&r, SGPRS, sgprs, KD_next_free_sgpr, r.used[SGPRS]);

    unsigned total = values[KD_next_free_vgpr], vgprs = r.used[VGPRS], agprs = r.used[AGPRS];
    unsigned split = processors[cpu].unified_registers ? values[KD_accum_offset] : 0;
    if (!split || split >= total)
        check_file(&r, VGPRS, total, KD_next_free_vgpr, vgprs);
    else if (vgprs != total || agprs || check->options->pedantic ||
             !holds_accumulators(check->graph, &r.blocks, split, total))
        check_file(&r, VGPRS, split, KD_accum_offset, align_up(vgprs, ACCUM_GRANULE));
    check_file(&r, AGPRS, total - MIN(total, split), KD_next_free_vgpr, split + agprs);
    arena_release(check->graph->memory, r.blocks.items);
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
