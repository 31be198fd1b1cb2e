/* What all questions share: the memory, the errors, the target and the answer's format. */
#ifndef EXPLAIN_JOB_H
#define EXPLAIN_JOB_H

#include "explain/document.h"
#include "isa/matrix_rules.h"

typedef struct {
    arena *memory;
    source_set sources;
    diag_sink sink;
    mfma_explain_format format;
    bool input_is_at_fault; /* the errors are those of a line or a file, not of the question */
    buffer picture;         /* the answer, if the format is SVG */
} explain_job;

/* Returns the answer, or NULL after an error or a picture. */
typedef const node *(*answer_function)(explain_job *job, const void *question);

/* Offers the formats from MFMA_EXPLAIN_TEXT up to `last_format`. */
mfma_explanation *explain(answer_function answer, const void *question, mfma_explain_format format,
                          mfma_explain_format last_format);

/* Reports a fault of the question, and returns false. */
bool refuse(explain_job *job, const char *id, const char *format, ...) PRINTF_LIKE(3, 4);

/* Without a cpu, `out->cpu` is PROCESSOR_COUNT. */
bool read_optional_target(explain_job *job, const mfma_target *options, target *out);
bool read_target(explain_job *job, const mfma_target *options, target *out);
/* "gfx90a, gfx942 and gfx950". */
const char *processors_text(arena *memory, processor_set set);
/* "gfx942 (CDNA3)". */
const char *processor_title(arena *memory, processor cpu);

/* Reads the name of a type that A or B can have. */
bool read_input_type(explain_job *job, str name, element_type *out);
/* True if an input of this `type` can be `wanted`. `format` gets the cbsz or blgp that makes it so. */
bool input_takes(element_type type, element_type wanted, unsigned *format);
/* Reports that only the `owners` multiply these types. */
void refuse_type(explain_job *job, processor cpu, const char *types, processor_set owners);

#endif
