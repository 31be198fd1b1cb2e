#include "inline/words.h"

str next_word(str *text)
{
    while (text->size && !is_word_char(text->data[0]))
        *text = str_drop(*text, 1);
    str word = { text->data, 0 };
    while (word.size < text->size && is_word_char(text->data[word.size]))
        word.size++;
    *text = str_drop(*text, word.size);
    return word;
}

bool char_read(str *text, char wanted)
{
    bool is_there = text->size && text->data[0] == wanted;
    *text = str_drop(*text, is_there);
    return is_there;
}

bool digits_read(str *text, uint32_t *value)
{
    size_t size = 0;
    for (*value = 0; size < text->size && text->data[size] >= '0' && text->data[size] <= '9'; size++)
        *value = MIN(*value * UINT64_C(10) + (text->data[size] - '0'), UINT32_MAX);
    *text = str_drop(*text, size);
    return size;
}
