/* llvm-mc lists each field of a descriptor as a mask and a shift of its whole word, simplified by what is
 * known of the word's bits. FileCheck suites hold that text, so this stops where LLVM's simplifier does. */
#include "asm/amdhsa.h"

enum { DEPTH_LIMIT = 16 };

typedef struct {
    uint64_t zeros, ones;
} known_bits;

static known_bits exactly(uint64_t value)
{
    return (known_bits){ ~value, value };
}

static bool is_exact(known_bits bits)
{
    return (bits.zeros | bits.ones) == UINT64_MAX;
}

/* A bit of a sum is known if both its inputs are, and the smallest and largest sums carry the same into it.
 */
static known_bits sum_of(known_bits a, known_bits b, unsigned carry)
{
    uint64_t largest = ~a.zeros + ~b.zeros + carry, smallest = a.ones + b.ones + carry;
    uint64_t known = (a.zeros | a.ones) & (b.zeros | b.ones) & ~(largest ^ smallest);
    return (known_bits){ ~smallest & known, smallest & known };
}

static known_bits bits_of(assembler *as, const expr *tree, unsigned depth)
{
    const known_bits nothing = { 0 };
    int64_t value;
    if (depth <= DEPTH_LIMIT && expr_absolute(&as->symbols, tree, &value))
        return exactly(value);
    if (depth >= DEPTH_LIMIT || tree->kind < EXPR_ADD || tree->kind > EXPR_OR)
        return nothing;
    known_bits a = bits_of(as, tree->operands[0], depth + 1), b = bits_of(as, tree->operands[1], depth + 1);
    bool is_shift_known = is_exact(b) && b.ones < 64;
    bool is_power_of_two = is_exact(b) && __builtin_popcountll(b.ones) == 1;
    switch (tree->kind) {
    case EXPR_ADD:
        return sum_of(a, b, 0);
    case EXPR_SUBTRACT:
        return sum_of(a, (known_bits){ b.ones, b.zeros }, 1);
    case EXPR_AND:
        return (known_bits){ a.zeros | b.zeros, a.ones & b.ones };
    case EXPR_OR:
        return (known_bits){ a.zeros & b.zeros, a.ones | b.ones };
    case EXPR_MULTIPLY:
        return is_power_of_two ? (known_bits){ ~(~a.zeros * b.ones), a.ones * b.ones } : nothing;
    case EXPR_DIVIDE:
        return is_power_of_two && a.zeros >> 63 ? (known_bits){ ~(~a.zeros / b.ones), a.ones / b.ones }
                                                : nothing;
    case EXPR_SHIFT_LEFT:
        return is_shift_known ? (known_bits){ ~(~a.zeros << b.ones), a.ones << b.ones } : nothing;
    case EXPR_SHIFT_RIGHT:
        return is_shift_known ? (known_bits){ ~(~a.zeros >> b.ones), a.ones >> b.ones } : nothing;
    default:
        return nothing;
    }
}

/* The operand that the operator leaves as it is, if the other one is neutral. */
static const expr *only_operand(assembler *as, const expr *tree, unsigned depth)
{
    bool commutes = tree->kind == EXPR_ADD || tree->kind == EXPR_OR || tree->kind == EXPR_MULTIPLY;
    if (!commutes && tree->kind != EXPR_SUBTRACT && tree->kind != EXPR_SHIFT_LEFT &&
        tree->kind != EXPR_SHIFT_RIGHT)
        return NULL;
    for (unsigned side = !commutes; side < 2; side++) {
        known_bits bits = bits_of(as, tree->operands[side], depth + 1);
        if (is_exact(bits) && bits.ones == (tree->kind == EXPR_MULTIPLY))
            return tree->operands[!side];
    }
    return NULL;
}

static const expr *simplify(assembler *as, const expr *tree, unsigned depth)
{

    bool is_unary = tree->kind > EXPR_SYMBOL && tree->kind < EXPR_ADD; /* a mask reads better as ~63 */
    known_bits bits = bits_of(as, tree, depth);
    int64_t value;
    if (expr_absolute(&as->symbols, tree, &value))
        bits = exactly(value);
    if (is_exact(bits) && !is_unary)
        return expr_number(as->memory, (int64_t)bits.ones);
    if (tree->kind <= EXPR_SYMBOL || tree->kind > (depth < DEPTH_LIMIT ? EXPR_OR_ALL : EXPR_OR))
        return tree;
    const expr *kept = only_operand(as, tree, depth);
    if (kept)
        return simplify(as, kept, depth + 1);
    const expr **operands = arena_array(as->memory, const expr *, tree->count);
    for (size_t i = 0; i < tree->count; i++)
        operands[i] = simplify(as, tree->operands[i], depth + 1);
    if (tree->kind >= EXPR_MAX)
        return expr_call(as->memory, tree->kind, operands, tree->count);
    return is_unary ? expr_unary(as->memory, tree->kind, operands[0])
                    : expr_binary(as->memory, tree->kind, operands[0], operands[1]);
}

const expr *amdhsa_simplify(assembler *as, const expr *tree)
{
    return simplify(as, tree, 0);
}
