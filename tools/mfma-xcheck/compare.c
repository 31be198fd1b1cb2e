#include "compare.h"

#include "misprints.h"

#include <ctype.h>

void add_shell_word(buffer *out, str word)
{
    bool is_plain = word.size;
    for (size_t i = 0; i < word.size; i++)
        is_plain &= isalnum((uint8_t)word.data[i]) || (word.data[i] && strchr("+,-./:=_", word.data[i]));
    if (is_plain) {
        buffer_add(out, word);
        return;
    }
    buffer_add_char(out, '\'');
    for (size_t i = 0; i < word.size; i++) {
        if (word.data[i] == '\'')
            buffer_add_text(out, "'\\''");
        else if (word.data[i] == '\n')
            buffer_add_text(out, "'$'\\n''");
        else
            buffer_add_char(out, word.data[i]);
    }
    buffer_add_char(out, '\'');
}

static void add_flags(buffer *out, const batch *asked)
{
    for (const char *const *flag = batch_flags(out->memory, asked); *flag; flag++) {
        if (strcmp(*flag, "-triple=" DEFAULT_TRIPLE) != 0) {
            buffer_add_char(out, ' ');
            add_shell_word(out, str_of(*flag));
        }
    }
}

static void add_on_one_line(buffer *out, str text)
{
    while (text.size) {
        buffer_add(out, str_trim(str_split(&text, '\n')));
        if (text.size)
            buffer_add_text(out, " / ");
    }
}

static void add_command(buffer *out, const batch *asked, const question *about)
{
    static const char *const modes[] = {
        [ASSEMBLE] = " -show-encoding",
        [DISASSEMBLE] = " -disassemble",
        [WRITE_OBJECT] = " -filetype=obj -o mfma.o",
    };
    if (!asked->in_context) {
        buffer_add_text(out, "echo ");
        if (asked->job == DISASSEMBLE)
            add_byte_list(out, about->input);
        else
            add_shell_word(out, about->input);
        buffer_add_text(out, " | ");
    }
    buffer_add_text(out, "mfma-mc");
    add_flags(out, asked);
    buffer_add_text(out, modes[asked->job]);
    if (asked->in_context) {
        buffer_add_char(out, ' ');
        add_shell_word(out, str_of(asked->path));
    }
}

static void add_answer(buffer *out, task job, const char *name, const answer *given)
{
    buffer_printf(out, " # %s: ", name);
    if (given->outcome == CRASHED) {
        buffer_add_text(out, "crashed or hung");
    } else if (given->outcome == REFUSED && job == DISASSEMBLE) {
        buffer_add_text(out, "no instruction");
    } else if (given->outcome == REFUSED) {
        if (given->column)
            buffer_printf(out, "column %u: ", given->column);
        buffer_add_text(out, "error: ");
        add_on_one_line(out, given->text);
    } else if (job == WRITE_OBJECT) {
        buffer_printf(out, "an object of %zu bytes", given->text.size);
    } else {
        add_on_one_line(out, given->text.size ? given->text : STR("accepted"));
        if (given->encoding.size) {
            buffer_add_text(out, " [");
            add_on_one_line(out, given->encoding);
            buffer_add_char(out, ']');
        }
    }
}

/* One line that a shell can run: the command, then as a comment what differs and both results. */
static void report(comparison *state, const char *kind, const batch *asked, size_t index,
                   const answer *subject, const answer *reference)
{
    buffer *out = state->report;
    const question *about = &asked->questions[index];
    add_command(out, asked, about);
    buffer_printf(out, " # %s", kind);
    if (about->line) {
        buffer_add_text(out, " at ");
        add_on_one_line(out, str_of(asked->path));
        buffer_printf(out, ":%u", about->line);
    }
    add_answer(out, asked->job, state->subject.name, subject);
    add_answer(out, asked->job, state->reference.name, reference);
    buffer_add_char(out, '\n');
}

str message_words(const answer *reference)
{
    return text_before(reference->text, ", did you mean");
}

bool messages_agree(const answer *subject, const answer *reference)
{
    return str_starts_with(subject->text, message_words(reference));
}

/* Names what differs, or returns NULL. */
static const char *difference(task job, const answer *subject, const answer *reference)
{
    if (subject->outcome == CRASHED)
        return "crash";
    if (subject->outcome != reference->outcome)
        return "verdict";
    if (subject->outcome == REFUSED)
        return NULL;
    bool has_encodings = job == ASSEMBLE || (subject->encoding.size && reference->encoding.size);
    if (has_encodings && !str_equal(subject->encoding, reference->encoding))
        return job == ASSEMBLE ? "bytes" : "size";
    if (!str_equal(subject->text, reference->text))
        return job == WRITE_OBJECT ? "object" : "text";
    return NULL;
}

static void count_refusal(comparison *state, const batch *asked, size_t index, const answer *subject,
                          const answer *reference)
{
    bool same_words = messages_agree(subject, reference);
    bool same_column = subject->column == reference->column || !reference->column;
    size_t *count = state->counted.of;
    count[TALLY_REFUSED_LINES]++;
    count[TALLY_SAME_MESSAGE] += same_words;
    count[TALLY_SAME_COLUMN] += same_column;
    count[TALLY_SAME_PLACED_MESSAGE] += same_words && same_column;
    if (state->show_messages && !(same_words && same_column))
        report(state, same_words ? "column" : "message", asked, index, subject, reference);
}

static void compare_one(comparison *state, const batch *asked, size_t index, const answer *subject,
                        const answer *reference)
{
    static const tally subjects[] = { [ASSEMBLE] = TALLY_LINES,
                                      [DISASSEMBLE] = TALLY_WORDS,
                                      [WRITE_OBJECT] = TALLY_OBJECTS };
    size_t *count = state->counted.of;
    count[subjects[asked->job]]++;
    if (reference->outcome == CRASHED && subject->outcome != CRASHED) {
        count[TALLY_UNCHECKED]++;
        if (asked->path || state->show_unchecked)
            report(state, "unchecked", asked, index, subject, reference);
        return;
    }
    if (asked->job != WRITE_OBJECT && refuses_part(asked->job, subject, reference) &&
        is_marked_invalid(reference)) {
        count[TALLY_MARKED]++;
        if (state->show_misprints)
            report(state, "marked", asked, index, subject, reference);
        return;
    }
    const char *kind = difference(asked->job, subject, reference);
    if (kind) {
        count[TALLY_DISAGREEMENTS]++;
        report(state, kind, asked, index, subject, reference);
    } else if (subject->outcome == REFUSED && asked->job == ASSEMBLE) {
        count_refusal(state, asked, index, subject, reference);
    } else if (subject->outcome == REFUSED && asked->job == DISASSEMBLE) {
        count[TALLY_REFUSED_WORDS]++;
    }
}

static void compare_words(comparison *state, arena *memory, const batch *asked, answer_pair answers)
{
    const bool *misprinted = find_misprints(&state->reference, memory, asked, answers);
    for (size_t i = 0; i < asked->count; i++) {
        const answer *subject = &answers.subject[i], *reference = &answers.reference[i];
        if (!misprinted[i]) {
            compare_one(state, asked, i, subject, reference);
            continue;
        }
        state->counted.of[TALLY_WORDS]++;
        state->counted.of[TALLY_MISPRINTS]++;
        if (state->show_misprints)
            report(state, "misprint", asked, i, subject, reference);
    }
}

static bool is_strictly_refused(answer_pair answers, size_t index)
{
    return answers.subject[index].is_strict && answers.reference[index].outcome == ACCEPTED;
}

/* What only a strict- error refuses must give LLVM's bytes once those are off. */
static void compare_texts(comparison *state, arena *memory, const batch *asked, answer_pair answers)
{
    question_list again = { 0 };
    bool has_strict = false;
    for (size_t i = 0; i < asked->count; i++) {
        has_strict |= is_strictly_refused(answers, i);
        if (asked->in_context || is_strictly_refused(answers, i))
            *vec_push(memory, &again) = asked->questions[i];
    }
    batch lenient = batch_with(asked, again);
    lenient.no_strict = true;
    const answer *lenient_answers = has_strict ? judge_ask(&state->subject, memory, &lenient) : NULL;

    for (size_t i = 0, at = 0; i < asked->count; i++) {
        const answer *subject = &answers.subject[i], *reference = &answers.reference[i];
        if (is_strictly_refused(answers, i)) {
            state->counted.of[TALLY_STRICT] += asked->job == ASSEMBLE;
            if (state->show_strict)
                report(state, "strict", asked, i, subject, reference);
            /* LLVM lists the value as it was written, and we as it was encoded. */
            answer expected = *reference;
            if (asked->job == ASSEMBLE && lenient_answers[at].outcome == ACCEPTED &&
                str_equal(lenient_answers[at].encoding, expected.encoding))
                expected.text = lenient_answers[at].text;
            compare_one(state, &lenient, at, &lenient_answers[at], &expected);
        } else {
            compare_one(state, asked, i, subject, reference);
        }
        at += asked->in_context || is_strictly_refused(answers, i);
    }
}

answer_pair compare_batch(comparison *state, arena *memory, const batch *asked)
{
    answer_pair answers = { judge_ask(&state->subject, memory, asked),
                            judge_ask(&state->reference, memory, asked) };
    if (asked->job == DISASSEMBLE)
        compare_words(state, memory, asked, answers);
    else
        compare_texts(state, memory, asked, answers);
    return answers;
}

void totals_add(totals *sum, const totals *part)
{
    for (size_t i = 0; i < TALLY_COUNT; i++)
        sum->of[i] += part->of[i];
}

/* Rounds down, so that 100% means all. */
static double percent(size_t part, size_t whole)
{
    size_t hundredths = part * 10000 / whole;
    return (double)hundredths / 100;
}

void totals_print(buffer *out, const totals *counted, const char *reference_name)
{
    const size_t *count = counted->of;
    size_t refused = count[TALLY_REFUSED_LINES];
    if (count[TALLY_LINES])
        buffer_printf(out, "assembled:     %zu (%zu refused by both, %zu only by a strict- error)\n",
                      count[TALLY_LINES], refused, count[TALLY_STRICT]);
    if (count[TALLY_WORDS])
        buffer_printf(out, "disassembled:  %zu (%zu refused by both)\n", count[TALLY_WORDS],
                      count[TALLY_REFUSED_WORDS]);
    if (count[TALLY_MARKED] || count[TALLY_MISPRINTS])
        buffer_printf(out,
                      "not copied:    %zu that %s marks as invalid, %zu whose text there is not the word\n",
                      count[TALLY_MARKED], reference_name, count[TALLY_MISPRINTS]);
    if (count[TALLY_OBJECTS])
        buffer_printf(out, "objects:       %zu\n", count[TALLY_OBJECTS]);
    if (refused)
        buffer_printf(out, "messages:      %.2f%% agree (first words %.2f%%, column %.2f%%)\n",
                      percent(count[TALLY_SAME_PLACED_MESSAGE], refused),
                      percent(count[TALLY_SAME_MESSAGE], refused),
                      percent(count[TALLY_SAME_COLUMN], refused));
    if (count[TALLY_UNCHECKED])
        buffer_printf(out, "unchecked:     %zu (%s crashed or hung)\n", count[TALLY_UNCHECKED],
                      reference_name);
    buffer_printf(out, "disagreements: %zu\n", count[TALLY_DISAGREEMENTS]);
}
