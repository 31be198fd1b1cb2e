#include "lint/hazard_table.h"

#include "isa/immediates.h"

#include <assert.h>

static void add_to_each(row_set *index, uint64_t members, row_set row)
{
    for (; members; members &= members - 1)
        index[__builtin_ctzll(members)] |= row;
}

static void index_side(side_index *index, const hazard_side *side, row_set row)
{
    add_to_each(index->by_kind, side->kinds, row);
    add_to_each(index->except_kind, side->except, row);
    add_to_each(index->by_use, side->uses, row);
}

void hazard_table_init(hazard_table *table, processor cpu, kind_set kinds, bool pedantic,
                       const bool *is_enabled)
{
    *table = (hazard_table){ .cpu = cpu };
    unsigned count = 0;
    for (const hazard_row *row = hazard_rows; row < hazard_rows + hazard_row_count; row++) {
        const uint8_t *waits = row->wait[cpu];
        if (!(waits[0] | waits[1] | waits[2] | waits[3]) || (hazard_is_pedantic(row) && !pedantic) ||
            (is_enabled && !is_enabled[row->rule]) || !(row->first.kinds & kinds) ||
            !(row->second.kinds & kinds) || (row->when == WHEN_DGEMM_BETWEEN && !(kinds & KIND(DGEMM))))
            continue;
        assert(count < MAX_TABLE_ROWS);
        row_set bit = (row_set)1 << count;
        table->rows[count++] = row;
        index_side(&table->first, &row->first, bit);
        index_side(&table->second, &row->second, bit);
        for (unsigned column = 0; column < PASS_COLUMNS; column++)
            for (unsigned found = 0; found < waits[column]; found++)
                table->longer_than[column][found] |= bit;
    }
}

static row_set rows_of_each(const row_set *index, uint64_t members)
{
    row_set rows = 0;
    for (; members; members &= members - 1)
        rows |= index[__builtin_ctzll(members)];
    return rows;
}

row_set rows_of_kinds(const side_index *side, kind_set kinds)
{
    row_set by_use = rows_of_each(side->by_use, kinds >> FIRST_USE_BIT | USE(NONE));
    kinds &= low_bits(FIRST_USE_BIT);
    return by_use & rows_of_each(side->by_kind, kinds) & ~rows_of_each(side->except_kind, kinds);
}

/* An s_nop does not count, so that -Wredundant sees what its removal would bring about. */
static bool has_only_between(const flow_inst *first, const flow_inst *second, kind_set kinds)
{
    unsigned count = 0;
    for (const flow_inst *each = first + 1; each < second && count < 2; each++)
        count += each->op == OP_s_nop ? 0 : each->kinds & kinds ? 1 : 2;
    return count == 1;
}

static bool meets_condition(const flow_graph *graph, hazard_condition when, const hazard_cause *cause,
                            const flow_inst *second, flow_operand operand)
{
    const flow_inst *first = &graph->insts.items[cause->producer];
    bool is_same_range = operand.first == cause->operand.first && operand.count == cause->operand.count;
    switch (when) {
    case WHEN_SAME_RANGE:
        return is_same_range;
    case WHEN_OTHER_RANGE:
        return !is_same_range;
    case WHEN_SAME_OPCODE:
        return first->op == second->op;
    case WHEN_OTHER_OPCODE:
        return first->op != second->op;
    case WHEN_SAME_RANGE_OTHER_OPCODE:
        return is_same_range && (first->op != second->op || first->passes != second->passes);
    case WHEN_SAME_HWREG:
        return hwreg_unpack(first->immediate).id == hwreg_unpack(second->immediate).id;
    case WHEN_DGEMM_BETWEEN:
        return has_only_between(first, second, KIND(DGEMM));
    case WHEN_ACCVGPR_BETWEEN:
        return has_only_between(first, second, KIND(ACCVGPR_READ) | KIND(ACCVGPR_WRITE));
    case WHEN_ALWAYS:
        break;
    }
    return true;
}

hazard_demand hazard_demand_of(const hazard_table *table, const flow_graph *graph, const hazard_cause *cause,
                               uint32_t consumer)
{
    const flow_inst *second = &graph->insts.items[consumer];
    const flow_operand *operands = flow_operands(graph, second);
    unsigned column = hazard_pass_column(graph->insts.items[cause->producer].passes);
    hazard_demand longest = { 0 };
    for (unsigned i = 0; i <= second->operand_count; i++) {
        flow_operand operand = i < second->operand_count ? operands[i] : NO_OPERAND;
        row_set rows = cause->rows & table->second.by_use[operand.use];
        uint32_t shared = operand.use == USE_NONE ? cause->intact
                          : rows                  ? operand_overlap(cause->operand, operand) & cause->intact
                                                  : 0;
        for (; rows && shared; rows &= rows - 1) {
            const hazard_row *row = table->rows[__builtin_ctzll(rows)];
            unsigned wait = row->wait[table->cpu][column];
            if (wait <= longest.wait || !meets_condition(graph, row->when, cause, second, operand))
                continue;
            unsigned low = __builtin_ctz(shared), end = 32 - __builtin_clz(shared);
            longest = (hazard_demand){ row, wait, { cause->operand.first + low, end - low, operand.use } };
        }
    }
    return longest;
}
