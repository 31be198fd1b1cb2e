/* The modifiers after the operands. */
#include "match/attempt.h"

#include <inttypes.h>

enum { MOST_LIST_ELEMENTS = 4 };

/* True for "word" and "noword"; `is_set` tells which. */
static bool is_flag(str word, str name, bool *is_set)
{
    *is_set = word.size == name.size;
    return *is_set
               ? str_equal(word, name)
               : word.size == name.size + 2 && str_starts_with(word, STR("no")) && str_ends_with(word, name);
}

/* F_NONE if the word is no cache policy here; F_OPCODE for dlc, which only RDNA has. */
static field cache_bit_of(const attempt *trial, str word, bool *is_set)
{
    encoding kind = built(trial)->encoding;
    for (field bit = F_GLC; bit <= F_SCC && word.size; bit++)
        if (is_flag(word, str_of(cache_bit_name(trial->cpu, kind, bit)), is_set))
            return bit;
    return is_flag(word, STR("dlc"), is_set) && (trial->cpu < GFX942 || kind == ENC_SMEM) ? F_OPCODE : F_NONE;
}

bool modifier_claims(const attempt *trial, const isa_slot *place, const operand *given)
{
    bool is_set;
    switch ((slot_kind)place->kind) {
    case SLOT_KEYWORD:
        return is_flag(word_of(given), slot_name(place), &is_set) && (is_set || place->field == F_TFE);
    case SLOT_FLAG:
        return is_flag(word_of(given), slot_name(place), &is_set) ||
               (place->field == F_A16 && str_is(word_of(given), "r128"));
    case SLOT_CACHE_POLICY:
        return cache_bit_of(trial, word_of(given), &is_set) != F_NONE;
    case SLOT_OMOD:
        return str_equal(given->key, STR("mul")) || str_equal(given->key, STR("div"));
    case SLOT_DPP_CONTROL:
        return is_dpp_control(trial, given);
    default:
        if (place->field == F_BLGP) /* One field has two names; check_rules sees to the right one. */
            return str_equal(given->key, STR("blgp")) || str_equal(given->key, STR("neg"));
        return str_equal(given->key, slot_name(place)) ||
               (str_equal(given->key, STR("inst_offset")) &&
                field_layout(trial->cpu, built(trial)->encoding, F_SEGMENT).width &&
                place->field == F_OFFSET);
    }
}

bool has_slot_for(const attempt *trial, const operand *given)
{
    for (const isa_slot *place = trial->slots; place < trial->slots + built(trial)->form->slot_count; place++)
        if (slot_is_modifier(place) && modifier_claims(trial, place, given))
            return true;
    return false;
}

static void drop_cache_bit(attempt *trial, const operand *given, field bit)
{
    built(trial)->listed_only |= 1U << (bit - F_GLC);
    LOSE(trial, "modifier-dropped", given->where, "%.*s is dropped: this form of %s has no such bit on %s",
         STR_ARG(word_of(given)), opcode_name(built(trial)->op), cpu_name(trial));
}

static bool read_cache_policy(attempt *trial, const isa_slot *place, const operand *given)
{
    unsigned seen = 0;
    bool is_set;
    for (field bit; given < trial->end && (bit = cache_bit_of(trial, word_of(given), &is_set)) != F_NONE;) {
        if (bit == F_OPCODE || (bit == F_SCC && trial->cpu < GFX90A))
            return REFUSE(trial, FAULT_FINAL, "modifier-unsupported", given->where,
                          "%s modifier is not supported on this GPU: %s has no such cache bit",
                          bit == F_SCC ? "scc" : "dlc", cpu_name(trial));
        if (seen >> (bit - F_GLC) & 1)
            return REFUSE(trial, FAULT_FINAL, "modifier-order", given->where,
                          "duplicate cache policy modifier: give each once");
        seen |= 1U << (bit - F_GLC);
        if (place->takes >> (bit - F_GLC) & 1)
            inst_put(built(trial), bit, is_set);
        else if (is_set && built(trial)->encoding == ENC_SMEM)
            trial->missing_cache_bit = given;
        else if (is_set)
            drop_cache_bit(trial, given, bit);
        if (given++->separator)
            break;
    }
    trial->next = given;
    return true;
}

bool is_list(attempt *trial, const operand *given, unsigned least, unsigned most)
{
    if (given->kind != OPERAND_LIST)
        return REFUSE(trial, FAULT_FINAL, "modifier-value", core_of(given),
                      "expected %s square bracket: %.*s takes a list, as in [0,1]",
                      least > 1 ? "an opening" : "a left", STR_ARG(given->key));
    if (given->list.count < least)
        return REFUSE(trial, FAULT_FINAL, "modifier-value", (span){ given->where.end - 1, given->where.end },
                      "%s: %.*s needs %u element%s",
                      given->list.count ? "expected a comma" : "unknown token in expression",
                      STR_ARG(given->key), least, least > 1 ? "s" : " or more");
    if (given->list.count > most)
        return REFUSE(trial, FAULT_FINAL, "modifier-value",
                      (span){ given->list.items[most - 1].where.end, given->where.end },
                      "expected a closing square bracket: %.*s has at most %u elements", STR_ARG(given->key),
                      most);
    return true;
}

static bool read_bits(attempt *trial, const isa_slot *place, const operand *given)
{
    if (!is_list(trial, given, 1, MOST_LIST_ELEMENTS))
        return false;
    unsigned bits = 0;
    for (unsigned i = 0; i < given->list.count; i++) {
        const operand *element = &given->list.items[i];
        int64_t value;
        if (!read_integer(trial, element, &value))
            return false;
        if (value != 0 && value != 1)
            return REFUSE(trial, FAULT_FINAL, "modifier-range", element->where,
                          "invalid %.*s value. Each element is 0 or 1", STR_ARG(given->key));
        unsigned bit = (unsigned)value << slot_element_bit(place, i);
        if (place->field == F_BLGP && bit > field_max(place->bits))
            return REFUSE(trial, FAULT_NEAR, "modifier-range", given->where,
                          INVALID_OPERAND "neg has three elements, for A, B and C");
        if (place->field == F_BLGP || (i < place->count && (bit & place->takes)))
            bits |= bit;
        else if (bit &&
                 place->field != F_OP_SEL_HI) /* For a source that is not there, 1 is op_sel_hi's default. */
            LOSE(trial, "strict-dropped", element->where,
                 "this element of %.*s would be dropped: %s has no bit for it", STR_ARG(given->key),
                 opcode_name(built(trial)->op));
    }
    field_put(built(trial)->bits, place->bits, bits | (place->initial & ~place->takes));
    return true;
}

bool read_offset(attempt *trial, const isa_slot *place, const operand *given, int64_t offset)
{
    const inst *instruction = built(trial);
    bool is_scalar_buffer =
        instruction->encoding == ENC_SMEM && form_slot(instruction->form, F_BASE)->count > 2;
    bool is_signed = inst_has_signed_offset(instruction) && !is_scalar_buffer;
    bool has_spare_sign = is_scalar_buffer || instruction->encoding == ENC_FLAT;
    /* llvm-mc holds a buffer's offset to 16 bits, though the field has 12. */
    unsigned bits = instruction->encoding == ENC_MUBUF || instruction->encoding == ENC_MTBUF
                        ? 16
                        : place->bits.width - has_spare_sign;
    if (!(is_signed ? fits_signed(offset, bits) : fits_unsigned(offset, bits))) {
        int64_t limit = INT64_C(1) << (MIN(bits, place->bits.width) - is_signed);
        return REFUSE(trial, FAULT_NEAR, "modifier-range", given->where,
                      "expected a %u-bit %s offset: use %" PRId64 " to %" PRId64
                      ", and add the rest to the address",
                      bits, is_signed ? "signed" : "unsigned", is_signed ? -limit : 0, limit - 1);
    }
    put_or_lose(trial, place, given, offset, is_signed);
    return true;
}

static bool read_selection(attempt *trial, const isa_slot *place, const operand *given)
{
    const named_value *name =
        value_named(slot_names(place), given->kind == OPERAND_CALL ? STR("") : given->name);
    int64_t value = name ? name->value : -1;
    if (!name && !given->name.size && !read_integer(trial, given, &value))
        return false;
    if (value < 0 || value > UINT8_MAX || !value_name(trial->cpu, slot_names(place), (unsigned)value))
        return REFUSE(trial, FAULT_FINAL, "modifier-value", core_of(given), "invalid %s value: %s",
                      place->name, name_hint(trial, slot_names(place), given->name));
    field_put(built(trial)->bits, place->bits, (uint64_t)value);
    return true;
}

static bool read_omod(attempt *trial, const operand *given, int64_t factor)
{
    char text[] = { given->key.data[0], given->key.data[1], given->key.data[2], ':',
                    (char)('0' + factor % 10) };
    const named_value *name =
        factor >= 0 && factor < 10 ? value_named(NAMES_OMOD, (str){ text, sizeof text }) : NULL;
    if (!name)
        return REFUSE(trial, FAULT_FINAL, "modifier-range", given->where,
                      "invalid %.*s value. Use mul:2, mul:4 or div:2", STR_ARG(given->key));
    inst_put(built(trial), F_OMOD, name->value);
    return true;
}

static bool read_numeric(attempt *trial, const isa_slot *place, const operand *given)
{
    int64_t value;
    if (!read_integer(trial, given, &value))
        return false;
    if (place->kind == SLOT_OFFSET)
        return read_offset(trial, place, given, value);
    if (place->kind == SLOT_OMOD)
        return read_omod(trial, given, value);
    if (place->kind == SLOT_MASK) {
        put_or_lose(trial, place, given, value, false);
        return true;
    }
    if (place->kind == SLOT_TRUTH_TABLE) {
        inst_put_truth_table(built(trial), (uint8_t)value);
        if (!fits_unsigned(value, 8))
            LOSE(trial, "strict-truncated", given->where,
                 "bitop3 would be cut to %#x: a truth table has 8 bits", (uint8_t)value);
        return true;
    }
    unsigned most = field_max(place->bits);
    if ((uint64_t)value > most && place->field == F_BLGP)
        return REFUSE(trial, FAULT_NEAR, "modifier-range", given->where,
                      INVALID_OPERAND "blgp goes from 0 to %u, not to %" PRId64, most, value);
    if ((uint64_t)value > most)
        return REFUSE(trial, FAULT_FINAL, "modifier-range", given->where,
                      "invalid %s value. It goes from 0 to %u, not to %" PRId64, place->name, most, value);
    /* bound_ctrl:0 is the old spelling of bound_ctrl:1. */
    field_put(built(trial)->bits, place->bits, place->field == F_BOUND_CTRL ? 1 : (uint64_t)value);
    return true;
}

static bool read_format_number(attempt *trial, const operand *given, immediate_part at, unsigned *format)
{
    int64_t value;
    if (!read_integer(trial, given, &value))
        return false;
    if (!fits_unsigned(value, at.width))
        return REFUSE(trial, FAULT_FINAL, "modifier-range",
                      str_is(given->key, "format") ? core_of(given) : given->where,
                      "out of range %.*s: use 0 to %u", STR_ARG(given->key), part_max(at));
    *format = (*format & ~(part_max(at) << at.lsb)) | (unsigned)value << at.lsb;
    return true;
}

bool read_split_format(attempt *trial, const operand *given)
{
    unsigned format = BUFFER_FORMAT_DEFAULT;
    const operand *second = given + 1;
    if (str_is(given->key, "format"))
        return refuse_leftover(trial, given);
    bool is_data = str_is(given->key, "dfmt");
    if (!read_format_number(trial, given, is_data ? PART_DATA_FORMAT : PART_NUMBER_FORMAT, &format))
        return false;
    if (second < trial->end && str_is(second->key, is_data ? "nfmt" : "dfmt")) {
        if (!read_format_number(trial, second, is_data ? PART_NUMBER_FORMAT : PART_DATA_FORMAT, &format))
            return false;
        trial->next++;
    }
    inst_put(built(trial), F_FORMAT, format);
    return true;
}

static bool read_format(attempt *trial, const isa_slot *place, const operand *given, unsigned *format)
{
    *format = BUFFER_FORMAT_DEFAULT;
    if (trial->filled >= 2 && trial->given[trial->filled - 2])
        return REFUSE(trial, FAULT_FINAL, "modifier-order", given->where,
                      "duplicate format: dfmt or nfmt has given it already");
    if (given->kind != OPERAND_LIST)
        return read_format_number(trial, given, (immediate_part){ 0, place->bits.width }, format);
    if (!is_list(trial, given, 1, 2))
        return false;
    const named_value *earlier = NULL;
    bool earlier_is_data = false;
    for (const operand *element = given->list.items; element < given->list.items + given->list.count;
         element++) {
        const named_value *name = value_named(NAMES_DATA_FORMAT, word_of(element));
        bool is_data = name != NULL;
        immediate_part at = is_data ? PART_DATA_FORMAT : PART_NUMBER_FORMAT;
        name = name ? name : value_named(NAMES_NUMBER_FORMAT, word_of(element));
        if (!name)
            return REFUSE(trial, FAULT_FINAL, "modifier-value", element->where, "%s: %s",
                          word_of(element).size ? "unsupported format" : "expected a format string",
                          name_hint(trial,
                                    str_starts_with(word_of(element), STR("BUF_N")) ? NAMES_NUMBER_FORMAT
                                                                                    : NAMES_DATA_FORMAT,
                                    word_of(element)));
        if (earlier && earlier_is_data == is_data)
            return REFUSE(trial, FAULT_FINAL, "modifier-value", element->where,
                          "duplicate %s format: %s has given it already", is_data ? "data" : "numeric",
                          earlier->name);
        *format = (*format & ~(part_max(at) << at.lsb)) | (unsigned)name->value << at.lsb;
        earlier = name;
        earlier_is_data = is_data;
    }
    return true;
}

bool read_modifier(attempt *trial, const isa_slot *place, const operand *given)
{
    bool takes_list = place->field == F_BLGP ? given->key.size == strlen("neg") : place->kind == SLOT_BITS;
    if (given->kind == OPERAND_ERROR) {
        str text = text_of(trial, (span){ given->where.begin, given->core });
        return takes_list && !memchr(text.data, '[', text.size) ? is_list(trial, given, 1, 1)
                                                                : refuse_syntax(trial, given);
    }
    unsigned value;
    switch ((slot_kind)place->kind) {
    case SLOT_KEYWORD:
        if (word_of(given).size != place->name_size)
            LOSE(trial, "strict-dropped", given->where, "the no of no%s would be dropped: leave the word out",
                 place->name);
        return true;
    case SLOT_FLAG:
        if (str_is(given->name, "r128"))
            return REFUSE(trial, FAULT_FINAL, "modifier-unsupported", given->where,
                          "r128 modifier is not supported on this GPU: its bit is a16 here");
        value = word_of(given).size == place->name_size;
        break;
    case SLOT_CACHE_POLICY:
        return read_cache_policy(trial, place, given);
    case SLOT_SELECT:
        return read_selection(trial, place, given);
    case SLOT_DPP_CONTROL:
        if (!read_dpp_control(trial, given, &value))
            return false;
        break;
    case SLOT_SWIZZLE:
        if (!read_swizzle(trial, given, &value))
            return false;
        break;
    case SLOT_FORMAT:
        if (!read_format(trial, place, given, &value))
            return false;
        break;
    default:
        return (takes_list ? read_bits : read_numeric)(trial, place, given);
    }
    field_put(built(trial)->bits, place->bits, value);
    return true;
}
