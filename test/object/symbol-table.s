// The order of symbols, shared ends of names, and which relocations name a section.
// RUN: %python %S/Inputs/same_as_llvm.py asm,obj %s -mcpu=gfx908
// RUN: %python %S/Inputs/same_as_llvm.py obj %s -mcpu=gfx950 -triple=amdgcn -mattr=-xnack

// Outside HSA the addends are in the code, where the disassembler must leave them.
// RUN: llvm-mc -triple=amdgcn -mcpu=gfx950 -filetype=obj %s -o %t
// RUN: mfma-mc -disassemble %t | llvm-mc -triple=amdgcn -mcpu=gfx950 -filetype=obj | llvm-readelf -x .text - > %t.again
// RUN: llvm-readelf -x .text %t | diff - %t.again

early:
    .globl a_long_name_with_a_tail, tail, ail, with_a_tail, b_with_a_tail, text, "a blank"
    .amdgpu_lds block, 256, 16
    .amdgpu_lds never_used, 4
    s_mov_b32 s0, block@abs32@lo
    s_add_u32 s0, s0, .Lstring@rel32@lo
    s_add_u32 s0, s0, .Lstring@rel32@lo+4
    s_add_u32 s0, s0, datum@gotpcrel32@lo+4
    s_branch ail
    s_branch datum
    s_add_u32 s0, s0, datum@rel32@hi+12
    .reloc .+4, R_AMDGPU_REL32_LO, datum+4
    s_add_u32 s0, s0, 0x1234
late:
ail:
    .section .rodata.str1.1,"aMS",@progbits,1
    .asciz "first"
.Lstring: .asciz "second"
    .section .data.one,"awG",@progbits,pair,comdat
    .long 0
datum: .quad late
    .section .data.two,"awG",@progbits,pair,comdat
    .quad datum
    .section .about,"ao",@progbits,datum
    .addrsig
    .addrsig_sym tail
    .addrsig_sym .Lstring
