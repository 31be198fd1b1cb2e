#include "lit.h"

#include "input.h"
#include "misprints.h"

/* Old RUN and CHECK lines go with the comments, so a test can be its own input. Inside a block comment the
 * cut could take the comment's end. */
static void add_source(buffer *out, str text)
{
    buffer_add_char(out, '\n');
    while (text.size) {
        str line = str_split(&text, '\n');
        str code = find_text(line, "*/") ? line : without_comment(line);
        if (str_trim(code).size)
            buffer_printf(out, "%.*s\n", STR_ARG(code));
    }
}

static bool looks_like_a_pattern(str text)
{
    return find_text(text, "[[") || find_text(text, "{{");
}

/* With -Wno-strict, mfma-mc gives LLVM's bytes but lists a cut value as it was encoded. */
static void add_listing_checks(buffer *out, answer expected, bool with_operands)
{
    while (expected.text.size) {
        str text = str_split(&expected.text, '\n'), encoding = str_split(&expected.encoding, '\n');
        if (!with_operands) {
            buffer_printf(out, "// CHECK: %.*s {{.*}}; encoding: [%.*s]\n", STR_ARG(text_before(text, " ")),
                          STR_ARG(encoding));
            continue;
        }
        buffer_printf(out, "// CHECK%s: %.*s ; encoding: [%.*s]\n",
                      looks_like_a_pattern(text) ? "{LITERAL}" : "", STR_ARG(text), STR_ARG(encoding));
    }
}

/* Where mfma-mc refuses the line in other words or at another column, the check leaves that part out. */
static void add_error_check(buffer *out, const answer *subject, const answer *expected)
{
    bool both_refuse = subject->outcome == REFUSED;
    buffer_add_text(out, "// ERR:");
    if (expected->column && both_refuse && subject->column != expected->column)
        buffer_add_text(out, " :[[@LINE-1]]:{{[0-9]+}}:");
    else if (expected->column)
        buffer_printf(out, " :[[@LINE-1]]:%u:", expected->column);
    buffer_add_text(out, " error:");
    if ((!both_refuse || messages_agree(subject, expected)) && !looks_like_a_pattern(expected->text))
        buffer_printf(out, " %.*s", STR_ARG(message_words(expected)));
    buffer_add_char(out, '\n');
}

void lit_add_checks(buffer *out, lit_needs *needs, lit_selection kept, const batch *asked,
                    answer_pair answers)
{
    for (size_t i = 0; i < asked->count; i++) {
        const answer *subject = &answers.subject[i], *expected = &answers.reference[i];
        if (subject->outcome == REFUSED && is_marked_invalid(expected) && !asked->path)
            continue;
        if (expected->outcome == ACCEPTED && (kept != KEEP_INVALID || asked->in_context)) {
            add_source(out, asked->questions[i].input);
            add_listing_checks(out, *expected, !subject->is_strict);
            needs->has_listings |= expected->text.size > 0;
            needs->needs_no_strict |= subject->is_strict;
        } else if (expected->outcome == REFUSED && kept != KEEP_VALID) {
            add_source(out, asked->questions[i].input);
            add_error_check(out, subject, expected);
            needs->has_errors = true;
            needs->has_blocks |= !expected->column;
        }
    }
}

void lit_needs_add(lit_needs *sum, const lit_needs *part)
{
    sum->has_listings |= part->has_listings;
    sum->has_errors |= part->has_errors;
    sum->has_blocks |= part->has_blocks;
    sum->needs_no_strict |= part->needs_no_strict;
}

void lit_add_run_lines(buffer *out, const lit_needs *needs, batch settings)
{
    buffer_printf(out, "// RUN: %smfma-mc", needs->has_errors ? "not " : "");
    settings.no_strict = needs->needs_no_strict;
    for (const char *const *flag = batch_flags(out->memory, &settings); *flag; flag++) {
        buffer_add_char(out, ' ');
        add_shell_word(out, str_of(*flag));
    }
    buffer_printf(out, " -show-encoding %%s%s%s\n", needs->has_errors ? " 2>%t.err" : "",
                  needs->has_listings ? " | FileCheck %s" : "");
    /* A macro can give several errors, of which only the first is checked. */
    if (needs->has_errors)
        buffer_printf(out, "// RUN: FileCheck --check-prefix=ERR%s %%s <%%t.err\n",
                      needs->has_blocks ? "" : " --implicit-check-not=error:");
    buffer_add_text(out, "// Written by mfma-xcheck -emit-lit. The expected results are LLVM's.\n");
}
