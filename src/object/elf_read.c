/* Reads a code object with libelf. Nothing in the file is trusted: each index and offset is checked before
 * use, and the memory and time spent are bounded by the file's size. */
#include "object/elf.h"
#include "object/elf_format.h"
#include "support/map.h"

#include <gelf.h>
#include <stdlib.h>

/* Names may share their bytes, but no real file shares them this often. */
enum { NAME_BYTES_PER_FILE_BYTE = 16 };

typedef struct {
    arena *memory;
    diag_sink *sink;
    str bytes;
    Elf *elf;
    object *code;
    size_t header_count;
    GElf_Shdr *headers;
    object_section **sections; /* by header; NULL for the tables */
    size_t symbol_table;       /* its header: .symtab, or .dynsym in a stripped file */
    size_t symbol_count;
    object_symbol **symbols; /* by number in that table */
    map globals;
    size_t name_budget;
    bool is_sound;
} reader;

static bool refuse(reader *r, const char *id, const char *message)
{
    diag_report(r->sink, MFMA_ERROR, id, NO_SPAN, message)->place.file = r->code->path;
    return false;
}

#define damaged(r, format, ...)                                                                              \
    refuse(r, "bad-object", arena_printf((r)->sink->memory, "damaged code object: " format, ##__VA_ARGS__))

static Elf_Data *contents_of(const reader *r, size_t index)
{
    return elf_getdata(elf_getscn(r->elf, index), NULL);
}

static bool read_name(reader *r, size_t table, size_t offset, str *name)
{
    const GElf_Shdr *header = table < r->header_count ? &r->headers[table] : NULL;
    if (!header || header->sh_type != SHT_STRTAB || offset >= header->sh_size)
        return damaged(r, "a name lies outside its string table");
    const char *text = r->bytes.data + header->sh_offset + offset;
    const char *end = memchr(text, 0, header->sh_size - offset);
    if (!end)
        return damaged(r, "a name has no end");
    if ((size_t)(end - text) > r->name_budget)
        return damaged(r, "its names add up to over %d times its size", NAME_BYTES_PER_FILE_BYTE);
    r->name_budget -= end - text;
    *name = str_copy(r->memory, str_between(text, end));
    return true;
}

static bool read_headers(reader *r, const GElf_Ehdr *file)
{
    size_t size = r->bytes.size, total = 0;
    if (!file->e_shoff)
        return damaged(r, "it has no section headers");
    if (file->e_shoff > size || (size - file->e_shoff) / sizeof(Elf64_Shdr) < file->e_shnum)
        return damaged(r, "it is cut short: the section headers lie past its %zu bytes", size);
    if (elf_getshdrnum(r->elf, &r->header_count) || !r->header_count)
        return damaged(r, "its section headers cannot be read");
    r->headers = arena_array(r->memory, GElf_Shdr, r->header_count);
    for (size_t i = 1; i < r->header_count; i++) {
        GElf_Shdr *header = &r->headers[i];
        if (!gelf_getshdr(elf_getscn(r->elf, i), header))
            return damaged(r, "the header of section %zu cannot be read", i);
        if (header->sh_addralign & (header->sh_addralign - 1))
            return damaged(r, "the alignment of section %zu is not a power of two", i);
        if (header->sh_type == SHT_NOBITS || header->sh_type == SHT_NULL)
            continue;
        if (header->sh_offset > size || header->sh_size > size - header->sh_offset)
            return damaged(r, "section %zu lies past the end of the file", i);
        total += header->sh_size;
        if (total > size)
            return damaged(r, "its sections overlap");
    }
    return true;
}

static bool is_table(uint32_t type)
{
    static const uint32_t tables[] = { SHT_NULL,     SHT_SYMTAB, SHT_STRTAB,       SHT_RELA,
                                       SHT_REL,      SHT_HASH,   SHT_DYNAMIC,      SHT_DYNSYM,
                                       SHT_GNU_HASH, SHT_GROUP,  SHT_SYMTAB_SHNDX, SHT_LLVM_ADDRSIG };
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        if (type == tables[i])
            return true;
    }
    return false;
}

static int compare_addresses(const void *left, const void *right)
{
    return ORDER((*(object_section *const *)left)->address, (*(object_section *const *)right)->address);
}

static bool read_sections(reader *r)
{
    object *code = r->code;
    size_t names = 0;
    elf_getshdrstrndx(r->elf, &names);
    r->sections = arena_array(r->memory, object_section *, r->header_count);
    for (size_t i = 1; i < r->header_count; i++) {
        const GElf_Shdr *header = &r->headers[i];
        if (header->sh_type == SHT_SYMTAB || (header->sh_type == SHT_DYNSYM && !r->symbol_table))
            r->symbol_table = i;
        if (is_table(header->sh_type))
            continue;
        str name;
        if (!read_name(r, names, header->sh_name, &name))
            return false;
        object_section *section = r->sections[i] =
            object_add_section(code, name, header->sh_type, header->sh_flags);
        section->alignment = header->sh_addralign ? header->sh_addralign : 1;
        section->entry_size = header->sh_entsize;
        section->address = code->is_linked ? header->sh_addr : 0;
        if (section->type == SHT_NOBITS)
            section->reserved_size = header->sh_size;
        else
            buffer_add_bytes(&section->data, r->bytes.data + header->sh_offset, header->sh_size);
        if (section->type == SHT_NOBITS && section->flags & SHF_EXECINSTR)
            return damaged(r, "the code section %zu has no contents", i);
        if (code->is_linked && section->flags & SHF_ALLOC && header->sh_size)
            *vec_push(r->memory, &code->loaded) = section;
    }
    if (code->loaded.count)
        qsort(code->loaded.items, code->loaded.count, sizeof *code->loaded.items, compare_addresses);
    return true;
}

static object_section *section_numbered(const reader *r, size_t index)
{
    return index < r->header_count ? r->sections[index] : NULL;
}

static bool read_symbol(reader *r, const GElf_Sym *entry, object_symbol **out)
{
    bool is_special = entry->st_shndx == SHN_UNDEF || entry->st_shndx >= SHN_LORESERVE;
    if (entry->st_shndx == SHN_XINDEX || (!is_special && entry->st_shndx >= r->header_count))
        return damaged(r, "a symbol is in section %u, which does not exist", entry->st_shndx);
    object_section *section = is_special ? NULL : r->sections[entry->st_shndx];
    if (GELF_ST_TYPE(entry->st_info) == STT_SECTION) {
        *out = section ? section->symbol : NULL;
        return true;
    }
    if (!is_special && !section && r->headers[entry->st_shndx].sh_type != SHT_GROUP)
        return true; /* the linker's _DYNAMIC */
    str name;
    if (!read_name(r, r->headers[r->symbol_table].sh_link, entry->st_name, &name))
        return false;
    object_symbol *symbol = *out = object_add_symbol(r->code, name);
    symbol->section = section;
    symbol->special_index = is_special ? entry->st_shndx : SHN_UNDEF;
    symbol->binding = GELF_ST_BIND(entry->st_info);
    symbol->type = GELF_ST_TYPE(entry->st_info);
    symbol->visibility = GELF_ST_VISIBILITY(entry->st_other);
    symbol->value = entry->st_value - (section ? section->address : 0);
    symbol->size = entry->st_size;
    if (section && symbol->value > object_section_size(section)) {
        /* `.set far, label + 0x10000` is legal. */
        symbol->section = NULL;
        symbol->special_index = SHN_ABS;
        symbol->value = entry->st_value;
    }
    if (symbol->binding != STB_LOCAL && r->code->is_linked)
        *map_slot(r->memory, &r->globals, name) = symbol;
    return true;
}

static bool read_symbols(reader *r)
{
    if (!r->symbol_table)
        return true;
    Elf_Data *table = contents_of(r, r->symbol_table);
    r->symbol_count = r->headers[r->symbol_table].sh_size / sizeof(Elf64_Sym);
    r->symbols = arena_array(r->memory, object_symbol *, r->symbol_count);
    for (size_t i = 1; i < r->symbol_count; i++) {
        GElf_Sym entry;
        if (!gelf_getsym(table, (int)i, &entry))
            return damaged(r, "its symbol table cannot be read");
        if (!read_symbol(r, &entry, &r->symbols[i]))
            return false;
    }
    return true;
}

static bool find_symbol(reader *r, size_t table, size_t number, object_symbol **out)
{
    *out = NULL;
    GElf_Sym entry;
    str name;
    if (table == r->symbol_table) {
        *out = number < r->symbol_count ? r->symbols[number] : NULL;
    } else if (table < r->header_count && gelf_getsym(contents_of(r, table), (int)number, &entry)) {
        if (!read_name(r, r->headers[table].sh_link, entry.st_name, &name))
            return false;
        *out = map_get(&r->globals, name);
    }
    return *out || damaged(r, "symbol %zu is used, but does not exist", number);
}

/* An addend that is not in the entry stays in the bytes that it patches. */
static bool get_relocation(Elf_Data *table, uint32_t type, int index, GElf_Rela *entry)
{
    if (type == SHT_RELA)
        return gelf_getrela(table, index, entry);
    GElf_Rel bare;
    if (!gelf_getrel(table, index, &bare))
        return false;
    *entry = (GElf_Rela){ bare.r_offset, bare.r_info };
    return true;
}

static bool read_relocations(reader *r, size_t index)
{
    const GElf_Shdr *header = &r->headers[index];
    /* A linked file keeps the others only on request (--emit-relocs), and they are already applied. */
    if (r->code->is_linked && !(header->sh_flags & SHF_ALLOC))
        return true;
    Elf_Data *table = contents_of(r, index);
    size_t count = header->sh_size / (header->sh_type == SHT_REL ? sizeof(Elf64_Rel) : sizeof(Elf64_Rela));
    for (size_t i = 0; i < count; i++) {
        GElf_Rela entry;
        if (!get_relocation(table, header->sh_type, (int)i, &entry))
            return damaged(r, "the relocations in section %zu cannot be read", index);
        object_section *section = r->code->is_linked ? object_section_at(r->code, entry.r_offset)
                                                     : section_numbered(r, header->sh_info);
        if (!section || entry.r_offset - section->address >= section->data.size)
            return damaged(r, "a relocation in section %zu lies outside its section", index);
        object_relocation *relocation = vec_push(r->memory, &section->relocations);
        *relocation = (object_relocation){ .offset = entry.r_offset - section->address,
                                           .type = GELF_R_TYPE(entry.r_info),
                                           .addend = entry.r_addend };
        size_t number = GELF_R_SYM(entry.r_info);
        if (number && !find_symbol(r, header->sh_link, number, &relocation->symbol))
            return false;
    }
    return true;
}

static bool read_group(reader *r, size_t index)
{
    const GElf_Shdr *header = &r->headers[index];
    object_symbol *signature;
    if (!find_symbol(r, header->sh_link, header->sh_info, &signature))
        return false;
    uint32_t flags = 0, word;
    for (size_t at = 0; at + sizeof word <= header->sh_size; at += sizeof word) {
        memcpy(at ? &word : &flags, r->bytes.data + header->sh_offset + at, sizeof word);
        object_section *member = at ? section_numbered(r, word) : NULL;
        if (member) {
            member->group = signature;
            member->is_comdat = flags & GRP_COMDAT;
        }
    }
    return true;
}

static bool read_file(reader *r)
{
    GElf_Ehdr file;
    if (!elf_has_magic(r->bytes))
        return refuse(r, "bad-object", "this is not an ELF file");
    if (!r->elf || !gelf_getehdr(r->elf, &file))
        return damaged(r, "its ELF header is cut short or invalid");
    const char *problem = elf_header_read(&file, r->code);
    if (problem)
        return refuse(r, "unknown-target", arena_printf(r->sink->memory, "%s", problem));
    r->code->is_linked = file.e_type != ET_REL;
    if (!read_headers(r, &file) || !read_sections(r) || !read_symbols(r))
        return false;
    for (size_t i = 1; i < r->header_count; i++) {
        const GElf_Shdr *header = &r->headers[i];
        if (((header->sh_type == SHT_RELA || header->sh_type == SHT_REL) && !read_relocations(r, i)) ||
            (header->sh_type == SHT_GROUP && !read_group(r, i)))
            return false;
        if (r->sections[i] && header->sh_flags & SHF_LINK_ORDER)
            r->sections[i]->link = section_numbered(r, header->sh_link);
    }
    return true;
}

static void run(void *context)
{
    reader *r = context;
    r->is_sound = read_file(r);
}

object *elf_read(arena *memory, const char *path, str bytes, diag_sink *sink)
{
    reader r = { .memory = memory,
                 .sink = sink,
                 .bytes = bytes,
                 .code = object_create(memory, path, (target){ 0 }),
                 .name_budget = NAME_BYTES_PER_FILE_BYTE * bytes.size };
    elf_version(EV_CURRENT);
    /* libelf reads an image in place, and changes it only when asked to. */
    r.elf = elf_has_magic(bytes) ? elf_memory((char *)bytes.data, bytes.size) : NULL;
    bool had_memory = arena_run(memory, run, &r);
    elf_end(r.elf);
    if (!had_memory)
        arena_exhausted(memory);
    return r.is_sound ? r.code : NULL;
}
