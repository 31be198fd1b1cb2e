/* Defining symbols, and the object's table of them. */
#ifndef ASM_SYMBOLS_H
#define ASM_SYMBOLS_H

#include "asm/assembler.h"

typedef enum { BY_EQUALS_SIGN, BY_SET, BY_EQUIV } assignment_kind;

/* Reads the value of "name = value" or ".set name, value". */
bool read_assignment(assembler *as, str name, assignment_kind kind);
/* Gives a variable a value without a check, a listing or a place in the object. */
symbol *set_constant(assembler *as, symbol *variable, int64_t value);
/* Also lists it. */
bool write_label(assembler *as, symbol *label, span where);
void register_symbols_in(assembler *as, const expr *tree);

/* After the last statement: gives each variable its final value. */
void symbols_resolve(assembler *as);
/* After the fixups: sets bindings and sizes, and fills the object's table. */
void symbols_finish(assembler *as);

/* predefined.c: the symbols that name the target and count its registers, and those of the options. */
bool predefine_symbols(assembler *as);
void count_registers(assembler *as, const operand *operands, size_t count);
/* .amdgpu_hsa_kernel, which starts the counts of a target without HSA again. */
bool begin_counted_kernel(assembler *as, int variant);

#endif
