/* Where the elements of a matrix operand lie in a wave's registers.
 *
 * Each lane holds a row of equal items, packed from bit 0 of the operand's first register. Every layout
 * deals out the binary digits of an element's block, row and column to its lane and item numbers, so one
 * list of digits gives the look-up, and the formulas in both directions. */
#ifndef EXPLAIN_LAYOUT_H
#define EXPLAIN_LAYOUT_H

#include "explain/subject.h"

typedef enum { AXIS_BLOCK, AXIS_ROW, AXIS_COL, AXIS_COUNT } layout_axis;
/* Elements that differ only in an IN_COMMON digit share one item. */
typedef enum { IN_LANE, IN_ITEM, IN_COMMON, HOME_COUNT } layout_home;

/* Adds (coordinate / divisor % size) * stride to its home. */
typedef struct {
    layout_axis axis;
    layout_home home;
    unsigned divisor, size, stride;
} layout_digit;

enum { MOST_DIGITS = 6, BLGP_LANES = MATRIX_LANES / 4 };

typedef struct {
    const char *name;
    const char *type;
    field role;
    const char *axis_names[AXIS_COUNT];
    unsigned extent[AXIS_COUNT];
    unsigned span[HOME_COUNT]; /* lanes; items in a lane; columns in an item */
    unsigned item_bits;
    unsigned first_bit; /* of item 0 */
    layout_digit digits[MOST_DIGITS];
    size_t digit_count;
    unsigned cbsz, abid, blgp; /* as far as they move this operand's elements */
} layout;

typedef struct {
    unsigned at[AXIS_COUNT];
} element;

/* The bits count from bit 0 of `reg`, and go on into the next register for f64 and for some 6-bit items. */
typedef struct {
    unsigned lane, item, reg, bit_lo, bit_hi;
} element_place;

bool subject_has_matrix(const subject *instruction, mfma_matrix which);
layout layout_of(const subject *instruction, mfma_matrix which);

size_t layout_element_count(const layout *matrix);
/* By block, then row, then column. */
element layout_element(const layout *matrix, size_t index);
/* Where the instruction reads or writes the element, after the modifiers. */
element_place layout_locate(const layout *matrix, element which);
/* The element that was put, with no modifiers in mind, where `wanted` is read from. */
element layout_stored_element(const layout *matrix, element wanted);
element_place layout_item(const layout *matrix, unsigned lane, unsigned item);
unsigned layout_register_count(const layout *matrix);

/* C expressions that leave the modifiers out: "i + 16 * (k / 4)" for a home, "lane % 16" for an axis. */
const char *layout_home_formula(arena *memory, const layout *matrix, layout_home home);
const char *layout_axis_formula(arena *memory, const layout *matrix, layout_axis axis);

#endif
