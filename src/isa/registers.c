#include "isa/registers.h"

typedef struct {
    char name[26];
    uint8_t size; /* of the name */
    uint8_t first, count;
} special_register;

#define SPECIAL(name, first, count) { name, sizeof(name) - 1, first, count }

/* The first name of a range is the one that is printed. */
// clang-format off
static const special_register special_registers[] = {
    SPECIAL("vcc",                      REG_VCC,                  2),
    SPECIAL("exec",                     REG_EXEC,                 2),
    SPECIAL("m0",                       REG_M0,                   1),
    SPECIAL("vcc_lo",                   REG_VCC,                  1),
    SPECIAL("vcc_hi",                   REG_VCC + 1,              1),
    SPECIAL("exec_lo",                  REG_EXEC,                 1),
    SPECIAL("exec_hi",                  REG_EXEC + 1,             1),
    SPECIAL("flat_scratch",             REG_FLAT_SCRATCH,         2),
    SPECIAL("flat_scratch_lo",          REG_FLAT_SCRATCH,         1),
    SPECIAL("flat_scratch_hi",          REG_FLAT_SCRATCH + 1,     1),
    SPECIAL("xnack_mask",               REG_XNACK_MASK,           2),
    SPECIAL("xnack_mask_lo",            REG_XNACK_MASK,           1),
    SPECIAL("xnack_mask_hi",            REG_XNACK_MASK + 1,       1),
    SPECIAL("src_shared_base",          REG_SHARED_BASE,          0),
    SPECIAL("src_shared_limit",         REG_SHARED_LIMIT,         0),
    SPECIAL("src_private_base",         REG_PRIVATE_BASE,         0),
    SPECIAL("src_private_limit",        REG_PRIVATE_LIMIT,        0),
    SPECIAL("src_pops_exiting_wave_id", REG_POPS_EXITING_WAVE_ID, 0),
    SPECIAL("src_vccz",                 REG_VCCZ,                 0),
    SPECIAL("src_execz",                REG_EXECZ,                0),
    SPECIAL("src_scc",                  REG_SCC,                  0),
    SPECIAL("src_lds_direct",           REG_LDS_DIRECT,           0),
    SPECIAL("null",                     REG_NULL,                 0),
    SPECIAL("src_flat_scratch_base_lo", REG_FLAT_SCRATCH_BASE,     1),
    SPECIAL("src_flat_scratch_base_hi", REG_FLAT_SCRATCH_BASE + 1, 1),
    SPECIAL("tba",                      REG_TBA,                  2),
    SPECIAL("tba_lo",                   REG_TBA,                  1),
    SPECIAL("tba_hi",                   REG_TBA + 1,              1),
    SPECIAL("tma",                      REG_TMA,                  2),
    SPECIAL("tma_lo",                   REG_TMA,                  1),
    SPECIAL("tma_hi",                   REG_TMA + 1,              1),
    SPECIAL("pc",                       REG_PC,                   2),
};

const register_file_info register_files[FILE_SPECIAL] = {
    [FILE_SGPR] = { "s",    "SGPR", REG_SGPR0, SGPR_COUNT },
    [FILE_TTMP] = { "ttmp", "TTMP", REG_TTMP0, TTMP_COUNT },
    [FILE_VGPR] = { "v",    "VGPR", REG_VGPR0, VGPR_COUNT },
    [FILE_AGPR] = { "a",    "AGPR", REG_AGPR0, AGPR_COUNT },
};
// clang-format on

bool special_register_named(str name, register_range *range)
{
    const size_t prefix = strlen("src_");
    /* Every name among the operands comes here. Unrolled, the sizes are constants. */
#pragma GCC unroll 32
    for (size_t i = 0; i < COUNT_OF(special_registers); i++) {
        const special_register *each = &special_registers[i];
        bool prefix_is_dropped = each->size == name.size + prefix && each->first >= REG_SHARED_BASE;
        if (each->size != name.size && !prefix_is_dropped)
            continue;
        const char *spelling = each->name + (prefix_is_dropped ? prefix : 0);
        if (name.size && spelling[0] == name.data[0] && !memcmp(spelling, name.data, name.size)) {
            *range = (register_range){ each->first, each->count };
            return true;
        }
    }
    return false;
}

const char *special_register_name(register_range range)
{
    for (const special_register *each = special_registers;
         each < special_registers + COUNT_OF(special_registers); each++)
        if (each->first == range.first &&
            (each->count == range.count || !each->count || each->first == REG_FLAT_SCRATCH_BASE))
            return each->name;
    return NULL;
}

// clang-format off
#define TEN(tens)         tens "0", tens "1", tens "2", tens "3", tens "4", tens "5", tens "6", tens "7", tens "8", tens "9"
#define NINETY(hundreds)  TEN(hundreds "1"), TEN(hundreds "2"), TEN(hundreds "3"), TEN(hundreds "4"), TEN(hundreds "5"), \
                          TEN(hundreds "6"), TEN(hundreds "7"), TEN(hundreds "8"), TEN(hundreds "9")
// clang-format on

/* A listing is mostly register numbers, so they are looked up, not computed. */
static inline char *put_index(char *at, unsigned index)
{
    static const char decimals[][4] = { TEN(""), NINETY(""), TEN("10"), NINETY("1"), TEN("20"), NINETY("2") };
    memcpy(at, decimals[MIN(index, COUNT_OF(decimals) - 1)], sizeof *decimals);
    return at + 1 + (index >= 10) + (index >= 100);
}

void registers_print(buffer *out, register_range range)
{
    register_file file = register_file_of(range.first);
    if (file == FILE_SPECIAL) {
        const char *name = special_register_name(range);
        if (name) {
            buffer_add_text(out, name);
            return;
        }
        file = FILE_SGPR;
    }
    const register_file_info *info = &register_files[file];
    char *start = buffer_reserve(out, sizeof "ttmp[255:255] "), *at = start;
    memcpy(at, info->prefix, sizeof info->prefix);
    at += file == FILE_TTMP ? strlen("ttmp") : 1;
    unsigned index = range.first - info->first;
    if (range.count <= 1) {
        at = put_index(at, index);
    } else {
        *at++ = '[';
        at = put_index(at, index);
        *at++ = ':';
        at = put_index(at, index + range.count - 1);
        *at++ = ']';
    }
    out->size += (size_t)(at - start);
}

const char *registers_text(arena *memory, register_range range)
{
    buffer text = { .memory = memory };
    registers_print(&text, range);
    return buffer_terminate(&text);
}
