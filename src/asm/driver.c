/* The loop over statements. A statement's first name decides what it is: a label, an assignment, a macro
 * call, a directive or an instruction, in that order. */
#include "asm/amdhsa.h"
#include "asm/conditional.h"
#include "asm/emit.h"
#include "asm/input.h"
#include "asm/macro.h"
#include "asm/symbols.h"
#include "support/spelling.h"

enum { LISTING_PIECE_SIZE = 32 << 10, PASS_LIMIT = 6 };

static const struct {
    const directive *rows;
    bool ignores_case; /* llvm-mc does, but not for the directives of ELF and of the target */
} directive_tables[] = {
    { conditional_directives, true }, { symbol_directives, true },      { macro_directives, true },
    { section_directives, false },    { elf_symbol_directives, false }, { amdhsa_directives, false },
    { layout_directives, true },      { data_directives, true },        { input_directives, true },
    { message_directives, true },     { debug_directives, true },
};

#define for_each_directive(table, row)                                                                       \
    for (size_t(table) = 0; (table) < COUNT_OF(directive_tables); (table)++)                                 \
        for (const directive *(row) = directive_tables[table].rows; (row)->name; (row)++)

/* Only the names in use are hashed, so that starting costs nothing. */
static const directive *directive_named(assembler *as, str name)
{
    const directive *found = map_get(&as->directives, name);
    if (found)
        return found;
    for_each_directive(table, row)
    {
        if (name.size > 1 && row->name[1] == ascii_lower(name.data[1]) &&
            (directive_tables[table].ignores_case ? str_equal_ignoring_case : str_equal)(name,
                                                                                         str_of(row->name)))
            return *map_slot(as->memory, &as->directives, str_copy(as->memory, name)) = (void *)row;
    }
    return NULL;
}

static bool refuse_directive(assembler *as, str name)
{
    speller search = speller_for(name);
    for_each_directive(table, row) speller_offer(&search, row->name);
    if (!search.best)
        return fail(as, "unknown-directive", as->statement, "unknown directive%s",
                    str_starts_with(name, STR(".amdhsa_"))
                        ? ": it belongs between .amdhsa_kernel and .end_amdhsa_kernel"
                        : "");
    fail(as, "unknown-directive", as->statement,
         search.distance ? "unknown directive: did you mean %s?"
                         : "unknown directive: write it in lower case, %s",
         search.best);
    if (!search.distance)
        diag_fix(as->sink, as->statement, "%s", search.best);
    return false;
}

static bool run_directive(assembler *as, str name)
{
    const directive *found = directive_named(as, name);
    if (!found)
        return refuse_directive(as, name);
    object_section *section = as->section;
    size_t offset = section->data.size, origin_count = section->origins.count;
    bool is_sound = found->run(as, found->variant) && expect_end(as);
    if (section->data.size > offset && section->flags & SHF_EXECINSTR &&
        section->origins.count == origin_count)
        mark_origin_at(as, section, offset, span_since(as, as->statement.begin));
    return is_sound;
}

static bool run_numbered_label(assembler *as)
{
    uint64_t number = as->in.token.integer;
    reader_advance(&as->in);
    if (!accept_char(as, ':'))
        return fail(as, "statement-syntax", as->statement,
                    "unexpected token at start of statement: a number must be a label, as in '1:'");
    return write_label(as, symbol_numbered(&as->symbols, number, NUMBERED_HERE), as->statement);
}

static bool run_named_statement(assembler *as, str name)
{
    if (accept_char(as, '='))
        return read_assignment(as, name, BY_EQUALS_SIGN);
    macro *called = macro_named(as, name);
    if (called)
        return macro_call(as, called);
    return name.size > 1 && name.data[0] == '.' ? run_directive(as, name) : assemble_instruction(as, name);
}

static bool run_statement(assembler *as)
{
    reader *in = &as->in;
    list_empty_line(as);
    while (!at_end(as) && in->token.kind != '#') {
        as->statement = token_span(as);
        str name = STR(".");
        if (in->token.kind == TOKEN_INTEGER) {
            if (!run_numbered_label(as))
                return false;
        } else if (!accept_name(as, &name) && !accept_char(as, '.')) {
            return fail(as, "statement-syntax", as->statement, "%s",
                        in->token.kind == TOKEN_BAD ? in->token.problem
                                                    : "unexpected token at start of statement");
        } else if (!accept_char(as, ':')) {
            return run_named_statement(as, name);
        } else if (str_is(name, ".")) {
            return fail(as, "statement-syntax", as->statement, "invalid use of pseudo-symbol '.' as a label");
        } else if (!write_label(as, symbol_named(&as->symbols, name), as->statement)) {
            return false;
        }
    }
    return true;
}

static void flush_listing(assembler *as, size_t threshold)
{
    if (as->listing)
        buffer_flush(as->listing, threshold, as->options->flush_listing, as->options->listing_context);
}

static void run_statements(assembler *as)
{
    while (input_next_statement(as)) {
        run_statement(as);
        if (!at_end(as))
            reader_skip_statement(&as->in);
        arena_reset(as->in.scratch);
        flush_listing(as, LISTING_PIECE_SIZE);
    }
}

void defer(assembler *as, void (*work)(assembler *as, void *context), void *context)
{
    *vec_push(as->memory, &as->deferred) = (deferred_work){ work, context };
}

/* Returns false if another pass is needed. */
static bool finish(assembler *as, bool has_errors, bool is_last_pass)
{
    /* After a limit or .abort, the symbols that the rest would have defined are not worth an error each. */
    if (as->has_halted && has_errors)
        return true;
    as->has_halted = false;
    conditions_finish(as);
    symbols_resolve(as);
    if (!layout_settle(as, is_last_pass))
        return false;
    vec_for_each (each, &as->deferred)
        each->work(as, each->context);
    fixups_resolve(as);
    return true;
}

static symbol *label_here(void *context)
{
    assembler *as = context;
    symbol *label = symbol_temporary(&as->symbols);
    write_label(as, label, as->statement);
    return label;
}

static const char *known_targets(assembler *as)
{
    buffer known = { .memory = as->in.scratch };
    processor_set_print(&known, ALL);
    return buffer_terminate(&known);
}

/* Looks for the first .amdgcn_target, since the predefined symbols need the target before any statement. */
static bool take_target_from(assembler *as, const source *input)
{
    reader *in = &as->in;
    for (reader_open(in, input, 0); reader_find_directive(in); reader_skip_statement(in)) {
        str id;
        if (!accept_name(as, &id) || !str_is(id, ".amdgcn_target") || !at_string(as))
            continue;
        span where = token_span(as);
        accept_name(as, &id);
        const char *dash = memmem(id.data, id.size, "-gfx", strlen("-gfx"));
        if (dash && target_parse_id(str_between(dash + 1, id.data + id.size), &as->out->gpu))
            return true;
        return fail(as, "unknown-target", where, "unknown target '%.*s'; the known targets are %s",
                    STR_ARG(id), known_targets(as));
    }
    return fail(as, "missing-target", NO_SPAN,
                "no target: give -mcpu, or put an .amdgcn_target line in %s; the known targets are %s",
                str_is(str_of(input->name), "-") ? "the input" : input->name, known_targets(as));
}

/* Returns false if another pass is needed. */
static bool run_pass(assembler *as, const source *input, bool is_last_pass)
{
    const asm_options *options = as->options;
    as->out = object_create(as->memory, input->name, options->gpu);
    if (options->code_object_version)
        as->out->code_object_version = options->code_object_version;
    as->symbols = (symbol_table){ .memory = as->memory, .gpu = &as->out->gpu };
    as->registered.previous = as->registered.next = &as->registered;
    as->in = (reader){ .scratch = arena_create_child(as->memory),
                       .symbols = &as->symbols,
                       .label_here = label_here,
                       .context = as };
    as->text.memory = as->memory;
    as->macros = arena_new(as->memory, struct macro_state);
    as->macros->expansion.memory = as->memory;

    size_t errors_before = as->sink->error_count;
    bool is_done = true;
    if (options->gpu.cpu != PROCESSOR_COUNT || take_target_from(as, input)) {
        sections_begin(as);
        if (predefine_symbols(as)) {
            amdhsa_begin(as);
            input_begin(as, input);
            run_statements(as);
            is_done = finish(as, as->sink->error_count > errors_before, is_last_pass);
        }
        symbols_finish(as);
    }
    flush_listing(as, 0);
    arena_destroy(as->in.scratch);
    return is_done;
}

object *assemble_source(arena *memory, source_set *sources, const source *input, const asm_options *options,
                        diag_sink *sink)
{
    assembly_history history = { 0 };
    size_t diagnostic_count = sink->all.count, error_count = sink->error_count;
    for (unsigned pass = 1;; pass++) {
        assembler as = { .memory = memory,
                         .options = options,
                         .sink = sink,
                         .sources = sources,
                         .listing = options->listing,
                         .history = &history };
        if (run_pass(&as, input, pass == PASS_LIMIT) || pass == PASS_LIMIT)
            return as.out;
        sink->all.count = diagnostic_count;
        sink->error_count = error_count;
        if (options->printed)
            options->printed->size = 0;
        if (options->dependencies)
            options->dependencies->count = 0;
    }
}
