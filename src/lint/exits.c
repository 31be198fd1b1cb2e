/* Where paths leave the graph: jumps that cannot be followed, and kernels that run off their end. */
#include "lint/checker.h"

/* Returns NULL if there is nothing to say. */
static const char *why_unfollowed(const flow_graph *graph, const flow_block *block, unsigned outcome,
                                  bool is_in_kernel)
{
    if (block->exit == EXIT_UNKNOWN)
        return "cannot follow the code past this word, which is no instruction of the target";
    if (block->loses_target && block->exit == EXIT_CALL)
        return "cannot follow this call, as its target is not known to be in this section; the callee is "
               "taken to wait for all that is pending";
    if (outcome & PATH_SKIPS_CALL)
        return "cannot follow this call, which is recursive or one of too many; the callee is taken to wait "
               "for all that is pending";
    bool is_return = flow_returns_to_caller(graph, block) && !is_in_kernel;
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

/* True if the block ends with a branch by a number that leads to no instruction. */
static bool branches_astray(const flow_graph *graph, const flow_block *block)
{
    const flow_inst *last = &graph->insts.items[block->end - 1];
    return block->loses_target && flow_is_direct_branch(graph, last) &&
           !flow_relocation_at(graph, last->offset);
}

/* True if the block goes on into a function, whose return would then lead nowhere. */
static bool falls_into_function(const checker *check, const flow_block *block)
{
    const flow_graph *graph = check->graph;
    const object_function *function = inst_function(check, block->end);
    if (function->entry != graph->blocks.items[block->next].offset)
        return false;
    for (const flow_block *each = block + 1; each <= vec_last(&graph->blocks) && each->offset < function->end;
         each++)
        if (each->exit == EXIT_RETURN)
            return true;
    return false;
}

static void report_exit(checker *check, const flow_block *block, unsigned outcome)
{
    const object_function *kernel = inst_function(check, block->first);
    kernel = kernel && kernel->descriptor ? kernel : NULL;
    const char *reason = why_unfollowed(check->graph, block, outcome, kernel);
    if (kernel && branches_astray(check->graph, block))
        finding_add(check, (finding){ RULE_BRANCH, block->end - 1, NO_INST, 0,
                                      "this offset leads into the middle of an instruction, or out of the "
                                      "code; branch to a label" });
    else if (reason)
        finding_add(check, (finding){ RULE_UNFOLLOWED, block->end - 1, NO_INST, 0, reason });
    if (!kernel ||
        !(outcome & PATH_FALLS_OUT || (outcome & PATH_GOES_ON && falls_into_function(check, block))))
        return;
    const char *message = arena_printf(check->sink->memory,
                                       "kernel %.*s can run off the end of its code from here; add s_endpgm",
                                       STR_ARG(kernel->name));
    finding_add(check, (finding){ RULE_NO_END, last_work(check->graph, block), NO_INST, 0, message });
}

static void report_exits(checker *check, const uint8_t *outcomes)
{
    for (uint32_t index = 0; index < check->graph->blocks.count; index++)
        if (outcomes[index] & PATH_REACHES)
            report_exit(check, &check->graph->blocks.items[index], outcomes[index]);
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
