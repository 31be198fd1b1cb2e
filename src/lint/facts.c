#include "lint/facts.h"

#include "support/numbers.h"

#define SIGN_BIT UINT32_C(0x80000000)

scalar_test test_range(unsigned reg, uint32_t low, uint32_t extent)
{
    return (scalar_test){ TEST_RANGE, reg, reg, 0, low, extent };
}

static scalar_test test_equals(unsigned reg, uint32_t value)
{
    return test_range(reg, value, 0);
}

scalar_test test_nonzero(register_range registers)
{
    if (registers.count == 1)
        return test_negated(test_equals(registers.first, 0));
    return (scalar_test){ TEST_PAIR, registers.first, registers.first, IS_NONZERO };
}

/* A range cannot be empty, so the test that never passes is one with no outcomes. */
static scalar_test test_fixed(unsigned reg, bool passes)
{
    return (scalar_test){ TEST_BITS, reg, reg, passes ? IS_ZERO | IS_NONZERO : 0 };
}

static unsigned all_outcomes(scalar_test test)
{
    return test.kind == TEST_ORDER ? ANY_ORDER : IS_ZERO | IS_NONZERO;
}

scalar_test test_negated(scalar_test test)
{
    if (test.kind == TEST_RANGE)
        return test_range(test.a, test.low + test.extent + 1, ~test.extent - 1);
    test.outcomes ^= all_outcomes(test);
    return test;
}

unsigned order_reversed(unsigned outcomes)
{
    return (outcomes & EQUAL) | (outcomes & LESS_BELOW ? GREATER_ABOVE : 0) |
           (outcomes & LESS_ABOVE ? GREATER_BELOW : 0) | (outcomes & GREATER_BELOW ? LESS_ABOVE : 0) |
           (outcomes & GREATER_ABOVE ? LESS_BELOW : 0);
}

scalar_test test_order(unsigned a, unsigned b, unsigned outcomes)
{
    return a < b ? (scalar_test){ TEST_ORDER, a, b, outcomes }
                 : (scalar_test){ TEST_ORDER, b, a, order_reversed(outcomes) };
}

bool order_holds(uint32_t a, uint32_t b, unsigned outcomes)
{
    if (a == b)
        return outcomes & EQUAL;
    if ((int32_t)a < (int32_t)b)
        return outcomes & (a < b ? LESS_BELOW : LESS_ABOVE);
    return outcomes & (a < b ? GREATER_BELOW : GREATER_ABOVE);
}

scalar_test test_against_constant(unsigned reg, unsigned outcomes, uint32_t constant)
{
    if (outcomes & GREATER_ABOVE)
        return test_negated(test_against_constant(reg, outcomes ^ ANY_ORDER, constant));
    if (outcomes == EQUAL)
        return test_equals(reg, constant);
    uint32_t least = outcomes & LESS_ABOVE ? SIGN_BIT : 0, below = constant - least;
    if (outcomes & EQUAL)
        return below == UINT32_MAX ? test_fixed(reg, true) : test_range(reg, least, below);
    return below ? test_range(reg, least, below - 1) : test_fixed(reg, false);
}

static bool is_range_of(const scalar_fact *fact, unsigned reg)
{
    return fact->test.a == reg && fact->test.kind == TEST_RANGE && !fact->holder_size;
}

static bool is_formula(const scalar_fact *fact)
{
    return fact->test.kind == FORMULA_SUM || fact->test.kind == FORMULA_OTHER;
}

static bool is_constant(const scalar_fact *fact)
{
    return is_range_of(fact, fact->test.a) && !fact->test.extent;
}

bool scalar_constant(const scalar_facts *known, unsigned reg, uint32_t *value)
{
    vec_for_each (fact, known) {
        if (is_range_of(fact, reg) && !fact->test.extent) {
            *value = fact->test.low;
            return true;
        }
    }
    return false;
}

static bool in_range(scalar_test range, uint32_t value)
{
    return value - range.low <= range.extent;
}

static bool range_within(scalar_test inner, scalar_test outer)
{
    return (uint64_t)(inner.low - outer.low) + inner.extent <= outer.extent;
}

static bool same_subject(scalar_test a, scalar_test b)
{
    return a.kind == b.kind && a.a == b.a && a.b == b.b && (a.kind == TEST_RANGE || a.low == b.low);
}

static unsigned test_width(scalar_test test)
{
    return test.kind >= TEST_PAIR ? 2 : 1;
}

static bool test_reads(scalar_test test, register_range registers)
{
    return registers_overlap((register_range){ test.a, test_width(test) }, registers) ||
           registers_overlap((register_range){ test.b, test_width(test) }, registers);
}

/* For a test of one register or pair, which has this value. */
static bool passes(scalar_test test, uint32_t value)
{
    if (test.kind == TEST_RANGE)
        return in_range(test, value);
    return test.outcomes & ((test.kind == TEST_BITS ? value & test.low : value) ? IS_NONZERO : IS_ZERO);
}

static scalar_test with_constants(const scalar_facts *known, scalar_test test)
{
    uint32_t value, high;
    if (test.kind == TEST_ORDER && scalar_constant(known, test.b, &value))
        return test_against_constant(test.a, test.outcomes, value);
    if (test.kind == TEST_ORDER && scalar_constant(known, test.a, &value))
        return test_against_constant(test.b, order_reversed(test.outcomes), value);
    if (test.kind == TEST_BITS && scalar_constant(known, test.a, &value))
        return test_fixed(test.a, passes(test, value));
    if (test.kind == TEST_PAIR && scalar_constant(known, test.a, &value) &&
        scalar_constant(known, test.a + 1, &high))
        return test_fixed(test.a, passes(test, value | high));
    return test;
}

static bool tests_zero(scalar_test test)
{
    if (test.kind != TEST_RANGE)
        return test.kind == TEST_PAIR;
    return (test.low == 0 && test.extent == 0) || (test.low == 1 && test.extent == UINT32_MAX - 1);
}

/* The same test of the registers from which its own were computed, if that is known. */
static scalar_test facts_trace(const scalar_facts *known, scalar_test test)
{
    if (test.kind != TEST_RANGE && test.kind != TEST_BITS && test.kind != TEST_PAIR)
        return with_constants(known, test);
    vec_for_each (fact, known) {
        if (fact->holder != test.a || fact->holder_size != test_width(test) || is_formula(fact) ||
            (fact->is_vague && !tests_zero(test)))
            continue;
        bool when_true = passes(test, fact->if_true), when_false = passes(test, fact->if_false);
        if (when_true == when_false)
            return test_fixed(test.a, when_true);
        return with_constants(known, when_true ? fact->test : test_negated(fact->test));
    }
    return with_constants(known, test);
}

/* What the facts about the test's own subject say. */
static verdict look_up(const scalar_facts *known, scalar_test test)
{
    bool is_range = test.kind == TEST_RANGE;
    if (!is_range && (!test.outcomes || test.outcomes == all_outcomes(test)))
        return test.outcomes ? ALWAYS : NEVER;
    vec_for_each (fact, known) {
        if (fact->test.a != test.a || fact->holder_size || !same_subject(fact->test, test))
            continue;
        if (is_range ? range_within(fact->test, test) : !(fact->test.outcomes & ~test.outcomes))
            return ALWAYS;
        if (is_range ? range_within(fact->test, test_negated(test)) : !(fact->test.outcomes & test.outcomes))
            return NEVER;
    }
    return MAYBE;
}

verdict facts_decide(const scalar_facts *known, scalar_test test)
{
    verdict outcome = look_up(known, test);
    return outcome == MAYBE ? look_up(known, facts_trace(known, test)) : outcome;
}

static uint64_t signature_of(unsigned first, unsigned count)
{
    uint64_t bits = low_bits(count);
    return bits << first % 64 | bits >> -first % 64;
}

static void drop(scalar_facts *known, scalar_fact *fact)
{
    memmove(fact, fact + 1, (known->items + --known->count - fact) * sizeof *fact);
}

/* Most constants and formulas are sizes and offsets that no branch tests, so the oldest of them goes first.
 */
static void add(scalar_facts *known, scalar_fact added)
{
    if (known->count == MAX_FACTS) {
        scalar_fact *oldest = known->items;
        while (oldest < known->items + MAX_FACTS / 2 && !is_constant(oldest) && !is_formula(oldest))
            oldest++;
        drop(known, oldest < known->items + MAX_FACTS / 2 ? oldest : known->items);
    }
    unsigned width = test_width(added.test);
    added.signature = signature_of(added.test.a, width) | signature_of(added.test.b, width) |
                      signature_of(added.holder, added.holder_size);
    known->items[known->count++] = added;
}

/* Narrows `test` to what it has in common with `other`. Returns false if that is two separate ranges. */
static bool narrow(scalar_test *test, scalar_test other)
{
    if (test->kind != TEST_RANGE) {
        test->outcomes &= other.outcomes;
        return true;
    }
    if (range_within(*test, other))
        return true;
    bool starts_inside = in_range(other, test->low), holds_start = in_range(*test, other.low);
    if (starts_inside && holds_start && test->low != other.low)
        return false;
    scalar_test later = holds_start ? other : *test, earlier = holds_start ? *test : other;
    *test = test_range(test->a, later.low, MIN(later.extent, earlier.extent - (later.low - earlier.low)));
    return true;
}

static bool learn(scalar_facts *known, scalar_test test)
{
    if (look_up(known, test) == ALWAYS)
        return true;
    for (uint32_t i = known->count; i-- > 0;) {
        scalar_fact *fact = &known->items[i];
        if (fact->holder_size || !same_subject(fact->test, test))
            continue;
        if (test.kind == TEST_RANGE ? range_within(fact->test, test_negated(test))
                                    : !(fact->test.outcomes & test.outcomes))
            return false;
        if (narrow(&test, fact->test))
            drop(known, fact);
    }
    add(known, (scalar_fact){ .test = test });
    return true;
}

/* A range holds, shifted, for the registers that differ from its own by a constant. */
static bool learn_with_sums(scalar_facts *known, scalar_test test)
{
    scalar_test shifted[MAX_FACTS];
    size_t count = 0;
    vec_for_each (fact, known) {
        if (test.kind != TEST_RANGE || fact->test.kind != FORMULA_SUM)
            continue;
        if (fact->holder == test.a)
            shifted[count++] = test_range(fact->test.a, test.low - fact->test.low, test.extent);
        else if (fact->test.a == test.a)
            shifted[count++] = test_range(fact->holder, test.low + fact->test.low, test.extent);
    }
    while (count)
        if (!learn(known, shifted[--count]))
            return false;
    return learn(known, test);
}

bool facts_assume(scalar_facts *known, scalar_test test)
{
    verdict outcome = facts_decide(known, test);
    if (outcome != MAYBE)
        return outcome == ALWAYS;
    return learn_with_sums(known, facts_trace(known, test)) && learn(known, test);
}

static bool mentions(const scalar_fact *fact, register_range registers)
{
    return test_reads(fact->test, registers) ||
           (fact->holder_size &&
            registers_overlap((register_range){ fact->holder, fact->holder_size }, registers));
}

static void drop_mentions(scalar_facts *known, register_range registers)
{
    uint64_t signature = signature_of(registers.first, registers.count);
    for (uint32_t i = known->count; i-- > 0;)
        if (known->items[i].signature & signature && mentions(&known->items[i], registers))
            drop(known, &known->items[i]);
}

/* Appends to `out` what holds for `to` once it is `from` + `addend`. */
static void translate(const scalar_facts *known, unsigned from, unsigned to, uint32_t addend,
                      scalar_facts *out)
{
    vec_for_each (fact, known) {
        scalar_test test = fact->test;
        unsigned other = test.a == from ? test.b : test.a;
        if ((test.a != from && test.b != from) || (fact->holder_size && to != from))
            continue;
        if (test.kind == TEST_RANGE)
            test = test_range(to, test.low + addend, test.extent);
        else if (test.kind == TEST_BITS && !addend)
            test.a = test.b = to;
        else if (test.kind == TEST_ORDER && !addend && other != to && reg_is_scalar(other))
            test = test_order(to, other, test.a == from ? test.outcomes : order_reversed(test.outcomes));
        else
            continue;
        scalar_fact moved = *fact;
        moved.test = test;
        add(out, moved);
    }
}

static void add_all(scalar_facts *known, const scalar_facts *more)
{
    vec_for_each (fact, more) {
        if (fact->holder_size)
            add(known, *fact);
        else
            learn(known, fact->test);
    }
}

static scalar_set registers_read(scalar_test test)
{
    return scalar_set_of(test.a, test_width(test)) | scalar_set_of(test.b, test_width(test));
}

/* A formula can be computed again after its register has been reused. So what is known of its value moves to
 * a spare number, which no register has. */
static void keep_formulas(scalar_facts *known, scalar_set rewritten, uint64_t signature)
{
    enum { FIRST_SPARE = CODE_INLINE_ZERO, SPARES = 61 };
    for (uint32_t next = 0; next < known->count;) {
        if (!(known->items[next++].signature & signature))
            continue;
        scalar_fact formula = known->items[next - 1];
        if (!is_formula(&formula) || !(rewritten & scalar_set_of(formula.holder, 1)) ||
            rewritten & registers_read(formula.test))
            continue;
        unsigned spare =
            FIRST_SPARE +
            (formula.test.a + 3 * formula.test.b + 7 * formula.test.low + formula.test.extent) % SPARES;
        scalar_facts kept;
        kept.count = 0;
        translate(known, formula.holder, spare, 0, &kept);
        if (!kept.count)
            continue;
        drop(known, &known->items[next - 1]);
        drop_mentions(known, (register_range){ spare, 1 });
        add_all(known, &kept);
        formula.holder = spare;
        add(known, formula);
        next = 0;
    }
}

void facts_forget(scalar_facts *known, register_range registers)
{
    if (reg_is_scalar(registers.first))
        facts_forget_all(known, scalar_set_of(registers.first, registers.count));
    else
        drop_mentions(known, registers);
}

void facts_forget_all(scalar_facts *known, scalar_set registers)
{
    uint64_t signature = (uint64_t)(registers | registers >> 64);
    keep_formulas(known, registers, signature);
    for (uint32_t i = known->count; i-- > 0;) {
        scalar_fact *fact = &known->items[i];
        if (fact->signature & signature &&
            registers & (registers_read(fact->test) | scalar_set_of(fact->holder, fact->holder_size)))
            drop(known, fact);
    }
}

void facts_set(scalar_facts *known, unsigned reg, uint32_t value)
{
    facts_forget(known, (register_range){ reg, 1 });
    add(known, (scalar_fact){ .test = test_equals(reg, value) });
}

void facts_compute(scalar_facts *known, unsigned to, scalar_test formula)
{
    scalar_facts moved;
    moved.count = 0;
    vec_for_each (fact, known) {
        if (memcmp(&fact->test, &formula, sizeof formula) != 0)
            continue;
        if (fact->holder == to)
            return;
        translate(known, fact->holder, to, 0, &moved);
    }
    if (formula.kind == FORMULA_SUM)
        translate(known, formula.a, to, formula.low, &moved);
    facts_forget(known, (register_range){ to, 1 });
    add_all(known, &moved);
    if (!test_reads(formula, (register_range){ to, 1 }))
        add(known, (scalar_fact){ formula, .holder = to, .holder_size = 1 });
}

void facts_select(scalar_facts *known, register_range holder, scalar_test test, uint32_t if_true,
                  uint32_t if_false)
{
    verdict outcome = facts_decide(known, test);
    test = facts_trace(known, test);
    facts_forget(known, holder);
    if (outcome != MAYBE) {
        uint32_t value = outcome == ALWAYS ? if_true : if_false;
        for (unsigned i = 0; i < holder.count; i++, value = value & SIGN_BIT ? UINT32_MAX : 0)
            add(known, (scalar_fact){ .test = test_equals(holder.first + i, value) });
    } else if (!test_reads(test, holder)) {
        add(known, (scalar_fact){ test, if_true, if_false, holder.first, holder.count });
    }
}

void facts_hold_nonzero(scalar_facts *known, register_range holder, scalar_test test)
{
    verdict outcome = facts_decide(known, test);
    test = facts_trace(known, test);
    facts_forget(known, holder);
    if (outcome != MAYBE)
        learn(known, outcome == ALWAYS ? test_nonzero(holder) : test_negated(test_nonzero(holder)));
    else if (!test_reads(test, holder))
        add(known, (scalar_fact){ test, 1, 0, holder.first, holder.count, true });
}

static bool holds_in(const scalar_facts *known, const scalar_fact *wanted)
{
    vec_for_each (fact, known)
        if (!memcmp(fact, wanted, sizeof *fact))
            return true;
    return !wanted->holder_size && facts_decide(known, wanted->test) == ALWAYS;
}

/* The shortest range that holds both. Returns false if only the range of all values does. */
static bool range_hull(scalar_test a, scalar_test b, scalar_test *hull)
{
    uint64_t from_a = MAX(a.extent, (uint64_t)(b.low - a.low) + b.extent);
    uint64_t from_b = MAX(b.extent, (uint64_t)(a.low - b.low) + a.extent);
    *hull = test_range(a.a, from_a <= from_b ? a.low : b.low, (uint32_t)MIN(from_a, from_b));
    return MIN(from_a, from_b) < UINT32_MAX;
}

static bool widen(scalar_fact *fact, const scalar_facts *other)
{
    vec_for_each (theirs, other) {
        if (fact->holder_size || theirs->holder_size || !same_subject(fact->test, theirs->test))
            continue;
        if (fact->test.kind == TEST_RANGE)
            return range_hull(fact->test, theirs->test, &fact->test);
        fact->test.outcomes |= theirs->test.outcomes;
        return fact->test.outcomes != all_outcomes(fact->test);
    }
    return false;
}

bool facts_join(scalar_facts *known, const scalar_facts *other, bool may_widen)
{
    bool changed = false;
    for (uint32_t i = known->count; i-- > 0;) {
        scalar_fact *fact = &known->items[i];
        if ((i < other->count && !memcmp(fact, &other->items[i], sizeof *fact)) || holds_in(other, fact))
            continue;
        changed = true;
        if (!may_widen || !widen(fact, other))
            drop(known, fact);
    }
    return changed;
}
