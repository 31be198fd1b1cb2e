/* How many waves of a kernel a SIMD can hold, by LLVM 22's model. */
#ifndef EXPLAIN_OCCUPANCY_H
#define EXPLAIN_OCCUPANCY_H

#include "isa/target.h"

enum { SIMDS_PER_CU = 4, LARGEST_WORKGROUP = 1024 };

typedef struct {
    unsigned vector_registers;                      /* .amdhsa_next_free_vgpr */
    unsigned sgprs;                                 /* with those of vcc, flat_scratch and xnack_mask */
    uint64_t lds;                                   /* bytes for each workgroup */
    unsigned smallest_workgroup, largest_workgroup; /* work-items */
} kernel_demands;

/* In waves per SIMD. */
typedef struct {
    unsigned waves; /* the least of the others; 0 if the kernel cannot start */
    unsigned by_hardware, by_vector_registers, by_sgprs;
    unsigned by_workgroups;  /* by LDS and barriers, at the best size */
    unsigned workgroup_size; /* the largest that is that good */
    bool lds_binds;          /* LDS, not the size, is what holds `by_workgroups` down */
} occupancy;

occupancy occupancy_of(processor cpu, const kernel_demands *kernel);
/* The guides say that LDS is given out in blocks of this many bytes. LLVM 22 does not count on that. */
unsigned lds_granule(processor cpu);

#endif
