"""Inputs that each stress one feature. Each function gives a text, or fills the folder."""

MFMA = "v_mfma_f32_16x16x16_f16"
KERNEL = """.text
.globl k{0}
.p2align 8
.type k{0},@function
k{0}: s_endpgm
.rodata
.p2align 6
.amdhsa_kernel k{0}
.amdhsa_next_free_vgpr 8
.amdhsa_next_free_sgpr 8
.amdhsa_accum_offset 4
.end_amdhsa_kernel
"""
KERNEL_METADATA = """  - .name: k{0}
    .symbol: k{0}.kd
    .sgpr_count: 14
    .vgpr_count: 8
    .kernarg_segment_align: 8
    .kernarg_segment_size: 0
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .max_flat_workgroup_size: 256
"""
STATEMENT = 'void f{0}() {{ asm volatile("ds_read_b32 %0, %1 offset:{0}" : "=v"(x) : "v"(a) : "memory"); }}\n'


def numbered(template, count):
    return "".join(template.format(i) for i in range(count))


def macro_calls(count, folder):
    body = ".macro add a, b, c=3\nv_add_u32 v[\\a], v[\\b+1], v\\c\n.if \\a > 3\ns_nop 0\n.endif\n.endm\n"
    return body + "".join(f"add {i % 200}, {i % 50}\n" for i in range(count))


def expressions(count, folder):
    return f"i = 0\n.rept {count}\nv_mov_b32 v[i % 256], (i << 2) | 1\ni = i + 1\n.endr\n"


def words(count, folder):
    return "".join(f".long 0x{0x7e000280 + (i % 200 << 17):08x}\n" for i in range(count))


def symbols(count, folder):
    return numbered(".set some_symbol_{0}, {0}\n", count)


def branches(count, folder):
    return numbered("s_cbranch_scc1 label_{0}\nlabel_{0}:\n", count) + "s_endpgm\n"


def includes(count, folder):
    for i in range(count):
        (folder / f"{i}.inc").write_text(f".set c{i}, {i}\ns_mov_b32 s0, c{i}\n")
    return numbered('.include "{0}.inc"\n', count)


def kernels(count, folder):
    return (numbered(KERNEL, count) + ".amdgpu_metadata\namdhsa.version: [1, 2]\namdhsa.kernels:\n"
            + numbered(KERNEL_METADATA, count) + ".end_amdgpu_metadata\n")


def errors(count, folder):
    return f"{MFMA} v[1:4], v[2:3], v[2:3], 0\nv_addd_f32 v0, v1, v2\ns_mov_b32 s0, v1\n" * (count // 3)


def hazards(count, folder):
    return f"{MFMA} v[4:7], v[2:3], v[2:3], 0\nv_mov_b32 v0, v4\n" * count


def main_loops(count, folder):
    step = ("ds_read_b64 v[8:9], v0\nglobal_load_dword v1, v[10:11], off\n"
            f"{MFMA} a[0:3], v[2:3], v[4:5], a[0:3]\n"
            "s_waitcnt vmcnt(0) lgkmcnt(0)\nv_add_u32 v0, v0, v1\ns_add_u32 s0, s0, 1\n")
    return numbered("loop_{0}:\n" + step * 8 + "s_cmp_lt_u32 s0, s1\ns_cbranch_scc1 loop_{0}\n", count // 50)


def source_tree(count, folder):
    """Headers of 30 KB. One in ten has ten asm statements."""
    filler = numbered("template <class T> T scale_{0}(T x) {{ return x * {0}; /* plain code */ }}\n", 400)
    for i in range(count):
        (folder / f"{i}.hpp").write_text(filler + ("" if i % 10 else numbered(STATEMENT, 10)))


SOURCES = [(macro_calls, 20_000, "macro calls"), (expressions, 50_000, "lines of .rept with expressions"),
           (words, 100_000, ".long words"), (symbols, 10_000, "symbols"),
           (branches, 10_000, "labels and branches"), (includes, 500, "included files"),
           (kernels, 500, "kernels with metadata")]
