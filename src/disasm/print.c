/* Writes an object's outline as source. */
#include "disasm/disasm.h"
#include "disasm/outline.h"

#include <inttypes.h>

enum { WORDS_PER_LINE = 4, SHORTEST_ZERO_RUN = 16, SHORTEST_REPEAT = 16 };

typedef struct {
    const outline *plan;
    buffer *out;
    bool show_encoding;
    map section_names;
} printer;

static void print_string(buffer *out, str text)
{
    buffer_add_char(out, '"');
    for (size_t i = 0; i < text.size; i++) {
        unsigned char c = text.data[i];
        buffer_printf(out, c == '"' || c == '\\' ? "\\%c" : c < ' ' || c > '~' ? "\\%03o" : "%c", c);
    }
    buffer_add_char(out, '"');
}

static void print_about(buffer *out, const char *directive, const label *subject, const char *rest)
{
    buffer_printf(out, "\t%s %.*s%s\n", directive, STR_ARG(subject->name), rest);
}

static void print_attributes(buffer *out, const label *subject)
{
    static const char *const visibilities[] = { NULL, ".internal", ".hidden", ".protected" };
    const object_symbol *symbol = subject->symbol;
    if (symbol->binding != STB_LOCAL)
        print_about(out, symbol->binding == STB_WEAK ? ".weak" : ".globl", subject, "");
    if (symbol->visibility != STV_DEFAULT && !subject->is_protected_by_block)
        print_about(out, visibilities[symbol->visibility], subject, "");
    if (symbol->type == STT_FUNC || symbol->type == STT_OBJECT)
        print_about(out, ".type", subject, symbol->type == STT_FUNC ? ",@function" : ",@object");
    if (subject->end.size)
        buffer_printf(out, "\t.size %.*s, %.*s-%.*s\n", STR_ARG(subject->name), STR_ARG(subject->end),
                      STR_ARG(subject->name));
    else if (symbol->size && symbol->section)
        buffer_printf(out, "\t.size %.*s, %" PRIu64 "\n", STR_ARG(subject->name), symbol->size);
}

static void print_label(buffer *out, const object_section *section, const label *subject)
{
    if (subject->is_implied)
        return;
    if (subject->symbol && subject->symbol->type != STT_NOTYPE)
        buffer_add_char(out, '\n');
    if (subject->symbol)
        print_attributes(out, subject);
    /* It adds nothing now, but keeps the kernel aligned when code before it changes. */
    if (subject->is_entry && subject->offset && subject->offset % KERNEL_ALIGNMENT == 0 &&
        section->alignment >= KERNEL_ALIGNMENT)
        buffer_add_text(out, "\t.p2align 8\n");
    buffer_add(out, subject->name);
    buffer_add_text(out, ":\n");
}

static void print_words(buffer *out, const void *bytes, size_t count)
{
    buffer_add_text(out, "\t.long ");
    for (size_t i = 0; i < count; i++) {
        uint32_t word;
        memcpy(&word, (const char *)bytes + i * sizeof word, sizeof word);
        buffer_printf(out, i ? ", 0x%08x" : "0x%08x", word);
    }
}

/* Prints one line of the bytes from `offset` to `end`, and returns how many it took. */
static uint64_t print_data(buffer *out, const object_section *section, uint64_t offset, uint64_t end)
{
    uint64_t room = end - offset, size = section->type == SHT_NOBITS ? room : 0;
    const char *bytes = size ? NULL : section->data.data + offset;
    while (size < room && !bytes[size])
        size++;
    if (size >= SHORTEST_ZERO_RUN || !bytes) {
        size -= size == room ? 0 : (offset + size) % 4;
        buffer_printf(out, "\t.zero %" PRIu64, size);
    } else if (section->flags & SHF_STRINGS && section->entry_size == 1) {
        size = strnlen(bytes, room);
        buffer_add_text(out, size < room ? "\t.asciz " : "\t.ascii ");
        print_string(out, (str){ bytes, size });
        size += size < room;
    } else if (offset % 4 == 0 && room >= 4) {
        size = 4 * MIN(room / 4, WORDS_PER_LINE);
        print_words(out, bytes, size / 4);
    } else {
        size = 1;
        buffer_printf(out, "\t.byte 0x%02x", (unsigned char)*bytes);
    }
    buffer_add_char(out, '\n');
    return size;
}

static void print_statement(const printer *p, const statement *line)
{
    if (line->text.size) {
        buffer_add(p->out, line->text);
        return;
    }
    if (*line->is_exact) {
        inst_print_line(p->out, &line->instruction, line->operand, p->show_encoding);
    } else {
        print_words(p->out, line->bytes, line->size / 4);
        buffer_add_text(p->out, " ; ");
        inst_print(p->out, &line->instruction, (str){ 0 });
    }
    buffer_add_char(p->out, '\n');
}

/* How often the instruction comes in a row before `limit`. Compilers end their code with hundreds of s_nop.
 */
static size_t count_repeats(const section_outline *part, const statement *line, uint64_t limit)
{
    size_t count = 1;
    if (line->text.size || line->instruction.op != OP_s_nop)
        return count;
    while (line + count <= vec_last(&part->statements) && line[count].is_exact == line->is_exact &&
           line[count].offset == line->offset + count * line->size && line[count].offset < limit)
        count++;
    return count;
}

static uint64_t print_statements(const printer *p, const section_outline *part, size_t *next, uint64_t limit)
{
    const statement *line = &part->statements.items[*next];
    size_t count = count_repeats(part, line, limit);
    if (count < SHORTEST_REPEAT)
        count = 1;
    else
        buffer_printf(p->out, "\t.rept %zu\n", count);
    print_statement(p, line);
    if (count > 1)
        buffer_add_text(p->out, "\t.endr\n");
    *next += count;
    return count * line->size;
}

static void print_reloc(buffer *out, const reference *use, uint64_t here)
{
    buffer_add_text(out, "\t.reloc .");
    if (use->offset != here)
        buffer_printf(out, "+%" PRIu64, use->offset - here);
    buffer_printf(out, ", %s, ", relocation_types[use->type].name);
    reference_print(out, use, NULL);
    buffer_add_char(out, '\n');
}

/* An address in data reads better as `.quad table` than as a .reloc and zeros. Returns its size, or 0. */
static uint64_t print_address(buffer *out, const object_section *section, const reference *use,
                              uint64_t limit)
{
    size_t size = relocation_types[use->type].size;
    const object_symbol *symbol = use->target ? use->target->symbol : NULL;
    if ((use->type != R_AMDGPU_ABS64 && use->type != R_AMDGPU_ABS32) || !use->target ||
        use->offset + size > limit || (symbol && symbol->special_index == SHN_ABS) ||
        memcmp(section->data.data + use->offset, &(uint64_t){ 0 }, size) != 0)
        return 0;
    buffer_add_text(out, size == 8 ? "\t.quad " : "\t.long ");
    reference_print(out, use, NULL);
    buffer_add_char(out, '\n');
    return size;
}

static void print_contents(const printer *p, const section_outline *part)
{
    const object_section *section = part->section;
    uint64_t size = object_section_size(section), offset = 0;
#define OFFSET_OF(list, index) ((index) < (list).count ? (list).items[index].offset : size)
    for (size_t next_label = 0, next_use = 0, next_line = 0;;) {
        for (; next_label < part->labels.count && part->labels.items[next_label]->offset <= offset;
             next_label++)
            print_label(p->out, section, part->labels.items[next_label]);
        if (offset == size)
            return;
        uint64_t limit = next_label < part->labels.count ? part->labels.items[next_label]->offset : size;
        bool is_data = OFFSET_OF(part->statements, next_line) != offset;
        uint64_t end = offset + (is_data ? 1 : part->statements.items[next_line].size), taken = 0;
        if (is_data)
            limit = MIN(limit, OFFSET_OF(part->statements, next_line));
        for (; OFFSET_OF(part->references, next_use) < end; next_use++) {
            const reference *use = &part->references.items[next_use];
            if (is_data)
                taken = print_address(p->out, section, use,
                                      MIN(limit, OFFSET_OF(part->references, next_use + 1)));
            if (!taken && !use->is_stated)
                print_reloc(p->out, use, offset);
        }
        limit = MIN(limit, OFFSET_OF(part->references, next_use));
        if (!taken)
            taken = is_data ? print_data(p->out, section, offset, limit)
                            : print_statements(p, part, &next_line, limit);
        offset += taken;
    }
#undef OFFSET_OF
}

static void print_section_type(buffer *out, uint32_t type)
{
    static const char *const names[] = { [SHT_PROGBITS] = "progbits",
                                         [SHT_NOTE] = "note",
                                         [SHT_NOBITS] = "nobits",
                                         [SHT_INIT_ARRAY] = "init_array",
                                         [SHT_FINI_ARRAY] = "fini_array" };
    if (type < COUNT_OF(names) && names[type])
        buffer_printf(out, ",@%s", names[type]);
    else
        buffer_printf(out, ",@0x%x", type);
}

static void print_section_directive(printer *p, const object_section *section)
{
    static const struct {
        uint64_t flag;
        char letter;
    } letters[] = { { SHF_ALLOC, 'a' }, { SHF_EXCLUDE, 'e' }, { SHF_EXECINSTR, 'x' },
                    { SHF_WRITE, 'w' }, { SHF_MERGE, 'M' },   { SHF_STRINGS, 'S' },
                    { SHF_TLS, 'T' },   { SHF_GROUP, 'G' },   { SHF_GNU_RETAIN, 'R' } };
    const label *signature = section->group ? p->plan->label_of[section->group->index] : NULL;
    uint64_t flags = section->flags & ~(uint64_t)SHF_GROUP;
    if (!section->entry_size)
        flags &= ~(uint64_t)(SHF_MERGE | SHF_STRINGS);
    buffer *out = p->out;
    buffer_add_text(out, "\n\t.section ");
    print_string(out, section->name);
    buffer_add_text(out, ",\"");
    for (size_t i = 0; i < COUNT_OF(letters); i++) {
        if (letters[i].flag == SHF_GROUP ? section->group != NULL : flags & letters[i].flag)
            buffer_add_char(out, letters[i].letter);
    }
    buffer_add_char(out, '"');
    print_section_type(out, section->type);
    if (flags & SHF_MERGE)
        buffer_printf(out, ",%" PRIu64, section->entry_size);
    if (section->group)
        buffer_printf(out, ",%.*s%s", STR_ARG(signature ? signature->name : STR("group")),
                      section->is_comdat ? ",comdat" : "");
    void **seen = map_slot(p->plan->memory, &p->section_names, section->name);
    if (*seen)
        buffer_printf(out, ",unique,%u", section->ordinal);
    *seen = p;
    buffer_add_char(out, '\n');
    if (section->alignment > 1)
        buffer_printf(out, "\t.p2align %d\n", __builtin_ctzll(section->alignment));
}

static void print_sections(printer *p, bool with_code)
{
    for (size_t i = 0; i < p->plan->code->sections.count; i++) {
        const section_outline *part = &p->plan->sections[i];
        if (part->is_left_out || section_has_code(part->section) != with_code)
            continue;
        print_section_directive(p, part->section);
        print_contents(p, part);
    }
}

static void print_preamble(buffer *out, const object *code)
{
    if (code->gpu.is_hsa) {
        buffer_add_text(out, "\t.amdgcn_target \"");
        object_print_target(out, code);
        buffer_printf(out, "\"\n\t.amdhsa_code_object_version %u\n",
                      MAX(code->code_object_version, OLDEST_CODE_OBJECT_VERSION));
    } else {
        buffer_printf(out, "; -triple=amdgcn -mcpu=%s\n", processors[code->gpu.cpu].name);
    }
}

/* These come last, where a constant named like a modifier cannot change an instruction. */
static void print_other_symbols(const printer *p)
{
    if (p->plan->elsewhere.count)
        buffer_add_char(p->out, '\n');
    vec_for_each (each, &p->plan->elsewhere) {
        const object_symbol *symbol = (*each)->symbol;
        print_attributes(p->out, *each);
        if (symbol->special_index == SHN_COMMON)
            buffer_printf(p->out, "\t.comm %.*s, %" PRIu64 ", %d\n", STR_ARG((*each)->name), symbol->size,
                          symbol->value ? __builtin_ctzll(symbol->value) : 0);
        else if (symbol->special_index == SHN_AMDGPU_LDS)
            buffer_printf(p->out, "\t.amdgpu_lds %.*s, %" PRIu64 ", %" PRIu64 "\n", STR_ARG((*each)->name),
                          symbol->size, symbol->value);
        else if (object_symbol_is_defined(symbol))
            buffer_printf(p->out, "\t.set %.*s, %" PRId64 "\n", STR_ARG((*each)->name),
                          (int64_t)symbol->value);
    }
}

/* Linking makes these anew, and what is not loaded holds addresses that would go stale. */
static bool is_made_by_linker(const object_section *section)
{
    return str_is(section->name, ".got") || str_is(section->name, ".relro_padding") ||
           !(section->flags & (SHF_ALLOC | SHF_EXECINSTR));
}

void disassemble_object(const object *code, bool show_encoding, buffer *out, diag_sink *sink)
{
    outline plan = { .memory = arena_create_child(out->memory), .code = code, .sink = sink };
    plan.sections = arena_array(plan.memory, section_outline, code->sections.count);
    vec_for_each (section, &code->sections)
        plan.sections[(*section)->ordinal] =
            (section_outline){ *section, .is_left_out = code->is_linked && is_made_by_linker(*section) };
    outline_add_symbols(&plan);
    outline_sort(&plan);
    outline_add_blocks(&plan);
    outline_add_code(&plan);

    printer p = { &plan, out, show_encoding };
    print_preamble(out, code);
    /* Code goes first: an .amdhsa_kernel block copies what has been said of its kernel's symbol. */
    print_sections(&p, true);
    print_sections(&p, false);
    print_other_symbols(&p);
    arena_destroy(plan.memory);
}
