/* Assembles a kernel in memory, as a JIT compiler would, and prints the result as source again.
 *
 *     cc jit.c $(pkg-config --cflags --libs mfma) -o jit && ./jit gfx942
 */
#include <mfma/mfma.h>

#include <stdio.h>

static const char kernel[] = ".globl fill\n"
                             ".type fill,@function\n"
                             ".p2align 8\n"
                             "fill:\n"
                             "    s_load_dwordx2 s[0:1], s[0:1], 0\n"
                             "    v_lshlrev_b32 v0, 2, v0\n"
                             "    v_mov_b32 v1, VALUE\n"
                             "    s_waitcnt lgkmcnt(0)\n"
                             "    global_store_dword v0, v1, s[0:1]\n"
                             "    s_endpgm\n"
                             ".rodata\n"
                             ".p2align 6\n"
                             ".amdhsa_kernel fill\n"
                             "    .amdhsa_kernarg_size 8\n"
                             "    .amdhsa_user_sgpr_kernarg_segment_ptr 1\n"
                             "    .amdhsa_next_free_sgpr .amdgcn.next_free_sgpr\n"
                             "    .amdhsa_next_free_vgpr .amdgcn.next_free_vgpr\n"
                             "    .amdhsa_accum_offset 4\n"
                             ".end_amdhsa_kernel\n"
                             ".amdgpu_metadata\n"
                             "amdhsa.version: [1, 2]\n"
                             "amdhsa.kernels:\n"
                             "  - { .name: fill, .symbol: fill.kd, .sgpr_count: 8, .vgpr_count: 2,\n"
                             "      .args: [{ .offset: 0, .size: 8, .value_kind: global_buffer }],\n"
                             "      .kernarg_segment_size: 8, .kernarg_segment_align: 8,\n"
                             "      .group_segment_fixed_size: 0, .private_segment_fixed_size: 0,\n"
                             "      .wavefront_size: 64, .max_flat_workgroup_size: 1024 }\n"
                             ".end_amdgpu_metadata\n";

static bool write_to_file(void *file, const char *bytes, size_t size)
{
    return fwrite(bytes, 1, size, file) == size;
}

int main(int argc, char **argv)
{
    const char *constants[] = { "VALUE=42" };
    mfma_assemble_options options = {
        .target.cpu = argc > 1 ? argv[1] : "gfx942",
        .file_type = MFMA_FILE_HSACO,
        .defsyms = constants,
        .defsym_count = 1,
        .warnings_are_errors = true, /* a missing wait refuses the kernel */
    };
    mfma_assembly *assembly = mfma_assemble("fill.s", kernel, sizeof kernel - 1, &options);
    if (!assembly)
        return 1;
    mfma_report_text(assembly->diagnostics, assembly->diagnostic_count, NULL,
                     (mfma_writer){ write_to_file, stderr });

    /* assembly->output is the image that hipModuleLoadData takes. */
    mfma_disassembly *source = NULL;
    if (assembly->status == MFMA_ASSEMBLED)
        source = mfma_disassemble(assembly->output, assembly->output_size, NULL);
    bool ok = source && source->ok && fputs(source->text, stdout) >= 0;

    mfma_disassembly_free(source);
    mfma_assembly_free(assembly);
    return ok ? 0 : 1;
}
