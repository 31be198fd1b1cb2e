#include "input.h"

#include "common/console.h"
#include "inst/inst.h"
#include "support/file.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdlib.h>

static input_file read_file(arena *memory, const char *path)
{
    buffer bytes = { .memory = memory };
    source_set sources = { .memory = memory };
    const char *problem = file_read(path, &bytes);
    const source *text = problem ? NULL : source_add_file(&sources, path, bytes.data, bytes.size, &problem);
    if (!text)
        console_usage_error("cannot read %s: %s", path, problem);
    return (input_file){ .path = path, .text = { text->text, text->size } };
}

str without_comment(str line)
{
    if (str_starts_with(str_trim(line), STR("#")))
        return (str){ line.data, 0 };
    bool in_string = false;
    for (size_t at = 0; at < line.size; at++) {
        str rest = str_drop(line, at);
        if (!in_string && (rest.data[0] == ';' || str_starts_with(rest, STR("//"))))
            return (str){ line.data, at };
        in_string ^= rest.data[0] == '"';
        at += in_string && rest.data[0] == '\\';
    }
    return line;
}

static str take_name(str *text)
{
    size_t size = 0;
    while (size < text->size && (isalnum((uint8_t)text->data[size]) || strchr("_.$\\@", text->data[size])))
        size++;
    str name = { text->data, size };
    *text = str_trim(str_drop(*text, size));
    return name;
}

static bool is_one_of(str name, const char *pattern)
{
    char text[64] = { 0 };
    if (name.size >= sizeof text)
        return false;
    memcpy(text, name.data, name.size);
    return !fnmatch(pattern, text, FNM_EXTMATCH | FNM_CASEFOLD);
}

/* Returns 1 if the statement opens a block and -1 if it closes one. */
static int read_statement(input_file *file, str statement)
{
    str rest = str_trim(statement), name = take_name(&rest);
    while (str_starts_with(rest, STR(":"))) {
        file->in_context = true;
        rest = str_trim(str_drop(rest, 1));
        name = take_name(&rest);
    }
    bool is_directive = str_starts_with(name, STR("."));
    file->in_context |= is_directive || str_starts_with(rest, STR("="));
    if (!is_directive)
        return 0;
    const char *id = str_is(name, ".amdgcn_target") ? find_text(rest, "gfx") : NULL;
    if (id)
        file->target_id = text_before(str_between(id, rest.data + rest.size), "\"");
    if (is_one_of(name, ".@(macro|rep?(t)|irp?(c)|if*|amdhsa_kernel|amdgpu_metadata|amd_kernel_code_t)"))
        return 1;
    return -is_one_of(name, ".end@(m|macro|r|if|_amdhsa_kernel|_amdgpu_metadata|_amd_kernel_code_t)");
}

/* Follows the block comments through a line, and returns the first part that is outside them. */
static str first_code(str line, bool *in_comment)
{
    str code = { line.data, 0 };
    while (line.size) {
        str part = *in_comment ? text_before(line, "*/") : text_before(without_comment(line), "/*");
        if (!*in_comment && !str_trim(code).size)
            code = part;
        line = str_drop(line, part.size);
        if (!str_starts_with(line, *in_comment ? STR("*/") : STR("/*")))
            break;
        line = str_drop(line, 2);
        *in_comment = !*in_comment;
    }
    return code;
}

input_file input_read_assembly(arena *memory, const char *path)
{
    input_file file = read_file(memory, path);
    question block = { 0 };
    bool in_comment = false, has_code = false;
    int depth = 0;
    uint32_t number = 0;
    for (str rest = file.text; rest.size;) {
        str line = str_split(&rest, '\n');
        number++;
        if (!block.line)
            block = (question){ line, number };
        str code = first_code(line, &in_comment);
        has_code |= str_trim(code).size > 0;
        depth += read_statement(&file, code);
        if ((depth > 0 || in_comment) && rest.size)
            continue;
        if (number == block.line && !find_text(line, "/*")) {
            block.input = str_trim(code);
        } else {
            block.input = str_between(block.input.data, line.data + line.size);
            file.in_context |= has_code && number > block.line;
        }
        if (has_code)
            *vec_push(memory, &file.questions) = block;
        block.line = 0;
        depth = 0;
        has_code = false;
    }
    return file;
}

bool read_byte_list(buffer *out, str list)
{
    for (const char *at = list.data; at < list.data + list.size;) {
        if (isspace((uint8_t)*at) || *at == ',' || *at == '[' || *at == ']') {
            at++;
            continue;
        }
        char *end;
        unsigned long byte = strtoul(at, &end, 0);
        if (end == at || byte > UINT8_MAX)
            return false;
        buffer_add_char(out, (char)byte);
        at = end;
    }
    return true;
}

input_file input_read_bytes(arena *memory, const char *path, processor cpu)
{
    input_file file = read_file(memory, path);
    buffer bytes = { .memory = memory };
    uint32_t number = 0;
    for (str rest = file.text; rest.size;) {
        str line = str_split(&rest, '\n');
        number++;
        bytes.size = 0;
        if (!read_byte_list(&bytes, text_before(line, "#")))
            console_usage_error("%s:%u: expected bytes such as 0x00,0x00,0x80,0xbf", path, number);
        for (str left = str_copy(memory, buffer_str(&bytes)); left.size;) {
            str first = { left.data, MIN(left.size, INST_MAX_SIZE) };
            *vec_push(memory, &file.questions) = (question){ first, number };
            inst decoded;
            size_t size =
                inst_decode(cpu, (const uint8_t *)first.data, first.size, &decoded) ? decoded.size : 4;
            left = str_drop(left, MIN(size, left.size));
        }
    }
    return file;
}
