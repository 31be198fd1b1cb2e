/* A set of registers, by REG_ number. A zeroed one is empty. */
#ifndef INLINE_REGISTER_SET_H
#define INLINE_REGISTER_SET_H

#include "isa/registers.h"

typedef struct {
    uint64_t words[REG_LIMIT / 64];
} register_set;

static inline bool register_set_has(const register_set *set, unsigned reg)
{
    return reg < REG_LIMIT && set->words[reg / 64] >> reg % 64 & 1;
}

static inline void register_set_add(register_set *set, register_range range)
{
    for (unsigned reg = range.first; reg < range.first + range.count && reg < REG_LIMIT; reg++)
        set->words[reg / 64] |= UINT64_C(1) << reg % 64;
}

static inline bool register_set_meets(const register_set *set, register_range range)
{
    for (unsigned reg = range.first; reg < range.first + range.count; reg++)
        if (register_set_has(set, reg))
            return true;
    return false;
}

/* Returns true if `set` grew. */
static inline bool register_set_merge(register_set *set, const register_set *other)
{
    uint64_t added = 0;
    for (size_t i = 0; i < COUNT_OF(set->words); i++) {
        added |= other->words[i] & ~set->words[i];
        set->words[i] |= other->words[i];
    }
    return added;
}

#endif
