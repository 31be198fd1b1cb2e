/* Registers and constants. */
#include "match/attempt.h"

#define LIT64_IS_CUT "lit64 would be cut: a literal has 32 bits; write lit"

static bool is_tuple_size(register_file file, uint32_t count)
{
    if (file == FILE_TTMP)
        return count <= TTMP_COUNT && !(count & (count - 1));
    return count <= 12 || count == 16 || (count == 32 && file != FILE_SGPR);
}

static bool resolve_special(attempt *trial, const operand *given, register_range *range)
{
    *range = (register_range){ (uint16_t)given->reg.first, (uint16_t)given->reg.count };
    if (range->first == REG_NULL)
        return REFUSE(
            trial, FAULT_FINAL, "register-unavailable", core_of(given),
            "'null' operand is not supported on this GPU: write a spare register, or 0 for a source");
    if (range->first >= REG_TBA && range->first < REG_SHARED_BASE && range->first != REG_PC)
        return REFUSE(trial, FAULT_FINAL, "register-unavailable", core_of(given),
                      "%s register not available on this GPU: no CDNA target has it",
                      special_register_name(*range));
    return true;
}

RARE static bool refuse_registers(attempt *trial, const operand *given)
{
    const register_file_info *file = &register_files[given->reg.file];
    uint32_t first = given->reg.first, count = given->reg.count;
    register_range shape = { file->first, (uint16_t)MIN(count, UINT8_MAX) };
    unsigned alignment = reg_is_vector(file->first) ? 1 : register_alignment(trial->cpu, shape);
    if (first % alignment) {
        (void)REFUSE(trial, FAULT_FINAL, "register-alignment", core_of(given),
                     "invalid register alignment: %u %ss must start on a multiple of %u", count, file->name,
                     alignment);
        if (first < file->count)
            suggest_registers(
                trial, given,
                (register_range){ (uint16_t)(file->first + align_up(first, alignment)), shape.count });
        return false;
    }
    if (!is_tuple_size(given->reg.file, count))
        return REFUSE(
            trial, FAULT_FINAL, "register-size", core_of(given),
            "invalid or unsupported register size: no operand has %u %ss; a range includes both its ends",
            count, file->name);
    if (given->reg.file == FILE_SGPR && (uint64_t)first + count <= SGPR_COUNT_OF_ANY_GPU) {
        const char *name =
            !trial->explains ? ""
            : count > 1 ? arena_printf(trial->options->sink->memory, "s[%u:%u]", first, first + count - 1)
                        : arena_printf(trial->options->sink->memory, "s%u", first);
        return REFUSE(trial, FAULT_FINAL, "register-range", core_of(given),
                      "%s register not available on this GPU: the last SGPR is s%u", name, file->count - 1U);
    }
    return REFUSE(trial, FAULT_FINAL, "register-range", core_of(given),
                  "register index is out of range: the last %s is %s%u", file->name, file->prefix,
                  file->count - 1U);
}

static inline bool resolve_registers(attempt *trial, const operand *given, register_range *range)
{
    if (given->reg.file == FILE_SPECIAL)
        return resolve_special(trial, given, range);
    const register_file_info *file = &register_files[given->reg.file];
    uint32_t first = given->reg.first, count = given->reg.count;
    *range = (register_range){ (uint16_t)(file->first + first), (uint16_t)count };
    if ((uint64_t)first + count > file->count || !is_tuple_size(given->reg.file, count) ||
        (!reg_is_vector(range->first) && range->first & (register_alignment(trial->cpu, *range) - 1)))
        return refuse_registers(trial, given);
    return true;
}

bool registers_are_valid(attempt *trial, const operand *given)
{
    register_range range;
    return resolve_registers(trial, given, &range);
}

RARE static bool refuse_width(attempt *trial, const isa_slot *place, const operand *given,
                              register_range range)
{
    if (place->widths)
        return REFUSE(trial, FAULT_NEAR, "operand-width", core_of(given),
                      INVALID_OPERAND "%s cannot have %u register%s; it has %d to %d",
                      role_name(trial, place), range.count, range.count > 1 ? "s" : "",
                      __builtin_ctz(place->widths), 31 - __builtin_clz(place->widths));
    (void)REFUSE(trial, FAULT_NEAR, "operand-width", core_of(given),
                 INVALID_OPERAND "%s needs %u register%s, but %s has %u", role_name(trial, place),
                 place->count, place->count > 1 ? "s" : "",
                 registers_text(trial->options->sink->memory, range), range.count);
    range.count = place->count;
    range.first = (uint16_t)align_up(range.first, register_alignment(trial->cpu, range));
    suggest_registers(trial, given, range);
    return false;
}

RARE static bool refuse_alignment(attempt *trial, const isa_slot *place, const operand *given,
                                  register_range range)
{
    (void)REFUSE(trial, FAULT_NEAR, "operand-alignment", core_of(given),
                 INVALID_OPERAND "%s must start on an even register on %s", role_name(trial, place),
                 cpu_name(trial));
    suggest_even_registers(trial, given, range);
    return false;
}

RARE static bool refuse_other_file(attempt *trial, const isa_slot *place, const operand *given)
{
    const isa_slot *first = trial->slots;
    while (!(first->flags & SLOT_SHARES_FILE))
        first++;
    if (place->flags & SLOT_IMPLIES_AGPR)
        return trial->file == TAKES_AGPR ? refuse_kind(trial, place, given)
                                         : refuse_kind(trial, first, trial->given[0]);
    return REFUSE(trial, FAULT_NEAR, "operand-file", core_of(given),
                  INVALID_OPERAND "%s must be in %s, as %s is: one bit picks the file of both",
                  role_name(trial, place), trial->file == TAKES_AGPR ? "AGPRs" : "VGPRs",
                  role_name(trial, first));
}

static void put_source_modifiers(attempt *trial, const isa_slot *place, const operand *given)
{
    static const struct {
        operand_modifier modifier;
        field holder;
    } holders[] = { { WITH_NEG, F_NEG }, { WITH_ABS, F_ABS }, { WITH_SEXT, F_SEXT } };
    inst *instruction = built(trial);
    for (size_t i = 0; i < COUNT_OF(holders); i++) {
        if (!(given->modifiers & place->modifiers & holders[i].modifier))
            continue;
        field_bits bits = field_layout(trial->cpu, instruction->encoding, holders[i].holder);
        field_or(instruction->bits, bits, 1U << slot_source_index(place));
        if (!bits.width)
            LOSE(trial, "strict-dropped", given->where,
                 "%s would be dropped: the %s encoding has no bit for it", field_name(holders[i].holder),
                 encoding_name(instruction->encoding));
    }
}

RARE static void drop_sext(attempt *trial, const isa_slot *place, const operand *given)
{
    if (built(trial)->form->variant == VARIANT_SDWA || built(trial)->op == OP_v_ldexp_f16)
        built(trial)->listed_only |= 1U << slot_source_index(place);
    LOSE(trial, "modifier-dropped", given->where, "sext is dropped: this form has no such bit for %s",
         role_name(trial, place));
}

/* From gfx90a on, llvm-mc takes one register or two for any floating-point DPP source. */
static bool has_loose_width(const attempt *trial, const isa_slot *place, register_range range)
{
    return built(trial)->form->variant == VARIANT_DPP && place->modifiers && trial->cpu >= GFX90A &&
           range.count <= 2;
}

static bool read_registers(attempt *trial, const isa_slot *place, const operand *given)
{
    register_range range;
    if (!resolve_registers(trial, given, &range))
        return false;
    /* llvm-mc picks the form before it sees that an accumulator must be in AGPRs; check_rules then refuses
     * it. */
    bool is_accumulator = (place->flags & SLOT_SHARES_FILE) && (place->flags & SLOT_IMPLIES_AGPR);
    unsigned class =
        register_class(range.first, place->count) & (place->takes | (is_accumulator ? TAKES_VGPR : 0));
    if (given->modifiers == WITH_SEXT && ignores_sext(built(trial)->form, place))
        drop_sext(trial, place, given);
    else if (given->modifiers & ~place->modifiers)
        class = 0;
    if (!class || (range.first == REG_EXEC + 1 && place->field == F_BASE)) /* There its code means off. */
        return refuse_kind(trial, place, given);
    if (range.count &&
        (place->widths ? !(place->widths >> MIN(range.count, 31) & 1) : range.count != place->count)) {
        if (!has_loose_width(trial, place, range))
            return refuse_width(trial, place, given, range);
        LOSE(trial, "strict-width", core_of(given), "%s has %u bits, so the instruction would not read %s",
             role_name(trial, place), 32 * place->count, registers_text(trial->options->sink->memory, range));
    }
    if (reg_is_vector(range.first)) {
        if (place->flags & SLOT_SHARES_FILE) {
            if (trial->file && trial->file != class)
                return refuse_other_file(trial, place, given);
            trial->file = class;
        }
        if (range.first & (register_alignment(trial->cpu, range) - 1) && !(place->flags & SLOT_MAY_BE_ODD)) {
            /* Where a constant could stand, llvm-mc finds this out only after it has picked the form. */
            if (!(place->takes & TAKES_INLINE) &&
                !(place->field == F_ADDR && built(trial)->encoding == ENC_MTBUF))
                return refuse_alignment(trial, place, given, range);
            trial->misaligned = trial->misaligned ? trial->misaligned : given;
        }
    } else {
        trial->scalar_reads += place->mode & READS;
        if (!reg_is_scalar(range.first) && place->bits.width < 8)
            LOSE(trial, "strict-truncated", core_of(given),
                 "%s can only be a source: in this field its code would name another register",
                 special_register_name(range));
    }
    if (place->widths && place->field == F_ADDR)
        built(trial)->written = range.count;
    trial->classes |= class;
    slot_encode(place, built(trial)->bits, range.first);
    if (given->modifiers)
        put_source_modifiers(trial, place, given);
    return true;
}

/* A constant as a source of some type sees it. */
typedef struct {
    uint64_t value; /* what is compared with the inline constants */
    bool fits;      /* as a literal */
    bool may_be_inline_only;
    bool is_inexact;
} constant;

static uint64_t apply_sign(uint64_t value, unsigned bits, unsigned modifiers)
{
    uint64_t sign = UINT64_C(1) << (bits - 1);
    if (modifiers & WITH_ABS)
        value &= ~sign;
    return modifiers & WITH_NEG ? value ^ sign : value;
}

static constant float_constant(value_type type, double real, unsigned folded)
{
    const value_type_info *info = &value_types[type];
    constant result = { 0 };
    uint64_t bits, half = 0;
    memcpy(&bits, &real, sizeof bits);
    bits = apply_sign(bits, 64, folded);
    memcpy(&real, &bits, sizeof bits);
    result.fits = float_convert(real, info->format, &result.value);
    /* llvm-mc holds every 16-bit type to the range of f16. */
    if (info->bits == 16)
        result.fits = float_convert(real, FLOAT_HALF, &half);
    /* 1/(2 pi) as it is printed would round up in bf16, whose inline constant is rounded down. */
    if (info->format == FLOAT_BRAIN && real == 0.15915494)
        result.value = (uint64_t)inline_value(type, CODE_INLINE_FLOAT + INLINE_FLOAT_COUNT - 1);
    bool is_inline = inline_code(type, result.value) != CODE_LITERAL;
    result.may_be_inline_only = result.fits && is_inline;
    /* For a 16-bit integer, llvm-mc tests the value rounded to f16, and so misses 1/(2 pi). */
    if (type == TYPE_B16) {
        unsigned code = inline_code(TYPE_F16, half);
        result.may_be_inline_only =
            result.fits &&
            (!half || (code >= CODE_INLINE_FLOAT && code < CODE_INLINE_FLOAT + INLINE_FLOAT_COUNT - 1));
    }
    result.fits &= type != TYPE_B64;
    if (info->bits == 64 && !is_inline) {
        result.is_inexact = (uint32_t)result.value != 0;
        result.value &= ~(uint64_t)UINT32_MAX;
    }
    return result;
}

static constant integer_constant(value_type type, int64_t integer, unsigned folded)
{
    const value_type_info *info = &value_types[type];
    constant result = { .value = apply_sign((uint64_t)integer, info->format <= FLOAT_BRAIN ? 16 : info->bits,
                                            folded),
                        .fits = fits_either_way(integer, MIN(info->bits, 32)) };
    bool is_inline = inline_code(type, (uint64_t)sign_extend((uint64_t)integer, info->bits)) != CODE_LITERAL;
    result.may_be_inline_only = is_inline && fits_either_way(integer, info->bits);
    if (info->bits == 64 && !is_inline) /* A literal is the high half of an f64. */
        result.value = type == TYPE_F64 ? result.value << 32 : (uint32_t)result.value;
    return result;
}

static constant constant_of(value_type type, const isa_slot *place, const operand *given)
{
    unsigned folded = given->modifiers & place->folded;
    return given->kind == OPERAND_FLOAT ? float_constant(type, given->real, folded)
                                        : integer_constant(type, given->integer, folded);
}

/* llvm-mc does not count a literal that could have been an inline constant, and so looks for no room. */
static void put_literal(attempt *trial, const operand *given, uint32_t literal, bool is_counted)
{
    inst *instruction = built(trial);
    const isa_slot *place = &trial->slots[trial->filled];
    if (!trial->literal) {
        trial->literal = given;
        trial->literal_value = literal;
        trial->scalar_reads++;
        inst_put(instruction, F_LITERAL,
                 value_types[place->type].compared_bits == 16 ? (uint16_t)literal : literal);
        instruction->size = 2 * sizeof literal;
    } else if (given->kind == OPERAND_SYMBOLIC || trial->out->symbolic) {
        trial->other_literal = given;
    } else if (literal != trial->literal_value) {
        if (is_counted && trial->needs_literal)
            trial->other_literal = given;
        LOSE(trial, "strict-dropped", given->where,
             "one of two literals would be dropped: there is room for one, and %.*s has it",
             STR_ARG(text_of(trial, trial->literal->where)));
    }
    if (place->kind == SLOT_LITERAL) /* A K keeps all its bits, and wins over a source. */
        inst_put(instruction, F_LITERAL, literal);
    trial->needs_literal |= is_counted;
}

RARE static bool refuse_value(attempt *trial, const isa_slot *place, const operand *given)
{
    unsigned bits = value_types[place->type].bits;
    str text = text_of(trial, given->where);
    if (!(place->takes & TAKES_LITERAL) && place->kind == SLOT_OPERAND)
        return REFUSE(trial, FAULT_NEAR, "operand-literal", core_of(given),
                      INVALID_OPERAND "%s takes no literal, and %.*s is no inline constant (" INLINE_CONSTANTS
                                      "); put it in a register",
                      role_name(trial, place), STR_ARG(text));
    if (bits == 64)
        return REFUSE(trial, FAULT_NEAR, "operand-range", core_of(given),
                      INVALID_OPERAND
                      "%.*s is no inline constant and no 32-bit literal; put it in a register pair",
                      STR_ARG(text));
    return REFUSE(trial, FAULT_NEAR, "operand-range", core_of(given),
                  INVALID_OPERAND "%s has %u bits, and %.*s is out of their range", role_name(trial, place),
                  bits, STR_ARG(text));
}

static bool check_spelling(attempt *trial, const isa_slot *place, const operand *given)
{
    unsigned allowed = place->modifiers | place->folded;
    if ((given->modifiers & WITH_TWO_MINUSES) && (allowed & WITH_NEG))
        return refuse_two_minuses(trial, given);
    if (given->modifiers & WITH_LIT64) {
        if (allowed & WITH_NEG)
            return REFUSE(trial, FAULT_FINAL, "operand-literal", given->where,
                          "lit64 is not supported on this GPU: a literal has 32 bits");
        LOSE(trial, "strict-truncated", given->where, LIT64_IS_CUT);
    }
    if ((given->modifiers & WITH_SEXT) && built(trial)->op == OP_v_ldexp_f16 && place->field == F_SRC1)
        return REFUSE(trial, FAULT_FINAL, "operand-modifier", core_of(given),
                      "failed parsing operand. Here sext takes only a register");
    if ((given->modifiers & SOURCE_MODIFIERS) == WITH_SEXT && ignores_sext(built(trial)->form, place)) {
        drop_sext(trial, place, given);
        return true;
    }
    return !(given->modifiers & SOURCE_MODIFIERS & ~allowed) || refuse_kind(trial, place, given);
}

static void put_constant_as_literal(attempt *trial, const isa_slot *place, const operand *given,
                                    constant value)
{
    const value_type_info *type = &value_types[place->type];
    bool is_forced = given->modifiers & (WITH_LIT | WITH_LIT64);
    bool is_high_half =
        place->type == TYPE_F64 && !(given->kind == OPERAND_INTEGER && value.may_be_inline_only);
    uint64_t literal = is_high_half       ? value.value >> 32
                       : type->bits == 64 ? (uint32_t)value.value
                                          : value.value;
    bool is_counted = is_forced
                          ? inline_code(place->type, is_high_half ? literal : value.value) == CODE_LITERAL
                          : place->takes & TAKES_LITERAL;
    built(trial)->forced_literals |= is_forced ? slot_literal_bit(place) : 0;
    built(trial)->written = (int64_t)literal;
    if (place->type == TYPE_B16 && given->kind == OPERAND_FLOAT)
        LOSE(trial, "strict-truncated", core_of(given),
             "%s is a 16-bit integer: it would get the low half of this float's 32 bits",
             role_name(trial, place));
    put_literal(trial, given, (uint32_t)literal, is_counted);
}

__attribute__((noinline)) static bool read_constant(attempt *trial, const isa_slot *place,
                                                    const operand *given)
{
    if (given->modifiers && !check_spelling(trial, place, given))
        return false;
    if (!(place->takes & TAKES_INLINE))
        return refuse_kind(trial, place, given);

    constant value = constant_of(place->type, place, given);
    constant checked =
        place->checked_type == place->type ? value : constant_of(place->checked_type, place, given);
    bool is_forced = given->modifiers & (WITH_LIT | WITH_LIT64);
    bool is_signed_bits = place->type == TYPE_F64 && given->kind == OPERAND_INTEGER &&
                          (given->modifiers & (WITH_NEG | WITH_ABS));
    bool fits_inline = checked.may_be_inline_only && !is_forced && !(given->modifiers & place->folded);
    if (!fits_inline && !(checked.fits && (place->takes & TAKES_LITERAL) && !is_signed_bits))
        return refuse_value(trial, place, given);
    if (!value.fits && !value.may_be_inline_only)
        LOSE(trial, "strict-truncated", core_of(given), "%.*s would be cut: %s has %u bits",
             STR_ARG(text_of(trial, core_of(given))), role_name(trial, place), value_types[place->type].bits);

    unsigned code = is_forced ? CODE_LITERAL : inline_code(place->type, value.value);
    trial->classes |= code == CODE_LITERAL ? TAKES_LITERAL : TAKES_INLINE;
    if (value.is_inexact)
        trial->inexact = given;
    if (code == CODE_LITERAL)
        put_constant_as_literal(trial, place, given, value);
    slot_encode(place, built(trial)->bits, code);
    if (given->modifiers)
        put_source_modifiers(trial, place, given);
    return true;
}

static bool read_symbol(attempt *trial, const isa_slot *place, const operand *given)
{
    if (given->modifiers && !check_spelling(trial, place, given))
        return false;
    if (given->modifiers & ~WITH_TWO_MINUSES)
        return REFUSE(
            trial, FAULT_FINAL, "operand-value", core_of(given),
            "expected an absolute expression: a modifier needs a register or a value that is known here");
    if (!(place->takes & TAKES_SYMBOL))
        return refuse_kind(trial, place, given);
    put_literal(trial, given, 0, true);
    trial->out->pending = PENDING_LITERAL;
    trial->out->symbolic = given;
    trial->classes |= TAKES_SYMBOL;
    slot_encode(place, built(trial)->bits, CODE_LITERAL);
    return true;
}

bool read_operand(attempt *trial, const isa_slot *place, const operand *given)
{
    if (given->key.size)
        return refuse_kind(trial, place, given);
    if (given->kind == OPERAND_REGISTER)
        return read_registers(trial, place, given);
    if (given->kind == OPERAND_INTEGER || given->kind == OPERAND_FLOAT)
        return read_constant(trial, place, given);
    return given->kind == OPERAND_SYMBOLIC ? read_symbol(trial, place, given)
                                           : refuse_kind(trial, place, given);
}

bool read_literal(attempt *trial, const isa_slot *place, const operand *given)
{
    if ((given->kind != OPERAND_INTEGER && given->kind != OPERAND_FLOAT) ||
        (given->modifiers & SOURCE_MODIFIERS))
        return refuse_kind(trial, place, given);
    constant value = constant_of(place->type, place, given);
    if (!value.fits)
        return refuse_value(trial, place, given);
    if (given->modifiers & WITH_LIT64)
        LOSE(trial, "strict-truncated", given->where, LIT64_IS_CUT);
    if (given->modifiers & WITH_LIT) {
        built(trial)->forced_literals |= slot_literal_bit(place);
        built(trial)->written = (int64_t)value.value;
    }
    put_literal(trial, given, (uint32_t)value.value, true);
    return true;
}
