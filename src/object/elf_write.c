/* Writes a relocatable file. Every choice of order and padding here is llvm-mc's, so that the two compare
 * equal.
 *
 * File:    header, sections, groups, symbols, relocations, addrsig, strings, section headers.
 * Headers: .strtab; each section, after its group and before its relocations; .llvm_addrsig; .symtab. */
#include "object/elf.h"
#include "object/elf_format.h"

#include <stdlib.h>

/* A string that waits for its offset. */
typedef struct {
    uint64_t tail; /* its last eight bytes, the last one highest: they decide most comparisons */
    str text;
    uint32_t *offset;
} pending_name;

typedef struct {
    uint32_t header;
    VEC(uint32_t) words; /* its flags, then its members */
} section_group;

/* What the file needs a symbol for. symbol->index is its place in the object's list. */
typedef struct {
    bool is_needed;
    uint32_t group;  /* 1 + the place of the group that it names */
    uint32_t number; /* in the symbol table */
} symbol_use;

typedef struct {
    arena *memory;
    const object *code;
    buffer *out;
    Elf64_Shdr *headers;
    Elf64_Sym *entries;
    uint32_t header_count, entry_count;
    symbol_use *uses;
    VEC(section_group) groups;
    VEC(pending_name) names;
} writer;

static void add_name(writer *w, str text, uint32_t *offset)
{
    if (!text.size)
        return;
    uint64_t tail = 0;
    size_t size = text.size < sizeof tail ? text.size : sizeof tail;
    memcpy((char *)&tail + sizeof tail - size, text.data + text.size - size, size);
    pending_name *name = vec_push(w->memory, &w->names);
    name->tail = tail;
    name->text = text;
    name->offset = offset;
}

/* Falling, by the reversed text: a string comes right after those that end in it. */
static int compare_names(const void *left, const void *right)
{
    const pending_name *a = left, *b = right;
    if (a->tail != b->tail)
        return ORDER(b->tail, a->tail);
    for (size_t back = sizeof a->tail + 1; back <= a->text.size && back <= b->text.size; back++) {
        int difference =
            (uint8_t)b->text.data[b->text.size - back] - (uint8_t)a->text.data[a->text.size - back];
        if (difference)
            return difference;
    }
    return ORDER(b->text.size, a->text.size);
}

static buffer build_string_table(writer *w)
{
    buffer table = { .memory = w->memory };
    buffer_add_char(&table, 0);
    qsort(w->names.items, w->names.count, sizeof(pending_name), compare_names);
    str previous = STR("");
    vec_for_each (name, &w->names) {
        if (!str_ends_with(previous, name->text)) {
            buffer_add(&table, previous = name->text);
            buffer_add_char(&table, 0);
        }
        *name->offset = table.size - 1 - name->text.size;
    }
    return table;
}

static uint32_t add_header(writer *w, str name, Elf64_Shdr header)
{
    w->headers[w->header_count] = header;
    add_name(w, name, &w->headers[w->header_count].sh_name);
    return w->header_count++;
}

static Elf64_Shdr *begin_contents(writer *w, uint32_t index)
{
    Elf64_Shdr *header = &w->headers[index];
    elf_pad_to(w->out, header->sh_addralign);
    header->sh_offset = w->out->size;
    return header;
}

static void write_contents(writer *w, uint32_t index, const void *bytes, size_t size)
{
    begin_contents(w, index)->sh_size = size;
    buffer_add_bytes(w->out, bytes, size);
}

static section_group *group_of(writer *w, const object_section *section)
{
    symbol_use *signature = &w->uses[section->group->index];
    if (!signature->group) {
        section_group *group = vec_push(w->memory, &w->groups);
        *group = (section_group){ add_header(
            w, STR(".group"), (Elf64_Shdr){ .sh_type = SHT_GROUP, .sh_addralign = 4, .sh_entsize = 4 }) };
        *vec_push(w->memory, &group->words) = section->is_comdat ? GRP_COMDAT : 0;
        signature->group = w->groups.count;
    }
    return &w->groups.items[signature->group - 1];
}

/* Outside HSA, a relocation's addend is in the bytes that it patches. */
static bool has_addends(const writer *w)
{
    return w->code->gpu.is_hsa;
}

static size_t relocation_size(const writer *w)
{
    return has_addends(w) ? sizeof(Elf64_Rela) : sizeof(Elf64_Rel);
}

static void write_section(writer *w, object_section *section)
{
    section_group *group = section->group ? group_of(w, section) : NULL;
    section->index = add_header(w, section->name,
                                (Elf64_Shdr){ .sh_type = section->type,
                                              .sh_flags = section->flags,
                                              .sh_addralign = section->alignment,
                                              .sh_entsize = section->entry_size });
    write_contents(w, section->index, section->data.data,
                   section->type == SHT_NOBITS ? 0 : section->data.size);
    w->headers[section->index].sh_size = object_section_size(section);
    if (section->relocations.count)
        add_header(w,
                   str_of(arena_printf(w->memory, "%s%.*s", has_addends(w) ? ".rela" : ".rel",
                                       STR_ARG(section->name))),
                   (Elf64_Shdr){ .sh_type = has_addends(w) ? SHT_RELA : SHT_REL,
                                 .sh_flags = section->flags & SHF_GROUP ? SHF_GROUP : SHF_INFO_LINK,
                                 .sh_info = section->index,
                                 .sh_addralign = 8,
                                 .sh_entsize = relocation_size(w) });
    for (uint32_t member = section->index; group && member < w->header_count; member++)
        *vec_push(w->memory, &group->words) = member;
}

/* A local symbol is named by its section and offset, unless a linker may move it within that. */
static object_relocation as_written_to_file(object_relocation relocation)
{
    const object_symbol *symbol = relocation.symbol;
    if (!symbol || !symbol->section || relocation.is_explicit || symbol->binding != STB_LOCAL ||
        symbol->section->flags & SHF_TLS || (symbol->section->flags & SHF_MERGE && relocation.addend))
        return relocation;
    relocation.addend = (int64_t)((uint64_t)relocation.addend + symbol->value);
    relocation.symbol = symbol->section->symbol;
    return relocation;
}

static const object_symbol *significant_symbol(const object_symbol *symbol)
{
    return symbol->section && symbol->is_temporary ? symbol->section->symbol : symbol;
}

static bool is_listed(const object *code, const object_symbol *symbol)
{
    return symbol->index < code->symbols.count && code->symbols.items[symbol->index] == symbol;
}

static void find_needed_symbols(writer *w)
{
    vec_for_each (section, &w->code->sections) {
        vec_for_each (relocation, &(*section)->relocations) {
            if (relocation->symbol)
                w->uses[as_written_to_file(*relocation).symbol->index].is_needed = true;
        }
    }
    vec_for_each (symbol, &w->code->addrsig) {
        if (is_listed(w->code, significant_symbol(*symbol)))
            w->uses[significant_symbol(*symbol)->index].is_needed = true;
    }
}

static bool is_only_signature(const writer *w, const object_symbol *symbol)
{
    const symbol_use *use = &w->uses[symbol->index];
    return use->group && !use->is_needed && !object_symbol_is_defined(symbol);
}

static void add_entry(writer *w, const object_symbol *symbol)
{
    symbol_use *use = &w->uses[symbol->index];
    if (use->number ||
        (!use->is_needed && !use->group && (symbol->is_temporary || symbol->type == STT_SECTION)))
        return;
    use->number = w->entry_count++;
    Elf64_Sym *entry = &w->entries[use->number];
    *entry = elf_symbol_entry(symbol, symbol->section ? symbol->section->index : symbol->special_index);
    if (is_only_signature(w, symbol)) {
        entry->st_info = ELF64_ST_INFO(STB_LOCAL, symbol->type);
        entry->st_shndx = w->groups.items[use->group - 1].header;
    }
    if (symbol->type != STT_SECTION)
        add_name(w, symbol->name, &entry->st_name);
}

/* Returns the number of the first symbol that is not local. */
static uint32_t build_symbol_table(writer *w)
{
    find_needed_symbols(w);
    w->entry_count = 1;
    vec_for_each (symbol, &w->code->symbols) {
        if ((*symbol)->binding == STB_LOCAL || is_only_signature(w, *symbol))
            add_entry(w, *symbol);
    }
    uint32_t first_global = w->entry_count;
    vec_for_each (symbol, &w->code->symbols)
        add_entry(w, *symbol);
    return first_global;
}

static void write_relocations(writer *w, const object_section *section)
{
    begin_contents(w, section->index + 1)->sh_size = section->relocations.count * relocation_size(w);
    vec_for_each (each, &section->relocations) {
        object_relocation relocation = as_written_to_file(*each);
        uint32_t number = relocation.symbol ? w->uses[relocation.symbol->index].number : 0;
        Elf64_Rela entry = { relocation.offset, ELF64_R_INFO(number, relocation.type), relocation.addend };
        buffer_add_bytes(w->out, &entry, relocation_size(w));
        if (has_addends(w) || relocation.is_explicit)
            continue;
        int64_t addend =
            relocation.type == R_AMDGPU_REL16 ? branch_words(relocation.addend) : relocation.addend;
        memcpy(w->out->data + w->headers[section->index].sh_offset + relocation.offset, &addend,
               relocation_types[relocation.type].size);
    }
}

static void write_addrsig(writer *w, uint32_t index)
{
    Elf64_Shdr *header = begin_contents(w, index);
    vec_for_each (each, &w->code->addrsig) {
        const object_symbol *symbol = significant_symbol(*each);
        /* ULEB128 */
        for (uint32_t rest = is_listed(w->code, symbol) ? w->uses[symbol->index].number : 0; rest; rest >>= 7)
            buffer_add_char(w->out, (char)(rest > 0x7f ? rest | 0x80 : rest));
    }
    header->sh_size = w->out->size - header->sh_offset;
}

static void link_headers(writer *w, uint32_t symtab)
{
    vec_for_each (each, &w->code->sections) {
        const object_section *section = *each;
        if (section->link)
            w->headers[section->index].sh_link = section->link->index;
        if (section->relocations.count)
            w->headers[section->index + 1].sh_link = symtab;
        if (section->group) {
            Elf64_Shdr *group = &w->headers[group_of(w, section)->header];
            group->sh_link = symtab;
            group->sh_info = w->uses[section->group->index].number;
        }
    }
}

void elf_write_relocatable(const object *code, buffer *out)
{
    arena *memory = arena_create_child(out->memory);
    writer w = { .memory = memory,
                 .code = code,
                 .out = out,
                 .headers = arena_array(memory, Elf64_Shdr, 3 * code->sections.count + 4),
                 .header_count = 1,
                 .entries = arena_array(memory, Elf64_Sym, code->symbols.count + 1),
                 .uses = arena_array(memory, symbol_use, code->symbols.count) };
    object_number_symbols(code);

    Elf64_Ehdr header = elf_header_for(code, ET_REL);
    buffer_fill(out, 0, sizeof header);
    header.e_shstrndx =
        add_header(&w, STR(".strtab"), (Elf64_Shdr){ .sh_type = SHT_STRTAB, .sh_addralign = 1 });
    vec_for_each (section, &code->sections)
        write_section(&w, *section);
    vec_for_each (group, &w.groups)
        write_contents(&w, group->header, group->words.items, group->words.count * sizeof(uint32_t));

    uint32_t symtab = w.header_count + code->has_addrsig;
    if (code->has_addrsig)
        add_header(
            &w, STR(".llvm_addrsig"),
            (Elf64_Shdr){
                .sh_type = SHT_LLVM_ADDRSIG, .sh_flags = SHF_EXCLUDE, .sh_link = symtab, .sh_addralign = 1 });
    add_header(&w, STR(".symtab"),
               (Elf64_Shdr){ .sh_type = SHT_SYMTAB,
                             .sh_link = header.e_shstrndx,
                             .sh_info = build_symbol_table(&w),
                             .sh_addralign = 8,
                             .sh_entsize = sizeof(Elf64_Sym) });
    link_headers(&w, symtab);
    buffer strings = build_string_table(&w);

    write_contents(&w, symtab, w.entries, w.entry_count * sizeof(Elf64_Sym));
    vec_for_each (section, &code->sections) {
        if ((*section)->relocations.count)
            write_relocations(&w, *section);
    }
    if (code->has_addrsig)
        write_addrsig(&w, symtab - 1);
    write_contents(&w, header.e_shstrndx, strings.data, strings.size);
    elf_finish(out, header, w.headers, w.header_count);
    arena_destroy(memory);
}
