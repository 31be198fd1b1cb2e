#include "object/functions.h"

#include <stdlib.h>

typedef struct {
    const metadata_node *metadata;
    bool has_descriptor;
} described_kernel;

typedef struct {
    arena *memory;
    const object *code;
    map relocations, sources, entries; /* by place */
    map metadata;                      /* by the name of the descriptor */
    VEC(described_kernel *) described;
    object_functions found;
} function_search;

static void index_metadata(function_search *search, const metadata_node *root)
{
    const metadata_node *kernels = metadata_get(root, "amdhsa.kernels");
    for (size_t i = 0; kernels && kernels->kind == METADATA_ARRAY && i < kernels->count; i++) {
        described_kernel *kernel = arena_new(search->memory, described_kernel);
        kernel->metadata = &kernels->items[i];
        *vec_push(search->memory, &search->described) = kernel;
        *map_slot(search->memory, &search->metadata, metadata_get_text(kernel->metadata, ".symbol")) = kernel;
    }
}

static void index_object(function_search *search)
{
    vec_for_each (root, &search->code->metadata_sources)
        index_metadata(search, *root);
    vec_for_each (section, &search->code->sections) {
        bool has_notes = (*section)->type == SHT_NOTE && !search->code->metadata_sources.count;
        for (str rest = buffer_str(&(*section)->data); has_notes && rest.size;)
            index_metadata(search, metadata_take_note(search->memory, &rest));
        vec_for_each (relocation, &(*section)->relocations) {
            if (relocation->type == R_AMDGPU_REL64 && relocation->symbol)
                place_map_put(search->memory, &search->relocations,
                              (object_place){ *section, relocation->offset }, relocation);
        }
    }
    vec_for_each (each, &search->code->descriptor_sources)
        place_map_put(search->memory, &search->sources, (object_place){ (*each)->section, (*each)->offset },
                      &(*each)->written);
}

static bool is_code(object_place start)
{
    return start.section && start.section->flags & SHF_EXECINSTR && start.offset <= start.section->data.size;
}

static bool is_descriptor(const object_symbol *symbol)
{
    const object_section *section = symbol->section;
    return section && str_ends_with(symbol->name, STR(".kd")) && symbol->value <= section->data.size &&
           section->data.size - symbol->value >= DESCRIPTOR_SIZE;
}

/* The descriptor holds the distance from its own start to the kernel's. */
static object_place entry_of(const function_search *search, const object_symbol *symbol)
{
    const object_section *section = symbol->section;
    uint64_t field_offset = symbol->value + DESCRIPTOR_ENTRY_FIELD, distance;
    const object_relocation *relocation =
        place_map_get(&search->relocations, (object_place){ section, field_offset });
    if (relocation)
        return (object_place){ relocation->symbol->section,
                               relocation->symbol->value + relocation->addend - DESCRIPTOR_ENTRY_FIELD };
    memcpy(&distance, section->data.data + field_offset, sizeof distance);
    return object_place_at(search->code, section, section->address + symbol->value + distance);
}

static void add_kernel(function_search *search, const object_symbol *symbol)
{
    const descriptor *values =
        place_map_get(&search->sources, (object_place){ symbol->section, symbol->value });
    if (!values) {
        descriptor *decoded = arena_new(search->memory, descriptor);
        descriptor_decode(&search->code->gpu, (const uint8_t *)symbol->section->data.data + symbol->value,
                          decoded);
        values = decoded;
    }
    described_kernel *described = map_get(&search->metadata, symbol->name);
    if (described)
        described->has_descriptor = true;
    object_place entry = entry_of(search, symbol);
    *vec_push(search->memory, &search->found) = (object_function){
        .name = { symbol->name.data, symbol->name.size - strlen(".kd") },
        .section = is_code(entry) ? entry.section : NULL,
        .entry = is_code(entry) ? entry.offset : 0,
        .descriptor = values,
        .descriptor_symbol = symbol,
        .metadata = described ? described->metadata : NULL,
    };
}

static uint64_t end_of(const object_symbol *symbol)
{
    uint64_t room = symbol->section->data.size - symbol->value;
    return symbol->size ? symbol->value + (symbol->size < room ? symbol->size : room) : 0;
}

static void add_functions(function_search *search)
{
    /* No push may move the functions while the map points to them. */
    vec_reserve(search->memory, &search->found, search->code->symbols.count);
    vec_for_each (kernel, &search->found)
        place_map_put(search->memory, &search->entries, (object_place){ kernel->section, kernel->entry },
                      kernel);
    vec_for_each (each, &search->code->symbols) {
        const object_symbol *symbol = *each;
        object_place start = { symbol->section, symbol->value };
        if (symbol->type != STT_FUNC || !is_code(start))
            continue;
        object_function *function = place_map_get(&search->entries, start);
        if (!function) {
            function = vec_push(search->memory, &search->found);
            *function =
                (object_function){ .name = symbol->name, .section = start.section, .entry = start.offset };
            place_map_put(search->memory, &search->entries, start, function);
        }
        if (end_of(symbol) > function->end)
            function->end = end_of(symbol);
    }
}

static int compare_functions(const void *left, const void *right)
{
    const object_function *a = left, *b = right;
    if (a->section != b->section)
        return !b->section || (a->section && a->section->ordinal < b->section->ordinal) ? -1 : 1;
    if (a->entry != b->entry)
        return ORDER(a->entry, b->entry);
    return str_compare(a->name, b->name);
}

object_functions object_list_functions(arena *memory, const object *code)
{
    function_search search = { .memory = memory, .code = code };
    index_object(&search);
    vec_for_each (symbol, &code->symbols) {
        if (is_descriptor(*symbol))
            add_kernel(&search, *symbol);
    }
    add_functions(&search);
    vec_for_each (each, &search.described) {
        const metadata_node *metadata = (*each)->metadata;
        if (!((described_kernel *)map_get(&search.metadata, metadata_get_text(metadata, ".symbol")))
                 ->has_descriptor)
            *vec_push(memory, &search.found) =
                (object_function){ .name = metadata_get_text(metadata, ".name"), .metadata = metadata };
    }

    object_function *functions = search.found.items;
    if (search.found.count)
        qsort(functions, search.found.count, sizeof *functions, compare_functions);
    uint64_t limit = 0;
    for (size_t i = search.found.count; i-- > 0;) {
        object_function *function = &functions[i];
        if (!function->section)
            continue;
        if (i + 1 == search.found.count || function[1].section != function->section)
            limit = function->section->data.size;
        else if (function[1].entry > function->entry)
            limit = function[1].entry;
        if (!function->end)
            function->end = limit;
    }
    return search.found;
}
