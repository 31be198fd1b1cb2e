/* The names of elements and places, and the three tables that are made of them. */
#include "explain/layout_view.h"

layout_view layout_view_of(arena *memory, const mfma_layout_question *question, const subject *instruction,
                           mfma_matrix which)
{
    layout_view view = { memory, question, instruction, layout_of(instruction, which), REG_VGPR0 };
    if (instruction->written) {
        register_range written = inst_registers(instruction->written, view.matrix.role);
        if (written.count && reg_is_vector(written.first))
            view.first_register = written.first;
    }
    return view;
}

static bool lets_through(const unsigned *wanted, unsigned lowest, unsigned highest)
{
    return !wanted || (lowest <= *wanted && *wanted <= highest);
}

bool view_selects(const layout_view *view, element which)
{
    const mfma_layout_question *question = view->question;
    const unsigned *wanted[AXIS_COUNT] = { question->block, question->row, question->col };
    for (layout_axis axis = 0; axis < AXIS_COUNT; axis++)
        if (!lets_through(wanted[axis], which.at[axis], which.at[axis]))
            return false;
    element_place place = layout_locate(&view->matrix, which);
    return lets_through(question->lane, place.lane, place.lane) &&
           lets_through(question->reg, place.reg, place.reg + place.bit_hi / REGISTER_BITS);
}

const char *view_heading(const layout_view *view)
{
    const layout *matrix = &view->matrix;
    unsigned blocks = matrix->extent[AXIS_BLOCK], registers = layout_register_count(matrix);
    return arena_printf(view->memory, "%s: %s%u x %u %s in %u register%s", matrix->name,
                        blocks > 1 ? arena_printf(view->memory, "%u blocks of ", blocks) : "",
                        matrix->extent[AXIS_ROW], matrix->extent[AXIS_COL], matrix->type, registers,
                        registers > 1 ? "s" : "");
}

const char *view_remark(const layout_view *view)
{
    const layout *matrix = &view->matrix;
    if (matrix->role == F_SCALE_A || matrix->role == F_SCALE_B)
        return "Scale s applies to the 32 elements from k = 32 * s on.";
    if (matrix->span[IN_COMMON] > 1)
        return matrix->role == F_SRC0
                   ? "Four columns share the bits of the two elements that are kept, the lower k first."
                   : "Four columns share two 2-bit indices, which say which two of them are kept.";
    if (subject_negates(view->instruction, matrix->role))
        return "The neg modifier negates each element as it is read.";
    return NULL;
}

static void add_range(buffer *out, unsigned first, unsigned last)
{
    buffer_add_decimal(out, first);
    if (last != first) {
        buffer_add_char(out, ':');
        buffer_add_decimal(out, last);
    }
}

const char *view_element_name(const layout_view *view, element first, element last)
{
    buffer name = { .memory = view->memory };
    buffer_add_text(&name, subject_negates(view->instruction, view->matrix.role) ? "-" : "");
    buffer_add_text(&name, view->matrix.name);
    for (layout_axis axis = AXIS_ROW; axis <= AXIS_COL; axis++) {
        buffer_add_char(&name, '[');
        add_range(&name, first.at[axis], last.at[axis]);
        buffer_add_char(&name, ']');
    }
    if (view->matrix.extent[AXIS_BLOCK] > 1) {
        buffer_add_text(&name, ".B");
        add_range(&name, first.at[AXIS_BLOCK], last.at[AXIS_BLOCK]);
    }
    return buffer_terminate(&name);
}

const char *view_register_name(const layout_view *view, element_place place)
{
    return registers_text(
        view->memory, (register_range){ view->first_register + place.reg, place.bit_hi / REGISTER_BITS + 1 });
}

/* Empty for whole registers. */
static const char *bits_suffix(arena *memory, element_place place)
{
    bool is_whole = !place.bit_lo && (place.bit_hi + 1) % REGISTER_BITS == 0;
    return is_whole ? "" : arena_printf(memory, ".[%u:%u]", place.bit_hi, place.bit_lo);
}

const char *view_place_name(const layout_view *view, element_place place)
{
    return arena_printf(view->memory, "%s{%u}%s", view_register_name(view, place), place.lane,
                        bits_suffix(view->memory, place));
}

static void add_matrix_table(node *parent, const layout_view *view, unsigned block)
{
    const layout *matrix = &view->matrix;
    arena *memory = view->memory;
    const char **labels = arena_array(memory, const char *, matrix->extent[AXIS_COL]);
    for (unsigned col = 0; col < matrix->extent[AXIS_COL]; col++)
        labels[col] = arena_printf(memory, "%s=%u", matrix->axis_names[AXIS_COL], col);

    node *table = add_group(parent, NODE_TABLE, NULL,
                            matrix->extent[AXIS_BLOCK] > 1 ? arena_printf(memory, "Block %u", block) : "");
    for (unsigned row = 0; row < matrix->extent[AXIS_ROW]; row++) {
        node *line = add_row(table);
        add_printf(line, NULL, matrix->name, "%s=%u", matrix->axis_names[AXIS_ROW], row);
        for (unsigned col = 0; col < matrix->extent[AXIS_COL]; col++)
            add_text(line, NULL, labels[col],
                     view_place_name(view, layout_locate(matrix, (element){ { block, row, col } })));
    }
    if (view->question->transpose)
        table_transpose(table);
}

/* The elements that are read from one item: one as a rule, but any number after a broadcast. Of elements that
 * share an item by sparsity, only the first is listed. */
typedef VEC(element) readers;

/* Indexed by item * MATRIX_LANES + lane. */
static readers *find_readers(const layout_view *view)
{
    const layout *matrix = &view->matrix;
    readers *all = arena_array(view->memory, readers, matrix->span[IN_ITEM] * MATRIX_LANES);
    for (size_t i = 0; i < layout_element_count(matrix); i += matrix->span[IN_COMMON]) {
        element_place place = layout_locate(matrix, layout_element(matrix, i));
        *vec_push(view->memory, &all[place.item * MATRIX_LANES + place.lane]) = layout_element(matrix, i);
    }
    return all;
}

static bool is_in_next_block(element first, element second)
{
    first.at[AXIS_BLOCK]++;
    return !memcmp(&first, &second, sizeof first);
}

/* Names what lies in a run of lanes and items, given the readers of its first and last corner. */
static const char *name_contents(const layout_view *view, const readers *first, const readers *last)
{
    if (!first->count)
        return "unused";
    buffer names = { .memory = view->memory };
    for (size_t i = 0; i < first->count; i++) {
        element start = first->items[i];
        while (i + 1 < first->count && is_in_next_block(first->items[i], first->items[i + 1]))
            i++;
        element end = last->items[i];
        end.at[AXIS_COL] += view->matrix.span[IN_COMMON] - 1;
        buffer_add_text(&names, names.size ? " " : "");
        buffer_add_text(&names, view_element_name(view, start, end));
    }
    return buffer_terminate(&names);
}

/* A row for each run of `lanes` lanes, and a column for each run of `items` items. */
static node *add_lane_table(node *parent, const layout_view *view, unsigned lanes, unsigned items)
{
    const layout *matrix = &view->matrix;
    const readers *all = find_readers(view);
    const char **labels = arena_array(view->memory, const char *, matrix->span[IN_ITEM]);
    for (unsigned item = 0; item < matrix->span[IN_ITEM]; item += items) {
        element_place bits = layout_item(matrix, 0, item);
        bits.bit_hi += (items - 1) * matrix->item_bits;
        labels[item] = arena_printf(view->memory, "%s%s", view_register_name(view, bits),
                                    bits_suffix(view->memory, bits));
    }

    node *table = add_group(parent, NODE_TABLE, NULL, "");
    for (unsigned lane = 0; lane < MATRIX_LANES; lane += lanes) {
        node *line = add_row(table);
        if (lanes > 1)
            add_printf(line, NULL, matrix->name, "lanes %u-%u", lane, lane + lanes - 1);
        else
            add_printf(line, NULL, matrix->name, "lane %u", lane);
        for (unsigned item = 0; item < matrix->span[IN_ITEM]; item += items)
            add_text(line, NULL, labels[item],
                     name_contents(view, &all[item * MATRIX_LANES + lane],
                                   &all[(item + items - 1) * MATRIX_LANES + lane + lanes - 1]));
    }
    return table;
}

/* The lanes of a group differ in one coordinate only, and so do the items of a register. */
static void add_register_table(node *parent, const layout_view *view)
{
    const layout *matrix = &view->matrix;
    unsigned lanes = MIN(matrix->digits[0].size, matrix->blgp ? BLGP_LANES : MATRIX_LANES), items = 1;
    while (items < matrix->span[IN_ITEM] && items * matrix->item_bits % REGISTER_BITS)
        items *= 2;
    node *table = add_lane_table(parent, view, lanes, items);
    bool registers_go_down = lanes >= BLGP_LANES;
    if (registers_go_down != view->question->transpose)
        table_transpose(table);
}

void view_add_tables(node *parent, const layout_view *view)
{
    if (view->question->view == MFMA_VIEW_MATRIX) {
        for (unsigned block = 0; block < view->matrix.extent[AXIS_BLOCK]; block++)
            add_matrix_table(parent, view, block);
        add_note(parent, NULL, "Each cell is register{lane}.[bits].");
    } else if (view->question->view == MFMA_VIEW_LANES) {
        node *table = add_lane_table(parent, view, 1, 1);
        if (view->question->transpose)
            table_transpose(table);
    } else {
        add_register_table(parent, view);
        bool is_by_column = view->matrix.digits[0].axis == AXIS_COL;
        bool is_packed = view->matrix.item_bits < REGISTER_BITS && view->matrix.span[IN_ITEM] > 1;
        add_note(parent, NULL,
                 arena_printf(view->memory, "In each cell the %s rises with the lane%s.",
                              is_by_column ? "column" : "row", is_packed ? ", and k with the bits" : ""));
    }
}
