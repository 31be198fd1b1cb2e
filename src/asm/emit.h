/* Adding bytes to the current section, beyond what assembler.h has. */
#ifndef ASM_EMIT_H
#define ASM_EMIT_H

#include "asm/assembler.h"

enum { OUTPUT_LIMIT = 128 << 20, LISTING_COMMENT_COLUMN = 40 };

typedef enum {
    FIXUP_DATA,
    FIXUP_LITERAL,
    FIXUP_RELATIVE_LITERAL,
    FIXUP_BRANCH,
    FIXUP_EXPLICIT, /* .reloc */
} fixup_kind;

void mark_origin_at(assembler *as, object_section *section, size_t offset, span where);
/* `count` copies of the low `size` bytes of the value. */
bool emit_repeated(assembler *as, uint64_t value, unsigned size, uint64_t count);
/* Pads with s_nop. */
bool emit_code_padding(assembler *as, uint64_t size);
/* layout.c: fills up to an offset in this section, and lists that. */
bool emit_up_to(assembler *as, const expr *offset, uint8_t fill, span where);
/* layout.c: a value that decides how many bytes are emitted. If it depends on later lines, it is the value
 * that the last pass found. */
bool layout_value(assembler *as, const expr *tree, span where, int64_t *value);
/* After a pass: returns true if each such value was right. */
bool layout_settle(assembler *as, bool is_last_pass);

/* fixups.c. The bytes are emitted next, or were just emitted. The tree is copied. */
void add_fixup(assembler *as, fixup pending);
bool add_relocation(assembler *as, int variant);
void fixups_resolve(assembler *as);

/* instruction.c: assembles the statement whose mnemonic was just read. */
bool assemble_instruction(assembler *as, str mnemonic);

/* sections.c: starts in .text. */
void sections_begin(assembler *as);

#endif
