/* Errors and findings, as records. The result that returned a record owns it and all its strings. */
#ifndef MFMA_DIAGNOSTIC_H
#define MFMA_DIAGNOSTIC_H

#include <mfma/base.h>

typedef enum { MFMA_NOTE, MFMA_WARNING, MFMA_ERROR } mfma_severity;

typedef struct {
    const char *file;    /* NULL if the diagnostic is about the call, not about a file */
    uint32_t line;       /* from 1; 0 for a whole file or a place in a code object */
    uint32_t column;     /* in bytes of `text`, from 1 */
    uint32_t end_column; /* one past the last byte */
    const char *text;    /* the source line, or the instruction in a code object; may be NULL */
    const char *symbol;  /* in a code object: the kernel or function, and the offset from its start */
    uint64_t offset;
} mfma_place;

typedef struct {
    mfma_place place;
    const char *message;
} mfma_note;

/* Replaces the columns of `place`. Where both columns are equal it inserts. */
typedef struct {
    mfma_place place;
    const char *replacement;
} mfma_fix;

typedef struct {
    mfma_severity severity;
    const char *id; /* stable, such as "operand-alignment" */
    const char *message;
    mfma_place place;
    mfma_note *notes;
    size_t note_count;
    const mfma_fix *fix; /* NULL if there is none; that of an error is only a suggestion */
} mfma_diagnostic;

#endif
