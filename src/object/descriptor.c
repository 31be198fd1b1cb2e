#include "object/descriptor.h"

#include "isa/registers.h"

/* Byte offsets of COMPUTE_PGM_RSRC1 to 3, and of two 16-bit words. */
enum { RSRC3 = 44, RSRC1 = 48, RSRC2 = 52, PROPERTIES = 56, PRELOAD = 58 };

const descriptor_field descriptor_fields[KD_COUNT] = {
#define FIELD(key, ...)   { { ".amdhsa_" #key, sizeof(".amdhsa_" #key) - 1 }, __VA_ARGS__, false },
#define DERIVED(key, ...) { { ".amdhsa_" #key, sizeof(".amdhsa_" #key) - 1 }, __VA_ARGS__, true },
#include "object/descriptor.def"
#undef FIELD
#undef DERIVED
};

unsigned descriptor_word_size(unsigned offset)
{
    return offset == DESCRIPTOR_ENTRY_FIELD ? 8 : offset == PROPERTIES || offset == PRELOAD ? 2 : 4;
}

bool descriptor_lists_key(const object *code, descriptor_key key)
{
    if (key == KD_uses_dynamic_stack)
        return code->code_object_version >= 5;
    if (key == KD_reserve_xnack_mask)
        return code->code_object_version <= 5;
    return descriptor_has_key(code->gpu.cpu, key);
}

void descriptor_defaults(const target *gpu, descriptor *out)
{
    *out = (descriptor){ 0 };
    for (descriptor_key key = 0; key < KD_COUNT; key++) {
        if (descriptor_has_key(gpu->cpu, key))
            out->values[key] = descriptor_fields[key].initial;
    }
    out->values[KD_reserve_xnack_mask] = gpu->xnack != FEATURE_OFF;
    out->values[KD_tg_split] = gpu->tgsplit && descriptor_has_key(gpu->cpu, KD_tg_split);
}

unsigned descriptor_implied_user_sgprs(const descriptor *kernel)
{
    unsigned count = 0;
    for (descriptor_key key = 0; key < KD_COUNT; key++)
        count += kernel->values[key] * descriptor_fields[key].user_sgprs;
    return count;
}

unsigned descriptor_extra_sgprs(processor cpu, bool vcc, bool flat_scratch, bool xnack_mask)
{
    /* They lie in this order from the top of the allocation, so each needs room for those before it. */
    if (flat_scratch || processors[cpu].architected_flat_scratch)
        return 6;
    return xnack_mask ? 4 : vcc ? 2 : 0;
}

void descriptor_decode(const target *gpu, const uint8_t bytes[DESCRIPTOR_SIZE], descriptor *out)
{
    *out = (descriptor){ 0 };
    uint32_t *values = out->values;
    for (descriptor_key key = 0; key < KD_COUNT; key++) {
        const descriptor_field *place = &descriptor_fields[key];
        uint32_t word;
        memcpy(&word, bytes + place->word, sizeof word);
        if (descriptor_has_key(gpu->cpu, key))
            values[key] = word >> place->bit & descriptor_field_max(key);
    }
    values[KD_next_free_vgpr] = (values[KD_next_free_vgpr] + 1) * descriptor_vgpr_granule(gpu->cpu);
    if (descriptor_has_key(gpu->cpu, KD_accum_offset))
        values[KD_accum_offset] = (values[KD_accum_offset] + 1) * ACCUM_GRANULE;

    values[KD_reserve_xnack_mask] = gpu->xnack != FEATURE_OFF;
    uint32_t allocated = (values[KD_next_free_sgpr] + 1) * SGPR_GRANULE;
    uint32_t nameable =
        allocated - descriptor_extra_sgprs(gpu->cpu, false, false, values[KD_reserve_xnack_mask]);
    values[KD_next_free_sgpr] = MIN(nameable, SGPR_COUNT);
    /* Without xnack_mask, only flat_scratch can fill the last block. */
    values[KD_reserve_flat_scratch] = nameable == allocated && allocated > align_up(SGPR_COUNT, SGPR_GRANULE);
}
