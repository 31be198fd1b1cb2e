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

void object_number_symbols(const object *code)
{
    for (size_t i = 0; i < code->symbols.count; i++)
        code->symbols.items[i]->index = i;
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

object_place object_place_at(const object *code, const object_section *near, uint64_t address)
{
    const object_section *section = code->is_linked ? object_section_at(code, address) : near;
    if (!section || address - section->address > object_section_size(section))
        return (object_place){ 0 };
    return (object_place){ section, address - section->address };
}

void *place_map_get(const map *table, object_place key)
{
    return map_get(table, (str){ (const char *)&key, sizeof key });
}

void place_map_put(arena *memory, map *table, object_place key, const void *value)
{
    object_place *kept = arena_new(memory, object_place);
    *kept = key;
    *map_slot(memory, table, (str){ (const char *)kept, sizeof key }) = (void *)value;
}

void object_print_target(buffer *out, const object *code)
{
    const char *triple = code->gpu.triple ? code->gpu.triple : "amdgcn-amd-amdhsa";
    /* Of its four parts, one that is empty is "unknown", but one that is absent stays empty. */
    for (int part = 0; part < 4; part++) {
        if (triple) {
            const char *end = strchrnul(triple, '-');
            buffer_add(out, end > triple ? str_between(triple, end) : STR("unknown"));
            triple = *end ? end + 1 : NULL;
        }
        buffer_add_char(out, '-');
    }
    target_print_id(out, &code->gpu);
}
