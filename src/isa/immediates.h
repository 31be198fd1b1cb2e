/* What is packed into the 16-bit operands of s_waitcnt, s_getreg and s_setreg. */
#ifndef ISA_IMMEDIATES_H
#define ISA_IMMEDIATES_H

#include "isa/target.h"

typedef enum { COUNTER_VM, COUNTER_EXP, COUNTER_LGKM, COUNTER_COUNT } wait_counter;

/* "vmcnt", "expcnt" or "lgkmcnt". */
const char *counter_name(wait_counter counter);
/* The largest count, which waits for nothing. */
unsigned counter_limit(wait_counter counter);
unsigned waitcnt_get(unsigned immediate, wait_counter counter);
unsigned waitcnt_put(unsigned immediate, wait_counter counter, unsigned count);
/* The immediate that waits for nothing. */
unsigned waitcnt_none(void);
/* Appends "vmcnt(0) lgkmcnt(1)". */
void waitcnt_print(buffer *out, unsigned immediate);

enum { HWREG_MODE = 1, HWREG_TRAPSTS = 3 };

typedef struct {
    unsigned id, offset, width;
} hwreg;

hwreg hwreg_unpack(unsigned immediate);

#endif
