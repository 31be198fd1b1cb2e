/* The kernel descriptor: 64 bytes that tell the runtime how to launch a kernel. descriptor.def has the
 * layout. */
#ifndef OBJECT_DESCRIPTOR_H
#define OBJECT_DESCRIPTOR_H

#include "object/object.h"

enum { DESCRIPTOR_SIZE = 64, DESCRIPTOR_ENTRY_FIELD = 16, KERNEL_ALIGNMENT = 256 };

/* KD_kernarg_size stands for .amdhsa_kernarg_size, and so on. */
typedef enum {
#define FIELD(name, ...)   KD_##name,
#define DERIVED(name, ...) KD_##name,
#include "object/descriptor.def"
#undef FIELD
#undef DERIVED
    KD_COUNT
} descriptor_key;

typedef struct {
    str name;                 /* ".amdhsa_kernarg_size" */
    uint8_t word, bit, width; /* `word` is a byte offset */
    uint8_t initial;
    processor_set processors;
    uint8_t user_sgprs;
    bool is_derived;
} descriptor_field;

extern const descriptor_field descriptor_fields[KD_COUNT];

static inline bool descriptor_has_key(processor cpu, descriptor_key key)
{
    return descriptor_fields[key].processors & ON(cpu);
}

static inline uint32_t descriptor_field_max(descriptor_key key)
{
    return low_bits(descriptor_fields[key].width);
}

/* A descriptor as the values of its keys. A key that the processor lacks is 0. */
typedef struct {
    uint32_t values[KD_COUNT];
    /* From source, the register counts are as written. From bytes they are the most that the allocation
     * holds, with no more reserved than must be. */
    bool is_exact;
    span where;           /* of the .amdhsa_kernel line; NO_SPAN unless is_exact */
    span spans[KD_COUNT]; /* of each value that was written */
} descriptor;

struct descriptor_source {
    const object_section *section;
    uint64_t offset;
    descriptor written;
};

/* In bytes, of the word that starts at this offset. */
unsigned descriptor_word_size(unsigned offset);
/* Whether llvm-mc lists the key for this object. */
bool descriptor_lists_key(const object *code, descriptor_key key);

/* The values that an empty .amdhsa_kernel block starts from. */
void descriptor_defaults(const target *gpu, descriptor *out);
void descriptor_decode(const target *gpu, const uint8_t bytes[DESCRIPTOR_SIZE], descriptor *out);

/* The user SGPRs that the enabled keys take; KD_user_sgpr_count may be more. */
unsigned descriptor_implied_user_sgprs(const descriptor *kernel);
/* The SGPRs above next_free_sgpr that hold vcc, xnack_mask and flat_scratch. */
unsigned descriptor_extra_sgprs(processor cpu, bool vcc, bool flat_scratch, bool xnack_mask);

/* The descriptor counts registers in blocks of these sizes. */
enum { SGPR_GRANULE = 8, ACCUM_GRANULE = 4 };
static inline unsigned descriptor_vgpr_granule(processor cpu)
{
    return processors[cpu].unified_registers ? 8 : 4;
}

#endif
