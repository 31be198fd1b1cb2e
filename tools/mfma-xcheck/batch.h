/* The questions that mfma-xcheck asks of two assemblers, and their answers. */
#ifndef XCHECK_BATCH_H
#define XCHECK_BATCH_H

#include "common/options.h"
#include "isa/target.h"

typedef enum { ASSEMBLE, DISASSEMBLE, WRITE_OBJECT } task;

typedef struct {
    str input;     /* a line or a block of assembly; the bytes to disassemble; a whole file */
    uint32_t line; /* where it starts in its file; 0 if it was generated */
} question;

typedef VEC(question) question_list;

typedef struct {
    task job;
    mfma_target target; /* the triple is set, and the cpu is a plain name */
    processor cpu;
    string_list include_dirs, defsyms;
    const char *path; /* NULL for generated questions */
    bool in_context;  /* a question can depend on those before it, through a symbol or a macro */
    bool no_strict;
    const question *questions;
    size_t count;
} batch;

typedef enum { ACCEPTED, REFUSED, CRASHED } verdict;

typedef struct {
    verdict outcome;
    bool is_strict;  /* refused with a strict- error */
    uint32_t column; /* of the error; 0 unless that is on the question's own last line */
    /* The instructions as listed, one a line; the first error's message; or the object file. */
    str text;
    /* "0xff,0x02,A,A" for each line of `text`. Empty if a disassembler does not tell how much it read. */
    str encoding;
} answer;

typedef struct {
    const answer *subject, *reference;
} answer_pair;

static inline batch batch_with(const batch *settings, question_list questions)
{
    batch asked = *settings;
    asked.questions = questions.items;
    asked.count = questions.count;
    return asked;
}

static inline void add_byte_list(buffer *out, str bytes)
{
    static const char digits[] = "0123456789abcdef";
    for (size_t i = 0; i < bytes.size; i++) {
        uint8_t byte = (uint8_t)bytes.data[i];
        char item[] = { ',', '0', 'x', digits[byte >> 4], digits[byte & 15] };
        buffer_add(out, str_drop((str){ item, sizeof item }, i == 0));
    }
}

static inline const char *find_text(str text, const char *part)
{
    return text.size ? memmem(text.data, text.size, part, strlen(part)) : NULL;
}

/* All of `text` if it does not hold `part`. */
static inline str text_before(str text, const char *part)
{
    const char *found = find_text(text, part);
    return found ? str_between(text.data, found) : text;
}

#endif
