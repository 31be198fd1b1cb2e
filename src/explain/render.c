/* A document as terminal text, Markdown, AsciiDoc, CSV or JSON. */
#include "explain/document.h"

#include <jansson.h>

enum { NOTE_WIDTH = 100, INDENT = 2, COLUMN_GAP = 2 };

static bool is_value(const node *item)
{
    return item->kind <= NODE_WORDS;
}

static bool is_numeric(const node *item)
{
    return item->kind == NODE_NUMBER || item->kind == NODE_PERCENT;
}

static void add_numeral(buffer *out, const node *value)
{
    buffer_add_decimal(out, value->kind == NODE_PERCENT ? value->number / 10 : value->number);
    if (value->kind == NODE_PERCENT) {
        buffer_add_char(out, '.');
        buffer_add_decimal(out, value->number % 10);
    }
}

/* Appends a value as people read it. */
static void add_shown(buffer *out, const node *value)
{
    if (value->text) {
        buffer_add_text(out, value->text);
    } else if (is_numeric(value)) {
        add_numeral(out, value);
        buffer_add_text(out, value->kind == NODE_PERCENT ? "%" : "");
    } else if (!value->first) {
        buffer_add_text(out, "none");
    }
    for (const node *word = value->first; word; word = word->next) {
        buffer_add_text(out, word->text);
        buffer_add_text(out, word->next ? ", " : "");
    }
}

static void start_paragraph(buffer *out)
{
    if (out->size && !str_ends_with(buffer_str(out), STR("\n\n")))
        buffer_add_char(out, '\n');
}

static void end_line(buffer *out)
{
    while (out->data[out->size - 1] == ' ')
        out->size--;
    buffer_add_char(out, '\n');
}

static size_t shown_width(buffer *scratch, const node *value)
{
    size_t start = scratch->size;
    add_shown(scratch, value);
    size_t width = scratch->size - start;
    scratch->size = start;
    return width;
}

typedef struct {
    size_t width;
    bool is_numeric;
} column;

static column *measure_columns(buffer *scratch, const node *table)
{
    size_t count = 0;
    for (const node *cell = table->header->first; cell; cell = cell->next)
        count++;
    column *columns = arena_array(table->memory, column, count);
    for (const node *row = table->first; row; row = row->next) {
        column *at = columns;
        for (const node *cell = row->first; cell; cell = cell->next, at++) {
            size_t width = cell->label ? shown_width(scratch, cell) : 0;
            size_t heading = cell->label ? strlen(cell->label) : 0;
            at->width = MAX(at->width, MAX(width, heading));
            at->is_numeric |= is_numeric(cell);
        }
    }
    return columns;
}

static void text_row(buffer *out, const node *row, const column *at, bool is_heading)
{
    for (const node *cell = row->first; cell; cell = cell->next, at++) {
        if (!cell->label)
            continue;
        const node *value = is_heading ? &(node){ .kind = NODE_TEXT, .text = cell->label } : cell;
        size_t padding = at->width - shown_width(out, value);
        buffer_fill(out, ' ', COLUMN_GAP + (at->is_numeric ? padding : 0));
        add_shown(out, value);
        buffer_fill(out, ' ', at->is_numeric ? 0 : padding);
    }
    end_line(out);
}

static void text_table(buffer *out, const node *table)
{
    const column *columns = measure_columns(out, table);
    text_row(out, table->header, columns, true);
    for (const node *row = table->first; row; row = row->next)
        text_row(out, row, columns, false);
}

static void markup_row(buffer *out, const node *row, const char *same_text, bool is_heading, bool is_closed)
{
    for (const node *cell = row->first; cell; cell = cell->next) {
        if (!cell->label)
            continue;
        buffer_add_text(out, "| ");
        if (same_text || is_heading)
            buffer_add_text(out, same_text ? same_text : cell->label);
        else
            add_shown(out, cell);
        buffer_add_char(out, ' ');
    }
    buffer_add_text(out, is_closed ? "|" : "");
    end_line(out);
}

static void markup_table(buffer *out, const node *table, bool is_markdown)
{
    buffer_add_text(out, is_markdown ? "" : "[options=\"header\"]\n|===\n");
    markup_row(out, table->header, NULL, true, is_markdown);
    if (is_markdown)
        markup_row(out, table->header, "---", false, true);
    for (const node *row = table->first; row; row = row->next)
        markup_row(out, row, NULL, false, is_markdown);
    buffer_add_text(out, is_markdown ? "" : "|===\n");
}

static void add_wrapped(buffer *out, const char *text)
{
    size_t line_start = out->size;
    for (str rest = str_of(text); rest.size;) {
        str word = str_split(&rest, ' ');
        if (out->size > line_start && out->size - line_start + word.size > NOTE_WIDTH) {
            end_line(out);
            line_start = out->size;
        }
        buffer_add(out, word);
        buffer_add_char(out, ' ');
    }
    end_line(out);
}

static void add_title(buffer *out, const char *title, mfma_explain_format format, unsigned depth)
{
    start_paragraph(out);
    if (!title || !*title)
        return;
    if (format == MFMA_EXPLAIN_TEXT) {
        buffer_printf(out, "%s\n", title);
    } else {
        buffer_fill(out, format == MFMA_EXPLAIN_MARKDOWN ? '#' : '=', depth + 1);
        buffer_printf(out, " %s\n\n", title);
    }
}

static void add_fact(buffer *out, const node *fact, size_t label_width, mfma_explain_format format)
{
    if (format == MFMA_EXPLAIN_TEXT)
        buffer_printf(out, "%*s%-*s", INDENT, "", (int)label_width + COLUMN_GAP, fact->label);
    else
        buffer_printf(out, "- %s: ", fact->label);
    add_shown(out, fact);
    end_line(out);
}

static void render_for_people(buffer *out, const node *group, mfma_explain_format format, unsigned depth)
{
    add_title(out, group->label, format, depth);
    size_t label_width = 0;
    for (const node *item = group->first; item; item = item->next)
        if (item->label && is_value(item))
            label_width = MAX(label_width, strlen(item->label));

    for (const node *item = group->first; item; item = item->next) {
        if (!item->label || (item->kind == NODE_TABLE && !item->first))
            continue;
        if (is_value(item)) {
            add_fact(out, item, label_width, format);
        } else if (item->kind == NODE_NOTE) {
            start_paragraph(out);
            add_wrapped(out, item->text);
        } else if (item->kind == NODE_TABLE) {
            add_title(out, item->label, format, depth + 1);
            if (format == MFMA_EXPLAIN_TEXT)
                text_table(out, item);
            else
                markup_table(out, item, format == MFMA_EXPLAIN_MARKDOWN);
        } else {
            render_for_people(out, item, format, depth + (item->kind == NODE_RECORD));
        }
    }
}

/* No text of the user's reaches a CSV table, and ours has commas but no quotes. */
static void csv_row(buffer *out, const node *row, bool is_heading)
{
    for (const node *cell = row->first; cell; cell = cell->next) {
        if (!cell->key)
            continue;
        if (is_heading)
            buffer_add_text(out, cell->key);
        else if (is_numeric(cell))
            add_numeral(out, cell);
        else if (cell->kind != NODE_NOTHING)
            buffer_printf(out, strchr(cell->text, ',') ? "\"%s\"" : "%s", cell->text);
        buffer_add_char(out, ',');
    }
    out->data[out->size - 1] = '\n';
}

static void render_csv(buffer *out, const node *root)
{
    const node *table = root->first;
    while (table->kind != NODE_TABLE || !table->key)
        table = table->next;
    csv_row(out, table->header, true);
    for (const node *row = table->first; row; row = row->next)
        csv_row(out, row, false);
}

static void add_json_text(buffer *out, const char *text)
{
    size_t room = strlen(text) * strlen("\\u0000") + strlen("\"\"");
    char *start = buffer_reserve(out, room);
    json_t *value = json_string(text);
    size_t size = json_dumpb(value, start, room, JSON_ENCODE_ANY);
    json_decref(value);
    if (!size)
        arena_exhausted(out->memory);
    out->size += size;
}

static void break_json_line(buffer *out, unsigned depth)
{
    buffer_add_char(out, '\n');
    buffer_fill(out, ' ', INDENT * depth);
}

static void add_json_value(buffer *out, const node *item, unsigned depth, bool on_one_line);

/* jansson spells the texts only: its tree for the 2,048 rows of a layout costs ten times all else. */
static void add_json_group(buffer *out, const node *group, unsigned depth, bool on_one_line)
{
    bool is_record = group->kind == NODE_RECORD, is_empty = true;
    buffer_add_char(out, is_record ? '{' : '[');
    for (const node *child = group->first; child; child = child->next) {
        if (is_record && !child->key)
            continue;
        buffer_add_text(out, is_empty ? "" : on_one_line ? ", " : ",");
        is_empty = false;
        if (!on_one_line)
            break_json_line(out, depth + 1);
        if (is_record) {
            buffer_add_char(out, '"');
            buffer_add_text(out, child->key);
            buffer_add_text(out, "\": ");
        }
        add_json_value(out, child, depth + 1, group->kind == NODE_TABLE || child->kind == NODE_WORDS);
    }
    if (!on_one_line && !is_empty)
        break_json_line(out, depth);
    buffer_add_char(out, is_record ? '}' : ']');
}

static void add_json_value(buffer *out, const node *item, unsigned depth, bool on_one_line)
{
    if (item->kind == NODE_NOTHING)
        buffer_add_text(out, "null");
    else if (item->kind == NODE_FLAG)
        buffer_add_text(out, item->number ? "true" : "false");
    else if (is_numeric(item))
        add_numeral(out, item);
    else if (item->kind == NODE_TEXT || item->kind == NODE_NOTE)
        add_json_text(out, item->text);
    else
        add_json_group(out, item, depth, on_one_line);
}

void document_render(buffer *out, const node *root, mfma_explain_format format)
{
    if (format == MFMA_EXPLAIN_JSON) {
        add_json_value(out, root, 0, false);
        buffer_add_char(out, '\n');
    } else if (format == MFMA_EXPLAIN_CSV) {
        render_csv(out, root);
    } else {
        render_for_people(out, root, format, 0);
    }
}
