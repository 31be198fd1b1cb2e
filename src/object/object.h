/* A code object in memory. The assembler and the ELF reader make one; the ELF writer, the linker, the
 * disassembler and the linter read it. Types, flags and bindings are those of <elf.h>. */
#ifndef OBJECT_OBJECT_H
#define OBJECT_OBJECT_H

#include "isa/target.h"

#include <elf.h>

typedef struct object_section object_section;

typedef struct {
    str name;
    object_section *section; /* NULL if `special_index` applies */
    uint16_t special_index;  /* SHN_UNDEF, SHN_ABS, SHN_COMMON or the LDS index */
    uint8_t binding, type, visibility;
    bool is_temporary; /* a .L label: written only if a relocation names it */
    uint64_t value;    /* in a section: the offset from its start, in a linked object too */
    uint64_t size;
} object_symbol;

typedef struct {
    uint64_t offset;
    uint32_t type;         /* R_AMDGPU_ */
    object_symbol *symbol; /* as written in the source: the ELF writer turns a local one into its section */
    int64_t addend;
} object_relocation;

/* The statement that made the bytes from `offset` up to the next origin. */
typedef struct {
    uint32_t offset;
    span where; /* from the mnemonic or directive to the end of its last operand */
} object_origin;

/* A .loc: the place in the compiler's input of the code from `offset` on. */
typedef struct {
    uint32_t offset;
    uint32_t line, column;
    const char *file;
    location where; /* of the directive, whose comment may name the callers */
} object_line;

struct object_section {
    str name;
    uint32_t type;
    uint64_t flags, alignment, entry_size;
    uint64_t address; /* 0 unless linked */
    buffer data;
    uint64_t reserved_size; /* of an SHT_NOBITS section, which has no data */
    object_symbol *group;   /* the signature of its section group, if any */
    bool is_comdat;
    VEC(object_relocation) relocations;
    VEC(object_origin) origins; /* of executable sections and descriptors, when assembled from source */
    VEC(object_line) lines;
};

typedef struct {
    arena *memory;
    const char *path; /* for messages */
    target gpu;
    unsigned code_object_version;
    bool is_linked;
    VEC(object_section *) sections; /* in the order of first use; no symbol, string or relocation tables */
    VEC(object_symbol *) symbols;   /* in the order in which llvm-mc registers them */
} object;

#endif
