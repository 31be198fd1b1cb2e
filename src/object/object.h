/* A code object in memory. The assembler and the ELF reader make one; the ELF writer, the linker, the
 * disassembler and the linter read it. Types, flags and bindings are those of <elf.h>. */
#ifndef OBJECT_OBJECT_H
#define OBJECT_OBJECT_H

#include "isa/target.h"
#include "support/map.h"

#include <elf.h>

enum { SHN_AMDGPU_LDS = 0xff00 };

typedef enum {
    R_AMDGPU_NONE = 0,
    R_AMDGPU_ABS32_LO = 1,
    R_AMDGPU_ABS32_HI = 2,
    R_AMDGPU_ABS64 = 3,
    R_AMDGPU_REL32 = 4,
    R_AMDGPU_REL64 = 5,
    R_AMDGPU_ABS32 = 6,
    R_AMDGPU_GOTPCREL = 7,
    R_AMDGPU_GOTPCREL32_LO = 8,
    R_AMDGPU_GOTPCREL32_HI = 9,
    R_AMDGPU_REL32_LO = 10,
    R_AMDGPU_REL32_HI = 11,
    R_AMDGPU_RELATIVE64 = 13,
    R_AMDGPU_REL16 = 14,
    RELOCATION_TYPE_COUNT
} relocation_type;

typedef struct {
    const char *name;      /* "R_AMDGPU_REL32_LO"; NULL for a number that has no meaning */
    const char *specifier; /* "rel32@lo", as in sym@rel32@lo; NULL if it has none */
    uint8_t size;          /* of the bytes that it patches */
} relocation_info;

extern const relocation_info relocation_types[RELOCATION_TYPE_COUNT];

typedef struct object_section object_section;

/* Binding, type, value and size are final: the writers only order the symbols. Each section's own symbol
 * (STT_SECTION, no name) stands in the list where the section was first used. */
typedef struct {
    str name;
    object_section *section; /* NULL if `special_index` applies */
    uint16_t special_index;  /* SHN_UNDEF, SHN_ABS, SHN_COMMON or SHN_AMDGPU_LDS */
    uint8_t binding, type, visibility;
    bool is_temporary; /* such as a .L label: written only if a relocation names it */
    uint64_t value; /* in a section: the offset from its start, in a linked object too; common: alignment */
    uint64_t size;
    uint32_t index; /* see object_number_symbols */
} object_symbol;

typedef struct {
    uint64_t offset;
    uint32_t type;         /* a relocation_type; in an object that was read, any number */
    object_symbol *symbol; /* as written, or NULL: the ELF writer turns a local one into its section */
    int64_t addend;
    bool is_explicit; /* from .reloc: even a local symbol is kept */
    span where;       /* for the linker's errors; may be NO_SPAN */
} object_relocation;

/* The statement that made the bytes from `offset` up to the next origin. */
typedef struct {
    uint32_t offset;
    span where; /* from the mnemonic or directive to the end of its last operand */
} object_origin;

struct object_section {
    str name;
    uint32_t type;
    uint64_t flags, alignment, entry_size;
    uint64_t address; /* 0 unless linked */
    buffer data;
    uint64_t reserved_size; /* of an SHT_NOBITS section, which has no data */
    object_symbol *symbol;  /* its own STT_SECTION symbol */
    object_section *link;   /* for SHF_LINK_ORDER */
    uint32_t ordinal;       /* its place in the object's list */
    uint32_t index;         /* for the writers' own use */
    object_symbol *group;   /* the signature of its section group, if any */
    bool is_comdat;
    VEC(object_relocation) relocations;
    VEC(object_origin) origins; /* of executable sections and descriptors, when assembled from source */
};

/* What an .amdhsa_kernel block said beyond the bytes that it made: see object/descriptor.h. */
typedef struct descriptor_source descriptor_source;

typedef struct {
    arena *memory;
    const char *path; /* for messages */
    target gpu;
    unsigned code_object_version;
    bool is_linked;
    VEC(object_section *) sections; /* in the order of first use; no symbol, string or relocation tables */
    VEC(object_symbol *) symbols;   /* in the order in which llvm-mc registers them */
    VEC(object_section *) loaded;   /* if linked: the sections that take up addresses, by address */
    bool has_addrsig;               /* .addrsig */
    VEC(object_symbol *) addrsig;   /* .addrsig_sym */
    VEC(descriptor_source *) descriptor_sources;
    VEC(const struct metadata_node *) metadata_sources; /* the .amdgpu_metadata blocks, with their spans */
} object;

enum { OLDEST_CODE_OBJECT_VERSION = 4, NEWEST_CODE_OBJECT_VERSION = 6 };
/* A section may bring a group and relocations, and all their numbers must stay below SHN_LORESERVE. */
enum { OBJECT_SECTION_LIMIT = 20000 };

/* An empty object of the newest code object version. Names given to the functions below are not copied. */
object *object_create(arena *memory, const char *path, target gpu);
/* Appends a section with alignment 1, and appends its STT_SECTION symbol to the symbols. */
object_section *object_add_section(object *code, str name, uint32_t type, uint64_t flags);
/* Appends an undefined local symbol. */
object_symbol *object_add_symbol(object *code, str name);
/* Sets each symbol's index to its place in the list. */
void object_number_symbols(const object *code);
/* The first of that name, or NULL. It searches the whole list. */
object_section *object_section_named(const object *code, str name);
/* In a linked object, the loaded section that holds this address, or NULL. */
object_section *object_section_at(const object *code, uint64_t address);

/* Appends "amdgcn-amd-amdhsa--gfx90a:xnack-", as .amdgcn_target has it. */
void object_print_target(buffer *out, const object *code);

/* A place in an object. */
typedef struct {
    const object_section *section;
    uint64_t offset;
} object_place;

/* The place of an address. Before linking, each section has addresses of its own, so they are those of
 * `near`. The section is NULL if none holds it. */
object_place object_place_at(const object *code, const object_section *near, uint64_t address);
/* A map with places as its keys. */
void *place_map_get(const map *table, object_place key);
void place_map_put(arena *memory, map *table, object_place key, const void *value);

static inline uint64_t object_section_size(const object_section *section)
{
    return section->type == SHT_NOBITS ? section->reserved_size : section->data.size;
}

static inline bool object_symbol_is_defined(const object_symbol *symbol)
{
    return symbol->section || symbol->special_index != SHN_UNDEF;
}

#endif
