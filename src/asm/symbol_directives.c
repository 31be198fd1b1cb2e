/* The directives that give a symbol a value, a binding, a visibility, a type or a size. */
#include "asm/emit.h"
#include "asm/symbols.h"

static bool read_symbol(assembler *as, symbol **named)
{
    str name;
    if (!expect_name(as, &name))
        return false;
    *named = symbol_named(&as->symbols, name);
    return true;
}

static bool set(assembler *as, int kind)
{
    str name;
    return expect_name(as, &name) && expect_comma(as) && read_assignment(as, name, (assignment_kind)kind);
}

static bool declare(assembler *as, symbol **declared)
{
    if (!read_symbol(as, declared))
        return false;
    (*declared)->is_declared = true;
    register_symbol(as, *declared);
    return true;
}

static bool bind_one(assembler *as, int binding)
{
    static const char *const listed[] = { [STB_LOCAL] = "\t.local\t",
                                          [STB_GLOBAL] = "\t.globl\t",
                                          [STB_WEAK] = "\t.weak\t" };
    static const char *const names[] = { [STB_LOCAL] = "LOCAL",
                                         [STB_GLOBAL] = "GLOBAL",
                                         [STB_WEAK] = "WEAK" };
    span where = token_span(as);
    symbol *bound;
    if (!declare(as, &bound))
        return false;
    if (binding == STB_GLOBAL && bound->entry.is_temporary)
        return fail(as, "directive-value", where,
                    "non-local symbol required: a name that starts with .L stays in its file");
    if (bound->has_binding && bound->entry.binding != binding && !as->listing) {
        diag_report(as->sink, binding == STB_WEAK ? MFMA_WARNING : MFMA_ERROR, "changed-binding",
                    as->statement,
                    arena_printf(as->sink->memory, "%.*s changed binding to STB_%s",
                                 STR_ARG(bound->entry.name), names[binding]));
    }
    bound->has_binding = true;
    bound->entry.binding = (uint8_t)binding;
    list_name(as, listed[binding], bound->entry.name, "\n");
    return true;
}

static bool bind(assembler *as, int binding)
{
    return read_each(as, bind_one, binding);
}

static bool set_one_visibility(assembler *as, int visibility)
{
    static const char *const listed[] = { [STV_INTERNAL] = "\t.internal\t",
                                          [STV_HIDDEN] = "\t.hidden\t",
                                          [STV_PROTECTED] = "\t.protected\t" };
    symbol *named;
    if (!declare(as, &named))
        return false;
    named->entry.visibility = (uint8_t)visibility;
    list_name(as, listed[visibility], named->entry.name, "\n");
    return true;
}

static bool set_visibility(assembler *as, int visibility)
{
    return read_each(as, set_one_visibility, visibility);
}

/* Of two types for one symbol, the later in this table wins. */
// clang-format off
static const struct {
    const char *name, *constant;
    uint8_t type;
} symbol_types[] = {
    { "notype",                "STT_NOTYPE",    STT_NOTYPE },
    { "common",                "STT_COMMON",    STT_OBJECT },
    { "object",                "STT_OBJECT",    STT_OBJECT },
    { "function",              "STT_FUNC",      STT_FUNC },
    { "gnu_indirect_function", "STT_GNU_IFUNC", STT_GNU_IFUNC },
    { "tls_object",            "STT_TLS",       STT_TLS },
};
// clang-format on

static bool set_type(assembler *as, int variant)
{
    (void)variant;
    symbol *typed;
    if (!declare(as, &typed))
        return false;
    accept_char(as, ',');
    (void)(accept_char(as, '@') || accept_char(as, '%') || accept_char(as, '#'));
    span where = token_span(as);
    str name;
    if (!accept_name(as, &name))
        return fail_at_token(as, "expected symbol type");
    for (size_t i = 0; i < COUNT_OF(symbol_types); i++) {
        if (!str_is(name, symbol_types[i].name) && !str_is(name, symbol_types[i].constant))
            continue;
        bool is_outranked = false;
        for (size_t later = i + 1; later < COUNT_OF(symbol_types); later++)
            is_outranked |= symbol_types[later].type == typed->entry.type;
        if (!is_outranked)
            typed->entry.type = symbol_types[i].type;
        list_name(as, "\t.type\t", typed->entry.name, ",@");
        list(as, "%s\n", symbol_types[i].name);
        return true;
    }
    return fail(as, "directive-value", where, "unsupported attribute: use @function, @object or @notype");
}

static bool set_size(assembler *as, int variant)
{
    (void)variant;
    symbol *sized;
    const expr *size;
    if (!read_symbol(as, &sized) || !expect_comma(as) || !read_expression(as, &size))
        return false;
    sized->size = size;
    if (sized->where == NO_LOCATION)
        sized->where = as->statement.begin;
    list_name(as, "\t.size\t", sized->entry.name, ", ");
    list_expression(as, "", size, "\n");
    return true;
}

static bool reserve_local(assembler *as, symbol *block, int64_t size, int64_t alignment)
{
    object_section *previous = as->section;
    enter_section(as, section_named(as, STR(".bss"), SHT_NOBITS, SHF_ALLOC | SHF_WRITE));
    bool is_sound = emit_alignment(as, (uint64_t)alignment) && define_label(as, block, as->statement) &&
                    emit_repeated(as, 0, 1, (uint64_t)size);
    enter_section(as, previous);
    return is_sound;
}

static bool make_common(assembler *as, int is_local)
{
    span where = token_span(as);
    symbol *block;
    int64_t size, power = 0;
    if (!declare(as, &block) || !expect_comma(as) || !read_absolute(as, &size))
        return false;
    if (accept_char(as, ',')) {
        if (is_local)
            return fail_at_token(as, "alignment not supported on this target: use .local and .comm");
        span alignment_at = token_span(as);
        if (!read_absolute(as, &power))
            return false;
        if ((uint64_t)power >= 32)
            return fail(as, "directive-value", alignment_at,
                        "invalid alignment value: it is a power of two, from 0 to 31");
    }
    if (size < 0)
        return fail(as, "directive-value", span_since(as, where.begin), "size must be non-negative");
    int64_t alignment = INT64_C(1) << power;
    object_symbol *entry = &block->entry;
    bool is_repeat = entry->special_index == SHN_COMMON && entry->size == (uint64_t)size &&
                     entry->value == (uint64_t)alignment;
    if (symbol_is_defined(block) && !is_repeat)
        return fail(as, "symbol-redefined", where, "invalid symbol redefinition");
    if (is_local || !block->has_binding)
        entry->binding = is_local ? STB_LOCAL : STB_GLOBAL;
    block->has_binding = true;
    entry->type = STT_OBJECT;
    entry->size = (uint64_t)size;
    list_name(as, is_local ? "\t.lcomm\t" : "\t.comm\t", entry->name, "");
    list(as, ",%lld", (long long)size);
    if (!is_local)
        list(as, ",%lld", (long long)power);
    list(as, "\n");
    if (entry->binding == STB_LOCAL)
        return reserve_local(as, block, size, alignment);
    entry->special_index = SHN_COMMON;
    entry->value = (uint64_t)alignment;
    return true;
}

/* llvm-mc ignores it. Here it keeps the warning about an undefined operand away. */
static bool declare_external(assembler *as, int variant)
{
    (void)variant;
    for (str name; accept_name(as, &name); accept_char(as, ','))
        symbol_named(&as->symbols, name)->is_declared = true;
    reader_skip_statement(&as->in);
    return true;
}

static bool mark_significant(assembler *as, int names_symbol)
{
    symbol *named;
    if (!names_symbol) {
        as->out->has_addrsig = true;
        list(as, "\t.addrsig\n");
    } else if (read_symbol(as, &named)) {
        *vec_push(as->memory, &as->out->addrsig) = &named->entry;
        list_name(as, "\t.addrsig_sym ", named->entry.name, "\n");
    } else {
        return false;
    }
    return true;
}

static bool keep_one(assembler *as, int variant)
{
    (void)variant;
    symbol *named;
    if (!read_symbol(as, &named))
        return false;
    register_symbol(as, named);
    list_name(as, "\t.no_dead_strip\t", named->entry.name, "\n");
    return true;
}

/* It has no effect on ELF, but llvm-mc lists it after each .set. */
static bool keep(assembler *as, int variant)
{
    return read_each(as, keep_one, variant);
}

// clang-format off
const directive symbol_directives[] = {
    { ".set",           set, BY_SET },
    { ".equ",           set, BY_SET },
    { ".equiv",         set, BY_EQUIV },
    { ".globl",         bind, STB_GLOBAL },
    { ".global",        bind, STB_GLOBAL },
    { ".extern",        declare_external },
    { ".comm",          make_common, false },
    { ".common",        make_common, false },
    { ".lcomm",         make_common, true },
    { ".addrsig",       mark_significant, false },
    { ".addrsig_sym",   mark_significant, true },
    { ".no_dead_strip", keep },
    { NULL },
};

const directive elf_symbol_directives[] = {
    { ".type",              set_type },
    { ".size",              set_size },
    { ".weak",              bind, STB_WEAK },
    { ".local",             bind, STB_LOCAL },
    { ".protected",         set_visibility, STV_PROTECTED },
    { ".hidden",            set_visibility, STV_HIDDEN },
    { ".internal",          set_visibility, STV_INTERNAL },
    { ".amdgpu_hsa_kernel", begin_counted_kernel },
    { NULL },
};
// clang-format on
