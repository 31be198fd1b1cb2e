#include "syntax/expr.h"

typedef struct {
    uint64_t number;
    symbol *last, *next;
} numbered_label;

symbol *symbol_unlisted(symbol_table *symbols, str name)
{
    symbol *created = arena_new(symbols->memory, symbol);
    created->entry.name = name;
    created->entry.is_temporary = str_starts_with(name, STR(".L"));
    return created;
}

symbol *symbol_named(symbol_table *symbols, str name)
{
    symbol *found = symbol_find(symbols, name);
    if (!found) {
        found = symbol_unlisted(symbols, str_copy(symbols->memory, name));
        *map_slot(symbols->memory, &symbols->by_name, found->entry.name) = found;
    }
    return found;
}

symbol *symbol_temporary(symbol_table *symbols)
{
    const char *name;
    do
        name = arena_printf(symbols->memory, ".Ltmp%u", symbols->temporary_count++);
    while (symbol_find(symbols, str_of(name)));
    return symbol_unlisted(symbols, str_of(name));
}

symbol *symbol_supersede(symbol_table *symbols, symbol *old)
{
    if (!old->is_referenced)
        return old;
    symbol *successor = arena_alloc(symbols->memory, sizeof *successor);
    *successor = *old;
    successor->previous = successor->next = NULL;
    successor->memo = NULL;
    successor->is_referenced = successor->owns_number = false;
    old->entry.is_temporary = true;
    *map_slot(symbols->memory, &symbols->by_name, old->entry.name) = successor;
    return successor;
}

symbol *symbol_numbered(symbol_table *symbols, uint64_t number, numbered_use use)
{
    numbered_label *label = map_get(&symbols->numbered, (str){ (const char *)&number, sizeof number });
    if (!label) {
        label = arena_new(symbols->memory, numbered_label);
        label->number = number;
        *map_slot(symbols->memory, &symbols->numbered, (str){ (const char *)&label->number, sizeof number }) =
            label;
    }
    if (use == NUMBERED_LAST)
        return label->last;
    if (!label->next)
        label->next = symbol_temporary(symbols);
    label->next->is_numbered = true;
    if (use == NUMBERED_NEXT)
        return label->next;
    label->last = label->next;
    label->next = NULL;
    return label->last;
}

void symbol_print_name(buffer *out, str name)
{
    bool is_plain = name.size;
    for (size_t i = 0; i < name.size; i++)
        is_plain &= is_name_character(name.data[i]);
    if (is_plain) {
        buffer_add(out, name);
        return;
    }
    buffer_add_char(out, '"');
    for (size_t i = 0; i < name.size; i++) {
        if (name.data[i] == '"' || name.data[i] == '\\')
            buffer_add_char(out, '\\');
        buffer_add_char(out, name.data[i]);
    }
    buffer_add_char(out, '"');
}
