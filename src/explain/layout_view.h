/* A layout as a question asks to see it. */
#ifndef EXPLAIN_LAYOUT_VIEW_H
#define EXPLAIN_LAYOUT_VIEW_H

#include "explain/layout.h"

typedef struct {
    arena *memory;
    const mfma_layout_question *question;
    const subject *instruction;
    layout matrix;
    unsigned first_register; /* a REG_ number: that of a written line, else v0 */
} layout_view;

layout_view layout_view_of(arena *memory, const mfma_layout_question *question, const subject *instruction,
                           mfma_matrix which);

/* True if the question's row, column, block, register and lane all let the element through. */
bool view_selects(const layout_view *view, element which);

/* "A: 16 x 32 f16 in 4 registers". */
const char *view_heading(const layout_view *view);
/* What else the reader must know of this operand, or NULL. */
const char *view_remark(const layout_view *view);
/* "A[2][5]", and ".B3" for a block; "A[0:15][4:5]" from one corner of a box to the other. */
const char *view_element_name(const layout_view *view, element first, element last);
/* "v1" or "v[2:3]": the registers that hold some of the bits. */
const char *view_register_name(const layout_view *view, element_place place);
/* "v1{18}.[31:16]": register, lane and bits, as AMD's calculator writes them. */
const char *view_place_name(const layout_view *view, element_place place);

/* Adds the tables of the question's mfma_layout_view. */
void view_add_tables(node *parent, const layout_view *view);
void view_draw(buffer *svg, const layout_view *view);

#endif
