#include "lint/rules.h"

static const lint_rule rules[RULE_COUNT] = {
#define HAZARD(name, id, summary) { id, TIER_PEDANTIC, summary, NULL },
#include "isa/hazard_names.def"
#undef HAZARD
#define RULE(name, ...) { __VA_ARGS__ },
#include "lint/rules.def"
#undef RULE
};

static const char *const evidence_text[EVIDENCE_COUNT] = {
    [BY_BOTH] = "guide and LLVM",
    [BY_LLVM_ON_GFX908] = "LLVM",
    [BY_GUIDE_NEVER_COMPILED] = "guide; LLVM emits no such code",
    [BY_HARDWARE_REPORT] = "reported on gfx950 hardware (LLVM pull request 197267)",
    [BY_LLVM_ALONE] = "pedantic: LLVM alone",
    [BY_GUIDE_ALONE] = "pedantic: guide alone",
    [BY_CAUTION] = "pedantic: the guide for unequal passes, a proposed LLVM change for equal ones",
};

lint_rule lint_rule_at(size_t number)
{
    lint_rule rule = rules[number];
    for (const hazard_row *row = hazard_rows; row < hazard_rows + hazard_row_count; row++)
        if (row->rule == number && !hazard_is_pedantic(row))
            rule.tier = TIER_DEFAULT;
    return rule;
}

const char *lint_rule_id(size_t number)
{
    return rules[number].id;
}

enum { TEXT_WIDTH = 100 };

static void add_paragraph(buffer *out, const char *text)
{
    size_t line_start = out->size;
    for (str rest = str_of(text); rest.size;) {
        str word = str_split(&rest, ' ');
        if (out->size > line_start) {
            bool fits = out->size - line_start + word.size < TEXT_WIDTH;
            buffer_add_char(out, fits ? ' ' : '\n');
            line_start = fits ? line_start : out->size;
        }
        buffer_add(out, word);
    }
    buffer_add_char(out, '\n');
}

static void add_cell(buffer *out, const hazard_row *row, processor cpu)
{
    const uint8_t *waits = row->wait[cpu];
    bool by_passes = row->first.kinds & KINDS_MATRIX && (waits[0] | waits[1] | waits[2] | waits[3]);
    for (unsigned column = 0; column < (by_passes ? PASS_COLUMNS : 1); column++) {
        buffer_add_char(out, column ? '/' : ' ');
        if (waits[column])
            buffer_add_decimal(out, waits[column]);
        else
            buffer_add_char(out, '-');
    }
    buffer_add_text(out, " |");
}

static void add_rows(buffer *out, const char *id)
{
    bool by_passes = false;
    buffer_add_text(out, "| First | Second |");
    for (processor cpu = 0; cpu < PROCESSOR_COUNT; cpu++)
        buffer_printf(out, " %s |", processors[cpu].name);
    buffer_add_text(out, " Evidence |\n|---|---|---|---|---|---|---|\n");
    for (const hazard_row *row = hazard_rows; row < hazard_rows + hazard_row_count; row++) {
        if (strcmp(hazard_id(row->rule), id) != 0)
            continue;
        buffer_printf(out, "| %s | %s |", row->first_text, row->second_text);
        for (processor cpu = 0; cpu < PROCESSOR_COUNT; cpu++)
            add_cell(out, row, cpu);
        buffer_printf(out, " %s |\n", evidence_text[row->evidence]);
        by_passes |= (row->first.kinds & KINDS_MATRIX) != 0;
    }
    buffer_printf(out, "\nThe numbers are wait states%s.\n",
                  by_passes ? ", after a first instruction of 2/4/8/16 passes" : " between the two");
}

void lint_rule_explain(buffer *out, const lint_rule *rule)
{
    static const char *const tier_text[] = {
        [TIER_DEFAULT] = "On by default.",
        [TIER_PEDANTIC] = "On with `-Wpedantic`.",
        [TIER_REDUNDANT] = "On with `-Wredundant`.",
    };
    add_paragraph(out, arena_printf(out->memory, "%s %s", rule->summary, tier_text[rule->tier]));
    buffer_add_char(out, '\n');
    if (rule->detail)
        add_paragraph(out, rule->detail);
    else
        add_rows(out, rule->id);
}

bool lint_id_matches(const char *id, str pattern)
{
    if (str_ends_with(pattern, STR("-")))
        pattern.size--;
    return str_starts_with(str_of(id), pattern) && (id[pattern.size] == '\0' || id[pattern.size] == '-');
}

bool lint_line_ignores(const char *line, const char *id)
{
    static const char marker[] = "mfma-lint:", verb[] = "ignore";
    while (line && (line = strstr(line, marker))) {
        line += strlen(marker);
        line += strspn(line, " \t");
        if (strncmp(line, verb, strlen(verb)) != 0)
            continue;
        line += strlen(verb);
        for (size_t size = 1; size; line += size) {
            line += strspn(line, " \t,");
            size = strspn(line, "abcdefghijklmnopqrstuvwxyz0123456789-");
            if (size && lint_id_matches(id, (str){ line, size }))
                return true;
        }
    }
    return false;
}
