/* A metadata tree to YAML. Listings must match LLVM's layout and quoting, which libyaml's emitter cannot
 * give. */
#include "object/metadata.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>

enum { KEY_WIDTH = 16 };

static const char *skip_digits(const char *at)
{
    return at + strspn(at, "0123456789");
}

static bool is_one_of(const char *text, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (text[0] == words[i][0] && !strcmp(text, words[i]))
            return true;
    }
    return false;
}

/* By the core schema of YAML 1.2. */
static bool looks_like_number(const char *text)
{
    static const char *const infinities[] = { ".inf", ".Inf", ".INF" };
    if (text[0] == '0' && (text[1] == 'o' || text[1] == 'x'))
        return text[2] && !text[2 + strspn(text + 2, text[1] == 'o' ? "01234567" : "0123456789abcdefABCDEF")];
    text += *text == '+' || *text == '-';
    if (!isdigit((unsigned char)text[*text == '.']))
        return is_one_of(text, infinities, COUNT_OF(infinities));
    text = skip_digits(text);
    if (*text == '.')
        text = skip_digits(text + 1);
    if (*text != 'e' && *text != 'E')
        return !*text;
    text += 1 + (text[1] == '+' || text[1] == '-');
    return *text && !*skip_digits(text);
}

static bool looks_like_other_type(const char *text)
{
    static const char *const words[] = { "null",  "Null",  "NULL",  "true", "True", "TRUE",
                                         "false", "False", "FALSE", ".nan", ".NaN", ".NAN" };
    return is_one_of(text, words, COUNT_OF(words)) || looks_like_number(text);
}

/* Returns the quote that the text needs, or 0. */
static char quote_for(str text, bool is_key, yaml_style style)
{
    bool is_plain =
        text.size && !strchr("-, \t", text.data[0]) && !isblank((unsigned char)text.data[text.size - 1]);
    for (size_t i = 0; i < text.size; i++) {
        unsigned char c = text.data[i];
        if ((c < ' ' && c != '\t') || c >= 0x7f)
            return '"';
        if (isalnum(c) || strchr("_-^., \t", c))
            continue;
        /* An assembler looks for comments inside single quotes. */
        if (style == YAML_AS_SOURCE && strchr(";/\"'", c))
            return '"';
        is_plain = false;
    }
    return is_plain && (is_key || !looks_like_other_type(text.data)) ? 0 : '\'';
}

static void print_string(buffer *out, str text, char quote)
{
    static const char controls[] = "\0\a\b\t\n\v\f\r\x1b\"\\", letters[] = "0abtnvfre\"\\";
    if (!quote) {
        buffer_add(out, text);
        return;
    }
    buffer_add_char(out, quote);
    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i];
        const char *control = quote == '"' ? memchr(controls, c, sizeof controls - 1) : NULL;
        if (control)
            buffer_printf(out, "\\%c", letters[control - controls]);
        else if (quote == '"' && (unsigned char)c < ' ')
            buffer_printf(out, "\\x%02X", c);
        else
            buffer_fill(out, c, c == quote ? 2 : 1);
    }
    buffer_add_char(out, quote);
}

static void print_scalar(buffer *out, const metadata_node *node, yaml_style style)
{
    switch (node->kind) {
    case METADATA_INT:
        buffer_add_decimal(out, (int64_t)node->integer);
        break;
    case METADATA_UINT:
        buffer_printf(out, "%" PRIu64, node->integer);
        break;
    case METADATA_BOOL:
        buffer_add_text(out, node->integer ? "true" : "false");
        break;
    case METADATA_FLOAT:
        if (isfinite(node->real))
            buffer_printf(out, "%.*e", style == YAML_AS_SOURCE ? 16 : 6, node->real);
        else
            buffer_add_text(out, isnan(node->real) ? "nan" : node->real < 0 ? "-INF" : "INF");
        break;
    case METADATA_STRING:
        if (metadata_scalar(node->text).kind != METADATA_STRING)
            buffer_add_text(out, "!str ");
        print_string(out, node->text, quote_for(node->text, false, style));
        break;
    default:
        buffer_add_text(out, "!nil ''");
    }
}

/* Returns the key's length without quotes. */
static size_t print_key(buffer *out, const metadata_node *key, yaml_style style)
{
    buffer converted = { .memory = out->memory };
    if (key->kind != METADATA_STRING)
        print_scalar(&converted, key, style);
    str text = key->kind == METADATA_STRING ? key->text : buffer_str(&converted);
    print_string(out, text, quote_for(text, true, style));
    buffer_add_char(out, ':');
    return text.size;
}

static bool takes_lines(const metadata_node *node)
{
    return node->kind >= METADATA_ARRAY && node->count;
}

static void new_line(buffer *out, size_t indent)
{
    buffer_add_char(out, '\n');
    buffer_fill(out, ' ', indent);
}

/* Starts where the line stands, which is column `indent` if the node takes lines. */
static void print_node(buffer *out, const metadata_node *node, size_t indent, yaml_style style)
{
    if (node->kind < METADATA_ARRAY) {
        print_scalar(out, node, style);
        return;
    }
    if (!node->count)
        buffer_add_text(out, node->kind == METADATA_MAP ? "{}" : "[]");
    for (size_t i = 0; i < node->count; i++) {
        const metadata_node *value = &node->items[node->kind == METADATA_MAP ? 2 * i + 1 : i];
        /* LLVM forgets the dash and the indent before an empty list in a list. */
        bool is_bare = style == YAML_AS_LISTED && node->kind == METADATA_ARRAY &&
                       value->kind == METADATA_ARRAY && !value->count;
        if (i)
            new_line(out, is_bare ? 0 : indent);
        if (node->kind == METADATA_MAP) {
            size_t width = print_key(out, value - 1, style);
            if (takes_lines(value))
                new_line(out, indent + 2);
            else
                buffer_fill(out, ' ', width < KEY_WIDTH ? KEY_WIDTH - width : 1);
        } else if (!is_bare) {
            buffer_add_text(out, "- ");
        }
        print_node(out, value, indent + 2, style);
    }
}

void metadata_print(buffer *out, const metadata_node *root, yaml_style style)
{
    buffer_add_text(out, "---\n");
    print_node(out, root, 0, style);
    buffer_add_text(out, "\n...\n");
}
