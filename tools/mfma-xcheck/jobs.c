#include "jobs.h"

#include "process.h"

#include "common/console.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* Large enough to hide LLVM's start-up, and small enough to find a crash in quickly. */
enum { QUESTIONS_PER_JOB = 16384, SWEPT_FORMS_PER_JOB = 4 };

void plan_add(plan *work, job whole)
{
    size_t step = whole.settings.in_context    ? whole.count
                  : whole.source == FROM_SWEEP ? SWEPT_FORMS_PER_JOB
                                               : QUESTIONS_PER_JOB;
    for (size_t first = 0; first < whole.count; first += step) {
        job *part = vec_push(work->memory, &work->jobs);
        *part = whole;
        part->first = first;
        part->count = MIN(step, whole.count - first);
    }
}

static generated questions_of(const plan *work, const job *piece)
{
    generated out = { .memory = work->memory };
    /* Lines and words have a stream each, so -assemble and -disassemble repeat their part of a full run. */
    uint64_t stream = (piece->first * PROCESSOR_COUNT + piece->settings.cpu) * 2;
    chooser line_choices = chooser_random(work->seed, stream),
            word_choices = chooser_random(work->seed, stream + 1);
    question_list *from_file = work->assembles ? &out.lines : &out.words;
    for (size_t i = piece->first; i < piece->first + piece->count; i++) {
        if (piece->source == FROM_FILE)
            *vec_push(out.memory, from_file) = piece->file->questions.items[i];
        if (piece->source == FROM_TABLE)
            generate_example(&out, &piece->pool->all.items[i]);
        if (piece->source == FROM_SWEEP)
            generate_sweep(&out, &piece->pool->all.items[i]);
        if (piece->source == FROM_RANDOM && work->assembles)
            generate_random_line(&out, piece->pool, &line_choices);
        if (piece->source == FROM_RANDOM && work->disassembles)
            generate_random_word(&out, piece->pool, &word_choices);
    }
    return out;
}

/* What we assembled is also to be disassembled, unless it waits for a symbol. */
static void ask_about_our_bytes(generated *questions, const answer *ours)
{
    buffer bytes = { .memory = questions->memory };
    for (size_t i = 0; i < questions->lines.count; i++) {
        for (str encodings = ours[i].encoding; encodings.size;) {
            bytes.size = 0;
            if (read_byte_list(&bytes, str_split(&encodings, '\n')) && bytes.size)
                *vec_push(questions->memory, &questions->words) =
                    (question){ str_copy(questions->memory, buffer_str(&bytes)),
                                questions->lines.items[i].line };
        }
    }
}

static batch batch_of(const job *piece, task wanted, question_list questions)
{
    batch asked = batch_with(&piece->settings, questions);
    asked.job = wanted;
    asked.in_context &= wanted != DISASSEMBLE;

    return asked;
}

typedef struct {
    pid_t process;
    int report_file, lit_file;
    outcome *result; /* shared with the process */
} worker;

static void do_job(const plan *work, const job *piece, const worker *self)
{
    arena *memory = work->memory;
    buffer report = { .memory = memory }, lit = { .memory = memory };
    comparison state = work->judges;
    state.report = &report;
    generated questions = questions_of(work, piece);

    if (work->assembles) {
        batch asked = batch_of(piece, ASSEMBLE, questions.lines);
        answer_pair answers = compare_batch(&state, memory, &asked);
        if (work->emits_lit)
            lit_add_checks(&lit, &self->result->needs, work->kept, &asked, answers);
        if (work->disassembles && piece->source != FROM_SWEEP)
            ask_about_our_bytes(&questions, answers.subject);
    }
    if (work->disassembles) {
        batch asked = batch_of(piece, DISASSEMBLE, questions.words);
        compare_batch(&state, memory, &asked);
    }
    /* Only the object shows the resolved branches, the data and the descriptors. */
    const size_t *count = state.counted.of;
    if (piece->settings.in_context && !work->emits_lit && !count[TALLY_DISAGREEMENTS]) {
        batch asked = batch_of(piece, WRITE_OBJECT, (question_list){ &(question){ piece->file->text }, 1 });
        compare_batch(&state, memory, &asked);
    }
    self->result->counted = state.counted;
    scratch_file_write(self->report_file, buffer_str(&report));
    scratch_file_write(self->lit_file, buffer_str(&lit));
}

static void start_worker(worker *slot, const plan *work, const job *piece)
{
    slot->report_file = scratch_file_create();
    slot->lit_file = scratch_file_create();
    slot->result = shared_memory_create(sizeof(outcome));
    slot->process = process_fork();
    if (!slot->process) {
        do_job(work, piece, slot);
        _exit(EXIT_SUCCESS);
    }
}

static void finish_worker(const worker *slot, const plan *work, outcome *sum, buffer *lit)
{
    if (process_wait(slot->process) != EXIT_SUCCESS)
        console_usage_error("a worker failed, so the check is incomplete");
    totals_add(&sum->counted, &slot->result->counted);
    lit_needs_add(&sum->needs, &slot->result->needs);
    shared_memory_destroy(slot->result, sizeof(outcome));

    arena *scratch = arena_create_child(work->memory);
    buffer_add(lit, scratch_file_take(scratch, slot->lit_file));
    str report = scratch_file_take(scratch, slot->report_file);
    if (report.size) {
        FILE *stream = work->emits_lit ? stderr : stdout;
        console_progress(work->jobs.count, work->jobs.count, "batches");
        fwrite(report.data, 1, report.size, stream);
        fflush(stream);
    }
    arena_destroy(scratch);
}

outcome plan_run(const plan *work, buffer *lit)
{
    outcome sum = { 0 };
    size_t count = work->jobs.count, started = 0;
    size_t slot_count = MIN(work->worker_count, count);
    worker *slots = arena_array(work->memory, worker, slot_count);
    for (size_t finished = 0; finished < count; finished++) {
        for (; started < count && started < finished + slot_count; started++)
            start_worker(&slots[started % slot_count], work, &work->jobs.items[started]);
        finish_worker(&slots[finished % slot_count], work, &sum, lit);
        console_progress(finished + 1, count, "batches");
    }
    return sum;
}
