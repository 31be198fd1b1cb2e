/* Relocations in a linked object. It may be loaded at any address, so a distance within it is filled in now,
 * and an address is left to the loader, which writes only to data. */
#include "object/link.h"

#include <stdlib.h>

typedef enum { UNSUPPORTED, ADDRESS, DISTANCE, DISTANCE_TO_GOT } relocation_meaning;

static relocation_meaning meaning_of(uint32_t type)
{
    switch (type) {
    case R_AMDGPU_ABS32:
    case R_AMDGPU_ABS64:
        return ADDRESS;
    case R_AMDGPU_REL16:
    case R_AMDGPU_REL32:
    case R_AMDGPU_REL32_LO:
    case R_AMDGPU_REL32_HI:
    case R_AMDGPU_REL64:
        return DISTANCE;
    case R_AMDGPU_GOTPCREL:
    case R_AMDGPU_GOTPCREL32_LO:
    case R_AMDGPU_GOTPCREL32_HI:
        return DISTANCE_TO_GOT;
    default:
        return UNSUPPORTED;
    }
}

static bool refuse(linker *l, const object_relocation *relocation, const char *cause)
{
    str name = relocation->symbol ? relocation->symbol->name : STR("");
    diag_error(l->sink, "cannot-link", relocation->where, "cannot link %s to '%.*s': %s",
               relocation_types[relocation->type].name, STR_ARG(name), cause);
    return false;
}

static bool moves_with_object(const linker *l, const object_symbol *symbol)
{
    return symbol && l->symbols[symbol->index].place.section;
}

static void add_pointer(linker *l, placement place, const object_symbol *symbol, int64_t addend)
{
    if (is_preemptible(symbol) || moves_with_object(l, symbol))
        *vec_push(l->memory, &l->pointers) = (load_time_pointer){ place, symbol, addend };
}

static bool scan_distance(linker *l, const object_relocation *relocation)
{
    const object_symbol *symbol = relocation->symbol;
    if (symbol && symbol->special_index == SHN_ABS)
        return refuse(l, relocation, "it is a number, not a place in the code object");
    if (!is_preemptible(symbol))
        return true;
    if (!object_symbol_is_defined(symbol))
        return refuse(
            l, relocation,
            "it is not defined; define it, or leave it to the loader with @gotpcrel32@lo and @gotpcrel32@hi");
    return refuse(l, relocation, "the loader may replace a global symbol; declare it .protected or .hidden");
}

static bool scan(linker *l, placement place, const object_relocation *relocation)
{
    const object_symbol *symbol = relocation->symbol;
    relocation_meaning meaning = meaning_of(relocation->type);
    if (meaning == UNSUPPORTED || (meaning == DISTANCE_TO_GOT && !symbol))
        return refuse(l, relocation, "a code object can load at any address; use @rel32@lo and @rel32@hi");
    if (symbol && !object_symbol_is_defined(symbol) && !is_preemptible(symbol) && symbol->binding != STB_WEAK)
        return refuse(l, relocation,
                      "it is not defined, and the loader supplies no kernel or hidden or protected symbol");
    if (symbol && symbol->section && !moves_with_object(l, symbol))
        return refuse(l, relocation, "its section is excluded from the linked object");
    if (!(place.section->header.sh_flags & SHF_ALLOC))
        return true;
    if (meaning == DISTANCE)
        return scan_distance(l, relocation);
    if (meaning == DISTANCE_TO_GOT)
        return l->symbols[symbol->index].needs_got = true;
    if (!is_preemptible(symbol) && !moves_with_object(l, symbol))
        return true;
    if (relocation->type != R_AMDGPU_ABS64 || !(place.section->header.sh_flags & SHF_WRITE))
        return refuse(l, relocation,
                      object_symbol_is_defined(symbol)
                          ? "the loader fills in an address only as a .quad in a writable section"
                          : "it is not defined");
    place.offset += relocation->offset;
    add_pointer(l, place, symbol, relocation->addend);
    return true;
}

static void add_got_entries(linker *l, bool local)
{
    vec_for_each (symbol, &l->code->symbols) {
        linked_symbol *linked = &l->symbols[(*symbol)->index];
        if (!linked->needs_got || ((*symbol)->binding == STB_LOCAL) != local)
            continue;
        linked->got_offset = l->got->data.size;
        add_pointer(l, (placement){ l->got, linked->got_offset }, *symbol, 0);
        bool is_constant = !is_preemptible(*symbol) && !linked->place.section;
        buffer_add_integer(&l->got->data, is_constant ? linked->place.offset : 0, sizeof(uint64_t));
    }
}

bool link_scan_relocations(linker *l)
{
    bool ok = true;
    vec_for_each (section, &l->code->sections) {
        placement place = l->placements[(*section)->ordinal];
        vec_for_each (relocation, &(*section)->relocations) {
            if (place.section && relocation->type != R_AMDGPU_NONE)
                ok &= scan(l, place, relocation);
        }
    }
    add_got_entries(l, false);
    add_got_entries(l, true);
    buffer_fill(&l->rela->data, 0, l->pointers.count * sizeof(Elf64_Rela));
    return ok;
}

static bool apply(linker *l, placement place, const object_relocation *relocation, char *file)
{
    const object_symbol *symbol = relocation->symbol;
    relocation_meaning meaning = meaning_of(relocation->type);
    place.offset += relocation->offset;
    uint64_t value = meaning == DISTANCE_TO_GOT && symbol
                         ? l->got->header.sh_addr + l->symbols[symbol->index].got_offset
                         : linked_address(l, symbol);
    value += relocation->addend;
    if (meaning != ADDRESS)
        value -= placement_address(place);
    else if (place.section->header.sh_flags & SHF_ALLOC &&
             (is_preemptible(symbol) || moves_with_object(l, symbol)))
        return true;

    if (relocation->type == R_AMDGPU_REL32_HI || relocation->type == R_AMDGPU_GOTPCREL32_HI)
        value >>= 32;
    if (relocation->type == R_AMDGPU_REL16) {
        int64_t words = branch_words((int64_t)value);
        if (!fits_signed(words, 16))
            return refuse(l, relocation, "it is farther than the 128 KiB that a branch reaches");
        value = words;
    }
    memcpy(file + place.section->header.sh_offset + place.offset, &value,
           relocation_types[relocation->type].size);
    return true;
}

/* The relative ones, which have no symbol, come first. */
static int compare_entries(const void *left, const void *right)
{
    const Elf64_Rela *a = left, *b = right;
    return a->r_info != b->r_info ? ORDER(a->r_info, b->r_info) : ORDER(a->r_offset, b->r_offset);
}

static void write_pointers(linker *l, char *file)
{
    Elf64_Rela *entries = arena_array(l->memory, Elf64_Rela, l->pointers.count), *entry = entries;
    vec_for_each (pointer, &l->pointers) {
        *entry = (Elf64_Rela){ placement_address(pointer->place), R_AMDGPU_RELATIVE64, pointer->addend };
        if (is_preemptible(pointer->symbol))
            entry->r_info = ELF64_R_INFO(l->symbols[pointer->symbol->index].dynamic_number, R_AMDGPU_ABS64);
        else
            entry->r_addend = (int64_t)(linked_address(l, pointer->symbol) + pointer->addend);
        entry++;
    }
    qsort(entries, l->pointers.count, sizeof *entries, compare_entries);
    memcpy(file + l->rela->header.sh_offset, entries, l->rela->data.size);
}

bool link_apply_relocations(linker *l, char *file)
{
    bool ok = true;
    vec_for_each (section, &l->code->sections) {
        placement place = l->placements[(*section)->ordinal];
        vec_for_each (relocation, &(*section)->relocations) {
            if (place.section)
                ok &= apply(l, place, relocation, file);
        }
    }
    write_pointers(l, file);
    return ok;
}
