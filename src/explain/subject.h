/* The matrix instruction that a question is about, with its modifiers. */
#ifndef EXPLAIN_SUBJECT_H
#define EXPLAIN_SUBJECT_H

#include "explain/job.h"
#include "explain/occupancy.h"
#include "inst/inst.h"

enum { LAST_SCALE_BYTE = 3 };

typedef struct {
    target gpu;
    const matrix_row *row;
    unsigned cbsz, abid, blgp;
    unsigned scale_bytes[2]; /* of A and of B */
    const inst *written;     /* NULL if the question gave only a name */
} subject;

/* Reports a wrong target, name, line or modifier value. */
bool subject_read(explain_job *job, const mfma_instruction_question *question, subject *out);

/* The largest value that an author may write. */
unsigned subject_modifier_limit(const subject *instruction, field modifier, unsigned cbsz);
/* True if the neg modifier applies to this source. */
bool subject_negates(const subject *instruction, field role);

/* These add facts for programs only. */
void subject_add_identity(node *record, const subject *instruction);
void shape_add_facts(node *record, const matrix_shape *shape);

/* "v_mfma_f32_4x4x1f32 cbsz:2 on gfx908 (CDNA1)". */
const char *subject_title(arena *memory, const subject *instruction);
/* A legal line of assembly that accumulates into a[0:...]. */
const char *subject_sample_line(arena *memory, const subject *instruction);
/* The instruction as written, or else the sample line. */
const inst *subject_encode(explain_job *job, const subject *instruction);

static inline modifier_meaning subject_modifier_meaning(const subject *instruction, field modifier)
{
    return matrix_modifier_meaning(instruction->gpu.cpu, &instruction->row->shape, modifier);
}

static inline unsigned subject_cycles(const subject *instruction)
{
    return CYCLES_PER_PASS * matrix_passes(instruction->gpu.cpu, &instruction->row->shape, instruction->cbsz,
                                           instruction->blgp);
}

/* A multiply and an add count as two, and the zeros of a sparse A count too. */
static inline unsigned shape_operations(const matrix_shape *shape)
{
    return 2U * shape->m * shape->n * shape->k * shape->blocks;
}

static inline unsigned subject_operations_per_cu_cycle(const subject *instruction)
{
    return SIMDS_PER_CU * shape_operations(&instruction->row->shape) / subject_cycles(instruction);
}

#endif
