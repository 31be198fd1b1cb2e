/* Symbols that exist before the first line. With HSA they start with .amdgcn, without it .option and .kernel.
 */
#include "asm/amdhsa.h"
#include "asm/symbols.h"
#include "support/radix.h"

enum { STT_AMDGPU_HSA_KERNEL = 10 };

struct register_counters {
    symbol *symbols[FILE_SPECIAL + 1]; /* NULL for a file that has none */
    uint32_t used[FILE_SPECIAL];       /* only without HSA, where .set does not change the count */
};

static symbol *predefine(assembler *as, const char *name, int64_t value)
{
    return set_constant(as, symbol_named(&as->symbols, str_of(name)), value);
}

static void reset_counters(assembler *as)
{
    static const char *const names[2][FILE_SPECIAL] = {
        { [FILE_SGPR] = ".kernel.sgpr_count",
          [FILE_VGPR] = ".kernel.vgpr_count",
          [FILE_AGPR] = ".kernel.agpr_count" },
        { [FILE_SGPR] = ".amdgcn.next_free_sgpr", [FILE_VGPR] = ".amdgcn.next_free_vgpr" },
    };
    *as->counters = (struct register_counters){ 0 };
    for (register_file file = 0; file < FILE_SPECIAL; file++) {
        const char *name = names[as->out->gpu.is_hsa][file];
        if (name) {
            as->counters->symbols[file] = predefine(as, name, 0);
            as->counters->symbols[file]->is_redefinable = true;
        }
    }
}

static void set_counter(assembler *as, register_file file, uint64_t value)
{
    symbol **counter = &as->counters->symbols[file];
    *counter = set_constant(as, *counter, (int64_t)value);
}

static void count_range(assembler *as, register_file file, uint32_t end)
{
    struct register_counters *counters = as->counters;
    symbol **counter = &counters->symbols[file];
    if ((*counter)->entry.is_temporary) /* a .set has superseded it */
        *counter = symbol_find(&as->symbols, (*counter)->entry.name);
    int64_t value;
    if (as->out->gpu.is_hsa) {
        if ((*counter)->variable && expr_absolute(&as->symbols, (*counter)->variable, &value) && value < end)
            set_counter(as, file, end);
    } else if (end > counters->used[file] && (*counter)->variable) {
        counters->used[file] = end;
        set_counter(as, file, end);
        if (file != FILE_SGPR && counters->symbols[FILE_VGPR]->variable)
            set_counter(as, FILE_VGPR,
                        total_vgprs(as->out->gpu.cpu, counters->used[FILE_AGPR], counters->used[FILE_VGPR]));
    }
}

void count_registers(assembler *as, const operand *operands, size_t count)
{
    for (const operand *each = operands; each < operands + count; each++) {
        if (each->kind != OPERAND_REGISTER)
            continue;
        const symbol *counter = as->counters->symbols[each->reg.file];
        uint32_t end = each->reg.first + each->reg.count;
        if (counter && !(as->out->gpu.is_hsa && !counter->entry.is_temporary && symbol_is_number(counter) &&
                         counter->variable->value >= end))
            count_range(as, each->reg.file, end);
    }
}

bool begin_counted_kernel(assembler *as, int variant)
{
    if (as->out->gpu.is_hsa)
        return amdhsa_refuse_v2(as, variant);
    str name;
    if (!accept_name(as, &name))
        return fail_at_token(as, "expected symbol name");
    symbol_named(&as->symbols, name)->entry.type = STT_AMDGPU_HSA_KERNEL;
    reset_counters(as);
    list(as, "\t.amdgpu_hsa_kernel %.*s\n", STR_ARG(name));
    list_empty_line(as);
    return true;
}

static bool parse_integer(str text, int64_t *value)
{
    bool is_negative = text.data[0] == '-';
    uint64_t magnitude = 0;
    bool is_sound = str_to_integer(str_drop(text, is_negative), &magnitude);
    *value = (int64_t)(is_negative ? -magnitude : magnitude);
    return is_sound;
}

static bool define_from_option(assembler *as, const char *definition)
{
    str text = str_of(definition), name = str_split(&text, '=');
    int64_t value;
    if (!name.size || !text.size)
        return fail(as, "bad-option", NO_SPAN, "defsym must be of the form: sym=value: %s", definition);
    if (!parse_integer(text, &value))
        return fail(as, "bad-option", NO_SPAN, "value is not an integer: %s", text.data);
    symbol *defined = set_constant(as, symbol_named(&as->symbols, name), value);
    register_symbol(as, defined);
    list_name(as, ".set ", name, ", ");
    list_expression(as, "", defined->variable, "\n");
    return true;
}

bool predefine_symbols(assembler *as)
{
    const processor_info *cpu = &processors[as->out->gpu.cpu];
    bool is_hsa = as->out->gpu.is_hsa;
    predefine(as, is_hsa ? ".amdgcn.gfx_generation_number" : ".option.machine_version_major", cpu->major);
    predefine(as, is_hsa ? ".amdgcn.gfx_generation_minor" : ".option.machine_version_minor", cpu->minor);
    predefine(as, is_hsa ? ".amdgcn.gfx_generation_stepping" : ".option.machine_version_stepping",
              cpu->stepping);
    as->counters = arena_new(as->memory, struct register_counters);
    reset_counters(as);
    for (size_t i = 0; i < as->options->defsym_count; i++) {
        if (!define_from_option(as, as->options->defsyms[i]))
            return false;
    }
    return true;
}
