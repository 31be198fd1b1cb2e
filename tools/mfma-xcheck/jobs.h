/* The work of a run, in pieces that forked workers do side by side. */
#ifndef XCHECK_JOBS_H
#define XCHECK_JOBS_H

#include "generate.h"
#include "input.h"
#include "lit.h"

typedef enum { FROM_FILE, FROM_TABLE, FROM_SWEEP, FROM_RANDOM } job_source;

typedef struct {
    job_source source;
    batch settings; /* all but the questions */
    const input_file *file;
    const form_pool *pool;
    size_t first, count; /* of the file's questions, the pool's forms or the random stream */
} job;

typedef struct {
    arena *memory;
    VEC(job) jobs;
    comparison judges;
    bool assembles, disassembles;
    unsigned seed;
    unsigned worker_count;
    bool emits_lit;
    lit_selection kept;
} plan;

typedef struct {
    totals counted;
    lit_needs needs;
} outcome;

/* Adds `whole` in pieces of a good size. */
void plan_add(plan *work, job whole);
/* Prints the disagreements in the order of the jobs, so the output does not depend on the workers. With
 * `emits_lit` they go to standard error, and the checks to `lit`. */
outcome plan_run(const plan *work, buffer *lit);

#endif
