// RUN: %same-as-llvm

// A symbol that is set again moves to the end of the table.
.set first, 1
.equ second, 2
.equiv third, 3
first = 4

.globl kernel, "odd name", external
.weak fallback, absent
.protected kernel
.hidden helper
.internal "odd name"
.type kernel, @function
.type kernel, @object
.type table, %object

kernel:
    s_branch kernel
    s_branch .Lnear
    s_cbranch_scc0 1f
1:  s_cbranch_scc1 1b
    s_branch .
    s_branch far
.Lnear:
    s_add_u32 s0, s0, table@rel32@lo+4
    s_addc_u32 s1, s1, table@rel32@hi+12
    s_add_u32 s0, s0, external@gotpcrel32@lo+4
    s_mov_b32 s0, "odd name"@abs32@lo
    s_mov_b32 s0, (external+1)@abs32@hi
    s_mov_b32 s0, helper
    s_mov_b32 s0, external
    s_mov_b32 s0, (helper - kernel) / 4
    s_mov_b32 s0, later - 1
    s_mov_b32 s0, SCRATCH_RSRC_DWORD0
helper:
fallback:
    s_endpgm
.size kernel, . - kernel
.set later, 9

.globl entry
.set entry, kernel
.set inside, helper + 4
.set outside, external + 4

.data
far:
"odd name":
table:
.quad kernel, entry, inside, outside, absent, .Lnear, kernel - .
.long external - table, helper - kernel
.reloc table + 4, R_AMDGPU_ABS32_HI, helper + 4
.reloc 0, R_AMDGPU_NONE

.comm shared, 24, 4
.lcomm private, 5
.local aligned
.comm aligned, 8, 3
.addrsig
.addrsig_sym helper
.addrsig_sym external

.text
v_mov_b32 v9, s7
.long .amdgcn.next_free_vgpr, .amdgcn.next_free_sgpr
.set .amdgcn.next_free_vgpr, 0
v_mov_b32 v2, 0
.long .amdgcn.next_free_vgpr
.long .amdgcn.gfx_generation_number, .amdgcn.gfx_generation_minor, .amdgcn.gfx_generation_stepping
