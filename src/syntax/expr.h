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

/* What follows a symbol after '@'. */
typedef enum {
    SPECIFIER_NONE,
    SPECIFIER_GOTPCREL,
    SPECIFIER_GOTPCREL32_LO,
    SPECIFIER_GOTPCREL32_HI,
    SPECIFIER_REL32_LO,
    SPECIFIER_REL32_HI,
    SPECIFIER_REL64,
    SPECIFIER_ABS32_LO,
    SPECIFIER_ABS32_HI,
    SPECIFIER_ABS64,
    SPECIFIER_COUNT
} specifier;

struct expr {
    uint8_t kind;      /* an expr_kind */
    uint8_t specifier; /* of an EXPR_SYMBOL */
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
    specifier specifier;
} expr_value;

typedef enum {
    EXPR_OK,
    EXPR_NOT_RELOCATABLE,
    EXPR_DIVIDES_BY_ZERO,
    EXPR_CYCLIC,
    EXPR_TOO_DEEP,
} expr_fault;

struct symbol {
    object_symbol entry;  /* a label is a symbol whose entry has a section */
    const expr *variable; /* what .set gave it, or NULL */
    const expr *size;     /* what .size gave it, or NULL */
    location defined_at;
    uint32_t order;      /* rises with each symbol that enters the object; 0 if it has not */
    bool is_redefinable; /* by another .set */
    bool is_referenced;  /* an expression points to it, so a new value needs a new symbol */
    bool has_binding;    /* a directive gave it one */
    bool is_declared;    /* named by .globl, .type or the like */
    struct symbol_memo *memo;
};

typedef struct {
    arena *memory;
    const target *gpu; /* some functions depend on it */
    map by_name;
    uint64_t evaluation; /* counts evaluations, so that each visits a symbol once */
    uint64_t steps;      /* the work of all of them */
    const symbol *culprit; /* of the last EXPR_CYCLIC */
} symbol_table;

/* Returns NULL if the name was never used. */
symbol *symbol_find(const symbol_table *symbols, str name);
/* Creates it if need be, with a copy of the name. */
symbol *symbol_named(symbol_table *symbols, str name);
/* A temporary that is in no table. The name is kept, not copied. */
symbol *symbol_unlisted(symbol_table *symbols, str name);

/* A label, a variable or a common symbol. */
static inline bool symbol_is_defined(const symbol *which)
{
    return which->variable || which->entry.section || which->entry.special_index != SHN_UNDEF;
}

/* These fold constants into `value`, but keep the operands for listings. */
const expr *expr_number(arena *memory, int64_t value);
const expr *expr_symbol(arena *memory, symbol *which, specifier suffix);
const expr *expr_unary(arena *memory, expr_kind kind, const expr *operand);
const expr *expr_binary(arena *memory, expr_kind kind, const expr *left, const expr *right);
/* A function call is never `is_constant`: evaluate it. */
const expr *expr_call(arena *memory, expr_kind kind, const expr *const *arguments, size_t count);
const expr *expr_copy(arena *memory, const expr *tree);

/* With `use_layout`, the distance between two labels of one section is a constant. */
expr_fault expr_evaluate(symbol_table *symbols, const expr *tree, bool use_layout, expr_value *out);
/* True if it is a number by now, label distances included. */
bool expr_absolute(symbol_table *symbols, const expr *tree, int64_t *value);

/* Both append llvm-mc's text. */
void expr_print(buffer *out, const expr *tree);
void symbol_print_name(buffer *out, str name);

#endif
