/* The symbol tables of a linked object, and the tables by which a loader finds them. */
#include "object/link.h"

#include <libelf.h>
#include <stdlib.h>

enum { BLOOM_BITS_PER_SYMBOL = 12, BLOOM_SHIFT = 26, SYMBOLS_PER_BUCKET = 4 };

typedef struct {
    const object_symbol *symbol;
    uint32_t hash;
    uint32_t rank; /* 0 if undefined, else 1 + its bucket */
} export;

uint32_t link_add_string(output_section *table, str name)
{
    if (!table->data.size)
        buffer_add_char(&table->data, 0);
    if (!name.size)
        return 0;
    buffer_add(&table->data, name);
    buffer_add_char(&table->data, 0);
    return table->data.size - name.size - 1;
}

static bool is_exported(const object_symbol *symbol)
{
    return symbol->binding != STB_LOCAL && !symbol->is_temporary &&
           (symbol->visibility == STV_DEFAULT || symbol->visibility == STV_PROTECTED);
}

static int compare_exports(const void *left, const void *right)
{
    const export *a = left, *b = right;
    return a->rank != b->rank ? ORDER(a->rank, b->rank) : ORDER(a->symbol->index, b->symbol->index);
}

/* `hashed` are the defined symbols, which come last and are sorted by bucket. */
static void write_gnu_hash(linker *l, const export *hashed, uint32_t count, uint32_t bucket_count)
{
    uint32_t first = 1 + l->exported.count - count, bloom_count = 1;
    while (bloom_count <= (uint64_t)count * BLOOM_BITS_PER_SYMBOL / 64)
        bloom_count *= 2;
    uint64_t *bloom = arena_array(l->memory, uint64_t, bloom_count);
    uint32_t *buckets = arena_array(l->memory, uint32_t, bucket_count + count),
             *chains = buckets + bucket_count;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t hash = hashed[i].hash;
        bloom[hash / 64 % bloom_count] |= UINT64_C(1) << hash % 64 | UINT64_C(1) << (hash >> BLOOM_SHIFT);
        if (!buckets[hashed[i].rank - 1])
            buckets[hashed[i].rank - 1] = first + i;
        bool ends_chain = i + 1 == count || hashed[i + 1].rank != hashed[i].rank;
        chains[i] = (hash & ~1U) | ends_chain;
    }
    buffer *out = &l->gnu_hash->data;
    uint32_t header[] = { bucket_count, first, bloom_count, BLOOM_SHIFT };
    buffer_add_bytes(out, header, sizeof header);
    buffer_add_bytes(out, bloom, bloom_count * sizeof *bloom);
    buffer_add_bytes(out, buckets, (bucket_count + count) * sizeof *buckets);
}

static const char *dynamic_name(const linker *l, const object_symbol *symbol)
{
    return l->dynstr->data.data + l->symbols[symbol->index].dynamic_name;
}

static void write_hash(linker *l)
{
    uint32_t count = 1 + l->exported.count, size = 2 + 2 * count;
    uint32_t *words = arena_array(l->memory, uint32_t, size), *buckets = words + 2, *chains = buckets + count;
    words[0] = words[1] = count;
    for (uint32_t number = 1; number < count; number++) {
        uint32_t *bucket = &buckets[elf_hash(dynamic_name(l, l->exported.items[number - 1])) % count];
        chains[number] = *bucket;
        *bucket = number;
    }
    buffer_add_bytes(&l->hash->data, words, size * sizeof *words);
}

void link_export_symbols(linker *l)
{
    VEC(export) exports = { 0 };
    uint32_t defined = 0;
    link_add_string(l->dynstr, STR(""));
    vec_for_each (symbol, &l->code->symbols) {
        if (!is_exported(*symbol))
            continue;
        l->symbols[(*symbol)->index].dynamic_name = link_add_string(l->dynstr, (*symbol)->name);
        *vec_push(l->memory, &exports) = (export){ *symbol, elf_gnu_hash(dynamic_name(l, *symbol)) };
        defined += object_symbol_is_defined(*symbol);
    }
    uint32_t bucket_count = defined < SYMBOLS_PER_BUCKET ? 1 : defined / SYMBOLS_PER_BUCKET;
    vec_for_each (each, &exports)
        each->rank = object_symbol_is_defined(each->symbol) ? 1 + each->hash % bucket_count : 0;
    if (exports.count)
        qsort(exports.items, exports.count, sizeof(export), compare_exports);
    vec_for_each (each, &exports) {
        *vec_push(l->memory, &l->exported) = each->symbol;
        l->symbols[each->symbol->index].dynamic_number = l->exported.count;
    }
    write_gnu_hash(l, defined ? exports.items + (exports.count - defined) : NULL, defined, bucket_count);
    write_hash(l);
}

static Elf64_Sym entry_for(const linker *l, const object_symbol *symbol, uint32_t name)
{
    placement place = l->symbols[symbol->index].place;
    Elf64_Sym entry = elf_symbol_entry(symbol, place.section ? place.section->index : symbol->special_index);
    entry.st_name = name;
    entry.st_value = placement_address(place);
    if (!is_exported(symbol))
        entry.st_info = ELF64_ST_INFO(STB_LOCAL, symbol->type);
    if (!object_symbol_is_defined(symbol))
        entry.st_size = 0;
    return entry;
}

static void add_tag(linker *l, int64_t tag, uint64_t value)
{
    buffer_add_bytes(&l->dynamic->data, &(Elf64_Dyn){ tag, { value } }, sizeof(Elf64_Dyn));
}

void link_write_dynamic_tables(linker *l)
{
    l->dynsym->data.size = l->dynamic->data.size = 0;
    buffer_fill(&l->dynsym->data, 0, sizeof(Elf64_Sym));
    vec_for_each (symbol, &l->exported) {
        Elf64_Sym entry = entry_for(l, *symbol, l->symbols[(*symbol)->index].dynamic_name);
        buffer_add_bytes(&l->dynsym->data, &entry, sizeof entry);
    }

    size_t relative_count = 0;
    vec_for_each (pointer, &l->pointers)
        relative_count += !is_preemptible(pointer->symbol);
    if (l->pointers.count) {
        add_tag(l, DT_RELA, l->rela->header.sh_addr);
        add_tag(l, DT_RELASZ, l->pointers.count * sizeof(Elf64_Rela));
        add_tag(l, DT_RELAENT, sizeof(Elf64_Rela));
    }
    if (relative_count)
        add_tag(l, DT_RELACOUNT, relative_count);
    add_tag(l, DT_SYMTAB, l->dynsym->header.sh_addr);
    add_tag(l, DT_SYMENT, sizeof(Elf64_Sym));
    add_tag(l, DT_STRTAB, l->dynstr->header.sh_addr);
    add_tag(l, DT_STRSZ, l->dynstr->data.size);
    add_tag(l, DT_GNU_HASH, l->gnu_hash->header.sh_addr);
    add_tag(l, DT_HASH, l->hash->header.sh_addr);
    add_tag(l, DT_NULL, 0);
}

static bool is_kept(const linker *l, const object_symbol *symbol)
{
    if (symbol->is_temporary ||
        (symbol->binding == STB_LOCAL && (symbol->type == STT_SECTION || !object_symbol_is_defined(symbol))))
        return false;
    return !symbol->section || l->symbols[symbol->index].place.section;
}

static void add_symbol(const linker *l, const object_symbol *symbol, output_section *strtab, buffer *table)
{
    if (!is_kept(l, symbol))
        return;
    Elf64_Sym entry = entry_for(l, symbol, link_add_string(strtab, symbol->name));
    buffer_add_bytes(table, &entry, sizeof entry);
}

/* Hidden symbols become local, but their names stay among those of the global ones. */
void link_write_symbol_table(linker *l, output_section *symtab, output_section *strtab)
{
    buffer *locals = &symtab->data, globals = { .memory = l->memory };
    buffer_fill(locals, 0, sizeof(Elf64_Sym));
    vec_for_each (symbol, &l->code->symbols) {
        if ((*symbol)->binding == STB_LOCAL)
            add_symbol(l, *symbol, strtab, locals);
    }
    vec_for_each (symbol, &l->code->symbols) {
        if ((*symbol)->binding != STB_LOCAL)
            add_symbol(l, *symbol, strtab, is_exported(*symbol) ? &globals : locals);
    }
    Elf64_Sym dynamic = { .st_name = link_add_string(strtab, STR("_DYNAMIC")),
                          .st_other = STV_HIDDEN,
                          .st_shndx = l->dynamic->index,
                          .st_value = l->dynamic->header.sh_addr };
    buffer_add_bytes(locals, &dynamic, sizeof dynamic);
    symtab->header.sh_info = locals->size / sizeof(Elf64_Sym);
    buffer_add(locals, buffer_str(&globals));
}
