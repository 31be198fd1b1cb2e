/* Code objects as files. The writers append to `out`, which must be empty. */
#ifndef OBJECT_ELF_H
#define OBJECT_ELF_H

#include "object/object.h"

/* A relocatable file, laid out as llvm-mc does. */
void elf_write_relocatable(const object *code, buffer *out);

/* A loadable file, laid out as `ld.lld -shared` does. Reports what cannot be linked, and returns false. */
bool elf_write_loadable(const object *code, buffer *out, diag_sink *sink);

/* True if the bytes start as an ELF file does, for whatever machine. */
static inline bool elf_has_magic(str bytes)
{
    return str_starts_with(bytes, STR(ELFMAG));
}

/* Reads a .o, .co or .hsaco; nothing in the result points into `bytes`. Reports a damaged file ("bad-object")
 * or one for another machine or GPU ("unknown-target"), and returns NULL. Every symbol and relocation of the
 * result starts within its section, but a symbol's size may be anything. */
object *elf_read(arena *memory, const char *path, str bytes, diag_sink *sink);

#endif
