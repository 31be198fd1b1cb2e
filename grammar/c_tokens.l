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

#define FOUND(kind)                                                                                          \
    do {                                                                                                     \
        yyextra->starts_line = (kind) == C_NEWLINE;                                                          \
        if (YY_START != SKIM || (kind) == C_ASM || (kind) == C_DIRECTIVE)                                    \
            return kind;                                                                                     \
    } while (0)

/* The end of the first `closer` from `from` on, or of the text. */
static const char *find_end(const c_scanner *scanner, const char *from, str closer)
{
    const char *end = scanner->text->text + scanner->text->size;
    const char *found = memmem(from, (size_t)(end - from), closer.data, closer.size);
    return found ? found + closer.size : end;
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

%s SKIM

SPLICE      \\[ \t]*\n
ESCAPE      \\[^\n\0]|{SPLICE}
PREFIX      u8|[uUL]
IN_STRING   [^"\\\n\0]|{ESCAPE}
IN_CHAR     [^'\\\n\0]|{ESCAPE}
LETTER      [A-Za-z_$\x80-\xff]

/* A line with no literal, comment, directive or splice, and without "asm". */
NOT_A       [^\n\0"'/#\\a]
NOT_A_S     [^\n\0"'/#\\as]
NOT_A_M     [^\n\0"'/#\\am]
PLAIN_LINE  ({NOT_A}|a(s?a)*({NOT_A_S}|s{NOT_A_M}))*\n

%%

<SKIM>\n{PLAIN_LINE}+                           |
\n                                              FOUND(C_NEWLINE);
{SPLICE}                                        ;
[ \t\f\v]+                                      |
"//"([^\\\n\0]|\\+[^\\\n\0]|\\*{SPLICE})*       yyextra->follows_space = true;
"/*"                                            {
                                                    EXTEND_TO(find_end(yyextra, yytext + 2, STR("*/")));
                                                    yyextra->follows_space = true;
                                                }

"#"                                             {
                                                    if (yyextra->starts_line)
                                                        FOUND(C_DIRECTIVE);
                                                    FOUND(C_OTHER);
                                                }
asm|__asm|__asm__                               FOUND(C_ASM);
{LETTER}({LETTER}|[0-9])*                       FOUND(C_NAME);
\.?[0-9]('?[A-Za-z0-9_]|\.|[eEpP][-+])*         FOUND(C_NUMBER);
{PREFIX}?\"{IN_STRING}*\"                       FOUND(C_STRING);
{PREFIX}?R\"[^ ()\\\t\n\0]{0,16}\(              {
                                                    EXTEND_TO(raw_string_end(yyextra, (str){ yytext, yyleng }));
                                                    FOUND(C_RAW_STRING);
                                                }

\"{IN_STRING}*                                  |
'{IN_CHAR}*'?                                   |
"##"|"..."|"<<"|">>"|[<>=!]=|"&&"|"||"          |
.                                               FOUND(C_OTHER);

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
    yylex_init_extra(scanner, &scanner->flex);
    yy_scan_buffer(text->text, text->size + 2, scanner->flex);
    return scanner;
}

static c_token next_token(c_scanner *scanner, int mode)
{
    struct yyguts_t *yyg = scanner->flex;
    BEGIN mode;
    scanner->follows_space = scanner->starts_line;
    c_token_kind kind = yylex(scanner->flex);
    if (kind == C_END)
        return (c_token){ .text = STR("") };
    location begin = scanner->text->base + (location)(yytext - scanner->text->text);
    return (c_token){ .text = { yytext, yyleng },
                      .where = { begin, begin + yyleng },
                      .kind = kind,
                      .follows_space = scanner->follows_space };
}

c_token c_scan(c_scanner *scanner)
{
    return next_token(scanner, INITIAL);
}

c_token c_skim(c_scanner *scanner)
{
    return next_token(scanner, SKIM);
}
