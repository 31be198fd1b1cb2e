/* The asm statements of a file, as the compiler would read them. */
#ifndef INLINE_STATEMENT_H
#define INLINE_STATEMENT_H

#include "inline/constant.h"
#include "inline/constraint.h"
#include "inline/preprocessor.h"

/* In a statement's text, this starts a symbol that stands for a number which the source does not give. */
#define UNKNOWN_NUMBER "__unknown_"

/* Where the first such symbol starts; NULL if there is none. */
const char *find_unknown(str text);
/* For a message: a macro's parameters get their own names back. */
str without_unknown_prefixes(arena *memory, str text);

typedef struct {
    location where;
    location call_site; /* of the macro that holds it, if any */
} byte_origin;

/* Text that knows where each of its bytes was written. */
typedef struct {
    buffer bytes;
    VEC(byte_origin) origins;
} placed_text;

void placed_text_add(placed_text *out, str text, byte_origin origin);

typedef struct {
    str name; /* from [name]; may be empty */
    str constraint_text;
    c_token constraint_token; /* the first one */
    constraint constraint;
    bool is_output;
    relative_value value; /* of an immediate */
    str variable;         /* that it is bound to; empty for any other expression */
    bool is_needed_later; /* an input whose register therefore cannot be an output's too */
} asm_operand;

typedef struct {
    c_token keyword;
    location end; /* after its closing parenthesis */
    placed_text text;
    VEC(asm_operand) operands; /* the outputs come first */
    size_t output_count;
    VEC(str) clobbers;
    VEC(str) labels;
    bool is_volatile;  /* as written */
    bool is_extended;  /* it has a colon, so % is special */
    bool has_raw_text; /* some of it is a raw string or was made by # */

    bool is_doubtful;  /* whether the target compiles it so depends on names that the file does not define */
    bool had_choice;   /* other values of those names would change its text */
    bool names_target; /* it is under a condition such as `defined(__gfx942__)` */
    bool is_in_unused_macro;
    bool has_holes; /* that macro's arguments are part of its text, and stand there as unknown numbers */

    const char *problem; /* why it could not be read in full; NULL if it could */
    bool lacks_macro;
    bool lacks_only_clobbers; /* so all but the clobber- rules can run */
} asm_statement;

/* Without outputs, a statement is volatile anyway. */
static inline bool statement_is_volatile(const asm_statement *statement)
{
    return statement->is_volatile || !statement->output_count;
}

typedef VEC(asm_statement) statement_list;

/* Makes one pass over the file. */
statement_list statements_read(preprocessor *pp);

#endif
