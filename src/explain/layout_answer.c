/* Answers a question about a layout: all of it, some elements, or how one result comes about. */
#include "explain/layout_view.h"

static bool check_matrix(explain_job *job, const subject *instruction, mfma_matrix which)
{
    if (subject_has_matrix(instruction, which))
        return true;
    buffer present = { .memory = job->memory };
    for (mfma_matrix each = 0; each <= MFMA_MATRIX_SCALE_B; each++)
        if (subject_has_matrix(instruction, each))
            buffer_printf(&present, "%s%s", present.size ? ", " : "", layout_of(instruction, each).name);
    return refuse(job, "bad-option", "%s has no such matrix%s; it has %s", instruction->row->name,
                  which == MFMA_MATRIX_C ? ", since it adds to D" : "", buffer_terminate(&present));
}

static bool check_selection(explain_job *job, const layout_view *view, bool *is_narrowed)
{
    const mfma_layout_question *question = view->question;
    const struct {
        const char *name;
        const unsigned *value;
        unsigned count;
    } choices[] = {
        { "block", question->block, view->matrix.extent[AXIS_BLOCK] },
        { "row", question->row, view->matrix.extent[AXIS_ROW] },
        { "column", question->col, view->matrix.extent[AXIS_COL] },
        { "register", question->reg, layout_register_count(&view->matrix) },
        { "lane", question->lane, MATRIX_LANES },
    };
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        if (choices[i].value && *choices[i].value >= choices[i].count)
            return refuse(job, "bad-option", "%s of %s has no %s %u; they count from 0 to %u",
                          view->matrix.name, view->instruction->row->name, choices[i].name, *choices[i].value,
                          choices[i].count - 1);
        *is_narrowed |= choices[i].value != NULL;
    }
    return true;
}

static void add_element(node *table, const layout_view *view, element which, bool is_for_people)
{
    element_place place = layout_locate(&view->matrix, which);
    node *row = add_row(table);
    if (is_for_people) {
        add_text(row, NULL, "Element", view_element_name(view, which, which));
        add_text(row, NULL, "Register", view_register_name(view, place));
        add_number(row, NULL, "Lane", place.lane);
        add_printf(row, NULL, "Bits", "%u:%u", place.bit_hi, place.bit_lo);
        return;
    }
    add_number(row, "block", NULL, which.at[AXIS_BLOCK]);
    add_number(row, "row", NULL, which.at[AXIS_ROW]);
    add_number(row, "col", NULL, which.at[AXIS_COL]);
    add_number(row, "register", NULL, place.reg);
    add_number(row, "lane", NULL, place.lane);
    add_number(row, "bit_lo", NULL, place.bit_lo);
    add_number(row, "bit_hi", NULL, place.bit_hi);
}

/* A term is named after what is stored where it is read, which differs from `wanted` after a broadcast. */
static void add_term(node *row, const layout_view *input, element wanted, const char *key, const char *label)
{
    element_place place = layout_locate(&input->matrix, wanted);
    element stored = layout_stored_element(&input->matrix, wanted);
    add_printf(row, key, label, "%s at %s", view_element_name(input, stored, stored),
               view_place_name(input, place));
}

static void add_calculation(node *root, const layout_view *d, element result)
{
    const subject *instruction = d->instruction;
    unsigned block = result.at[AXIS_BLOCK];
    layout_view a = layout_view_of(d->memory, d->question, instruction, MFMA_MATRIX_A);
    layout_view b = layout_view_of(d->memory, d->question, instruction, MFMA_MATRIX_B);
    bool has_c = subject_has_matrix(instruction, MFMA_MATRIX_C);
    layout_view c = has_c ? layout_view_of(d->memory, d->question, instruction, MFMA_MATRIX_C) : *d;

    node *sum = add_group(root, NODE_RECORD, "calculation", "It is the sum of");
    add_term(sum, &c, result, "addend", "The addend");
    node *products = add_group(sum, NODE_TABLE, "products",
                               !has_c ? "and these products, where the index keeps A's element"
                               : instruction->row->shape.kind == MATRIX_SCALED
                                   ? "and these products, each times its two scales"
                                   : "and these products");
    for (unsigned k = 0; k < instruction->row->shape.k; k++) {
        node *row = add_row(products);
        add_term(row, &a, (element){ { block, result.at[AXIS_ROW], k } }, "a", "From A");
        add_term(row, &b, (element){ { block, k, result.at[AXIS_COL] } }, "b", "From B");
    }
}

static void add_selection(node *root, const layout_view *view, bool is_for_people)
{
    node *table = add_group(root, NODE_TABLE, "elements", "");
    element chosen = { 0 };
    size_t count = 0;
    for (size_t i = 0; i < layout_element_count(&view->matrix); i++) {
        if (view_selects(view, layout_element(&view->matrix, i))) {
            chosen = layout_element(&view->matrix, i);
            add_element(table, view, chosen, is_for_people);
            count++;
        }
    }
    if (count == 1 && view->matrix.role == F_DST)
        add_calculation(root, view, chosen);
    if (!count) {
        add_element(table, view, chosen, is_for_people); /* only to name the columns */
        table->first = table->last = NULL;
        add_note(root, NULL, "The instruction reads no such element from there.");
    }
}

static void add_dimensions(node *root, const layout_view *view)
{
    const layout *matrix = &view->matrix;
    subject_add_identity(root, view->instruction);
    add_text(root, "matrix", NULL, matrix->name);
    add_text(root, "type", NULL, matrix->type);
    add_number(root, "blocks", NULL, matrix->extent[AXIS_BLOCK]);
    add_number(root, "rows", NULL, matrix->extent[AXIS_ROW]);
    add_number(root, "cols", NULL, matrix->extent[AXIS_COL]);
    add_number(root, "registers", NULL, layout_register_count(matrix));
    add_flag(root, "negated", NULL, subject_negates(view->instruction, matrix->role));
}

static const node *answer_layout(explain_job *job, const void *context)
{
    const mfma_layout_question *question = context;
    subject instruction;
    if (!subject_read(job, &question->instruction, &instruction) ||
        !check_matrix(job, &instruction, question->matrix))
        return NULL;
    layout_view view = layout_view_of(job->memory, question, &instruction, question->matrix);
    bool is_narrowed = false;
    if (!check_selection(job, &view, &is_narrowed))
        return NULL;
    if (job->format == MFMA_EXPLAIN_SVG) {
        view_draw(&job->picture, &view);
        return NULL;
    }

    node *root = document_create(job->memory, subject_title(job->memory, &instruction));
    add_dimensions(root, &view);
    add_note(root, NULL, view_heading(&view));
    bool is_for_people = job->format != MFMA_EXPLAIN_CSV && job->format != MFMA_EXPLAIN_JSON;
    if (is_for_people && !is_narrowed)
        view_add_tables(root, &view);
    else
        add_selection(root, &view, is_for_people);
    if (view_remark(&view))
        add_note(root, NULL, view_remark(&view));
    return root;
}

mfma_explanation *mfma_explain_layout(const mfma_layout_question *question, mfma_explain_format format)
{
    return explain(answer_layout, question, format, MFMA_EXPLAIN_SVG);
}
