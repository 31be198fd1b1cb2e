// Segments and hash tables, with each kind of section there or not.
// RUN: %python %S/Inputs/same_as_llvm.py obj,hsaco %s -mcpu=gfx90a -defsym=CASE=0
// RUN: %python %S/Inputs/same_as_llvm.py obj,hsaco %s -mcpu=gfx90a -defsym=CASE=1
// RUN: %python %S/Inputs/same_as_llvm.py obj,hsaco %s -mcpu=gfx90a -defsym=CASE=2
// RUN: %python %S/Inputs/same_as_llvm.py obj,hsaco %s -mcpu=gfx90a -defsym=CASE=3
// RUN: %python %S/Inputs/same_as_llvm.py obj,hsaco %s -mcpu=gfx90a -defsym=CASE=4

.if CASE == 1 // no code, and only zeros to write to
    .bss
    .p2align 8
    .zero 5000
.elseif CASE == 2 // enough symbols for several buckets and words of the Bloom filter
    .macro function
    .globl f\@
f\@: s_nop 0
    .endm
    .rept 150
    function
    .endr
    .globl constant
    .set constant, 0x123456789
.elseif CASE == 3 // alignment beyond a page, and sections that no rule names
    .p2align 14
    .globl _start
_start: s_endpgm
    .section .blank,"a",@nobits
    .zero 100
    .rodata
    .long 1
    .section .mine,"aw"
    .p2align 13
    .byte 1
    .section .patched,"awx"
    s_endpgm
    .section .dropped,"e"
gone: .byte 2
    .section ".note.GNU-stack","",@progbits
    .section .note.one,"a",@note
    .p2align 2
    .long 0, 0, 1
    .section .note.two,"a",@note
    .p2align 3
    .long 0, 0, 2, 0
    .section .empty,"aw"
    .section .unloaded,""
    .p2align 4
    .byte 3
.elseif CASE == 4 // as a compiler writes an inline function
    .section .text.inline,"axG",@progbits,inline,comdat
    .weak inline
    .hidden inline
inline: s_branch other
    .section .rodata.inline,"aG",@progbits,inline,comdat
    .quad inline - .
    .section .text.other,"axG",@progbits,only_a_name
other: s_endpgm
    .section .rodata.str1.1,"aMS",@progbits,1
.Lstring: .asciz "one"
    .ident "a compiler"
    .addrsig
    .addrsig_sym inline
    .addrsig_sym never_named
.endif
