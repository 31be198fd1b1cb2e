#include "asm/symbols.h"

#include "asm/emit.h"

static void unregister_symbol(symbol *which)
{
    which->previous->next = which->next;
    which->next->previous = which->previous;
    which->previous = which->next = NULL;
}

void register_symbol(assembler *as, symbol *which)
{
    if (which->next)
        return;
    which->previous = as->registered.previous;
    which->next = &as->registered;
    which->previous->next = as->registered.previous = which;
}

void register_symbols_in(assembler *as, const expr *tree)
{
    if (tree->kind == EXPR_SYMBOL)
        register_symbol(as, tree->symbol);
    for (size_t i = 0; i < tree->count && !tree->is_constant; i++)
        register_symbols_in(as, tree->operands[i]);
}

static bool refuse_redefinition(assembler *as, const symbol *old, span where, const char *message)
{
    fail(as, "symbol-redefined", where, "%s", message);
    if (old->where != NO_LOCATION)
        diag_note(as->sink, (span){ old->where, old->where }, "%s",
                  old->where == where.begin
                      ? "a label that is expanded twice needs \\@ in its name, or a number for a name"
                      : "the first definition is here");
    else if (old->variable)
        diag_note(as->sink, where, "it is predefined or comes from -defsym; guard this line with .ifndef");
    return false;
}

bool define_label(assembler *as, symbol *label, span where)
{
    if (label->is_redefinable) {
        label = symbol_supersede(&as->symbols, label);
        label->variable = NULL;
        label->is_redefinable = false;
    }
    if (symbol_is_defined(label))
        return refuse_redefinition(
            as, label, where,
            arena_printf(as->in.scratch, "symbol '%.*s' is already defined", STR_ARG(label->entry.name)));
    label->entry.section = as->section;
    label->entry.value = object_section_size(as->section);
    label->where = where.begin;
    if (as->section->flags & SHF_TLS)
        label->entry.type = STT_TLS;
    register_symbol(as, label);
    return true;
}

bool write_label(assembler *as, symbol *label, span where)
{
    if (!define_label(as, label, where))
        return false;
    list_name(as, "", label->entry.name, ":\n");
    return true;
}

symbol *set_constant(assembler *as, symbol *variable, int64_t value)
{
    if (variable->variable)
        variable = symbol_supersede(&as->symbols, variable);
    /* A use copies the number, so a loop counter can keep its one node. */
    if (variable->variable && variable->variable->kind == EXPR_NUMBER && variable->owns_number)
        ((expr *)variable->variable)->value = value;
    else
        variable->variable = expr_number(as->memory, value);
    variable->owns_number = true;
    return variable;
}

static symbol *assign(assembler *as, symbol *variable, const expr *value)
{
    if (variable->is_redefinable) {
        variable = symbol_supersede(&as->symbols, variable);
        if (variable->next) /* llvm-mc makes a new symbol, which goes to the end of the table */
            unregister_symbol(variable);
    }
    if (value->kind == EXPR_NUMBER)
        set_constant(as, variable, value->value);
    else
        variable->variable = expr_copy(as->memory, value);
    register_symbol(as, variable);
    register_symbols_in(as, value);
    return variable;
}

bool read_assignment(assembler *as, str name, assignment_kind kind)
{
    location begin = token_span(as).begin;
    const expr *value;
    if (!read_passing_expression(as, &value) || !expect_end(as))
        return false;
    span where = span_since(as, begin);
    if (str_is(name, "."))
        return emit_up_to(as, value, 0, where);
    if (value->kind == EXPR_SYMBOL && value->specifier)
        return fail(as, "expression-value", where, "relocation specifier not permitted in symbol equating");
    symbol *variable = symbol_named(&as->symbols, name);
    if (symbol_is_defined(variable) && (kind == BY_EQUIV || !variable->is_redefinable))
        return refuse_redefinition(as, variable, where,
                                   arena_printf(as->in.scratch, "redefinition of '%.*s'", STR_ARG(name)));
    variable = assign(as, variable, value);
    variable->is_redefinable = kind != BY_EQUIV;
    variable->where = begin;
    if (as->listing) {
        list_name(as, ".set ", name, ", ");
        list_expression(as, "", value, "\n");
        if (kind != BY_EQUALS_SIGN)
            list_name(as, "\t.no_dead_strip\t", name, "\n");
    }
    return true;
}

#define for_each_registered(each, as)                                                                        \
    for (symbol * (each) = (as)->registered.next; (each) != &(as)->registered; (each) = (each)->next)

static void resolve_variable(assembler *as, symbol *variable)
{
    object_symbol *entry = &variable->entry;
    expr_value value;
    expr_fault fault = expr_evaluate(&as->symbols, variable->variable, &value);
    if (!fault && expr_value_is_number(&value)) {
        entry->special_index = SHN_ABS;
        entry->value = (uint64_t)value.constant;
    } else if (!fault && !value.subtract && value.add->entry.section) {
        entry->section = value.add->entry.section;
        entry->value = value.add->entry.value + (uint64_t)value.constant;
        if (entry->type == STT_NOTYPE && value.add->entry.type != STT_SECTION)
            entry->type = value.add->entry.type;
        if (!variable->size)
            variable->size = value.add->size;
    } else {
        bool is_hopeless = fault > EXPR_NOT_RELOCATABLE;
        bool is_written = !entry->is_temporary && as->options->for_output;
        /* One that stands for an undefined symbol is left out, and its uses name that symbol. */
        bool is_left_out = !fault && !value.subtract;
        if ((is_hopeless && !entry->is_temporary) || (is_written && !is_left_out))
            fail(as, "expression-value", (span){ variable->where, variable->where }, "%s%s",
                 fault == EXPR_CYCLIC ? "" : "expression could not be evaluated: ",
                 expr_explain(as->in.scratch, &as->symbols, variable->variable));
        if (fault == EXPR_CYCLIC) /* as in llvm-mc, so that a cycle is reported once */
            ((symbol *)as->symbols.culprit)->variable = expr_number(as->memory, 0);
        as->has_halted |= fault >= EXPR_TOO_DEEP;
        entry->is_temporary = true;
    }
}

void symbols_resolve(assembler *as)
{
    as->symbols.is_complete = true;
    for_each_registered(each, as)
    {
        if (each->variable && !as->has_halted)
            resolve_variable(as, each);
        else if (each->is_numbered && !symbol_is_defined(each) && !as->options->is_fragment)
            fail(as, "undefined-symbol", (span){ each->where, each->where },
                 "directional label undefined: no label with this number follows");
    }
}

static void resolve_size(assembler *as, symbol *which)
{
    int64_t size;
    if (expr_absolute(&as->symbols, which->size, &size))
        which->entry.size = (uint64_t)size;
    else if (as->options->for_output && !which->entry.is_temporary)
        fail(as, "expression-value", (span){ which->where, which->where },
             "Size expression must be absolute. For '%.*s': %s", STR_ARG(which->entry.name),
             expr_explain(as->in.scratch, &as->symbols, which->size));
}

void symbols_finish(assembler *as)
{
    object *out = as->out;
    out->symbols.count = 0;
    for_each_registered(each, as)
    {
        object_symbol *entry = &each->entry;
        if (entry->type == STT_SECTION)
            entry->name = STR("");
        if (!each->has_binding && !each->is_signature && !object_symbol_is_defined(entry))
            entry->binding = STB_GLOBAL;
        if (each->size)
            resolve_size(as, each);
        *vec_push(out->memory, &out->symbols) = entry;
    }
}
