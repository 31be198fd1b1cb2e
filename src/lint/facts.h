/* What is known about the scalar registers on a path: enough to tell that two branches test the same thing.
 */
#ifndef LINT_FACTS_H
#define LINT_FACTS_H

#include "isa/registers.h"

/* A bit for each register below CODE_INLINE_ZERO. */
typedef unsigned __int128 __attribute__((aligned(ARENA_ALIGNMENT))) scalar_set;

static inline scalar_set scalar_set_of(unsigned first, unsigned count)
{
    return reg_is_scalar(first) ? (scalar_set)low_bits(count) << first : 0;
}

typedef enum { NEVER, ALWAYS, MAYBE } verdict;

typedef enum {
    TEST_RANGE,    /* a - low <= extent, modulo 2^32: every comparison with a constant, signed or not */
    TEST_ORDER,    /* a against b */
    TEST_BITS,     /* a & low */
    TEST_BIT_AT,   /* a & 1 << b */
    FORMULA_SUM,   /* no test, but a holder's value: a + low */
    FORMULA_OTHER, /* the result of the opcode `extent`, whose `outcomes` tell which source is the constant
                      `low` */
    TEST_PAIR,     /* the 64 bits from a */
    TEST_AND,      /* the pairs a & b */
    TEST_AND_NOT,  /* the pairs a & ~b */
    TEST_XOR,      /* the pairs a ^ b */
} test_kind;

/* The outcomes of TEST_ORDER, signed order first; and those of the tests after it. */
enum { EQUAL = 1, LESS_BELOW = 2, LESS_ABOVE = 4, GREATER_BELOW = 8, GREATER_ABOVE = 16, ANY_ORDER = 31 };
enum { IS_ZERO = 1, IS_NONZERO = 2 };

/* Registers are REG_ numbers; `b` is `a` in a test of one. */
typedef struct {
    uint8_t kind, a, b;
    uint8_t outcomes; /* those that pass; 0 for TEST_RANGE */
    uint32_t low, extent;
} scalar_test;

/* Either `test` holds, or it is the formula of `holder`, or it tells which of two values that has. A pair
 * holds them sign-extended. */
typedef struct {
    scalar_test test;
    uint32_t if_true, if_false;
    uint16_t holder;
    uint8_t holder_size; /* 0 if the test just holds */
    bool is_vague;       /* `if_true` stands for any value but 0 */
    uint64_t signature;  /* a bit for each register that it names, modulo 64 */
} scalar_fact;

enum { MAX_FACTS = 48 };

/* Only the first `count` items are set, so copy it with facts_copy. When it is full, old facts are forgotten.
 */
typedef struct {
    uint32_t count;
    scalar_fact items[MAX_FACTS];
} scalar_facts;

static inline size_t facts_size(const scalar_facts *known)
{
    return offsetof(scalar_facts, items) + known->count * sizeof(scalar_fact);
}

static inline void facts_copy(scalar_facts *to, const scalar_facts *from)
{
    memcpy(to, from, facts_size(from));
}

scalar_test test_range(unsigned reg, uint32_t low, uint32_t extent);
scalar_test test_nonzero(register_range registers);
scalar_test test_negated(scalar_test test);
/* The outcomes for b against a. */
unsigned order_reversed(unsigned outcomes);
/* For two different registers. */
scalar_test test_order(unsigned a, unsigned b, unsigned outcomes);
/* For a set of outcomes that one of the s_cmp instructions has. */
scalar_test test_against_constant(unsigned reg, unsigned outcomes, uint32_t constant);
bool order_holds(uint32_t a, uint32_t b, unsigned outcomes);

bool scalar_constant(const scalar_facts *known, unsigned reg, uint32_t *value);
verdict facts_decide(const scalar_facts *known, scalar_test test);
/* Returns false if the test cannot pass. */
bool facts_assume(scalar_facts *known, scalar_test test);

void facts_forget(scalar_facts *known, register_range registers);
/* SCC is not in the set. */
void facts_forget_all(scalar_facts *known, scalar_set registers);
void facts_set(scalar_facts *known, unsigned reg, uint32_t value);
/* The register gets what is known of the formula's value, also from the last time that it was computed. */
void facts_compute(scalar_facts *known, unsigned to, scalar_test formula);
/* holder = test ? if_true : if_false, where the test reads the registers as they were before. */
void facts_select(scalar_facts *known, register_range holder, scalar_test test, uint32_t if_true,
                  uint32_t if_false);

/* The holder is now nonzero if the test passed, and 0 if not. */
void facts_hold_nonzero(scalar_facts *known, register_range holder, scalar_test test);

/* Keeps what holds in both, and returns true if `known` lost something. Unless `may_widen`, it only drops
 * facts, so that loops come to rest. */
bool facts_join(scalar_facts *known, const scalar_facts *other, bool may_widen);

#endif
