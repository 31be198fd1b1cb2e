#include "asm/amdhsa.h"

#include "object/metadata.h"

#include <inttypes.h>

static const char *target_id(const assembler *as)
{
    buffer id = { .memory = as->memory };
    object_print_target(&id, as->out);
    return buffer_terminate(&id);
}

void amdhsa_begin(assembler *as)
{
    if (as->listing && as->out->gpu.is_hsa)
        list(as, "\t.amdgcn_target \"%s\"\n", target_id(as));
}

/* What would make the options agree with the directive. */
static const char *target_advice(assembler *as, str written)
{
    const char *dashes = memmem(written.data, written.size, "-gfx", strlen("-gfx"));
    target named = { 0 };
    if (!dashes || !target_parse_id(str_between(dashes + 1, written.data + written.size), &named))
        return "";
    const target *gpu = &as->out->gpu;
    if (named.cpu == gpu->cpu && named.xnack == gpu->xnack && named.sramecc == gpu->sramecc)
        return "";
    buffer advice = { .memory = as->memory };
    buffer_add_text(&advice, "; change the directive, or use -mcpu=");
    target_print_id(&advice, &named);
    return buffer_terminate(&advice);
}

static bool read_target(assembler *as, int variant)
{
    (void)variant;
    span where = token_span(as);
    str written;
    if (!read_string(as, &written))
        return false;
    const char *expected = target_id(as);
    if (!str_is(written, expected))
        return fail(as, "target-mismatch", where,
                    ".amdgcn_target directive's target id %.*s does not match the specified target id %s%s",
                    STR_ARG(written), expected, target_advice(as, written));
    list_empty_line(as);
    return true;
}

static bool read_version(assembler *as)
{
    location begin = token_span(as).begin;
    int64_t version;
    if (!read_absolute(as, &version))
        return false;
    if (version < OLDEST_CODE_OBJECT_VERSION || version > NEWEST_CODE_OBJECT_VERSION)
        return fail(as, "directive-value", span_since(as, begin),
                    "Unsupported AMDHSA Code Object Version %" PRId64 "; use %d to %d", version,
                    OLDEST_CODE_OBJECT_VERSION, NEWEST_CODE_OBJECT_VERSION);
    as->out->code_object_version = version;
    list(as, "\t.amdhsa_code_object_version %" PRId64 "\n", version);
    return true;
}

static bool emit_note(assembler *as, const metadata_node *root, span where)
{
    buffer note = { .memory = as->memory };
    metadata_add_note(&note, root);
    object_section *previous = as->section;
    enter_section(as, section_named(as, STR(".note"), SHT_NOTE, SHF_ALLOC));
    mark_origin(as, where);
    bool ok = emit_bytes(as, note.data, note.size) && emit_alignment(as, 4);
    enter_section(as, previous);
    arena_release(as->memory, note.data);
    return ok;
}

static bool read_metadata(assembler *as)
{
    span directive_name = as->statement;
    str yaml;
    location begin;
    if (!read_raw_block(as, ".end_amdgpu_metadata", &yaml, &begin)) {
        fail(as, "directive-syntax", token_span(as), "expected directive .end_amdgpu_metadata not found");
        diag_note(as->sink, directive_name, "the block starts here");
        return false;
    }

    metadata_fault fault;
    const metadata_node *root = metadata_from_yaml(as->out->memory, yaml, begin, &fault);
    bool ok = root;
    if (!root) {
        fail(as, "invalid-metadata", token_span(as), "invalid HSA metadata: %s", fault.cause);
        diag_note(as->sink, fault.where, "the fault is here");
    } else if (as->listing) {
        buffer_add_text(as->listing, "\t.amdgpu_metadata\n");
        metadata_print(as->listing, root, YAML_AS_LISTED);
        buffer_add_text(as->listing, "\n\t.end_amdgpu_metadata\n");
    } else {
        ok = emit_note(as, root, directive_name);
        *vec_push(as->out->memory, &as->out->metadata_sources) = root;
    }
    if (root && fault.cause)
        diag_warning(as->sink, "ignored-metadata", fault.where, "%s", fault.cause);

    return ok;
}

/* After an error, the lines of a block would each get one of their own. */
static bool skip_block(assembler *as, const char *terminator)
{
    str text;
    location begin;
    if (terminator)
        read_raw_block(as, terminator, &text, &begin);
    return false;
}

enum { KERNEL, METADATA, VERSION };

static bool run_hsa_directive(assembler *as, int variant)
{
    static const struct {
        bool (*read)(assembler *as);
        const char *terminator;
    } kinds[] = {
        [KERNEL] = { amdhsa_read_kernel, ".end_amdhsa_kernel" },
        [METADATA] = { read_metadata, ".end_amdgpu_metadata" },
        [VERSION] = { read_version, NULL },
    };
    if (!as->out->gpu.is_hsa) {
        fail(as, "unknown-directive", as->statement, "unknown directive: it needs -triple=amdgcn-amd-amdhsa");
        return skip_block(as, kinds[variant].terminator);
    }
    if (!kinds[variant].read(as))
        return false;
    list_empty_line(as);
    return true;
}

static bool read_lds_layout(assembler *as, int64_t *size, int64_t *alignment)
{
    const processor_info *cpu = &processors[as->out->gpu.cpu];
    location begin = token_span(as).begin;
    if (!read_absolute(as, size))
        return false;
    if (*size < 0)
        return fail(as, "directive-value", span_since(as, begin), "size must be non-negative");
    if (*size > cpu->lds_size)
        return fail(as, "directive-value", span_since(as, begin), "size is too large: %s has %u bytes of LDS",
                    cpu->name, cpu->lds_size);
    *alignment = 4;
    if (!accept_char(as, ','))
        return true;
    begin = token_span(as).begin;
    if (!read_absolute(as, alignment))
        return false;
    if (*alignment <= 0 || *alignment & (*alignment - 1))
        return fail(as, "directive-value", span_since(as, begin), "alignment must be a power of two");
    return *alignment <= INT32_MAX ||
           fail(as, "directive-value", span_since(as, begin), "alignment is too large");
}

static bool read_lds(assembler *as, int variant)
{
    (void)variant;
    span where = token_span(as);
    str name;
    if (!accept_name(as, &name))
        return fail(as, "directive-syntax", where, "expected identifier in directive");
    symbol *block = symbol_named(&as->symbols, name);
    int64_t size, alignment;
    if (!expect_comma(as) || !read_lds_layout(as, &size, &alignment) || !expect_end(as))
        return false;
    object_symbol *entry = &block->entry;
    bool is_repeat = entry->special_index == SHN_AMDGPU_LDS && entry->size == (uint64_t)size &&
                     entry->value == (uint64_t)alignment;
    if (symbol_is_defined(block) && !is_repeat)
        return fail(as, "symbol-redefined", where, "invalid symbol redefinition");
    entry->special_index = SHN_AMDGPU_LDS;
    entry->type = STT_OBJECT;
    entry->size = size;
    entry->value = alignment;
    if (!block->has_binding)
        entry->binding = STB_GLOBAL;
    block->has_binding = block->is_declared = true;
    list(as, "\t.amdgpu_lds %.*s, %" PRId64 ", %" PRId64 "\n", STR_ARG(entry->name), size, alignment);
    return true;
}

enum { V2_KERNEL, V2_VERSION, V2_ISA, V2_DESCRIPTOR, V2_METADATA, V2_SECTION, V2_GLOBAL };

bool amdhsa_refuse_v2(assembler *as, int variant)
{
    static const struct {
        const char *replacement, *terminator;
    } successors[] = {
        [V2_KERNEL] = { "'.type NAME,@function' and an .amdhsa_kernel block" },
        [V2_VERSION] = { ".amdhsa_code_object_version" },
        [V2_ISA] = { ".amdgcn_target" },
        [V2_DESCRIPTOR] = { "an .amdhsa_kernel block in .rodata", ".end_amd_kernel_code_t" },
        [V2_METADATA] = { "an .amdgpu_metadata block", ".end_amd_amdgpu_hsa_metadata" },
        [V2_SECTION] = { ".text, .data or .rodata" },
        [V2_GLOBAL] = { ".globl" },
    };
    fail(as, "code-object-v2", as->statement, "unknown directive: %.*s belongs to code object v2; use %s",
         STR_ARG(source_text(as->sources, as->statement)), successors[variant].replacement);
    return skip_block(as, successors[variant].terminator);
}

// clang-format off
const directive amdhsa_directives[] = {
    { ".amdgcn_target",              read_target },
    { ".amdgpu_lds",                 read_lds },
    { ".amdhsa_kernel",              run_hsa_directive, KERNEL },
    { ".amdgpu_metadata",            run_hsa_directive, METADATA },
    { ".amdhsa_code_object_version", run_hsa_directive, VERSION },
    { ".hsa_code_object_version",    amdhsa_refuse_v2,  V2_VERSION },
    { ".hsa_code_object_isa",        amdhsa_refuse_v2,  V2_ISA },
    { ".amd_amdgpu_isa",             amdhsa_refuse_v2,  V2_ISA },
    { ".amd_kernel_code_t",          amdhsa_refuse_v2,  V2_DESCRIPTOR },
    { ".amd_amdgpu_hsa_metadata",    amdhsa_refuse_v2,  V2_METADATA },
    { ".hsatext",                    amdhsa_refuse_v2,  V2_SECTION },
    { ".hsadata_global_agent",       amdhsa_refuse_v2,  V2_SECTION },
    { ".hsadata_global_program",     amdhsa_refuse_v2,  V2_SECTION },
    { ".hsarodata_readonly_agent",   amdhsa_refuse_v2,  V2_SECTION },
    { ".amdgpu_hsa_module_global",   amdhsa_refuse_v2,  V2_GLOBAL },
    { ".amdgpu_hsa_program_global",  amdhsa_refuse_v2,  V2_GLOBAL },
    { NULL },
};
// clang-format on
