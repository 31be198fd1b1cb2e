#include "inline/constraint.h"

#include "inline/words.h"
#include "syntax/literal.h"

bool register_file_of_letter(char letter, register_file *file)
{
    *file = file_by_initial(letter);
    return is_register_file((str){ &letter, 1 });
}

bool numbered_registers_read(str *text, register_file *file, uint32_t *first, uint32_t *count)
{
    if (!text->size || !register_file_of_letter(text->data[0], file))
        return false;
    str rest = str_drop(*text, 1);
    bool is_range = char_read(&rest, '[');
    if (!digits_read(&rest, first))
        return false;
    uint32_t last = *first;
    if (is_range && ((char_read(&rest, ':') && !digits_read(&rest, &last)) || !char_read(&rest, ']')))
        return false;
    if (last < *first)
        return false;
    *count = last - *first + 1;
    *text = rest;
    return true;
}

bool registers_named(str name, register_range *range)
{
    register_file file;
    uint32_t first, count;
    str rest = name;
    if (!numbered_registers_read(&rest, &file, &first, &count) || rest.size) {
        bool is_special = special_register_named(name, range);
        if (is_special && !range->count)
            range->count = 1;
        return is_special;
    }
    *range = (register_range){ register_files[file].first + first, count };
    return count && (uint64_t)first + count <= register_files[file].count;
}

/* Of several alternatives, as in "vs" or "v,n", the first one counts. */
constraint constraint_parse(str text)
{
    constraint result = { CONSTRAINT_FOREIGN };
    for (; text.size && strchr("=+&% ", text.data[0]); text = str_drop(text, 1)) {
        result.is_read_write |= text.data[0] == '+';
        result.is_early_clobber |= text.data[0] == '&';
    }
    if (!text.size)
        return result;
    result.letter = text.data[0];
    if (str_starts_with(text, STR("VA")))
        result.letter = 'v';

    /* LLVM gives "r" a scalar register. */
    if (register_file_of_letter(result.letter == 'r' ? 's' : result.letter, &result.file)) {
        result.kind = CONSTRAINT_REGISTER;
    } else if (char_read(&text, '{')) {
        if (registers_named(str_split(&text, '}'), &result.pinned))
            result.kind = CONSTRAINT_PINNED;
    } else if (strchr("niIJABC", result.letter) || str_is(text, "DA") || str_is(text, "DB")) {
        result.kind = CONSTRAINT_IMMEDIATE;
    } else if (strchr("[0123456789", result.letter)) {
        result.kind = CONSTRAINT_TIED;
        result.tie = text;
    }
    return result;
}
