#include "lint/scalar.h"

#define SCC  ((register_range){ REG_SCC, 1 })
#define VCC  ((register_range){ REG_VCC, 2 })
#define EXEC ((register_range){ REG_EXEC, 2 })

enum { LITERAL_OFFSET = 4, SHIFT_MASK = 31 };

/* An instruction as it runs: its sources have the values that the facts give. */
typedef struct {
    scalar_facts *known;
    opcode op;
    register_range result;
    scalar_source a, b;
    bool is_pure;
} scalar_step;

static bool relocated_value(const flow_graph *graph, const object_relocation *patch, uint64_t *value)
{
    if (!patch->symbol || patch->symbol->section != graph->section ||
        (patch->type != R_AMDGPU_REL32 && patch->type != R_AMDGPU_REL32_LO))
        return false;
    *value = patch->symbol->value + patch->addend - patch->offset;
    return true;
}

static scalar_source decode_source(const flow_graph *graph, const inst *decoded, uint32_t offset, field role)
{
    scalar_source read = { inst_registers(decoded, role) };
    if (read.registers.count && reg_is_scalar(read.registers.first))
        return read;
    int64_t constant = 0;
    read = (scalar_source){ .is_known = inst_constant(decoded, role, &constant) };
    read.value = constant;
    if (read.is_known && inst_get(decoded, role) == CODE_LITERAL) {
        const object_relocation *patch = flow_relocation_at(graph, offset + LITERAL_OFFSET);
        read.is_known = !patch || relocated_value(graph, patch, &read.value);
    }
    return read;
}

static scalar_source with_value(const scalar_facts *known, scalar_source read)
{
    uint32_t low, high = 0;
    if (read.registers.count && scalar_constant(known, read.registers.first, &low) &&
        (read.registers.count == 1 || scalar_constant(known, read.registers.first + 1, &high)))
        return (scalar_source){ read.registers, true, (uint64_t)high << 32 | low };
    return read;
}

enum {
    LESS = LESS_BELOW | LESS_ABOVE,
    BELOW = LESS_BELOW | GREATER_BELOW,
    GREATER = GREATER_BELOW | GREATER_ABOVE,
    ABOVE = LESS_ABOVE | GREATER_ABOVE,
};

/* Returns 0 if `op` compares no 32-bit values. */
static unsigned compared_outcomes(opcode op, bool *is_unsigned)
{
#define COMPARISON(name, when_signed, when_unsigned)                                                         \
    case OP_s_cmp_##name##_i32:                                                                              \
    case OP_s_cmpk_##name##_i32:                                                                             \
        return when_signed;                                                                                  \
    case OP_s_cmp_##name##_u32:                                                                              \
    case OP_s_cmpk_##name##_u32:                                                                             \
        *is_unsigned = true;                                                                                 \
        return when_unsigned;

    switch (op) {
        COMPARISON(eq, EQUAL, EQUAL)
        COMPARISON(lg, LESS | GREATER, BELOW | ABOVE)
        COMPARISON(lt, LESS, BELOW)
        COMPARISON(le, LESS | EQUAL, BELOW | EQUAL)
        COMPARISON(gt, GREATER, ABOVE)
        COMPARISON(ge, GREATER | EQUAL, ABOVE | EQUAL)
    default:
        return 0;
    }
#undef COMPARISON
}

static void set_scc(const scalar_step *step, scalar_test test)
{
    facts_select(step->known, SCC, test, 1, 0);
}

static bool run_comparison(const scalar_step *step, unsigned outcomes)
{
    scalar_source a = step->a, b = step->b;
    if (a.is_known && b.is_known)
        facts_set(step->known, REG_SCC, order_holds(a.value, b.value, outcomes));
    else if (a.registers.count && b.is_known)
        set_scc(step, test_against_constant(a.registers.first, outcomes, b.value));
    else if (b.registers.count && a.is_known)
        set_scc(step, test_against_constant(b.registers.first, order_reversed(outcomes), a.value));
    else if (!a.registers.count || !b.registers.count)
        return false;
    else if (a.registers.first == b.registers.first)
        facts_set(step->known, REG_SCC, outcomes & EQUAL);
    else
        set_scc(step, test_order(a.registers.first, b.registers.first, outcomes));
    return true;
}

/* s_bitcmp, and the 64-bit comparisons. */
static bool run_zero_test(const scalar_step *step, bool wants_nonzero)
{
    unsigned a = step->a.registers.first, b = step->b.registers.first;
    bool is_pair = step->a.registers.count == 2;
    scalar_test test = test_nonzero(step->a.registers);
    if (!step->a.registers.count)
        return false;
    if (!is_pair && step->b.is_known)
        test = (scalar_test){ TEST_BITS, a, a, IS_NONZERO, 1U << (step->b.value & SHIFT_MASK) };
    else if (!is_pair && step->b.registers.count)
        test = (scalar_test){ TEST_BIT_AT, a, b, IS_NONZERO };
    else if (step->b.registers.count && (!step->b.is_known || step->b.value))
        test = (scalar_test){ TEST_XOR, MIN(a, b), MAX(a, b), IS_NONZERO };
    else if (!step->b.is_known || step->b.value)
        return false;
    set_scc(step, wants_nonzero ? test : test_negated(test));
    return true;
}

static void set_result(const scalar_step *step, uint64_t value)
{
    for (unsigned i = 0; i < step->result.count; i++)
        facts_set(step->known, step->result.first + i, (uint32_t)(value >> 32 * i));
}

static bool run_move(const scalar_step *step, scalar_source from, uint32_t addend)
{
    if (from.is_known)
        set_result(step, from.value + addend);
    else if (from.registers.count == 1)
        facts_compute(step->known, step->result.first,
                      (scalar_test){ FORMULA_SUM, from.registers.first, from.registers.first, 0, addend });
    else
        return false;
    return true;
}

/* For a result that is not worked out: the same sources will at least give it again. */
static bool run_formula(const scalar_step *step)
{
    scalar_source a = step->a, b = step->b, varying = a.is_known ? b : a;
    if (!step->is_pure || varying.is_known || !varying.registers.count || (!b.is_known && !b.registers.count))
        return false;
    facts_compute(step->known, step->result.first,
                  (scalar_test){ FORMULA_OTHER, varying.registers.first, (b.is_known ? a : b).registers.first,
                                 a.is_known | b.is_known << 1,
                                 a.is_known   ? a.value
                                 : b.is_known ? b.value
                                              : 0,
                                 step->op });
    return true;
}

/* Where one source is a constant, the result tells whether an unsigned sum carried or borrowed. */
static bool run_sum(const scalar_step *step, bool subtracts)
{
    bool is_swapped = !step->b.is_known && !subtracts;
    scalar_source varying = is_swapped ? step->b : step->a, constant = is_swapped ? step->a : step->b;
    uint32_t size = constant.value;
    if (!constant.is_known || !run_move(step, varying, subtracts ? -size : size))
        return false;
    if (step->op != OP_s_add_u32 && step->op != OP_s_sub_u32)
        facts_forget(step->known, SCC);
    else if (size)
        set_scc(step, test_range(step->result.first, subtracts ? -size : 0, size - 1));
    else
        facts_set(step->known, REG_SCC, 0);
    return true;
}

static bool fits_selection(const scalar_step *step, scalar_source choice)
{
    return choice.is_known && (step->result.count == 1 || (int64_t)choice.value == (int32_t)choice.value);
}

static bool run_select(const scalar_step *step)
{
    verdict outcome = facts_decide(step->known, test_nonzero(SCC));
    if (outcome != MAYBE)
        return run_move(step, outcome == ALWAYS ? step->a : step->b, 0);
    if (!fits_selection(step, step->a) || !fits_selection(step, step->b))
        return false;
    facts_select(step->known, step->result, test_nonzero(SCC), step->a.value, step->b.value);
    return true;
}

/* The operations that set SCC if their result is not 0. */
static bool compute_logic(opcode op, uint64_t a, uint64_t b, uint64_t *result)
{
    switch (op) {
    case OP_s_and_b32:
    case OP_s_and_b64:
        *result = a & b;
        return true;
    case OP_s_andn2_b32:
    case OP_s_andn2_b64:
        *result = a & ~b;
        return true;
    case OP_s_or_b32:
    case OP_s_or_b64:
        *result = a | b;
        return true;
    case OP_s_xor_b32:
    case OP_s_xor_b64:
        *result = a ^ b;
        return true;
    case OP_s_lshl_b32:
        *result = (uint32_t)a << (b & SHIFT_MASK);
        return true;
    case OP_s_lshr_b32:
        *result = (uint32_t)a >> (b & SHIFT_MASK);
        return true;
    case OP_s_ashr_i32:
        *result = (uint32_t)((int32_t)a >> (b & SHIFT_MASK));
        return true;
    case OP_s_abs_i32:
        *result = (int32_t)a < 0 ? -a : a;
        return true;
    default:
        return false;
    }
}

/* Compilers branch on a uniform condition by masking it with exec, which is taken not to be 0. */
static bool is_uniform_mask(const scalar_step *step, scalar_source mask)
{
    if (mask.is_known)
        return mask.value == 0 || mask.value == UINT64_MAX;
    for (const scalar_fact *fact = step->known->items; fact < step->known->items + step->known->count; fact++)
        if (fact->holder_size == 2 && fact->holder == mask.registers.first)
            return (fact->if_true ^ fact->if_false) == UINT32_MAX && (!fact->if_true || !fact->if_false);
    return false;
}

/* Finds the test that tells whether the result of an `and` is nonzero. */
static bool find_mask_test(const scalar_step *step, scalar_test *test)
{
    opcode op = step->op;
    scalar_source a = step->a, b = step->b;
    if (op != OP_s_andn2_b64 && (a.is_known || b.registers.first == REG_EXEC)) {
        a = step->b;
        b = step->a;
    }
    if (op == OP_s_and_b32 && a.registers.count && b.is_known && !(b.value & (b.value - 1) & UINT32_MAX)) {
        *test = (scalar_test){ TEST_BITS, a.registers.first, a.registers.first, IS_NONZERO, b.value };
        return true;
    }
    if ((op != OP_s_and_b64 && op != OP_s_andn2_b64) || !a.registers.count || !b.registers.count)
        return false;
    if (a.registers.first == REG_EXEC && is_uniform_mask(step, b))
        *test = op == OP_s_and_b64 ? test_nonzero(b.registers) : test_negated(test_nonzero(b.registers));
    else
        *test = (scalar_test){ op == OP_s_and_b64 ? TEST_AND : TEST_AND_NOT, a.registers.first,
                               b.registers.first, IS_NONZERO };
    return true;
}

static bool run_logic(const scalar_step *step)
{
    uint64_t value;
    scalar_test test;
    if (!compute_logic(step->op, step->a.value, step->b.value, &value))
        return false;
    if (step->a.is_known && (step->b.is_known || step->op == OP_s_abs_i32)) {
        set_result(step, value);
    } else if (!find_mask_test(step, &test)) {
        if (!run_formula(step))
            facts_forget(step->known, step->result);
    } else if (test.kind == TEST_BITS) {
        facts_select(step->known, step->result, test, test.low, 0);
    } else {
        facts_hold_nonzero(step->known, step->result, test);
    }
    set_scc(step, test_nonzero(step->result));
    return true;
}

/* Returns false if the instruction's result is not worked out. */
static bool run_step(const scalar_step *step)
{
    bool is_unsigned;
    unsigned outcomes = compared_outcomes(step->op, &is_unsigned);
    if (outcomes)
        return run_comparison(step, outcomes);
    switch (step->op) {
    case OP_s_bitcmp0_b32:
    case OP_s_cmp_eq_u64:
        return run_zero_test(step, false);
    case OP_s_bitcmp1_b32:
    case OP_s_cmp_lg_u64:
        return run_zero_test(step, true);
    case OP_s_mov_b32:
    case OP_s_mov_b64:
        return run_move(step, step->a, 0);
    case OP_s_movk_i32:
        return run_move(step, step->b, 0);
    case OP_s_getpc_b64:
        facts_forget(step->known, step->result);
        facts_set(step->known, step->result.first, step->a.value);
        return true;
    case OP_s_add_u32:
    case OP_s_add_i32:
    case OP_s_addk_i32:
        return run_sum(step, false);
    case OP_s_sub_u32:
    case OP_s_sub_i32:
        return run_sum(step, true);
    case OP_s_mul_i32:
    case OP_s_mulk_i32:
        return step->a.is_known && step->b.is_known &&
               run_move(step, (scalar_source){ .is_known = true, .value = step->a.value * step->b.value }, 0);
    case OP_s_cselect_b32:
    case OP_s_cselect_b64:
        return run_select(step);
    default:
        return run_logic(step);
    }
}

scalar_set scalars_used(const flow_graph *graph, uint32_t index, bool writing)
{
    const flow_inst *summary = &graph->insts.items[index];
    if (writing && (summary->op == OP_s_movreld_b32 || summary->op == OP_s_movreld_b64))
        return ~(scalar_set)0;
    scalar_set used = 0;
    const flow_operand *operands = flow_operands(graph, summary);
    for (unsigned i = 0; i < summary->operand_count; i++)
        if (reg_is_scalar(operands[i].first) && use_is_write(operands[i].use) == writing)
            used |= scalar_set_of(operands[i].first, operands[i].count);
    return used;
}

scalar_inst scalar_decode(const flow_graph *graph, uint32_t index)
{
    const flow_inst *summary = &graph->insts.items[index];
    scalar_inst out = { scalars_used(graph, index, true), .op = OPCODE_COUNT,
                        .writes_scc = summary->scc & WRITES };
    inst decoded;
    if (summary->unit != UNIT_SALU || !flow_decode(graph, index, &decoded))
        return out;
    out.result = inst_registers(&decoded, F_DST);
    if (out.result.count && !reg_is_scalar(out.result.first))
        return (scalar_inst){ out.writes, .op = OPCODE_COUNT, .writes_scc = true };
    out.op = summary->op;
    if (out.op == OP_s_getpc_b64) {
        out.a.value = summary->offset + decoded.size;
    } else if (decoded.encoding == ENC_SOPK) {
        bool is_unsigned = false;
        compared_outcomes(out.op, &is_unsigned);
        out.a.registers = out.result;
        out.b = (scalar_source){ .is_known = true,
                                 .value = is_unsigned ? summary->immediate : (int16_t)summary->immediate };
    } else {
        out.a = decode_source(graph, &decoded, summary->offset, F_SRC0);
        out.b = decode_source(graph, &decoded, summary->offset, F_SRC1);
        out.is_pure = decoded.encoding == ENC_SOP2 && !(summary->scc & READS) && out.result.count == 1;
    }
    return out;
}

void scalar_apply(scalar_facts *known, const scalar_inst *instruction)
{
    bool has_result = false;
    if (instruction->op != OPCODE_COUNT) {
        scalar_step step = { known,
                             instruction->op,
                             instruction->result,
                             with_value(known, instruction->a),
                             with_value(known, instruction->b),
                             instruction->is_pure };
        if (run_step(&step))
            return;
        has_result = run_formula(&step);
    }
    if (instruction->writes && !has_result)
        facts_forget_all(known, instruction->writes);
    if (instruction->writes_scc)
        facts_forget(known, SCC);
}

static bool find_branch_test(opcode branch, scalar_test *test)
{
    switch (branch) {
    case OP_s_cbranch_scc0:
    case OP_s_cbranch_scc1:
        *test = test_nonzero(SCC);
        break;
    case OP_s_cbranch_vccz:
    case OP_s_cbranch_vccnz:
        *test = test_nonzero(VCC);
        break;
    case OP_s_cbranch_execz:
    case OP_s_cbranch_execnz:
        *test = test_nonzero(EXEC);
        break;
    default:
        return false;
    }
    if (branch == OP_s_cbranch_scc0 || branch == OP_s_cbranch_vccz || branch == OP_s_cbranch_execz)
        *test = test_negated(*test);
    return true;
}

verdict scalar_branch_verdict(const scalar_facts *known, opcode branch)
{
    scalar_test test;
    if (branch == OP_s_branch)
        return ALWAYS;
    return find_branch_test(branch, &test) ? facts_decide(known, test) : MAYBE;
}

bool scalar_take_branch(scalar_facts *known, opcode branch, bool jumps)
{
    scalar_test test;
    return !find_branch_test(branch, &test) || facts_assume(known, jumps ? test : test_negated(test));
}
