/* The preprocessing tokens of C and C++. The rules are in grammar/c_tokens.l. */
#ifndef INLINE_SCANNER_H
#define INLINE_SCANNER_H

#include "inline/words.h"
#include "support/source.h"

typedef enum {
    C_END,
    C_NEWLINE,
    C_DIRECTIVE, /* a # that starts a line */
    C_NAME,
    C_ASM, /* asm, __asm or __asm__ */
    C_NUMBER,
    C_STRING,
    C_RAW_STRING,
    C_OTHER, /* punctuation, a character constant, a literal that is not closed */
} c_token_kind;

typedef struct {
    str text;
    span where;
    location call_site; /* of the outermost macro whose body holds the token, if any */
    uint8_t kind;       /* a c_token_kind */
    bool follows_space : 1;
    bool is_made : 1;     /* by #, so `where` does not count its quotes */
    bool is_final : 1;    /* the name of a macro, met inside that macro */
    bool is_doubtful : 1; /* from a macro that was defined under an undecided condition */
} c_token;

typedef VEC(c_token) c_token_list;

typedef struct c_scanner c_scanner;

/* Scans the text in place, and leaves it as it was. */
c_scanner *c_scanner_open(arena *memory, const source *text);
c_token c_scan(c_scanner *scanner);
/* The next directive or asm keyword. Several times faster than c_scan. */
c_token c_skim(c_scanner *scanner);

/* Where "asm" next stands as a word or in __asm__, be it in a comment; else the end of the text. */
const char *c_find_asm(const source *text, const char *from);

static inline bool c_token_is(const c_token *token, char punctuation)
{
    return token->kind == C_OTHER && token->text.size == 1 && token->text.data[0] == punctuation;
}

static inline bool c_token_is_word(const c_token *token)
{
    return token->kind == C_NAME || token->kind == C_ASM;
}

static inline bool c_token_is_string(const c_token *token)
{
    return token->kind == C_STRING || token->kind == C_RAW_STRING;
}

#endif
