/* Building and printing trees. */
#include "syntax/expr.h"

// clang-format off
const expr_operator expr_operators[EXPR_KIND_COUNT] = {
    [EXPR_NEGATE]      = { "-", 1 },  [EXPR_PLUS]          = { "+", 1 },
    [EXPR_COMPLEMENT]  = { "~", 1 },  [EXPR_NOT]           = { "!", 1 },
    [EXPR_ADD]         = { "+", 2 },  [EXPR_SUBTRACT]      = { "-", 2 },
    [EXPR_MULTIPLY]    = { "*", 2 },  [EXPR_DIVIDE]        = { "/", 2 },  [EXPR_REMAINDER] = { "%", 2 },
    [EXPR_SHIFT_LEFT]  = { "<<", 2 }, [EXPR_SHIFT_RIGHT]   = { ">>", 2 },
    [EXPR_AND]         = { "&", 2 },  [EXPR_OR]            = { "|", 2 },
    [EXPR_OR_NOT]      = { "!", 2 },  [EXPR_XOR]           = { "^", 2 },
    [EXPR_EQUAL]       = { "==", 2 }, [EXPR_NOT_EQUAL]     = { "!=", 2 },
    [EXPR_LESS]        = { "<", 2 },  [EXPR_LESS_EQUAL]    = { "<=", 2 },
    [EXPR_GREATER]     = { ">", 2 },  [EXPR_GREATER_EQUAL] = { ">=", 2 },
    [EXPR_LOGICAL_AND] = { "&&", 2 }, [EXPR_LOGICAL_OR]    = { "||", 2 },
    [EXPR_MAX]         = { "max" },
    [EXPR_OR_ALL]      = { "or" },
    [EXPR_EXTRA_SGPRS] = { "extrasgprs", 3 },
    [EXPR_TOTAL_VGPRS] = { "totalnumvgprs", 2 },
    [EXPR_ALIGN_TO]    = { "alignto", 2 },
    [EXPR_OCCUPANCY]   = { "occupancy", 7 },
};
// clang-format on

bool expr_function_named(str name, expr_kind *kind)
{
    for (*kind = EXPR_MAX; *kind < EXPR_KIND_COUNT; ++*kind) {
        if (name.data[0] == expr_operators[*kind].text[0] && str_is(name, expr_operators[*kind].text))
            return true;
    }
    return false;
}

/* A true comparison is -1, and >> is logical. */
bool expr_apply(expr_kind kind, int64_t left, int64_t right, int64_t *result)
{
    uint64_t a = (uint64_t)left, b = (uint64_t)right, bits = a;
    if ((kind == EXPR_DIVIDE || kind == EXPR_REMAINDER) && !right)
        return false;
    // clang-format off
    switch (kind) {
    case EXPR_NEGATE:        bits = -a; break;
    case EXPR_COMPLEMENT:    bits = ~a; break;
    case EXPR_NOT:           bits = !a; break;
    case EXPR_ADD:           bits = a + b; break;
    case EXPR_SUBTRACT:      bits = a - b; break;
    case EXPR_MULTIPLY:      bits = a * b; break;
    case EXPR_DIVIDE:        bits = right == -1 ? -a : (uint64_t)(left / right); break;
    case EXPR_REMAINDER:     bits = right == -1 ? 0 : (uint64_t)(left % right); break;
    case EXPR_SHIFT_LEFT:    bits = a << b % 64; break;
    case EXPR_SHIFT_RIGHT:   bits = a >> b % 64; break;
    case EXPR_AND:           bits = a & b; break;
    case EXPR_OR:            bits = a | b; break;
    case EXPR_OR_NOT:        bits = a | ~b; break;
    case EXPR_XOR:           bits = a ^ b; break;
    case EXPR_EQUAL:         bits = -(uint64_t)(left == right); break;
    case EXPR_NOT_EQUAL:     bits = -(uint64_t)(left != right); break;
    case EXPR_LESS:          bits = -(uint64_t)(left < right); break;
    case EXPR_LESS_EQUAL:    bits = -(uint64_t)(left <= right); break;
    case EXPR_GREATER:       bits = -(uint64_t)(left > right); break;
    case EXPR_GREATER_EQUAL: bits = -(uint64_t)(left >= right); break;
    case EXPR_LOGICAL_AND:   bits = a && b; break;
    case EXPR_LOGICAL_OR:    bits = a || b; break;
    default:                 break;
    }
    // clang-format on
    *result = (int64_t)bits;
    return true;
}

static inline expr *make_node(arena *memory, expr_kind kind, const expr *const *operands, size_t count)
{
    expr *node = arena_alloc(memory, sizeof *node + count * sizeof *operands);
    *node = (expr){ .kind = (uint8_t)kind, .count = (uint16_t)count };
    for (size_t i = 0; i < count; i++) {
        node->operands[i] = operands[i];
        node->depth = MAX(node->depth, operands[i]->depth + 1);
    }
    return node;
}

const expr *expr_symbol(arena *memory, symbol *which, relocation_type specifier)
{
    expr *node = make_node(memory, EXPR_SYMBOL, NULL, 0);
    node->symbol = which;
    node->specifier = (uint8_t)specifier;
    which->is_referenced = true;
    return node;
}

static inline const expr *make_operation(arena *memory, expr_kind kind, const expr *const *operands,
                                         size_t count)
{
    expr *node = make_node(memory, kind, operands, count);
    const expr *left = operands[0], *right = operands[count - 1];
    node->is_constant =
        left->is_constant && right->is_constant && expr_apply(kind, left->value, right->value, &node->value);
    return node->is_constant && node->depth > EXPR_DEPTH_LIMIT / 2 ? expr_number(memory, node->value) : node;
}

const expr *expr_unary(arena *memory, expr_kind kind, const expr *only)
{
    return make_operation(memory, kind, &only, 1);
}

const expr *expr_binary(arena *memory, expr_kind kind, const expr *left, const expr *right)
{
    return make_operation(memory, kind, (const expr *[]){ left, right }, 2);
}

const expr *expr_call(arena *memory, expr_kind kind, const expr *const *arguments, size_t count)
{
    return make_node(memory, kind, arguments, count);
}

const expr *expr_copy(arena *memory, const expr *tree)
{
    expr *copy = arena_alloc(memory, sizeof *copy + tree->count * sizeof tree->operands[0]);
    *copy = *tree;
    for (size_t i = 0; i < tree->count; i++)
        copy->operands[i] = expr_copy(memory, tree->operands[i]);
    return copy;
}

/* llvm-mc leaves out only the parentheses of a chain of + and -. */
typedef enum { ALONE, LEFT_OF_SUM, ENCLOSED } surroundings;

static void print(buffer *out, const expr *tree, surroundings place);

static void print_binary(buffer *out, const expr *tree, surroundings place)
{
    bool is_sum = tree->kind == EXPR_ADD || tree->kind == EXPR_SUBTRACT;
    bool has_parentheses = place == ENCLOSED || (place == LEFT_OF_SUM && !is_sum);
    const expr *right = tree->operands[1];
    if (has_parentheses)
        buffer_add_char(out, '(');
    print(out, tree->operands[0], is_sum ? LEFT_OF_SUM : ENCLOSED);
    if (tree->kind != EXPR_ADD || right->kind != EXPR_NUMBER || right->value >= 0)
        buffer_add_text(out, expr_operators[tree->kind].text);
    print(out, right, ENCLOSED);
    if (has_parentheses)
        buffer_add_char(out, ')');
}

static void print(buffer *out, const expr *tree, surroundings place)
{
    if (tree->kind == EXPR_NUMBER) {
        buffer_add_decimal(out, tree->value);
    } else if (tree->kind == EXPR_SYMBOL) {
        symbol_print_name(out, tree->symbol->entry.name);
        if (tree->specifier)
            buffer_printf(out, "@%s", relocation_types[tree->specifier].specifier);
    } else if (tree->kind >= EXPR_MAX) {
        buffer_add_text(out, expr_operators[tree->kind].text);
        for (size_t i = 0; i < tree->count; i++) {
            buffer_add_text(out, i ? ", " : "(");
            print(out, tree->operands[i], ALONE);
        }
        buffer_add_char(out, ')');
    } else if (tree->count == 1) {
        buffer_add_text(out, expr_operators[tree->kind].text);
        print(out, tree->operands[0], ENCLOSED);
    } else {
        print_binary(out, tree, place);
    }
}

void expr_print(buffer *out, const expr *tree)
{
    print(out, tree, ALONE);
}
