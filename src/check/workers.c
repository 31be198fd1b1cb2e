/* Checks units on several threads. */
#include "check/findings.h"
#include "support/file.h"

#include <pthread.h>
#include <sched.h>
#include <sys/param.h>

enum { THREAD_LIMIT = 256, STACK_SIZE = 8 << 20 };

typedef struct {
    const checker *run;
    unit_list *units;
    pthread_mutex_t lock;
    size_t started, done;
} queue;

typedef struct {
    queue *work;
    arena *kept; /* for outcomes */
    arena *scratch;
    lint_unit *file;
    pthread_t thread;
} worker;

static void read_and_check(const checker *run, const lint_unit *file, outcome *out, fixed_file **fixed)
{
    buffer contents = { .memory = out->memory };
    const char *problem = file->bytes.data ? NULL : file_read(file->path, &contents);
    if (problem) {
        add_failure(out, "unreadable-file", file->path, "cannot read the file: %s", problem);
        return;
    }
    str bytes = file->bytes.data ? file->bytes : buffer_str(&contents);
    check_bytes(run, file, bytes, out);
    if (run->options->save_fixed && out->findings.count)
        *fixed = fix_bytes(run, file, bytes, out);
}

static void check_unit(void *context)
{
    worker *self = context;
    lint_unit *file = self->file;
    outcome found = { self->scratch };
    fixed_file *fixed = NULL;
    if (file->command)
        check_compiled(self->work->run, file, &found);
    else
        read_and_check(self->work->run, file, &found, &fixed);
    if (fixed) {
        fixed_file *copy = arena_new(self->kept, fixed_file);
        *copy = (fixed_file){ str_copy(self->kept, fixed->before), str_copy(self->kept, fixed->after),
                              outcome_copy(self->kept, &fixed->result) };
        fixed = copy;
    }
    file->result = outcome_copy(self->kept, &found);
    file->fixed = fixed;
}

static bool take_next(worker *self)
{
    queue *work = self->work;
    const mfma_lint_options *options = work->run->options;
    pthread_mutex_lock(&work->lock);
    if (self->file && options->progress)
        options->progress(options->context, ++work->done, work->units->count);
    self->file = work->started < work->units->count ? &work->units->items[work->started++] : NULL;
    pthread_mutex_unlock(&work->lock);
    return self->file;
}

static void *work_through(void *context)
{
    worker *self = context;
    while (take_next(self)) {
        arena_run(self->kept, check_unit, self);
        arena_reset(self->scratch);
    }
    return NULL;
}

static size_t thread_count(unsigned jobs, size_t unit_count)
{
    cpu_set_t usable;
    if (!jobs)
        jobs = unit_count > 1 && sched_getaffinity(0, sizeof usable, &usable) == 0
                   ? (unsigned)CPU_COUNT(&usable)
                   : 1;
    return MAX(1, MIN(MIN(jobs, THREAD_LIMIT), unit_count));
}

void check_units(const checker *run, unit_list *units, arena *memory)
{
    queue work = { run, units, PTHREAD_MUTEX_INITIALIZER };
    size_t count = thread_count(run->options->jobs, units->count);
    worker *workers = arena_array(memory, worker, count);
    for (size_t i = 0; i < count; i++) {
        arena *kept = arena_create_child(memory);
        workers[i] = (worker){ &work, kept, arena_create_child(kept) };
    }

    /* The caller is the first worker. If the system refuses a thread, the others do its share. */
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    size_t running = 1;
    while (running < count &&
           pthread_create(&workers[running].thread, &attributes, work_through, &workers[running]) == 0)
        running++;
    pthread_attr_destroy(&attributes);
    work_through(&workers[0]);
    for (size_t i = 1; i < running; i++)
        pthread_join(workers[i].thread, NULL);
    pthread_mutex_destroy(&work.lock);
}
