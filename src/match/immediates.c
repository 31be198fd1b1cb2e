/* The operands that are neither registers nor source constants: counts, branch targets, and those written by
 * name. */
#include "match/attempt.h"

#include <inttypes.h>

bool read_integer(attempt *trial, const operand *given, int64_t *value)
{
    if (given->kind == OPERAND_LIST && given->list.count == 1) /* Brackets group, as parentheses do. */
        given = given->list.items;
    if ((given->modifiers & ~WITH_TWO_MINUSES) ||
        (given->kind != OPERAND_INTEGER && given->kind != OPERAND_FLOAT))
        return REFUSE(trial, FAULT_FINAL, "operand-value", core_of(given),
                      "expected absolute expression: %.*s has no value here; define a symbol before its use",
                      STR_ARG(text_of(trial, core_of(given))));
    if (given->kind == OPERAND_INTEGER) {
        *value = given->integer;
        return true;
    }
    memcpy(value, &given->real, sizeof *value);
    if (*value < 0)
        *value = -(*value & INT64_MAX);
    return true;
}

void put_or_lose(attempt *trial, const isa_slot *place, const operand *given, int64_t value,
                 bool may_be_negative)
{
    field_put(built(trial)->bits, place->bits, (uint64_t)value);
    unsigned width = place->bits.width;
    if (!(may_be_negative ? fits_either_way(value, width) : fits_unsigned(value, width)))
        LOSE(trial, "strict-truncated", given->where,
             "%.*s would be cut to %" PRIu64 ": the field has %u bits, so it holds at most %u",
             STR_ARG(text_of(trial, given->where)), (uint64_t)value & low_bits(width), width,
             field_max(place->bits));
}

/* Reads a name of `set`, or else a number. */
static bool read_named(attempt *trial, const operand *given, name_set set, const char *what, int64_t *value,
                       const named_value **name)
{
    *name = value_named(set, word_of(given));
    if (*name) {
        *value = (*name)->processors & ON(trial->cpu) ? (*name)->value : -1;
        return true;
    }
    if (given->kind == OPERAND_SYMBOLIC)
        return REFUSE(trial, FAULT_FINAL, "operand-value", given->where,
                      "expected %s or an absolute expression: %s", what,
                      name_hint(trial, set, word_of(given)));
    return read_integer(trial, given, value);
}

static span call_end(const operand *call)
{
    return (span){ call->where.end - 1, call->where.end };
}

bool has_arguments(attempt *trial, const operand *call, unsigned least, unsigned most, const char *usage)
{
    if (call->list.count < least)
        return REFUSE(trial, FAULT_FINAL, "operand-count", call_end(call), "expected a comma: write %s",
                      usage);
    if (call->list.count > most)
        return REFUSE(trial, FAULT_FINAL, "operand-count",
                      (span){ call->list.items[most - 1].where.end, call->where.end },
                      "expected a closing parenthes%cs: write %s", is_call(call, "swizzle") ? 'e' : 'i',
                      usage);
    return true;
}

static bool read_counter(attempt *trial, const operand *call, unsigned *immediate, unsigned *named)
{
    if (call->kind == OPERAND_ERROR)
        return refuse_syntax(trial, call);
    str name = call->name;
    bool saturates = str_ends_with(name, STR("_sat"));
    name.size -= saturates ? strlen("_sat") : 0;
    wait_counter counter = 0;
    while (counter < COUNTER_COUNT && !str_is(name, counter_name(counter)))
        counter++;
    if (call->kind != OPERAND_CALL || call->key.size || counter == COUNTER_COUNT)
        return REFUSE(trial, FAULT_FINAL, "operand-value", call->where,
                      "%s %.*s: the counters are vmcnt(N), expcnt(N) and lgkmcnt(N)",
                      name.size ? "invalid counter name" : "expected a counter name, not",
                      STR_ARG(name.size ? call->name : text_of(trial, call->where)));
    int64_t count;
    if (!has_arguments(trial, call, 1, 1, "one count") || !read_integer(trial, call->list.items, &count))
        return false;
    if ((uint64_t)count > counter_limit(counter)) {
        if (!saturates)
            return REFUSE(trial, FAULT_FINAL, "operand-range", call->list.items->where,
                          "too large value for %.*s: it counts from 0 to %u", STR_ARG(name),
                          counter_limit(counter));
        count = counter_limit(counter);
    }
    if (*named >> counter & 1 && waitcnt_get(*immediate, counter) < count)
        LOSE(trial, "strict-dropped", call->where,
             "the earlier %s(%u) would be dropped: the last count of a counter wins", counter_name(counter),
             waitcnt_get(*immediate, counter));
    *named |= 1U << counter;
    *immediate = waitcnt_put(*immediate, counter, (unsigned)count);
    return true;
}

static bool read_counters(attempt *trial, const isa_slot *place, const operand *given)
{
    if (given->kind != OPERAND_CALL) {
        int64_t value;
        if (!read_integer(trial, given, &value))
            return false;
        put_or_lose(trial, place, given, value, true);
        return true;
    }
    unsigned immediate = waitcnt_none(), named = 0;
    for (; given < trial->end; given++)
        if (!read_counter(trial, given, &immediate, &named))
            return false;
    if (given[-1].separator)
        return REFUSE(trial, FAULT_FINAL, "operand-count", (span){ trial->written->end, trial->written->end },
                      "expected a counter name: the line ends in '%c'", given[-1].separator);
    trial->next = trial->end;
    field_put(built(trial)->bits, place->bits, immediate);
    return true;
}

enum { HWREG_ID, HWREG_OFFSET, HWREG_SIZE, HWREG_PART_COUNT };

/* Sorts the items of {id:1, offset:0, size:4} by key. */
static bool find_hwreg_parts(attempt *trial, const operand *braces, const operand *parts[HWREG_PART_COUNT])
{
    static const char keys[HWREG_PART_COUNT][7] = { "id", "offset", "size" };
    for (const operand *item = braces->list.items; item < braces->list.items + braces->list.count; item++) {
        size_t i = 0;
        while (i < HWREG_PART_COUNT && !str_is(item->key, keys[i]))
            i++;
        if (i == HWREG_PART_COUNT || parts[i])
            return REFUSE(trial, FAULT_FINAL, "operand-value", item->where,
                          "%s field: give id, offset and size, each at most once",
                          i == HWREG_PART_COUNT ? "unknown" : "duplicate");
        parts[i] = item;
    }
    return true;
}

static bool read_hwreg(attempt *trial, const operand *call, int64_t *immediate)
{
    const operand *parts[HWREG_PART_COUNT] = { 0 };
    int64_t id = 0, offset = 0, width = part_max(PART_HWREG_WIDTH) + 1;
    const named_value *name = NULL;
    if (is_call(call, "{")) {
        if (!find_hwreg_parts(trial, call, parts) ||
            (parts[HWREG_ID] && !read_integer(trial, parts[HWREG_ID], &id)))
            return false;
    } else {
        if (!has_arguments(trial, call, call->list.count == 1 ? 1 : HWREG_PART_COUNT, HWREG_PART_COUNT,
                           "hwreg(REGISTER) or hwreg(REGISTER, FIRST_BIT, WIDTH)") ||
            !read_named(trial, call->list.items, NAMES_HWREG, "a register name", &id, &name))
            return false;
        for (size_t i = 0; i < call->list.count; i++)
            parts[i] = &call->list.items[i];
    }
    if ((parts[HWREG_OFFSET] && !read_integer(trial, parts[HWREG_OFFSET], &offset)) ||
        (parts[HWREG_SIZE] && !read_integer(trial, parts[HWREG_SIZE], &width)))
        return false;
    if (name && id < 0)
        return REFUSE(trial, FAULT_FINAL, "operand-value", core_of(parts[HWREG_ID]),
                      "invalid hardware register: not supported on this GPU: %s has no %s", cpu_name(trial),
                      name->name);
    if (!fits_unsigned(id, PART_HWREG_ID.width))
        return REFUSE(trial, FAULT_FINAL, "operand-range", core_of(parts[HWREG_ID]),
                      "invalid hardware register: only 6-bit values are legal");
    if (!fits_unsigned(offset, PART_HWREG_OFFSET.width))
        return REFUSE(trial, FAULT_FINAL, "operand-range", core_of(parts[HWREG_OFFSET]),
                      "invalid bit offset: only 5-bit values are legal");
    if (width < 1 || !fits_unsigned(width - 1, PART_HWREG_WIDTH.width))
        return REFUSE(trial, FAULT_FINAL, "operand-range", core_of(parts[HWREG_SIZE]),
                      "invalid bitfield width: only values from 1 to 32 are legal");
    *immediate = id | offset << PART_HWREG_OFFSET.lsb | (width - 1) << PART_HWREG_WIDTH.lsb;
    return true;
}

/* A message that is given by name must have exactly the operation and stream that it takes. */
static bool check_named_message(attempt *trial, const operand *call, unsigned message, int64_t operation)
{
    const operand *arguments = call->list.items;
    name_set operations;
    bool needs_operation = message_operations(message, &operations);
    if (needs_operation && call->list.count < 2)
        return REFUSE(trial, FAULT_FINAL, "operand-count", arguments->where, "missing message operation: %s",
                      name_hint(trial, operations, STR("")));
    if (!needs_operation && call->list.count > 1)
        return REFUSE(trial, FAULT_FINAL, "operand-count", arguments[1].where,
                      "message does not support operations: leave this out");
    if (!fits_unsigned(operation, PART_OPERATION.width) ||
        !message_takes_operation(trial->cpu, message, (unsigned)operation))
        return REFUSE(trial, FAULT_FINAL, "operand-value", arguments[1].where,
                      "invalid operation id: this message does not take it");
    if (call->list.count > 2 && !message_takes_stream(message, (unsigned)operation))
        return REFUSE(trial, FAULT_FINAL, "operand-count", arguments[2].where,
                      "message operation does not support streams: leave this out");
    return true;
}

static bool read_message(attempt *trial, const operand *call, int64_t *immediate)
{
    const operand *arguments = call->list.items;
    int64_t message, operation = 0, stream = 0;
    const named_value *name, *operation_name = NULL;
    if (!has_arguments(trial, call, 1, 3, "sendmsg(MESSAGE[, OPERATION[, STREAM]])") ||
        !read_named(trial, arguments, NAMES_MESSAGE, "a message name", &message, &name))
        return false;
    name_set operations;
    message_operations((unsigned)message, &operations);
    if (call->list.count > 1 &&
        !read_named(trial, &arguments[1], operations, "an operation name", &operation, &operation_name))
        return false;
    if (call->list.count > 2 && !read_integer(trial, &arguments[2], &stream))
        return false;
    if (name && message < 0)
        return REFUSE(trial, FAULT_FINAL, "operand-value", arguments->where,
                      "specified message id is not supported on this GPU: %s has no %s", cpu_name(trial),
                      name->name);
    if (!fits_unsigned(message, PART_MESSAGE.width))
        return REFUSE(trial, FAULT_FINAL, "operand-range", arguments->where,
                      "invalid message id: it goes from 0 to %u", part_max(PART_MESSAGE));
    if (operation_name && operation < 0)
        return REFUSE(trial, FAULT_FINAL, "operand-value", arguments[1].where,
                      "specified operation id is not supported on this GPU: %s has no %s", cpu_name(trial),
                      operation_name->name);
    if (name && !check_named_message(trial, call, (unsigned)message, operation))
        return false;
    if (!fits_unsigned(operation, PART_OPERATION.width))
        return REFUSE(trial, FAULT_FINAL, "operand-range", arguments[1].where,
                      "invalid operation id: it goes from 0 to %u", part_max(PART_OPERATION));
    if (!fits_unsigned(stream, PART_STREAM.width))
        return REFUSE(trial, FAULT_FINAL, "operand-range", arguments[2].where,
                      "invalid message stream id: it goes from 0 to %u", part_max(PART_STREAM));
    *immediate = message | operation << PART_OPERATION.lsb | stream << PART_STREAM.lsb;
    return true;
}

static bool read_gpr_idx(attempt *trial, const operand *call, int64_t *modes)
{
    *modes = 0;
    for (const operand *mode = call->list.items; mode < call->list.items + call->list.count; mode++) {
        const named_value *name = value_named(NAMES_GPR_IDX, word_of(mode));
        if (!name)
            return REFUSE(trial, FAULT_FINAL, "operand-value", mode->where,
                          "expected a VGPR index mode%s: %s", *modes ? "" : " or a closing parenthesis",
                          name_hint(trial, NAMES_GPR_IDX, word_of(mode)));
        if (*modes >> name->value & 1)
            return REFUSE(trial, FAULT_FINAL, "operand-value", mode->where,
                          "duplicate VGPR index mode: %s is there already", name->name);
        *modes |= 1 << name->value;
    }
    return true;
}

/* An immediate that is written as a call or as its bits. */
static bool read_packed(attempt *trial, const isa_slot *place, const operand *given)
{
    const char *macro = place->kind == SLOT_HWREG     ? "hwreg"
                        : place->kind == SLOT_MESSAGE ? "sendmsg"
                                                      : "gpr_idx";
    unsigned bits = place->kind == SLOT_GPR_IDX ? GPR_IDX_MODE_COUNT : place->bits.width;
    int64_t value;
    if (is_call(given, macro) || (place->kind == SLOT_HWREG && is_call(given, "{"))) {
        if (!(place->kind == SLOT_HWREG     ? read_hwreg
              : place->kind == SLOT_MESSAGE ? read_message
                                            : read_gpr_idx)(trial, given, &value))
            return false;
    } else if (given->kind != OPERAND_INTEGER && given->kind != OPERAND_FLOAT &&
               place->kind != SLOT_GPR_IDX) {
        return REFUSE(trial, FAULT_FINAL, "operand-value", given->where,
                      "expected a %s macro%s or an absolute expression: write %s(...) or a number", macro,
                      place->kind == SLOT_HWREG ? ", structured immediate" : "", macro);
    } else if (!read_integer(trial, given, &value)) {
        return false;
    } else if (!fits_unsigned(value, bits)) {
        return REFUSE(trial, FAULT_FINAL, "operand-range", given->where,
                      "invalid immediate: only %u-bit values are legal", bits);
    }
    if (place->kind == SLOT_MESSAGE)
        built(trial)->written = value;
    field_put(built(trial)->bits, place->bits, (uint64_t)value);
    return true;
}

static bool read_target(attempt *trial, const isa_slot *place, const operand *given)
{
    if (given->kind == OPERAND_SYMBOLIC && !given->modifiers) {
        if (!given->name.size)
            return REFUSE(
                trial, FAULT_FINAL, "operand-value", given->where,
                "expected an absolute expression or a label: a branch cannot go to a label plus an offset");
        trial->out->pending = PENDING_BRANCH;
        trial->out->symbolic = given;
        return true;
    }
    if (given->kind == OPERAND_REGISTER || (given->modifiers & SOURCE_MODIFIERS))
        return refuse_kind(trial, place, given);
    int64_t words;
    if (!read_integer(trial, given, &words))
        return false;
    if (!fits_either_way(words, place->bits.width))
        return REFUSE(trial, FAULT_FINAL, "operand-range", given->where,
                      "expected a 16-bit signed jump offset: it counts words, from -32768 to 32767");
    built(trial)->written = words;
    field_put(built(trial)->bits, place->bits, (uint64_t)words);
    return true;
}

static bool read_number(attempt *trial, const isa_slot *place, const operand *given)
{
    int64_t value;
    if (place->kind == SLOT_END_CODE) {
        if (!read_integer(trial, given, &value))
            return false;
    } else if ((given->kind != OPERAND_INTEGER && given->kind != OPERAND_FLOAT) ||
               (given->modifiers & SOURCE_MODIFIERS)) {
        return refuse_kind(trial, place, given);
    } else {
        memcpy(&value, given->kind == OPERAND_FLOAT ? (const void *)&given->real : &given->integer,
               sizeof value);
    }
    unsigned width = place->bits.width;
    if (place->kind == SLOT_SCALAR_OFFSET)
        return read_offset(trial, place, given, value);
    if (place->kind == SLOT_END_CODE && !fits_unsigned(value, width))
        return REFUSE(trial, FAULT_FINAL, "operand-range", given->where,
                      "expected a 16-bit value: it goes from 0 to 65535");
    if ((place->kind == SLOT_SIMM16 && !fits_either_way(value, width)) ||
        (place->kind == SLOT_UIMM16 && !fits_unsigned(value, width)))
        return REFUSE(trial, FAULT_NEAR, "operand-range", core_of(given),
                      INVALID_OPERAND "the immediate is an integer from %d to 65535",
                      place->kind == SLOT_SIMM16 ? INT16_MIN : 0);
    if (place->kind == SLOT_COUNT || place->kind == SLOT_PROBE)
        built(trial)->written = value;
    put_or_lose(trial, place, given, value, true);
    return true;
}

/* Reads the number that follows the letters of "param12". */
static bool split_number(str word, size_t letters, unsigned *number)
{
    enum { MOST_DIGITS = 3 };
    str digits = str_drop(word, letters);
    *number = 0;
    for (size_t i = 0; i < digits.size; i++) {
        if (digits.data[i] < '0' || digits.data[i] > '9' || i == MOST_DIGITS)
            return false;
        *number = *number * 10 + (unsigned)(digits.data[i] - '0');
    }
    return digits.size;
}

static bool read_attribute(attempt *trial, const isa_slot *place, const operand *given)
{
    str channel = word_of(given), attribute = str_split(&channel, '.');
    if (!attribute.size)
        return refuse_kind(trial, place, given);
    const char *found = channel.size == 1 ? strchr(ATTRIBUTE_CHANNELS, channel.data[0]) : NULL;
    unsigned number;
    const char *problem = !str_starts_with(attribute, STR("attr")) ? "invalid interpolation attribute"
                          : !found ? "invalid or missing interpolation attribute channel"
                          : !split_number(attribute, strlen("attr"), &number)
                              ? "invalid or missing interpolation attribute number"
                          : number > LAST_ATTRIBUTE ? "out of bounds interpolation attribute number"
                                                    : NULL;
    if (problem)
        return REFUSE(trial, FAULT_FINAL, "operand-value", given->where, "%s: write attr0.x to attr%d.w",
                      problem, LAST_ATTRIBUTE);
    inst_put(built(trial), F_ATTR, number);
    inst_put(built(trial), F_ATTR_CHANNEL, (uint32_t)(strlen(ATTRIBUTE_CHANNELS) - strlen(found)));
    return true;
}

static bool read_interp_slot(attempt *trial, const isa_slot *place, const operand *given)
{
    const named_value *name = value_named(NAMES_INTERP_SLOT, word_of(given));
    if (!word_of(given).size)
        return refuse_kind(trial, place, given);
    if (!name)
        return REFUSE(trial, FAULT_FINAL, "operand-value", given->where, "invalid interpolation slot: %s",
                      name_hint(trial, NAMES_INTERP_SLOT, word_of(given)));
    field_put(built(trial)->bits, place->bits, name->value);
    return true;
}

static bool read_export_target(attempt *trial, const isa_slot *place, const operand *given)
{
    str word = word_of(given);
    if (!word.size)
        return refuse_kind(trial, place, given);
    numbered_names targets = export_targets();
    const char *problem = "invalid exp target";
    for (const numbered_name *row = targets.items; row < targets.items + targets.count; row++) {
        unsigned number = 0;
        str name = str_of(row->name);
        bool is_named = row->most ? str_starts_with(word, name) && split_number(word, name.size, &number) &&
                                        (word.data[name.size] != '0' || word.size == name.size + 1)
                                  : str_equal(word, name);
        if (!is_named || number < row->least || number > row->most)
            continue;
        field_put(built(trial)->bits, place->bits, row->first_code + number - row->least);
        if (row->processors & ON(trial->cpu))
            return true;
        problem = "exp target is not supported on this GPU";
    }
    return REFUSE(trial, FAULT_FINAL, "operand-value", given->where,
                  "%s: use mrt0 to mrt7, mrtz, null, pos0 to pos3 or param0 to param31", problem);
}

static bool read_export_source(attempt *trial, const isa_slot *place, const operand *given)
{
    if (str_is(word_of(given), "off"))
        return true;
    field_or(built(trial)->bits, field_layout(trial->cpu, ENC_EXP, F_EXP_ENABLE),
             1U << slot_source_index(place));
    return read_operand(trial, place, given);
}

static bool is_vcc(const operand *given)
{
    return given->kind == OPERAND_REGISTER && given->reg.file == FILE_SPECIAL &&
           given->reg.first == REG_VCC && given->reg.count == 2 && !given->modifiers;
}

bool read_immediate(attempt *trial, const isa_slot *place, const operand *given)
{
    if (place->kind == SLOT_SPLIT_FORMAT)
        return read_split_format(trial, given);
    if (given->key.size || given->kind == OPERAND_ERROR)
        return refuse_kind(trial, place, given);
    switch ((slot_kind)place->kind) {
    case SLOT_VCC:
        return is_vcc(given) || refuse_kind(trial, place, given);
    case SLOT_OFF:
        return str_equal(word_of(given), STR("off")) || refuse_kind(trial, place, given);
    case SLOT_LITERAL:
        return read_literal(trial, place, given);
    case SLOT_TARGET:
        return read_target(trial, place, given);
    case SLOT_COUNTERS:
        return read_counters(trial, place, given);
    case SLOT_HWREG:
    case SLOT_MESSAGE:
    case SLOT_GPR_IDX:
        return read_packed(trial, place, given);
    case SLOT_ATTRIBUTE:
        return read_attribute(trial, place, given);
    case SLOT_INTERP_SLOT:
        return read_interp_slot(trial, place, given);
    case SLOT_EXP_TARGET:
        return read_export_target(trial, place, given);
    case SLOT_EXP_SOURCE:
        return read_export_source(trial, place, given);
    default:
        return read_number(trial, place, given);
    }
}
