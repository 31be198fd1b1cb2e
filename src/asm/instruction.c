/* One instruction, from its operands to its bytes and its line in the listing. */
#include "asm/emit.h"
#include "asm/symbols.h"

/* llvm-mc takes a literal to be relative to the PC unless it is a difference or says otherwise. */
static bool is_relative(const expr *tree)
{
    if (tree->kind == EXPR_SYMBOL)
        return tree->specifier != R_AMDGPU_ABS32_LO && tree->specifier != R_AMDGPU_ABS32_HI &&
               tree->specifier != R_AMDGPU_ABS64;
    if (tree->kind == EXPR_SUBTRACT || tree->kind >= EXPR_MAX)
        return false;
    return tree->count &&
           (is_relative(tree->operands[0]) || (tree->count > 1 && is_relative(tree->operands[1])));
}

static fixup fixup_of(const matched_instruction *matched)
{
    const expr *value = matched->symbolic->symbolic;
    span where = { matched->symbolic->core, matched->symbolic->where.end };
    if (matched->pending == PENDING_BRANCH)
        return (fixup){ .value = value, .where = where, .size = 2, .kind = FIXUP_BRANCH };
    return (fixup){ .value = value,
                    .where = where,
                    .offset = 4,
                    .size = 4,
                    .kind = is_relative(value) ? FIXUP_RELATIVE_LITERAL : FIXUP_LITERAL };
}

static void list_with_fixup(assembler *as, const inst *instruction, const fixup *pending)
{
    static const char *const kinds[] = { [FIXUP_LITERAL] = "FK_Data_4",
                                         [FIXUP_RELATIVE_LITERAL] = "FK_PCRel_4",
                                         [FIXUP_BRANCH] = "fixup_si_sopp_br" };
    as->text.size = 0;
    expr_print(&as->text, pending->value);
    str value = buffer_str(&as->text);
    inst_print_line(as->listing, instruction, value, as->options->show_encoding);
    buffer_add_char(as->listing, '\n');
    if (as->options->show_encoding)
        list(as, "%*s;   fixup A - offset: %u, value: %.*s, kind: %s\n", LISTING_COMMENT_COLUMN, "",
             pending->offset, STR_ARG(value), kinds[pending->kind]);
}

static bool emit_instruction(assembler *as, const matched_instruction *matched)
{
    const inst *instruction = &matched->instruction;
    if (as->section->type == SHT_NOBITS)
        return fail(as, "directive-value", as->statement,
                    "BSS section '%.*s' cannot have non-zero bytes: put code in .text",
                    STR_ARG(as->section->name));
    uint32_t offset = (uint32_t)as->section->data.size;
    mark_origin(as, span_since(as, as->statement.begin));
    if (!emit_bytes(as, instruction->bits, instruction->size))
        return false;
    if (matched->pending != PENDING_NONE) {
        fixup pending = fixup_of(matched);
        if (as->listing)
            list_with_fixup(as, instruction, &pending);
        pending.offset += offset;
        register_symbols_in(as, pending.value);
        add_fixup(as, pending);
    } else if (as->listing) {
        inst_print_line(as->listing, instruction, STR(""), as->options->show_encoding);
        buffer_add_char(as->listing, '\n');
    }
    return true;
}

bool assemble_instruction(assembler *as, str mnemonic)
{
    const asm_options *options = as->options;
    reader *in = &as->in;
    reader_operands(in);
    match_options how = { .gpu = &as->out->gpu, .sink = as->sink, .strict = !options->no_strict };
    written_instruction written = { .mnemonic = mnemonic,
                                    .where = as->statement,
                                    .operands = in->operands.items,
                                    .operand_count = in->operands.count,
                                    .end = token_span(as).begin };
    matched_instruction matched;
    if (!(options->match ? options->match(options->match_context, &how, &written, &matched)
                         : match_instruction(&how, &written, &matched)))
        return false;
    count_registers(as, written.operands, written.operand_count);
    return emit_instruction(as, &matched);
}
