/* The state of one assembly, and what a directive needs to read its arguments and do its work.
 *
 * A function here that returns bool has reported an error when it returns false, unless it is named accept_
 * or at_. A directive passes that result on, and the driver skips the rest of the statement. */
#ifndef ASM_ASSEMBLER_H
#define ASM_ASSEMBLER_H

#include "asm/assemble.h"
#include "syntax/expr.h"

typedef struct assembler assembler;

typedef struct {
    const char *name; /* with its dot, in lower case; NULL ends a table */
    /* Starts at the token after the name. The driver checks that it read up to the end of the statement. */
    bool (*run)(assembler *as, int variant);
    int variant;
} directive;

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
    struct amdhsa_state *amdhsa; /* NULL until amdhsa.c needs it */
};

/* amdhsa.c: the directives of the HSA code object. */
extern const directive amdhsa_directives[];

/* Errors. `fail` returns false. Ids in use: "directive-syntax", "directive-value". */
bool fail(assembler *as, const char *id, span where, const char *format, ...) PRINTF_LIKE(4, 5);

/* Arguments. */
span token_span(const assembler *as);
/* From `begin` to the end of the last token that was read. */
span span_since(const assembler *as, location begin);
bool at_end(const assembler *as);
bool at_string(const assembler *as);
bool accept_char(assembler *as, char punctuation);
/* A name, bare or in quotes. It points into the source, which may go away after the statement. */
bool accept_name(assembler *as, str *name);
bool expect_comma(assembler *as);
bool expect_end(assembler *as);
/* With its escapes replaced. The text lasts until the next statement. */
bool read_string(assembler *as, str *text);
/* The tree lasts as long as the object. It is one EXPR_NUMBER if its value is known. */
bool read_expression(assembler *as, const expr **tree);
/* An expression whose value must be known now. */
bool read_absolute(assembler *as, int64_t *value);

/* Blocks. Skips the rest of this statement and all empty ones. Returns false, with no error, at the end of
 * the file or macro. Macros and conditionals do not run, as in llvm-mc's .amdhsa_kernel. */
bool next_line(assembler *as);
/* Reads up to and with the statement that starts with `terminator`. `text` gets the lines before it, with
 * each comment blanked out, so that byte N of it lies at location `begin` + N. It lasts until the next
 * statement. Returns false, with no error, if the terminator is missing. */
bool read_raw_block(assembler *as, const char *terminator, str *text, location *begin);

/* Output. None of these writes to the listing. */
/* Creates the section, with this type and these flags, unless it exists. */
object_section *section_named(assembler *as, str name, uint32_t type, uint64_t flags);
/* Makes it current, and puts it in the object on first use. */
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
