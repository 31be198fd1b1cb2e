/* Names for symbols and places, and the references to them. */
#include "disasm/outline.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

static bool take_name(outline *plan, str name)
{
    size_t taken = plan->names.count;
    map_slot(plan->memory, &plan->names, name);
    return plan->names.count > taken;
}

/* Linking several files may give two local symbols one name. */
static str unique_name(outline *plan, str wanted)
{
    str name = wanted;
    while (!take_name(plan, name))
        name = str_of(arena_printf(plan->memory, "%.*s.%zu", STR_ARG(name), plan->names.count));
    return name;
}

static bool can_be_written(str name)
{
    for (size_t i = 0; i < name.size; i++) {
        if ((unsigned char)name.data[i] < ' ' || strchr("\"\\@\x7f", name.data[i]))
            return false;
    }
    return name.size && !str_is(name, ".") && !str_starts_with(name, STR(".amdgcn.")) &&
           !str_starts_with(name, STR(".option.")) && !str_starts_with(name, STR(".kernel."));
}

static bool is_plain_name(str name)
{
    for (size_t i = 0; i < name.size; i++) {
        if (!isalnum((unsigned char)name.data[i]) && name.data[i] != '_' && name.data[i] != '.')
            return false;
    }
    return !isdigit((unsigned char)name.data[name.data[0] == '.']);
}

static bool is_operand_word(str name)
{
    static const char *const stems[] = { "v", "s", "a", "acc", "ttmp", "off", "abs", "neg", "sext", "lit" };
    register_range unused;
    if (special_register_named(name, &unused))
        return true;
    while (name.size && isdigit((unsigned char)name.data[name.size - 1]))
        name.size--;
    for (size_t i = 0; i < COUNT_OF(stems); i++) {
        if (str_equal_ignoring_case(name, str_of(stems[i])))
            return true;
    }
    return false;
}

static label *add_label(outline *plan, object_place place, str name, const object_symbol *symbol)
{
    label *added = arena_new(plan->memory, label);
    bool is_plain = is_plain_name(name);
    *added = (label){ .offset = place.offset,
                      .order = symbol ? plan->names.count : 0,
                      .name = is_plain ? name : str_of(arena_printf(plan->memory, "\"%.*s\"", STR_ARG(name))),
                      .symbol = symbol,
                      .is_operand = is_plain && !is_operand_word(name) };
    *map_slot(plan->memory, &plan->names, name) = added;
    if (!place.section)
        return *vec_push(plan->memory, &plan->elsewhere) = added;
    /* An assembler may leave a distance to a global symbol to the linker. */
    if (added->is_operand && (!symbol || symbol->binding == STB_LOCAL))
        place_map_put(plan->memory, &plan->label_at, place, added);
    return *vec_push(plan->memory, &plan->sections[place.section->ordinal].labels) = added;
}

const label *outline_label_at(outline *plan, object_place place)
{
    const label *found = place_map_get(&plan->label_at, place);
    if (found)
        return found;
    str name = str_of(arena_printf(plan->memory, ".L%" PRIx64, place.section->address + place.offset));
    return add_label(plan, place, unique_name(plan, name), NULL);
}

static void add_symbol(outline *plan, const object_symbol *symbol)
{
    if (symbol->type == STT_SECTION || symbol->type == STT_FILE ||
        (symbol->section && plan->sections[symbol->section->ordinal].is_left_out))
        return;
    str name = unique_name(plan, can_be_written(symbol->name) ? symbol->name : STR("symbol"));
    if (symbol->binding != STB_LOCAL && !str_equal(name, symbol->name))
        diag_warning(plan->sink, "inexact-source", NO_SPAN,
                     "source cannot define the symbol '%.*s'; it is now %.*s", STR_ARG(symbol->name),
                     STR_ARG(name))
            ->place.file = plan->code->path;
    plan->label_of[symbol->index] =
        add_label(plan, (object_place){ symbol->section, symbol->value }, name, symbol);
}

static void add_end_label(outline *plan, label *start)
{
    const object_symbol *symbol = start->symbol;
    const object_section *section = symbol->section;
    if (section && section_has_code(section) && symbol->size &&
        symbol->size <= section->data.size - symbol->value)
        start->end = outline_label_at(plan, (object_place){ section, symbol->value + symbol->size })->name;
}

static void push_reference(outline *plan, const object_section *section, reference use)
{
    *vec_push(plan->memory, &plan->sections[section->ordinal].references) = use;
}

void outline_add_reference(outline *plan, object_place from, uint32_t type, object_place to, int64_t bias)
{
    push_reference(plan, from.section, (reference){ from.offset, type, outline_label_at(plan, to), bias });
}

/* What is usually added to the target: the distance from the base of the calculation to the patched bytes. */
static int64_t usual_bias(uint32_t type)
{
    if (type == R_AMDGPU_REL32_LO || type == R_AMDGPU_GOTPCREL32_LO)
        return 4;
    if (type == R_AMDGPU_REL32_HI || type == R_AMDGPU_GOTPCREL32_HI)
        return 12;
    return type == R_AMDGPU_REL64 ? DESCRIPTOR_ENTRY_FIELD : 0;
}

static void add_relocation(outline *plan, const object_section *section, const object_relocation *relocation)
{
    object_place from = { section, relocation->offset };
    const object_symbol *symbol = relocation->symbol;
    uint32_t type = relocation->type;
    int64_t addend = relocation->addend;
    object_place to = { 0 };
    if (type == R_AMDGPU_RELATIVE64) {
        to = object_place_at(plan->code, section, addend);
        type = R_AMDGPU_ABS64;
        addend = 0;
    } else if (symbol && symbol->type == STT_SECTION) {
        /* Where a linker merges entries, the addend says which one is meant. */
        uint64_t offset = (uint64_t)addend - (symbol->section->flags & SHF_MERGE ? 0 : usual_bias(type));
        to = (object_place){ symbol->section, offset <= object_section_size(symbol->section) ? offset : 0 };
        addend = (int64_t)((uint64_t)addend - to.offset);
    }
    const label *named = symbol ? plan->label_of[symbol->index] : NULL;
    bool is_known = type < RELOCATION_TYPE_COUNT && relocation_types[type].name;
    if (is_known && to.section && !plan->sections[to.section->ordinal].is_left_out)
        outline_add_reference(plan, from, type, to, addend);
    else if (is_known && (named || (!symbol && type == relocation->type)))
        push_reference(plan, section, (reference){ from.offset, type, named, addend });
    else
        diag_warning(plan->sink, "inexact-source", NO_SPAN,
                     "source cannot express the relocation of type %u at %.*s+0x%" PRIx64 "; it is left out",
                     relocation->type, STR_ARG(section->name), from.offset)
            ->place.file = plan->code->path;
}

void outline_add_symbols(outline *plan)
{
    const object *code = plan->code;
    object_number_symbols(code);
    plan->label_of = arena_array(plan->memory, label *, code->symbols.count);
    vec_for_each (section, &code->sections)
        take_name(plan, (*section)->name);
    /* Global symbols have first choice of names. */
    vec_for_each (symbol, &code->symbols) {
        if ((*symbol)->binding != STB_LOCAL)
            add_symbol(plan, *symbol);
    }
    vec_for_each (symbol, &code->symbols) {
        if ((*symbol)->binding == STB_LOCAL)
            add_symbol(plan, *symbol);
    }
    for (size_t i = 0; i < code->symbols.count; i++) {
        if (plan->label_of[i])
            add_end_label(plan, plan->label_of[i]);
    }
    vec_for_each (section, &code->sections) {
        vec_for_each (relocation, &(*section)->relocations)
            add_relocation(plan, *section, relocation);
    }
}

static int compare_labels(const void *left, const void *right)
{
    const label *a = *(label *const *)left, *b = *(label *const *)right;
    return a->offset != b->offset ? ORDER(a->offset, b->offset) : ORDER(a->order, b->order);
}

static int compare_references(const void *left, const void *right)
{
    return ORDER(((const reference *)left)->offset, ((const reference *)right)->offset);
}

void outline_sort(outline *plan)
{
    for (size_t i = 0; i < plan->code->sections.count; i++) {
        section_outline *part = &plan->sections[i];
        if (part->labels.count)
            qsort(part->labels.items, part->labels.count, sizeof(label *), compare_labels);
        if (part->references.count)
            qsort(part->references.items, part->references.count, sizeof(reference), compare_references);
    }
}

reference *outline_reference_at(const section_outline *part, uint64_t offset, uint64_t size)
{
    size_t before;
    count_leading(before, &part->references, each, each->offset < offset);
    reference *next = before < part->references.count ? &part->references.items[before] : NULL;
    return next && next->offset < offset + size ? next : NULL;
}

void reference_print(buffer *out, const reference *use, const char *specifier)
{
    if (use->target)
        buffer_add(out, use->target->name);
    if (specifier)
        buffer_printf(out, "@%s", specifier);
    if (use->addend || !use->target)
        buffer_printf(out, use->target ? "%+" PRId64 : "%" PRId64, use->addend);
}
