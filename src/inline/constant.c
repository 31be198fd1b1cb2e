#include "inline/constant.h"

#include "support/buffer.h"
#include "support/radix.h"

enum { NESTING_LIMIT = 200 };

typedef enum {
    NO_OPERATOR,
    LOGICAL_OR,
    LOGICAL_AND,
    BIT_OR,
    BIT_XOR,
    BIT_AND,
    EQUAL,
    UNEQUAL,
    LESS,
    GREATER,
    AT_MOST,
    AT_LEAST,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    PLUS,
    MINUS,
    TIMES,
    DIVIDED,
    REMAINDER,
    OPERATOR_COUNT
} binary_operator;

// clang-format off
static const struct {
    char text[3];
    uint8_t precedence;
} operators[OPERATOR_COUNT] = {
    [LOGICAL_OR]  = { "||", 1 },
    [LOGICAL_AND] = { "&&", 2 },
    [BIT_OR]      = { "|", 3 },
    [BIT_XOR]     = { "^", 4 },
    [BIT_AND]     = { "&", 5 },
    [EQUAL]       = { "==", 6 }, [UNEQUAL] = { "!=", 6 },
    [LESS]        = { "<", 7 },  [GREATER] = { ">", 7 }, [AT_MOST] = { "<=", 7 }, [AT_LEAST] = { ">=", 7 },
    [SHIFT_LEFT]  = { "<<", 8 }, [SHIFT_RIGHT] = { ">>", 8 },
    [PLUS]        = { "+", 9 },  [MINUS] = { "-", 9 },
    [TIMES]       = { "*", 10 }, [DIVIDED] = { "/", 10 }, [REMAINDER] = { "%", 10 },
};
// clang-format on

typedef struct {
    const c_token *next, *end;
    int64_t assumed;
    unsigned depth;
    bool failed;
} reader;

static binary_operator operator_of(const c_token *token)
{
    for (binary_operator op = LOGICAL_OR; token->kind == C_OTHER && op < OPERATOR_COUNT; op++)
        if (token->text.data[0] == operators[op].text[0] && str_is(token->text, operators[op].text))
            return op;
    return NO_OPERATOR;
}

static bool accept(reader *in, char punctuation)
{
    bool is_there = in->next < in->end && c_token_is(in->next, punctuation);
    in->next += is_there;
    return is_there;
}

static c_constant fail(reader *in)
{
    in->failed = true;
    in->next = in->end;
    return (c_constant){ in->assumed, false };
}

static bool integer_value(str text, int64_t *value)
{
    char digits[80];
    size_t size = 0;
    for (size_t i = 0; i < text.size && size < sizeof digits; i++)
        if (!strchr("'uUlLzZ", text.data[i]))
            digits[size++] = text.data[i];
    return str_to_integer((str){ digits, size }, (uint64_t *)value);
}

static c_constant apply(binary_operator op, c_constant left, c_constant right)
{
    int64_t a = left.value, b = right.value;
    bool known = left.is_known && right.is_known;
    if ((op == DIVIDED || op == REMAINDER) && (!b || (b == -1 && a == INT64_MIN)))
        return (c_constant){ 0, false };
    // clang-format off
    switch (op) {
    case LOGICAL_OR:  return (c_constant){ a || b, known || (left.is_known && a) || (right.is_known && b) };
    case LOGICAL_AND: return (c_constant){ a && b, known || (left.is_known && !a) || (right.is_known && !b) };
    case BIT_OR:      return (c_constant){ a | b, known };
    case BIT_XOR:     return (c_constant){ a ^ b, known };
    case BIT_AND:     return (c_constant){ a & b, known };
    case EQUAL:       return (c_constant){ a == b, known };
    case UNEQUAL:     return (c_constant){ a != b, known };
    case LESS:        return (c_constant){ a < b, known };
    case GREATER:     return (c_constant){ a > b, known };
    case AT_MOST:     return (c_constant){ a <= b, known };
    case AT_LEAST:    return (c_constant){ a >= b, known };
    case SHIFT_LEFT:  return (c_constant){ (int64_t)((uint64_t)a << (b & 63)), known };
    /* A negative value may really be unsigned, and of any width. */
    case SHIFT_RIGHT: return (c_constant){ a >> (b & 63), known && a >= 0 };
    case PLUS:        return (c_constant){ (int64_t)((uint64_t)a + (uint64_t)b), known };
    case MINUS:       return (c_constant){ (int64_t)((uint64_t)a - (uint64_t)b), known };
    case TIMES:       return (c_constant){ (int64_t)((uint64_t)a * (uint64_t)b), known };
    case DIVIDED:     return (c_constant){ a / b, known };
    default:          return (c_constant){ a % b, known };
    }
    // clang-format on
}

static c_constant read_name(reader *in, str name)
{
    if (str_is(name, "true") || str_is(name, "false"))
        return (c_constant){ str_is(name, "true"), true };
    for (size_t depth = accept(in, '('); depth && in->next < in->end; in->next++)
        depth = depth + c_token_is(in->next, '(') - c_token_is(in->next, ')');
    return (c_constant){ in->assumed, false };
}

static c_constant read_conditional(reader *in);
static c_constant read_unary(reader *in);

static c_constant read_operand(reader *in)
{
    const c_token *token = in->next++;
    c_constant result = { 0, !token->is_doubtful };
    if (token->kind == C_NAME)
        return read_name(in, token->text);
    if (token->kind == C_NUMBER)
        return integer_value(token->text, &result.value) ? result : fail(in);
    if (c_token_is(token, '(')) {
        result = read_conditional(in);
        return accept(in, ')') ? result : fail(in);
    }
    if (c_token_is(token, '!'))
        return apply(EQUAL, read_unary(in), (c_constant){ 0, true });
    if (c_token_is(token, '~'))
        return apply(BIT_XOR, read_unary(in), (c_constant){ -1, true });
    binary_operator sign = operator_of(token);
    return sign == PLUS || sign == MINUS ? apply(sign, result, read_unary(in)) : fail(in);
}

static c_constant read_nested(reader *in, c_constant (*read)(reader *in))
{
    if (in->next == in->end || in->depth == NESTING_LIMIT)
        return fail(in);
    in->depth++;
    c_constant result = read(in);
    in->depth--;
    return result;
}

static c_constant read_unary(reader *in)
{
    return read_nested(in, read_operand);
}

static c_constant read_binary(reader *in, unsigned above)
{
    c_constant left = read_unary(in);
    while (in->next < in->end) {
        binary_operator op = operator_of(in->next);
        if (operators[op].precedence <= above)
            break;
        in->next++;
        left = apply(op, left, read_binary(in, operators[op].precedence));
    }
    return left;
}

static c_constant read_conditional(reader *in)
{
    c_constant condition = read_binary(in, 0);
    if (!accept(in, '?'))
        return condition;
    c_constant if_true = read_nested(in, read_conditional);
    if (!accept(in, ':'))
        return fail(in);
    c_constant if_false = read_nested(in, read_conditional);
    c_constant result = condition.value ? if_true : if_false;
    result.is_known &= condition.is_known;
    return result;
}

c_constant c_evaluate(const c_token *tokens, size_t count, int64_t assumed)
{
    if (!count)
        return (c_constant){ assumed, false };
    reader in = { tokens, tokens + count, assumed };
    c_constant result = read_conditional(&in);
    return in.failed || in.next < in.end ? fail(&in) : result;
}

/* True if no operator outside brackets binds more loosely than a sum. */
static bool is_sum(const c_token *tokens, size_t count)
{
    long depth = 0;
    for (const c_token *token = tokens; token < tokens + count; token++) {
        depth += c_token_is(token, '(') - c_token_is(token, ')');
        binary_operator op = operator_of(token);
        if (!depth && (c_token_is(token, '?') || (op != NO_OPERATOR && op < PLUS)))
            return false;
    }
    return true;
}

relative_value c_evaluate_relative(arena *memory, const c_token *tokens, size_t count)
{
    c_constant whole = c_evaluate(tokens, count, 0);
    if (whole.is_known)
        return (relative_value){ STR(""), whole.value };

    c_constant offset = { 0, true };
    for (bool has_terms = is_sum(tokens, count); has_terms && count >= 3; count -= 2) {
        binary_operator sign = operator_of(&tokens[count - 2]);
        c_constant term = c_evaluate(&tokens[count - 1], 1, 0);
        if ((sign != PLUS && sign != MINUS) || !term.is_known || operator_of(&tokens[count - 3]))
            break;
        offset = apply(sign, offset, term);
    }
    buffer base = { .memory = memory };
    for (size_t i = 0; i < count; i++) {
        buffer_add(&base, tokens[i].text);
        buffer_add_char(&base, ' ');
    }
    return (relative_value){ count ? buffer_str(&base) : STR("?"), offset.value };
}
