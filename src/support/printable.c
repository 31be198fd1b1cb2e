#include "support/printable.h"

/* The well-formed sequences of the Unicode standard, table 3-7. */
size_t utf8_character_size(str text)
{
    const uint8_t *bytes = (const uint8_t *)text.data;
    uint8_t lead = bytes[0];
    if (lead < 0x80)
        return 1;
    size_t size = lead < 0xc2 ? 0 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : lead < 0xf5 ? 4 : 0;
    if (!size || size > text.size)
        return 0;
    uint8_t lowest = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    uint8_t highest = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    for (size_t i = 1; i < size; i++, lowest = 0x80, highest = 0xbf)
        if (bytes[i] < lowest || bytes[i] > highest)
            return 0;
    return size;
}

static bool is_plain(char c)
{
    return (c >= ' ' && c <= '~') || c == '\t';
}

/* The size of a character beyond ASCII that a terminal shows and does not act on, or 0. */
static size_t shown_character_size(str text)
{
    size_t size = utf8_character_size(text);
    bool is_control = size == 1 || (size == 2 && text.data[0] == '\xc2' && (uint8_t)text.data[1] < 0xa0);
    return is_control ? 0 : size;
}

size_t add_printable(buffer *out, str text)
{
    size_t characters = 0;
    while (text.size) {
        size_t size = 0;
        while (size < text.size && is_plain(text.data[size]))
            size++;
        characters += size ? size : 1;
        if (!size)
            size = shown_character_size(text);
        if (size) {
            buffer_add_bytes(out, text.data, size);
        } else {
            buffer_printf(out, "<%02X>", (uint8_t)text.data[size++]);
            characters += strlen("<1B>") - 1;
        }
        text = str_drop(text, size);
    }
    return characters;
}
