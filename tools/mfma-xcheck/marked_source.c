#include "marked_source.h"

static void add_mark(buffer *out, size_t number)
{
    buffer_add_text(out, MARK_PREFIX);
    buffer_add_decimal(out, (int64_t)number);
    buffer_add_text(out, ":\n");
}

marked_source marked_source_of(arena *memory, const batch *asked)
{
    marked_source marked = {
        .memory = memory,
        .text = { .memory = memory },
        .count = asked->count,
        .last_lines = arena_array(memory, uint32_t, asked->count),
        .answers = arena_array(memory, answer, asked->count),
    };
    uint32_t lines = 0;
    for (size_t i = 0; i < asked->count; i++) {
        str input = asked->questions[i].input;
        add_mark(&marked.text, i);
        buffer_add(&marked.text, input);
        /* After some errors LLVM skips a statement too many: let that be an empty one. */
        buffer_add_text(&marked.text, "\n\n");
        for (size_t at = 0; at < input.size; at++)
            lines += input.data[at] == '\n';
        marked.last_lines[i] = lines + 2;
        lines += 3;
    }
    add_mark(&marked.text, asked->count);
    return marked;
}

static bool read_number(str *text, uint32_t *number)
{
    size_t digits = 0;
    for (*number = 0; digits < text->size && text->data[digits] >= '0' && text->data[digits] <= '9'; digits++)
        *number = *number * 10 + (uint32_t)(text->data[digits] - '0');
    *text = str_drop(*text, digits);
    return digits > 0;
}

static bool read_word(str *text, str word)
{
    if (!str_starts_with(*text, word))
        return false;
    *text = str_drop(*text, word.size);
    return true;
}

bool read_place(str message, str file, uint32_t *line, uint32_t *column, str *rest)
{
    *rest = message;
    return read_word(rest, file) && read_word(rest, STR(":")) && read_number(rest, line) &&
           read_word(rest, STR(":")) && read_number(rest, column) && read_word(rest, STR(": "));
}

size_t marked_source_mark(const marked_source *marked, str name)
{
    uint32_t number;
    bool is_mark = read_word(&name, STR(MARK_PREFIX)) && read_number(&name, &number);
    return is_mark && number <= marked->count ? number : SIZE_MAX;
}

void marked_source_refuse(marked_source *marked, uint32_t line, answer error)
{
    size_t low = 0, high = marked->count - 1;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (marked->last_lines[middle] + 1 < line)
            low = middle + 1;
        else
            high = middle;
    }
    if (marked->answers[low].outcome == REFUSED)
        return;
    error.outcome = REFUSED;
    if (line != marked->last_lines[low])
        error.column = 0;
    marked->answers[low] = error;
}

static void add_line(buffer *out, str line)
{
    if (out->size)
        buffer_add_char(out, '\n');
    buffer_add(out, line);
}

void marked_source_read_listing(marked_source *marked, str listing)
{
    static const char comment[] = "; encoding: [";
    buffer text = { .memory = marked->memory }, encoding = { .memory = marked->memory };
    size_t current = SIZE_MAX;
    while (listing.size) {
        str line = str_split(&listing, '\n');
        size_t mark = marked_source_mark(marked, line);
        const char *bytes = mark == SIZE_MAX ? find_text(line, comment) : NULL;
        if (bytes) {
            add_line(&text, str_trim(str_between(line.data, bytes)));
            add_line(&encoding,
                     text_before(str_between(bytes + strlen(comment), line.data + line.size), "]"));
        } else if (mark != SIZE_MAX) {
            if (current < marked->count && marked->answers[current].outcome == ACCEPTED) {
                marked->answers[current].text = str_copy(marked->memory, buffer_str(&text));
                marked->answers[current].encoding = str_copy(marked->memory, buffer_str(&encoding));
            }
            text.size = encoding.size = 0;
            current = mark;
        }
    }
}
