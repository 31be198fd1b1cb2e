/* Where paths leave the graph: jumps that cannot be followed, and kernels that run off their end. */
#include "lint/checker.h"

static bool is_in_kernel(const checker *check, const flow_block *block)
{
    const object_function *function = inst_function(check, block->first);
    return function && function->descriptor;
}

/* Returns NULL if there is nothing to say. */
static const char *why_unfollowed(const checker *check, const flow_block *block, unsigned outcome)
{
    if (!(outcome & PATH_REACHES))
        return NULL;
    if (block->exit == EXIT_UNKNOWN)
        return "cannot follow the code past this word, which is no instruction of the target";
    if (block->loses_target && block->exit == EXIT_CALL)
        return "cannot follow this call, as its target is not known to be in this section; the callee is "
               "taken to wait for all that is pending";
    if (outcome & PATH_SKIPS_CALL)
        return "cannot follow this call, which is recursive or one of too many; the callee is taken to wait "
               "for all that is pending";
    bool is_return = flow_returns_to_caller(check->graph, block) && !is_in_kernel(check, block);
    if (block->loses_target || (outcome & PATH_RETURNS_UNCALLED && !is_return))
        return "cannot follow this jump, as its target is not known to be an instruction of this section; "
               "what is pending here is not checked further";
    return NULL;
}

/* The last instruction before the padding. */
static uint32_t last_work(const flow_graph *graph, const flow_block *block)
{
    uint32_t index = block->end - 1;
    while (index > block->first && graph->insts.items[index].op == OP_s_nop)
        index--;
    return index;
}

static void report_exits(checker *check, const uint8_t *outcomes)
{
    vec_for_each (block, &check->graph->blocks) {
        unsigned outcome = outcomes[block - check->graph->blocks.items];
        const char *reason = why_unfollowed(check, block, outcome);
        if (reason)
            finding_add(check, (finding){ RULE_UNFOLLOWED, block->end - 1, NO_INST, 0, reason });
        if (!(outcome & PATH_FALLS_OUT) || !is_in_kernel(check, block))
            continue;
        const char *message = arena_printf(
            check->sink->memory, "kernel %.*s can run off the end of its code from here; add s_endpgm",
            STR_ARG(inst_function(check, block->first)->name));
        finding_add(check, (finding){ RULE_NO_END, last_work(check->graph, block), NO_INST, 0, message });
    }
}

/* It goes by the walks of the other checks, as it must say what they left out. */
void check_exits(checker *check)
{
    if (!check->exact_outcomes) {
        size_t before = check->findings.count;
        report_exits(check, check->quick_outcomes);
        if (check->findings.count == before)
            return;
        check->findings.count = before;
        checker_walk(check, true, NULL, NULL);
    }
    report_exits(check, check->exact_outcomes);
}
