/* The preprocessing tokens of C and C++: enough to find asm statements and to expand their macros. */
%option reentrant prefix="c_tokens_" extra-type="c_scanner *"
%option 8bit full never-interactive nodefault warn noyywrap noinput nounput
%option noyyalloc noyyrealloc noyyfree

%top{
#include "inline/scanner.h"
}

%{
#include <stdlib.h>

/* flex has a variable called source. */
#pragma GCC diagnostic ignored "-Wshadow"

struct c_scanner {
    arena *memory;
    const source *text;
    yyscan_t flex;
    bool starts_line, follows_space;
    const char *next_asm, *next_special; /* what c_skim last found ahead */
};

/* Only misuse leads here: the buffer is never refilled, and allocation does not fail. */
#define YY_FATAL_ERROR(message) ((void)yy_fatal_error, abort())

/* flex ends each token with a NUL. Taking it out lets two scanners share a file that includes itself. */
#define KEEP_TEXT      (*yyg->yy_c_buf_p = yyg->yy_hold_char)
#define YY_USER_ACTION KEEP_TEXT;

/* Makes the token end at `end`, which a search found. */
#define EXTEND_TO(end)                                                                                       \
    do {                                                                                                     \
        int length = (int)((end) - yytext);                                                                  \
        yyless(length);                                                                                      \
        KEEP_TEXT;                                                                                           \
    } while (0)

/* The end of the first `closer` from `from` on, or of the text. */
static const char *find_end(const c_scanner *scanner, const char *from, str closer)
{
    const char *end = scanner->text->text + scanner->text->size;
    const char *found = memmem(from, (size_t)(end - from), closer.data, closer.size);
    return found ? found + closer.size : end;
}

/* The first newline that no backslash splices. The text ends in a newline. */
static const char *line_comment_end(const c_scanner *scanner, const char *at)
{
    for (const char *end = scanner->text->text + scanner->text->size;; at++) {
        const char *last = at = memchr(at, '\n', (size_t)(end - at));
        while (*--last == ' ' || *last == '\t') {
        }
        if (*last != '\\' || at + 1 == end)
            return at;
    }
}

/* `opener` is like R"tag( and the string ends with )tag". */
static const char *raw_string_end(const c_scanner *scanner, str opener)
{
    const char *opener_end = opener.data + opener.size;
    str_split(&opener, '"');
    char closer[18] = ")";
    memcpy(closer + 1, opener.data, opener.size - 1);
    closer[opener.size] = '"';
    return find_end(scanner, opener_end, (str){ closer, opener.size + 1 });
}
%}

SPLICE      \\[ \t]*\n
ESCAPE      \\[^\n\0]|{SPLICE}
PREFIX      u8|[uUL]
IN_STRING   [^"\\\n\0]|{ESCAPE}
IN_CHAR     [^'\\\n\0]|{ESCAPE}
LETTER      [A-Za-z_$\x80-\xff]

%%

\n                                              return C_NEWLINE;
{SPLICE}                                        ;
[ \t\f\v]+                                      yyextra->follows_space = true;
"//"                                            EXTEND_TO(line_comment_end(yyextra, yytext));
"/*"                                            {
                                                    EXTEND_TO(find_end(yyextra, yytext + 2, STR("*/")));
                                                    yyextra->follows_space = true;
                                                }

"#"                                             return yyextra->starts_line ? C_DIRECTIVE : C_OTHER;
asm|__asm|__asm__                               return C_ASM;
{LETTER}({LETTER}|[0-9])*                       return C_NAME;
\.?[0-9]('?[A-Za-z0-9_]|\.|[eEpP][-+])*         return C_NUMBER;
{PREFIX}?\"{IN_STRING}*\"                       return C_STRING;
{PREFIX}?R\"[^ ()\\\t\n\0]{0,16}\(              {
                                                    EXTEND_TO(raw_string_end(yyextra, (str){ yytext, yyleng }));
                                                    return C_RAW_STRING;
                                                }

\"{IN_STRING}*                                  |
'{IN_CHAR}*'?                                   |
"##"|"..."|"<<"|">>"|[<>=!]=|"&&"|"||"          |
.                                               return C_OTHER;

%%

void *yyalloc(yy_size_t size, yyscan_t flex)
{
    return arena_alloc(yyget_extra(flex)->memory, size);
}

/* flex resizes only a buffer of its own and the stack of buffers, and neither grows here. */
void *yyrealloc(void *block, yy_size_t size, yyscan_t flex)
{
    (void)block, (void)size, (void)flex;
    abort();
}

void yyfree(void *block, yyscan_t flex)
{
    (void)block, (void)flex;
}

c_scanner *c_scanner_open(arena *memory, const source *text)
{
    c_scanner *scanner = arena_new(memory, c_scanner);
    *scanner = (c_scanner){ .memory = memory, .text = text, .starts_line = true };
    scanner->next_asm = scanner->next_special = text->text;
    yylex_init_extra(scanner, &scanner->flex);
    yy_scan_buffer(text->text, text->size + 2, scanner->flex);
    return scanner;
}

c_token c_scan(c_scanner *scanner)
{
    struct yyguts_t *yyg = scanner->flex;
    scanner->follows_space = scanner->starts_line;
    c_token_kind kind = yylex(scanner->flex);
    scanner->starts_line = kind == C_NEWLINE;
    if (kind == C_END)
        return (c_token){ .text = STR("") };
    location begin = scanner->text->base + (location)(yytext - scanner->text->text);
    return (c_token){ .text = { yytext, yyleng },
                      .where = { begin, begin + yyleng },
                      .kind = kind,
                      .follows_space = scanner->follows_space };
}

/* strstr is several times faster than memmem on so short a word, but stops at each NUL. */
const char *c_find_asm(const source *text, const char *from)
{
    const char *end = text->text + text->size;
    while (from < end) {
        const char *found = strstr(from, "asm");
        if (found && (found == text->text || found[-1] == '_' || !is_word_char(found[-1])) &&
            (!is_word_char(found[3]) || str_starts_with(str_between(found, end), STR("asm__"))))
            return found;
        from = (found ? found : from + strlen(from)) + 1;
    }
    return end;
}

/* Jumps to the start of the next token that may be asm, a directive, a literal or a comment. */
static void skip_plain_code(c_scanner *scanner)
{
    struct yyguts_t *yyg = scanner->flex;
    const char *here = yyg->yy_c_buf_p;
    if (here >= scanner->text->text + scanner->text->size)
        return;
    if (scanner->next_asm <= here)
        scanner->next_asm = c_find_asm(scanner->text, here);
    if (scanner->next_special <= here)
        scanner->next_special = here + strcspn(here, "\"'/#\\");
    const char *stop = MIN(scanner->next_asm, scanner->next_special);
    while (stop > here && is_word_char(stop[-1]))
        stop--;
    while (stop > here && strchr(" \t\f\v", stop[-1]))
        stop--;
    if (stop == here)
        return;
    scanner->starts_line = stop[-1] == '\n';
    yyg->yy_c_buf_p += stop - here;
    yyg->yy_hold_char = *stop;
}

c_token c_skim(c_scanner *scanner)
{
    for (;;) {
        skip_plain_code(scanner);
        c_token token = c_scan(scanner);
        if (token.kind == C_END || token.kind == C_DIRECTIVE || token.kind == C_ASM)
            return token;
    }
}
