/* From compile_commands.json to units. */
#include "check/findings.h"
#include "check/json_file.h"
#include "check/paths.h"

typedef enum {
    FLAG_ALONE,
    FLAG_PREFIX, /* whatever follows it in the same word */
    FLAG_VALUE,  /* with its value, in the same word or the next */
} flag_form;

/* What would write a file, or ask for something else than the assembly of one target. */
static const struct {
    const char *name;
    flag_form form;
} dropped_flags[] = {
    { "-c" },
    { "-S" },
    { "-MD" },
    { "-MMD" },
    { "-MP" },
    { "-emit-llvm" },
    { "--genco" },
    { "-fgpu-rdc" },
    { "--gpu-bundle-output" },
    { "--offload-compress" },
    { "-gsplit-dwarf", FLAG_PREFIX },
    { "-save-temps", FLAG_PREFIX },
    { "--save-temps", FLAG_PREFIX },
    { "-flto", FLAG_PREFIX },
    { "-foffload-lto", FLAG_PREFIX },
    { "-ftime-trace", FLAG_PREFIX },
    { "-Wp,-M", FLAG_PREFIX },
    { "-fdebug-prefix-map", FLAG_PREFIX },
    { "-ffile-prefix-map", FLAG_PREFIX },
    { "-o", FLAG_VALUE },
    { "--output", FLAG_VALUE },
    { "-MF", FLAG_VALUE },
    { "-MT", FLAG_VALUE },
    { "-MQ", FLAG_VALUE },
    { "-MJ", FLAG_VALUE },
    { "--serialize-diagnostics", FLAG_VALUE },
};

static const char *const architecture_flags[] = { "--offload-arch=", "--cuda-gpu-arch=", "--amdgpu-target=" };

typedef struct {
    const checker *run;
    path_list roots; /* real paths; if there are any, an entry must lie under one */
    unit_list *units;
    outcome *out;
    size_t hip_entries;
} database;

/* Splits at blanks, with a shell's quotes and backslashes. Nothing is expanded. */
static path_list split_command(arena *memory, const char *command)
{
    path_list words = { 0 };
    char *out = arena_alloc(memory, strlen(command) + 1);
    for (const char *c = command; *(c += strspn(c, " \t\r\n"));) {
        *vec_push(memory, &words) = out;
        for (char quote = '\0'; *c && (quote || !strchr(" \t\r\n", *c)); c++) {
            if (*c == '\\' && c[1] && (!quote || (quote == '"' && strchr("\"\\$`", c[1]))))
                *out++ = *++c;
            else if (quote ? *c == quote : *c == '"' || *c == '\'')
                quote ^= *c;
            else
                *out++ = *c;
        }
        *out++ = '\0';
    }
    return words;
}

static path_list words_of(arena *memory, const json_t *entry)
{
    const char *command = json_string_value(json_object_get(entry, "command"));
    const json_t *arguments = json_object_get(entry, "arguments");
    if (!arguments && command)
        return split_command(memory, command);
    path_list words = { 0 };
    for (size_t i = 0; i < json_array_size(arguments); i++) {
        const char *word = json_copy_string(memory, json_array_get(arguments, i));
        if (!word)
            return (path_list){ 0 };
        *vec_push(memory, &words) = word;
    }
    return words;
}

/* How many words, from this one on, to leave out. */
static size_t dropped_words(str word)
{
    for (size_t i = 0; i < COUNT_OF(dropped_flags); i++) {
        str name = str_of(dropped_flags[i].name);
        if (str_equal(word, name))
            return dropped_flags[i].form == FLAG_VALUE ? 2 : 1;
        if (dropped_flags[i].form != FLAG_ALONE && str_starts_with(word, name))
            return 1;
    }
    return 0;
}

static bool take_architectures(arena *memory, str word, compile_command *command)
{
    for (size_t i = 0; i < COUNT_OF(architecture_flags); i++) {
        str flag = str_of(architecture_flags[i]);
        if (!str_starts_with(word, flag))
            continue;
        for (str rest = str_drop(word, flag.size); rest.size;) {
            str name = str_split(&rest, ',');
            if (!str_is(name, "native")) /* There is no GPU to ask. */
                *vec_push(memory, &command->architectures) = str_copy(memory, name).data;
        }
        return true;
    }
    return false;
}

static void read_arguments(arena *memory, const path_list *words, compile_command *command)
{
    for (size_t i = 0; i < words->count;) {
        str word = str_of(words->items[i]);
        /* The word after these is another program's, and may look like one of the compiler's. */
        bool passes_on = str_is(word, "-mllvm") || str_starts_with(word, STR("-X"));
        size_t dropped = take_architectures(memory, word, command) ? 1 : dropped_words(word);
        for (size_t kept = dropped ? 0 : 1 + passes_on; kept && i < words->count; kept--)
            *vec_push(memory, &command->arguments) = words->items[i++];
        i += dropped;
    }
}

static bool is_hip(const compile_command *command, const char *file)
{
    const path_list *words = &command->arguments;
    const char *language = NULL;
    bool uses_hipcc = false;
    for (size_t i = 0; i < words->count; i++) {
        const char *word = words->items[i];
        if (strncmp(word, "-x", 2) == 0)
            language = word[2] || i + 1 == words->count ? word + 2 : words->items[i + 1];
        uses_hipcc |= i < 2 && strcmp(basename(word), "hipcc") == 0; /* It may follow ccache. */
    }
    if (language)
        return strcmp(language, "hip") == 0;
    return strcmp(path_suffix(file), ".hip") == 0 || (uses_hipcc && strcmp(path_suffix(file), ".c") != 0);
}

static bool is_under_a_root(const database *job, const char *path)
{
    vec_for_each (root, &job->roots)
        if (path_below(*root, path))
            return true;
    return !job->roots.count;
}

static bool read_entry(database *job, const json_t *entry)
{
    arena *memory = job->out->memory;
    const char *directory = json_copy_string(memory, json_object_get(entry, "directory"));
    const char *file = json_copy_string(memory, json_object_get(entry, "file"));
    path_list words = words_of(memory, entry);
    if (!directory || !file || !words.count)
        return false;
    compile_command *command = arena_new(memory, compile_command);
    command->directory = directory;
    read_arguments(memory, &words, command);
    if (!command->arguments.count || !is_hip(command, file))
        return true;
    job->hip_entries++;
    const char *real_path = path_resolve(memory, path_join(memory, directory, file));
    const char *path = path_shown(job->run->working_dir, real_path);
    if (!is_under_a_root(job, real_path))
        return true;
    if (path_matches(job->run->options->excluded, path, true))
        job->out->counts[MFMA_COUNT_EXCLUDED_PATHS]++;
    else
        *vec_push(memory, job->units) = (lint_unit){ path, real_path, .command = command };
    return true;
}

static const char *read_database(void *context, const json_t *root)
{
    database *job = context;
    if (!json_is_array(root))
        return "it is not a list of commands";
    for (size_t i = 0; i < json_array_size(root); i++)
        if (!read_entry(job, json_array_get(root, i)))
            return arena_printf(job->out->memory,
                                "entry %zu needs a directory, a file, and arguments or a command", i + 1);
    return job->hip_entries ? NULL : "none of its commands compiles HIP";
}

void collect_compile_commands(const checker *run, mfma_strings paths, unit_list *units, outcome *out)
{
    database job = { run, .units = units, .out = out };
    for (size_t i = 0; i < paths.count; i++)
        *vec_push(out->memory, &job.roots) = path_resolve(out->memory, paths.items[i]);
    const char *path = run->options->build_dir;
    if (strcmp(path_suffix(path), ".json") != 0)
        path = path_join(out->memory, path, "compile_commands.json");
    json_file_read(path, (str){ 0 }, "bad-compile-commands", "compilation database", read_database, &job,
                   out);
}
