#include "object/object.h"

// clang-format off
const relocation_info relocation_types[RELOCATION_TYPE_COUNT] = {
#define RELOCATION(name, specifier, size) [R_AMDGPU_##name] = { "R_AMDGPU_" #name, specifier, size }
    RELOCATION(NONE,          NULL,            0),
    RELOCATION(ABS32_LO,      "abs32@lo",      4),
    RELOCATION(ABS32_HI,      "abs32@hi",      4),
    RELOCATION(ABS64,         "abs64",         8),
    RELOCATION(REL32,         NULL,            4),
    RELOCATION(REL64,         "rel64",         8),
    RELOCATION(ABS32,         NULL,            4),
    RELOCATION(GOTPCREL,      "gotpcrel",      4),
    RELOCATION(GOTPCREL32_LO, "gotpcrel32@lo", 4),
    RELOCATION(GOTPCREL32_HI, "gotpcrel32@hi", 4),
    RELOCATION(REL32_LO,      "rel32@lo",      4),
    RELOCATION(REL32_HI,      "rel32@hi",      4),
    RELOCATION(RELATIVE64,    NULL,            8),
    RELOCATION(REL16,         NULL,            2),
#undef RELOCATION
};
// clang-format on

object *object_create(arena *memory, const char *path, target gpu)
{
    object *code = arena_new(memory, object);
    *code = (object){
        .memory = memory, .path = path, .gpu = gpu, .code_object_version = NEWEST_CODE_OBJECT_VERSION
    };
    return code;
}

object_section *object_add_section(object *code, str name, uint32_t type, uint64_t flags)
{
    object_section *section = arena_new(code->memory, object_section);
    *section = (object_section){
        .name = name, .type = type, .flags = flags, .alignment = 1, .data.memory = code->memory
    };
    section->ordinal = code->sections.count;
    section->symbol = object_add_symbol(code, STR(""));
    section->symbol->type = STT_SECTION;
    section->symbol->section = section;
    return *vec_push(code->memory, &code->sections) = section;
}

object_symbol *object_add_symbol(object *code, str name)
{
    object_symbol *symbol = arena_new(code->memory, object_symbol);
    symbol->name = name;
    return *vec_push(code->memory, &code->symbols) = symbol;
}

object_section *object_section_named(const object *code, str name)
{
    vec_for_each (section, &code->sections) {
        if (str_equal((*section)->name, name))
            return *section;
    }
    return NULL;
}

object_section *object_section_at(const object *code, uint64_t address)
{
    size_t low = 0, high = code->loaded.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        object_section *section = code->loaded.items[middle];
        if (address < section->address)
            high = middle;
        else if (address - section->address >= object_section_size(section))
            low = middle + 1;
        else
            return section;
    }
    return NULL;
}
