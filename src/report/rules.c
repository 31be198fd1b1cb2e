#include "report/rules.h"

#include "inline/rules.h"
#include "report/report.h"
#include "support/spelling.h"

static const lint_rule assembler_rules[] = {
#define RULE(id, summary, detail) { id, TIER_DEFAULT, summary, detail },
#include "report/assembler_rules.def"
#undef RULE
};

enum { ALL_RULE_COUNT = RULE_COUNT + INLINE_RULE_COUNT + COUNT_OF(assembler_rules), ID_COLUMN_WIDTH = 32 };

static lint_rule rule_at(size_t number)
{
    if (number < RULE_COUNT)
        return lint_rule_at(number);
    number -= RULE_COUNT;
    return number < INLINE_RULE_COUNT ? inline_rules[number] : assembler_rules[number - INLINE_RULE_COUNT];
}

bool rule_find(const char *id, lint_rule *rule)
{
    for (size_t i = 0; i < ALL_RULE_COUNT; i++) {
        *rule = rule_at(i);
        if (strcmp(rule->id, id) == 0)
            return true;
    }
    return false;
}

const char *rule_pattern_problem(arena *memory, const char *pattern)
{
    speller nearest = speller_for(str_of(pattern));
    for (size_t i = 0; i < ALL_RULE_COUNT; i++) {
        const char *id = rule_at(i).id;
        if (lint_id_matches(id, str_of(pattern)))
            return NULL;
        speller_offer(&nearest, id);
        speller_offer(&nearest, str_copy(memory, (str){ id, strcspn(id, "-") }).data);
    }
    if (nearest.best)
        return arena_printf(memory, "no rule has the id '%s'; did you mean '%s'?", pattern, nearest.best);
    return arena_printf(memory, "no rule has the id '%s'; -explain=all lists the rules", pattern);
}

typedef struct {
    const char *id;
    bool *is_known;
} question;

static void render_rule(report *out, const void *context)
{
    const question *asked = context;
    bool wants_all = strcmp(asked->id, "all") == 0;
    const char *problem = wants_all ? NULL : rule_pattern_problem(out->text.memory, asked->id);
    *asked->is_known = !problem;
    lint_rule rule;
    if (problem) {
        add_printable(&out->text, str_of(problem));
        buffer_add_char(&out->text, '\n');
    } else if (rule_find(asked->id, &rule)) {
        buffer_printf(&out->text, "%s\n\n", rule.id);
        lint_rule_explain(&out->text, &rule);
    } else {
        for (size_t i = 0; i < ALL_RULE_COUNT; i++) {
            rule = rule_at(i);
            if (wants_all || lint_id_matches(rule.id, str_of(asked->id)))
                buffer_printf(&out->text, "%-*s %s\n", ID_COLUMN_WIDTH, rule.id, rule.summary);
        }
    }
}

mfma_rule_status mfma_report_rule(const char *id, mfma_writer writer)
{
    bool is_known = false;
    if (!report_run(writer, render_rule, &(question){ id, &is_known }))
        return MFMA_RULE_NOT_WRITTEN;
    return is_known ? MFMA_RULE_WRITTEN : MFMA_RULE_UNKNOWN;
}
