/* The answers of a program that takes llvm-mc's flags. */
#include "judge.h"
#include "marked_source.h"
#include "process.h"

#include <stdlib.h>

typedef VEC(const char *) argument_list;

const char *const *batch_flags(arena *memory, const batch *asked)
{
    argument_list flags = { 0 };
    *vec_push(memory, &flags) = arena_printf(memory, "-triple=%s", asked->target.triple);
    *vec_push(memory, &flags) = arena_printf(memory, "-mcpu=%s", asked->target.cpu);
    if (asked->target.features)
        *vec_push(memory, &flags) = arena_printf(memory, "-mattr=%s", asked->target.features);
    for (size_t i = 0; i < asked->include_dirs.count; i++)
        *vec_push(memory, &flags) = arena_printf(memory, "-I%s", asked->include_dirs.items[i]);
    for (size_t i = 0; i < asked->defsyms.count; i++)
        *vec_push(memory, &flags) = arena_printf(memory, "-defsym=%s", asked->defsyms.items[i]);
    if (asked->no_strict)
        *vec_push(memory, &flags) = "-Wno-strict";
    *vec_push(memory, &flags) = NULL;
    return flags.items;
}

static program_result run(const char *program, arena *memory, const batch *asked, const char *mode, str input)
{
    argument_list arguments = { 0 };
    *vec_push(memory, &arguments) = program;
    *vec_push(memory, &arguments) = mode;
    for (const char *const *flag = batch_flags(memory, asked); *flag; flag++)
        *vec_push(memory, &arguments) = *flag;
    *vec_push(memory, &arguments) = NULL;
    program_result result = program_run(memory, arguments.items, input);
    /* A fatal error also ends in status 1. What a disassembler printed before its end is still good. */
    bool has_crashed = (result.status != 0 && result.status != 1) || find_text(result.errors, "LLVM ERROR:");
    if (has_crashed && asked->job != DISASSEMBLE)
        judge_give_up();
    return result;
}

/* Reads "...: error: MESSAGE". */
static bool read_error(str line, answer *error)
{
    static const char label[] = ": error: ";
    const char *found = find_text(line, label);
    if (!found)
        return false;
    str message = str_between(found + strlen(label), line.data + line.size);
    *error = (answer){ .outcome = REFUSED, .is_strict = find_text(message, "[strict-"), .text = message };
    return true;
}

/* An error inside a macro belongs to the outermost call, which the last note names; one in an included file
 * belongs to the line named before it. */
static void read_errors(marked_source *marked, str errors)
{
    answer error = { .outcome = ACCEPTED };
    uint32_t error_line = 0, include_line = UINT32_MAX;
    while (errors.size) {
        str line = str_split(&errors, '\n'), rest;
        uint32_t number = 0, column = 0;
        bool in_input = read_place(line, STR("<stdin>"), &number, &column, &rest);
        answer next;
        if (read_error(line, &next)) {
            if (error.outcome == REFUSED)
                marked_source_refuse(marked, error_line, error);
            error = next;
            error.column = column;
            error_line = in_input ? number : include_line;
        } else if (str_starts_with(line, STR("Included from <stdin>:"))) {
            include_line = (uint32_t)strtoul(line.data + strlen("Included from <stdin>:"), NULL, 10);
        } else if (in_input && str_starts_with(rest, STR("note: while in macro"))) {
            error.column = 0;
            error_line = number;
        }
    }
    if (error.outcome == REFUSED)
        marked_source_refuse(marked, error_line, error);
}

answer *program_assemble(const char *program, arena *memory, const batch *asked)
{
    marked_source marked = marked_source_of(memory, asked);
    program_result result = run(program, memory, asked, "-show-encoding", buffer_str(&marked.text));
    read_errors(&marked, result.errors);
    marked_source_read_listing(&marked, result.output);
    return marked.answers;
}

/* Brackets make the program stop at the first bytes that it cannot decode. A pair of unlikely instructions
 * ends the output for each question. */
static void post_disassembly(const char *program, arena *memory, const batch *asked, answer_board *board)
{
    static const char end_bytes[] = "]\n[0x57,0x73,0x80,0xbf,0x57,0x73,0x8e,0xbf]\n";
    static const char end_text[] = "\ts_nop 0x7357\n\ts_sleep 0x7357\n";
    buffer input = { .memory = memory };
    for (size_t i = 0; i < asked->count; i++) {
        buffer_add_char(&input, '[');
        add_byte_list(&input, asked->questions[i].input);
        buffer_add_text(&input, end_bytes);
    }
    str output = run(program, memory, asked, "-disassemble", buffer_str(&input)).output;
    if (str_starts_with(output, STR("\t.text\n")))
        str_split(&output, '\n');
    for (size_t i = 0; i < asked->count && find_text(output, end_text); i++) {
        str lines = text_before(output, end_text);
        output = str_drop(output, lines.size + strlen(end_text));
        str first = str_trim(str_split(&lines, '\n'));
        board_post(board, (answer){ .outcome = first.size ? ACCEPTED : REFUSED, .text = first });
    }
}

static void post_object(const char *program, arena *memory, const batch *asked, answer_board *board)
{
    program_result result = run(program, memory, asked, "-filetype=obj", asked->questions[0].input);
    answer given = { .text = result.output };
    if (result.status) {
        given = (answer){ .outcome = REFUSED };
        while (result.errors.size && !read_error(str_split(&result.errors, '\n'), &given))
            continue;
    }
    board_post(board, given);
}

static void decide(const judge *self, arena *memory, const batch *asked, answer_board *board)
{
    if (asked->job == ASSEMBLE)
        board_post_all(board, program_assemble(self->program, memory, asked), asked->count);
    else if (asked->job == DISASSEMBLE)
        post_disassembly(self->program, memory, asked, board);
    else
        post_object(self->program, memory, asked, board);
}

judge judge_program(const char *name, const char *path)
{
    return (judge){ .name = name, .decide = decide, .program = path };
}
