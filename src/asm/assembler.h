/* The state of one assembly, and what a directive needs to read its arguments and do its work.
 *
 * A function here that returns bool has reported an error when it returns false, unless it is named accept_
 * or at_. A directive passes that result on, and the driver skips the rest of the statement. */
#ifndef ASM_ASSEMBLER_H
#define ASM_ASSEMBLER_H

#include "asm/assemble.h"
#include "syntax/reader.h"

typedef struct assembler assembler;

typedef struct {
    const char *name; /* with its dot, in lower case; NULL ends a table */
    /* Starts at the token after the name. The driver checks that it read up to the end of the statement. */
    bool (*run)(assembler *as, int variant);
    int variant;
} directive;

/* A place in the output whose value is known only at the end. */
typedef struct {
    object_section *section;
    const expr *value;
    span where;
    const expr *place; /* of a .reloc; NULL for the others, which know their offset */
    uint32_t offset;
    uint8_t size;
    uint8_t kind; /* a fixup_kind */
    uint8_t type; /* of a .reloc */
} fixup;

typedef struct {
    void (*work)(assembler *as, void *context);
    void *context;
} deferred_work;

/* A size that depends on later lines. */
typedef struct {
    const expr *tree;
    span where;
    int64_t value;
} layout_guess;

/* What one pass over the input leaves for the next. Most inputs need only one. */
typedef struct {
    VEC(layout_guess) guesses;
    uint64_t expanded_text, expanded_statements, emitted_bytes; /* for the limits */
} assembly_history;

struct assembler {
    arena *memory;
    const asm_options *options;
    diag_sink *sink;
    source_set *sources;
    object *out; /* has the target and the code object version */
    object_section *section;
    symbol_table symbols;
    buffer *listing; /* NULL unless one is wanted; a directive appends its own lines */
    span statement;  /* the directive's name or the mnemonic */
    reader in;
    buffer text;     /* the last string or block that was read, or the arguments of a macro */
    bool has_halted; /* by .end or a limit */

    /* The rest belongs to the files that are named. */
    struct input_stack *input;
    struct macro_state *macros;
    struct condition_stack *conditions;
    struct section_state *sections;
    struct debug_state *debug;
    struct register_counters *counters; /* predefined.c */
    symbol registered;                  /* symbols.c: the head of a ring */
    VEC(fixup) fixups;                  /* fixups.c */
    VEC(deferred_work) deferred;        /* driver.c */
    map directives;
    assembly_history *history;
    size_t guess_count; /* layout.c: in this pass */
};

extern const directive amdhsa_directives[], conditional_directives[], data_directives[], debug_directives[],
    elf_symbol_directives[], input_directives[], layout_directives[], macro_directives[],
    message_directives[], section_directives[], symbol_directives[];

/* Errors. `fail` returns false. Ids in use: "directive-syntax", "directive-value". */
bool fail(assembler *as, const char *id, span where, const char *format, ...) PRINTF_LIKE(4, 5);
/* A "directive-syntax" error at the next token. If that is no proper token, it says why instead. */
bool fail_at_token(assembler *as, const char *message);
/* Reports a limit that was reached, and ends the assembly. */
bool halt(assembler *as, span where, const char *format, ...) PRINTF_LIKE(3, 4);

/* Arguments. */
static inline span token_span(const assembler *as)
{
    return as->in.token.where;
}

/* From `begin` to the end of the last token that was read. */
static inline span span_since(const assembler *as, location begin)
{
    return (span){ begin, as->in.previous_end };
}

static inline bool at_end(const assembler *as)
{
    return as->in.token.kind == '\n';
}

static inline bool at_string(const assembler *as)
{
    return as->in.token.kind == TOKEN_STRING;
}

static inline bool accept_char(assembler *as, char punctuation)
{
    if (as->in.token.kind != punctuation)
        return false;
    reader_advance(&as->in);
    return true;
}

/* A name, bare or in quotes. It points into the source, which may go away after the statement. */
bool accept_name(assembler *as, str *name);
bool expect_name(assembler *as, str *name);
bool expect_comma(assembler *as);
bool expect_end(assembler *as);
/* With its escapes replaced. The text lasts until the next string. */
bool read_string(assembler *as, str *text);
/* The tree lasts as long as the object. It is one EXPR_NUMBER if its value is known. */
bool read_expression(assembler *as, const expr **tree);
/* The same, but the tree lasts only for this statement. */
bool read_passing_expression(assembler *as, const expr **tree);
/* An expression whose value must be known now. */
bool read_absolute(assembler *as, int64_t *value);
/* The rest of the statement as it was written. */
str read_rest(assembler *as);
/* Reads a list of any length with commas between its items. */
bool read_each(assembler *as, bool (*read_one)(assembler *as, int variant), int variant);

/* Listings. Each does nothing unless one is wanted. */
void list(assembler *as, const char *format, ...) PRINTF_LIKE(2, 3);
void list_name(assembler *as, const char *before, str name, const char *after);
void list_expression(assembler *as, const char *before, const expr *tree, const char *after);
/* For a directive after which llvm-mc lists an empty line, unless a comment follows it. True if it did. */
bool list_empty_line(assembler *as);

/* Blocks. Skips the rest of this statement and all empty ones. Returns false, with no error, at the end of
 * the file or macro. Macros and conditionals do not run, as in llvm-mc's .amdhsa_kernel. */
bool next_line(assembler *as);
/* Reads up to and with the statement that starts with `terminator`. `text` gets the lines before it, with
 * each comment blanked out, so that byte N of it lies at location `begin` + N. It lasts until the next
 * statement. Returns false, with no error, if the terminator is missing. */
bool read_raw_block(assembler *as, const char *terminator, str *text, location *begin);

/* Output. None of these writes to the listing. */
/* Puts the section in the object, with this type and these flags, unless it is there. */
object_section *section_named(assembler *as, str name, uint32_t type, uint64_t flags);
void enter_section(assembler *as, object_section *section);
/* Puts the symbol in the object's table, as MCAssembler::registerSymbol does. */
void register_symbol(assembler *as, symbol *which);
/* Defines it at the end of the current section. */
bool define_label(assembler *as, symbol *label, span where);
/* Says that `where` made the bytes that are emitted next. */
void mark_origin(assembler *as, span where);
bool emit_bytes(assembler *as, const void *bytes, size_t size);
/* `size` bytes that hold the value, now or at the end, or get a relocation. Registers its symbols. */
bool emit_value(assembler *as, const expr *value, unsigned size, span where);
/* Pads with zeros, and raises the section's alignment. */
bool emit_alignment(assembler *as, uint64_t alignment);
/* Calls work(as, context) after the last statement, when all symbols have their values. */
void defer(assembler *as, void (*work)(assembler *as, void *context), void *context);

#endif
