/* The directives that fill and align. */
#include "asm/emit.h"

#include <inttypes.h>

enum { BY_POWER = 0x100 }; /* beside the size of the fill value */

static bool refuse_layout(assembler *as, const expr *tree, span where)
{
    return fail(as, "expression-value", where, "expected assembly-time absolute expression: %s",
                expr_explain(as->in.scratch, &as->symbols, tree));
}

bool layout_value(assembler *as, const expr *tree, span where, int64_t *value)
{
    *value = 0;
    if (expr_absolute(&as->symbols, tree, value) || as->listing)
        return true;
    if (!as->symbols.culprit)
        return refuse_layout(as, tree, where);
    if (as->guess_count == as->history->guesses.count)
        *vec_push(as->memory, &as->history->guesses) = (layout_guess){ 0 };
    layout_guess *guess = &as->history->guesses.items[as->guess_count++];
    *guess = (layout_guess){ expr_copy(as->memory, tree), where, *value = guess->value };
    return true;
}

bool layout_settle(assembler *as, bool is_last_pass)
{
    bool is_settled = true;
    as->history->guesses.count = as->guess_count;
    vec_for_each (guess, &as->history->guesses) {
        int64_t assumed = guess->value;
        if (!expr_absolute(&as->symbols, guess->tree, &guess->value))
            refuse_layout(as, guess->tree, guess->where);
        else if (guess->value != assumed && is_last_pass && is_settled)
            fail(as, "expression-value", guess->where,
                 "this size does not settle: it depends on the bytes that it adds");
        is_settled &= guess->value == assumed;
    }
    return is_settled;
}

typedef struct {
    int64_t value;
    span where; /* NO_SPAN if it was left out */
} optional_number;

static bool read_optional(assembler *as, optional_number *out)
{
    if (!accept_char(as, ',') || as->in.token.kind == ',')
        return true;
    location begin = token_span(as).begin;
    bool is_sound = read_absolute(as, &out->value);
    out->where = span_since(as, begin);
    return is_sound;
}

static bool read_count(assembler *as, const expr **tree, optional_number *count)
{
    location begin = token_span(as).begin;
    if (!read_passing_expression(as, tree))
        return false;
    count->where = span_since(as, begin);
    return layout_value(as, *tree, count->where, &count->value);
}

static bool fill(assembler *as, int variant)
{
    (void)variant;
    const expr *tree;
    optional_number count, size = { 1 }, pattern = { 0 };
    if (!read_count(as, &tree, &count) || !read_optional(as, &size) || !read_optional(as, &pattern) ||
        !expect_end(as))
        return false;
    if (size.value < 0) {
        diag_warning(as->sink, "no-effect", size.where, "'.fill' directive with negative size has no effect");
        return true;
    }
    if (size.value > 8)
        diag_warning(as->sink, "cut-value", size.where,
                     "'.fill' directive with size greater than 8 has been truncated to 8");
    if (size.value > 4 && !fits_unsigned(pattern.value, 32))
        diag_warning(as->sink, "cut-value", pattern.where,
                     "'.fill' directive pattern has been truncated to 32-bits");
    if (count.value < 0 && !as->listing)
        diag_warning(as->sink, "no-effect", count.where,
                     "'.fill' directive with negative repeat count has no effect");
    size.value = MIN(size.value, 8);
    list_expression(as, "\t.fill\t", tree, "");
    list(as, ", %" PRId64 ", 0x%" PRIx32 "\n", size.value, (uint32_t)pattern.value);
    return emit_repeated(as, (uint32_t)pattern.value, (unsigned)size.value, (uint64_t)MAX(count.value, 0));
}

static bool space(assembler *as, int variant)
{
    (void)variant;
    const expr *tree;
    optional_number size, byte = { 0 };
    if (!read_count(as, &tree, &size) || !read_optional(as, &byte))
        return false;
    if (size.value < 0)
        return fail(as, "directive-value", size.where, "invalid number of bytes: it is %" PRId64, size.value);
    if (size.value || !tree->is_constant) {
        list_expression(as, "\t.zero\t", tree, "");
        if (byte.value)
            list(as, ",%d", (int)byte.value);
        list(as, "\n");
    }
    return emit_repeated(as, (uint8_t)byte.value, 1, (uint64_t)size.value);
}

/* .ds: a count of zeroed values. */
static bool storage(assembler *as, int size)
{
    int64_t count;
    if (!read_absolute(as, &count) || !emit_repeated(as, 0, (unsigned)size, (uint64_t)MAX(count, 0)))
        return false;
    if (count > 0)
        list(as, "\t.zero\t%" PRId64 "\n", count * size);
    return true;
}

bool emit_up_to(assembler *as, const expr *offset, uint8_t byte, span where)
{
    list_expression(as, ".org ", offset, "");
    list(as, ", %u\n", byte);
    expr_value place;
    if (expr_evaluate(&as->symbols, offset, &place) == EXPR_OK && place.add && place.add->entry.section)
        offset = expr_binary(as->in.scratch, EXPR_SUBTRACT, offset,
                             expr_symbol(as->in.scratch, (symbol *)as->section->symbol, R_AMDGPU_NONE));
    int64_t end, size = (int64_t)object_section_size(as->section);
    if (!layout_value(as, offset, where, &end))
        return false;
    if (end < size)
        return as->listing || fail(as, "directive-value", where,
                                   "invalid .org offset '%" PRId64 "' (at offset '%" PRId64 "')", end, size);
    return emit_repeated(as, byte, 1, (uint64_t)(end - size));
}

static bool origin(assembler *as, int variant)
{
    (void)variant;
    location begin = token_span(as).begin;
    const expr *offset;
    optional_number byte = { 0 };
    return read_passing_expression(as, &offset) && read_optional(as, &byte) &&
           emit_up_to(as, offset, (uint8_t)byte.value, span_since(as, begin));
}

static bool read_alignment(assembler *as, bool by_power, uint64_t *alignment)
{
    location begin = token_span(as).begin;
    int64_t value;
    if (!read_absolute(as, &value))
        return false;
    span where = span_since(as, begin);
    if (by_power && (uint64_t)value >= 32)
        return fail(as, "directive-value", where,
                    "invalid alignment value: it is a power of two, from 0 to 31");
    *alignment = by_power ? UINT64_C(1) << value : MAX((uint64_t)value, 1);
    if (*alignment & (*alignment - 1))
        return fail(as, "directive-value", where, "alignment must be a power of 2");
    return *alignment <= UINT32_MAX ||
           fail(as, "directive-value", where, "alignment must be smaller than 2**32");
}

static void list_alignment(assembler *as, uint64_t alignment, unsigned size, const uint64_t *pattern,
                           int64_t most)
{
    list(as, "%s%d",
         size == 1   ? "\t.p2align\t"
         : size == 2 ? ".p2alignw "
                     : ".p2alignl ",
         __builtin_ctzll(alignment));
    if (pattern)
        list(as, ", 0x%" PRIx64, *pattern);
    if (most)
        list(as, "%s, %" PRId64, pattern ? "" : ", ", most);
    list(as, "\n");
}

static bool align(assembler *as, int format)
{
    unsigned size = (unsigned)format & ~(unsigned)BY_POWER;
    if (format == (BY_POWER | 1) && at_end(as)) {
        diag_warning(as->sink, "no-effect", token_span(as),
                     "p2align directive with no operand(s) is ignored");
        return true;
    }
    uint64_t alignment = 1;
    optional_number filler = { 0 }, most = { 0 };
    if (!read_alignment(as, format & BY_POWER, &alignment) || !read_optional(as, &filler) ||
        !read_optional(as, &most) || !expect_end(as))
        return false;
    if (most.where.begin && most.value < 1)
        return fail(as, "directive-value", most.where,
                    "alignment directive can never be satisfied in this many bytes, ignoring maximum bytes "
                    "expression");
    if ((uint64_t)most.value >= alignment) {
        diag_warning(as->sink, "no-effect", most.where,
                     "maximum bytes expression exceeds alignment and has no effect");
        most.value = 0;
    }
    object_section *section = as->section;
    bool is_code = section->flags & SHF_EXECINSTR && section->type != SHT_NOBITS && !filler.where.begin;
    uint64_t pattern = section->type == SHT_NOBITS ? 0 : (uint64_t)filler.value & low_bits(8 * size);
    list_alignment(as, alignment, is_code ? 1 : size, is_code ? NULL : &pattern, most.value);

    section->alignment = MAX(section->alignment, alignment);
    uint64_t gap = -object_section_size(section) & (alignment - 1);
    if (most.value && gap > (uint64_t)most.value)
        return true;
    if (!is_code && gap % size)
        return fail(as, "directive-value", as->statement,
                    "a gap of %" PRIu64 " bytes cannot be filled with values of %u", gap, size);
    return is_code ? emit_code_padding(as, gap) : emit_repeated(as, pattern, size, gap / size);
}

// clang-format off
const directive layout_directives[] = {
    { ".p2align", align, BY_POWER | 1 }, { ".p2alignw", align, BY_POWER | 2 }, { ".p2alignl", align, BY_POWER | 4 },
    { ".balign",  align, 1 },            { ".balignw",  align, 2 },            { ".balignl",  align, 4 },
    { ".align",   align, 1 },            { ".align32",  align, 4 },
    { ".fill",    fill },
    { ".zero",    space }, { ".space", space }, { ".skip", space },
    { ".org",     origin },
    { ".reloc",   add_relocation },
    { ".ds.b", storage, 1 }, { ".ds.w", storage, 2 }, { ".ds",   storage, 2 },  { ".ds.l", storage, 4 },
    { ".ds.s", storage, 4 }, { ".ds.d", storage, 8 }, { ".ds.p", storage, 12 }, { ".ds.x", storage, 12 },
    { NULL },
};
// clang-format on
