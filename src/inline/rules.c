#include "inline/rules.h"

const lint_rule inline_rules[INLINE_RULE_COUNT] = {
#define RULE(name, ...) { __VA_ARGS__ },
#include "inline/rules.def"
#undef RULE
};
