/* Reads one text token by token, and on request an expression or the operands of an instruction. */
#ifndef SYNTAX_READER_H
#define SYNTAX_READER_H

#include "assembly.tab.h"

typedef struct {
    /* A TOKEN_ number, or the character itself for punctuation. '\n' ends a statement, and may be a comment.
     */
    int kind;
    span where;
    const char *text;
    union {
        uint64_t integer;
        double real;
        written_register reg;
        const char *problem; /* of a TOKEN_BAD */
    };
} token;

typedef struct {
    token token;           /* the first that is not yet read */
    location previous_end; /* of the token before it */
    char *text, *next, *end;
    size_t empty_lines; /* that reader_find_directive has passed over */
    const char *line;   /* where the statement that reader_find_directive found starts */
    location base;      /* of text[0] */
    void *scanner;

    arena *scratch; /* for trees, strings and lists that last one statement */
    symbol_table *symbols;
    /* Defines a label at the current place, for "." in an expression. */
    symbol *(*label_here)(void *context);
    void *context;

    struct known_block *known_blocks;
    VEC(operand) operands;
    const char *problem; /* why the last expression could not be read */
    span problem_at;
} reader;

/* Goes on at a statement's start in `text`. The token is then the end of the statement before. */
void reader_open(reader *in, const source *text, uint32_t offset);
/* After the end of a statement, call it only if the reader is not exhausted. */
static inline void reader_advance(reader *in);
/* Goes to the end of the statement. */
void reader_skip_statement(reader *in);
/* From the end of a statement, goes to the next one that starts with a dot and a name. Returns false if there
 * is none. */
bool reader_find_directive(reader *in);

/* A loop passes over the same blocks again and again. If a block that starts at `next` was remembered, this
 * goes to its last line. Returns the start. */
const char *reader_start_block(reader *in);
/* The block from `start` ends with the directive that was just found. */
void reader_remember_block(reader *in, const char *start);

/* Returns NULL and sets `problem` if there is none. The tree is in `scratch`. */
const expr *reader_expression(reader *in);
/* Turns a tree whose value is known without the layout into a number. */
const expr *reader_fold(reader *in, const expr *tree);
/* Fills `operands` from the rest of the statement. A syntax error is the last of them. */
void reader_operands(reader *in);

/* Makes the token of the text at `next`, which is no blank. */
void reader_scan(reader *in);
/* The same, but plain names and numbers do not need the scanner, which takes a step of its automaton for each
 * character. */
void shortcut_token(reader *in);
/* Characters that are always a token of their own. */
extern const bool lone_punctuation[256];
/* For the scanner: each returns the kind of the token. */
int reader_skip_comment(reader *in);
int reader_skip_block_comment(reader *in);

static inline bool reader_is_exhausted(const reader *in)
{
    return in->next >= in->end;
}

static inline location reader_location(const reader *in, const char *at)
{
    return in->base + (location)(at - in->text);
}

/* Generated code is deeply indented, so this takes eight spaces at a time. */
static inline void reader_skip_indentation(reader *in)
{
    for (uint64_t word; in->end - in->next >= (ptrdiff_t)sizeof word; in->next += sizeof word) {
        memcpy(&word, in->next, sizeof word);
        word ^= UINT64_C(0x2020202020202020);
        if (word) {
            in->next += __builtin_ctzll(word) / 8;
            return;
        }
    }
}

static inline const char *skip_blanks(const char *at)
{
    while (*at == ' ' || *at == '\t')
        at++;
    return at;
}

/* The first character after the token that is not a blank. */
static inline const char *reader_peek(const reader *in)
{
    return skip_blanks(in->next);
}

static inline void reader_take(reader *in, int kind, size_t size)
{
    location at = reader_location(in, in->next);
    in->token.kind = kind;
    in->token.text = in->next;
    in->token.where = (span){ at, at + (location)size };
    in->next += size;
}

static inline void reader_advance(reader *in)
{
    in->previous_end = in->token.where.end;
    in->next += reader_peek(in) - in->next;
    if (lone_punctuation[(uint8_t)*in->next])
        reader_take(in, *in->next, 1);
    else
        shortcut_token(in);
}

/* Takes the text up to `end` as read, and goes to the token after it. */
static inline void reader_resume(reader *in, const char *end)
{
    in->next += end - in->next;
    in->token.where.end = reader_location(in, end);
    reader_advance(in);
}

static inline str token_text(const token *which)
{
    return (str){ which->text, which->where.end - which->where.begin };
}

/* v1 is a register only where an operand starts. */
static inline bool token_is_name(const token *which)
{
    return which->kind == TOKEN_NAME || which->kind == TOKEN_HALF_REGISTER ||
           (which->kind == TOKEN_REGISTER && which->text[token_text(which).size - 1] != ']');
}

static inline int token_refuse(token *which, const char *problem)
{
    which->problem = problem;
    return TOKEN_BAD;
}

static inline str without_quotes(str quoted)
{
    return (str){ quoted.data + 1, quoted.size - 2 };
}

#endif
