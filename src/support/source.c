#include "support/source.h"

#include "support/search.h"

typedef struct {
    uint32_t offset;
    const char *text; /* copied for the first message on this line */
} source_line;

struct source_lines {
    VEC(source_line) all;
};

static bool is_utf16(str text)
{
    bool has_mark = str_starts_with(text, STR("\xff\xfe")) || str_starts_with(text, STR("\xfe\xff"));
    const char *c = text.data;
    return has_mark || (text.size >= 4 && !c[0] == !c[2] && !c[1] == !c[3] && !c[0] != !c[1]);
}

static size_t normalize(char *text, size_t size)
{
    if (!memchr(text, '\r', size) && !memchr(text, NO_BREAK_SPACE[0], size))
        return size;
    text[size] = '\0';
    size_t kept = 0;
    bool quoted = false;
    for (size_t i = 0; i < size; i++) {
        char c = text[i];
        if (c == '\r' || c == '\n') {
            i += c == '\r' && text[i + 1] == '\n';
            c = '\n';
            quoted = false;
        } else if (c == '\\' && (text[i + 1] == '"' || text[i + 1] == '\\')) {
            text[kept++] = c;
            c = text[++i];
        } else if (c == '"') {
            quoted = !quoted;
        } else if (!quoted && c == NO_BREAK_SPACE[0] && text[i + 1] == NO_BREAK_SPACE[1]) {
            c = ' ';
            i++;
        }
        text[kept++] = c;
    }
    return kept;
}

source *source_add_derived(source_set *sources, source derived)
{
    const source *last = sources->all.count ? *vec_last(&sources->all) : NULL;
    uint64_t base = (last ? (uint64_t)last->base + last->size : NO_LOCATION) + 1;
    if (base + derived.size >= UINT32_MAX)
        return NULL;
    source *added = arena_alloc(sources->memory, sizeof *added);
    *added = derived;
    added->base = (location)base;
    *vec_push(sources->memory, &sources->all) = added;
    return added;
}

source *source_add_file(source_set *sources, const char *name, char *bytes, size_t size, const char **problem)
{
    if (is_utf16((str){ bytes, size })) {
        *problem = "the file is UTF-16; save it as UTF-8";
        return NULL;
    }
    if (str_starts_with((str){ bytes, size }, STR(BYTE_ORDER_MARK))) {
        bytes += strlen(BYTE_ORDER_MARK);
        size -= strlen(BYTE_ORDER_MARK);
    }
    size = normalize(bytes, size);
    if (!size || bytes[size - 1] != '\n')
        bytes[size++] = '\n';
    bytes[size] = bytes[size + 1] = '\0';
    *problem = "the input is over the limit of 4 GiB of text";
    return source_add_derived(
        sources, (source){ .text = bytes, .size = (uint32_t)MIN(size, UINT32_MAX), .name = name });
}

source *source_add_copy(source_set *sources, const char *name, str bytes, const char **problem)
{
    char *copy = arena_alloc(sources->memory, bytes.size + sizeof "\n\0");
    if (bytes.size)
        memcpy(copy, bytes.data, bytes.size);
    return source_add_file(sources, name, copy, bytes.size, problem);
}

source *source_at(const source_set *sources, location where)
{
    size_t i;
    FIND_LAST_AT_MOST(i, sources->all.count, sources->all.items[i]->base, where);
    return sources->all.items[i];
}

str source_text(const source_set *sources, span range)
{
    const source *text = source_at(sources, range.begin);
    return (str){ text->text + (range.begin - text->base), range.end - range.begin };
}

location source_origin(const source_set *sources, location where)
{
    for (const source *text; (text = source_at(sources, where))->segments;) {
        uint32_t offset = where - text->base;
        size_t i;
        FIND_LAST_AT_MOST(i, text->segment_count, text->segments[i].offset, offset);
        const source_segment *segment = &text->segments[i];
        where = segment->origin + (offset - segment->offset);
        if (i + 1 < text->segment_count && segment[1].origin > segment->origin)
            where = MIN(where, segment[1].origin - 1);
    }
    return where;
}

/* The last entry marks the end of the text. */
static source_lines *index_lines(arena *memory, const source *file)
{
    source_lines *lines = arena_new(memory, source_lines);
    str rest = { file->text, file->size };
    for (;; str_split(&rest, '\n')) {
        *vec_push(memory, &lines->all) = (source_line){ (uint32_t)(rest.data - file->text), NULL };
        if (!rest.size)
            return lines;
    }
}

mfma_place source_place(const source_set *sources, span range)
{
    if (range.begin == NO_LOCATION)
        return (mfma_place){ 0 };
    location begin = source_origin(sources, range.begin);
    location end = range.end > range.begin ? source_origin(sources, range.end - 1) + 1 : begin;
    source *file = source_at(sources, begin);
    if (!file->lines)
        file->lines = index_lines(sources->memory, file);

    size_t i;
    FIND_LAST_AT_MOST(i, file->lines->all.count - 1, file->lines->all.items[i].offset, begin - file->base);
    source_line *line = &file->lines->all.items[i];
    uint32_t size = line[1].offset - line->offset - 1;
    if (!line->text)
        line->text = str_copy(sources->memory, (str){ file->text + line->offset, size }).data;
    location start = file->base + line->offset;
    return (mfma_place){ .file = file->name,
                         .line = (uint32_t)i + 1,
                         .column = 1 + MIN(begin - start, size),
                         .end_column = 1 + MIN(MAX(begin, end) - start, size),
                         .text = line->text };
}
