/* Expressions and the symbols in them. Operators and their precedence are GNU as's. */
#ifndef SYNTAX_EXPR_H
#define SYNTAX_EXPR_H

#include "object/object.h"
#include "support/map.h"

typedef struct expr expr;
typedef struct symbol symbol;

typedef enum {
    EXPR_NUMBER,
    EXPR_SYMBOL,
    /* One operand. */
    EXPR_NEGATE,
    EXPR_PLUS,
    EXPR_COMPLEMENT,
    EXPR_NOT,
    /* Two. */
    EXPR_ADD,
    EXPR_SUBTRACT,
    EXPR_MULTIPLY,
    EXPR_DIVIDE,
    EXPR_REMAINDER,
    EXPR_SHIFT_LEFT,
    EXPR_SHIFT_RIGHT,
    EXPR_AND,
    EXPR_OR,
    EXPR_OR_NOT,
    EXPR_XOR,
    EXPR_EQUAL,
    EXPR_NOT_EQUAL,
    EXPR_LESS,
    EXPR_LESS_EQUAL,
    EXPR_GREATER,
    EXPR_GREATER_EQUAL,
    EXPR_LOGICAL_AND,
    EXPR_LOGICAL_OR,
    /* The functions of LLVM's AMDGPU target. */
    EXPR_MAX,
    EXPR_OR_ALL,
    EXPR_EXTRA_SGPRS,
    EXPR_TOTAL_VGPRS,
    EXPR_ALIGN_TO,
    EXPR_OCCUPANCY,
    EXPR_KIND_COUNT
} expr_kind;

typedef struct {
    char text[14];
    uint8_t arity; /* 0 for any number of operands */
} expr_operator;

extern const expr_operator expr_operators[EXPR_KIND_COUNT];

/* Of one tree, and of an evaluation through the symbols in it. Both are recursive. */
enum { EXPR_DEPTH_LIMIT = 2000, EVALUATION_DEPTH_LIMIT = 4000, EVALUATION_STEP_LIMIT = 50000000 };

struct expr {
    uint8_t kind;      /* an expr_kind */
    uint8_t specifier; /* of an EXPR_SYMBOL: the relocation_type that follows it after '@' */
    bool is_constant;  /* no symbol is in it, and `value` is its value */
    uint16_t depth;
    uint16_t count; /* of `operands` */
    union {
        int64_t value;
        symbol *symbol;
    };
    const expr *operands[];
};

/* add - subtract + constant. */
typedef struct {
    symbol *add, *subtract;
    int64_t constant;
    uint8_t specifier;
    bool needs_layout; /* a distance between labels went into it */
} expr_value;

typedef enum {
    EXPR_OK,
    EXPR_NOT_RELOCATABLE,
    EXPR_DIVIDES_BY_ZERO,
    EXPR_CYCLIC,
    EXPR_TOO_DEEP,
    EXPR_TOO_SLOW,
} expr_fault;

struct symbol {
    object_symbol entry;     /* a label is a symbol whose entry has a section */
    const expr *variable;    /* what .set gave it, or NULL */
    const expr *size;        /* what .size gave it, or NULL */
    symbol *previous, *next; /* in the object's table; NULL until it is registered */
    struct symbol_memo *memo;
    location where;      /* its definition; until then, the first use of a numbered label */
    bool is_redefinable; /* by another .set */
    bool is_referenced;  /* an expression points to it, so a new value needs a new symbol */
    bool has_binding;    /* a directive gave it one */
    bool is_declared;    /* named by .globl, .type or the like */
    bool is_numbered;    /* "1:" */
    bool is_signature;   /* of a section group */
    bool was_reported;   /* as undefined */
    bool owns_number;    /* no other symbol or tree points to `variable` */
};

typedef struct {
    arena *memory;
    const target *gpu; /* some functions depend on it */
    map by_name;
    map numbered;
    unsigned temporary_count;
    bool is_complete;      /* no more symbols will be defined */
    uint64_t evaluation;   /* counts evaluations, so that each visits a symbol once */
    uint64_t steps;        /* the work of all of them */
    uint64_t comparisons;  /* of names, for suggestions */
    const symbol *culprit; /* of the last evaluation: in a cycle, or else the first without a value */
} symbol_table;

/* Returns NULL if the name was never used. */
static inline symbol *symbol_find(const symbol_table *symbols, str name)
{
    return map_get(&symbols->by_name, name);
}

/* Creates it if need be, with a copy of the name. */
symbol *symbol_named(symbol_table *symbols, str name);
/* A symbol that no name finds. The name is kept, not copied. */
symbol *symbol_unlisted(symbol_table *symbols, str name);
/* The same, with a new name that starts with .Ltmp. */
symbol *symbol_temporary(symbol_table *symbols);
/* Returns a symbol of the same name to take a new value. Expressions that use the old one keep it. */
symbol *symbol_supersede(symbol_table *symbols, symbol *old);

typedef enum { NUMBERED_LAST, NUMBERED_NEXT, NUMBERED_HERE } numbered_use;

/* The label that "1b", "1f" or "1:" means. Only the first can be NULL. */
symbol *symbol_numbered(symbol_table *symbols, uint64_t number, numbered_use use);

/* A label, a variable or a common symbol. */
static inline bool symbol_is_defined(const symbol *which)
{
    return which->variable || object_symbol_is_defined(&which->entry);
}

static inline bool symbol_is_number(const symbol *which)
{
    return which->variable && which->variable->kind == EXPR_NUMBER;
}

static inline const expr *expr_number(arena *memory, int64_t value)
{
    expr *node = arena_alloc(memory, sizeof *node);
    *node = (expr){ .kind = EXPR_NUMBER, .is_constant = true, .value = value };
    return node;
}

const expr *expr_symbol(arena *memory, symbol *which, relocation_type specifier);
/* These fold constants into `value`, but keep the operands for listings. */
const expr *expr_unary(arena *memory, expr_kind kind, const expr *only);
const expr *expr_binary(arena *memory, expr_kind kind, const expr *left, const expr *right);
/* A function call is never `is_constant`: evaluate it. */
const expr *expr_call(arena *memory, expr_kind kind, const expr *const *arguments, size_t count);
const expr *expr_copy(arena *memory, const expr *tree);
bool expr_function_named(str name, expr_kind *kind);

/* Applies an operator to numbers; a unary one ignores `right`. Returns false for a division by zero. */
bool expr_apply(expr_kind kind, int64_t left, int64_t right, int64_t *result);
expr_fault expr_evaluate(symbol_table *symbols, const expr *tree, expr_value *out);
/* True if it is a number by now, label distances included. */
bool expr_absolute(symbol_table *symbols, const expr *tree, int64_t *value);
/* "; did you mean ...?" with a defined symbol that is spelt much like `name`, or "". */
const char *symbol_suggestion(arena *memory, symbol_table *symbols, str name);
/* Why it is no number. */
const char *expr_explain(arena *memory, symbol_table *symbols, const expr *tree);

static inline bool expr_value_is_number(const expr_value *value)
{
    return !value->add && !value->subtract;
}

static inline uint64_t total_vgprs(processor cpu, uint64_t agprs, uint64_t vgprs)
{
    return processors[cpu].unified_registers && agprs ? align_up(vgprs, 4) + agprs : MAX(vgprs, agprs);
}

/* Both append llvm-mc's text. */
void expr_print(buffer *out, const expr *tree);
void symbol_print_name(buffer *out, str name);

#endif
