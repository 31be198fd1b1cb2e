/* The processors, and the settings of one that change code or objects. */
#ifndef ISA_TARGET_H
#define ISA_TARGET_H

#include "support/diag.h"

#include <mfma/target.h>

/* Oldest first. */
typedef enum { GFX908, GFX90A, GFX942, GFX950, PROCESSOR_COUNT } processor;

typedef uint8_t processor_set;
#define ON(cpu)   (1U << (cpu))
#define ALL       (ON(PROCESSOR_COUNT) - 1)
#define FROM(cpu) (ALL & ~(ON(cpu) - 1))
#define UPTO(cpu) (ON((cpu) + 1) - 1)

typedef struct {
    char name[8];
    uint8_t major, minor, stepping;
    uint8_t elf_machine; /* EF_AMDGPU_MACH in the ELF flags */
    uint32_t lds_size;   /* bytes that one workgroup can have */
    /* VGPRs and AGPRs are one file: tuples start on even registers, and memory instructions take AGPRs. */
    bool unified_registers;
    bool architected_flat_scratch;
} processor_info;

extern const processor_info processors[PROCESSOR_COUNT];

typedef enum { FEATURE_ANY, FEATURE_OFF, FEATURE_ON } feature_setting;

typedef struct {
    processor cpu;
    feature_setting xnack, sramecc;
    bool tgsplit;
    bool wave32;        /* no CDNA processor has it, so vector instructions are refused */
    bool is_hsa;        /* the triple's system is amdhsa */
    const char *triple; /* as the caller gave it; NULL means amdgcn-amd-amdhsa */
} target;

bool processor_named(str name, processor *cpu);
/* Appends "gfx90a, gfx942 and gfx950". */
void processor_set_print(buffer *out, processor_set set);

/* Reads the caller's strings. Without a cpu, `cpu` is PROCESSOR_COUNT and the input must supply it. Reports
 * an unknown name, with the known ones, and returns false. */
bool target_from_options(const mfma_target *options, target *out, diag_sink *sink);
/* Reads "gfx90a:sramecc+:xnack-" into the cpu and those features. */
bool target_parse_id(str id, target *out);
/* Appends the same form. */
void target_print_id(buffer *out, const target *gpu);

#endif
