/* One run of the grammar, and the work of its actions. A function that returns false or NULL has set the
 * reader's problem. */
#ifndef SYNTAX_PARSE_H
#define SYNTAX_PARSE_H

#include "syntax/reader.h"

enum { PARSE_DEPTH_LIMIT = 1 << 15 };

/* Where the next token stands. */
typedef enum { IN_EXPRESSION, AT_OPERAND, AT_MODIFIER, AT_VALUE } parse_position;

typedef struct parse {
    reader *in;
    int goal; /* the TOKEN_WANT_ to hand over first, then 0 */
    parse_position position;
    bool has_lookahead; /* the reader's token is still unread */

    const expr *tree; /* the result of WANT_EXPRESSION */
    operand *result;  /* of the others */
    str last_name;    /* the newest name or string in an expression, and its tree */
    const expr *last_name_tree;
    VEC(operand) items;
    VEC(const expr *) arguments;
} parse;

#define PARSED_TEXT(start, where) ((str){ start, (where).end - (where).begin })

/* parse.c */
bool parse_run(parse *job);
int assembly_lex(ASSEMBLY_STYPE *value, span *where, parse *job);

bool parse_refuse(parse *job, span where, const char *format, ...) PRINTF_LIKE(3, 4);
bool parse_refuse_token(parse *job, const char *message);
bool parse_refuse_primary(parse *job);
const expr *parse_refuse_depth(parse *job);
const expr *parse_name(parse *job, str name, span where);
const expr *parse_quoted_name(parse *job, str quoted);
const expr *parse_local_label(parse *job, str text, span where);
const expr *parse_here(parse *job);
const expr *parse_specify(parse *job, const expr *tree, str name, span where);
void parse_add_argument(parse *job, const expr *tree);
const expr *parse_function(parse *job, expr_kind kind, int64_t count, span where);
bool parse_unclosed_function(parse *job, expr_kind kind);

static inline const expr *parse_checked(parse *job, const expr *tree)
{
    return tree->depth <= EXPR_DEPTH_LIMIT ? tree : parse_refuse_depth(job);
}

/* operand.c */
/* What the reader's token means where an operand or a key's value starts. */
int parse_classify_start(parse *job, ASSEMBLY_STYPE *value);
void parse_set_register(parse *job, written_register reg, span where);
void parse_set_real(parse *job, double real, span where);
void parse_set_expression(parse *job, operand *out, const expr *tree, span where);
bool parse_modify(parse *job, operand_modifier modifier);
bool parse_index(parse *job, const expr *tree, span where, int64_t *index);
bool parse_range(parse *job, written_register file, int64_t first, int64_t last, span where,
                 written_register *out);
/* `list` is NULL for the first register. */
bool parse_join_registers(parse *job, written_register *list, written_register next, span where);
void parse_add_item(parse *job, str key, const expr *tree, span where);
void parse_finish_list(parse *job, operand_kind kind, str name, span where);
const char *parse_unclosed_call(const parse *job, str name);

#endif
