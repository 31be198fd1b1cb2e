/* What the families build forms with. This program runs once, at build time, so it keeps its state in globals
 * and stops at the first faulty row. */
#ifndef ISA_GENERATE_BUILDER_H
#define ISA_GENERATE_BUILDER_H

#include "isa/generate/rows.h"

typedef struct {
    uint8_t size, prefix_width;
    uint16_t prefix;
} encoding_info;

typedef struct {
    isa_form form;
    isa_slot slots[MAX_SLOTS];
    const row *from;
    processor cpu;
    uint64_t ignored[2];  /* by the decoder */
    uint64_t compared[2]; /* by the decoder, although a slot covers them */
} draft;

enum { MAX_DRAFTS = 20000 };

extern const encoding_info encodings[ENCODING_COUNT];
extern draft drafts[MAX_DRAFTS];
extern size_t draft_count;

void expand_layouts(void);
field_bits layout_of(processor cpu, encoding kind, field which);
/* The first word of an encoding, with only its prefix set. */
uint32_t prefix_word(encoding kind);

/* All that follows works on the form that was begun last. */
isa_form *begin_form(const row *from, processor cpu, encoding kind, unsigned code, unit runs_on);
/* Repeats the last form without its vcc operands. */
void add_shorthand(void);
field_bits bits_of(field which);

/* The second part of a field, such as its AGPR bit. */
static inline field_bits top_bit_of(field_bits whole)
{
    return (field_bits){ whole.high_lsb, whole.high_width };
}

void fix(field which, unsigned value);
/* As llvm-mc's does, the decoder passes over these bits where no slot covers them. */
void ignore(field which);
void ignore_unused_bits(void);
void ignore_source_modifiers(field role);
/* Makes the decoder pick this form only with this value, whatever else covers or ignores the bits. */
void require(field_bits at, unsigned value);

isa_slot *add_slot(slot_kind kind, field role);
isa_slot *add_operand(field role, profile of, unsigned takes, unsigned mode);
/* Takes the field from the operand's position to be that of `like`. */
void move_slot(isa_slot *place, field like);
/* An optional modifier, named as its field is. */
isa_slot *add_modifier(slot_kind kind, field which);
isa_slot *add_default(slot_kind kind, field which, unsigned initial);
isa_slot *add_bits(field which, unsigned elements, unsigned initial);
/* With each of F_GLC, F_SLC and F_SCC that the encoding has, but `lacking`. */
void add_cache_policy(field lacking);
void add_keyword(field which);
void rename_slot(isa_slot *place, const char *name);

/* Sets each form's mask, and checks that no two of its slots overlap. */
void finish_forms(void);

#endif
