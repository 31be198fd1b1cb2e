/* Descriptors and metadata as the directives that make them. One that a directive cannot make stays data. */
#include "disasm/outline.h"

#include <stdlib.h>

static size_t labels_before(const section_outline *part, uint64_t offset)
{
    size_t count;
    count_leading(count, &part->labels, each, (*each)->offset < offset);
    return count;
}

static bool has_label_inside(const section_outline *part, uint64_t offset, uint64_t size)
{
    return labels_before(part, offset + 1) != labels_before(part, offset + size);
}

static void add_block(outline *plan, section_outline *part, uint64_t offset, size_t size, const buffer *text)
{
    *vec_push(plan->memory, &part->statements) =
        (statement){ .offset = offset, .size = size, .text = buffer_str(text) };
}

/* The bytes do not tell how the SGPRs are shared out. Almost all code uses vcc. */
static void share_out_sgprs(processor cpu, uint32_t *values)
{
    unsigned reserved = descriptor_extra_sgprs(cpu, false, false, values[KD_reserve_xnack_mask]);
    values[KD_reserve_vcc] = 1;
    if (values[KD_next_free_sgpr] < SGPR_COUNT)
        values[KD_next_free_sgpr] -=
            descriptor_extra_sgprs(cpu, true, false, values[KD_reserve_xnack_mask]) - reserved;
}

static void print_descriptor(const outline *plan, buffer *out, str name, const descriptor *kernel)
{
    descriptor shown = *kernel, usual;
    descriptor_defaults(&plan->code->gpu, &usual);
    share_out_sgprs(plan->code->gpu.cpu, shown.values);
    buffer_printf(out, "\t.amdhsa_kernel %.*s\n", STR_ARG(name));
    for (descriptor_key key = 0; key < KD_COUNT; key++) {
        if (descriptor_lists_key(plan->code, key) || shown.values[key] != usual.values[key])
            buffer_printf(out, "\t\t%s %u\n", descriptor_fields[key].name.data, shown.values[key]);
    }
    buffer_add_text(out, "\t.end_amdhsa_kernel\n");
}

static bool gives_descriptor(const outline *plan, arena *scratch, buffer *text, const char *bytes)
{
    location base;
    const buffer *made = &trial_assemble(plan, scratch, text, &base)->data;
    size_t rest = DESCRIPTOR_ENTRY_FIELD + sizeof(uint64_t);
    return made->size == DESCRIPTOR_SIZE && !memcmp(made->data, bytes, DESCRIPTOR_ENTRY_FIELD) &&
           !memcmp(made->data + rest, bytes + rest, DESCRIPTOR_SIZE - rest);
}

/* The label that `.amdhsa_kernel NAME` would point the descriptor to, if that is the right one. */
static label *entry_label(const outline *plan, const object_function *kernel)
{
    const object_symbol *own = kernel->descriptor_symbol;
    label *entry = map_get(&plan->names, kernel->name);
    if (!entry || !entry->symbol || map_get(&plan->names, own->name) != plan->label_of[own->index])
        return NULL;
    const object_symbol *code = entry->symbol;
    return code->section == kernel->section && code->value == kernel->entry && code->binding == own->binding
               ? entry
               : NULL;
}

static bool add_descriptor(outline *plan, arena *scratch, const object_function *kernel)
{
    const object_symbol *symbol = kernel->descriptor_symbol;
    section_outline *part = &plan->sections[symbol->section->ordinal];
    label *own = plan->label_of[symbol->index], *entry = own ? entry_label(plan, kernel) : NULL;
    const statement *previous = part->statements.count ? vec_last(&part->statements) : NULL;
    reference *distance = outline_reference_at(part, symbol->value, DESCRIPTOR_SIZE);
    if (!entry || section_has_code(symbol->section) ||
        has_label_inside(part, symbol->value, DESCRIPTOR_SIZE) ||
        (previous && previous->offset + previous->size > symbol->value) ||
        (distance &&
         (distance->offset != symbol->value + DESCRIPTOR_ENTRY_FIELD || distance->type != R_AMDGPU_REL64)))
        return false;
    buffer text = { .memory = plan->memory };
    print_descriptor(plan, &text, entry->name, kernel->descriptor);
    if (!gives_descriptor(plan, scratch, &text, symbol->section->data.data + symbol->value))
        return false;
    add_block(plan, part, symbol->value, DESCRIPTOR_SIZE, &text);
    own->is_implied = entry->is_entry = true;
    entry->is_protected_by_block =
        entry->symbol->visibility == STV_PROTECTED && symbol->visibility == STV_DEFAULT;
    if (distance)
        distance->is_stated = true;
    return true;
}

static int compare_descriptors(const void *left, const void *right)
{
    const object_symbol *a = ((const object_function *)left)->descriptor_symbol;
    const object_symbol *b = ((const object_function *)right)->descriptor_symbol;
    return ORDER(a ? a->value : 0, b ? b->value : 0);
}

static void add_descriptors(outline *plan, arena *scratch)
{
    object_functions functions = object_list_functions(plan->memory, plan->code);
    if (functions.count)
        qsort(functions.items, functions.count, sizeof(object_function), compare_descriptors);
    VEC(const object_function *) as_data = { 0 };
    vec_for_each (each, &functions) {
        if (each->descriptor && each->section && !add_descriptor(plan, scratch, each))
            *vec_push(plan->memory, &as_data) = each;
    }
    for (size_t i = 0; plan->code->is_linked && i < as_data.count; i++) {
        const object_function *kernel = as_data.items[i];
        const object_symbol *symbol = kernel->descriptor_symbol;
        outline_add_reference(plan, (object_place){ symbol->section, symbol->value + DESCRIPTOR_ENTRY_FIELD },
                              R_AMDGPU_REL64, (object_place){ kernel->section, kernel->entry },
                              DESCRIPTOR_ENTRY_FIELD);
    }
}

/* Appends the block, if it gives the same note. */
static bool print_metadata(arena *scratch, buffer *out, const metadata_node *root, str note)
{
    buffer yaml = { .memory = scratch }, made = { .memory = scratch };
    metadata_print(&yaml, root, YAML_AS_SOURCE);
    metadata_fault fault;
    const metadata_node *again = metadata_from_yaml(scratch, buffer_str(&yaml), NO_LOCATION, &fault);
    if (again)
        metadata_add_note(&made, again);
    if (!str_equal(buffer_str(&made), note) || memmem(yaml.data, yaml.size, ".end_amdgpu_metadata", 20))
        return false;
    buffer_printf(out, "\t.amdgpu_metadata\n%s\t.end_amdgpu_metadata\n", buffer_terminate(&yaml));
    return true;
}

static void add_notes(outline *plan, arena *scratch, section_outline *part)
{
    str all = buffer_str(&part->section->data);
    for (str rest = all; rest.size;) {
        arena_reset(scratch);
        const char *start = rest.data;
        const metadata_node *root = metadata_take_note(scratch, &rest);
        str note = str_between(start, rest.data);
        buffer text = { .memory = plan->memory };
        if (root && print_metadata(scratch, &text, root, note))
            add_block(plan, part, start - all.data, note.size, &text);
    }
}

void outline_add_blocks(outline *plan)
{
    if (!plan->code->gpu.is_hsa)
        return;
    arena *scratch = arena_create_child(plan->memory);
    add_descriptors(plan, scratch);
    const object_section *notes = object_section_named(plan->code, STR(".note"));
    section_outline *part = notes ? &plan->sections[notes->ordinal] : NULL;
    if (part && notes->type == SHT_NOTE && notes->flags == SHF_ALLOC && !part->labels.count &&
        !part->references.count)
        add_notes(plan, scratch, part);
    arena_destroy(scratch);
    outline_sort(plan);
}
