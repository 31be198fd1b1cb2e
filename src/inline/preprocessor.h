/* A C preprocessor that works without the project's headers.
 *
 * A name that the file does not define is unknown, so a condition is true, false or undecided. Between
 * statements, every branch that may be taken is read. Inside a statement only one can be: the one that is
 * taken if all unknown names have the value `assumed`. The caller makes one pass with 0 and, if that met a
 * choice, one with 1.
 *
 * directives.c reads the files, and macros.c expands what it reads. */
#ifndef INLINE_PREPROCESSOR_H
#define INLINE_PREPROCESSOR_H

#include "inline/inline.h"
#include "inline/scanner.h"
#include "support/map.h"

/* What all passes over one file share. */
typedef struct {
    arena *memory;
    source_set *sources;
    const source *file;
    const source *command_line; /* -D as #define lines; may be NULL */
    const inline_options *options;
    map included; /* from a file's device and inode to its source */
} translation_unit;

typedef struct {
    c_token_list parameters, body;
    bool is_defined; /* false after #undef */
    bool is_function, is_variadic;
    bool is_doubtful; /* defined under an undecided condition */
    bool is_fallback; /* and in a branch that the assumption does not take */
    bool is_active, was_expanded;
} c_macro;

typedef struct {
    const c_token *next, *end;
    c_token *storage; /* released with the frame */
    c_macro *macro;
    bool is_closed; /* reading stops at its end */
} token_frame;

typedef struct {
    c_scanner *scanner;
    const source *text;
    size_t group_count; /* when it was opened */
    bool is_header;     /* only its directives count */
    bool had_directive;
} open_file;

/* What the enclosing conditions say of the text being read. */
typedef struct {
    bool is_skipped;
    bool is_passed_over; /* skipped, though it may be compiled: the statement took another branch */
    bool is_doubtful;    /* under an undecided condition */
    bool is_unassumed;   /* in a branch that the assumption does not take */
    bool names_target;   /* under a condition that holds because of the target */
} guard_state;

/* From #if to #endif. */
typedef struct {
    guard_state outside;
    bool is_settled, may_be_settled, is_settled_by_assumption; /* by the branches so far */
    bool was_read;
    str guard_name; /* X if it began with #ifndef X */
    bool opens_file;
    size_t first_replaced;
} condition_group;

typedef struct {
    str name;
    c_macro *macro;
} replaced_macro;

typedef struct {
    span where;
    bool may_be_compiled;
} skipped_statement;

typedef struct {
    translation_unit *unit;
    arena *memory;
    processor cpu;
    int64_t assumed;
    bool reads_headers; /* follows #include between statements too */
    bool reads_all;     /* hands over the tokens between statements too */

    bool in_statement;
    guard_state guard;

    /* What the pass met. */
    bool depends_on_target, has_headers, has_register_variables;
    size_t choice_count; /* undecided conditions and doubtful macros inside statements */
    VEC(skipped_statement) skipped;
    VEC(c_macro *) asm_macros; /* those with asm in their body */
    const char *missing_file;  /* of an #include inside the statement */
    const char *limit_message; /* set when a limit ends the pass */
    span limit_place;

    VEC(open_file) files;
    c_token_list directive; /* the one being read */
    VEC(condition_group) groups;
    VEC(replaced_macro) replaced; /* to be put back at the end of an unassumed branch */
    map headers_read;
    map macros;
    VEC(token_frame) frames;
    size_t work_left;
    bool in_condition;
} preprocessor;

/* directives.c */

/* The caller has set the members up to `reads_all`. */
void preprocessor_start(preprocessor *pp);
/* The next token of the files, not expanded. Between statements it may leave out what cannot start one. */
c_token preprocessor_read_file(preprocessor *pp);
/* Counts bytes of made or included text. Past the limit, it ends the pass and returns false. */
bool preprocessor_spend(preprocessor *pp, size_t bytes, span where);
void preprocessor_stop(preprocessor *pp, span where, const char *limit_message);

/* macros.c */

/* Reads what follows the name in a #define. Returns NULL if the parameters are malformed. */
c_macro *macro_parse(arena *memory, const c_token *tokens, size_t count);
/* The next token after expansion. */
c_token preprocessor_next(preprocessor *pp);
c_token preprocessor_next_unexpanded(preprocessor *pp);
void preprocessor_put_back(preprocessor *pp, c_token token);
/* Until preprocessor_leave, tokens come from this list and end with it. */
void preprocessor_enter(preprocessor *pp, const c_token *tokens, size_t count);
/* The same for the body of a macro that nothing calls. Each argument is its parameter's name after `prefix`.
 */
void preprocessor_enter_macro(preprocessor *pp, const c_macro *macro, const char *prefix);
void preprocessor_leave(preprocessor *pp);
void preprocessor_expand(preprocessor *pp, const c_token *tokens, size_t count, c_token_list *out);

#endif
