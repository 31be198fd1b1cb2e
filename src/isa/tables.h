/* The tables that generate/ writes, as forms.c reads them. They hold indices, not pointers, so that loading
 * the program relocates nothing. */
#ifndef ISA_TABLES_H
#define ISA_TABLES_H

#include "isa/forms.h"

enum { MNEMONIC_BUCKETS = 4096, DECODE_PREFIX_BITS = 9 };

typedef struct {
    uint16_t offset; /* in isa_names, where a NUL ends each name */
    uint8_t size;
    processor_set processors;
    uint16_t op[PROCESSOR_COUNT]; /* its meaning on each processor, or on another where it has none */
} mnemonic_entry;

/* The top bits of a word tell where its opcode is. */
typedef struct {
    field_bits opcode;
    uint16_t first_list; /* in isa_decode_lists, which has an entry for each value of the opcode field */
} decode_root;

extern const char isa_names[];
/* One entry for each opcode, in their order, then the aliases that are no opcode's name. */
extern const mnemonic_entry isa_mnemonics[];
/* Open addressing by str_hash: an index in isa_mnemonics plus one, or 0. */
extern const uint16_t isa_mnemonic_buckets[MNEMONIC_BUCKETS];

typedef struct {
    uint16_t mnemonic, op;
} alias_entry;

extern const alias_entry isa_aliases[];
extern const size_t isa_alias_count;

/* Sorted by processor, then by opcode. */
extern const isa_form isa_forms[];
extern const uint16_t isa_first_form[PROCESSOR_COUNT][OPCODE_COUNT + 1];

extern const decode_root isa_decode_roots[PROCESSOR_COUNT][1 << DECODE_PREFIX_BITS];
extern const uint16_t isa_decode_lists[];
extern const uint16_t isa_decode_candidates[];

#endif
