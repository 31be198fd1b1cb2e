/* Writes the tables of isa/tables.h, as C, to the file that its argument names. */
#include "isa/generate/builder.h"
#include "isa/matrix.h"
#include "isa/tables.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_MNEMONICS = MNEMONIC_BUCKETS / 2, MAX_ENTRIES = UINT16_MAX };

typedef struct {
    uint16_t items[MAX_ENTRIES];
    size_t count;
} index_list;

static void print_indices(const char *declaration, const uint16_t *items, size_t count)
{
    printf("%s{", declaration);
    for (size_t i = 0; i < count; i++)
        printf("%s%u,", i % 20 ? "" : "\n", items[i]);
    printf("}%s\n", *declaration ? ";" : ",");
}

static void print_bits(field_bits bits)
{
    printf("{%u,%u,%u,%u},", bits.lsb, bits.width, bits.high_lsb, bits.high_width);
}

static void print_layouts(void)
{
    printf("const field_bits field_layouts[PROCESSOR_COUNT][ENCODING_COUNT][FIELD_COUNT] = {\n");
    for (processor cpu = 0; cpu < PROCESSOR_COUNT; cpu++) {
        for (encoding kind = 0; kind < ENCODING_COUNT; kind++) {
            printf("[%d][%d] = {", cpu, kind);
            for (field which = 0; which < FIELD_COUNT; which++)
                print_bits(layout_of(cpu, kind, which));
            printf("},\n");
        }
    }
    printf("};\n");
}

static struct {
    char name[MATRIX_NAME_SIZE];
    mnemonic_entry entry;
} mnemonics[MAX_MNEMONICS];
static size_t mnemonic_count;
static uint16_t buckets[MNEMONIC_BUCKETS];

/* Returns the mnemonic's index. */
static size_t name_opcode(const char *name, opcode op, processor_set where)
{
    uint32_t at = str_hash(str_of(name)) % MNEMONIC_BUCKETS;
    while (buckets[at] && strcmp(mnemonics[buckets[at] - 1].name, name) != 0)
        at = (at + 1) % MNEMONIC_BUCKETS;
    if (!buckets[at]) {
        snprintf(mnemonics[mnemonic_count].name, MATRIX_NAME_SIZE, "%s", name);
        buckets[at] = (uint16_t)++mnemonic_count;
        where = ALL;
    }
    for (processor cpu = 0; cpu < PROCESSOR_COUNT; cpu++)
        if (where & ON(cpu))
            mnemonics[buckets[at] - 1].entry.op[cpu] = op;
    return buckets[at] - 1U;
}

static void print_alias(const char *name, opcode op)
{
    printf("{%zu,%u},\n", name_opcode(name, op, mnemonics[op].entry.processors), op);
}

static void print_aliases(void)
{
    printf("const alias_entry isa_aliases[] = {\n");
#define ALIAS(name, meaning) print_alias(#name, OP_##meaning);
#include "isa/opcodes/aliases.def"
    for (opcode op = 0; op < OPCODE_COUNT; op++) {
        char names[MATRIX_ALIAS_LIMIT][MATRIX_NAME_SIZE];
        for (size_t i = 0, count = matrix_shape_of(op) ? matrix_aliases(op, names) : 0; i < count; i++)
            print_alias(names[i], op);
    }
    printf("};\nconst size_t isa_alias_count = COUNT_OF(isa_aliases);\n");
}

static void print_mnemonics(void)
{
    for (const row *each = rows; each < rows + row_count; each++)
        mnemonics[name_opcode(each->name, each->op, each->processors)].entry.processors |= each->processors;
    print_aliases();
    printf("const char isa_names[] =\n");
    for (size_t i = 0; i < mnemonic_count; i++)
        printf("\"%s\\0\"\n", mnemonics[i].name);
    printf(";\nconst mnemonic_entry isa_mnemonics[] = {\n");
    for (size_t i = 0, offset = 0; i < mnemonic_count; offset += strlen(mnemonics[i++].name) + 1) {
        printf("{%zu,%zu,%u,", offset, strlen(mnemonics[i].name), mnemonics[i].entry.processors);
        print_indices("", mnemonics[i].entry.op, PROCESSOR_COUNT);
        printf("},\n");
    }
    printf("};\n");
    print_indices("const uint16_t isa_mnemonic_buckets[MNEMONIC_BUCKETS] = ", buckets, MNEMONIC_BUCKETS);
}

static void print_slot(const isa_slot *place)
{
    printf("{%u,%u,", place->kind, place->field);
    print_bits(place->bits);
    printf("%u,%u,%u,%u,%u,%u,%u,%u,%u,%u,%u,%u,\"%s\"},\n", place->flags, place->count, place->takes,
           place->widths, place->type, place->checked_type, place->coding, place->mode, place->modifiers,
           place->folded, place->initial, place->name_size, place->name);
}

/* Forms with the same slots share them. */
static void print_slots(void)
{
    static const draft *distinct[MAX_DRAFTS];
    size_t distinct_count = 0, slot_count = 0;
    printf("const isa_slot isa_slots[] = {\n");
    for (draft *each = drafts; each < drafts + draft_count; each++) {
        size_t i = 0;
        while (i < distinct_count &&
               memcmp((const char *)distinct[i]->slots, (const char *)each->slots, sizeof each->slots) != 0)
            i++;
        if (i < distinct_count) {
            each->form.first_slot = distinct[i]->form.first_slot;
            continue;
        }
        distinct[distinct_count++] = each;
        each->form.first_slot = (uint16_t)slot_count;
        slot_count += each->form.slot_count;
        for (size_t j = 0; j < each->form.slot_count; j++)
            print_slot(&each->slots[j]);
    }
    printf("};\n");
}

static uint16_t first_form[PROCESSOR_COUNT][OPCODE_COUNT + 1];

static void make_forms(void)
{
    for (processor cpu = 0; cpu < PROCESSOR_COUNT; cpu++) {
        for (opcode op = 0; op < OPCODE_COUNT; op++) {
            first_form[cpu][op] = (uint16_t)draft_count;
            for (const row *each = rows; each < rows + row_count; each++)
                if (each->op == op && (each->processors & ON(cpu)))
                    each->make_forms(each, cpu);
        }
        first_form[cpu][OPCODE_COUNT] = (uint16_t)draft_count;
    }
    finish_forms();
}

static void print_forms(void)
{
    printf("const isa_form isa_forms[] = {\n");
    for (const draft *each = drafts; each < drafts + draft_count; each++) {
        const isa_form *form = &each->form;
        printf("{{%#" PRIx64 ",%#" PRIx64 "},{%#" PRIx64 ",%#" PRIx64 "},%#" PRIx64
               ",%u,%u,%u,%u,%u,%u,%u,%u,%u,%u}, /* %s */\n",
               form->bits[0], form->bits[1], form->mask[0], form->mask[1], form->ignored, form->flags,
               form->op, form->first_slot, form->slot_count, form->required_slots, form->encoding,
               form->variant, form->unit, form->size, form->returned_registers, each->from->name);
    }
    printf("};\nconst uint16_t isa_first_form[PROCESSOR_COUNT][OPCODE_COUNT + 1] = {\n");
    for (processor cpu = 0; cpu < PROCESSOR_COUNT; cpu++)
        print_indices("", first_form[cpu], OPCODE_COUNT + 1);
    printf("};\n");
}

/* The first encoding with the longest prefix that a word has, or ENCODING_COUNT. */
static encoding root_of(uint32_t word)
{
    encoding best = ENCODING_COUNT;
    for (encoding kind = 0; kind < ENCODING_COUNT; kind++) {
        unsigned width = encodings[kind].prefix_width;
        if (word >> (32 - width) == encodings[kind].prefix &&
            (best == ENCODING_COUNT || width > encodings[best].prefix_width))
            best = kind;
    }
    return best;
}

static index_list lists, candidates;

/* Longer forms go first: a scaled MFMA starts with a whole v_mfma_ld_scale_b32. */
static void list_candidates(processor cpu, encoding root)
{
    static index_list members;
    members.count = 0;
    const draft *first = &drafts[first_form[cpu][0]], *end = &drafts[first_form[cpu][OPCODE_COUNT]];
    for (unsigned size = 16; size >= 4; size /= 2)
        for (const draft *each = first; each < end; each++)
            if (each->form.size == size && !(each->form.flags & IS_SHORTHAND) &&
                root_of((uint32_t)each->form.bits[0]) == root)
                members.items[members.count++] = (uint16_t)(each - first);

    field_bits opcode_bits = layout_of(cpu, root, F_OPCODE);
    for (unsigned code = 0; code <= field_max(opcode_bits); code++) {
        size_t start = candidates.count;
        for (size_t i = 0; i < members.count; i++)
            if (field_get(first[members.items[i]].form.bits, opcode_bits) == code)
                candidates.items[candidates.count++] = members.items[i];
        lists.items[lists.count++] = candidates.count > start ? (uint16_t)start : 0;
        if (candidates.count > start)
            candidates.items[candidates.count++] = NO_FORM;
    }
}

static void print_decoder(void)
{
    /* Entry 0 of both lists is for words that are no instruction. */
    candidates.items[candidates.count++] = NO_FORM;
    lists.count = 1;
    printf("const decode_root isa_decode_roots[PROCESSOR_COUNT][1 << DECODE_PREFIX_BITS] = {\n");
    for (processor cpu = 0; cpu < PROCESSOR_COUNT; cpu++) {
        size_t first_list[ENCODING_COUNT] = { 0 };
        for (uint32_t top = 0; top < 1 << DECODE_PREFIX_BITS; top++) {
            encoding root = root_of(top << (32 - DECODE_PREFIX_BITS));
            if (root == ENCODING_COUNT)
                continue;
            if (!first_list[root]) {
                first_list[root] = lists.count;
                list_candidates(cpu, root);
            }
            printf("[%d][%u] = {", cpu, top);
            print_bits(layout_of(cpu, root, F_OPCODE));
            printf("%zu},\n", first_list[root]);
        }
    }
    printf("};\n");
    print_indices("const uint16_t isa_decode_lists[] = ", lists.items, lists.count);
    print_indices("const uint16_t isa_decode_candidates[] = ", candidates.items, candidates.count);
}

int main(int count, char **arguments)
{
    expand_layouts();
    make_forms();
    if (count != 2 || !freopen(arguments[1], "w", stdout)) {
        fputs("usage: generate-isa-tables WRITABLE_FILE\n", stderr);
        return EXIT_FAILURE;
    }
    printf("/* Generated from the rows in src/isa. */\n#include \"isa/tables.h\"\n");
    print_layouts();
    print_mnemonics();
    print_slots();
    print_forms();
    print_decoder();
    return fclose(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
