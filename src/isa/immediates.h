/* The immediates that are written by name: their parts, and the names of their values. */
#ifndef ISA_IMMEDIATES_H
#define ISA_IMMEDIATES_H

#include "isa/fields.h"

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

/* Parts of a 16-bit immediate or of F_FORMAT. */
typedef struct {
    uint8_t lsb, width;
} immediate_part;

static inline unsigned part_max(immediate_part at)
{
    return (unsigned)low_bits(at.width);
}

static inline unsigned part_get(unsigned immediate, immediate_part at)
{
    return immediate >> at.lsb & part_max(at);
}

// clang-format off
#define PART_HWREG_ID        ((immediate_part){ 0, 6 })
#define PART_HWREG_OFFSET    ((immediate_part){ 6, 5 })
#define PART_HWREG_WIDTH     ((immediate_part){ 11, 5 }) /* less one */
#define PART_MESSAGE         ((immediate_part){ 0, 4 })
#define PART_OPERATION       ((immediate_part){ 4, 3 })
#define PART_STREAM          ((immediate_part){ 8, 2 })
#define PART_DATA_FORMAT     ((immediate_part){ 0, 4 })
#define PART_NUMBER_FORMAT   ((immediate_part){ 4, 3 })
#define PART_SWIZZLE_AND     ((immediate_part){ 0, 5 }) /* also the argument of FFT */
#define PART_SWIZZLE_OR      ((immediate_part){ 5, 5 }) /* also the lanes of ROTATE */
#define PART_SWIZZLE_XOR     ((immediate_part){ 10, 5 })
#define PART_SWIZZLE_RIGHT   ((immediate_part){ 10, 1 })
// clang-format on

enum { SWIZZLE_QUAD_PERM = 0x8000, SWIZZLE_ROTATE = 0xc000, SWIZZLE_FFT = 0xe000 };
enum { GPR_IDX_MODE_COUNT = 4, QUAD_LANES = 4, QUAD_LANE_BITS = 2 };
enum { MESSAGE_GS = 2, MESSAGE_GS_DONE = 3, MESSAGE_SYSMSG = 15, GS_OP_NOP = 0 };
enum { BUFFER_FORMAT_DEFAULT = 1, SDWA_UNUSED_PRESERVE = 2, LAST_ATTRIBUTE = 32 };
#define ATTRIBUTE_CHANNELS "xyzw"

typedef enum {
    NAMES_HWREG,
    NAMES_MESSAGE,
    NAMES_GS_OPERATION,
    NAMES_SYSTEM_OPERATION,
    NAMES_GPR_IDX, /* by bit */
    NAMES_DATA_FORMAT,
    NAMES_NUMBER_FORMAT,
    NAMES_SELECT,
    NAMES_UNUSED,
    NAMES_OMOD,
    NAMES_INTERP_SLOT,
} name_set;

typedef struct {

    uint8_t value;
    processor_set processors; /* none if only other GPUs have it */
    char name[33];
} named_value;

/* NULL if the value has no name on this processor. */
const char *value_name(processor cpu, name_set set, unsigned value);
/* Finds a name of any processor, or returns NULL. */
const named_value *value_named(name_set set, str name);
/* The name that is spelt nearly as `word` is, or NULL. */
const char *value_name_near(processor cpu, name_set set, str word);
/* Appends "A, B or C". */
void value_names_print(buffer *out, processor cpu, name_set set);

/* The names of a message's operations, if it has any. */
bool message_operations(unsigned message, name_set *set);
bool message_takes_operation(processor cpu, unsigned message, unsigned operation);
bool message_takes_stream(unsigned message, unsigned operation);

/* A name and a number that stand for a run of codes: "row_shl:3", "param7". */
typedef struct {
    char name[16];
    uint16_t first_code;
    uint8_t least, most; /* the number; both are 0 if there is none */
    processor_set processors;
} numbered_name;

typedef struct {
    const numbered_name *items;
    size_t count;
} numbered_names;

/* Codes below DPP_QUAD_PERM_END are a quad_perm. */
numbered_names dpp_controls(void);
numbered_names export_targets(void);
const numbered_name *numbered_name_of(numbered_names names, processor cpu, unsigned code);
enum { DPP_QUAD_PERM_END = 0x100, DPP_ROW_NEWBCAST = 0x150, DPP_ROW_NEWBCAST_END = 0x160 };

/* The word for F_GLC, F_SLC or F_SCC. */
const char *cache_bit_name(processor cpu, encoding kind, field bit);

#endif
