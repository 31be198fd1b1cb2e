/* One operand or one expression. The parser stops at the first token that cannot continue it, so commas can
 * be optional and a directive can go on reading.
 *
 * Nothing is a keyword. Whether v1, abs or 1.0 is special depends on where it stands, and syntax/parse.c
 * decides that as it hands over each token. The error rules give llvm-mc's words for each place. */

%require "3.6"
%define api.pure full
%define api.prefix {assembly_}
%define api.token.prefix {TOKEN_}
%define api.location.type {span}
%locations
%expect 0
%param {struct parse *job}

%code requires {
#include "syntax/expr.h"
#include "syntax/operand.h"

struct parse;
}

%code {
#include "syntax/parse.h"

#define YYLLOC_DEFAULT(result, parts, count) \
    ((result) = (span){ YYRHSLOC(parts, (count) != 0).begin, YYRHSLOC(parts, count).end })
#define YYMAXDEPTH               PARSE_DEPTH_LIMIT
#define YYMALLOC(size)           arena_alloc(job->in->scratch, size)
#define YYFREE(block)            ((void)(block))
#define assembly_error(...)      ((void)yynerrs) /* the error rules speak */

#define CHECK(success)           do { if (!(success)) YYABORT; } while (0)
#define REFUSE(message)          CHECK(parse_refuse_token(job, message))
#define UNARY(out, kind, a)      CHECK((out) = parse_checked(job, expr_unary(job->in->scratch, EXPR_##kind, a)))
#define BINARY(out, kind, a, b)  CHECK((out) = parse_checked(job, expr_binary(job->in->scratch, EXPR_##kind, a, b)))
#define MODIFY(modifier)         CHECK(parse_modify(job, modifier))
#define FINISH                   do { job->has_lookahead = yychar != TOKEN_ASSEMBLY_EMPTY; YYACCEPT; } while (0)
}

%union {
    const expr *tree;
    const char *text;
    int64_t integer;
    double real;
    written_register reg;
}

%token WANT_EXPRESSION WANT_OPERAND WANT_VALUE
%token <text> NAME STRING LOCAL_LABEL CALL
%token <integer> INTEGER FUNCTION
%token <real> REAL
%token <reg> REGISTER HALF_REGISTER REGISTER_FILE
%token NEG ABS SEXT LIT LIT64 OPEN_REGISTERS OPEN_VALUES
%token BLANK BIG_INTEGER BAD

%left LOGICAL_OR
%left LOGICAL_AND
%left EQUAL NOT_EQUAL '<' LESS_EQUAL '>' GREATER_EQUAL
%left '+' '-'
%left '|' '&' '^' '!'
%left '*' '/' '%' SHIFT_LEFT SHIFT_RIGHT

%type <tree> expression primary atom
%type <reg> register registers
%type <integer> index arguments

%%

start
    : WANT_EXPRESSION expression        { job->tree = $2; FINISH; }
    | WANT_OPERAND operand              { FINISH; }
    | WANT_VALUE value                  { FINISH; }
    ;

operand
    : absolute
    | NEG '(' absolute close            { MODIFY(WITH_NEG); }
    | '-' negated                       { MODIFY(WITH_NEG); }
    | SEXT '(' plain close              { MODIFY(WITH_SEXT); }
    | SEXT '(' LIT '(' plain close close { MODIFY(WITH_LIT); job->result->modifiers = WITH_SEXT; }
    | call
    | '{' fields '}'                    { parse_finish_list(job, OPERAND_CALL, STR("{"), @$); }
    | '{' fields error                  { REFUSE("comma or closing brace expected"); }
    ;

/* A minus before anything else belongs to the number. */
negated
    : register                          { parse_set_register(job, $1, @1); }
    | barred
    | abs_call
    ;

absolute: literal | abs_call;
abs_call: ABS '(' literal close         { MODIFY(WITH_ABS); };

literal
    : barred_or_plain
    | LIT '(' barred_or_plain close     { MODIFY(WITH_LIT); }
    | LIT64 '(' barred_or_plain close   { MODIFY(WITH_LIT64); }
    ;

barred_or_plain: barred | plain;
barred
    : '|' between_bars '|'              { MODIFY(WITH_ABS); }
    | '|' between_bars error            { REFUSE("expected vertical bar"); }
    ;

/* llvm-mc takes lit() inside bars, as inside sext(), and then forgets it. */
ignored_lit: LIT '(' between_bars close { MODIFY(WITH_LIT); job->result->modifiers &= ~WITH_LIT; };

between_bars
    : register_or_real
    | ignored_lit
    | primary                           { parse_set_expression(job, job->result, $1, @1); }
    ;

plain
    : register_or_real
    | expression                        { parse_set_expression(job, job->result, $1, @1); }
    ;

register_or_real
    : register                          { parse_set_register(job, $1, @1); }
    | REAL                              { parse_set_real(job, $1, @$); }
    | '-' REAL                          { parse_set_real(job, -$2, @$); }
    ;

close: ')' | error                      { REFUSE("expected closing parentheses"); };

register
    : REGISTER
    | REGISTER_FILE '[' index close_range
                                        { CHECK(parse_range(job, $1, $3, $3, @3, &$$)); }
    | REGISTER_FILE '[' index ':' index close_range
                                        { CHECK(parse_range(job, $1, $3, $5, @3, &$$)); }
    | HALF_REGISTER                     { $$ = $1; job->result->modifiers |= WITH_HALF; }
    | OPEN_REGISTERS registers ']'      { $$ = $2; }
    | OPEN_REGISTERS registers error    { REFUSE("expected a comma or a closing square bracket"); }
    ;

index: expression                       { CHECK(parse_index(job, $1, @1, &$$)); };
close_range: ']' | error                { REFUSE("expected a closing square bracket"); };

registers
    : register                          { CHECK(parse_join_registers(job, NULL, $1, @1)); $$ = $1; }
    | registers next_register register  { $$ = $1; CHECK(parse_join_registers(job, &$$, $3, @3)); }
    | registers next_register error     { $$ = $1; REFUSE("expected a register or a list of registers"); }
    | error                             { $$ = (written_register){ 0 };
                                          REFUSE("expected a register or a list of registers"); }
    ;

next_register: ','                      { job->position = AT_OPERAND; };

/* What follows "key:". */
value
    : expression                        { parse_set_expression(job, job->result, $1, @1); }
    | call
    | OPEN_VALUES items ']'             { parse_finish_list(job, OPERAND_LIST, STR(""), @$); }
    | OPEN_VALUES items error           { REFUSE("expected a comma or a closing square bracket"); }
    ;

call
    : CALL '(' ')'                      { parse_finish_list(job, OPERAND_CALL, PARSED_TEXT($1, @1), @$); }
    | CALL '(' items ')'                { parse_finish_list(job, OPERAND_CALL, PARSED_TEXT($1, @1), @$); }
    | CALL '(' items error              { REFUSE(parse_unclosed_call(job, PARSED_TEXT($1, @1))); }
    ;

items: item | items ',' item;
item: expression                        { parse_add_item(job, STR(""), $1, @1); };

fields: field | fields ',' field;
field
    : NAME ':' expression               { parse_add_item(job, PARSED_TEXT($1, @1), $3, @3); }
    | NAME error                        { (void)$1; REFUSE("colon expected"); }
    | error                             { REFUSE("field name expected"); }
    ;

/* The precedence is GNU as's, not C's. */
expression
    : primary
    | expression LOGICAL_OR expression    { BINARY($$, LOGICAL_OR, $1, $3); }
    | expression LOGICAL_AND expression   { BINARY($$, LOGICAL_AND, $1, $3); }
    | expression EQUAL expression         { BINARY($$, EQUAL, $1, $3); }
    | expression NOT_EQUAL expression     { BINARY($$, NOT_EQUAL, $1, $3); }
    | expression '<' expression           { BINARY($$, LESS, $1, $3); }
    | expression LESS_EQUAL expression    { BINARY($$, LESS_EQUAL, $1, $3); }
    | expression '>' expression           { BINARY($$, GREATER, $1, $3); }
    | expression GREATER_EQUAL expression { BINARY($$, GREATER_EQUAL, $1, $3); }
    | expression '+' expression           { BINARY($$, ADD, $1, $3); }
    | expression '-' expression           { BINARY($$, SUBTRACT, $1, $3); }
    | expression '|' expression           { BINARY($$, OR, $1, $3); }
    | expression '&' expression           { BINARY($$, AND, $1, $3); }
    | expression '^' expression           { BINARY($$, XOR, $1, $3); }
    | expression '!' expression           { BINARY($$, OR_NOT, $1, $3); }
    | expression '*' expression           { BINARY($$, MULTIPLY, $1, $3); }
    | expression '/' expression           { BINARY($$, DIVIDE, $1, $3); }
    | expression '%' expression           { BINARY($$, REMAINDER, $1, $3); }
    | expression SHIFT_LEFT expression    { BINARY($$, SHIFT_LEFT, $1, $3); }
    | expression SHIFT_RIGHT expression   { BINARY($$, SHIFT_RIGHT, $1, $3); }
    ;

primary
    : INTEGER                           { $$ = expr_number(job->in->scratch, $1); }
    | NAME                              { CHECK($$ = parse_name(job, PARSED_TEXT($1, @1), @1)); }
    | atom
    | atom '@' NAME                     { CHECK($$ = parse_specify(job, $1, PARSED_TEXT($3, @3), @3)); }
    | NAME '@' NAME                     { CHECK($$ = parse_name(job, PARSED_TEXT($1, @1), @1));
                                          CHECK($$ = parse_specify(job, $$, PARSED_TEXT($3, @3), @3)); }
    | '-' primary                       { UNARY($$, NEGATE, $2); }
    | '+' primary                       { UNARY($$, PLUS, $2); }
    | '~' primary                       { UNARY($$, COMPLEMENT, $2); }
    | '!' primary                       { UNARY($$, NOT, $2); }
    | FUNCTION '(' arguments ')'        { CHECK($$ = parse_function(job, (expr_kind)$1, $3, @$)); }
    | FUNCTION '(' arguments error      { $$ = NULL; (void)$3; CHECK(parse_unclosed_function(job, (expr_kind)$1)); }
    | error                             { $$ = NULL; CHECK(parse_refuse_primary(job)); }
    ;

atom
    : STRING                            { $$ = parse_quoted_name(job, PARSED_TEXT($1, @1)); }
    | LOCAL_LABEL                       { CHECK($$ = parse_local_label(job, PARSED_TEXT($1, @1), @1)); }
    | '.'                               { $$ = parse_here(job); }
    | '(' expression ')'                { $$ = reader_fold(job->in, $2); }
    | '(' expression error              { $$ = $2; REFUSE("expected ')'"); }
    | '[' expression ']'                { $$ = reader_fold(job->in, $2); }
    | '[' expression error              { $$ = $2; REFUSE("expected ']' in brackets expression"); }
    ;

arguments
    : expression                        { parse_add_argument(job, $1); $$ = 1; }
    | arguments ',' expression          { parse_add_argument(job, $3); $$ = $1 + 1; }
    ;
