#include "explain/document.h"

node *document_create(arena *memory, const char *title)
{
    node *root = arena_new(memory, node);
    *root = (node){ .memory = memory, .kind = NODE_RECORD, .label = title };
    return root;
}

node *add_group(node *parent, node_kind kind, const char *key, const char *label)
{
    node *child = document_create(parent->memory, label);
    child->kind = kind;
    child->key = key;
    *(parent->last ? &parent->last->next : &parent->first) = child;
    parent->last = child;
    return child;
}

static node *add_value(node *parent, node_kind kind, const char *key, const char *label, const char *text,
                       uint64_t number)
{
    node *child = add_group(parent, kind, key, label);
    child->text = text;
    child->number = (int64_t)number;
    return child;
}

node *add_nothing(node *parent, const char *key, const char *label, const char *shown)
{
    return add_value(parent, NODE_NOTHING, key, label, shown, 0);
}

node *add_text(node *parent, const char *key, const char *label, const char *text)
{
    return text ? add_value(parent, NODE_TEXT, key, label, text, 0) : add_nothing(parent, key, label, "-");
}

node *add_printf(node *parent, const char *key, const char *label, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vprintf(parent->memory, format, arguments);
    va_end(arguments);
    return add_text(parent, key, label, text);
}

node *add_number(node *parent, const char *key, const char *label, uint64_t number)
{
    return add_value(parent, NODE_NUMBER, key, label, NULL, number);
}

node *add_percent(node *parent, const char *key, const char *label, uint64_t part, uint64_t whole)
{
    return add_value(parent, NODE_PERCENT, key, label, NULL, whole ? (part * 1000 + whole / 2) / whole : 0);
}

node *add_flag(node *parent, const char *key, const char *label, bool flag)
{
    return add_value(parent, NODE_FLAG, key, label, flag ? "yes" : "no", flag);
}

node *add_row(node *table)
{
    node *row = add_group(table, NODE_RECORD, NULL, NULL);
    table->header = table->first;
    return row;
}

node *add_note(node *parent, const char *key, const char *text)
{
    return add_value(parent, NODE_NOTE, key, "", text, 0);
}

void table_transpose(node *table)
{
    const node *old_rows = table->first, *corner = old_rows->first;
    table->first = table->last = NULL;
    for (const node *column = corner->next; column; column = column->next)
        add_text(add_row(table), NULL, corner->label, column->label);
    for (const node *old = old_rows; old; old = old->next) {
        node *row = table->first;
        for (const node *cell = old->first->next; cell; cell = cell->next, row = row->next)
            add_text(row, NULL, old->first->text, cell->text);
    }
}
