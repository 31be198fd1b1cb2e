/* Lays out and writes a loadable code object: gathers the sections, sorts them into segments, and gives them
 * addresses. */
#include "object/link.h"

#include "object/elf.h"
#include "support/map.h"

enum { PAGE_SIZE = 0x1000 };
/* A 32-bit distance must reach across it. */
enum { IMAGE_SIZE_LIMIT = INT32_MAX };

typedef struct {
    Elf64_Phdr header;
    const output_section *first, *last;
} segment;

typedef struct {
    linker l;
    map by_name;
    output_section *padding, *symtab, *shstrtab, *strtab;
    VEC(segment) segments;
    uint64_t headers_end; /* a segment that turns out empty keeps its room */
} layout;

static output_section *add_section(linker *l, str name, Elf64_Shdr header)
{
    output_section *section = arena_new(l->memory, output_section);
    *section = (output_section){ .name = name, .header = header, .data.memory = l->memory };
    return *vec_push(l->memory, &l->sections) = section;
}

static output_section *add_table(linker *l, const char *name, uint32_t type, uint64_t flags,
                                 uint64_t alignment, uint64_t entry_size)
{
    return add_section(
        l, str_of(name),
        (Elf64_Shdr){
            .sh_type = type, .sh_flags = flags, .sh_addralign = alignment, .sh_entsize = entry_size });
}

/* .text.my_kernel goes into .text, and so on. */
static str output_name(str name)
{
    static const char *const families[] = {
        ".text", ".data.rel.ro", ".data", ".rodata", ".bss.rel.ro", ".bss"
    };
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        str family = str_of(families[i]);
        if (str_starts_with(name, family) && (name.size == family.size || name.data[family.size] == '.'))
            return family;
    }
    return name;
}

static placement place_section(layout *plan, const object_section *input)
{
    str name = output_name(input->name);
    output_section **slot = (output_section **)map_slot(plan->l.memory, &plan->by_name, name);
    if (!*slot)
        *slot = add_section(&plan->l, name,
                            (Elf64_Shdr){ .sh_type = input->type, .sh_entsize = input->entry_size });
    Elf64_Shdr *header = &(*slot)->header;
    if (header->sh_type != input->type)
        header->sh_type = SHT_PROGBITS;
    if (header->sh_entsize != input->entry_size)
        header->sh_entsize = 0;
    if (header->sh_addralign < input->alignment)
        header->sh_addralign = input->alignment;
    header->sh_flags |= input->flags & ~(uint64_t)SHF_GROUP;
    uint64_t offset = align_up(header->sh_size, input->alignment);
    header->sh_size = offset + object_section_size(input);
    return (placement){ *slot, offset };
}

static bool refuse(linker *l, const char *what, str name)
{
    diag_error(l->sink, "cannot-link", NO_SPAN, "cannot link %s '%.*s' into a loadable code object", what,
               STR_ARG(name));
    return false;
}

static bool place_sections(layout *plan)
{
    linker *l = &plan->l;
    vec_for_each (each, &l->code->sections) {
        const object_section *input = *each;
        if (input->flags & SHF_TLS)
            return refuse(l, "the thread-local section", input->name);
        if (input->type == SHT_INIT_ARRAY || input->type == SHT_FINI_ARRAY)
            return refuse(l, "the constructors or destructors in", input->name);
        if (!(input->flags & SHF_EXCLUDE) && !str_is(input->name, ".note.GNU-stack"))
            l->placements[input->ordinal] = place_section(plan, input);
    }
    return true;
}

static bool place_common_symbols(layout *plan)
{
    linker *l = &plan->l;
    vec_for_each (each, &l->code->symbols) {
        const object_symbol *symbol = *each;
        if (symbol->special_index == SHN_AMDGPU_LDS)
            return refuse(l, "the .amdgpu_lds symbol", symbol->name);
        if (symbol->special_index == SHN_COMMON)
            l->symbols[symbol->index].place =
                place_section(plan, &(object_section){ .name = STR(".bss"),
                                                       .type = SHT_NOBITS,
                                                       .flags = SHF_ALLOC | SHF_WRITE,
                                                       .alignment = MAX(symbol->value, 1),
                                                       .reserved_size = symbol->size });
    }
    return true;
}

static void place_symbols(linker *l)
{
    vec_for_each (each, &l->code->symbols) {
        const object_symbol *symbol = *each;
        placement *place = &l->symbols[symbol->index].place;
        if (symbol->section)
            *place = l->placements[symbol->section->ordinal];
        if (symbol->section || symbol->special_index == SHN_ABS)
            place->offset += symbol->value;
    }
}

static void add_tables(layout *plan)
{
    linker *l = &plan->l;
    const uint64_t writable = SHF_ALLOC | SHF_WRITE;
    // clang-format off
    l->dynsym      = add_table(l, ".dynsym",        SHT_DYNSYM,   SHF_ALLOC, 8, sizeof(Elf64_Sym));
    l->gnu_hash    = add_table(l, ".gnu.hash",      SHT_GNU_HASH, SHF_ALLOC, 8, 0);
    l->hash        = add_table(l, ".hash",          SHT_HASH,     SHF_ALLOC, 4, 4);
    l->dynstr      = add_table(l, ".dynstr",        SHT_STRTAB,   SHF_ALLOC, 1, 0);
    l->rela        = add_table(l, ".rela.dyn",      SHT_RELA,     SHF_ALLOC, 8, sizeof(Elf64_Rela));
    l->dynamic     = add_table(l, ".dynamic",       SHT_DYNAMIC,  writable,  8, sizeof(Elf64_Dyn));
    l->got         = add_table(l, ".got",           SHT_PROGBITS, writable,  8, 0);
    plan->padding  = add_table(l, ".relro_padding", SHT_NOBITS,   writable,  1, 0);
    plan->symtab   = add_table(l, ".symtab",        SHT_SYMTAB,   0,         8, sizeof(Elf64_Sym));
    plan->shstrtab = add_table(l, ".shstrtab",      SHT_STRTAB,   0,         1, 0);
    plan->strtab   = add_table(l, ".strtab",        SHT_STRTAB,   0,         1, 0);
    // clang-format on
}

static section_rank rank_of(const output_section *section)
{
    static const char *const relro[] = { ".data.rel.ro", ".bss.rel.ro", ".dynamic", ".got",
                                         ".relro_padding" };
    uint32_t type = section->header.sh_type;
    uint64_t flags = section->header.sh_flags;
    if (!(flags & SHF_ALLOC))
        return RANK_NOT_LOADED;
    if (flags & SHF_EXECINSTR)
        return flags & SHF_WRITE ? RANK_WRITABLE_CODE : RANK_CODE;
    if (!(flags & SHF_WRITE)) {
        if (type == SHT_PROGBITS || type == SHT_NOBITS)
            return type == SHT_NOBITS ? RANK_READ_ONLY_ZEROS : RANK_READ_ONLY;
        return type == SHT_NOTE ? RANK_NOTE : RANK_TABLE;
    }
    for (size_t i = 0; i < COUNT_OF(relro); i++) {
        if (str_is(section->name, relro[i]))
            return type == SHT_NOBITS ? RANK_RELRO_ZEROS : RANK_RELRO;
    }
    return type == SHT_NOBITS ? RANK_ZEROS : RANK_DATA;
}

/* Drops the empty tables, and numbers and names the rest. */
static void sort_sections(layout *plan)
{
    linker *l = &plan->l;
    __typeof__(l->sections) unsorted = l->sections;
    memset(&l->sections, 0, sizeof l->sections);
    vec_for_each (section, &unsorted)
        (*section)->rank = rank_of(*section);
    for (section_rank rank = 0; rank < RANK_COUNT; rank++) {
        vec_for_each (each, &unsorted) {
            output_section *section = *each;
            if (section->rank != rank || ((section == l->rela || section == l->got) && !section->data.size))
                continue;
            *vec_push(l->memory, &l->sections) = section;
            section->index = l->sections.count;
            section->header.sh_name = link_add_string(plan->shstrtab, section->name);
        }
    }
    l->dynsym->header.sh_info = 1;
    l->dynsym->header.sh_link = l->dynamic->header.sh_link = l->dynstr->index;
    l->gnu_hash->header.sh_link = l->hash->header.sh_link = l->rela->header.sh_link = l->dynsym->index;
    plan->symtab->header.sh_link = plan->strtab->index;
}

static uint32_t permissions_of(const output_section *section)
{
    uint64_t flags = section->header.sh_flags;
    return PF_R | (flags & SHF_WRITE ? PF_W : 0) | (flags & SHF_EXECINSTR ? PF_X : 0);
}

static bool is_relro(const output_section *section)
{
    return section->rank == RANK_RELRO || section->rank == RANK_RELRO_ZEROS;
}

static bool share_segment(const output_section *a, const output_section *b)
{
    return permissions_of(a) == permissions_of(b) && is_relro(a) == is_relro(b) &&
           (a->header.sh_type != SHT_NOBITS || b->header.sh_type == SHT_NOBITS);
}

static void add_segment(layout *plan, uint32_t type, uint32_t flags, uint64_t alignment)
{
    *vec_push(plan->l.memory, &plan->segments) =
        (segment){ { .p_type = type, .p_flags = flags, .p_align = alignment } };
}

static void extend_segment(layout *plan, const output_section *section)
{
    segment *last = vec_last(&plan->segments);
    if (!last->first)
        last->first = section;
    last->last = section;
    if (last->header.p_type != PT_GNU_RELRO && last->header.p_align < section->header.sh_addralign)
        last->header.p_align = section->header.sh_addralign;
}

static void plan_segments(layout *plan)
{
    linker *l = &plan->l;
    add_segment(plan, PT_PHDR, PF_R, 8);
    vec_for_each (section, &l->sections) {
        if ((*section)->rank == RANK_NOT_LOADED)
            break;
        if (section == l->sections.items || !share_segment(section[-1], *section))
            add_segment(plan, PT_LOAD, permissions_of(*section), PAGE_SIZE);
        extend_segment(plan, *section);
    }
    add_segment(plan, PT_DYNAMIC, PF_R | PF_W, 0);
    extend_segment(plan, l->dynamic);
    add_segment(plan, PT_GNU_RELRO, PF_R, 1);
    vec_for_each (section, &l->sections) {
        if (is_relro(*section))
            extend_segment(plan, *section);
    }
    add_segment(plan, PT_GNU_STACK, PF_R | PF_W, 0);
    vec_for_each (section, &l->sections) {
        if ((*section)->rank != RANK_NOTE)
            break;
        if (section == l->sections.items ||
            section[-1]->header.sh_addralign != (*section)->header.sh_addralign)
            add_segment(plan, PT_NOTE, PF_R, 0);
        extend_segment(plan, *section);
    }
}

static uint64_t size_in_file(const output_section *section)
{
    return section->header.sh_type == SHT_NOBITS ? 0 : section->header.sh_size;
}

static void measure_tables(linker *l)
{
    vec_for_each (section, &l->sections) {
        if ((*section)->data.size)
            (*section)->header.sh_size = (*section)->data.size;
    }
}

/* Each segment starts on a new page, at the place in it where the last one ended, so the file needs no
 * padding. */
static void assign_addresses(layout *plan)
{
    plan->headers_end = sizeof(Elf64_Ehdr) + plan->segments.count * sizeof(Elf64_Phdr);
    uint64_t address = plan->headers_end;
    measure_tables(&plan->l);
    vec_for_each (each, &plan->l.sections) {
        Elf64_Shdr *header = &(*each)->header;
        if ((*each)->rank == RANK_NOT_LOADED)
            break;
        if (each != plan->l.sections.items && !share_segment(each[-1], *each))
            address = align_up(address, PAGE_SIZE) + address % PAGE_SIZE;
        header->sh_addr = align_up(address, header->sh_addralign);
        if (*each == plan->padding)
            header->sh_size = -address % PAGE_SIZE;
        else
            address = header->sh_addr + header->sh_size;
    }
}

static uint64_t end_address(const segment *part)
{
    return part->last->header.sh_addr + part->last->header.sh_size;
}

static void drop_empty_segments(layout *plan)
{
    size_t kept = 0;
    vec_for_each (part, &plan->segments) {
        if (part->header.p_type != PT_LOAD || end_address(part) != part->first->header.sh_addr)
            plan->segments.items[kept++] = *part;
    }
    plan->segments.count = kept;
}

/* Within a segment, offsets keep step with addresses. Returns the end of the last section. */
static uint64_t assign_offsets(layout *plan)
{
    uint64_t offset = plan->headers_end, gap = 0;
    const segment *first_load = &plan->segments.items[1], *load = first_load;
    measure_tables(&plan->l);
    vec_for_each (each, &plan->l.sections) {
        Elf64_Shdr *header = &(*each)->header;
        if (load[1].header.p_type == PT_LOAD && load[1].first == *each) {
            load++;
            offset += (header->sh_addr - offset) % load->header.p_align;
            gap = header->sh_addr - offset;
        } else if (header->sh_type != SHT_NOBITS) {
            offset = (*each)->index <= load->last->index ? header->sh_addr - gap
                                                         : align_up(offset, header->sh_addralign);
        }
        header->sh_offset = offset;
        offset += size_in_file(*each);
    }
    return offset;
}

static void write_segments(const layout *plan, char *file)
{
    for (size_t i = 0; i < plan->segments.count; i++) {
        const segment *part = &plan->segments.items[i];
        Elf64_Phdr header = part->header;
        if (header.p_type == PT_PHDR) {
            header.p_offset = header.p_vaddr = sizeof(Elf64_Ehdr);
            header.p_filesz = header.p_memsz = plan->headers_end - sizeof(Elf64_Ehdr);
        } else if (part->first) {
            /* The first to be loaded takes in the headers. */
            header.p_offset = i == 1 ? 0 : part->first->header.sh_offset;
            header.p_vaddr = i == 1 ? 0 : part->first->header.sh_addr;
            header.p_filesz = part->last->header.sh_offset + size_in_file(part->last) - header.p_offset;
            header.p_memsz = end_address(part) - header.p_vaddr;
        }
        header.p_paddr = header.p_vaddr;
        memcpy(file + sizeof(Elf64_Ehdr) + i * sizeof header, &header, sizeof header);
    }
}

static void copy_into(char *file, placement place, const buffer *data)
{
    if (place.section && data->size && place.section->header.sh_type != SHT_NOBITS)
        memcpy(file + place.section->header.sh_offset + place.offset, data->data, data->size);
}

static bool write_file(layout *plan, buffer *out)
{
    linker *l = &plan->l;
    buffer_fill(out, 0, assign_offsets(plan));
    write_segments(plan, out->data);
    Elf64_Shdr *headers = arena_array(l->memory, Elf64_Shdr, l->sections.count + 1);
    vec_for_each (section, &l->sections) {
        headers[(*section)->index] = (*section)->header;
        copy_into(out->data, (placement){ *section, 0 }, &(*section)->data);
    }
    vec_for_each (input, &l->code->sections)
        copy_into(out->data, l->placements[(*input)->ordinal], &(*input)->data);
    if (!link_apply_relocations(l, out->data))
        return false;

    Elf64_Ehdr header = elf_header_for(l->code, ET_DYN);
    vec_for_each (symbol, &l->exported) {
        if (str_is((*symbol)->name, "_start"))
            header.e_entry = linked_address(l, *symbol);
    }
    header.e_phoff = sizeof header;
    header.e_phentsize = sizeof(Elf64_Phdr);
    header.e_phnum = plan->segments.count;
    header.e_shstrndx = plan->shstrtab->index;
    elf_finish(out, header, headers, l->sections.count + 1);
    return true;
}

static bool is_too_large(const object *code)
{
    uint64_t total = 0;
    vec_for_each (section, &code->sections)
        total += MIN(object_section_size(*section), IMAGE_SIZE_LIMIT) + (*section)->alignment;
    vec_for_each (symbol, &code->symbols) {
        if ((*symbol)->special_index == SHN_COMMON)
            total += MIN((*symbol)->size, IMAGE_SIZE_LIMIT) + MIN((*symbol)->value, IMAGE_SIZE_LIMIT);
    }
    return total >= IMAGE_SIZE_LIMIT;
}

static bool link_object(layout *plan, buffer *out)
{
    static const char signature[] = "Linker: mfma " MFMA_VERSION;
    linker *l = &plan->l;
    object_section comment = { .name = STR(".comment"),
                               .type = SHT_PROGBITS,
                               .flags = SHF_MERGE | SHF_STRINGS,
                               .alignment = 1,
                               .entry_size = 1,
                               .data.memory = l->memory };
    buffer_add_bytes(&comment.data, signature, sizeof signature);
    if (!place_common_symbols(plan) || !place_sections(plan))
        return false;
    placement comment_place = place_section(plan, &comment);
    place_symbols(l);
    add_tables(plan);
    if (!link_scan_relocations(l))
        return false;
    sort_sections(plan);
    link_export_symbols(l);
    link_write_dynamic_tables(l);
    plan_segments(plan);
    assign_addresses(plan);
    drop_empty_segments(plan);
    link_write_dynamic_tables(l);
    link_write_symbol_table(l, plan->symtab, plan->strtab);
    if (!write_file(plan, out))
        return false;
    copy_into(out->data, comment_place, &comment.data);
    return true;
}

bool elf_write_loadable(const object *code, buffer *out, diag_sink *sink)
{
    if (!code->gpu.is_hsa || is_too_large(code)) {
        diag_report(sink, MFMA_ERROR, "cannot-link", NO_SPAN,
                    code->gpu.is_hsa
                        ? "the sections are larger than the limit of 2 GiB for a loadable code object"
                        : "the runtime loads only HSA code objects; use -triple=amdgcn-amd-amdhsa");
        return false;
    }
    arena *memory = arena_create_child(out->memory);
    layout plan = { .l = { .memory = memory,
                           .code = code,
                           .sink = sink,
                           .placements = arena_array(memory, placement, code->sections.count),
                           .symbols = arena_array(memory, linked_symbol, code->symbols.count) } };
    object_number_symbols(code);
    bool ok = link_object(&plan, out);
    arena_destroy(memory);
    return ok;
}
