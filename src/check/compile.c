/* Runs the user's compiler, with no shell, and checks the assembly that it writes. */
#include "check/file.h"
#include "check/findings.h"
#include "support/file.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SHOWN_MESSAGE_LINES = 12 };

/* The compiler writes its two streams to files in memory, so neither can fill up and block it. */
typedef struct {
    int descriptors[2];
    buffer texts[2];
    const char *problem;
} capture;

enum { ASSEMBLY, MESSAGES };

static char **arguments_for(arena *memory, const compile_command *command, const char *architecture)
{
    const char *added[] = { arena_printf(memory, "--offload-arch=%s", architecture),
                            "--cuda-device-only",
                            "-S",
                            "-gline-tables-only",
                            "-w",
                            "-fno-color-diagnostics",
                            "-o",
                            "-" };
    const path_list *own = &command->arguments;
    char **words = arena_array(memory, char *, own->count + COUNT_OF(added) + 1);
    size_t before = 0; /* After "--" all words are files. */
    while (before < own->count && strcmp(own->items[before], "--") != 0)
        before++;
    char *end = mempcpy(words, own->items, before * sizeof *words);
    end = mempcpy(end, added, sizeof added);
    memcpy(end, own->items + before, (own->count - before) * sizeof *words);
    return words;
}

/* Returns 0 or an errno value. */
static int spawn_and_wait(const char *directory, char **words, const capture *streams, int *status)
{
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error)
        return error;
    bool is_ready =
        !posix_spawn_file_actions_addchdir_np(&actions, directory) &&
        !posix_spawn_file_actions_adddup2(&actions, streams->descriptors[ASSEMBLY], STDOUT_FILENO) &&
        !posix_spawn_file_actions_adddup2(&actions, streams->descriptors[MESSAGES], STDERR_FILENO) &&
        !posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    pid_t child;
    error = is_ready ? posix_spawnp(&child, words[0], &actions, NULL, words, environ) : ENOMEM;
    posix_spawn_file_actions_destroy(&actions);
    while (!error && waitpid(child, status, 0) < 0)
        error = errno == EINTR ? 0 : errno;
    return error;
}

static int run_compiler(const char *directory, char **words, capture *streams, int *status)
{
    int error = 0;
    for (int i = ASSEMBLY; i <= MESSAGES; i++) {
        streams->descriptors[i] = memfd_create("compiler", MFD_CLOEXEC);
        if (streams->descriptors[i] < 0)
            error = errno;
    }
    if (!error)
        error = spawn_and_wait(directory, words, streams, status);
    for (int i = ASSEMBLY; i <= MESSAGES; i++) {
        char path[sizeof "/proc/self/fd/2147483647"];
        snprintf(path, sizeof path, "/proc/self/fd/%d", streams->descriptors[i]);
        if (!error && !streams->problem)
            streams->problem = file_read(path, &streams->texts[i]);
        if (streams->descriptors[i] >= 0)
            close(streams->descriptors[i]);
    }
    return error;
}

static void add_compiler_messages(const lint_unit *file, str messages, outcome *out)
{
    mfma_diagnostic *failure = &vec_last(&out->findings)->record;
    while (messages.size && failure->note_count < SHOWN_MESSAGE_LINES) {
        mfma_note note = { { .file = file->path }, str_copy(out->memory, str_split(&messages, '\n')).data };
        insert_note(out->memory, failure, failure->note_count, note);
    }
}

/* Returns false after a failure. */
static bool compile(const lint_unit *file, const char *architecture, str *assembly, outcome *out)
{
    const char *directory = file->command->directory;
    char **words = arguments_for(out->memory, file->command, architecture);
    capture streams = { .texts = { { .memory = out->memory }, { .memory = out->memory } } };
    int status = 0;
    int error = run_compiler(directory, words, &streams, &status);
    *assembly = buffer_str(&streams.texts[ASSEMBLY]);
    if (error) {
        add_failure(out, "compiler-failed", file->path, "cannot run %s in %s: %s", words[0], directory,
                    strerrordesc_np(error));
    } else if (streams.problem) {
        add_failure(out, "compiler-failed", file->path, "cannot read the output of %s: %s", words[0],
                    streams.problem);
    } else if (status ||
               !memmem(assembly->data, assembly->size, ".amdgcn_target", strlen(".amdgcn_target"))) {
        add_failure(out, "compiler-failed", file->path, "%s %s for %s", words[0],
                    status ? "failed" : "wrote no GPU assembly", architecture);
        add_compiler_messages(file, buffer_str(&streams.texts[MESSAGES]), out);
    } else {
        return true;
    }
    return false;
}

/* Those of the command's own targets that are wanted; if none is, all that are ours. Without any, those asked
 * for. */
static path_list architectures_of(const checker *run, const compile_command *command, arena *memory)
{
    path_list ours = { 0 }, wanted = { 0 };
    vec_for_each (name, &command->architectures) {
        target gpu;
        if (!target_parse_id(str_of(*name), &gpu))
            continue;
        *vec_push(memory, &ours) = *name;
        if (is_wanted(run, gpu.cpu))
            *vec_push(memory, &wanted) = *name;
    }
    if (command->architectures.count)
        return wanted.count ? wanted : ours;
    vec_for_each (gpu, &run->targets) {
        buffer name = { .memory = memory };
        target_print_id(&name, gpu);
        *vec_push(memory, &wanted) = buffer_terminate(&name);
    }
    return wanted;
}

void check_compiled(const checker *run, const lint_unit *file, outcome *out)
{
    path_list architectures = architectures_of(run, file->command, out->memory);
    if (!architectures.count) {
        if (file->command->architectures.count)
            out->counts[MFMA_COUNT_FOREIGN_FILES]++;
        else
            add_missing_target(file, out);
        return;
    }
    bool is_sound = true;
    vec_for_each (architecture, &architectures) {
        str assembly;
        if (!compile(file, *architecture, &assembly, out))
            break;
        const char *name =
            arena_printf(out->memory, "<%s assembly of %s>", *architecture, basename(file->path));
        is_sound &= check_assembly_for(run, file, name, assembly, run->any_target, out);
    }
    if (!out->counts[MFMA_COUNT_FAILED_FILES])
        out->counts[is_sound ? MFMA_COUNT_COMPILED_FILES : MFMA_COUNT_UNASSEMBLED_FILES]++;
    merge_targets(out);
}
