/* The rules of all checkers, as one list. */
#ifndef REPORT_RULES_H
#define REPORT_RULES_H

#include "lint/rules.h"

/* Returns false if no rule has this id, as for an error of the assembler. */
bool rule_find(const char *id, lint_rule *rule);
/* NULL if the pattern covers a rule; or else a message that says what may have been meant. */
const char *rule_pattern_problem(arena *memory, const char *pattern);

#endif
