#include "check/kind.h"

#include "check/paths.h"
#include "inline/words.h"

#include <ctype.h>
#include <stdio.h>

static const char *const suffixes[] = {
    [KIND_ASSEMBLY] = ".s .asm .amdgcn",
    [KIND_SOURCE] = ".c .cc .cpp .cxx .c++ .h .hh .hpp .hxx .h++ .hip .cu .cuh .cl .inl .ipp .tpp",
    [KIND_INCLUDE] = ".inc",
    [KIND_OBJECT] = ".o",
    [KIND_CODE_OBJECT] = ".co .hsaco",
};

file_kind kind_of_name(const char *path)
{
    str suffix = str_of(path_suffix(path));
    for (file_kind kind = KIND_UNKNOWN + 1; kind < COUNT_OF(suffixes); kind++)
        for (str rest = str_of(suffixes[kind]); rest.size;)
            if (str_equal_ignoring_case(suffix, str_split(&rest, ' ')))
                return kind;
    return KIND_UNKNOWN;
}

static bool starts_with_any(str text, const char *const *prefixes)
{
    for (; *prefixes; prefixes++)
        if (text.size && ascii_lower(*text.data) == **prefixes &&
            strncasecmp(text.data, *prefixes, strlen(*prefixes)) == 0)
            return true;
    return false;
}

static bool has_line(str text, const char *const *prefixes)
{
    while (text.size)
        if (starts_with_any(str_trim(str_split(&text, '\n')), prefixes))
            return true;
    return false;
}

bool has_amdgpu_line(str text)
{
    static const char *const prefixes[] = { "s_", "v_", "ds_", "buffer_", "global_", "flat_", ".amd", NULL };
    return has_line(text, prefixes);
}

/* What stands before `at` on its line is blank. */
static bool starts_line(str text, const char *at)
{
    while (at > text.data && isblank((unsigned char)at[-1]))
        at--;
    return at == text.data || at[-1] == '\n';
}

bool has_preprocessor_line(str text)
{
    /* A comment may well start "#if" or "#include", so these are the forms that prose does not take. */
    static const char *const prefixes[] = { "#define ",   "#define\t", "#endif", "#include \"",
                                            "#include <", "#pragma ",  NULL };
    const char *end = text.data + text.size;
    for (const char *at = text.data; (at = memchr(at, '#', (size_t)(end - at))); at++)
        if (starts_line(text, at) && starts_with_any(str_between(at, end), prefixes))
            return true;
    return false;
}

static const char *find(const char *from, const char *end, str word)
{
    return memmem(from, (size_t)(end - from), word.data, word.size);
}

/* The word asm, any qualifiers, a bracket and a string. */
static bool has_asm_statement(str text)
{
    const char *end = text.data + text.size;
    for (const char *at = text.data; (at = find(at, end, STR("asm")));) {
        bool starts_word = at == text.data || !isalnum((unsigned char)at[-1]);
        at += strlen("asm");
        at += strspn(at, "_ \t\nvolatileng");
        if (starts_word && *at == '(' && strchr("\"R", at[1 + strspn(at + 1, " \t\n\\")]))
            return true;
    }
    return false;
}

file_kind kind_of_text(str text)
{
    bool is_source = has_asm_statement(text) || (has_preprocessor_line(text) && !has_amdgpu_line(text));
    return is_source ? KIND_SOURCE : KIND_ASSEMBLY;
}

str declared_target(str text)
{
    const str directive = STR(".amdgcn_target");
    const char *end = text.data + text.size;
    str declared = STR("");
    for (const char *at = text.data; (at = find(at, end, directive)); at += directive.size) {
        if (!starts_line(text, at) || is_word_char(at[directive.size]))
            continue;
        str rest = str_between(at, end);
        rest = str_split(&rest, '\n');
        str_split(&rest, '"');
        str quoted = str_split(&rest, '"');
        const char *quoted_end = quoted.data + quoted.size, *name = find(quoted.data, quoted_end, STR("gfx"));
        if (!name || memchr(quoted.data, '\\', quoted.size) ||
            (declared.size && !str_equal(declared, str_between(name, quoted_end))))
            return STR("");
        declared = str_between(name, quoted_end);
    }
    return declared;
}

bool is_objdump_listing(str text)
{
    text = str_drop(text, strspn(text.data, "\n"));
    return str_ends_with(str_split(&text, '\n'), STR(":\tfile format elf64-amdgpu"));
}

bool line_names_other_gpu(const char *line)
{
    char version[3][3], name[sizeof "gfx" + sizeof version];
    if (sscanf(line, " .amdhsa_wavefront_size32 %1[1]", version[0]) == 1)
        return true;
    if (sscanf(line, " .hsa_code_object_isa %2[0-9] , %2[0-9] , %2[0-9]", version[0], version[1],
               version[2]) != 3)
        return false;
    snprintf(name, sizeof name, "gfx%s%s%s", version[0], version[1],
             strcmp(version[2], "10") == 0 ? "a" : version[2]);
    return !processor_named(str_of(name), &(processor){ 0 });
}
