/* The text of the immediates that are written by name, as llvm-mc prints them. */
#ifndef INST_PRINT_IMMEDIATES_H
#define INST_PRINT_IMMEDIATES_H

#include "isa/immediates.h"

void print_hwreg(buffer *out, processor cpu, unsigned immediate);
void print_message(buffer *out, processor cpu, int64_t immediate);
void print_gpr_idx(buffer *out, processor cpu, unsigned modes);
void print_swizzle(buffer *out, unsigned offset);
void print_buffer_format(buffer *out, processor cpu, unsigned format);
void print_dpp_control(buffer *out, processor cpu, unsigned code);
void print_export_target(buffer *out, processor cpu, unsigned code);

#endif
