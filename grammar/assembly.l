/* The tokens of AMDGPU assembly. The text is scanned in place and is unchanged between two tokens. */

%top{
#include "syntax/reader.h"
}

%{
#include "syntax/literal.h"

#include <stdlib.h>

#pragma GCC diagnostic ignored "-Wshadow" /* flex has a variable named source */

#define YY_DECL                 static inline int scan(reader *in, yyscan_t yyscanner)
#define YY_FATAL_ERROR(message) ((void)yy_fatal_error, abort()) /* allocation unwinds; nothing is read */
#define YY_USER_ACTION          *yy_cp = yyg->yy_hold_char; in->next = yy_cp;
#define TEXT                    str_between(yytext, in->next)
%}

%option reentrant prefix="assembly_" extra-type="arena *"
%option full ecs 8bit never-interactive nodefault warn
%option noyywrap noinput nounput noyyalloc noyyrealloc noyyfree

digit     [0-9]
hex       [0-9a-fA-F]
name_char [a-zA-Z0-9_$.@?]
file      v|s|a|acc|ttmp
index     0|[1-9]{digit}{0,3}
exponent  [eE][+-]?{digit}*
suffix    [uU]?[lL]{0,2}

%%

\n                                    return '\n';
";"|"//"                              return reader_skip_comment(in);
"/*"                                  return reader_skip_block_comment(in);
[ \t\0]                               return TOKEN_BLANK;

{file}{digit}{1,9}                    |
{file}"["{index}(":"{index})?"]"      return literal_register(TEXT, &in->token);
{file}{digit}{1,9}"."[lh]             literal_register(TEXT, &in->token); return TOKEN_HALF_REGISTER;

"."{digit}+{exponent}?                |
(0|[1-9]{digit}*)"."{digit}*{exponent}? |
[1-9]{digit}*{exponent}               |
0[xX]({hex}+"."?|{hex}*"."{hex}+)[pP][+-]?{digit}+ return literal_real(TEXT, &in->token);

"."                                   return '.';
[a-zA-Z_.]{name_char}*                |
"$"[a-zA-Z0-9_.]{name_char}*          return TOKEN_NAME;

(0|[1-9]{digit}*){suffix}             return literal_integer(TEXT, 10, &in->token);
0[xX]{hex}*{suffix}                   return literal_integer(str_drop(TEXT, 2), 16, &in->token);
0[bB]{digit}+{suffix}                 return literal_integer(str_drop(TEXT, 2), 2, &in->token);
0{digit}+{suffix}                     return literal_integer(TEXT, 8, &in->token);
{digit}{1,9}[bf]                      return TOKEN_LOCAL_LABEL;
"'"([^\\\n]|\\.)"'"                   return literal_character(TEXT, &in->token);
\"([^"\\\n]|\\.)*\"                   return TOKEN_STRING;

"<<"                                  return TOKEN_SHIFT_LEFT;
">>"                                  return TOKEN_SHIFT_RIGHT;
"<="                                  return TOKEN_LESS_EQUAL;
">="                                  return TOKEN_GREATER_EQUAL;
"=="                                  return TOKEN_EQUAL;
"!="|"<>"                             return TOKEN_NOT_EQUAL;
"&&"                                  return TOKEN_LOGICAL_AND;
"||"                                  return TOKEN_LOGICAL_OR;
[-+*/%~!&|^<>=()\[\]{},:@#$\\]        return yytext[0];

\"                                    return token_refuse(&in->token, "unterminated string constant");
"'"                                   return token_refuse(&in->token, "unterminated single quote");
[\xc0-\xff][\x80-\xbf]*|.             return literal_stray(TEXT, &in->token);

%%

void *yyalloc(yy_size_t size, yyscan_t scanner)
{
    return arena_alloc(yyget_extra(scanner), size);
}

void *yyrealloc(void *block, yy_size_t size, yyscan_t scanner)
{
    (void)block, (void)size, (void)scanner;
    abort(); /* The one buffer is never refilled, and no other is stacked on it. */
}

void yyfree(void *block, yyscan_t scanner)
{
    (void)block, (void)scanner;
}

void reader_open(reader *in, const source *text, uint32_t offset)
{
    if (!in->scanner) {
        yylex_init_extra(in->symbols->memory, &in->scanner);
        yy_scan_buffer(arena_array(in->symbols->memory, char, 2), 2, in->scanner);
    }
    /* Macros come and go by the million, so the one buffer is pointed at each text in turn. */
    struct yyguts_t *yyg = in->scanner;
    yyg->yy_init = yyg->yy_start = 1;
    YY_CURRENT_BUFFER_LVALUE->yy_ch_buf = text->text;
    YY_CURRENT_BUFFER_LVALUE->yy_n_chars = yyg->yy_n_chars = (int)text->size;
    in->text = text->text;
    in->base = text->base;
    in->next = text->text + offset;
    in->end = text->text + text->size;
    in->token.kind = '\n';
}

void reader_scan(reader *in)
{
    struct yyguts_t *yyg = in->scanner;
    do {
        in->token.text = yyg->yy_c_buf_p = in->next;
        yyg->yy_hold_char = *in->next;
        in->token.kind = scan(in, yyg);
    } while (in->token.kind == TOKEN_BLANK);
    in->token.where = (span){ reader_location(in, in->token.text), reader_location(in, in->next) };
}
