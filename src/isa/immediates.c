#include "isa/immediates.h"

#include "support/spelling.h"

// clang-format off
static const struct {
    char name[8];
    field_bits bits;
} counters[COUNTER_COUNT] = {
    [COUNTER_VM]   = { "vmcnt",   { 0, 4, 14, 2 } },
    [COUNTER_EXP]  = { "expcnt",  { 4, 3 } },
    [COUNTER_LGKM] = { "lgkmcnt", { 8, 4 } },
};

static const named_value hwreg_names[] = {
    {  1, ALL,          "HW_REG_MODE" },
    {  2, ALL,          "HW_REG_STATUS" },
    {  3, ALL,          "HW_REG_TRAPSTS" },
    {  4, ALL,          "HW_REG_HW_ID" },
    {  5, ALL,          "HW_REG_GPR_ALLOC" },
    {  6, ALL,          "HW_REG_LDS_ALLOC" },
    {  7, ALL,          "HW_REG_IB_STS" },
    { 15, ALL,          "HW_REG_SH_MEM_BASES" },
    { 16, ALL,          "HW_REG_TBA_LO" },
    { 17, ALL,          "HW_REG_TBA_HI" },
    { 18, ALL,          "HW_REG_TMA_LO" },
    { 19, ALL,          "HW_REG_TMA_HI" },
    { 20, FROM(GFX942), "HW_REG_XCC_ID" },
    { 21, FROM(GFX942), "HW_REG_SQ_PERF_SNAPSHOT_DATA" },
    { 22, FROM(GFX942), "HW_REG_SQ_PERF_SNAPSHOT_DATA1" },
    { 23, FROM(GFX942), "HW_REG_SQ_PERF_SNAPSHOT_PC_LO" },
    { 24, FROM(GFX942), "HW_REG_SQ_PERF_SNAPSHOT_PC_HI" },
    {  0, 0,            "HW_REG_FLAT_SCR_LO" },
    {  0, 0,            "HW_REG_FLAT_SCR_HI" },
    {  0, 0,            "HW_REG_XNACK_MASK" },
    {  0, 0,            "HW_REG_HW_ID1" },
    {  0, 0,            "HW_REG_HW_ID2" },
    {  0, 0,            "HW_REG_POPS_PACKER" },
    {  0, 0,            "HW_REG_SHADER_CYCLES" },
    {  0, 0,            "HW_REG_IB_STS2" },
};

static const named_value message_names[] = {
    {  1, ALL, "MSG_INTERRUPT" },
    {  2, ALL, "MSG_GS" },
    {  3, ALL, "MSG_GS_DONE" },
    {  4, ALL, "MSG_SAVEWAVE" },
    {  5, ALL, "MSG_STALL_WAVE_GEN" },
    {  6, ALL, "MSG_HALT_WAVES" },
    {  7, ALL, "MSG_ORDERED_PS_DONE" },
    {  8, ALL, "MSG_EARLY_PRIM_DEALLOC" },
    {  9, ALL, "MSG_GS_ALLOC_REQ" },
    { 10, ALL, "MSG_GET_DOORBELL" },
    { 15, ALL, "MSG_SYSMSG" },
    {  0, 0,   "MSG_GET_DDID" },
    {  0, 0,   "MSG_HS_TESSFACTOR" },
    {  0, 0,   "MSG_DEALLOC_VGPRS" },
};

static const named_value gs_operation_names[] = {
    {  0, ALL, "GS_OP_NOP" },
    {  1, ALL, "GS_OP_CUT" },
    {  2, ALL, "GS_OP_EMIT" },
    {  3, ALL, "GS_OP_EMIT_CUT" },
};

static const named_value system_operation_names[] = {
    {  1, ALL, "SYSMSG_OP_ECC_ERR_INTERRUPT" },
    {  2, ALL, "SYSMSG_OP_REG_RD" },
    {  4, ALL, "SYSMSG_OP_TTRACE_PC" },
    {  3, 0,   "SYSMSG_OP_HOST_TRAP_ACK" },
};

static const named_value gpr_idx_names[] = {
    {  0, ALL, "SRC0" },
    {  1, ALL, "SRC1" },
    {  2, ALL, "SRC2" },
    {  3, ALL, "DST" },
};

static const named_value data_format_names[] = {
    {  0, ALL, "BUF_DATA_FORMAT_INVALID" },
    {  1, ALL, "BUF_DATA_FORMAT_8" },
    {  2, ALL, "BUF_DATA_FORMAT_16" },
    {  3, ALL, "BUF_DATA_FORMAT_8_8" },
    {  4, ALL, "BUF_DATA_FORMAT_32" },
    {  5, ALL, "BUF_DATA_FORMAT_16_16" },
    {  6, ALL, "BUF_DATA_FORMAT_10_11_11" },
    {  7, ALL, "BUF_DATA_FORMAT_11_11_10" },
    {  8, ALL, "BUF_DATA_FORMAT_10_10_10_2" },
    {  9, ALL, "BUF_DATA_FORMAT_2_10_10_10" },
    { 10, ALL, "BUF_DATA_FORMAT_8_8_8_8" },
    { 11, ALL, "BUF_DATA_FORMAT_32_32" },
    { 12, ALL, "BUF_DATA_FORMAT_16_16_16_16" },
    { 13, ALL, "BUF_DATA_FORMAT_32_32_32" },
    { 14, ALL, "BUF_DATA_FORMAT_32_32_32_32" },
    { 15, ALL, "BUF_DATA_FORMAT_RESERVED_15" },
};

static const named_value number_format_names[] = {
    {  0, ALL, "BUF_NUM_FORMAT_UNORM" },
    {  1, ALL, "BUF_NUM_FORMAT_SNORM" },
    {  2, ALL, "BUF_NUM_FORMAT_USCALED" },
    {  3, ALL, "BUF_NUM_FORMAT_SSCALED" },
    {  4, ALL, "BUF_NUM_FORMAT_UINT" },
    {  5, ALL, "BUF_NUM_FORMAT_SINT" },
    {  6, ALL, "BUF_NUM_FORMAT_RESERVED_6" },
    {  7, ALL, "BUF_NUM_FORMAT_FLOAT" },
};

static const named_value select_names[] = {
    {  0, ALL, "BYTE_0" },
    {  1, ALL, "BYTE_1" },
    {  2, ALL, "BYTE_2" },
    {  3, ALL, "BYTE_3" },
    {  4, ALL, "WORD_0" },
    {  5, ALL, "WORD_1" },
    {  6, ALL, "DWORD" },
};

static const named_value unused_names[] = {
    {  0, ALL, "UNUSED_PAD" },
    {  1, ALL, "UNUSED_SEXT" },
    {  2, ALL, "UNUSED_PRESERVE" },
};

static const named_value omod_names[] = {
    {  0, ALL, "mul:1" },
    {  1, ALL, "mul:2" },
    {  2, ALL, "mul:4" },
    {  0, ALL, "div:1" },
    {  3, ALL, "div:2" },
};

static const named_value interp_slot_names[] = {
    {  0, ALL, "p10" },
    {  1, ALL, "p20" },
    {  2, ALL, "p0" },
};

#define SET(rows) { rows, (rows) + COUNT_OF(rows) }

static const struct {
    const named_value *begin, *end;
} name_sets[] = {
    [NAMES_HWREG]            = SET(hwreg_names),
    [NAMES_MESSAGE]          = SET(message_names),
    [NAMES_GS_OPERATION]     = SET(gs_operation_names),
    [NAMES_SYSTEM_OPERATION] = SET(system_operation_names),
    [NAMES_GPR_IDX]          = SET(gpr_idx_names),
    [NAMES_DATA_FORMAT]      = SET(data_format_names),
    [NAMES_NUMBER_FORMAT]    = SET(number_format_names),
    [NAMES_SELECT]           = SET(select_names),
    [NAMES_UNUSED]           = SET(unused_names),
    [NAMES_OMOD]             = SET(omod_names),
    [NAMES_INTERP_SLOT]      = SET(interp_slot_names),
};

static const numbered_name dpp_control_rows[] = {
    { "row_shl",         0x101,            1, 15, ALL },
    { "row_shr",         0x111,            1, 15, ALL },
    { "row_ror",         0x121,            1, 15, ALL },
    { "wave_shl",        0x130,            1,  1, ALL },
    { "wave_rol",        0x134,            1,  1, ALL },
    { "wave_shr",        0x138,            1,  1, ALL },
    { "wave_ror",        0x13c,            1,  1, ALL },
    { "row_mirror",      0x140,            0,  0, ALL },
    { "row_half_mirror", 0x141,            0,  0, ALL },
    { "row_bcast",       0x142,           15, 15, ALL },
    { "row_bcast",       0x143,           31, 31, ALL },
    { "row_newbcast",    DPP_ROW_NEWBCAST, 0, 15, FROM(GFX90A) },
};

static const numbered_name export_target_rows[] = {
    { "mrt",    0, 0,  7, ALL },
    { "mrtz",   8, 0,  0, ALL },
    { "null",   9, 0,  0, ALL },
    { "pos",   12, 0,  3, ALL },
    { "pos",   16, 4,  4, 0 },
    { "prim",  20, 0,  0, 0 },
    { "param", 32, 0, 31, ALL },
};
// clang-format on

const char *counter_name(wait_counter counter)
{
    return counters[counter].name;
}

unsigned counter_limit(wait_counter counter)
{
    return field_max(counters[counter].bits);
}

unsigned waitcnt_get(unsigned immediate, wait_counter counter)
{
    return field_get((const uint64_t[2]){ immediate }, counters[counter].bits);
}

unsigned waitcnt_put(unsigned immediate, wait_counter counter, unsigned count)
{
    uint64_t bits[2] = { immediate };
    field_put(bits, counters[counter].bits, count);
    return (unsigned)bits[0];
}

unsigned waitcnt_none(void)
{
    unsigned immediate = 0;
    for (wait_counter counter = 0; counter < COUNTER_COUNT; counter++)
        immediate = waitcnt_put(immediate, counter, counter_limit(counter));
    return immediate;
}

void waitcnt_print(buffer *out, unsigned immediate)
{
    bool waits_for_nothing = (immediate & waitcnt_none()) == waitcnt_none();
    size_t start = out->size;
    for (wait_counter counter = 0; counter < COUNTER_COUNT; counter++) {
        unsigned count = waitcnt_get(immediate, counter);
        if (count == counter_limit(counter) && !waits_for_nothing)
            continue;
        if (out->size > start)
            buffer_add_char(out, ' ');
        buffer_add_text(out, counter_name(counter));
        buffer_add_char(out, '(');
        buffer_add_decimal(out, count);
        buffer_add_char(out, ')');
    }
}

hwreg hwreg_unpack(unsigned immediate)
{
    return (hwreg){ part_get(immediate, PART_HWREG_ID), part_get(immediate, PART_HWREG_OFFSET),
                    part_get(immediate, PART_HWREG_WIDTH) + 1 };
}

const char *value_name(processor cpu, name_set set, unsigned value)
{
    for (const named_value *row = name_sets[set].begin; row < name_sets[set].end; row++)
        if (row->value == value && (row->processors & ON(cpu)))
            return row->name;
    return NULL;
}

const named_value *value_named(name_set set, str name)
{
    if (!name.size || name.size >= sizeof hwreg_names->name)
        return NULL;
    for (const named_value *row = name_sets[set].begin; row < name_sets[set].end; row++)
        if (!row->name[name.size] && row->name[name.size - 1] == name.data[name.size - 1] &&
            !memcmp(row->name, name.data, name.size))
            return row;
    return NULL;
}

const char *value_name_near(processor cpu, name_set set, str word)
{
    speller search = speller_for(word);
    for (const named_value *row = name_sets[set].begin; row < name_sets[set].end; row++)
        if (row->processors & ON(cpu))
            speller_offer(&search, row->name);
    return search.best;
}

void value_names_print(buffer *out, processor cpu, name_set set)
{
    const char *held = NULL;
    size_t start = out->size;
    for (const named_value *row = name_sets[set].begin; row < name_sets[set].end; row++) {
        if (!(row->processors & ON(cpu)))
            continue;
        if (held)
            buffer_printf(out, "%s%s", out->size > start ? ", " : "", held);
        held = row->name;
    }
    buffer_printf(out, " or %s", held ? held : "nothing");
}

bool message_operations(unsigned message, name_set *set)
{
    *set = message == MESSAGE_SYSMSG ? NAMES_SYSTEM_OPERATION : NAMES_GS_OPERATION;
    return message == MESSAGE_GS || message == MESSAGE_GS_DONE || message == MESSAGE_SYSMSG;
}

bool message_takes_operation(processor cpu, unsigned message, unsigned operation)
{
    name_set set;
    if (!message_operations(message, &set))
        return operation == 0;
    return value_name(cpu, set, operation) && !(message == MESSAGE_GS && operation == GS_OP_NOP);
}

bool message_takes_stream(unsigned message, unsigned operation)
{
    return (message == MESSAGE_GS || message == MESSAGE_GS_DONE) && operation != GS_OP_NOP;
}

numbered_names dpp_controls(void)
{
    return (numbered_names){ dpp_control_rows, COUNT_OF(dpp_control_rows) };
}

numbered_names export_targets(void)
{
    return (numbered_names){ export_target_rows, COUNT_OF(export_target_rows) };
}

const numbered_name *numbered_name_of(numbered_names names, processor cpu, unsigned code)
{
    for (const numbered_name *row = names.items; row < names.items + names.count; row++)
        if (code - row->first_code <= (unsigned)(row->most - row->least) && (row->processors & ON(cpu)))
            return row;
    return NULL;
}

const char *cache_bit_name(processor cpu, encoding kind, field bit)
{
    static const char names[][3][4] = { { "glc", "slc", "scc" }, { "sc0", "nt", "sc1" } };
    return names[cpu >= GFX942 && kind != ENC_SMEM][bit - F_GLC];
}
