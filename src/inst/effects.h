/* What an instruction reads, writes and counts on. */
#ifndef INST_EFFECTS_H
#define INST_EFFECTS_H

#include "inst/inst.h"
#include "isa/immediates.h"

typedef struct {
    register_range registers;
    uint8_t role; /* a field; F_NONE for an implicit SCC, VCC, EXEC, M0 or FLAT_SCRATCH */
    uint8_t mode; /* READS, WRITES, or both: an accumulator, a swap */
} register_access;

enum { MAX_ACCESSES = 12 };

/* Fills in the operands in written order, then the implicit registers, and returns how many there are.
 * - A result that keeps some old bits or lanes (PARTIAL_RESULT, DPP, SDWA) only WRITES.
 * - A returning buffer, image or scalar atomic READS as F_DATA and WRITES as F_DST.
 * - src_scc, src_vccz and src_execz are read as REG_SCC, REG_VCCZ and REG_EXECZ. */
size_t inst_accesses(const inst *instruction, register_access out[MAX_ACCESSES]);

/* Bit `1 << counter` is set for each wait_counter that the instruction raises. */
unsigned inst_counters(const inst *instruction);
/* True for a buffer, global or scratch load whose data goes to LDS, and for buffer_store_lds_dword. */
bool inst_moves_lds(const inst *instruction);

#endif
