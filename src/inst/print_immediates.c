#include "inst/print_immediates.h"

void print_hwreg(buffer *out, processor cpu, unsigned immediate)
{
    hwreg bits = hwreg_unpack(immediate);
    const char *name = value_name(cpu, NAMES_HWREG, bits.id);
    buffer_add_text(out, "hwreg(");
    if (name)
        buffer_add_text(out, name);
    else
        buffer_add_decimal(out, bits.id);
    if (bits.offset || bits.width != part_max(PART_HWREG_WIDTH) + 1)
        buffer_printf(out, ", %u, %u", bits.offset, bits.width);
    buffer_add_char(out, ')');
}

void print_message(buffer *out, processor cpu, int64_t immediate)
{
    unsigned message = part_get((unsigned)immediate, PART_MESSAGE);
    unsigned operation = part_get((unsigned)immediate, PART_OPERATION),
             stream = part_get((unsigned)immediate, PART_STREAM);
    const char *name = value_name(cpu, NAMES_MESSAGE, message);
    if (name && message_takes_operation(cpu, message, operation) &&
        (!stream || message_takes_stream(message, operation))) {
        buffer_printf(out, "sendmsg(%s", name);
        name_set operations;
        if (message_operations(message, &operations))
            buffer_printf(out, ", %s", value_name(cpu, operations, operation));
        if (message_takes_stream(message, operation))
            buffer_printf(out, ", %u", stream);
        buffer_add_char(out, ')');
    } else if (immediate == (message | operation << PART_OPERATION.lsb | stream << PART_STREAM.lsb)) {
        buffer_printf(out, "sendmsg(%u, %u, %u)", message, operation, stream);
    } else {
        buffer_add_decimal(out, immediate);
    }
}

void print_gpr_idx(buffer *out, processor cpu, unsigned modes)
{
    if (modes >> GPR_IDX_MODE_COUNT) {
        buffer_add_hex(out, modes);
        return;
    }
    buffer_add_text(out, "gpr_idx(");
    for (unsigned bit = 0; bit < GPR_IDX_MODE_COUNT; bit++) {
        if (!(modes >> bit & 1))
            continue;
        buffer_add_text(out, value_name(cpu, NAMES_GPR_IDX, bit));
        if (modes >> (bit + 1))
            buffer_add_char(out, ',');
    }
    buffer_add_char(out, ')');
}

static void print_quad_lanes(buffer *out, unsigned lanes)
{
    for (unsigned i = 0; i < QUAD_LANES; i++) {
        if (i)
            buffer_add_char(out, ',');
        buffer_add_char(out, (char)('0' + (lanes >> i * QUAD_LANE_BITS) % QUAD_LANES));
    }
}

static void print_lane_masks(buffer *out, unsigned offset)
{
    unsigned all = part_max(PART_SWIZZLE_AND), kept = part_get(offset, PART_SWIZZLE_AND);
    unsigned set = part_get(offset, PART_SWIZZLE_OR), flipped = part_get(offset, PART_SWIZZLE_XOR);
    unsigned group = all - kept + 1;
    if (kept == all && !set && __builtin_popcount(flipped) == 1) {
        buffer_printf(out, "SWAP,%u", flipped);
    } else if (kept == all && !set && flipped && __builtin_popcount(flipped + 1) == 1) {
        buffer_printf(out, "REVERSE,%u", flipped + 1);
    } else if (group > 1 && __builtin_popcount(group) == 1 && set < group && !flipped) {
        buffer_printf(out, "BROADCAST,%u,%u", group, set);
    } else {
        unsigned from_zero = set ^ flipped, from_one = (kept | set) ^ flipped;
        buffer_add_text(out, "BITMASK_PERM,\"");
        for (unsigned bit = PART_SWIZZLE_AND.width; bit-- > 0;)
            buffer_add_char(out, "0pi1"[(from_zero >> bit & 1) * 2 + (from_one >> bit & 1)]);
        buffer_add_char(out, '"');
    }
}

void print_swizzle(buffer *out, unsigned offset)
{
    if (offset > (SWIZZLE_QUAD_PERM | UINT8_MAX) && offset < SWIZZLE_ROTATE) {
        buffer_add_decimal(out, offset);
        return;
    }
    buffer_add_text(out, "swizzle(");
    if (offset >= SWIZZLE_FFT) {
        buffer_printf(out, "FFT,%u", part_get(offset, PART_SWIZZLE_AND));
    } else if (offset >= SWIZZLE_ROTATE) {
        buffer_printf(out, "ROTATE,%u,%u", part_get(offset, PART_SWIZZLE_RIGHT),
                      part_get(offset, PART_SWIZZLE_OR));
    } else if (offset >= SWIZZLE_QUAD_PERM) {
        buffer_add_text(out, "QUAD_PERM,");
        print_quad_lanes(out, offset);
    } else {
        print_lane_masks(out, offset);
    }
    buffer_add_char(out, ')');
}

void print_buffer_format(buffer *out, processor cpu, unsigned format)
{
    unsigned data = part_get(format, PART_DATA_FORMAT), number = part_get(format, PART_NUMBER_FORMAT);
    bool has_data = data != part_get(BUFFER_FORMAT_DEFAULT, PART_DATA_FORMAT);
    buffer_add_char(out, '[');
    if (has_data)
        buffer_add_text(out, value_name(cpu, NAMES_DATA_FORMAT, data));
    if (has_data && number)
        buffer_add_char(out, ',');
    if (number)
        buffer_add_text(out, value_name(cpu, NAMES_NUMBER_FORMAT, number));
    buffer_add_char(out, ']');
}

static void print_numbered(buffer *out, const numbered_name *row, unsigned code, const char *separator)
{
    buffer_add_text(out, row->name);
    if (!row->most)
        return;
    buffer_add_text(out, separator);
    buffer_add_decimal(out, row->least + code - row->first_code);
}

void print_dpp_control(buffer *out, processor cpu, unsigned code)
{
    if (code >= DPP_QUAD_PERM_END) {
        print_numbered(out, numbered_name_of(dpp_controls(), cpu, code), code, ":");
        return;
    }
    buffer_add_text(out, "quad_perm:[");
    print_quad_lanes(out, code);
    buffer_add_char(out, ']');
}

void print_export_target(buffer *out, processor cpu, unsigned code)
{
    print_numbered(out, numbered_name_of(export_targets(), cpu, code), code, "");
}
