/* A judge is an assembler that answers batches. It runs in a forked process, so that its crash or hang costs
 * only the answer to the one question that caused it. */
#ifndef XCHECK_JUDGE_H
#define XCHECK_JUDGE_H

#include "batch.h"

typedef struct answer_board answer_board;

typedef struct judge {
    const char *name;
    /* Posts an answer to each question, in order. */
    void (*decide)(const struct judge *self, arena *memory, const batch *asked, answer_board *board);
    const char *program; /* takes llvm-mc's flags */
} judge;

judge judge_mfma(void);
judge judge_program(const char *name, const char *path);
/* libLLVM. Its C API gives no listings and no plain objects, so those come from the llvm-mc beside it. */
judge judge_llvm(void);

/* Returns one answer for each question. */
answer *judge_ask(const judge *asked_of, arena *memory, const batch *asked);

/* The settings of a batch as mfma-mc's flags, and then NULL. */
const char *const *batch_flags(arena *memory, const batch *asked);

/* For the judges themselves. */
void board_post(answer_board *board, answer given);
void board_post_all(answer_board *board, const answer *given, size_t count);
/* Ends the judge's process as a crash does. */
_Noreturn void judge_give_up(void);
/* Runs the program on an ASSEMBLE batch. */
answer *program_assemble(const char *program, arena *memory, const batch *asked);

#endif
