/* Sections, and the directives that change between them. */
#include "asm/emit.h"
#include "asm/symbols.h"
#include "syntax/literal.h"

#include <inttypes.h>
#include <stdlib.h>

enum { NOT_UNIQUE = -1 };

/* What a .section line says. */
typedef struct {
    str name, group;
    uint32_t type;
    uint64_t flags;
    int64_t entry_size, unique_id;
    bool is_comdat;
    symbol *link;
} section_spec;

typedef struct {
    section_spec spec;
    object_section *section;
} known_section;

typedef struct {
    known_section *current, *previous;
} section_choice;

struct section_state {
    map by_key;
    VEC(section_choice) stack; /* never empty */
    bool has_ident, has_listed;
};

// clang-format off
/* A name implies these if it is the prefix, or the prefix and then a dot. */
static const struct {
    const char *prefix;
    uint32_t type, flags;
} usual_sections[] = {
    { ".text",          SHT_PROGBITS,      SHF_ALLOC | SHF_EXECINSTR },
    { ".data",          SHT_PROGBITS,      SHF_ALLOC | SHF_WRITE },
    { ".rodata",        SHT_PROGBITS,      SHF_ALLOC },
    { ".bss",           SHT_NOBITS,        SHF_ALLOC | SHF_WRITE },
    { ".tdata",         SHT_PROGBITS,      SHF_ALLOC | SHF_WRITE | SHF_TLS },
    { ".tbss",          SHT_NOBITS,        SHF_ALLOC | SHF_WRITE | SHF_TLS },
    { ".data1",         SHT_PROGBITS,      SHF_ALLOC | SHF_WRITE },
    { ".rodata1",       SHT_PROGBITS,      SHF_ALLOC },
    { ".init",          SHT_PROGBITS,      SHF_ALLOC | SHF_EXECINSTR },
    { ".fini",          SHT_PROGBITS,      SHF_ALLOC | SHF_EXECINSTR },
    { ".init_array",    SHT_INIT_ARRAY,    SHF_ALLOC | SHF_WRITE },
    { ".fini_array",    SHT_FINI_ARRAY,    SHF_ALLOC | SHF_WRITE },
    { ".preinit_array", SHT_PREINIT_ARRAY, SHF_ALLOC | SHF_WRITE },
    { ".note",          SHT_NOTE,          0 },
};

/* In the order of a listing. */
static const struct {
    char letter;
    uint32_t flag;
    const char *word; /* as in .section .rodata,#alloc */
} section_flags[] = {
    { 'a', SHF_ALLOC, "alloc" }, { 'e', SHF_EXCLUDE }, { 'x', SHF_EXECINSTR, "execinstr" },
    { 'w', SHF_WRITE, "write" }, { 'M', SHF_MERGE },   { 'S', SHF_STRINGS }, { 'T', SHF_TLS, "tls" },
    { 'o', SHF_LINK_ORDER },     { 'G', SHF_GROUP },   { 'R', SHF_GNU_RETAIN },
};

static const struct {
    const char *name;
    uint32_t type;
} section_types[] = {
    { "progbits", SHT_PROGBITS },     { "nobits", SHT_NOBITS },         { "note", SHT_NOTE },
    { "init_array", SHT_INIT_ARRAY }, { "fini_array", SHT_FINI_ARRAY }, { "preinit_array", SHT_PREINIT_ARRAY },
    { "llvm_linker_options", 0x6fff4c01 }, { "llvm_dependent_libraries", 0x6fff4c04 },
    { "llvm_offloading", 0x6fff4c0b },     { "llvm_lto", 0x6fff4c0c },
};
// clang-format on

static section_spec usual_spec(str name)
{
    section_spec spec = { .name = name, .group = STR(""), .type = SHT_PROGBITS, .unique_id = NOT_UNIQUE };
    for (size_t i = 0; i < COUNT_OF(usual_sections); i++) {
        str prefix = str_of(usual_sections[i].prefix);
        if (str_starts_with(name, prefix) && (name.size == prefix.size || name.data[prefix.size] == '.' ||
                                              usual_sections[i].type == SHT_NOTE)) {
            spec.type = usual_sections[i].type;
            spec.flags = usual_sections[i].flags;
        }
    }
    return spec;
}

/* A section's name also names its symbol, which data may use before the section starts. */
static symbol *section_symbol(assembler *as, str name)
{
    symbol *named = symbol_named(&as->symbols, name);
    if (symbol_is_defined(named))
        named = symbol_unlisted(&as->symbols, named->entry.name);
    named->entry.type = STT_SECTION;
    named->entry.binding = STB_LOCAL;
    named->entry.is_temporary = false;
    return named;
}

static void create_section(assembler *as, known_section *known)
{
    section_spec *spec = &known->spec;
    symbol *group = spec->group.size ? symbol_named(&as->symbols, spec->group) : NULL;
    symbol *own = section_symbol(as, spec->name);
    spec->name = own->entry.name;
    object_section *section = known->section =
        object_add_section(as->out, spec->name, spec->type, spec->flags);
    section->entry_size = (uint64_t)spec->entry_size;
    section->link = spec->link ? spec->link->entry.section : NULL;
    section->symbol = &own->entry;
    own->entry.section = section;
    if (group) {
        spec->group = group->entry.name;
        section->group = &group->entry;
        section->is_comdat = spec->is_comdat;
        group->is_signature = true;
        register_symbol(as, group);
    }
    register_symbol(as, own);
}

static known_section *find_section(assembler *as, const section_spec *spec)
{
    str link = spec->link ? spec->link->entry.name : STR("");
    str key = spec->name;
    if (spec->group.size || link.size || spec->unique_id != NOT_UNIQUE)
        key = str_of(arena_printf(as->in.scratch, "%.*s\n%.*s\n%.*s\n%" PRId64, STR_ARG(spec->name),
                                  STR_ARG(spec->group), STR_ARG(link), spec->unique_id));
    known_section *known = map_get(&as->sections->by_key, key);
    if (!known) {
        known = arena_new(as->memory, known_section);
        /* llvm-mc has made these before the first line. */
        bool is_fixed = str_is(key, ".data") || str_is(key, ".rodata") || str_is(key, ".bss");
        known->spec = is_fixed ? usual_spec(key) : *spec;
        *map_slot(as->memory, &as->sections->by_key, str_copy(as->memory, key)) = known;
        create_section(as, known);
    }
    return known;
}

object_section *section_named(assembler *as, str name, uint32_t type, uint64_t flags)
{
    section_spec spec = usual_spec(name);
    spec.type = type;
    spec.flags = flags;
    return find_section(as, &spec)->section;
}

void enter_section(assembler *as, object_section *section)
{
    as->section = section;
}

static void list_section(assembler *as, const section_spec *spec)
{
    if ((str_is(spec->name, ".text") || str_is(spec->name, ".data")) && spec->unique_id == NOT_UNIQUE) {
        list_name(as, "\t", spec->name, "\n");
        return;
    }
    list_name(as, "\t.section\t", spec->name, ",\"");
    for (size_t i = 0; i < COUNT_OF(section_flags); i++) {
        if (spec->flags & section_flags[i].flag)
            buffer_add_char(as->listing, section_flags[i].letter);
    }
    const char *type = arena_printf(as->in.scratch, "0x%" PRIx32, spec->type);
    for (size_t i = 0; i < COUNT_OF(section_types); i++)
        type = section_types[i].type == spec->type ? section_types[i].name : type;
    list(as, "\",@%s", type);
    if (spec->entry_size)
        list(as, ",%" PRId64, spec->entry_size);
    if (spec->flags & SHF_LINK_ORDER)
        list_name(as, ",", spec->link ? spec->link->entry.name : STR("0"), "");
    if (spec->group.size)
        list_name(as, ",", spec->group, spec->is_comdat ? ",comdat" : "");
    if (spec->unique_id != NOT_UNIQUE)
        list(as, ",unique,%" PRId64, spec->unique_id);
    list(as, "\n");
}

static void show_current(assembler *as, const known_section *before)
{
    const known_section *current = vec_last(&as->sections->stack)->current;
    if (as->listing && (current != before || !as->sections->has_listed))
        list_section(as, &current->spec);
    as->sections->has_listed = true;
    enter_section(as, current->section);
}

static void switch_to(assembler *as, known_section *next)
{
    section_choice *choice = vec_last(&as->sections->stack);
    *choice = (section_choice){ next, choice->current };
    show_current(as, choice->previous);
}

void sections_begin(assembler *as)
{
    as->sections = arena_new(as->memory, struct section_state);
    section_spec spec = usual_spec(STR(".text"));
    known_section *text = find_section(as, &spec);
    text->section->alignment = 4;
    *vec_push(as->memory, &as->sections->stack) = (section_choice){ .current = text };
    enter_section(as, text->section);
}

static bool read_subsection(assembler *as, int variant)
{
    (void)variant;
    location begin = token_span(as).begin;
    int64_t number = 0;
    if (!at_end(as) && !read_absolute(as, &number))
        return false;
    return !number ||
           fail(as, "unsupported", span_since(as, begin),
                "subsections are not supported: move the lines, or give them a section of their own");
}

static bool usual_section(assembler *as, int index)
{
    if (!read_subsection(as, 0))
        return false;
    section_spec spec = usual_spec(str_of(usual_sections[index].prefix));
    switch_to(as, find_section(as, &spec));
    return true;
}

/* A bare name is all tokens that touch, as in .note.GNU-stack. */
static bool read_section_name(assembler *as, str *name)
{
    if (at_string(as))
        return accept_name(as, name);
    const token *next = &as->in.token;
    *name = (str){ next->text, 0 };
    for (; !at_end(as) && next->kind != ',' && next->text == name->data + name->size; reader_advance(&as->in))
        name->size += token_text(next).size;
    return name->size || fail_at_token(as, "expected identifier");
}

static uint64_t flag_named(str name, bool is_word)
{
    for (size_t i = 0; i < COUNT_OF(section_flags); i++) {
        const char *word = section_flags[i].word;
        if (is_word ? word && str_is(name, word) : name.data[0] == section_flags[i].letter)
            return section_flags[i].flag;
    }
    return 0;
}

static bool read_flags(assembler *as, uint64_t *flags)
{
    span where = token_span(as);
    str text;
    uint64_t flag = 1;
    if (at_string(as)) {
        accept_name(as, &text);
        char *end;
        *flags = strtoul(text.data, &end, 0);
        for (text = str_between(end, text.data + text.size); text.size && flag; text = str_drop(text, 1))
            *flags |= flag = flag_named(text, false);
    } else if (as->in.token.kind == '#') {
        while (flag && accept_char(as, '#')) {
            *flags |= flag = accept_name(as, &text) ? flag_named(text, true) : 0;
            if (*reader_peek(&as->in) == '#')
                accept_char(as, ',');
        }
    } else {
        return fail_at_token(as, "expected string: the flags, such as \"ax\"");
    }
    return flag || fail(as, "directive-value", span_since(as, where.begin),
                        "unknown flag: use a, w, x, M, S, G, T, o, e or R");
}

static bool read_type(assembler *as, uint32_t *type)
{
    if (!accept_char(as, '@') && !accept_char(as, '%') && !at_string(as))
        return fail_at_token(as, "expected '@<type>', '%<type>' or \"<type>\"");
    span where = token_span(as);
    str name;
    if (as->in.token.kind == TOKEN_INTEGER) {
        *type = (uint32_t)as->in.token.integer;
        reader_advance(&as->in);
        return true;
    }
    if (!expect_name(as, &name))
        return false;
    for (size_t i = 0; i < COUNT_OF(section_types); i++) {
        *type = section_types[i].type;
        if (str_is(name, section_types[i].name))
            return true;
    }
    return fail(as, "directive-value", where, "unknown section type: use @progbits, @nobits or @note");
}

static bool read_link(assembler *as, section_spec *spec)
{
    if (!accept_char(as, ','))
        return fail_at_token(as, "expected linked-to symbol");
    span where = token_span(as);
    str name = token_text(&as->in.token);
    if (str_is(name, "0")) {
        reader_advance(&as->in);
        return true;
    }
    spec->link = accept_name(as, &name) ? symbol_find(&as->symbols, name) : NULL;
    return (spec->link && spec->link->entry.section) ||
           fail(as, "directive-value", where, "linked-to symbol is not in a section: %.*s", STR_ARG(name));
}

/* What follows the type: an entry size, a linked symbol and a group as the flags call for, and an id. */
static bool read_details(assembler *as, section_spec *spec)
{
    if (spec->flags & SHF_MERGE) {
        if (!accept_char(as, ','))
            return fail_at_token(as, "expected the entry size");
        if (!read_absolute(as, &spec->entry_size))
            return false;
        if (spec->entry_size <= 0)
            return fail_at_token(as, "entry size must be positive");
    }
    if (spec->flags & SHF_LINK_ORDER && !read_link(as, spec))
        return false;
    if (spec->flags & SHF_GROUP && !(accept_char(as, ',') && accept_name(as, &spec->group)))
        return fail_at_token(as, "expected group name");
    for (str word; accept_char(as, ',');) {
        if (!expect_name(as, &word))
            return false;
        if (spec->group.size && !spec->is_comdat && str_is(word, "comdat")) {
            spec->is_comdat = true;
            continue;
        }
        if (!str_is(word, "unique"))
            return fail_at_token(as, spec->group.size && !spec->is_comdat ? "Linkage must be 'comdat'"
                                                                          : "expected 'unique'");
        return expect_comma(as) && read_absolute(as, &spec->unique_id) &&
               (fits_unsigned(spec->unique_id, 32) || fail_at_token(as, "unique id must be positive"));
    }
    return true;
}

static bool check_unchanged(assembler *as, const section_spec *old, const section_spec *new, bool has_type)
{
    const char *what = has_type && old->type != new->type   ? "type"
                       : old->flags != new->flags           ? "flags"
                       : old->entry_size != new->entry_size ? "entsize"
                                                            : NULL;
    return !what || fail(as, "directive-value", as->statement,
                         "changed section %s for %.*s, expected: 0x%" PRIX64, what, STR_ARG(old->name),
                         *what == 't'   ? old->type
                         : *what == 'f' ? old->flags
                                        : (uint64_t)old->entry_size);
}

static bool named_section(assembler *as, int is_push)
{
    str name;
    if (!read_section_name(as, &name))
        return false;
    section_spec spec = usual_spec(name);
    uint64_t flags = 0;
    if (accept_char(as, ',') && !read_flags(as, &flags))
        return false;
    spec.flags |= flags;
    bool has_type = accept_char(as, ',');
    if (has_type && !read_type(as, &spec.type))
        return false;
    if (!has_type && flags & (SHF_MERGE | SHF_GROUP))
        return fail_at_token(as, flags & SHF_MERGE ? "Mergeable section must specify the type"
                                                   : "Group section must specify the type");
    if (!read_details(as, &spec) || !(at_end(as) || fail_at_token(as, "expected end of directive")))
        return false;
    const symbol *namesake = symbol_find(&as->symbols, name);
    if (namesake && symbol_is_defined(namesake) && namesake->entry.type != STT_SECTION &&
        !str_equal(name, spec.group))
        return fail(as, "symbol-redefined", as->statement,
                    "invalid symbol redefinition: '%.*s' is the name of a symbol", STR_ARG(name));
    if (as->out->sections.count >= OBJECT_SECTION_LIMIT)
        return halt(as, as->statement, "the object is over the limit of %d sections", OBJECT_SECTION_LIMIT);
    if (is_push) {
        section_choice top = *vec_last(&as->sections->stack);
        *vec_push(as->memory, &as->sections->stack) = top;
    }
    known_section *known = find_section(as, &spec);
    switch_to(as, known);
    return !(flags || has_type) || check_unchanged(as, &known->spec, &spec, has_type);
}

static bool pop_section(assembler *as, int variant)
{
    (void)variant;
    if (as->sections->stack.count == 1)
        return fail(as, "unmatched-directive", token_span(as),
                    ".popsection without corresponding .pushsection");
    show_current(as, as->sections->stack.items[--as->sections->stack.count].current);
    list_empty_line(as);
    return true;
}

static bool previous_section(assembler *as, int variant)
{
    (void)variant;
    known_section *previous = vec_last(&as->sections->stack)->previous;
    if (!previous)
        return fail(as, "unmatched-directive", token_span(as), ".previous without corresponding .section");
    switch_to(as, previous);
    list_empty_line(as);
    return true;
}

static bool identify(assembler *as, int variant)
{
    (void)variant;
    str text;
    if (!at_string(as))
        return fail_at_token(as, "expected string");
    accept_name(as, &text);
    if (as->listing) {
        list(as, "\t.ident\t");
        literal_print_string(as->listing, text);
        list(as, "\n");
        return true;
    }
    object_section *current = as->section;
    section_spec spec = usual_spec(STR(".comment"));
    spec.flags = SHF_MERGE | SHF_STRINGS;
    spec.entry_size = 1;
    enter_section(as, find_section(as, &spec)->section);
    bool is_sound = emit_repeated(as, 0, 1, !as->sections->has_ident) &&
                    emit_bytes(as, text.data, text.size) && emit_repeated(as, 0, 1, 1);
    as->sections->has_ident = true;
    enter_section(as, current);
    return is_sound;
}

// clang-format off
const directive section_directives[] = {
    { ".text",        usual_section, 0 },
    { ".data",        usual_section, 1 },
    { ".rodata",      usual_section, 2 },
    { ".bss",         usual_section, 3 },
    { ".tdata",       usual_section, 4 },
    { ".tbss",        usual_section, 5 },
    { ".section",     named_section, false },
    { ".pushsection", named_section, true },
    { ".popsection",  pop_section },
    { ".previous",    previous_section },
    { ".subsection",  read_subsection },
    { ".ident",       identify },
    { NULL },
};
// clang-format on
