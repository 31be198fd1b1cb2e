/* The catalogue of the rules about an asm statement's operands and clobbers. */
#ifndef INLINE_RULES_H
#define INLINE_RULES_H

#include "lint/rules.h"

typedef enum {
#define RULE(name, ...) INLINE_RULE_##name,
#include "inline/rules.def"
#undef RULE
    INLINE_RULE_COUNT
} inline_rule;

extern const lint_rule inline_rules[INLINE_RULE_COUNT];

#endif
