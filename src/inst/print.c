/* An instruction's text, as llvm-mc prints it. */
#include "inst/inst.h"
#include "inst/print_immediates.h"

enum { COMMENT_COLUMN = 40, LARGEST_DECIMAL_TRUTH_TABLE = 10 };

static void print_literal(buffer *out, const inst *instruction, const isa_slot *place, str symbol)
{
    if (symbol.size) {
        buffer_add(out, symbol);
    } else if (instruction->forced_literals & slot_literal_bit(place)) {
        buffer_add_text(out, "lit(");
        buffer_add_hex(out, (uint64_t)instruction->written);
        buffer_add_char(out, ')');
    } else if (place->type == TYPE_BF16) {
        buffer_add_hex(out, (uint32_t)instruction->written);
    } else {
        buffer_add_hex(out,
                       inst_get(instruction, F_LITERAL) & low_bits(MIN(value_types[place->type].bits, 32)));
    }
}

static void print_value(buffer *out, const inst *instruction, const isa_slot *place, unsigned code,
                        str symbol)
{
    if (code == CODE_LITERAL)
        print_literal(out, instruction, place, symbol);
    else if (place->type == TYPE_B16 && instruction->is_decoded && code_is_inline_constant(code) &&
             !code_is_inline_integer(code))
        buffer_add_hex(out, (uint64_t)inline_value(TYPE_F16, code));
    else if (code_is_inline_constant(code))
        inline_print(out, place->type, code);
    else
        registers_print(out,
                        (register_range){ (uint16_t)code, (uint16_t)inst_slot_width(instruction, place) });
}

static void print_operand(buffer *out, const inst *instruction, const isa_slot *place, str symbol)
{
    unsigned code = slot_decode(place, instruction->bits),
             modifiers = inst_source_modifiers(instruction, place);
    /* llvm-mc encodes this form's neg and abs, but does not list them. */
    if (modifiers && instruction->op == OP_v_pk_fmac_f16 && instruction->encoding == ENC_VOP2_SDWA &&
        !instruction->is_decoded)
        modifiers = 0;
    if (instruction->listed_only && instruction->unit == UNIT_VALU && place->field >= F_SRC0 &&
        instruction->listed_only >> slot_source_index(place) & 1)
        modifiers = WITH_SEXT;
    if (!modifiers) {
        print_value(out, instruction, place, code, symbol);
        if (slot_is_scale(place) && !reg_is_vector(code) && code != REG_NULL)
            buffer_add_text(out, reg_is_scalar(code)
                                     ? "/*Invalid register, operand has 'VGPR_32' register class*/"
                                     : "/*Invalid immediate*/");
        return;
    }
    /* -1 would be another constant than neg(1). */
    bool spells_neg = modifiers == WITH_NEG && code_is_inline_constant(code);
    buffer_add_text(out, modifiers & WITH_SEXT  ? "sext("
                         : spells_neg           ? "neg("
                         : modifiers & WITH_NEG ? "-"
                                                : "");
    buffer_add_text(out, modifiers & WITH_ABS ? "|" : "");
    print_value(out, instruction, place, code, symbol);
    buffer_add_text(out, modifiers & WITH_ABS ? "|" : "");
    buffer_add_text(out, (modifiers & WITH_SEXT) || spells_neg ? ")" : "");
}

/* A number that could be an inline constant prints as one; any other prints in hex. */
static void print_number(buffer *out, uint32_t value)
{
    unsigned code = inline_code(TYPE_B32, value);
    if (code == CODE_LITERAL)
        buffer_add_hex(out, value);
    else
        inline_print(out, TYPE_B32, code);
}

static void print_signed_hex(buffer *out, int32_t value)
{
    if (value < 0)
        buffer_add_char(out, '-');
    buffer_add_hex(out, (uint64_t)(value < 0 ? -(int64_t)value : value));
}

/* With compr, each of the first two fields holds a pair of components. */
static void print_export_source(buffer *out, const inst *instruction, const isa_slot *place)
{
    unsigned index = slot_source_index(place);
    const isa_slot *holder = inst_get(instruction, F_COMPR) ? place - index + index / 2 : place;
    if (inst_get(instruction, F_EXP_ENABLE) >> index & 1)
        registers_print(out, (register_range){ (uint16_t)slot_decode(holder, instruction->bits), 1 });
    else
        buffer_add_text(out, "off");
}

static void print_immediate(buffer *out, const inst *instruction, const isa_slot *place, str symbol)
{
    unsigned value = field_get(instruction->bits, place->bits);
    switch ((slot_kind)place->kind) {
    case SLOT_VCC:
        buffer_add_text(out, "vcc");
        break;
    case SLOT_OFF:
        buffer_add_text(out, "off");
        break;
    case SLOT_LITERAL:
        if (instruction->is_decoded)
            buffer_add_hex(out, value);
        else
            print_literal(out, instruction, place, STR(""));
        break;
    case SLOT_SIMM16:
    case SLOT_UIMM16:
        buffer_add_hex(out, value);
        break;
    case SLOT_IMM32:
        print_number(out, value);
        break;
    case SLOT_PROBE:
    case SLOT_COUNT:
        print_number(out, (uint32_t)instruction->written);
        break;
    case SLOT_END_CODE:
        buffer_add_decimal(out, value);
        break;
    case SLOT_TARGET:
        if (symbol.size)
            buffer_add(out, symbol);
        else
            buffer_add_decimal(out, instruction->written);
        break;
    case SLOT_COUNTERS:
        waitcnt_print(out, value);
        break;
    case SLOT_HWREG:
        print_hwreg(out, instruction->cpu, value);
        break;
    case SLOT_MESSAGE:
        print_message(out, instruction->cpu, instruction->written);
        break;
    case SLOT_GPR_IDX:
        print_gpr_idx(out, instruction->cpu, value);
        break;
    case SLOT_SCALAR_OFFSET:
        print_signed_hex(out, inst_offset(instruction));
        break;
    case SLOT_ATTRIBUTE:
        buffer_printf(out, "attr%u.%c", value, ATTRIBUTE_CHANNELS[inst_get(instruction, F_ATTR_CHANNEL)]);
        break;
    case SLOT_INTERP_SLOT:
        buffer_add_text(out, value_name(instruction->cpu, NAMES_INTERP_SLOT, value));
        break;
    case SLOT_EXP_TARGET:
        print_export_target(out, instruction->cpu, value);
        break;
    default:
        print_export_source(out, instruction, place);
    }
}

static void print_bits(buffer *out, const isa_slot *place, unsigned value)
{
    for (unsigned i = 0; i < place->count; i++) {
        buffer_add_char(out, i ? ',' : '[');
        buffer_add_char(out, (char)('0' + (value >> slot_element_bit(place, i) & 1)));
    }
    buffer_add_char(out, ']');
}

static void print_cache_policy(buffer *out, const inst *instruction)
{
    for (field bit = F_GLC; bit <= F_SCC; bit++) {
        if (inst_get(instruction, bit) || instruction->listed_only >> (bit - F_GLC) & 1) {
            buffer_add_char(out, ' ');
            buffer_add_text(out, cache_bit_name(instruction->cpu, instruction->encoding, bit));
        }
    }
}

/* What follows "name:". */
static void print_modifier_value(buffer *out, const inst *instruction, const isa_slot *place, unsigned value)
{
    if (place->kind == SLOT_BITS)
        print_bits(out, place, value);
    else if (place->kind == SLOT_SELECT)
        buffer_add_text(out, value_name(instruction->cpu, slot_names(place), value));
    else if (place->kind == SLOT_SWIZZLE)
        print_swizzle(out, value);
    else if (place->kind == SLOT_FORMAT)
        print_buffer_format(out, instruction->cpu, value);
    else if (place->kind == SLOT_OFFSET && instruction->encoding == ENC_SMEM)
        print_signed_hex(out, inst_offset(instruction));
    else if (place->kind == SLOT_MASK ||
             (place->kind == SLOT_TRUTH_TABLE && value > LARGEST_DECIMAL_TRUTH_TABLE))
        buffer_add_hex(out, value);
    else
        buffer_add_decimal(out, place->kind == SLOT_OFFSET ? inst_offset(instruction) : (int32_t)value);
}

static void print_modifier(buffer *out, const inst *instruction, const isa_slot *place)
{
    if (place->kind == SLOT_CACHE_POLICY) {
        print_cache_policy(out, instruction);
        return;
    }
    unsigned value = place->kind == SLOT_TRUTH_TABLE ? inst_truth_table(instruction)
                                                     : field_get(instruction->bits, place->bits);
    unsigned live = place->kind == SLOT_BITS ? place->takes : UINT32_MAX;
    if (!((value ^ place->initial) & live) &&
        (place->flags & (SLOT_IS_OPTIONAL | SLOT_IS_ALWAYS_PRINTED)) == SLOT_IS_OPTIONAL)
        return;
    buffer_add_char(out, ' ');
    if (place->kind == SLOT_OMOD) {
        buffer_add_text(out, value_name(instruction->cpu, NAMES_OMOD, value));
    } else if (place->kind == SLOT_DPP_CONTROL) {
        print_dpp_control(out, instruction->cpu, value);
    } else {
        memcpy(buffer_reserve(out, sizeof place->name), place->name, sizeof place->name);
        out->size += place->name_size;
        if (place->kind != SLOT_KEYWORD && place->kind != SLOT_FLAG) {
            buffer_add_char(out, ':');
            print_modifier_value(out, instruction, place, value & live);
        }
    }
}

void inst_print(buffer *out, const inst *instruction, str symbol)
{
    const isa_form *form = instruction->form;
    buffer_add(out, opcode_text(form->op));
    if (form->flags & PRINTS_SUFFIX)
        buffer_add(out, variant_suffix(form->variant));
    bool needs_comma = false;
    const isa_slot *slots = form_slots(form);
    for (const isa_slot *place = slots; place < slots + form->slot_count; place++) {
        if (slot_is_modifier(place)) {
            print_modifier(out, instruction, place);
            continue;
        }
        if (place->kind == SLOT_SPLIT_FORMAT ||
            (place->kind == SLOT_END_CODE && !inst_get(instruction, F_IMM16)))
            continue;
        if (needs_comma)
            buffer_add(out, STR(", "));
        else
            buffer_add_char(out, ' ');
        needs_comma = place->kind != SLOT_EXP_TARGET;
        if (place->kind == SLOT_OPERAND)
            print_operand(out, instruction, place, symbol);
        else
            print_immediate(out, instruction, place, symbol);
    }
}

// clang-format off
#define SIXTEEN(high) "0x" high "0,", "0x" high "1,", "0x" high "2,", "0x" high "3,", "0x" high "4,", "0x" high "5,", \
                      "0x" high "6,", "0x" high "7,", "0x" high "8,", "0x" high "9,", "0x" high "a,", "0x" high "b,", \
                      "0x" high "c,", "0x" high "d,", "0x" high "e,", "0x" high "f,"

static const char byte_texts[UINT8_MAX + 1][8] = {
    SIXTEEN("0"), SIXTEEN("1"), SIXTEEN("2"), SIXTEEN("3"), SIXTEEN("4"), SIXTEEN("5"), SIXTEEN("6"), SIXTEEN("7"),
    SIXTEEN("8"), SIXTEEN("9"), SIXTEEN("a"), SIXTEEN("b"), SIXTEEN("c"), SIXTEEN("d"), SIXTEEN("e"), SIXTEEN("f"),
};
// clang-format on

static void print_encoding(buffer *out, const inst *instruction, bool has_symbol)
{
    /* A symbol is the target of a branch, or else a literal. */
    size_t pending_begin = instruction->traits & BRANCHES ? 0 : sizeof(uint32_t);
    size_t pending_end = !has_symbol                      ? 0
                         : instruction->traits & BRANCHES ? sizeof(uint16_t)
                                                          : sizeof(uint64_t);
    buffer_add(out, STR("; encoding: ["));
    char *start = buffer_reserve(out, INST_MAX_SIZE * sizeof *byte_texts), *at = start;
    const uint8_t *bytes = (const uint8_t *)instruction->bits;
    for (size_t i = 0, size = instruction->size; i < size; i++) {
        bool is_pending = i < pending_end && i >= pending_begin;
        memcpy(at, is_pending ? "A,\0\0\0\0\0" : byte_texts[bytes[i]], sizeof *byte_texts);
        at += is_pending ? strlen("A,") : strlen("0x00,");
    }
    at[-1] = ']';
    out->size += (size_t)(at - start);
}

void inst_print_line(buffer *out, const inst *instruction, str symbol, bool show_encoding)
{
    buffer_add_char(out, '\t');
    size_t start = out->size;
    inst_print(out, instruction, symbol);
    if (!show_encoding)
        return;
    size_t column = out->size - start;
    buffer_fill(out, ' ', column < COMMENT_COLUMN ? COMMENT_COLUMN - column : 1);
    print_encoding(out, instruction, symbol.size);
}
