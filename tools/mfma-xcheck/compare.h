/* Puts a batch to both judges, and counts and reports where they differ. */
#ifndef XCHECK_COMPARE_H
#define XCHECK_COMPARE_H

#include "judge.h"

typedef enum {
    TALLY_LINES,
    TALLY_REFUSED_LINES, /* by both */
    TALLY_STRICT,        /* refused by us alone, with a strict- error */
    TALLY_WORDS,         /* byte sequences */
    TALLY_REFUSED_WORDS,
    TALLY_MARKED, /* refused by us, and printed by the reference with a remark that they are invalid */
    TALLY_MISPRINTS,
    TALLY_OBJECTS,
    TALLY_SAME_MESSAGE,
    TALLY_SAME_COLUMN,
    TALLY_SAME_PLACED_MESSAGE,
    TALLY_UNCHECKED, /* the reference crashed */
    TALLY_DISAGREEMENTS,
    TALLY_COUNT
} tally;

typedef struct {
    size_t of[TALLY_COUNT];
} totals;

typedef struct {
    judge subject, reference;
    bool show_messages; /* also report refusals whose words or column differ */
    bool show_strict, show_misprints, show_unchecked;
    totals counted;
    buffer *report;
} comparison;

answer_pair compare_batch(comparison *state, arena *memory, const batch *asked);
/* True if the subject's message starts with the words of the reference's. */
bool messages_agree(const answer *subject, const answer *reference);
/* LLVM's message without its spelling suggestions. */
str message_words(const answer *reference);

void totals_add(totals *sum, const totals *part);
void totals_print(buffer *out, const totals *counted, const char *reference_name);

/* Appends the word, quoted for a shell if it needs that. */
void add_shell_word(buffer *out, str word);

#define DEFAULT_TRIPLE "amdgcn-amd-amdhsa"

#endif
