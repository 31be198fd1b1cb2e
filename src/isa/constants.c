#include "isa/constants.h"

// clang-format off
const value_type_info value_types[TYPE_COUNT] = {
    [TYPE_B32]     = { 32, 32, FLOAT_SINGLE },
    [TYPE_B16]     = { 16, 32, FLOAT_SINGLE }, /* the hardware hands it the low half of a 32-bit constant */
    [TYPE_F16]     = { 16, 16, FLOAT_HALF },
    [TYPE_BF16]    = { 16, 16, FLOAT_BRAIN },
    [TYPE_PK_F16]  = { 32, 32, FLOAT_HALF },
    [TYPE_PK_BF16] = { 32, 32, FLOAT_BRAIN },
    [TYPE_B64]     = { 64, 64, FLOAT_DOUBLE },
    [TYPE_F64]     = { 64, 64, FLOAT_DOUBLE },
};

static const struct {
    char text[24];
    uint64_t bits[FLOAT_FORMAT_COUNT];
} inline_floats[INLINE_FLOAT_COUNT] = {
    { "0.5",                 { 0x3800, 0x3f00, 0x3f000000, 0x3fe0000000000000 } },
    { "-0.5",                { 0xb800, 0xbf00, 0xbf000000, 0xbfe0000000000000 } },
    { "1.0",                 { 0x3c00, 0x3f80, 0x3f800000, 0x3ff0000000000000 } },
    { "-1.0",                { 0xbc00, 0xbf80, 0xbf800000, 0xbff0000000000000 } },
    { "2.0",                 { 0x4000, 0x4000, 0x40000000, 0x4000000000000000 } },
    { "-2.0",                { 0xc000, 0xc000, 0xc0000000, 0xc000000000000000 } },
    { "4.0",                 { 0x4400, 0x4080, 0x40800000, 0x4010000000000000 } },
    { "-4.0",                { 0xc400, 0xc080, 0xc0800000, 0xc010000000000000 } },
    { "0.15915494309189532", { 0x3118, 0x3e22, 0x3e22f983, 0x3fc45f306dc9c882 } },
};

static const struct {
    uint8_t exponent_bits, fraction_bits;
} float_formats[FLOAT_FORMAT_COUNT] = {
    [FLOAT_HALF] = { 5, 10 }, [FLOAT_BRAIN] = { 8, 7 }, [FLOAT_SINGLE] = { 8, 23 }, [FLOAT_DOUBLE] = { 11, 52 },
};
// clang-format on

unsigned inline_code(value_type type, uint64_t value)
{
    const value_type_info *info = &value_types[type];
    int64_t integer = sign_extend(value, info->compared_bits);
    if (integer >= INLINE_INTEGER_MIN && integer <= INLINE_INTEGER_MAX)
        return (unsigned)(integer >= 0 ? CODE_INLINE_ZERO + integer : CODE_INLINE_MINUS_ONE - 1 - integer);
    value &= UINT64_MAX >> (64 - info->compared_bits);
    for (unsigned i = 0; i < INLINE_FLOAT_COUNT; i++)
        if (inline_floats[i].bits[info->format] == value)
            return CODE_INLINE_FLOAT + i;
    return CODE_LITERAL;
}

int64_t inline_value(value_type type, unsigned code)
{
    if (!code_is_inline_integer(code))
        return (int64_t)inline_floats[code - CODE_INLINE_FLOAT].bits[value_types[type].format];
    return code < CODE_INLINE_MINUS_ONE ? (int64_t)code - CODE_INLINE_ZERO
                                        : CODE_INLINE_MINUS_ONE - 1 - (int64_t)code;
}

void inline_print(buffer *out, value_type type, unsigned code)
{
    if (code_is_inline_integer(code)) {
        buffer_add_decimal(out, inline_value(type, code));
        return;
    }
    str text = str_of(inline_floats[code - CODE_INLINE_FLOAT].text);
    const size_t single_precision_size = strlen("0.15915494");
    if (value_types[type].format != FLOAT_DOUBLE && text.size > single_precision_size)
        text.size = single_precision_size;
    buffer_add(out, text);
}

/* Shifts right, rounding to nearest and ties to even. */
static uint64_t shift_and_round(uint64_t value, unsigned shift, bool *is_exact)
{
    if (shift >= 64) {
        *is_exact = !value;
        return 0;
    }
    uint64_t kept = value >> shift, lost = value - (kept << shift), half = UINT64_C(1) << (shift - 1);
    *is_exact = !lost;
    return kept + (lost > half || (lost == half && (kept & 1)));
}

bool float_convert(double value, float_format format, uint64_t *bits)
{
    enum { DOUBLE_FRACTION = 52, DOUBLE_BIAS = 1023, DOUBLE_INFINITY = 0x7ff };
    memcpy(bits, &value, sizeof value);
    if (format == FLOAT_DOUBLE)
        return true;
    unsigned exponent_bits = float_formats[format].exponent_bits,
             fraction_bits = float_formats[format].fraction_bits;
    uint64_t sign = *bits >> 63 << (exponent_bits + fraction_bits);
    uint64_t hidden_bit = UINT64_C(1) << DOUBLE_FRACTION, infinity = ((UINT64_C(1) << exponent_bits) - 1)
                                                                     << fraction_bits;
    int stored = (int)(*bits >> DOUBLE_FRACTION & DOUBLE_INFINITY);
    uint64_t significand = (*bits & (hidden_bit - 1)) | (stored ? hidden_bit : 0);

    /* The hidden bit adds one to the exponent, as does a carry from rounding. */
    int exponent = stored - DOUBLE_BIAS + (1 << (exponent_bits - 1)) - 2;
    bool is_exact;
    unsigned shift = DOUBLE_FRACTION - fraction_bits + (exponent < 0 ? (unsigned)-exponent : 0);
    uint64_t magnitude = shift_and_round(significand, shift, &is_exact) +
                         (exponent > 0 ? (uint64_t)exponent << fraction_bits : 0);
    *bits = sign | (magnitude < infinity ? magnitude : infinity);
    return magnitude < infinity ? is_exact || magnitude >> fraction_bits : stored == DOUBLE_INFINITY;
}
