/* The modifiers that say which lane reads which: a DPP control, and ds_swizzle_b32's offset. */
#include "match/attempt.h"

static bool read_in_range(attempt *trial, const operand *given, int64_t least, int64_t most,
                          const char *words, unsigned *out)
{
    int64_t value;
    if (!read_integer(trial, given, &value))
        return false;
    *out = (unsigned)value;
    return (value >= least && value <= most) || REFUSE(trial, FAULT_FINAL, "modifier-range", given->where,
                                                       "%s: use %d to %d", words, (int)least, (int)most);
}

static bool read_quad_lanes(attempt *trial, const operand *lanes, const char *words, unsigned *packed)
{
    *packed = 0;
    for (unsigned i = 0, lane; i < QUAD_LANES; i++) {
        if (!read_in_range(trial, &lanes[i], 0, QUAD_LANES - 1, words, &lane))
            return false;
        *packed |= lane << i * QUAD_LANE_BITS;
    }
    return true;
}

static const numbered_name *dpp_control_named(const attempt *trial, const operand *given,
                                              const numbered_name *after)
{
    numbered_names controls = dpp_controls();
    str name = given->key.size ? given->key : word_of(given);
    for (const numbered_name *row = after ? after + 1 : controls.items; row < controls.items + controls.count;
         row++)
        if ((row->processors & ON(trial->cpu)) && str_is(name, row->name) && !row->most == !given->key.size)
            return row;
    return NULL;
}

bool is_dpp_control(const attempt *trial, const operand *given)
{
    return str_equal(given->key, STR("quad_perm")) || dpp_control_named(trial, given, NULL);
}

bool read_dpp_control(attempt *trial, const operand *given, unsigned *code)
{
    const numbered_name *row = dpp_control_named(trial, given, NULL);
    if (!row)
        return is_list(trial, given, QUAD_LANES, QUAD_LANES) &&
               read_quad_lanes(trial, given->list.items, "expected a 2-bit value", code);
    int64_t number = 0;
    if (row->most && !read_integer(trial, given, &number))
        return false;
    const numbered_name *first = row, *last = row;
    for (; row; last = row, row = dpp_control_named(trial, given, row)) {
        if (number >= row->least && number <= row->most) {
            *code = row->first_code + (unsigned)number - row->least;
            return true;
        }
    }
    if (first->least == last->most)
        return REFUSE(trial, FAULT_FINAL, "modifier-range", core_of(given), "invalid %s value: use %u",
                      first->name, first->least);
    return REFUSE(trial, FAULT_FINAL, "modifier-range", core_of(given), "invalid %s value: use %u %s %u",
                  first->name, first->least, first == last ? "to" : "or", last->most);
}

static unsigned lane_masks(unsigned kept, unsigned set, unsigned flipped)
{
    return kept << PART_SWIZZLE_AND.lsb | set << PART_SWIZZLE_OR.lsb | flipped << PART_SWIZZLE_XOR.lsb;
}

static bool read_group_size(attempt *trial, const operand *given, unsigned least, unsigned most,
                            unsigned *size)
{
    const char *words = least == 1 ? "group size must be in the interval [1,16]"
                                   : "group size must be in the interval [2,32]";
    if (!read_in_range(trial, given, least, most, words, size))
        return false;
    return !(*size & (*size - 1)) || REFUSE(trial, FAULT_FINAL, "modifier-range", given->where,
                                            "group size must be a power of two: %u is none", *size);
}

static bool read_bitmask(attempt *trial, const operand *given, unsigned *offset)
{
    if (given->kind != OPERAND_STRING || given->name.size != PART_SWIZZLE_AND.width)
        return REFUSE(trial, FAULT_FINAL, "modifier-value", given->where,
                      "expected a %s: write one of 0, 1, p or i for each bit of the lane, as in \"01pip\"",
                      given->kind == OPERAND_STRING ? "5-character mask" : "string");
    unsigned kept = 0, set = 0, flipped = 0;
    for (size_t i = 0; i < given->name.size; i++) {
        char c = given->name.data[i];
        if (!c || !strchr("01pi", c))
            return REFUSE(trial, FAULT_FINAL, "modifier-value", given->where,
                          "invalid mask: each character is 0, 1, p (preserve) or i (invert)");
        kept = kept * 2 + (c == 'p' || c == 'i');
        set = set * 2 + (c == '1');
        flipped = flipped * 2 + (c == 'i');
    }
    *offset = lane_masks(kept, set, flipped);
    return true;
}

typedef enum {
    QUAD_PERM,
    BITMASK_PERM,
    BROADCAST,
    SWAP,
    REVERSE,
    FFT,
    ROTATE,
    SWIZZLE_MODE_COUNT
} swizzle_mode;

static bool read_swizzle_arguments(attempt *trial, swizzle_mode mode, const operand *arguments,
                                   unsigned *offset)
{
    unsigned last_lane = part_max(PART_SWIZZLE_AND), first = 0, second = 0;
    bool fits;
    switch (mode) {
    case QUAD_PERM:
        fits = read_quad_lanes(trial, arguments, "expected a 2-bit lane id", &first);
        *offset = SWIZZLE_QUAD_PERM | first;
        return fits;
    case BITMASK_PERM:
        return read_bitmask(trial, arguments, offset);
    case BROADCAST:
        fits = read_group_size(trial, arguments, 2, last_lane + 1, &first) &&
               read_in_range(trial, &arguments[1], 0, first - 1,
                             "lane id must be in the interval [0,group size - 1]", &second);
        *offset = lane_masks(last_lane + 1 - first, second, 0);
        return fits;
    case SWAP:
        fits = read_group_size(trial, arguments, 1, (last_lane + 1) / 2, &first);
        *offset = lane_masks(last_lane, 0, first);
        return fits;
    case REVERSE:
        fits = read_group_size(trial, arguments, 2, last_lane + 1, &first);
        *offset = lane_masks(last_lane, 0, first - 1);
        return fits;
    case FFT:
        fits = read_in_range(trial, arguments, 0, last_lane, "FFT swizzle must be in the interval [0,31]",
                             &first);
        *offset = SWIZZLE_FFT | first;
        return fits;
    default:
        fits = read_in_range(trial, arguments, 0, 1, "direction must be 0 (left) or 1 (right)", &first) &&
               read_in_range(trial, &arguments[1], 0, last_lane,
                             "number of threads to rotate must be in the interval [0,31]", &second);
        *offset = SWIZZLE_ROTATE | first << PART_SWIZZLE_RIGHT.lsb | second << PART_SWIZZLE_OR.lsb;
        return fits;
    }
}

bool read_swizzle(attempt *trial, const operand *given, unsigned *offset)
{
    static const struct {
        char name[13], usage[40];
        uint8_t arguments;
    } modes[SWIZZLE_MODE_COUNT] = {
        { "QUAD_PERM", "swizzle(QUAD_PERM, A, B, C, D)", QUAD_LANES },
        { "BITMASK_PERM", "swizzle(BITMASK_PERM, \"MASK\")", 1 },
        { "BROADCAST", "swizzle(BROADCAST, GROUP_SIZE, LANE)", 2 },
        { "SWAP", "swizzle(SWAP, GROUP_SIZE)", 1 },
        { "REVERSE", "swizzle(REVERSE, GROUP_SIZE)", 1 },
        { "FFT", "swizzle(FFT, PATTERN)", 1 },
        { "ROTATE", "swizzle(ROTATE, DIRECTION, LANES)", 2 },
    };
    if (given->kind == OPERAND_SYMBOLIC)
        return REFUSE(trial, FAULT_FINAL, "modifier-value", core_of(given),
                      "expected a swizzle macro or an absolute expression: write swizzle(...) or a number");
    if (!is_call(given, "swizzle")) {
        int64_t value;
        if (!read_integer(trial, given, &value))
            return false;
        *offset = (unsigned)value;
        return fits_unsigned(value, 16) || REFUSE(trial, FAULT_FINAL, "modifier-range", core_of(given),
                                                  "expected a 16-bit offset: use 0 to 65535");
    }
    const operand *arguments = given->list.items;
    for (swizzle_mode mode = 0; mode < SWIZZLE_MODE_COUNT && given->list.count; mode++)
        if (str_is(word_of(arguments), modes[mode].name))
            return has_arguments(trial, given, 1U + modes[mode].arguments, 1U + modes[mode].arguments,
                                 modes[mode].usage) &&
                   read_swizzle_arguments(trial, mode, arguments + 1, offset);
    return REFUSE(
        trial, FAULT_FINAL, "modifier-value", given->list.count ? arguments->where : core_of(given),
        "expected a swizzle mode: use QUAD_PERM, BITMASK_PERM, BROADCAST, SWAP, REVERSE, FFT or ROTATE");
}
