#include "inline/liveness.h"

/* Only blanks, semicolons and comments lie between them, so no variable can change. */
static bool are_neighbours(const source_set *files, const asm_statement *first, const asm_statement *second)
{
    span gap = { first->end, second->keyword.where.begin };
    if (!gap.begin || gap.begin > gap.end || source_at(files, gap.begin) != source_at(files, gap.end))
        return false;
    str text = source_text(files, gap);
    for (const char *c = text.data, *end = c + text.size;; c++) {
        c += strspn(c, " \t\n\\;");
        if (c >= end || *c != '/' || (c[1] != '/' && c[1] != '*'))
            return c == end;
        c = c[1] == '/' ? strchr(c, '\n') : strstr(c + 2, "*/");
        if (!c)
            return false;
        c += *c == '*';
    }
}

static bool binds(const asm_statement *statement, str variable, bool as_output)
{
    vec_for_each (operand, &statement->operands)
        if (operand->is_output == as_output && str_equal(operand->variable, variable))
            return true;
    return false;
}

/* The compiler keeps volatile statements in order. */
void liveness_mark(const source_set *files, statement_list statements)
{
    for (size_t i = 1; i < statements.count; i++) {
        asm_statement *first = &statements.items[i - 1], *second = first + 1;
        if (!first->output_count || !statement_is_volatile(first) || !statement_is_volatile(second) ||
            !are_neighbours(files, first, second))
            continue;
        vec_for_each (operand, &first->operands)
            operand->is_needed_later = operand->variable.size && binds(second, operand->variable, false) &&
                                       !binds(first, operand->variable, true);
    }
}
