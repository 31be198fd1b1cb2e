/* Look-ups in the generated tables. */
#include "isa/tables.h"

enum { LONGEST_MNEMONIC = 64 };

static str entry_name(const mnemonic_entry *entry)
{
    return (str){ isa_names + entry->offset, entry->size };
}

str opcode_text(opcode op)
{
    return entry_name(&isa_mnemonics[op]);
}

const char *opcode_name(opcode op)
{
    return opcode_text(op).data;
}

processor_set opcode_processors(opcode op)
{
    return isa_mnemonics[op].processors;
}

size_t opcode_alias_count(void)
{
    return isa_alias_count;
}

opcode_alias opcode_alias_at(size_t index)
{
    const alias_entry *alias = &isa_aliases[index];
    return (opcode_alias){ entry_name(&isa_mnemonics[alias->mnemonic]).data, alias->op,
                           opcode_processors(alias->op) };
}

size_t form_count(processor cpu)
{
    return isa_first_form[cpu][OPCODE_COUNT] - isa_first_form[cpu][0];
}

const isa_form *form_at(processor cpu, size_t index)
{
    return &isa_forms[isa_first_form[cpu][0] + index];
}

form_range opcode_forms(processor cpu, opcode op)
{
    return (form_range){ &isa_forms[isa_first_form[cpu][op]], &isa_forms[isa_first_form[cpu][op + 1]] };
}

const isa_slot *form_slot(const isa_form *form, field role)
{
    const isa_slot *slots = form_slots(form);
    for (const isa_slot *place = slots; place < slots + form->slot_count; place++)
        if (place->field == role)
            return place;
    return NULL;
}

bool form_is_wide(const isa_form *form)
{
    const isa_slot *slots = form_slots(form);
    for (const isa_slot *place = slots; place < slots + form->slot_count; place++)
        if (place->kind == SLOT_OPERAND && place->count == 2)
            return true;
    return false;
}

str variant_suffix(form_variant which)
{
    static const struct {
        char text[9];
        uint8_t size;
    } suffixes[VARIANT_ANY + 1] = { { "_e32", 4 }, { "_e64", 4 },     { "_sdwa", 5 },
                                    { "_dpp", 4 }, { "_e64_dpp", 8 }, { "", 0 } };
    return (str){ suffixes[which].text, suffixes[which].size };
}

form_variant mnemonic_strip_suffix(str *mnemonic)
{
    for (form_variant which = VARIANT_ANY; which-- > 0;) {
        str suffix = variant_suffix(which);
        if (mnemonic->size > suffix.size &&
            mnemonic->data[mnemonic->size - 1] == suffix.data[suffix.size - 1] &&
            str_ends_with(*mnemonic, suffix)) {
            mnemonic->size -= suffix.size;
            return which;
        }
    }
    return VARIANT_ANY;
}

static const mnemonic_entry *find_entry(str name)
{
    for (uint32_t at = str_hash(name);; at++) {
        unsigned number = isa_mnemonic_buckets[at % MNEMONIC_BUCKETS];
        if (!number)
            return NULL;
        if (str_equal(entry_name(&isa_mnemonics[number - 1]), name))
            return &isa_mnemonics[number - 1];
    }
}

static str lower_case(str text, char copy[LONGEST_MNEMONIC])
{
    if (text.size > LONGEST_MNEMONIC)
        return text;
    for (size_t i = 0; i < text.size; i++)
        copy[i] = ascii_lower(text.data[i]);
    return (str){ copy, text.size };
}

bool mnemonic_find(processor cpu, str mnemonic, opcode *op, form_variant *wanted)
{
    str name = mnemonic;
    *wanted = mnemonic_strip_suffix(&name);
    const mnemonic_entry *entry = find_entry(name);
    if (!entry) {
        char copy[LONGEST_MNEMONIC];
        name = lower_case(mnemonic, copy);
        *wanted = mnemonic_strip_suffix(&name);
        entry = find_entry(name);
    }
    if (entry)
        *op = entry->op[cpu];
    return entry != NULL;
}

bool opcode_named(processor cpu, str mnemonic, opcode *op)
{
    form_variant wanted;
    if (!mnemonic_find(cpu, mnemonic, op, &wanted))
        return false;
    form_range forms = opcode_forms(cpu, *op);
    for (const isa_form *form = forms.begin; form < forms.end; form++)
        if (wanted == VARIANT_ANY || wanted == form->variant)
            return true;
    return false;
}

bool mnemonic_is_foreign(str mnemonic)
{
    static const char lines[][104] = {
#define FOREIGN(names) " " names " ",
#include "isa/opcodes/foreign.def"
#undef FOREIGN
    };
    char copy[LONGEST_MNEMONIC];
    str name = lower_case(mnemonic, copy);
    mnemonic_strip_suffix(&name);
    for (size_t i = 0; i < COUNT_OF(lines) && name.size; i++) {
        const char *end = lines[i] + strlen(lines[i]);
        for (const char *at = lines[i]; (at = memmem(at, (size_t)(end - at), name.data, name.size)); at++)
            if (at > lines[i] && at[-1] == ' ' && at[name.size] == ' ')
                return true;
    }
    return false;
}

const uint16_t *decode_candidates(processor cpu, uint32_t first_word)
{
    const decode_root *root = &isa_decode_roots[cpu][first_word >> (32 - DECODE_PREFIX_BITS)];
    unsigned code = first_word >> root->opcode.lsb & (unsigned)low_bits(root->opcode.width);
    return &isa_decode_candidates[isa_decode_lists[root->first_list + code]];
}
