/* The ELF header of a code object (LLVM's AMDGPUUsage, "ELF Code Object"). */
#include "object/elf_format.h"

enum { ELFOSABI_AMDGPU_HSA = 64 };
enum { VERSION_ABOVE_ABI = 2 }; /* ABI version 2 is code object v4 */
enum { MACHINE_MASK = 0xff };
/* From v4 on, a feature is two bits: 1 + its feature_setting. Before, and outside HSA, it is one. */
enum { XNACK_SHIFT = 8, SRAMECC_SHIFT = 10, XNACK_BIT = 0x100, SRAMECC_BIT = 0x200 };

static bool has_settings(const object *code)
{
    return code->gpu.is_hsa && code->code_object_version >= 4;
}

static uint32_t flags_for(const object *code)
{
    const target *gpu = &code->gpu;
    uint32_t machine = processors[gpu->cpu].elf_machine;
    if (has_settings(code))
        return machine | (1U + gpu->xnack) << XNACK_SHIFT | (1U + gpu->sramecc) << SRAMECC_SHIFT;
    return machine | (gpu->xnack == FEATURE_OFF ? 0 : XNACK_BIT) |
           (gpu->sramecc == FEATURE_OFF ? 0 : SRAMECC_BIT);
}

Elf64_Ehdr elf_header_for(const object *code, uint16_t type)
{
    bool is_hsa = code->gpu.is_hsa;
    return (Elf64_Ehdr){
        .e_ident = { ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3, ELFCLASS64, ELFDATA2LSB, EV_CURRENT,
                     is_hsa ? ELFOSABI_AMDGPU_HSA : ELFOSABI_NONE,
                     is_hsa ? code->code_object_version - VERSION_ABOVE_ABI : 0 },
        .e_type = type,
        .e_machine = EM_AMDGPU,
        .e_version = EV_CURRENT,
        .e_flags = flags_for(code),
        .e_ehsize = sizeof(Elf64_Ehdr),
        .e_shentsize = sizeof(Elf64_Shdr),
    };
}

static feature_setting setting_in(const object *code, uint32_t flags, unsigned shift, uint32_t bit)
{
    if (!has_settings(code))
        return flags & bit ? FEATURE_ANY : FEATURE_OFF;
    unsigned bits = flags >> shift & 3;
    return bits ? bits - 1 : FEATURE_ANY;
}

const char *elf_header_read(const Elf64_Ehdr *header, object *code)
{
    if (header->e_machine != EM_AMDGPU || header->e_ident[EI_CLASS] != ELFCLASS64 ||
        header->e_ident[EI_DATA] != ELFDATA2LSB)
        return "this ELF file is not an AMDGPU code object; if it is a host program or library, extract its "
               "code objects with 'llvm-objdump --offloading'";
    target *gpu = &code->gpu;
    for (gpu->cpu = 0; gpu->cpu < PROCESSOR_COUNT; gpu->cpu++) {
        if (processors[gpu->cpu].elf_machine == (header->e_flags & MACHINE_MASK))
            break;
    }
    if (gpu->cpu == PROCESSOR_COUNT) {
        buffer known = { .memory = code->memory };
        processor_set_print(&known, ALL);
        return arena_printf(code->memory,
                            "the code object is for another GPU (machine 0x%02x); the known targets are %s",
                            header->e_flags & MACHINE_MASK, buffer_terminate(&known));
    }
    gpu->is_hsa = header->e_ident[EI_OSABI] == ELFOSABI_AMDGPU_HSA;
    if (gpu->is_hsa)
        code->code_object_version = header->e_ident[EI_ABIVERSION] + VERSION_ABOVE_ABI;
    if (code->code_object_version < 3 || code->code_object_version > NEWEST_CODE_OBJECT_VERSION)
        return arena_printf(code->memory, "code object v%u is not supported; versions 3 to %d can be read",
                            code->code_object_version, NEWEST_CODE_OBJECT_VERSION);
    gpu->xnack = setting_in(code, header->e_flags, XNACK_SHIFT, XNACK_BIT);
    gpu->sramecc = setting_in(code, header->e_flags, SRAMECC_SHIFT, SRAMECC_BIT);
    return NULL;
}

void elf_finish(buffer *out, Elf64_Ehdr header, const Elf64_Shdr *sections, size_t count)
{
    elf_pad_to(out, 8);
    header.e_shoff = out->size;
    header.e_shnum = count;
    buffer_add_bytes(out, sections, count * sizeof *sections);
    memcpy(out->data, &header, sizeof header);
}
