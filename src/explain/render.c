/* A document as terminal text, Markdown, AsciiDoc, CSV or JSON. */
#include "explain/document.h"

#include <jansson.h>

enum { NOTE_WIDTH = 100, INDENT = 2, COLUMN_GAP = 2 };

static bool is_value(const node *item)
{
    return item->kind <= NODE_WORDS;
}

static void add_tenths(buffer *out, int64_t tenths)
{
    buffer_add_decimal(out, tenths / 10);
    buffer_add_char(out, '.');
    buffer_add_decimal(out, tenths % 10);
}

/* Appends a value as people read it. */
static void add_shown(buffer *out, const node *value)
{
    if (value->text) {
        buffer_add_text(out, value->text);
    } else if (value->kind == NODE_NUMBER) {
        buffer_add_decimal(out, value->number);
    } else if (value->kind == NODE_PERCENT) {
        add_tenths(out, value->number);
        buffer_add_char(out, '%');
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
            at->is_numeric |= cell->kind == NODE_NUMBER || cell->kind == NODE_PERCENT;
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
        else if (cell->kind == NODE_NUMBER)
            buffer_add_decimal(out, cell->number);
        else if (cell->kind == NODE_PERCENT)
            add_tenths(out, cell->number);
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

/* NULL if memory ran out. */
static json_t *to_json(const node *item)
{
    switch (item->kind) {
    case NODE_NOTHING:
        return json_null();
    case NODE_TEXT:
    case NODE_NOTE:
        return json_string(item->text);
    case NODE_NUMBER:
        return json_integer(item->number);
    case NODE_PERCENT:
        return json_real((double)item->number / 10);
    case NODE_FLAG:
        return json_boolean(item->number);
    default:
        break;
    }
    bool is_record = item->kind == NODE_RECORD;
    json_t *group = is_record ? json_object() : json_array();
    for (const node *child = item->first; child; child = child->next) {
        if (is_record && !child->key)
            continue;
        if (is_record ? json_object_set_new_nocheck(group, child->key, to_json(child))
                      : json_array_append_new(group, to_json(child))) {
            json_decref(group);
            return NULL;
        }
    }
    return group;
}

typedef struct {
    buffer *out;
    const char *text;
} dumped_json;

static void copy_json(void *context)
{
    const dumped_json *copy = context;
    buffer_add_text(copy->out, copy->text);
    buffer_add_char(copy->out, '\n');
}

static bool render_json(buffer *out, const node *root)
{
    json_t *tree = to_json(root);
    char *text = json_dumps(tree, JSON_INDENT(INDENT) | JSON_REAL_PRECISION(4));
    json_decref(tree);
    /* Its own arena_run, so that jansson's text is freed when the arena runs out too. */
    bool is_copied = text && arena_run(out->memory, copy_json, &(dumped_json){ out, text });
    free(text);
    return is_copied;
}

bool document_render(buffer *out, const node *root, mfma_explain_format format)
{
    if (format == MFMA_EXPLAIN_JSON)
        return render_json(out, root);
    if (format == MFMA_EXPLAIN_CSV)
        render_csv(out, root);
    else
        render_for_people(out, root, format, 0);
    return true;
}
