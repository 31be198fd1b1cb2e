/* The rules are those of the CDNA4 guide, sections 7.1.4 to 7.1.6, 7.2.1 and 7.5.1. They hold for the
 * older targets too. */
#include "explain/layout.h"

enum { SPARSE_GROUP = 4, INDEX_PAIR_BITS = 4, SCALE_GROUP = 32, SCALE_BITS = 8, SPLIT_REGISTERS = 8 };

/* Deals the next `size` values of an axis to a home. Extents and spans grow as the digits come. */
static void deal(layout *matrix, layout_axis axis, unsigned size, layout_home home)
{
    layout_digit *last = matrix->digit_count ? &matrix->digits[matrix->digit_count - 1] : NULL;
    if (last && last->axis == axis && last->home == home)
        last->size *= size;
    else if (size > 1)
        matrix->digits[matrix->digit_count++] =
            (layout_digit){ axis, home, matrix->extent[axis], size, matrix->span[home] };
    matrix->extent[axis] *= size;
    matrix->span[home] *= size;
}

/* A or B, and what describes them. `depth` is the extent along K, of which `shared` elements have one item.
 * An operand of eight registers is laid out as two of four, one for each half of K. */
static void deal_input(layout *matrix, const matrix_shape *shape, unsigned depth, unsigned shared,
                       unsigned registers)
{
    bool is_right = matrix->role == F_SRC1 || matrix->role == F_SCALE_B;
    layout_axis outer = is_right ? AXIS_COL : AXIS_ROW, inner = is_right ? AXIS_ROW : AXIS_COL;
    matrix->axis_names[outer] = is_right ? "j" : "i";
    matrix->axis_names[inner] = depth == shape->k ? "k" : "s";

    deal(matrix, outer, is_right ? shape->n : shape->m, IN_LANE);
    deal(matrix, AXIS_BLOCK, shape->blocks, IN_LANE);
    unsigned lane_groups = MATRIX_LANES / matrix->span[IN_LANE];
    unsigned halves = registers == SPLIT_REGISTERS ? 2 : 1;
    deal(matrix, inner, shared, IN_COMMON);
    deal(matrix, inner, depth / (shared * lane_groups * halves), IN_ITEM);
    deal(matrix, inner, lane_groups, IN_LANE);
    deal(matrix, inner, halves, IN_ITEM);
}

/* C or D. A lane holds four adjacent rows, or one of f64. Small blocks lie side by side in the lanes. */
static void deal_result(layout *matrix, const matrix_shape *shape)
{
    unsigned height = shape->result == ELEMENT_F64 ? 1 : 4;
    unsigned blocks_across = MAX(1, MATRIX_LANES * height / (shape->m * shape->n));
    deal(matrix, AXIS_COL, shape->n, IN_LANE);
    deal(matrix, AXIS_BLOCK, blocks_across, IN_LANE);
    deal(matrix, AXIS_ROW, height, IN_ITEM);
    deal(matrix, AXIS_ROW, MATRIX_LANES / matrix->span[IN_LANE], IN_LANE);
    deal(matrix, AXIS_ROW, shape->m / matrix->extent[AXIS_ROW], IN_ITEM);
    deal(matrix, AXIS_BLOCK, shape->blocks / blocks_across, IN_ITEM);
}

bool subject_has_matrix(const subject *instruction, mfma_matrix which)
{
    matrix_kind kind = instruction->row->shape.kind;
    if (which >= MFMA_MATRIX_SCALE_A)
        return kind == MATRIX_SCALED && which <= MFMA_MATRIX_SCALE_B;
    return which != (kind == MATRIX_SPARSE ? MFMA_MATRIX_C : MFMA_MATRIX_INDEX);
}

static void set_type(layout *matrix, element_type type)
{
    matrix->type = element_name(type);
    matrix->item_bits = element_bits(type);
}

static void lay_out_a(layout *matrix, const subject *instruction)
{
    const matrix_shape *shape = &instruction->row->shape;
    bool is_sparse = shape->kind == MATRIX_SPARSE;
    set_type(matrix, element_in_format(shape->a, instruction->cbsz));
    if (is_sparse)
        matrix->item_bits *= 2; /* the two that are kept of four */
    deal_input(matrix, shape, shape->k, is_sparse ? SPARSE_GROUP : 1,
               matrix_registers(shape, F_SRC0, instruction->cbsz));
    if (subject_modifier_meaning(instruction, F_CBSZ) == MODIFIER_BROADCAST) {
        matrix->cbsz = instruction->cbsz;
        matrix->abid = instruction->abid;
    }
}

static void lay_out_b(layout *matrix, const subject *instruction)
{
    const matrix_shape *shape = &instruction->row->shape;
    set_type(matrix, element_in_format(shape->b, instruction->blgp));
    deal_input(matrix, shape, shape->k, 1, matrix_registers(shape, F_SRC1, instruction->blgp));
    if (subject_modifier_meaning(instruction, F_BLGP) == MODIFIER_SWIZZLE)
        matrix->blgp = instruction->blgp;
}

layout layout_of(const subject *instruction, mfma_matrix which)
{
    static const struct {
        const char *name;
        field role;
    } operands[] = { { "A", F_SRC0 },     { "B", F_SRC1 },          { "C", F_SRC2 },         { "D", F_DST },
                     { "index", F_SRC2 }, { "scale-a", F_SCALE_A }, { "scale-b", F_SCALE_B } };
    const matrix_shape *shape = &instruction->row->shape;
    layout matrix = { .name = operands[which].name,
                      .role = operands[which].role,
                      .axis_names = { "block", "i", "j" },
                      .extent = { 1, 1, 1 },
                      .span = { 1, 1, 1 } };
    if (which == MFMA_MATRIX_A) {
        lay_out_a(&matrix, instruction);
    } else if (which == MFMA_MATRIX_B) {
        lay_out_b(&matrix, instruction);
    } else if (which == MFMA_MATRIX_INDEX) {
        matrix.type = "u2";
        matrix.item_bits = INDEX_PAIR_BITS;
        matrix.first_bit = instruction->cbsz ? 0 : instruction->abid * matrix_index_bits(shape);
        deal_input(&matrix, shape, shape->k, SPARSE_GROUP, 1);
    } else if (which >= MFMA_MATRIX_SCALE_A) {
        matrix.type = "e8m0";
        matrix.item_bits = SCALE_BITS;
        matrix.first_bit = instruction->scale_bytes[which - MFMA_MATRIX_SCALE_A] * SCALE_BITS;
        deal_input(&matrix, shape, shape->k / SCALE_GROUP, 1, 1);
    } else {
        set_type(&matrix, shape->result);
        deal_result(&matrix, shape);
    }
    return matrix;
}

size_t layout_element_count(const layout *matrix)
{
    return matrix->extent[AXIS_BLOCK] * matrix->extent[AXIS_ROW] * matrix->extent[AXIS_COL];
}

element layout_element(const layout *matrix, size_t index)
{
    unsigned rows = matrix->extent[AXIS_ROW], cols = matrix->extent[AXIS_COL];
    return (element){ { index / cols / rows, index / cols % rows, index % cols } };
}

static unsigned blgp_source_lane(unsigned blgp, unsigned lane)
{
    /* For each quarter of the wave, the quarter that it reads. */
    static const uint8_t sources[][4] = { { 0, 1, 2, 3 }, { 0, 1, 0, 1 }, { 2, 3, 2, 3 }, { 1, 2, 3, 0 },
                                          { 0, 0, 0, 0 }, { 1, 1, 1, 1 }, { 2, 2, 2, 2 }, { 3, 3, 3, 3 } };
    return sources[blgp][lane / BLGP_LANES] * BLGP_LANES + lane % BLGP_LANES;
}

element_place layout_item(const layout *matrix, unsigned lane, unsigned item)
{
    unsigned bit = matrix->first_bit + item * matrix->item_bits, bit_lo = bit % REGISTER_BITS;
    return (element_place){ lane, item, bit / REGISTER_BITS, bit_lo, bit_lo + matrix->item_bits - 1 };
}

element_place layout_locate(const layout *matrix, element which)
{
    which.at[AXIS_BLOCK] = (which.at[AXIS_BLOCK] >> matrix->cbsz << matrix->cbsz) + matrix->abid;
    unsigned homes[HOME_COUNT] = { 0 };
    for (const layout_digit *digit = matrix->digits; digit < matrix->digits + matrix->digit_count; digit++)
        homes[digit->home] += which.at[digit->axis] / digit->divisor % digit->size * digit->stride;
    return layout_item(matrix, blgp_source_lane(matrix->blgp, homes[IN_LANE]), homes[IN_ITEM]);
}

element layout_stored_element(const layout *matrix, element wanted)
{
    element_place place = layout_locate(matrix, wanted);
    element stored = { 0 };
    for (const layout_digit *digit = matrix->digits; digit < matrix->digits + matrix->digit_count; digit++) {
        unsigned home = digit->home == IN_LANE   ? place.lane
                        : digit->home == IN_ITEM ? place.item
                                                 : wanted.at[digit->axis];
        stored.at[digit->axis] += home / digit->stride % digit->size * digit->divisor;
    }
    return stored;
}

unsigned layout_register_count(const layout *matrix)
{
    return howmany(matrix->span[IN_ITEM] * matrix->item_bits, REGISTER_BITS);
}

/* Appends "factor * (name / divisor % size)" for a `name` below `limit`, without what changes nothing. */
static void add_term(buffer *sum, unsigned factor, const char *name, unsigned divisor, unsigned size,
                     unsigned limit)
{
    bool wraps = divisor * size < limit, needs_parentheses = factor > 1 && (divisor > 1 || wraps);
    buffer_add_text(sum, sum->size ? " + " : "");
    if (factor > 1)
        buffer_printf(sum, "%u * ", factor);
    buffer_printf(sum, "%s%s", needs_parentheses ? "(" : "", name);
    if (divisor > 1)
        buffer_printf(sum, " / %u", divisor);
    if (wraps)
        buffer_printf(sum, " %% %u", size);
    buffer_add_text(sum, needs_parentheses ? ")" : "");
}

const char *layout_home_formula(arena *memory, const layout *matrix, layout_home home)
{
    buffer sum = { .memory = memory };
    for (const layout_digit *digit = matrix->digits; digit < matrix->digits + matrix->digit_count; digit++)
        if (digit->home == home)
            add_term(&sum, digit->stride, matrix->axis_names[digit->axis], digit->divisor, digit->size,
                     matrix->extent[digit->axis]);
    return sum.size ? buffer_terminate(&sum) : "0";
}

const char *layout_axis_formula(arena *memory, const layout *matrix, layout_axis axis)
{
    buffer sum = { .memory = memory };
    for (const layout_digit *digit = matrix->digits; digit < matrix->digits + matrix->digit_count; digit++)
        if (digit->axis == axis && digit->home != IN_COMMON)
            add_term(&sum, digit->divisor, digit->home == IN_LANE ? "lane" : "item", digit->stride,
                     digit->size, matrix->span[digit->home]);
    return sum.size ? buffer_terminate(&sum) : "0";
}
