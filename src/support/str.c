#include "support/str.h"

const bool name_characters[256] = {
    ['a' ... 'z'] = true, ['A' ... 'Z'] = true, ['0' ... '9'] = true,
    ['_'] = true,         ['$'] = true,         ['.'] = true,
};

int str_compare(str a, str b)
{
    int order = a.size && b.size ? memcmp(a.data, b.data, MIN(a.size, b.size)) : 0;
    return order ? order : ORDER(a.size, b.size);
}

bool str_equal_ignoring_case(str a, str b)
{
    if (a.size != b.size)
        return false;
    for (size_t i = 0; i < a.size; i++)
        if (ascii_lower(a.data[i]) != ascii_lower(b.data[i]))
            return false;
    return true;
}

static bool is_blank(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

str str_trim(str text)
{
    while (text.size && is_blank(text.data[0]))
        text = str_drop(text, 1);
    while (text.size && is_blank(text.data[text.size - 1]))
        text.size--;
    return text;
}

str str_split(str *rest, char separator)
{
    if (!rest->size)
        return *rest;
    const char *found = memchr(rest->data, separator, rest->size);
    str first = found ? str_between(rest->data, found) : *rest;
    *rest = str_drop(*rest, first.size + (found != NULL));
    return first;
}

str str_copy(arena *memory, str text)
{
    char *copy = arena_alloc(memory, text.size + 1);
    if (text.size)
        memcpy(copy, text.data, text.size);
    copy[text.size] = '\0';
    return (str){ copy, text.size };
}
