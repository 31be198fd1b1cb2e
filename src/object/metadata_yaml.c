/* YAML to a metadata tree. libyaml gives the structure; the types of scalars and the order of keys are
 * LLVM's. */
#include "object/metadata.h"

#include "support/radix.h"

#include <ctype.h>
#include <stdlib.h>
#include <yaml.h>

typedef struct {
    arena *memory;
    metadata_fault *fault;
    str text;
    location start;
    yaml_parser_t parser;
    yaml_event_t event;
    bool is_ascii;
    size_t characters, bytes;   /* one place in the text, counted both ways */
    VEC(metadata_node) pending; /* the children of all open arrays and maps */
    metadata_node *root;
} yaml_reader;

static bool read_integer(str text, metadata_node *out)
{
    bool is_negative = text.data[0] == '-';
    uint64_t magnitude;
    if (!str_to_integer(str_drop(text, is_negative), &magnitude) || (is_negative && magnitude > 1ULL << 63))
        return false;
    out->kind = is_negative ? METADATA_INT : METADATA_UINT;
    out->integer = is_negative ? -magnitude : magnitude;
    return true;
}

static bool read_bool(str text, metadata_node *out)
{
    if (!str_equal(text, STR("true")) && !str_equal(text, STR("false")))
        return false;
    out->kind = METADATA_BOOL;
    out->integer = text.data[0] == 't';
    return true;
}

/* Whatever strtod takes whole is a float to LLVM: "nan" and the empty string too. */
static bool read_float(str text, metadata_node *out)
{
    char first = ascii_lower(text.data[text.data[0] == '.']), *end;
    if (isalpha((unsigned char)first) && (text.data[0] == '.' || (first != 'i' && first != 'n')))
        return false;
    double value = strtod(text.data, &end);
    if (*end)
        return false;
    out->kind = METADATA_FLOAT;
    out->real = value;
    return true;
}

metadata_node metadata_scalar(str text)
{
    metadata_node node = { .kind = METADATA_STRING, .text = text };
    (void)(read_integer(text, &node) || read_bool(text, &node) || read_float(text, &node));
    return node;
}

static location location_of_byte(const yaml_reader *reader, size_t offset)
{
    size_t last = reader->text.size ? reader->text.size - 1 : 0;
    return reader->start ? reader->start + (offset < last ? offset : last) : NO_LOCATION;
}

/* libyaml counts characters. */
static location location_of(yaml_reader *reader, yaml_mark_t mark)
{
    if (reader->is_ascii)
        return location_of_byte(reader, mark.index);
    const char *text = reader->text.data;
    for (; reader->characters > mark.index; reader->characters -= (text[reader->bytes] & 0xc0) != 0x80)
        reader->bytes--;
    while (reader->characters < mark.index && reader->bytes + 1 < reader->text.size)
        reader->characters += (text[++reader->bytes] & 0xc0) != 0x80;
    return location_of_byte(reader, reader->bytes);
}

static span event_span(yaml_reader *reader)
{
    location begin = location_of(reader, reader->event.start_mark);
    return (span){ begin, location_of(reader, reader->event.end_mark) };
}

static bool refuse(yaml_reader *reader, span where, const char *cause)
{
    *reader->fault = (metadata_fault){ where, cause };
    return false;
}

static bool next_event(yaml_reader *reader)
{
    yaml_parser_t *parser = &reader->parser;
    yaml_event_delete(&reader->event);
    if (yaml_parser_parse(parser, &reader->event))
        return true;
    if (parser->error == YAML_MEMORY_ERROR)
        arena_exhausted(reader->memory);
    location at = parser->error == YAML_READER_ERROR ? location_of_byte(reader, parser->problem_offset)
                                                     : location_of(reader, parser->problem_mark);
    bool is_tab = at && reader->text.size && reader->text.data[at - reader->start] == '\t';
    return refuse(reader, (span){ at, at },
                  is_tab ? "YAML cannot be indented with tabs here; use spaces"
                         : arena_printf(reader->memory, "%s%s%s", parser->problem, parser->context ? " " : "",
                                        parser->context ? parser->context : ""));
}

static bool read_tagged(const char *tag, str text, metadata_node *out)
{
    if (!strcmp(tag, "!int"))
        return read_integer(text, out);
    if (!strcmp(tag, "!bool"))
        return read_bool(text, out);
    if (!strcmp(tag, "!float"))
        return read_float(text, out);
    *out = (metadata_node){ .kind = strcmp(tag, "!nil") ? METADATA_STRING : METADATA_NIL, .text = text };
    return true;
}

static bool read_scalar(yaml_reader *reader, bool is_key, metadata_node *out)
{
    const yaml_event_t *event = &reader->event;
    const char *tag = (const char *)event->data.scalar.tag;
    str text =
        str_copy(reader->memory, (str){ (const char *)event->data.scalar.value, event->data.scalar.length });
    if (!text.size && event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE)
        *out =
            (metadata_node){ .kind = METADATA_ARRAY }; /* so ".args:" with nothing after it is no arguments */
    else if (!tag || is_key || !strcmp(tag, YAML_STR_TAG))
        *out = metadata_scalar(text);
    else if (!read_tagged(tag, text, out))
        return refuse(reader, event_span(reader),
                      arena_printf(reader->memory, "'%s' is not a %s", text.data, tag));
    out->where = event_span(reader);
    return true;
}

static int compare_keys(const void *left, const void *right)
{
    const metadata_node *a = left, *b = right;
    if (a->kind != b->kind)
        return ORDER(a->kind, b->kind);
    switch (a->kind) {
    case METADATA_STRING:
        return strcmp(a->text.data, b->text.data);
    case METADATA_FLOAT:
        return ORDER(a->real, b->real);
    case METADATA_INT:
        return ORDER((int64_t)a->integer, (int64_t)b->integer);
    default:
        return ORDER(a->integer, b->integer);
    }
}

static bool sort_keys(yaml_reader *reader, metadata_node *dictionary)
{
    metadata_node *items = dictionary->items;
    size_t sorted = 1;
    while (sorted < dictionary->count && compare_keys(&items[2 * sorted - 2], &items[2 * sorted]) < 0)
        sorted++;
    if (sorted >= dictionary->count)
        return true;
    qsort(items, dictionary->count, 2 * sizeof *items, compare_keys);
    for (size_t i = 2; i < 2 * dictionary->count; i += 2) {
        if (compare_keys(&items[i - 2], &items[i]))
            continue;
        span a = items[i - 2].where, b = items[i].where;
        return refuse(reader, a.begin > b.begin ? a : b, "duplicated mapping key");
    }
    return true;
}

static bool read_node(yaml_reader *reader, unsigned depth, bool is_key, metadata_node *out);

static bool read_container(yaml_reader *reader, unsigned depth, metadata_node *out)
{
    bool is_map = reader->event.type == YAML_MAPPING_START_EVENT;
    span where = event_span(reader);
    if (depth == METADATA_DEPTH_LIMIT)
        return refuse(reader, where,
                      arena_printf(reader->memory, "lists and maps nest deeper than the limit of %u", depth));
    size_t first = reader->pending.count, count = 0;
    for (;; count++) {
        if (!next_event(reader))
            return false;
        if (reader->event.type == (is_map ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT))
            break;
        metadata_node child;
        if (!read_node(reader, depth + 1, is_map && count % 2 == 0, &child))
            return false;
        *vec_push(reader->memory, &reader->pending) = child;
    }
    *out = (metadata_node){ .kind = is_map ? METADATA_MAP : METADATA_ARRAY,
                            .where = where,
                            .items = arena_alloc(reader->memory, count * sizeof *out),
                            .count = is_map ? count / 2 : count };
    if (count)
        memcpy(out->items, reader->pending.items + first, count * sizeof *out);
    reader->pending.count = first;
    return !is_map || sort_keys(reader, out);
}

static bool read_node(yaml_reader *reader, unsigned depth, bool is_key, metadata_node *out)
{
    if (reader->event.type == YAML_ALIAS_EVENT)
        return refuse(reader, event_span(reader), "YAML aliases are not supported; write the value again");
    if (!(reader->event.type == YAML_SCALAR_EVENT ? read_scalar(reader, is_key, out)
                                                  : read_container(reader, depth, out)))
        return false;
    return !is_key || out->kind < METADATA_ARRAY || refuse(reader, out->where, "a key must be a scalar");
}

/* Moves to the root of the next document that is not empty, or to the end of the text. */
static bool find_document(yaml_reader *reader)
{
    for (const yaml_event_t *event = &reader->event; next_event(reader);) {
        if (event->type == YAML_SCALAR_EVENT
                ? event->data.scalar.length != 0
                : event->type == YAML_STREAM_END_EVENT || event->type == YAML_MAPPING_START_EVENT ||
                      event->type == YAML_SEQUENCE_START_EVENT)
            return true;
    }
    return false;
}

/* LLVM reads one document and ignores whatever follows, even if it is not YAML. */
static void warn_of_more(yaml_reader *reader)
{
    for (;;) {
        yaml_event_delete(&reader->event);
        if (!yaml_parser_parse(&reader->parser, &reader->event) ||
            reader->event.type == YAML_STREAM_END_EVENT)
            return;
        if (reader->event.type == YAML_MAPPING_START_EVENT) {
            refuse(reader, event_span(reader),
                   "only the first YAML document of a block is used, so this one is lost");
            return;
        }
    }
}

static void read_document(void *context)
{
    yaml_reader *reader = context;
    if (!find_document(reader))
        return;
    if (reader->event.type == YAML_STREAM_END_EVENT) {
        refuse(reader, event_span(reader), "the block is empty");
        return;
    }
    metadata_node *root = arena_new(reader->memory, metadata_node);
    if (read_node(reader, 0, false, root) && metadata_check(reader->memory, root, reader->fault)) {
        reader->root = root;
        warn_of_more(reader);
    }
}

/* YAML forbids tabs in the indent. LLVM takes each for one space, unless the line before ends in a plain
 * scalar. */
static str with_tabs_as_spaces(arena *memory, str yaml)
{
    if (!memchr(yaml.data, '\t', yaml.size))
        return yaml;
    char *text = (char *)str_copy(memory, yaml).data, last = ':';
    bool in_indent = true;
    for (char *at = text; at < text + yaml.size; at++) {
        if (*at == '\t' && in_indent && strchr(":-,[]{}\"'", last))
            *at = ' ';
        if (!isspace((unsigned char)*at))
            last = *at;
        in_indent = *at == '\n' || (in_indent && (isblank((unsigned char)*at) || *at == '-'));
    }
    return (str){ text, yaml.size };
}

metadata_node *metadata_from_yaml(arena *memory, str yaml, location start, metadata_fault *fault)
{
    *fault = (metadata_fault){ 0 };
    yaml = with_tabs_as_spaces(memory, yaml);
    char all_bits = 0;
    for (size_t i = 0; i < yaml.size; i++)
        all_bits |= yaml.data[i];
    yaml_reader reader = {
        .memory = memory, .fault = fault, .text = yaml, .start = start, .is_ascii = !(all_bits & 0x80)
    };
    if (!yaml_parser_initialize(&reader.parser))
        arena_exhausted(memory);
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)yaml.data, yaml.size);
    yaml_parser_set_encoding(&reader.parser, YAML_UTF8_ENCODING);
    bool had_memory = arena_run(memory, read_document, &reader);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    if (!had_memory)
        arena_exhausted(memory);
    arena_release(memory, reader.pending.items);
    return reader.root;
}
