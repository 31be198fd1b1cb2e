/* Stand-ins invent no error: every form still assembles when operands take the place of its registers, and
 * unknown constants the place of its numbers. */
#include "asm/assemble.h"
#include "inline/constraint.h"
#include "inline/inline.h"
#include "inline/rules.h"
#include "inline/scanner.h"
#include "inst/inst.h"
#include "support/file.h"

#include <stdarg.h>

#include <cmocka.h>

typedef struct {
    arena *memory;
    processor cpu;
} job;

/* Reads a register or a number, and returns the constraint that can stand for it; else 0. */
static char read_replaceable(str *text)
{
    str rest = *text;
    register_file file;
    uint32_t first, count;
    char letter = rest.data[0];
    if (!numbered_registers_read(&rest, &file, &first, &count))
        letter = digits_read(&rest, &first) ? 'n' : 0;
    if (!letter || (rest.size && (is_word_char(rest.data[0]) || rest.data[0] == '.')))
        return 0;
    *text = rest;
    return letter;
}

static void add_statement(buffer *out, str text)
{
    buffer operands = { .memory = out->memory };
    size_t count = 0;
    buffer_add_text(out, "asm volatile(\"");
    for (char previous = ' '; text.size; previous = out->data[out->size - 1]) {
        char letter = is_word_char(previous) || previous == '.' ? 0 : read_replaceable(&text);
        if (letter) {
            buffer_printf(&operands, "%s\"%c\"(x%zu)", count ? ", " : "", letter, count);
            buffer_printf(out, "%%%zu", count++);
        } else {
            if (text.data[0] == '"')
                buffer_add_char(out, '\\');
            buffer_add_char(out, text.data[0]);
            text = str_drop(text, 1);
        }
    }
    buffer_printf(out, "\" :: %s);\n", buffer_terminate(&operands));
}

/* Some forms can only be decoded. */
static bool assembles(const job *run, str line)
{
    arena *memory = arena_create_child(run->memory);
    source_set sources = { memory };
    diag_sink sink = { memory, &sources };
    const char *problem;
    assemble_source(memory, &sources, source_add_copy(&sources, "form.s", line, &problem),
                    &(asm_options){ .gpu.cpu = run->cpu }, &sink);
    arena_destroy(memory);
    return !sink.error_count;
}

static void check_forms(void *context)
{
    const job *run = context;
    buffer file = { .memory = run->memory }, line = { .memory = run->memory };
    size_t count = 0;
    for (size_t i = 0; i < form_count(run->cpu); i++) {
        inst example = inst_example(form_at(run->cpu, i), run->cpu);
        line.size = 0;
        inst_print(&line, &example, STR(""));
        if (assembles(run, buffer_str(&line))) {
            add_statement(&file, buffer_str(&line));
            count++;
        }
    }
    source_set sources = { run->memory };
    diag_sink sink = { run->memory, &sources };
    inline_summary summary = { 0 };
    const char *problem;
    inline_check(&sources, source_add_copy(&sources, "forms.hip", buffer_str(&file), &problem),
                 &(inline_options){ &(target){ .cpu = run->cpu }, 1 }, &sink, &summary);
    vec_for_each (finding, &sink.all)
        if (finding->severity == MFMA_ERROR)
            print_error("%s\n%s\n", finding->message, finding->place.text);
    assert_int_equal(sink.error_count, 0);
    assert_int_equal(summary.checked, count);
    assert_true(count > form_count(run->cpu) * 9 / 10);
}

static void every_form_takes_stand_ins(void **state)
{
    (void)state;
    for (processor cpu = 0; cpu < PROCESSOR_COUNT; cpu++) {
        job run = { arena_create(), cpu };
        assert_true(arena_run(run.memory, check_forms, &run));
        arena_destroy(run.memory);
    }
}

static void the_manual_lists_every_rule(void **state)
{
    (void)state;
    buffer manual = { .memory = arena_create() };
    assert_null(file_read("docs/inline-assembly.md", &manual));
    for (size_t i = 0; i < INLINE_RULE_COUNT; i++)
        assert_non_null(
            strstr(buffer_terminate(&manual),
                   arena_printf(manual.memory, "| `%s` | %s", inline_rules[i].id, inline_rules[i].summary)));
    arena_destroy(manual.memory);
}

int main(void)
{
    const struct CMUnitTest tests[] = { cmocka_unit_test(every_form_takes_stand_ins),
                                        cmocka_unit_test(the_manual_lists_every_rule) };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
