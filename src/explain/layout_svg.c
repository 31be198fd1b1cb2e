/* Draws a layout: one box for the elements that share a lane and a register. The hue is the lane's, and the
 * shade the register's. All text is ours, so none needs escaping. */
#include "explain/layout_view.h"

#include <math.h>

/* In pixels. */
enum {
    MARGIN = 24,
    HEADER_HEIGHT = 76,
    LEGEND_HEIGHT = 84,
    AXIS_WIDTH = 48,
    AXIS_HEIGHT = 36,
    PANEL_GAP = 20,
    BOX_WIDTH = 40,
    PACKED_BOX_WIDTH = 48, /* with room for "120-127" above it */
    BOX_HEIGHT = 28,
    ROOMY_WIDTH = 640, /* a narrow matrix is stretched toward this */
    WRAP_WIDTH = 1200,
    LEAST_WIDTH = 736,
    LANE_KEY_WIDTH = 6,
    SHADE_KEY_WIDTH = 64,
    KEY_HEIGHT = 16,
};

enum { SHADE_COUNT = 4 };

typedef struct {
    buffer *svg;
    const layout_view *view;
    layout_axis across, down;
    layout_axis packed;        /* the axis along which a register holds several elements */
    unsigned cell[AXIS_COUNT]; /* the pixels of one element */
    unsigned panel_width, panel_height, panels_across;
} drawing;

/* HSL to 0xRRGGBB, since not every reader of SVG takes hsl(). */
static unsigned colour(double hue, double lightness)
{
    const double saturation = 0.66;
    double reach = saturation * fmin(lightness, 1 - lightness);
    unsigned rgb = 0;
    for (unsigned channel = 0; channel < 3; channel++) {
        double sector = fmod(12 - 4 * channel + hue / 30, 12);
        double level = lightness - reach * fmax(-1, fmin(fmin(sector - 3, 9 - sector), 1));
        rgb = rgb << 8 | (unsigned)lround(255 * level);
    }
    return rgb;
}

/* Each quarter of the wave has its own family of hues, as the layouts and blgp move lanes by quarters. */
static double lane_hue(unsigned lane)
{
    static const double families[] = { 192, 18, 96, 268 };
    return families[lane / BLGP_LANES] + 2 * (lane % BLGP_LANES);
}

static double shade(const layout *matrix, unsigned reg)
{
    unsigned per_item = howmany(matrix->item_bits, REGISTER_BITS);
    unsigned step = reg / per_item % SHADE_COUNT;
    return 0.9 - 0.065 * step;
}

static void add_label(buffer *svg, const char *style, unsigned x, unsigned y, const char *text)
{
    buffer_printf(svg, "<text class=\"%s\" x=\"%u\" y=\"%u\">%s</text>\n", style, x, y, text);
}

static void add_number_label(buffer *svg, const char *style, unsigned x, unsigned y, unsigned number)
{
    add_label(svg, style, x, y, arena_printf(svg->memory, "%u", number));
}

static void add_swatch(buffer *svg, unsigned x, unsigned y, unsigned width, unsigned height, unsigned fill)
{
    buffer_printf(svg, "<rect x=\"%u\" y=\"%u\" width=\"%u\" height=\"%u\" fill=\"#%06x\"/>", x, y, width,
                  height, fill);
}

/* The last element along `axis` that shares the lane and register of `first`. */
static element box_end(const layout *matrix, element first, layout_axis axis)
{
    element_place start = layout_locate(matrix, first);
    element next = first;
    while (++next.at[axis] < matrix->extent[axis]) {
        element_place place = layout_locate(matrix, next);
        if (place.lane != start.lane || place.reg != start.reg)
            break;
    }
    next.at[axis]--;
    return next;
}

static void draw_box(const drawing *page, unsigned left, unsigned top, element first, element last)
{
    const layout_view *view = page->view;
    const layout *matrix = &view->matrix;
    bool is_selected = false;
    for (element each = first; each.at[page->packed] <= last.at[page->packed]; each.at[page->packed]++)
        is_selected |= view_selects(view, each);

    element_place place = layout_locate(matrix, first), end = layout_locate(matrix, last);
    unsigned x = left + first.at[page->across] * page->cell[page->across];
    unsigned y = top + first.at[page->down] * page->cell[page->down];
    unsigned width = (last.at[page->across] - first.at[page->across] + 1) * page->cell[page->across];
    unsigned height = (last.at[page->down] - first.at[page->down] + 1) * page->cell[page->down];
    element_place bits = { place.lane, place.item, place.reg, place.bit_lo, end.bit_hi };
    buffer_printf(page->svg, "<g%s><title>%s: %s</title>", is_selected ? "" : " opacity=\"0.3\"",
                  view_element_name(view, first, last), view_place_name(view, bits));
    add_swatch(page->svg, x, y, width - 1, height - 1,
               colour(lane_hue(place.lane), shade(matrix, place.reg)));
    add_number_label(page->svg, "lane", x + width / 2, y + height / 2 - 1, place.lane);
    add_label(page->svg, "reg", x + width / 2, y + height / 2 + 9, view_register_name(view, bits));
    buffer_add_text(page->svg, "</g>\n");
}

/* Numbers each box's elements. The panel's cells start at (`left`, `top`). */
static void draw_axis(const drawing *page, layout_axis axis, unsigned left, unsigned top)
{
    const layout *matrix = &page->view->matrix;
    for (element first = { 0 }; first.at[axis] < matrix->extent[axis];) {
        unsigned from = first.at[axis], to = box_end(matrix, first, axis).at[axis];
        unsigned middle = (from + to + 1) * page->cell[axis] / 2;
        const char *range = from == to ? arena_printf(page->svg->memory, "%u", from)
                                       : arena_printf(page->svg->memory, "%u-%u", from, to);
        if (axis == page->across)
            add_label(page->svg, "tick", left + middle, top - 6, range);
        else
            add_label(page->svg, "side", left - 6, top + middle + 3, range);
        first.at[axis] = to + 1;
    }
}

static void draw_panel(const drawing *page, unsigned block)
{
    const layout *matrix = &page->view->matrix;
    buffer *svg = page->svg;
    unsigned left = MARGIN + block % page->panels_across * page->panel_width + AXIS_WIDTH;
    unsigned top = HEADER_HEIGHT + block / page->panels_across * page->panel_height + AXIS_HEIGHT;
    if (matrix->extent[AXIS_BLOCK] > 1)
        add_label(svg, "block", left, top - 22, arena_printf(svg->memory, "block %u", block));
    add_label(svg, "corner", left - 6, top - 6,
              arena_printf(svg->memory, "%s \\ %s", matrix->axis_names[page->down],
                           matrix->axis_names[page->across]));
    draw_axis(page, page->across, left, top);
    draw_axis(page, page->down, left, top);

    layout_axis loose = page->packed == AXIS_ROW ? AXIS_COL : AXIS_ROW;
    for (unsigned line = 0; line < matrix->extent[loose]; line++) {
        element first = { { block } };
        first.at[loose] = line;
        while (first.at[page->packed] < matrix->extent[page->packed]) {
            element last = box_end(matrix, first, page->packed);
            draw_box(page, left, top, first, last);
            first.at[page->packed] = last.at[page->packed] + 1;
        }
    }
}

static void draw_legend(const drawing *page, unsigned top)
{
    const layout *matrix = &page->view->matrix;
    buffer *svg = page->svg;
    unsigned left = MARGIN + AXIS_WIDTH;
    add_label(svg, "key", left, top, "Lane: the hue, and the number in a box");
    for (unsigned lane = 0; lane < MATRIX_LANES; lane++) {
        unsigned x = left + lane * LANE_KEY_WIDTH;
        add_swatch(svg, x, top + 8, LANE_KEY_WIDTH, KEY_HEIGHT, colour(lane_hue(lane), 0.78));
        if (lane % BLGP_LANES == 0 || lane == MATRIX_LANES - 1)
            add_number_label(svg, "tick", x + LANE_KEY_WIDTH / 2, top + KEY_HEIGHT + 20, lane);
    }

    left += MATRIX_LANES * LANE_KEY_WIDTH + 2 * PANEL_GAP;
    unsigned step = howmany(matrix->item_bits, REGISTER_BITS), registers = layout_register_count(matrix);
    add_label(svg, "key", left, top,
              registers > step * SHADE_COUNT ? "Register: the shade, repeating" : "Register: the shade");
    for (unsigned reg = 0; reg < MIN(registers, step * SHADE_COUNT); reg += step, left += SHADE_KEY_WIDTH) {
        add_swatch(svg, left, top + 8, SHADE_KEY_WIDTH - 1, KEY_HEIGHT,
                   colour(lane_hue(8), shade(matrix, reg)));
        element_place whole = { .reg = reg, .bit_hi = step * REGISTER_BITS - 1 };
        add_label(svg, "tick", left + SHADE_KEY_WIDTH / 2, top + KEY_HEIGHT + 20,
                  view_register_name(page->view, whole));
    }
    if (view_remark(page->view))
        add_label(svg, "key", MARGIN + AXIS_WIDTH, top + KEY_HEIGHT + 44, view_remark(page->view));
}

static drawing plan(buffer *svg, const layout_view *view)
{
    const layout *matrix = &view->matrix;
    bool is_transposed = view->question->transpose;
    drawing page = { svg, view, is_transposed ? AXIS_ROW : AXIS_COL, is_transposed ? AXIS_COL : AXIS_ROW,
                     matrix->digits[0].axis == AXIS_COL ? AXIS_ROW : AXIS_COL };
    page.cell[page.across] = page.packed == page.across ? PACKED_BOX_WIDTH : BOX_WIDTH;
    page.cell[page.down] = BOX_HEIGHT;

    /* The elements of one register fill one box, which grows until each has a few pixels. */
    unsigned items = MIN(matrix->span[IN_ITEM], MAX(1, REGISTER_BITS / matrix->item_bits));
    unsigned elements = items * matrix->span[IN_COMMON];
    page.cell[page.packed] = howmany(page.cell[page.packed], elements);
    unsigned columns = matrix->extent[page.across] * matrix->extent[AXIS_BLOCK];
    page.cell[page.across] = MAX(page.cell[page.across], MIN(2 * BOX_WIDTH, ROOMY_WIDTH / columns));

    page.panel_width = AXIS_WIDTH + matrix->extent[page.across] * page.cell[page.across];
    page.panel_height = AXIS_HEIGHT + matrix->extent[page.down] * page.cell[page.down] + PANEL_GAP;
    page.panels_across = matrix->extent[AXIS_BLOCK];
    while (page.panels_across > 1 && page.panels_across * page.panel_width > WRAP_WIDTH)
        page.panels_across /= 2;
    return page;
}

void view_draw(buffer *svg, const layout_view *view)
{
    drawing page = plan(svg, view);
    unsigned blocks = view->matrix.extent[AXIS_BLOCK];
    unsigned legend_top = HEADER_HEIGHT + blocks / page.panels_across * page.panel_height + PANEL_GAP / 2;
    unsigned width = 2 * MARGIN + MAX(LEAST_WIDTH, page.panels_across * page.panel_width);
    unsigned height = legend_top + LEGEND_HEIGHT - (view_remark(view) ? 0 : MARGIN);
    const char *title = subject_title(svg->memory, view->instruction);
    buffer_printf(
        svg,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%u\" height=\"%u\" viewBox=\"0 0 %u %u\" "
        "font-family=\"Helvetica, Arial, sans-serif\" fill=\"#1f2328\">\n<title>%s</title>\n",
        width, height, width, height, title);
    buffer_add_text(svg, "<style>\n"
                         ".title { font-size: 17px; font-weight: bold }\n"
                         ".subtitle { font-size: 13px; fill: #57606a }\n"
                         ".block { font-size: 12px; font-weight: bold }\n"
                         ".corner { font-size: 12px; font-style: italic; text-anchor: end }\n"
                         ".side { font-size: 10px; fill: #57606a; text-anchor: end }\n"
                         ".tick { font-size: 10px; fill: #57606a; text-anchor: middle }\n"
                         ".lane { font-size: 11px; font-weight: bold; text-anchor: middle }\n"
                         ".reg { font-size: 9px; text-anchor: middle }\n"
                         ".key { font-size: 12px; fill: #57606a }\n"
                         "</style>\n");
    add_swatch(svg, 0, 0, width, height, 0xffffff);
    add_label(svg, "title", MARGIN, MARGIN + 14, title);
    add_label(svg, "subtitle", MARGIN, MARGIN + 36, view_heading(view));
    for (unsigned block = 0; block < blocks; block++)
        draw_panel(&page, block);
    draw_legend(&page, legend_top);
    buffer_add_text(svg, "</svg>\n");
}
