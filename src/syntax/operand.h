/* An operand as it was written. The grammar knows no instruction: the matcher gives each operand its meaning.
 */
#ifndef SYNTAX_OPERAND_H
#define SYNTAX_OPERAND_H

#include "isa/forms.h"

typedef struct expr expr;

typedef enum {
    OPERAND_REGISTER, /* v1, acc[0:3], [s0,s1], vcc */
    OPERAND_INTEGER,  /* an expression whose value is known now */
    OPERAND_SYMBOLIC, /* any other expression; so is a flag such as glc, unless a symbol has that name */
    OPERAND_FLOAT,    /* 1.0, -0.5 */
    OPERAND_CALL,     /* any name(...), such as vmcnt(0) or hwreg(...); {id:1, size:2} has the name "{" */
    OPERAND_LIST,     /* [0,1] after a key */
    OPERAND_STRING,   /* "01pip" inside a call */
    OPERAND_ERROR, /* bad syntax. It ends the list; the matcher reports it unless it finds an earlier fault */
} operand_kind;

typedef struct {
    register_file file;
    uint32_t first; /* as written, so not yet checked; a REG_ number for FILE_SPECIAL */
    uint32_t count; /* 0 for a special source that fits any width */
} written_register;

typedef struct operand {
    uint8_t kind;      /* an operand_kind */
    uint8_t modifiers; /* operand_modifier bits */
    char separator;    /* what follows it: ',', '&' (after a counter) or 0 */
    span where;        /* all of it, key and modifiers included */
    location core;     /* where the register or value starts, inside key and modifiers; an error's column */
    str key;           /* "offset" in offset:16; else empty */
    /* An expression that is one bare name; a call's name; a string's text; an error's message, in llvm-mc's
     * words and then ours. Else empty. */
    str name;
    union {
        written_register reg;
        int64_t integer;
        const expr *symbolic;
        double real;
        struct {
            const struct operand *items;
            uint32_t count;
        } list; /* of a call too */
    };
} operand;

#endif
