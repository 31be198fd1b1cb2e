/* The catalogue of the analysis's rules, for -explain, SARIF and the manual. */
#ifndef LINT_RULES_H
#define LINT_RULES_H

#include "isa/hazards.h"

/* The flag that a rule needs. A TIER_DEFAULT rule can have pedantic cases; its explanation says which. */
typedef enum { TIER_DEFAULT, TIER_PEDANTIC, TIER_REDUNDANT } rule_tier;

/* Other checkers describe their rules with this record too. */
typedef struct {
    const char *id;
    rule_tier tier;
    const char *summary; /* one sentence */
    const char *detail;  /* a paragraph with the limits and the evidence; NULL if hazard rows give them */
} lint_rule;

/* The rules that have no rows follow those that have: a `hazard` is a rule_number too. */
typedef enum {
    RULE_LAST_WITH_ROWS = HAZARD_COUNT - 1,
#define RULE(name, ...) RULE_##name,
#include "lint/rules.def"
#undef RULE
    RULE_COUNT
} rule_number;

lint_rule lint_rule_at(size_t number);
const char *lint_rule_id(size_t number);

/* Appends the summary, the tier, the detail and, for a rule with rows, a table of its numbers per target and
 * their evidence. The text reads well in a terminal and is valid Markdown. It takes any checker's rule. */
void lint_rule_explain(buffer *out, const lint_rule *rule);

/* True if `pattern` is the id, or its start up to a dash: "hazard" and "hazard-mfma" cover
 * "hazard-mfma-read".
 */
bool lint_id_matches(const char *id, str pattern);
/* True if the line holds "mfma-lint: ignore" and then a pattern that covers the id. It may list several, with
 * commas or blanks between them. Accepts NULL. */
bool lint_line_ignores(const char *line, const char *id);

#endif
