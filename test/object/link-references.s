// Distances, GOT entries and pointers, to symbols of each binding and visibility.
// RUN: %python %S/Inputs/same_as_llvm.py obj,hsaco %s -mcpu=gfx942

.macro address_of name, how
    s_getpc_b64 s[0:1]
    s_add_u32 s0, s0, \name@\how@lo+4
    s_addc_u32 s1, s1, \name@\how@hi+12
.endm

    .file "references.s"
    .set released_register, nowhere
    .globl exported, protected, hidden, entry, unused
    .weak weak, maybe
    .protected protected
    .hidden hidden
    .type entry,@function
entry:
    .irp name, local, .Ltemporary, protected, hidden, zeros, helper
    address_of \name, rel32
    .endr
    .irp name, imported, exported, protected, hidden, weak, maybe, common
    address_of \name, gotpcrel32
    .endr
    s_branch helper
    s_endpgm

    .section .text.helper,"ax",@progbits
    .p2align 4
helper:
    s_setpc_b64 s[30:31]

    .rodata
    .long 1
local: .long 2
.Ltemporary: .long 3
    .long helper - .

    .section .rodata.more,"a"
    .p2align 5
protected: .byte 4

    .data
exported: .quad local, imported + 8, exported, protected + 1, hidden
hidden: .quad entry
weak: .byte 5

    .section .data.rel.ro.table,"aw"
    .p2align 3
    .quad helper, imported

    .bss
zeros: .zero 100
    .comm common, 24, 4

    .section .unloaded,""
    .quad local, exported
    .long helper
