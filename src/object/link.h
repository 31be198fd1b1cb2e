/* The state that the parts of the linker share. It links one object into a shared library, and every choice
 * of order and padding is that of `ld.lld -shared`. */
#ifndef OBJECT_LINK_H
#define OBJECT_LINK_H

#include "object/elf_format.h"

/* In the order of their addresses. */
typedef enum {
    RANK_NOTE,
    RANK_TABLE,
    RANK_READ_ONLY_ZEROS,
    RANK_READ_ONLY,
    RANK_CODE,
    RANK_WRITABLE_CODE,
    RANK_RELRO, /* written by the loader alone */
    RANK_RELRO_ZEROS,
    RANK_DATA,
    RANK_ZEROS,
    RANK_NOT_LOADED,
    RANK_COUNT
} section_rank;

typedef struct {
    str name;
    Elf64_Shdr header;
    buffer data; /* of a section that the linker makes */
    section_rank rank;
    uint16_t index;
} output_section;

/* Where an input section or a symbol went. Without a section, it is absolute, undefined or dropped. */
typedef struct {
    output_section *section;
    uint64_t offset;
} placement;

typedef struct {
    placement place;
    bool needs_got;
    uint64_t got_offset;
    uint32_t dynamic_number, dynamic_name;
} linked_symbol;

/* A pointer that the loader fills in. */
typedef struct {
    placement place;
    const object_symbol *symbol;
    int64_t addend;
} load_time_pointer;

typedef struct {
    arena *memory;
    const object *code;
    diag_sink *sink;
    VEC(output_section *) sections;
    placement *placements;  /* by the input section's ordinal */
    linked_symbol *symbols; /* by the symbol's index */
    VEC(const object_symbol *) exported;
    VEC(load_time_pointer) pointers;
    output_section *dynsym, *gnu_hash, *hash, *dynstr, *rela, *dynamic, *got;
} linker;

static inline uint64_t placement_address(placement place)
{
    return (place.section ? place.section->header.sh_addr : 0) + place.offset;
}

static inline uint64_t linked_address(const linker *l, const object_symbol *symbol)
{
    return symbol ? placement_address(l->symbols[symbol->index].place) : 0;
}

/* The loader may bind it to another code object's, so its address is not known here. */
static inline bool is_preemptible(const object_symbol *symbol)
{
    return symbol && symbol->binding != STB_LOCAL && symbol->visibility == STV_DEFAULT;
}

/* Appends a name to a string table, and returns its offset. */
uint32_t link_add_string(output_section *table, str name);

/* link_relocate.c. Before the layout: finds the pointers and the GOT's entries, and reports what cannot be
 * linked. */
bool link_scan_relocations(linker *l);
/* After it: patches the file, and writes .rela.dyn. */
bool link_apply_relocations(linker *l, char *file);

/* link_symbols.c. Before the layout: numbers the dynamic symbols, and writes their names and hash tables. */
void link_export_symbols(linker *l);
/* These depend on the layout for their contents, but not for their size. */
void link_write_dynamic_tables(linker *l);
void link_write_symbol_table(linker *l, output_section *symtab, output_section *strtab);

#endif
