/* The value of a tree. Nothing moves once it is emitted, so a label's offset is final when it is defined. */
#include "object/descriptor.h"
#include "support/spelling.h"
#include "syntax/expr.h"

/* The last value of a variable. Without it, a chain of symbols that each use the one before twice would take
 * exponential time. */
struct symbol_memo {
    expr_value value;
    uint64_t evaluation;
    bool is_final; /* no undefined symbol went into it */
    bool is_open;
};

typedef struct {
    symbol_table *symbols;
    unsigned depth;
    bool met_undefined;
} evaluator;

static expr_fault evaluate(evaluator *job, const expr *tree, expr_value *out);

static expr_fault evaluate_variable(evaluator *job, symbol *variable, expr_value *out)
{
    symbol_table *symbols = job->symbols;
    if (!variable->memo)
        variable->memo = arena_new(symbols->memory, struct symbol_memo);
    struct symbol_memo *memo = variable->memo;
    if (memo->is_open) {
        symbols->culprit = variable;
        return EXPR_CYCLIC;
    }
    if (!memo->is_final && memo->evaluation != symbols->evaluation) {
        evaluator inner = { symbols, job->depth };
        memo->is_open = true;
        expr_fault fault = evaluate(&inner, variable->variable, &memo->value);
        memo->is_open = false;
        if (fault)
            return fault;
        memo->evaluation = symbols->evaluation;
        memo->is_final = !inner.met_undefined || symbols->is_complete;
    }
    job->met_undefined |= !memo->is_final;
    *out = memo->value;
    return EXPR_OK;
}

static expr_fault evaluate_symbol(evaluator *job, const expr *tree, expr_value *out)
{
    symbol *named = tree->symbol;
    expr_value itself = { .add = named, .specifier = tree->specifier };
    if (!named->variable || named->entry.section) {
        if (!symbol_is_defined(named) && !job->symbols->culprit)
            job->symbols->culprit = named;
        job->met_undefined |= !symbol_is_defined(named);
        *out = itself;
        return EXPR_OK;
    }
    expr_fault fault = evaluate_variable(job, named, out);
    if (fault || !tree->specifier)
        return fault;
    if (expr_value_is_number(out))
        *out = itself;
    if (out->subtract || out->constant)
        return EXPR_NOT_RELOCATABLE;
    out->specifier = tree->specifier;
    return EXPR_OK;
}

static void cancel(symbol **add, symbol **subtract, expr_value *sum)
{
    if (!*add || !*subtract)
        return;
    const object_symbol *a = &(*add)->entry, *b = &(*subtract)->entry;
    if (!a->section || a->section != b->section)
        return;
    sum->constant = (int64_t)((uint64_t)sum->constant + a->value - b->value);
    sum->needs_layout = true;
    *add = *subtract = NULL;
}

static expr_fault add_values(expr_value *left, expr_value right, expr_kind kind)
{
    if (right.specifier && (kind == EXPR_SUBTRACT || left->specifier))
        return EXPR_NOT_RELOCATABLE;
    symbol *add = kind == EXPR_ADD ? right.add : right.subtract;
    symbol *subtract = kind == EXPR_ADD ? right.subtract : right.add;
    expr_apply(kind, left->constant, right.constant, &left->constant);
    if (!left->specifier)
        cancel(&left->add, &subtract, left);
    if (!right.specifier)
        cancel(&add, &left->subtract, left);
    if ((add && left->add) || (subtract && left->subtract))
        return EXPR_NOT_RELOCATABLE;
    left->add = add ? add : left->add;
    left->subtract = subtract ? subtract : left->subtract;
    left->specifier |= right.specifier;
    return EXPR_OK;
}

static expr_fault evaluate_operation(evaluator *job, const expr *tree, expr_value *out)
{
    expr_value right = { 0 };
    expr_fault fault = evaluate(job, tree->operands[0], out);
    if (!fault && tree->count == 2)
        fault = evaluate(job, tree->operands[1], &right);
    if (fault)
        return fault;
    out->needs_layout |= right.needs_layout;
    if (expr_value_is_number(out) && expr_value_is_number(&right))
        return expr_apply(tree->kind, out->constant, right.constant, &out->constant) ? EXPR_OK
                                                                                     : EXPR_DIVIDES_BY_ZERO;
    if (tree->kind == EXPR_ADD || tree->kind == EXPR_SUBTRACT)
        return add_values(out, right, tree->kind);
    if (tree->kind == EXPR_NEGATE && out->subtract) {
        right = *out;
        *out = (expr_value){ .needs_layout = right.needs_layout };
        return add_values(out, right, EXPR_SUBTRACT);
    }
    return tree->kind == EXPR_PLUS ? EXPR_OK : EXPR_NOT_RELOCATABLE;
}

static uint64_t round_up(uint64_t value, uint64_t multiple)
{
    return (value / multiple + (value % multiple != 0)) * multiple;
}

/* The arguments are those that LLVM's code generator writes. */
static expr_fault occupancy(const uint64_t *arguments, uint64_t *waves)
{
    enum { MOST_WAVES, VGPR_GRANULE, VGPRS_IN_SIMD, GENERATION, INITIAL, SGPRS, VGPRS };
    uint64_t sgprs = arguments[SGPRS], vgprs = arguments[VGPRS], granule = arguments[VGPR_GRANULE];
    *waves = arguments[INITIAL];
    if (sgprs)
        *waves = MIN(*waves, sgprs <= 80 ? 10U : sgprs <= 88 ? 9U : sgprs <= 100 ? 8U : 7U);
    if (!vgprs)
        return EXPR_OK;
    if (!granule || !round_up(vgprs, granule))
        return EXPR_DIVIDES_BY_ZERO;
    uint64_t fit = vgprs < granule ? UINT64_MAX : MAX(arguments[VGPRS_IN_SIMD] / round_up(vgprs, granule), 1);
    *waves = MIN(*waves, MIN(fit, arguments[MOST_WAVES]));
    return EXPR_OK;
}

static expr_fault apply_function(processor cpu, expr_kind kind, const uint64_t *arguments, uint64_t *result)
{
    switch (kind) {
    case EXPR_EXTRA_SGPRS:
        *result = descriptor_extra_sgprs(cpu, arguments[0], arguments[1], arguments[2]);
        return EXPR_OK;
    case EXPR_TOTAL_VGPRS:
        *result = total_vgprs(cpu, arguments[0], arguments[1]);
        return EXPR_OK;
    case EXPR_ALIGN_TO:
        *result = arguments[1] ? round_up(arguments[0], arguments[1]) : 0;
        return arguments[1] ? EXPR_OK : EXPR_DIVIDES_BY_ZERO;
    default:
        return occupancy(arguments, result);
    }
}

static expr_fault evaluate_call(evaluator *job, const expr *tree, expr_value *out)
{
    uint64_t arguments[7] = { 0 };
    *out = (expr_value){ .constant = tree->kind == EXPR_MAX ? INT64_MIN : 0 };
    for (size_t i = 0; i < tree->count; i++) {
        expr_value each;
        expr_fault fault = evaluate(job, tree->operands[i], &each);
        if (fault || !expr_value_is_number(&each))
            return fault ? fault : EXPR_NOT_RELOCATABLE;
        out->needs_layout |= each.needs_layout;
        if (tree->kind == EXPR_MAX)
            out->constant = MAX(out->constant, each.constant);
        else if (tree->kind == EXPR_OR_ALL)
            out->constant |= each.constant;
        else
            arguments[i] = (uint64_t)each.constant;
    }
    if (!expr_operators[tree->kind].arity)
        return EXPR_OK;
    return apply_function(job->symbols->gpu->cpu, tree->kind, arguments, (uint64_t *)&out->constant);
}

static expr_fault evaluate(evaluator *job, const expr *tree, expr_value *out)
{
    if (tree->is_constant) {
        *out = (expr_value){ .constant = tree->value };
        return EXPR_OK;
    }
    if (job->depth == EVALUATION_DEPTH_LIMIT || ++job->symbols->steps > EVALUATION_STEP_LIMIT)
        return job->depth == EVALUATION_DEPTH_LIMIT ? EXPR_TOO_DEEP : EXPR_TOO_SLOW;
    job->depth++;
    expr_fault fault = tree->kind == EXPR_SYMBOL ? evaluate_symbol(job, tree, out)
                       : tree->kind >= EXPR_MAX  ? evaluate_call(job, tree, out)
                                                 : evaluate_operation(job, tree, out);
    job->depth--;
    return fault;
}

expr_fault expr_evaluate(symbol_table *symbols, const expr *tree, expr_value *out)
{
    symbols->evaluation++;
    symbols->culprit = NULL;
    return evaluate(&(evaluator){ .symbols = symbols }, tree, out);
}

bool expr_absolute(symbol_table *symbols, const expr *tree, int64_t *value)
{
    expr_value found = { .constant = tree->value };
    if (!tree->is_constant && (expr_evaluate(symbols, tree, &found) || !expr_value_is_number(&found)))
        return false;
    *value = found.constant;
    return true;
}

const char *symbol_suggestion(arena *memory, symbol_table *symbols, str name)
{
    /* Many misspelt names among many symbols must not take quadratic time. */
    enum { COMPARISON_LIMIT = 1 << 18 };
    symbols->comparisons += symbols->by_name.count;
    if (symbols->comparisons > COMPARISON_LIMIT)
        return "";
    speller search = speller_for(name);
    for (size_t i = 0; i < symbols->by_name.capacity; i++) {
        const symbol *each = symbols->by_name.entries[i].value;
        if (each && symbol_is_defined(each))
            speller_offer(&search, each->entry.name.data);
    }
    return search.best ? arena_printf(memory, "; did you mean '%s'?", search.best) : "";
}

const char *expr_explain(arena *memory, symbol_table *symbols, const expr *tree)
{
    expr_value value;
    expr_fault fault = expr_evaluate(symbols, tree, &value);
    str name = symbols->culprit ? symbols->culprit->entry.name : STR("");
    switch (fault) {
    case EXPR_DIVIDES_BY_ZERO:
        return "division by zero";
    case EXPR_CYCLIC:
        return arena_printf(memory, "cyclic dependency detected for symbol '%.*s'", STR_ARG(name));
    case EXPR_TOO_DEEP:
        return arena_printf(memory, "the chain of symbols is over the limit of %d steps",
                            EVALUATION_DEPTH_LIMIT);
    case EXPR_TOO_SLOW:
        return arena_printf(memory, "the work on symbols without a value is over the limit of %d steps",
                            EVALUATION_STEP_LIMIT);
    default:
        if (symbols->culprit)
            return arena_printf(memory, "'%.*s' is not defined%s%s", STR_ARG(name),
                                symbols->is_complete ? "" : " at this point",
                                symbol_suggestion(memory, symbols, name));
        return fault ? "an address allows only + and - of numbers, and the distance to a label of its section"
                     : "it depends on the address of a label";
    }
}
