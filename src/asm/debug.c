/* The directives for line tables and call frames. They are checked and listed, but make no tables. */
#include "asm/assembler.h"

struct debug_state {
    map files; /* by number */
    bool is_in_frame;
    bool was_reported;
};

static struct debug_state *debug_state(assembler *as)
{
    if (!as->debug)
        as->debug = arena_new(as->memory, struct debug_state);
    return as->debug;
}

static void warn_of_tables(assembler *as)
{
    if (as->options->for_output && !debug_state(as)->was_reported) {
        as->debug->was_reported = true;
        diag_warning(as->sink, "no-debug-tables", as->statement,
                     "the object gets no line table and no call frame table: .file, .loc and .cfi directives "
                     "are only checked");
    }
}

static void list_as_written(assembler *as, const char *first, char separator)
{
    list(as, "\t%.*s", STR_ARG(source_text(as->sources, as->statement)));
    str arguments = str_trim(str_between(first, as->in.token.text));
    if (arguments.size)
        list(as, "%c%.*s", separator, STR_ARG(arguments));
    list(as, "\n");
}

static bool accept_integer(assembler *as, uint64_t *value)
{
    if (as->in.token.kind != TOKEN_INTEGER && as->in.token.kind != TOKEN_BIG_INTEGER)
        return false;
    *value = as->in.token.integer;
    reader_advance(&as->in);
    return true;
}

static bool file(assembler *as, int variant)
{
    (void)variant;
    const char *first = as->in.token.text;
    uint64_t *number = arena_new(as->memory, uint64_t), checksum;
    str text;
    if (!accept_integer(as, number))
        return read_string(as, &text);
    if (!read_string(as, &text) || (at_string(as) && !read_string(as, &text)))
        return false;
    for (str word; accept_name(as, &word);) {
        if (str_is(word, "md5") ? !accept_integer(as, &checksum)
                                : !str_is(word, "source") || !accept_name(as, &text))
            return fail_at_token(as, "unexpected token in '.file' directive");
    }
    *map_slot(as->memory, &debug_state(as)->files, (str){ (const char *)number, sizeof *number }) = number;
    warn_of_tables(as);
    list_as_written(as, first, '\t');
    return true;
}

static bool place(assembler *as, int variant)
{
    (void)variant;
    const char *first = as->in.token.text;
    span where = token_span(as);
    uint64_t number, ignored;
    if (!accept_integer(as, &number))
        return fail_at_token(as, "unexpected token in '.loc' directive");
    if (!map_get(&debug_state(as)->files, (str){ (const char *)&number, sizeof number }))
        return fail(as, "directive-value", where,
                    "unassigned file number in '.loc' directive: no .file has this number");
    if (accept_integer(as, &ignored))
        accept_integer(as, &ignored);
    for (str word; where = token_span(as), accept_name(as, &word);) {
        int64_t value;
        if (str_is(word, "is_stmt") || str_is(word, "isa") || str_is(word, "discriminator")) {
            if (!read_absolute(as, &value))
                return false;
        } else if (!str_is(word, "basic_block") && !str_is(word, "prologue_end") &&
                   !str_is(word, "epilogue_begin")) {
            return fail(as, "directive-syntax", where, "unknown sub-directive in '.loc' directive");
        }
    }
    list_as_written(as, first, '\t');
    return true;
}

typedef enum { OUTSIDE_FRAME, OPENS_FRAME, IN_FRAME, CLOSES_FRAME } frame_role;

static bool skip_argument(assembler *as, int variant)
{
    (void)variant;
    const expr *tree;
    return read_passing_expression(as, &tree);
}

static bool frame(assembler *as, int role)
{
    const char *first = as->in.token.text;
    struct debug_state *state = debug_state(as);
    if (role == OPENS_FRAME && state->is_in_frame)
        return fail(as, "unmatched-directive", as->statement,
                    "starting new .cfi frame before finishing the previous one");
    if (role >= IN_FRAME && !state->is_in_frame)
        return fail(as, "unmatched-directive", as->statement,
                    "this directive must appear between .cfi_startproc and .cfi_endproc directives");
    if (role != OUTSIDE_FRAME) {
        state->is_in_frame = role != CLOSES_FRAME;
        warn_of_tables(as);
    }
    if (!read_each(as, skip_argument, 0))
        return false;
    list_as_written(as, first, ' ');
    return true;
}

#define CFI(name) { ".cfi_" name, frame, IN_FRAME }

// clang-format off
const directive debug_directives[] = {
    { ".file", file },
    { ".loc",  place },
    { ".cfi_sections",  frame, OUTSIDE_FRAME },
    { ".cfi_startproc", frame, OPENS_FRAME },
    { ".cfi_endproc",   frame, CLOSES_FRAME },
    CFI("def_cfa"), CFI("def_cfa_offset"), CFI("def_cfa_register"), CFI("adjust_cfa_offset"),
    CFI("llvm_def_aspace_cfa"), CFI("offset"), CFI("rel_offset"), CFI("val_offset"), CFI("register"),
    CFI("restore"), CFI("undefined"), CFI("same_value"), CFI("remember_state"), CFI("restore_state"),
    CFI("return_column"), CFI("signal_frame"), CFI("window_save"), CFI("personality"), CFI("lsda"), CFI("escape"),
    /* The compiler of ROCm writes these too. */
    CFI("llvm_register_pair"), CFI("llvm_vector_registers"), CFI("llvm_vector_offset"),
    CFI("llvm_vector_register_mask"),
    { NULL },
};
// clang-format on
