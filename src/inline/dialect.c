#include "inline/dialect.h"

#include "isa/forms.h"

#include <fnmatch.h>

// clang-format off
static const char *const amdgpu_prefixes[] = {
    "v_", "s_", "ds_", "buffer_", "tbuffer_", "global_", "flat_", "scratch_", "image_", ".amdgcn", ".amdhsa",
};

/* These are shell patterns. */
static const char *const rdna_modifiers[] = {
    "dpp8", "dlc", "row_share", "row_xmask", "null", "TH_*", "SCOPE_*",
    "HW_REG_WAVE_*", "HW_REG_HW_ID[12]", "HW_REG_SHADER_CYCLES*", "HW_REG_IB_STS2",
};

/* Those of CDNA, and those that older processors had and people still write by mistake. */
static const char *const not_rdna_mnemonics[] = {
    "v_mfma*", "v_smfmac*", "v_accvgpr*",
    "v_addc_u32*", "v_subb_u32*", "v_subbrev_u32*", "v_lsh[lr]_b*", "v_ashr_i*",
};
// clang-format on

/* The first word of a line, after its labels. It is empty for a comment. */
static str mnemonic_of(str line)
{
    for (;;) {
        line = str_trim(line);
        size_t size = 0;
        while (size < line.size && !strchr(" \t:;,(/#", line.data[size]))
            size++;
        if (!size || size == line.size || line.data[size] != ':' ||
            str_starts_with(str_drop(line, size), STR("::")))
            return (str){ line.data, size };
        line = str_drop(line, size + 1);
    }
}

static bool has_amdgpu_prefix(str mnemonic)
{
    for (size_t i = 0; i < COUNT_OF(amdgpu_prefixes); i++) {
        str prefix = str_of(amdgpu_prefixes[i]);
        if (mnemonic.size > prefix.size &&
            str_equal_ignoring_case((str){ mnemonic.data, prefix.size }, prefix))
            return true;
    }
    return false;
}

/* x86 has the constraint "v" too, for instructions such as vaddps. */
static bool may_be_avx(str mnemonic)
{
    return str_starts_with(mnemonic, STR("v")) && !memchr(mnemonic.data, '_', mnemonic.size);
}

dialect dialect_of(const asm_statement *statement)
{
    str text = buffer_str(&statement->text.bytes), first = { 0 };
    for (str rest = text; rest.size;) {
        str mnemonic = mnemonic_of(str_split(&rest, '\n'));
        if (has_amdgpu_prefix(mnemonic))
            return DIALECT_AMDGPU;
        if (!first.size)
            first = mnemonic;
    }
    if (!statement->is_extended && !statement->is_volatile && first.size && first.size == text.size)
        return DIALECT_LABEL;

    bool has_gpu_constraint = false;
    vec_for_each (operand, &statement->operands) {
        if (operand->constraint.kind == CONSTRAINT_FOREIGN)
            return DIALECT_FOREIGN;
        has_gpu_constraint |= operand->constraint.letter == 'v' || operand->constraint.letter == 's';
    }
    /* No instruction, or one that is misspelt. */
    bool is_amdgpu = !first.size || statement->names_target || (has_gpu_constraint && !may_be_avx(first)) ||
                     memmem(text.data, text.size, "vmcnt", 5) || memmem(text.data, text.size, "lgkmcnt", 7);
    return is_amdgpu ? DIALECT_AMDGPU : DIALECT_FOREIGN;
}

static bool has_word(str text, const char *const *patterns, size_t count)
{
    while (text.size) {
        str line = str_split(&text, '\n'), code = str_split(&line, ';');
        for (str word; (word = next_word(&code)).size;) {
            char copy[64] = "";
            /* The name of an operand is the user's own word. */
            if (word.size >= sizeof copy || str_starts_with(code, STR("]")))
                continue;
            memcpy(copy, word.data, word.size);
            for (size_t i = 0; i < count; i++)
                if ((patterns[i][0] == '*' || patterns[i][0] == copy[0]) && !fnmatch(patterns[i], copy, 0))
                    return true;
        }
    }
    return false;
}

static bool has_foreign_mnemonic(str text)
{
    while (text.size) {
        str mnemonic = mnemonic_of(str_split(&text, '\n'));
        opcode op;
        form_variant variant;
        if (mnemonic.size && !mnemonic_find(GFX950, mnemonic, &op, &variant) && mnemonic_is_foreign(mnemonic))
            return true;
    }
    return false;
}

bool dialect_is_rdna(const asm_statement *statement)
{
    str text = buffer_str(&statement->text.bytes);
    return !statement->names_target && !has_word(text, not_rdna_mnemonics, COUNT_OF(not_rdna_mnemonics)) &&
           (has_foreign_mnemonic(text) || has_word(text, rdna_modifiers, COUNT_OF(rdna_modifiers)));
}
