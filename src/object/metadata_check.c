/* The schema of the metadata (LLVM's AMDGPUUsage, "Code Object V3 Metadata" and later), as far as llvm-mc
 * enforces it. Keys that it does not list may hold anything. */
#include "object/metadata.h"

#include "support/spelling.h"

typedef struct rule {
    const char *key; /* NULL ends a list */
    bool is_required;
    metadata_kind kind;         /* METADATA_UINT stands for any integer */
    int list_size;              /* 0 for a single value of that kind */
    const char *const *words;   /* all that a string may be; NULL ends them */
    const struct rule *members; /* of a map */
} rule;

enum { OPTIONAL, REQUIRED };
enum { ANY_SIZE = -1 };

// clang-format off
static const char *const value_kinds[] = {
    "by_value", "global_buffer", "dynamic_shared_pointer", "sampler", "image", "pipe", "queue",
    "hidden_block_count_x", "hidden_block_count_y", "hidden_block_count_z",
    "hidden_group_size_x", "hidden_group_size_y", "hidden_group_size_z",
    "hidden_remainder_x", "hidden_remainder_y", "hidden_remainder_z",
    "hidden_global_offset_x", "hidden_global_offset_y", "hidden_global_offset_z",
    "hidden_grid_dims", "hidden_none", "hidden_printf_buffer", "hidden_hostcall_buffer", "hidden_heap_v1",
    "hidden_default_queue", "hidden_completion_action", "hidden_multigrid_sync_arg",
    "hidden_dynamic_lds_size", "hidden_private_base", "hidden_shared_base", "hidden_queue_ptr", NULL,
};
static const char *const address_spaces[] = { "private", "global", "constant", "local", "generic", "region", NULL };
static const char *const accesses[] = { "read_only", "write_only", "read_write", NULL };
static const char *const languages[] = { "OpenCL C", "OpenCL C++", "HCC", "HIP", "OpenMP", "Assembler", NULL };

static const rule argument_rules[] = {
    { ".name",          OPTIONAL, METADATA_STRING },
    { ".type_name",     OPTIONAL, METADATA_STRING },
    { ".size",          REQUIRED, METADATA_UINT },
    { ".offset",        REQUIRED, METADATA_UINT },
    { ".value_kind",    REQUIRED, METADATA_STRING, .words = value_kinds },
    { ".pointee_align", OPTIONAL, METADATA_UINT },
    { ".address_space", OPTIONAL, METADATA_STRING, .words = address_spaces },
    { ".access",        OPTIONAL, METADATA_STRING, .words = accesses },
    { ".actual_access", OPTIONAL, METADATA_STRING, .words = accesses },
    { ".is_const",      OPTIONAL, METADATA_BOOL },
    { ".is_restrict",   OPTIONAL, METADATA_BOOL },
    { ".is_volatile",   OPTIONAL, METADATA_BOOL },
    { ".is_pipe",       OPTIONAL, METADATA_BOOL },
    { NULL },
};

static const rule kernel_rules[] = {
    { ".name",                       REQUIRED, METADATA_STRING },
    { ".symbol",                     REQUIRED, METADATA_STRING },
    { ".language",                   OPTIONAL, METADATA_STRING, .words = languages },
    { ".language_version",           OPTIONAL, METADATA_UINT, 2 },
    { ".args",                       OPTIONAL, METADATA_MAP, ANY_SIZE, .members = argument_rules },
    { ".reqd_workgroup_size",        OPTIONAL, METADATA_UINT, 3 },
    { ".workgroup_size_hint",        OPTIONAL, METADATA_UINT, 3 },
    { ".vec_type_hint",              OPTIONAL, METADATA_STRING },
    { ".device_enqueue_symbol",      OPTIONAL, METADATA_STRING },
    { ".kernarg_segment_size",       REQUIRED, METADATA_UINT },
    { ".group_segment_fixed_size",   REQUIRED, METADATA_UINT },
    { ".private_segment_fixed_size", REQUIRED, METADATA_UINT },
    { ".uses_dynamic_stack",         OPTIONAL, METADATA_BOOL },
    { ".workgroup_processor_mode",   OPTIONAL, METADATA_UINT },
    { ".kernarg_segment_align",      REQUIRED, METADATA_UINT },
    { ".wavefront_size",             REQUIRED, METADATA_UINT },
    { ".sgpr_count",                 REQUIRED, METADATA_UINT },
    { ".vgpr_count",                 REQUIRED, METADATA_UINT },
    { ".max_flat_workgroup_size",    REQUIRED, METADATA_UINT },
    { ".sgpr_spill_count",           OPTIONAL, METADATA_UINT },
    { ".vgpr_spill_count",           OPTIONAL, METADATA_UINT },
    { ".uniform_work_group_size",    OPTIONAL, METADATA_UINT },
    { NULL },
};

static const rule root_rules[] = {
    { "amdhsa.version", REQUIRED, METADATA_UINT, 2 },
    { "amdhsa.printf",  OPTIONAL, METADATA_STRING, ANY_SIZE },
    { "amdhsa.kernels", REQUIRED, METADATA_MAP, ANY_SIZE, .members = kernel_rules },
    { NULL },
};

static const char *const kind_names[] = {
    [METADATA_INT]    = "an integer", [METADATA_UINT]  = "an integer", [METADATA_NIL] = "nil",
    [METADATA_BOOL]   = "true or false", [METADATA_FLOAT] = "a floating-point number",
    [METADATA_STRING] = "a string",   [METADATA_ARRAY] = "a list",     [METADATA_MAP] = "a map",
};
// clang-format on

typedef struct {
    arena *memory;
    metadata_fault *fault;
} checker;

PRINTF_LIKE(3, 4) static bool refuse(const checker *check, const metadata_node *node, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    *check->fault = (metadata_fault){ node->where, arena_vprintf(check->memory, format, arguments) };
    va_end(arguments);
    return false;
}

static bool check_word(const rule *expected, const metadata_node *node, const checker *check)
{
    for (const char *const *word = expected->words; *word; word++) {
        if (!strcmp(node->text.data, *word))
            return true;
    }
    speller search = speller_for(node->text);
    buffer known = { .memory = check->memory };
    for (const char *const *word = expected->words; *word; word++) {
        speller_offer(&search, *word);
        buffer_printf(&known, "%s%s", known.size ? ", " : "", *word);
    }
    if (search.best)
        return refuse(check, node, "unknown %s '%s'; did you mean '%s'?", expected->key, node->text.data,
                      search.best);
    return refuse(check, node, "unknown %s '%s'; use one of %s", expected->key, node->text.data,
                  buffer_terminate(&known));
}

static bool report_missing(const rule *parent, const char *key, const metadata_node *dictionary,
                           const checker *check)
{
    for (size_t i = 0; i < dictionary->count; i++) {
        const metadata_node *written = &dictionary->items[2 * i];
        if (written->kind != METADATA_STRING)
            continue;
        speller search = speller_for(written->text);
        for (const rule *member = parent->members; member->key; member++)
            speller_offer(&search, member->key);
        if (search.best == key)
            return refuse(check, written, "%s is required; is '%s' meant for it?", key, written->text.data);
    }
    return refuse(check, dictionary, "%s is required in %s%s", key, parent->list_size ? "each entry of " : "",
                  parent->key);
}

static bool check_member(const rule *expected, const metadata_node *node, const checker *check);

static bool check_value(const rule *expected, const metadata_node *node, const checker *check)
{
    if ((node->kind == METADATA_INT ? METADATA_UINT : node->kind) != expected->kind) {
        const char *hint = "";
        if (expected->kind == METADATA_STRING && node->kind < METADATA_STRING)
            hint = "; quotes do not make it a string, but !str before it does";
        else if (expected->kind == METADATA_UINT && node->kind == METADATA_STRING)
            hint = "; symbols and expressions are not evaluated here, but macro arguments are replaced";
        return refuse(check, node, "%s%s must be %s, but this is %s%s",
                      expected->list_size ? "each entry of " : "", expected->key, kind_names[expected->kind],
                      node->kind == METADATA_ARRAY && !node->count ? "empty" : kind_names[node->kind], hint);
    }
    if (expected->words)
        return check_word(expected, node, check);
    for (const rule *member = expected->members; member && member->key; member++) {
        const metadata_node *value = metadata_get(node, member->key);
        if (!value && member->is_required)
            return report_missing(expected, member->key, node, check);
        if (value && !check_member(member, value, check))
            return false;
    }
    return true;
}

static bool check_member(const rule *expected, const metadata_node *node, const checker *check)
{
    if (!expected->list_size)
        return check_value(expected, node, check);
    if (node->kind != METADATA_ARRAY)
        return refuse(check, node, "%s must be a list, but this is %s", expected->key,
                      kind_names[node->kind]);
    if (expected->list_size != ANY_SIZE && node->count != (size_t)expected->list_size)
        return refuse(check, node, "%s must have %d entries, but this has %zu", expected->key,
                      expected->list_size, node->count);
    for (size_t i = 0; i < node->count; i++) {
        if (!check_value(expected, &node->items[i], check))
            return false;
    }
    return true;
}

bool metadata_check(arena *memory, const metadata_node *root, metadata_fault *fault)
{
    static const rule whole = { "the document", REQUIRED, METADATA_MAP, .members = root_rules };
    return check_value(&whole, root, &(checker){ memory, fault });
}
