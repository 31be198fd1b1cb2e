/* One numbering for all that an operand can name. Up to 511 it is the hardware's source operand code. */
#ifndef ISA_REGISTERS_H
#define ISA_REGISTERS_H

#include "isa/target.h"

enum {
    REG_SGPR0 = 0,
    REG_FLAT_SCRATCH = 102,
    REG_XNACK_MASK = 104,
    REG_VCC = 106,
    REG_TTMP0 = 108,
    REG_M0 = 124,
    REG_NULL = 125,
    REG_EXEC = 126,
    CODE_INLINE_ZERO = 128,      /* then 1 to 64 */
    CODE_INLINE_MINUS_ONE = 193, /* then -2 to -16 */
    /* Registers of other GPUs. llvm-mc knows their names, so they cannot be symbols. */
    REG_TBA = 224,
    REG_TMA = 226,
    REG_PC = 228,
    REG_FLAT_SCRATCH_BASE = 230,
    REG_SHARED_BASE = 235,
    REG_SHARED_LIMIT = 236,
    REG_PRIVATE_BASE = 237,
    REG_PRIVATE_LIMIT = 238,
    REG_POPS_EXITING_WAVE_ID = 239,
    CODE_INLINE_FLOAT = 240, /* 0.5, -0.5, 1, -1, 2, -2, 4, -4, 1/(2 pi) */
    CODE_SDWA = 249,
    CODE_DPP = 250,
    REG_VCCZ = 251,
    REG_EXECZ = 252,
    REG_SCC = 253,
    REG_LDS_DIRECT = 254,
    CODE_LITERAL = 255,
    REG_VGPR0 = 256,
    REG_AGPR0 = 512,
    REG_LIMIT = 768,
};

enum { SGPR_COUNT = 102, TTMP_COUNT = 16, VGPR_COUNT = 256, AGPR_COUNT = 256 };
/* llvm-mc knows the SGPRs of later GPUs too. */
enum { SGPR_COUNT_OF_ANY_GPU = 106 };

typedef enum { FILE_SGPR, FILE_TTMP, FILE_VGPR, FILE_AGPR, FILE_SPECIAL } register_file;

typedef struct {
    char prefix[5], name[5];
    uint16_t first, count;
} register_file_info;

extern const register_file_info register_files[FILE_SPECIAL];

typedef struct {
    uint16_t first; /* a REG_ number */
    uint16_t count;
} register_range;

static inline bool reg_is_scalar(unsigned reg)
{
    return reg < CODE_INLINE_ZERO;
}

static inline bool reg_is_vector(unsigned reg)
{
    return reg >= REG_VGPR0;
}

static inline bool reg_is_agpr(unsigned reg)
{
    return reg >= REG_AGPR0;
}

static inline register_file register_file_of(unsigned reg)
{
    if (reg_is_vector(reg))
        return reg_is_agpr(reg) ? FILE_AGPR : FILE_VGPR;
    if (reg < SGPR_COUNT)
        return FILE_SGPR;
    return reg >= REG_TTMP0 && reg < REG_TTMP0 + TTMP_COUNT ? FILE_TTMP : FILE_SPECIAL;
}

static inline bool registers_overlap(register_range a, register_range b)
{
    return a.first < b.first + b.count && b.first < a.first + a.count;
}

/* Finds "vcc", "exec_lo", "src_scc" and the like. The count is 0 for a source that fits any width. */
bool special_register_named(str name, register_range *range);
/* NULL if the range has no name. */
const char *special_register_name(register_range range);

/* False if the range leaves its file, or is no special register's. */
static inline bool registers_exist(register_range range)
{
    if (reg_is_vector(range.first))
        return range.first % VGPR_COUNT + range.count <= VGPR_COUNT;
    register_file file = register_file_of(range.first);
    if (file == FILE_SPECIAL)
        return special_register_name(range) != NULL;
    return range.first + range.count <= register_files[file].first + register_files[file].count;
}

/* Appends "v[4:7]", "s3" or "vcc". */
void registers_print(buffer *out, register_range range);
const char *registers_text(arena *memory, register_range range);

#endif
