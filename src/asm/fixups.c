/* Values that are known only after the last statement. Each is written into its place or becomes a
 * relocation. */
#include "asm/emit.h"

#include "asm/symbols.h"
#include "syntax/literal.h"

void add_fixup(assembler *as, fixup pending)
{
    pending.section = as->section;
    pending.value = expr_copy(as->memory, pending.value);
    *vec_push(as->memory, &as->fixups) = pending;
}

static bool read_relocation_type(assembler *as, uint8_t *type)
{
    span where = token_span(as);
    str name;
    if (!accept_name(as, &name))
        return fail_at_token(as, "expected relocation name");
    for (*type = 0; *type < RELOCATION_TYPE_COUNT; ++*type) {
        if (relocation_types[*type].name && str_is(name, relocation_types[*type].name))
            return true;
    }
    return fail(as, "directive-value", where, "unknown relocation name: write one such as R_AMDGPU_REL32_LO");
}

bool add_relocation(assembler *as, int variant)
{
    (void)variant;
    location begin = token_span(as).begin;
    fixup pending = { .kind = FIXUP_EXPLICIT, .value = expr_number(as->in.scratch, 0) };
    if (!read_expression(as, &pending.place) || !expect_comma(as) || !read_relocation_type(as, &pending.type))
        return false;
    bool has_value = accept_char(as, ',');
    if (has_value && !read_passing_expression(as, &pending.value))
        return false;
    pending.where = span_since(as, begin);
    register_symbols_in(as, pending.value);
    add_fixup(as, pending);
    list_expression(as, "\t.reloc ", pending.place, ", ");
    list(as, "%s", relocation_types[pending.type].name);
    if (has_value)
        list_expression(as, ", ", pending.value, "");
    list(as, "\n");
    return true;
}

static bool is_numbered_register(str name)
{
    str file = name;
    while (file.size && digit_value(file.data[file.size - 1]) < 10)
        file.size--;
    return file.size < name.size && is_register_file(file);
}

/* Returns the lower-case name if that is a register's, as for V1 and VCC_LO. */
static const char *register_in_other_case(assembler *as, str name)
{
    char *lower = (char *)str_copy(as->in.scratch, name).data;
    for (size_t i = 0; i < name.size; i++)
        lower[i] = ascii_lower(lower[i]);
    register_range range;

    bool is_register = is_numbered_register(str_of(lower)) || special_register_named(str_of(lower), &range);
    return is_register && !str_is(name, lower) ? lower : NULL;
}

/* A misspelt register or constant becomes a relocation in silence, and only a linker would object. */
static void check_undefined_operand(assembler *as, const fixup *pending, symbol *named)
{
    str name = named->entry.name;
    const char *lower = register_in_other_case(as, name);
    if (lower && !as->options->no_strict) {
        fail(as, "strict-register-case", pending->where,
             "'%.*s' is an undefined symbol, not a register: register names are lower case; write %s",
             STR_ARG(name), lower);
        if (pending->value->kind == EXPR_SYMBOL)
            diag_fix(as->sink, pending->where, "%s", lower);
    } else if (!as->options->is_fragment && !named->was_reported) {
        named->was_reported = true;
        const char *suggestion = symbol_suggestion(as->in.scratch, &as->symbols, name);
        diag_warning(as->sink, "undefined-symbol", pending->where,
                     "'%.*s' is neither defined nor declared, so the operand is left to the linker%s",
                     STR_ARG(name), *suggestion ? suggestion : "; declare it with .globl if that is meant");
    }
}

static const symbol *first_symbol(const expr *tree)
{
    const symbol *found = tree->kind == EXPR_SYMBOL ? tree->symbol : NULL;
    for (size_t i = 0; i < tree->count && !found; i++)
        found = first_symbol(tree->operands[i]);
    return found;
}

static bool refuse_relative_constant(assembler *as, const fixup *pending, const expr_value *value)
{
    const symbol *late = first_symbol(pending->value);
    if (value->needs_layout)
        return fail(
            as, "strict-forward-constant", pending->where,
            "'%.*s' is a distance between labels, and would become a PC-relative relocation here; write the "
            "subtraction in the operand itself",
            STR_ARG(late->entry.name));
    fail(as, "strict-forward-constant", pending->where,
         "'%.*s' is used before it has a value, and would become a PC-relative relocation; move its .set "
         "above this line",
         STR_ARG(late->entry.name));
    diag_note(as->sink, (span){ late->where, late->where }, "it gets its value here");
    return false;
}

/* The loader gives these their values. */
static bool is_scratch_address(const symbol *named)
{
    return str_is(named->entry.name, "SCRATCH_RSRC_DWORD0") ||
           str_is(named->entry.name, "SCRATCH_RSRC_DWORD1");
}

static bool is_relative(const fixup *pending)
{
    return pending->kind == FIXUP_RELATIVE_LITERAL || pending->kind == FIXUP_BRANCH;
}

static bool check_operand(assembler *as, const fixup *pending, const expr_value *value)
{
    symbol *named = value->add;
    if (expr_value_is_number(value) && is_relative(pending) && !as->options->no_strict)
        return refuse_relative_constant(as, pending, value);
    if (named && pending->kind != FIXUP_BRANCH && !value->specifier && !symbol_is_defined(named) &&
        !named->is_declared && !named->entry.is_temporary && !is_scratch_address(named))
        check_undefined_operand(as, pending, named);
    return true;
}

static bool patch(assembler *as, const fixup *pending, int64_t value)
{
    unsigned bits = 8U * pending->size;
    if (pending->kind == FIXUP_BRANCH) {
        if (value % 4 && !as->options->no_strict)
            return fail(
                as, "strict-branch-alignment", pending->where,
                "the target is %lld bytes away, and a branch counts in words of 4; put .p2align 2 before it",
                (long long)value);
        value = (value - 4) / 4;
        if (!fits_signed(value, bits))
            return fail(
                as, "branch-range", pending->where,
                "branch size exceeds simm16: the target is %lld words away, and the reach is -32768 to 32767",
                (long long)value);
    } else if (!fits_either_way(value, bits) && !as->options->no_strict) {
        return fail(as, "strict-value-range", pending->where, "the value %lld would be cut to %u bits",
                    (long long)value, bits);
    }
    memcpy(pending->section->data.data + pending->offset, &value, pending->size);
    return true;
}

static relocation_type relocation_for(const fixup *pending, const expr_value *value, bool is_pc_relative)
{
    if (value->add && is_scratch_address(value->add))
        return R_AMDGPU_ABS32_LO;
    if (value->specifier)
        return value->specifier;
    if (pending->kind == FIXUP_BRANCH)
        return R_AMDGPU_REL16;
    if (pending->size == 8)
        return is_pc_relative ? R_AMDGPU_REL64 : R_AMDGPU_ABS64;
    return pending->size < 4 ? R_AMDGPU_NONE : is_pc_relative ? R_AMDGPU_REL32 : R_AMDGPU_ABS32;
}

static bool relocate(assembler *as, const fixup *pending, expr_value value)
{
    const symbol *base = value.subtract;
    if (base && !base->entry.section)
        return fail(as, "undefined-symbol", pending->where,
                    "symbol '%.*s' can not be undefined in a subtraction expression",
                    STR_ARG(base->entry.name));
    if (base && base->entry.section != pending->section)
        return fail(as, "expression-value", pending->where, "Cannot represent a difference across sections");
    if (base)
        value.constant = (int64_t)((uint64_t)value.constant + pending->offset - base->entry.value);

    symbol *named = value.add;
    if (named && !symbol_is_defined(named) && !as->options->is_fragment) {
        str name = named->entry.name;
        if (named->is_numbered) /* already reported */
            return false;
        if (pending->kind == FIXUP_BRANCH || named->entry.is_temporary)
            return fail(as, "undefined-symbol", pending->where,
                        pending->kind == FIXUP_BRANCH ? "undefined label '%.*s'%s"
                                                      : "Undefined temporary symbol %.*s%s",
                        STR_ARG(name), symbol_suggestion(as->in.scratch, &as->symbols, name));
    }
    relocation_type type = relocation_for(pending, &value, base || is_relative(pending));
    if (type == R_AMDGPU_NONE)
        return fail(as, "expression-value", pending->where,
                    "an address needs 4 or 8 bytes, and this has %u: %s", pending->size,
                    expr_explain(as->in.scratch, &as->symbols, pending->value));
    if (pending->kind == FIXUP_BRANCH) /* llvm-mc encodes a distance of 0 */
        patch(as, pending, 0);
    *vec_push(as->memory, &pending->section->relocations) =
        (object_relocation){ .offset = pending->offset,
                             .type = type,
                             .symbol = named ? &named->entry : NULL,
                             .addend = value.constant,
                             .where = pending->where };
    return true;
}

static bool resolve_explicit(assembler *as, const fixup *pending, const expr_value *value)
{
    expr_value place;
    if (expr_evaluate(&as->symbols, pending->place, &place) || place.subtract || value->subtract ||
        (place.add && !place.add->entry.section))
        return fail(as, "expression-value", pending->where, ".reloc offset is not absolute nor a label");
    object_section *section = place.add ? place.add->entry.section : pending->section;
    uint64_t offset = (uint64_t)place.constant + (place.add ? place.add->entry.value : 0);
    if (offset > section->data.size || relocation_types[pending->type].size > section->data.size - offset)
        return fail(as, "expression-value", pending->where, ".reloc offset is outside section '%.*s'",
                    STR_ARG(section->name));
    *vec_push(as->memory, &section->relocations) =
        (object_relocation){ .offset = offset,
                             .type = pending->type,
                             .symbol = value->add ? &value->add->entry : NULL,
                             .addend = value->constant,
                             .is_explicit = true,
                             .where = pending->where };
    return true;
}

static bool resolve(assembler *as, const fixup *pending)
{
    expr_value value;
    expr_fault fault = expr_evaluate(&as->symbols, pending->value, &value);
    bool is_listed = as->listing || (as->options->is_fragment && as->symbols.culprit);
    as->has_halted |= fault >= EXPR_TOO_DEEP;
    if (fault == EXPR_NOT_RELOCATABLE && is_listed)
        return true;
    if (fault)
        return fail(as, "expression-value", pending->where, "expected relocatable expression: %s",
                    expr_explain(as->in.scratch, &as->symbols, pending->value));
    if (pending->kind == FIXUP_EXPLICIT)
        return as->listing || resolve_explicit(as, pending, &value);
    if (pending->kind != FIXUP_DATA && !check_operand(as, pending, &value))
        return false;
    if (as->listing)
        return true;

    const object_symbol *to = value.add ? &value.add->entry : NULL;
    if (to && to->special_index == SHN_ABS && !value.subtract && !is_relative(pending) &&
        (value.specifier == R_AMDGPU_ABS32_LO || value.specifier == R_AMDGPU_ABS32_HI)) {
        uint64_t whole = to->value + (uint64_t)value.constant;
        return patch(as, pending, (uint32_t)(value.specifier == R_AMDGPU_ABS32_HI ? whole >> 32 : whole));
    }
    if (expr_value_is_number(&value) && !is_relative(pending))
        return patch(as, pending, value.constant);
    if (to && is_relative(pending) && !value.subtract && !value.specifier &&
        to->section == pending->section && to->binding == STB_LOCAL)
        return patch(as, pending, (int64_t)(to->value + (uint64_t)value.constant - pending->offset));
    return relocate(as, pending, value);
}

void fixups_resolve(assembler *as)
{
    /* Those of .reloc come last, as in llvm-mc. */
    for (int is_late = 0; is_late <= 1; is_late++) {
        vec_for_each (each, &as->fixups) {
            if (!as->has_halted && is_late == (each->kind == FIXUP_EXPLICIT))
                resolve(as, each);
        }
    }
}
