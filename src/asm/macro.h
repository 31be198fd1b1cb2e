/* Macros and repetitions. Both substitute text, which is then scanned like a file. */
#ifndef ASM_MACRO_H
#define ASM_MACRO_H

#include "asm/assembler.h"

typedef struct {
    str name;
    str default_value;
    bool is_required, takes_rest;
} macro_parameter;

/* The bytes from `begin` to `end` of a body stand for a parameter or for one of these. */
enum { CALL_NUMBER = -1, OWN_CALL_NUMBER = -2, NO_TEXT = -3 };

typedef struct {
    uint32_t begin, end;
    int32_t meaning;
} macro_blank;

typedef VEC(macro_blank) blank_list;

typedef struct macro {
    str name;
    VEC(macro_parameter) parameters;
    map parameter_by_name; /* only if there are many */
    str body;
    location body_at;
    uint64_t call_count;
    /* Without and with .altmacro. Each is found when a call first needs it. */
    blank_list blanks[2];
    bool has_blanks[2];
} macro;

/* A part of the assembler's `text`. */
typedef struct {
    uint32_t offset, size;
    bool is_given;
} macro_argument;

struct macro_state {
    map by_name;
    uint64_t call_count;
    bool is_alternate; /* .altmacro */
    VEC(macro_argument) arguments;
    VEC(source_segment) segments; /* of the expansion that is being made */
    buffer expansion;
};

static inline macro *macro_named(const assembler *as, str name)
{
    return map_get(&as->macros->by_name, name);
}

/* Returns -1 if it has none of that name. */
int macro_parameter_index(const macro *which, str name);
bool macro_call(assembler *as, macro *called);

/* macro_arguments.c */
/* Appends one argument to the assembler's `text`. */
bool read_macro_argument(assembler *as, macro_argument *argument);
/* Fills `arguments`, with one for each parameter. Without a macro, it takes any number. */
bool read_macro_arguments(assembler *as, const macro *called);

#endif
