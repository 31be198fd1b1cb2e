/* The modifier- rules: what encodes, but means nothing or something else. */
#include "lint/checker.h"

enum { WIDEST_OVERLAPPING_RESULT = 4 };

static const char *why_limited(const checker *check, const inst *decoded, field modifier, unsigned limit)
{
    const matrix_shape *shape = matrix_shape_of(decoded->op);
    const char *name = opcode_name(decoded->op);
    switch (matrix_modifier_meaning(decoded->cpu, shape, modifier)) {
    case MODIFIER_BROADCAST:
        if (modifier == F_CBSZ)
            return arena_printf(check->memory, "asks for a broadcast group larger than the %u blocks of %s",
                                shape->blocks, name);
        return arena_printf(check->memory, "is outside the broadcast group of %u block%s that cbsz:%u makes",
                            limit + 1, limit ? "s" : "", inst_get(decoded, F_CBSZ));
    case MODIFIER_INDEX_SET:
        return arena_printf(check->memory, "selects no index set of %s", name);
    case MODIFIER_FORMAT:
        return "is no f8f6f4 format";
    default:
        return arena_printf(check->memory, "has no meaning for %s", name);
    }
}

static void check_modifier(checker *check, uint32_t index, const inst *decoded, field modifier,
                           rule_number rule)
{
    const matrix_shape *shape = matrix_shape_of(decoded->op);
    unsigned value = inst_get(decoded, modifier);
    unsigned limit = matrix_modifier_limit(decoded->cpu, shape, modifier, inst_get(decoded, F_CBSZ));
    if (value <= limit)
        return;
    buffer *message = draft_start(check);
    buffer_printf(message, "%s:%u %s; ", field_name(modifier), value,
                  why_limited(check, decoded, modifier, limit));
    if (limit)
        buffer_printf(message, "use 0 to %u", limit);
    else
        buffer_add_text(message, "remove it");
    bool is_format = matrix_modifier_meaning(decoded->cpu, shape, modifier) == MODIFIER_FORMAT;
    finding_add(check, (finding){ is_format ? RULE_FORMAT : rule, index, NO_INST, 0, draft_keep(check) });
}

static void check_matrix(checker *check, uint32_t index)
{
    const flow_inst *current = &check->graph->insts.items[index];
    inst decoded;
    if (current->immediate && flow_decode(check->graph, index, &decoded)) {
        check_modifier(check, index, &decoded, F_CBSZ, RULE_CBSZ);
        check_modifier(check, index, &decoded, F_ABID, RULE_ABID);
        check_modifier(check, index, &decoded, F_BLGP, RULE_BLGP);
    }
    const flow_operand *operands = flow_operands(check->graph, current);
    for (unsigned i = 1; i < current->operand_count; i++) {
        flow_operand d = operands[0], c = operands[i];
        if (c.use != USE_READ_ACCUMULATOR || c.first == d.first || d.count <= WIDEST_OVERLAPPING_RESULT ||
            !operand_overlap(d, c))
            continue;
        const char *message = arena_printf(check->sink->memory,
                                           "C, %s, overlaps D, %s, in part; use the same registers or others",
                                           registers_text(check->memory, operand_registers(c)),
                                           registers_text(check->memory, operand_registers(d)));
        finding_add(check, (finding){ RULE_OVERLAP, index, NO_INST, 0, message });
    }
}

static void report_long_nop(checker *check, uint32_t index)
{
    enum { MOST_NOPS_SHOWN = 4 };
    const flow_inst *nop = &check->graph->insts.items[index];
    unsigned wanted = nop->immediate + 1U, given = flow_wait_states(nop);
    bool is_short = wanted <= MOST_NOPS_SHOWN * LONGEST_NOP;
    const char *message =
        arena_printf(check->sink->memory,
                     "s_nop %u gives %u wait state%s, not %u, as the hardware reads four bits; use %s",
                     nop->immediate, given, given == 1 ? "" : "s", wanted,
                     is_short ? nops_text(check->memory, wanted, " and ") : "s_sleep or several s_nop 15");
    finding_edit edit = { is_short ? nops_text(check->memory, wanted, "\n") : NULL,
                          flow_source(check->graph, index) };
    finding_add(check, (finding){ RULE_NOP, index, NO_INST, wanted, message, NULL, edit });
}

void check_modifiers(checker *check)
{
    vec_for_each (block, &check->graph->blocks) {
        for (uint32_t index = block->first; index < block->end && block->order != NO_BLOCK; index++) {
            const flow_inst *current = &check->graph->insts.items[index];
            if (current->passes)
                check_matrix(check, index);
            else if (current->op == OP_s_nop && current->immediate >= LONGEST_NOP)
                report_long_nop(check, index);
            else if (current->op == OP_s_set_gpr_idx_on)
                finding_add(
                    check,
                    (finding){
                        RULE_UNFOLLOWED, index, NO_INST, 0,
                        "cannot follow the index; the VGPRs after this are checked as they are written" });
        }
    }
}
