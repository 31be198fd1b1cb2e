/* The directives that emit numbers, strings and files. */
#include "asm/emit.h"
#include "asm/input.h"
#include "asm/symbols.h"
#include "syntax/literal.h"
#include "syntax/shortcut.h"

enum { REAL = 0x100 }; /* beside a size */

static void list_value(assembler *as, const expr *value, unsigned size)
{
    list_expression(as,
                    size == 1   ? "\t.byte\t"
                    : size == 2 ? "\t.short\t"
                    : size == 4 ? "\t.long\t"
                                : "\t.quad\t",
                    value, "\n");
}

static bool emit_number(assembler *as, uint64_t value, unsigned size)
{
    if (as->listing)
        list_value(as, expr_number(as->in.scratch, (int64_t)value), size);
    return emit_bytes(as, &value, size);
}

static bool write_text(assembler *as, str text)
{
    if (text.size == 1)
        return emit_number(as, (uint8_t)text.data[0], 1);
    if (as->listing && text.size) {
        bool is_terminated = text.data[text.size - 1] == '\0';
        buffer_add_text(as->listing, is_terminated ? "\t.asciz\t" : "\t.ascii\t");
        literal_print_string(as->listing, (str){ text.data, text.size - is_terminated });
        buffer_add_char(as->listing, '\n');
    }
    return emit_bytes(as, text.data, text.size);
}

static bool read_real(assembler *as, unsigned size, uint64_t *bits)
{
    bool is_negative = accept_char(as, '-');
    if (!is_negative)
        accept_char(as, '+');
    const token *number = &as->in.token;
    str text = token_text(number);
    bool is_decimal = (number->kind == TOKEN_INTEGER || number->kind == TOKEN_BIG_INTEGER) &&
                      strspn(text.data, "0123456789") == text.size;
    uint64_t sign = UINT64_C(1) << (8 * size - 1);
    if (str_equal_ignoring_case(text, STR("nan")))
        *bits = sign - 1;
    else if (number->kind == TOKEN_REAL || is_decimal || str_equal_ignoring_case(text, STR("inf")) ||
             str_equal_ignoring_case(text, STR("infinity")))
        *bits = literal_real_bits(text, size);
    else
        return fail_at_token(as, "invalid floating point literal");
    *bits |= is_negative ? sign : 0;
    reader_advance(&as->in);
    return true;
}

static bool read_octa(assembler *as)
{
    uint64_t halves[2];
    if (as->in.token.kind != TOKEN_INTEGER && as->in.token.kind != TOKEN_BIG_INTEGER)
        return fail_at_token(as, "unknown token in expression: .octa takes plain numbers");
    if (!literal_wide_integer(&as->in.token, halves))
        return fail_at_token(as, "out of range literal value");
    reader_advance(&as->in);
    return emit_number(as, halves[0], 8) && emit_number(as, halves[1], 8);
}

static bool read_values(assembler *as, int format, int64_t count)
{
    unsigned size = (unsigned)format & ~(unsigned)REAL;
    location begin = token_span(as).begin;
    const expr *value;
    uint64_t bits = 0;
    if (format & REAL ? !read_real(as, size, &bits) : !read_passing_expression(as, &value))
        return false;
    if (format & REAL)
        value = expr_number(as->in.scratch, (int64_t)bits);
    for (; count > 0; count--) {
        if (!emit_value(as, value, size, span_since(as, begin)))
            return false;
        if (as->listing)
            list_value(as, value, size);
    }
    return true;
}

static bool read_value(assembler *as, int format)
{
    if (format == 16)
        return read_octa(as);
    /* Shipped kernels are often nothing but lines of plain numbers. */
    const token *next = &as->in.token;
    if (next->kind != TOKEN_INTEGER || (format & REAL) ||
        !fits_unsigned((int64_t)next->integer, 8U * format) || !ends_expression(reader_peek(&as->in)))
        return read_values(as, format, 1);
    uint64_t number = next->integer;
    reader_advance(&as->in);
    return emit_number(as, number, (unsigned)format);
}

static bool values(assembler *as, int format)
{
    return read_each(as, read_value, format);
}

/* .dcb: a count, and the value to repeat. */
static bool repeated_value(assembler *as, int format)
{
    int64_t count;
    return read_absolute(as, &count) && expect_comma(as) && input_charge(as, 16, (uint64_t)MAX(count, 0)) &&
           read_values(as, format, count);
}

static bool read_text(assembler *as, int is_terminated)
{
    do {
        str text;
        if (!read_string(as, &text) || !write_text(as, text))
            return false;
    } while (!is_terminated && at_string(as));
    return !is_terminated || emit_number(as, 0, 1);
}

static bool strings(assembler *as, int is_terminated)
{
    return read_each(as, read_text, is_terminated);
}

static str encode_leb128(char bytes[10], int64_t value, bool is_signed)
{
    for (size_t size = 0;;) {
        bool is_last = is_signed ? fits_signed(value, 7) : fits_unsigned(value, 7);
        bytes[size++] = (char)((value & 0x7f) | (is_last ? 0 : 0x80));
        if (is_last)
            return (str){ bytes, size };
        value = is_signed ? value >> 7 : (int64_t)((uint64_t)value >> 7);
    }
}

static bool read_leb128(assembler *as, int is_signed)
{
    location begin = token_span(as).begin;
    const expr *tree;
    int64_t value;
    if (!read_passing_expression(as, &tree) || !layout_value(as, tree, span_since(as, begin), &value))
        return false;
    char bytes[10];
    str encoded = encode_leb128(bytes, value, is_signed);
    if (tree->is_constant)
        return write_text(as, encoded);
    list_expression(as, is_signed ? "\t.sleb128 " : "\t.uleb128 ", tree, "\n");
    return emit_bytes(as, encoded.data, encoded.size);
}

static bool leb128(assembler *as, int is_signed)
{
    return read_each(as, read_leb128, is_signed);
}

static bool include_binary(assembler *as, int variant)
{
    (void)variant;
    str bytes;
    int64_t skip = 0, count = INT64_MAX;
    if (!input_read_binary(as, &bytes))
        return false;
    location begin = token_span(as).end;
    if (accept_char(as, ',') && ((as->in.token.kind != ',' && !read_absolute(as, &skip)) ||
                                 (accept_char(as, ',') && !read_absolute(as, &count))))
        return false;
    if (skip < 0 || (uint64_t)skip > bytes.size)
        return fail(as, "directive-value", span_since(as, begin),
                    skip < 0 ? "skip is negative: the file has %zu bytes"
                             : "skip is past the end: the file has %zu bytes",
                    bytes.size);
    if (count < 0) {
        diag_warning(as->sink, "no-effect", span_since(as, begin), "negative count has no effect");
        return true;
    }
    return write_text(as, (str){ bytes.data + skip, MIN(bytes.size - (size_t)skip, (uint64_t)count) });
}

// clang-format off
const directive data_directives[] = {
    { ".long",  values, 4 }, { ".int",   values, 4 }, { ".4byte", values, 4 }, { ".dc.l", values, 4 },
    { ".byte",  values, 1 }, { ".dc.b",  values, 1 },
    { ".short", values, 2 }, { ".value", values, 2 }, { ".2byte", values, 2 }, { ".dc.w", values, 2 },
    { ".dc",    values, 2 },
    { ".quad",  values, 8 }, { ".8byte", values, 8 }, { ".dc.a",  values, 8 },
    { ".octa",  values, 16 },
    { ".float",  values, REAL | 4 }, { ".single", values, REAL | 4 }, { ".dc.s", values, REAL | 4 },
    { ".double", values, REAL | 8 }, { ".dc.d",   values, REAL | 8 },
    { ".dcb.b", repeated_value, 1 }, { ".dcb.w", repeated_value, 2 }, { ".dcb", repeated_value, 2 },
    { ".dcb.l", repeated_value, 4 }, { ".dcb.s", repeated_value, REAL | 4 }, { ".dcb.d", repeated_value, REAL | 8 },
    { ".ascii",   strings, false }, { ".asciz",   strings, true }, { ".string", strings, true },
    { ".uleb128", leb128, false },  { ".sleb128", leb128, true },
    { ".incbin",  include_binary },
    { NULL },
};
// clang-format on
