/* Soft clauses: runs of adjacent memory instructions, which the hardware may replay after a page fault. */
#include "lint/clauses.h"

#include "lint/checker.h"

static unsigned clause_kind(const flow_inst *instruction)
{
    if (instruction->unit == UNIT_FLAT)
        return UNIT_VMEM;
    return instruction->unit == UNIT_SMEM || instruction->unit == UNIT_VMEM ? instruction->unit : UNIT_COUNT;
}

enum { IS_READ = 1, IS_WRITTEN = 2 };

/* Returns true if one of the instruction's registers is now both read and written. */
static bool add_operands(clause *run, const flow_graph *graph, const flow_inst *added)
{
    const flow_operand *operands = flow_operands(graph, added);
    for (unsigned i = 0; i < added->operand_count; i++) {
        bool writes = use_is_write(operands[i].use);
        run->has_results |= writes;
        for (unsigned reg = operands[i].first; reg < operands[i].first + operands[i].count; reg++) {
            run->uses[reg] |= writes ? IS_WRITTEN : IS_READ;
            run->has_clash |= run->uses[reg] == (IS_READ | IS_WRITTEN);
        }
    }
    return run->has_clash;
}

bool clause_add(clause *run, const flow_graph *graph, uint32_t index)
{
    const flow_inst *added = &graph->insts.items[index];
    unsigned kind = graph->code->gpu.xnack == FEATURE_OFF ? UNIT_COUNT : clause_kind(added);
    bool needs_break = false;
    if (kind != UNIT_COUNT && kind == run->kind) {
        inst decoded;
        bool had_results = run->has_results;
        needs_break = add_operands(run, graph, added) && had_results;
        needs_break |= had_results && flow_decode(graph, index, &decoded) && decoded.traits & STORES;
        if (!needs_break)
            return false;
    }
    run->kind = kind;
    if (kind != UNIT_COUNT) {
        *run = (clause){ .kind = kind, .first = index };
        add_operands(run, graph, added);
    }
    return needs_break;
}

void check_clauses(checker *check)
{
    const flow_graph *graph = check->graph;
    clause run = CLAUSE_NONE;
    size_t next = 0, known = check->findings.count;
    findings_sort(check);
    vec_for_each (block, &graph->blocks) {
        for (uint32_t index = block->first; index < block->end && block->order != NO_BLOCK; index++) {
            /* What another fix inserts here ends the run too. */
            for (; next < known && check->findings.items[next].consumer <= index; next++)
                if (check->findings.items[next].consumer == index && check->findings.items[next].edit.text)
                    run.kind = UNIT_COUNT;
            if (!clause_add(&run, graph, index))
                continue;
            const char *message = arena_printf(check->sink->memory,
                                               "%s joins a run of memory instructions that is not safe to "
                                               "replay: needs 1 wait state, found 0; "
                                               "insert s_nop 0, or build for xnack-",
                                               inst_name(check, index));
            finding_add(check, (finding){ RULE_SOFT_CLAUSE,
                                          index,
                                          index - 1,
                                          1,
                                          message,
                                          "the run ends here so far",
                                          { "s_nop 0" } });
        }
    }
}
