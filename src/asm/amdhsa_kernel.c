/* The .amdhsa_kernel block. A compiler writes values that depend on symbols set later in the file, so each
 * word of the descriptor is built as an expression. */
#include "asm/amdhsa.h"
#include "isa/registers.h"
#include "object/descriptor.h"
#include "support/spelling.h"

#include <inttypes.h>

enum { WORD_COUNT = DESCRIPTOR_SIZE / 2, PRELOAD_LENGTH_LIMIT = 16, ACCUM_OFFSET_LIMIT = 256 };

typedef struct {
    assembler *as;
    processor cpu;
    symbol *code;
    descriptor_key last_key;
    descriptor_source source;
    const expr *late[KD_COUNT];      /* the values that are not known yet; the others are in `source` */
    const expr *late_bits[KD_COUNT]; /* what they put in their fields */
    const expr *words[WORD_COUNT];   /* by half their offset */
} kernel_block;

static uint32_t value_of(const kernel_block *block, descriptor_key key)
{
    return block->source.written.values[key];
}

static bool was_written(const kernel_block *block, descriptor_key key)
{
    return block->source.written.spans[key].begin != NO_LOCATION;
}

static const expr *number(const kernel_block *block, int64_t value)
{
    return expr_number(block->as->memory, value);
}

static const expr *tree_of(const kernel_block *block, descriptor_key key)
{
    return block->late[key] ? block->late[key] : number(block, value_of(block, key));
}

static const expr *with(const kernel_block *block, const expr *left, expr_kind kind, int64_t right)
{
    return expr_binary(block->as->memory, kind, left, number(block, right));
}

static const expr *larger_of(const kernel_block *block, const expr *left, int64_t right)
{
    return expr_call(block->as->memory, EXPR_MAX, (const expr *[]){ left, number(block, right) }, 2);
}

static uint32_t mask_of(descriptor_key key)
{
    return descriptor_field_max(key) << descriptor_fields[key].bit;
}

/* A listing shows the steps by which a word was made, so only an object can do without them. */
static void set_bits(kernel_block *block, descriptor_key key, const expr *bits)
{
    arena *memory = block->as->memory;
    const descriptor_field *place = &descriptor_fields[key];
    const expr **word = &block->words[place->word / 2];
    if (!bits->is_constant)
        block->late_bits[key] = bits;
    if (place->width == 32) {
        *word = bits;
    } else if (bits->is_constant && (*word)->is_constant && !block->as->listing) {
        *word = number(block, ((*word)->value & ~mask_of(key)) | bits->value << place->bit);
    } else {
        const expr *others = expr_unary(memory, EXPR_COMPLEMENT, number(block, mask_of(key)));
        *word = expr_binary(memory, EXPR_OR, expr_binary(memory, EXPR_AND, *word, others),
                            with(block, bits, EXPR_SHIFT_LEFT, place->bit));
    }
}

/* Keys. */

static bool refuse_key(kernel_block *block, str name, span where)
{
    static const struct {
        const char *name, *needs;
    } foreign[] = {
        { ".amdhsa_wavefront_size32", "gfx10+" },      { ".amdhsa_memory_ordered", "gfx10+" },
        { ".amdhsa_forward_progress", "gfx10+" },      { ".amdhsa_shared_vgpr_count", "gfx10 or gfx11" },
        { ".amdhsa_inst_pref_size", "gfx11+" },        { ".amdhsa_round_robin_scheduling", "gfx12+" },
        { ".amdhsa_named_barrier_count", "gfx1250+" },
    };
    assembler *as = block->as;
    const char *cpu = processors[block->cpu].name;
    for (size_t i = 0; i < COUNT_OF(foreign); i++) {
        if (str_is(name, foreign[i].name))
            return fail(as, "descriptor-key", where, "directive requires %s; remove it for %s",
                        foreign[i].needs, cpu);
    }
    if (str_is(name, ".amdhsa_workgroup_processor_mode"))
        return fail(as, "descriptor-key", where, "directive unsupported on %s; remove it", cpu);
    speller search = speller_for(name);
    speller_offer(&search, ".end_amdhsa_kernel");
    for (descriptor_key key = 0; key < KD_COUNT; key++) {
        if (descriptor_has_key(block->cpu, key))
            speller_offer(&search, descriptor_fields[key].name.data);
    }
    if (search.best)
        return fail(as, "descriptor-key", where, "unknown .amdhsa_kernel directive; did you mean '%s'?",
                    search.best);
    return fail(
        as, "descriptor-key", where, "unknown .amdhsa_kernel directive%s",
        str_starts_with(name, STR(".amdhsa_"))
            ? ""
            : ": only .amdhsa_ keys, and no macros or conditionals, may come before .end_amdhsa_kernel");
}

static bool refuse_on_processor(kernel_block *block, descriptor_key key, span where)
{
    const char *cpu = processors[block->cpu].name;
    processor_set has_it = descriptor_fields[key].processors;
    if (has_it == FROM(GFX90A))
        return fail(block->as, "descriptor-key", where, "directive requires gfx90a+; remove it for %s", cpu);
    const char *advice = "remove it";
    if (key == KD_enable_private_segment)
        advice = "use .amdhsa_system_sgpr_private_segment_wavefront_offset";
    else if (key == KD_system_sgpr_private_segment_wavefront_offset)
        advice = "use .amdhsa_enable_private_segment";
    return fail(block->as, "descriptor-key", where,
                "directive is not supported %s architected flat scratch; on %s, %s",
                processors[block->cpu].architected_flat_scratch ? "with" : "without", cpu, advice);
}

static uint32_t largest_value(processor cpu, descriptor_key key)
{
    switch (key) {
    case KD_next_free_vgpr:
        return (descriptor_field_max(key) + 1) * descriptor_vgpr_granule(cpu);
    case KD_next_free_sgpr:
        return SGPR_COUNT;
    case KD_user_sgpr_kernarg_preload_length:
        return PRELOAD_LENGTH_LIMIT;
    case KD_accum_offset:
    case KD_user_sgpr_count:
        return UINT32_MAX; /* checked at the end of the block */
    default:
        return descriptor_fields[key].width ? descriptor_field_max(key) : 1;
    }
}

static bool must_be_known(descriptor_key key)
{
    return descriptor_fields[key].user_sgprs || key == KD_user_sgpr_count ||
           key == KD_user_sgpr_kernarg_preload_offset;
}

static bool set_key(kernel_block *block, descriptor_key key, const expr *tree, span name)
{
    assembler *as = block->as;
    int64_t value = 0;
    bool is_known = expr_absolute(&as->symbols, tree, &value);
    if (!is_known && must_be_known(key))
        return fail(as, "descriptor-value", name,
                    "directive should have resolvable expression: set its symbols before the block");
    uint32_t largest = largest_value(block->cpu, key);
    if ((uint64_t)value > largest)
        return fail(as, "descriptor-value", block->source.written.spans[key],
                    "value out of range: %s takes 0 to %u, not %" PRId64, descriptor_fields[key].name.data,
                    largest, value);
    if (key == KD_reserve_xnack_mask && value != value_of(block, key))
        return fail(as, "descriptor-value", name,
                    ".amdhsa_reserve_xnack_mask does not match target id: it must be %s",
                    value ? "0 with xnack-" : "1 unless the target has xnack-");
    block->source.written.values[key] = value;
    block->late[key] = is_known ? NULL : tree;
    if (!descriptor_fields[key].is_derived)
        set_bits(block, key, tree_of(block, key));
    return true;
}

/* Keys mostly come in the table's order, so the search starts at the last one. Returns KD_COUNT if there is
 * none. */
static descriptor_key find_key(kernel_block *block, str name)
{
    for (size_t i = 0; i < KD_COUNT; i++) {
        descriptor_key key = (block->last_key + i) % KD_COUNT;
        if (str_equal(name, descriptor_fields[key].name))
            return block->last_key = key;
    }
    return KD_COUNT;
}

static bool read_key(kernel_block *block, str name, span where)
{
    assembler *as = block->as;
    descriptor_key key = find_key(block, name);
    if (key == KD_COUNT)
        return refuse_key(block, name, where);
    span *written = &block->source.written.spans[key];
    if (was_written(block, key)) {
        fail(as, "descriptor-key", token_span(as), ".amdhsa_ directives cannot be repeated");
        diag_note(as->sink, *written, "it has its value from here");
        return false;
    }
    location begin = token_span(as).begin;
    const expr *tree;
    if (!read_expression(as, &tree))
        return false;
    *written = span_since(as, begin);
    return descriptor_has_key(block->cpu, key) ? set_key(block, key, tree, where)
                                               : refuse_on_processor(block, key, where);
}

static bool read_keys(kernel_block *block)
{
    assembler *as = block->as;
    for (bool ok = true, line_ok = true;; ok &= line_ok) {
        str name;
        bool has_line = (line_ok && !at_end(as)) || next_line(as);
        span where = token_span(as);
        if (!has_line || !accept_name(as, &name))
            return fail(as, "directive-syntax", where, "expected .amdhsa_ directive or .end_amdhsa_kernel");
        if (str_is(name, ".end_amdhsa_kernel"))
            return ok;
        bool is_key = str_starts_with(name, STR(".amdhsa_"));
        line_ok = read_key(block, name, where);
        if (!is_key)
            return false;
    }
}

/* What depends on several keys. llvm-mc reports most of it at the end of the block. */

PRINTF_LIKE(3, 4) static bool refuse_block(kernel_block *block, descriptor_key key, const char *format, ...)
{
    assembler *as = block->as;
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vprintf(as->memory, format, arguments);
    va_end(arguments);
    fail(as, "descriptor-value", token_span(as), "%s", message);
    if (was_written(block, key))
        diag_note(as->sink, block->source.written.spans[key], "%s is set here",
                  descriptor_fields[key].name.data);
    return false;
}

static bool require(kernel_block *block, descriptor_key key, const char *meaning)
{
    return was_written(block, key) || refuse_block(block, key, "%s directive is required: %s",
                                                   descriptor_fields[key].name.data, meaning);
}

/* A register count is stored as its number of blocks, less one. */
static void set_blocks(kernel_block *block, descriptor_key key, const expr *count, unsigned granule)
{
    const expr *arguments[] = { larger_of(block, count, 1), number(block, granule) };
    const expr *rounded = expr_call(block->as->memory, EXPR_ALIGN_TO, arguments, COUNT_OF(arguments));
    const expr *bits = with(block, with(block, rounded, EXPR_DIVIDE, granule), EXPR_SUBTRACT, 1);
    int64_t value;
    set_bits(block, key, expr_absolute(&block->as->symbols, bits, &value) ? number(block, value) : bits);
}

static void set_register_counts(kernel_block *block)
{
    arena *memory = block->as->memory;
    set_blocks(block, KD_next_free_vgpr, tree_of(block, KD_next_free_vgpr),
               descriptor_vgpr_granule(block->cpu));

    const expr *reserved[] = { tree_of(block, KD_reserve_vcc),
                               processors[block->cpu].architected_flat_scratch
                                   ? number(block, 1)
                                   : tree_of(block, KD_reserve_flat_scratch),
                               tree_of(block, KD_reserve_xnack_mask) };
    const expr *sgprs = expr_binary(memory, EXPR_ADD, tree_of(block, KD_next_free_sgpr),
                                    expr_call(memory, EXPR_EXTRA_SGPRS, reserved, COUNT_OF(reserved)));
    set_blocks(block, KD_next_free_sgpr, sgprs, SGPR_GRANULE);
}

static bool set_user_sgprs(kernel_block *block, unsigned implied)
{
    uint32_t count = value_of(block, KD_user_sgpr_count), most = descriptor_field_max(KD_user_sgpr_count);
    if (count < implied)
        return refuse_block(
            block, KD_user_sgpr_count,
            "amdgpu_user_sgpr_count smaller than than implied by enabled user SGPRs: they take %u", implied);
    if (count > most)
        return refuse_block(block, KD_user_sgpr_count,
                            "too many user SGPRs enabled: %u, but the field holds %u", count, most);
    set_bits(block, KD_user_sgpr_count, number(block, count));

    if (block->late[KD_kernarg_size])
        return refuse_block(block, KD_kernarg_size,
                            "Kernarg size should be resolvable: set its symbols before the block");
    uint32_t length = value_of(block, KD_user_sgpr_kernarg_preload_length),
             size = value_of(block, KD_kernarg_size);
    uint32_t end = 4 * (length + value_of(block, KD_user_sgpr_kernarg_preload_offset));
    return !length || !size || end <= size ||
           refuse_block(block, KD_kernarg_size,
                        "Kernarg preload length + offset is larger than the kernarg segment size: "
                        "they reach byte %u of %u",
                        end, size);
}

static bool is_accum_offset(int64_t value)
{
    return value >= ACCUM_GRANULE && value <= ACCUM_OFFSET_LIMIT && value % ACCUM_GRANULE == 0;
}

static bool set_accum_offset(kernel_block *block)
{
    if (!require(block, KD_accum_offset,
                 "the number of VGPRs below the AGPRs, rounded up to a multiple of 4"))
        return false;
    uint32_t offset = value_of(block, KD_accum_offset);
    uint32_t allocation = align_up(MAX(value_of(block, KD_next_free_vgpr), 1), ACCUM_GRANULE);
    if (!block->late[KD_accum_offset] && !is_accum_offset(offset))
        return refuse_block(block, KD_accum_offset,
                            "accum_offset should be in range [4..256] in increments of 4");
    if (!block->late[KD_next_free_vgpr] && offset > allocation)
        return refuse_block(
            block, KD_accum_offset,
            "accum_offset exceeds total VGPR allocation: .amdhsa_next_free_vgpr, which counts VGPRs "
            "and AGPRs together, allows %u",
            allocation);
    set_bits(block, KD_accum_offset,
             with(block, with(block, tree_of(block, KD_accum_offset), EXPR_DIVIDE, ACCUM_GRANULE),
                  EXPR_SUBTRACT, 1));
    return true;
}

static bool set_derived(kernel_block *block)
{
    unsigned implied = descriptor_implied_user_sgprs(&block->source.written);
    if (!was_written(block, KD_user_sgpr_count))
        block->source.written.values[KD_user_sgpr_count] = implied;
    /* Preloaded arguments need their registers even if the code never names them. */
    if (value_of(block, KD_user_sgpr_kernarg_preload_length))
        block->late[KD_next_free_sgpr] =
            larger_of(block, tree_of(block, KD_next_free_sgpr), value_of(block, KD_user_sgpr_count));
    if (!require(block, KD_next_free_vgpr, "one more than the highest vector register in use") ||
        !require(block, KD_next_free_sgpr, "one more than the highest SGPR in use"))
        return false;
    set_register_counts(block);
    return set_user_sgprs(block, implied) &&
           (!descriptor_has_key(block->cpu, KD_accum_offset) || set_accum_offset(block));
}

/* Output. */

static const expr *listed_value(const kernel_block *block, descriptor_key key)
{
    const descriptor_field *place = &descriptor_fields[key];
    if (place->width == 32 || (place->is_derived && key != KD_user_sgpr_count && key != KD_accum_offset))
        return tree_of(block, key);
    const expr *bits = with(block, with(block, block->words[place->word / 2], EXPR_AND, mask_of(key)),
                            EXPR_SHIFT_RIGHT, place->bit);
    return key == KD_accum_offset ? with(block, with(block, bits, EXPR_ADD, 1), EXPR_MULTIPLY, ACCUM_GRANULE)
                                  : bits;
}

static void list_block(const kernel_block *block, buffer *out)
{
    buffer_printf(out, "\t.amdhsa_kernel %.*s\n", STR_ARG(block->code->entry.name));
    for (descriptor_key key = 0; key < KD_COUNT; key++) {
        if (!descriptor_lists_key(block->as->out, key))
            continue;
        buffer_printf(out, "\t\t%s ", descriptor_fields[key].name.data);
        expr_print(out, amdhsa_simplify(block->as, listed_value(block, key)));
        buffer_add_char(out, '\n');
    }
    buffer_add_text(out, "\t.end_amdhsa_kernel\n");
}

/* llvm-mc does not check a late value, which then spills into the fields beside it. */
static void resolve_late_values(assembler *as, void *context)
{
    kernel_block *block = context;
    descriptor *written = &block->source.written;
    for (descriptor_key key = 0; key < KD_COUNT; key++) {
        int64_t value, bits = 0;
        if (!block->late[key])
            continue;
        if (!expr_absolute(&as->symbols, block->late[key], &value)) {
            /* A linker sets it, so nothing can be held against it. */
            written->values[key] = largest_value(block->cpu, key);
            continue;
        }
        written->values[key] = value;
        if (block->late_bits[key])
            expr_absolute(&as->symbols, block->late_bits[key], &bits);
        bool fits =
            key == KD_accum_offset ? is_accum_offset(value) : (uint64_t)bits <= descriptor_field_max(key);
        if (!fits && !as->options->no_strict)
            fail(as, "strict-descriptor-value", written->spans[key],
                 "value out of range: %s comes to %" PRId64 ", which its field cannot hold",
                 descriptor_fields[key].name.data, value);
    }
}

/* The descriptor's symbol takes after the kernel's as that stands now. */
static symbol *make_descriptor_symbol(assembler *as, symbol *code)
{
    symbol *label =
        symbol_named(&as->symbols, str_of(arena_printf(as->memory, "%.*s.kd", STR_ARG(code->entry.name))));
    label->entry.binding = code->has_binding         ? code->entry.binding
                           : symbol_is_defined(code) ? STB_LOCAL
                                                     : STB_GLOBAL;
    label->has_binding = label->is_declared = true;
    label->entry.visibility = code->entry.visibility;
    label->entry.type = STT_OBJECT;
    label->size = expr_number(as->memory, DESCRIPTOR_SIZE);
    /* Otherwise a linker could not fill in the distance to it. */
    if (code->entry.visibility == STV_DEFAULT)
        code->entry.visibility = STV_PROTECTED;
    return label;
}

static bool emit_block(kernel_block *block)
{
    assembler *as = block->as;
    span where = block->source.written.where;
    symbol *label = make_descriptor_symbol(as, block->code);
    if (!define_label(as, label, where))
        return false;
    block->source.section = as->section;
    block->source.offset = label->entry.value;
    mark_origin(as, where);
    const expr *entry =
        expr_binary(as->memory, EXPR_SUBTRACT, expr_symbol(as->memory, block->code, R_AMDGPU_REL64),
                    expr_symbol(as->memory, label, R_AMDGPU_NONE));
    for (unsigned offset = 0, size; offset < DESCRIPTOR_SIZE; offset += size) {
        size = descriptor_word_size(offset);
        if (!emit_value(as, offset == DESCRIPTOR_ENTRY_FIELD ? entry : block->words[offset / 2], size, where))
            return false;
    }
    *vec_push(as->out->memory, &as->out->descriptor_sources) = &block->source;
    defer(as, resolve_late_values, block);
    return true;
}

bool amdhsa_read_kernel(assembler *as)
{
    str name;
    if (!accept_name(as, &name))
        return fail(as, "directive-syntax", as->statement,
                    "unknown directive: .amdhsa_kernel needs the kernel's name");
    kernel_block *block = arena_new(as->out->memory, kernel_block);
    *block = (kernel_block){ .as = as, .cpu = as->out->gpu.cpu, .code = symbol_named(&as->symbols, name) };
    descriptor *written = &block->source.written;
    descriptor_defaults(&as->out->gpu, written);
    written->is_exact = true;
    written->where = span_since(as, as->statement.begin);
    const expr *zero = number(block, 0);
    for (size_t i = 0; i < WORD_COUNT; i++)
        block->words[i] = zero;
    for (descriptor_key key = 0; key < KD_COUNT; key++) {
        if (value_of(block, key) && !descriptor_fields[key].is_derived)
            set_bits(block, key, tree_of(block, key));
    }

    if (!read_keys(block) || !set_derived(block))
        return false;
    if (!as->listing)
        return emit_block(block);
    list_block(block, as->listing);
    return true;
}
