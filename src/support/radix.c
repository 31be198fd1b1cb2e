#include "support/radix.h"

// clang-format off
const uint8_t hex_digits[256] = {
    ['0'] = 1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
    ['a'] = 11, 12, 13, 14, 15, 16,
    ['A'] = 11, 12, 13, 14, 15, 16,
};
// clang-format on

bool str_to_integer(str text, uint64_t *value)
{
    unsigned radix = 10;
    if (text.size > 1 && text.data[0] == '0') {
        char mark = ascii_lower(text.data[1]);
        radix = mark == 'x' ? 16 : mark == 'b' ? 2 : 8;
        text = str_drop(text, radix != 8 || text.data[1] == 'o' ? 2 : 1);
    }
    *value = 0;
    for (size_t i = 0; i < text.size; i++) {
        unsigned digit = digit_value(text.data[i]);
        if (digit >= radix || __builtin_mul_overflow(*value, radix, value) ||
            __builtin_add_overflow(*value, digit, value))
            return false;
    }
    return text.size > 0;
}
