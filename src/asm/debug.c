/* The directives for line tables and call frames. They are checked and listed, but make no tables. */
#include "asm/emit.h"

#include <inttypes.h>

struct debug_state {
    map files; /* by number */
    bool is_in_frame;
    bool is_not_statement; /* the last .loc had is_stmt 0 */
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

/* Lists the directive with the arguments from `first` on as they were written. */
static void list_as_written(assembler *as, const char *first, char separator)
{
    if (!as->listing)
        return;
    list(as, "\t%.*s", STR_ARG(source_text(as->sources, as->statement)));
    const char *last = as->in.text + (as->in.previous_end - as->in.base);
    if (last > first)
        list(as, "%c%.*s", separator, STR_ARG(str_between(first, last)));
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

/* In the order of a listing. The first three take no value. */
static const char *const place_words[] = { "basic_block", "prologue_end", "epilogue_begin",
                                           "is_stmt",     "isa",          "discriminator" };
enum { IS_STMT = 3 };

static void list_place(assembler *as, const uint64_t numbers[3], const int64_t *values)
{
    enum { ARGUMENT_COLUMN = 8 };
    list(as, "\t.loc\t");
    size_t start = as->listing->size;
    list(as, "%" PRIu64 " %" PRIu64 " %" PRIu64, numbers[0], numbers[1], numbers[2]);
    for (size_t i = 0; i < COUNT_OF(place_words); i++) {
        if (values[i] == (i == IS_STMT && !as->debug->is_not_statement))
            continue;
        list(as, " %s", place_words[i]);
        if (i >= IS_STMT)
            list(as, " %" PRId64, values[i]);
    }
    int padding = LISTING_COMMENT_COLUMN - ARGUMENT_COLUMN - (int)(as->listing->size - start);
    list(as, "%*s; :%" PRIu64 ":%" PRIu64 "\n", MAX(padding, 1), "", numbers[1], numbers[2]);
}

static bool place(assembler *as, int variant)
{
    (void)variant;
    span where = token_span(as);
    uint64_t numbers[3] = { 0 }; /* file, line, column */
    if (!accept_integer(as, &numbers[0]))
        return fail_at_token(as, "unexpected token in '.loc' directive");
    if (!map_get(&debug_state(as)->files, (str){ (const char *)numbers, sizeof numbers[0] }))
        return fail(as, "directive-value", where,
                    "unassigned file number in '.loc' directive: no .file has this number");
    if (accept_integer(as, &numbers[1]))
        accept_integer(as, &numbers[2]);
    int64_t values[COUNT_OF(place_words)] = { [IS_STMT] = !as->debug->is_not_statement };
    for (str word; where = token_span(as), accept_name(as, &word);) {
        size_t i = 0;
        while (i < COUNT_OF(place_words) && !str_is(word, place_words[i]))
            i++;
        if (i == COUNT_OF(place_words))
            return fail(as, "directive-syntax", where, "unknown sub-directive in '.loc' directive");
        values[i] = 1;
        if (i >= IS_STMT && !read_absolute(as, &values[i]))
            return false;
    }
    if (as->listing)
        list_place(as, numbers, values);
    as->debug->is_not_statement = !values[IS_STMT];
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
