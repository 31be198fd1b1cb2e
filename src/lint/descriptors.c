/* The descriptor- rules that need no instructions: a kernel's descriptor against its target and its metadata.
 */
#include "lint/checker.h"

#include <inttypes.h>

enum { WAVE_SIZE = 64 };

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
