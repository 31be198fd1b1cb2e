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
    where = where.begin == NO_LOCATION && k->kernel->descriptor ? k->kernel->descriptor->where : where;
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

static void check_arguments(const kernel_check *k)
{
    const metadata_node *arguments = metadata_get(k->kernel->metadata, ".args");
    uint64_t room, offset, size;
    if (!arguments || arguments->kind != METADATA_ARRAY ||
        !metadata_get_integer(k->kernel->metadata, ".kernarg_segment_size", &room))
        return;
    for (const metadata_node *each = arguments->items; each < arguments->items + arguments->count; each++) {
        if (!metadata_get_integer(each, ".offset", &offset) || !metadata_get_integer(each, ".size", &size) ||
            (offset <= room && size <= room - offset))
            continue;
        report(k, RULE_METADATA, metadata_get(each, ".offset")->where,
               arena_printf(k->check->sink->memory,
                            "the metadata of kernel %.*s puts an argument of %" PRIu64
                            " bytes at offset %" PRIu64 ", but says .kernarg_segment_size: %" PRIu64,
                            STR_ARG(k->kernel->name), size, offset, room));
        return;
    }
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
    check_arguments(k);
    uint64_t vector_registers = align_up(MAX(values[KD_next_free_vgpr], 1), descriptor_vgpr_granule(cpu));
    compare_metadata(k, ".vgpr_count", KD_next_free_vgpr, 0, vector_registers);
    compare_metadata(k, ".agpr_count", KD_next_free_vgpr, 0, vector_registers);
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

static void check_lds(const kernel_check *k)
{
    const descriptor *written = k->kernel->descriptor;
    uint32_t lds = written->values[KD_group_segment_fixed_size],
             limit = processors[k->code->gpu.cpu].lds_size;
    if (lds > limit)
        report(k, RULE_LDS, written->spans[KD_group_segment_fixed_size],
               arena_printf(k->check->sink->memory,
                            "kernel %.*s asks for %u bytes of LDS, but a workgroup can have %u",
                            STR_ARG(k->kernel->name), lds, limit));
}

static void report_missing_descriptor(const kernel_check *k)
{
    const metadata_node *symbol = metadata_get(k->kernel->metadata, ".symbol");
    if (symbol)
        report(k, RULE_METADATA, symbol->where,
               arena_printf(k->check->sink->memory,
                            "the metadata of kernel %.*s says .symbol: %.*s, but no descriptor has that name",
                            STR_ARG(k->kernel->name),
                            STR_ARG(metadata_get_text(k->kernel->metadata, ".symbol"))));
}

void check_descriptors(checker *check, const object *code, const object_functions *functions)
{
    /* A file of nothing but metadata may be linked with its kernels later. */
    bool has_code = false;
    vec_for_each (function, functions)
        has_code |= function->section != NULL;
    vec_for_each (function, functions) {
        kernel_check k = { check, code, function };
        if (function->descriptor) {
            check_entry(&k);
            check_lds(&k);
            check_metadata(&k);
        } else if (has_code) {
            report_missing_descriptor(&k);
        }
    }
}
