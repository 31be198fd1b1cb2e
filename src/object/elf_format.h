/* What the ELF reader and both writers share. The host is little-endian, as the files are. */
#ifndef OBJECT_ELF_FORMAT_H
#define OBJECT_ELF_FORMAT_H

#include "object/object.h"

enum { SHT_LLVM_ADDRSIG = 0x6fff4c03 };

/* A header with the identity, target and sizes of entries. */
Elf64_Ehdr elf_header_for(const object *code, uint16_t type);
/* The reverse: sets the object's target and version. Returns NULL, or what is not supported. */
const char *elf_header_read(const Elf64_Ehdr *header, object *code);

/* What R_AMDGPU_REL16 stores for a distance in bytes: words from the next instruction. */
static inline int64_t branch_words(int64_t distance)
{
    return (int64_t)((uint64_t)distance - 4) / 4;
}

static inline void elf_pad_to(buffer *out, uint64_t alignment)
{
    buffer_fill(out, 0, align_up(out->size, alignment) - out->size);
}

static inline Elf64_Sym elf_symbol_entry(const object_symbol *symbol, uint16_t section_index)
{
    return (Elf64_Sym){ .st_info = ELF64_ST_INFO(symbol->binding, symbol->type),
                        .st_other = symbol->visibility,
                        .st_shndx = section_index,
                        .st_value = symbol->value,
                        .st_size = symbol->size };
}

/* Ends the file with its section headers, and puts `header` at its start. */
void elf_finish(buffer *out, Elf64_Ehdr header, const Elf64_Shdr *sections, size_t count);

#endif
