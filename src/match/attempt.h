/* One attempt to fill a form's slots from the written operands.
 *
 * The matcher first tries each form without building any message. Only when none fits does it try them again
 * with `explains` set, and report the fault of the form that came closest. */
#ifndef MATCH_ATTEMPT_H
#define MATCH_ATTEMPT_H

#include "match/match.h"

/* The operand_modifier bits that act on a source; the others only say how a value was written. */
#define SOURCE_MODIFIERS (WITH_NEG | WITH_ABS | WITH_SEXT)

/* llvm-mc's words for an operand that does not fit. */
#define INVALID_OPERAND  "invalid operand for instruction: "
#define INLINE_CONSTANTS "-16 to 64, and 0.5, 1.0, 2.0 or 4.0 with either sign"

/* From the least telling to the most. */
typedef enum {
    FAULT_MISSING,
    FAULT_KIND,
    FAULT_NEAR,  /* the right kind of operand, with the wrong width or alignment */
    FAULT_FINAL, /* wrong in every form: llvm-mc refuses it while it reads the line */
} fault_level;

enum { FAULT_MESSAGE_SIZE = 400 };

typedef struct {
    fault_level level;
    const char *id;
    span where;
    span fix_where;
    const char *fix; /* may be NULL */
    char message[FAULT_MESSAGE_SIZE];
} fault;

typedef struct {
    const match_options *options;
    const written_instruction *written;
    processor cpu;
    bool explains;

    matched_instruction *out;
    const operand *next, *end;
    const isa_slot *slots;
    size_t filled;                   /* slots dealt with so far */
    const operand *given[MAX_SLOTS]; /* NULL for a slot that was left out */

    unsigned classes;      /* the TAKES_ bits of all register and constant operands */
    unsigned scalar_reads; /* SGPRs and literals among the sources */
    unsigned file;         /* TAKES_VGPR or TAKES_AGPR, once a slot that shares its file is filled */
    const operand *literal, *other_literal, *misaligned, *inexact, *missing_cache_bit;
    uint32_t literal_value; /* before it is cut to 16 bits */
    bool needs_literal;     /* false if llvm-mc takes it for an inline constant, and so looks for no room */

    fault refusal;
    fault loss; /* what llvm-mc would cut or drop in silence; no id if nothing */
} attempt;

RARE void fault_set(fault *record, const char *id, span where, const char *format, ...) PRINTF_LIKE(4, 5);

/* Gives false. The message's arguments are evaluated only when the attempt explains. */
#define REFUSE(trial, how, ...)                                                                              \
    ((trial)->refusal.level = (how),                                                                         \
     (trial)->explains ? fault_set(&(trial)->refusal, __VA_ARGS__) : (void)0, false)
/* Notes a loss, which counts only if all else is right. It is an error if its id starts with `strict-`, and a
 * warning where LLVM's own tests demand that the line assembles. */
#define LOSE(trial, ...) (has_strict_loss(trial) ? (void)0 : fault_set(&(trial)->loss, __VA_ARGS__))

static inline bool has_strict_loss(const attempt *trial)
{
    return trial->loss.id && str_starts_with(str_of(trial->loss.id), STR("strict-"));
}

void attempt_begin(attempt *trial, const isa_form *form);
/* True if all operands fit the form's slots. */
bool attempt_form(attempt *trial, const isa_form *form);
/* True if an operand is meant for this slot, by its name, whatever its value. */
bool slot_claims(const attempt *trial, const isa_slot *place, const operand *given);
/* Reads `next`, and any operands after it that belong to the same slot. */
bool read_slot(attempt *trial, const isa_slot *place);

bool read_operand(attempt *trial, const isa_slot *place, const operand *given);
bool read_literal(attempt *trial, const isa_slot *place, const operand *given);
bool read_immediate(attempt *trial, const isa_slot *place, const operand *given);
bool read_modifier(attempt *trial, const isa_slot *place, const operand *given);
bool read_offset(attempt *trial, const isa_slot *place, const operand *given, int64_t offset);
bool read_swizzle(attempt *trial, const operand *given, unsigned *offset);
bool read_dpp_control(attempt *trial, const operand *given, unsigned *code);
bool read_split_format(attempt *trial, const operand *given);
bool is_dpp_control(const attempt *trial, const operand *given);
bool modifier_claims(const attempt *trial, const isa_slot *place, const operand *given);

/* True if any modifier of the form claims the operand. */
bool has_slot_for(const attempt *trial, const operand *given);

/* Checks that a register exists, whatever slot it is for. */
bool registers_are_valid(attempt *trial, const operand *given);
/* The value of an expression that must be known now. Like llvm-mc, takes a float for its bits. */
bool read_integer(attempt *trial, const operand *given, int64_t *value);
/* These check that a call or a list has `least` to `most` items. */
bool has_arguments(attempt *trial, const operand *call, unsigned least, unsigned most, const char *usage);
bool is_list(attempt *trial, const operand *given, unsigned least, unsigned most);
/* Writes a field, and notes a loss if the value does not fit. */
void put_or_lose(attempt *trial, const isa_slot *place, const operand *given, int64_t value,
                 bool may_be_negative);

/* The rules between operands, for a form that fits. */
bool check_rules(attempt *trial);
/* These report the error. */
RARE void diagnose_mnemonic(const attempt *trial);
RARE void diagnose_operands(attempt *trial, opcode op, form_variant wanted);
void report_fault(const attempt *trial, const fault *record);

/* Words for messages. */
const char *role_name(const attempt *trial, const isa_slot *place);
str text_of(const attempt *trial, span where);
RARE bool refuse_kind(attempt *trial, const isa_slot *place, const operand *given);
bool refuse_leftover(attempt *trial, const operand *given);
RARE bool refuse_two_minuses(attempt *trial, const operand *given);
RARE bool refuse_syntax(attempt *trial, const operand *given);
/* Says why no slot is left for an operand, after llvm-mc's `opening` words. */
RARE void explain_leftover(attempt *trial, const operand *given, const char *opening);
const char *source_modifier_name(unsigned modifiers);
/* The nearest name of a set, or all of them. */
const char *name_hint(const attempt *trial, name_set set, str word);
/* Offers other registers of the same file for an operand: in the message, and as its fix. */
RARE void suggest_registers(attempt *trial, const operand *given, register_range wanted);
RARE void suggest_even_registers(attempt *trial, const operand *given, register_range odd);

static inline inst *built(const attempt *trial)
{
    return &trial->out->instruction;
}

static inline const char *cpu_name(const attempt *trial)
{
    return processors[trial->cpu].name;
}

/* The register or value, without key and modifiers. */
static inline span core_of(const operand *given)
{
    return (span){ given->core, given->where.end };
}

/* Where llvm-mc points for an operand that does not fit. */
static inline span place_of(const operand *given)
{
    return given->key.size ? given->where : core_of(given);
}

/* The bare word that an operand is, or nothing. The scanner takes three such words for registers. */
static inline str word_of(const operand *given)
{
    if (given->key.size || given->modifiers)
        return (str){ 0 };
    if (given->kind == OPERAND_SYMBOLIC || given->kind == OPERAND_INTEGER)
        return given->name.size == given->where.end - given->where.begin ? given->name : (str){ 0 };
    if (given->kind != OPERAND_REGISTER)
        return (str){ 0 };
    bool has_three_letters = given->where.end - given->where.begin == 3;
    if (given->reg.file == FILE_AGPR && given->reg.first == 16 && has_three_letters)
        return STR("a16");
    if (given->reg.file == FILE_SPECIAL && given->reg.first == REG_SCC && has_three_letters)
        return STR("scc");
    return given->reg.file == FILE_SPECIAL && given->reg.first == REG_NULL ? STR("null") : (str){ 0 };
}

/* llvm-mc reads sext on these sources, and has no bit for it. */
static inline bool ignores_sext(const isa_form *form, const isa_slot *place)
{
    if (form->op == OP_v_ldexp_f16)
        return form->variant == VARIANT_DPP && place->field == F_SRC1;
    return form->op == OP_v_pk_fmac_f16 && place->modifiers;
}

static inline bool is_call(const operand *given, const char *name)
{
    return given->kind == OPERAND_CALL && str_is(given->name, name);
}

/* The operand in the slot with this role, or NULL. */
const operand *given_for(const attempt *trial, field role);

#endif
