#include "common/output.h"

#include "common/console.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

enum { LINK_LIMIT = 40 };

/* The functions here return 0 or an errno value. */

static int write_all(int descriptor, str rest)
{
    while (rest.size) {
        ssize_t size = write(descriptor, rest.data, rest.size);
        if (size < 0 && errno != EINTR)
            return errno;
        rest = str_drop(rest, size < 0 ? 0 : (size_t)size);
    }
    return 0;
}

/* A network file system may report a failed write only now. */
static int close_after(int descriptor, int error)
{
    return close(descriptor) != 0 && !error ? errno : error;
}

/* Puts `name` in place of the last component of `path`. */
static int replace_name(char path[PATH_MAX], const char *name)
{
    char *slash = strrchr(path, '/');
    size_t kept = slash && *name != '/' ? (size_t)(slash + 1 - path) : 0;
    return (size_t)snprintf(path + kept, PATH_MAX - kept, "%s", name) < PATH_MAX - kept ? 0 : ENAMETOOLONG;
}

/* Unlike realpath, this follows a link to a file that does not exist yet. */
static int follow_links(char path[PATH_MAX])
{
    for (int i = 0; i < LINK_LIMIT; i++) {
        char target[PATH_MAX];
        ssize_t size = readlink(path, target, sizeof target - 1);
        if (size < 0)
            return 0;
        target[size] = '\0';
        if (replace_name(path, target))
            return ENAMETOOLONG;
    }
    return ELOOP;
}

static int set_access(int descriptor, const struct stat *old)
{
    mode_t mask = umask(0);
    umask(mask);
    /* Only root may give a file away, so a refusal is no failure. */
    if (old && fchown(descriptor, old->st_uid, old->st_gid) != 0 && errno != EPERM && errno != EINVAL)
        return errno;
    return fchmod(descriptor, old ? old->st_mode & ALLPERMS : DEFFILEMODE & ~mask) == 0 || errno == EPERM
               ? 0
               : errno;
}

static int open_temporary(output_file *out)
{
    out->target[0] = '\0';
    int error = replace_name(out->target, out->path);
    if (!error)
        error = follow_links(out->target);
    if (!error && out->exists && access(out->target, W_OK) != 0)
        error = errno;
    if (error)
        return error;
    memcpy(out->temporary, out->target, strlen(out->target) + 1);
    if (replace_name(out->temporary, ".mfma-XXXXXX"))
        return ENAMETOOLONG;
    /* Signals wait, so that an interrupt leaves no temporary file. */
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &out->signals);
    out->descriptor = mkostemp(out->temporary, O_CLOEXEC);
    if (out->descriptor >= 0)
        return 0;
    error = errno;
    pthread_sigmask(SIG_SETMASK, &out->signals, NULL);
    return error;
}

static int rename_temporary(output_file *out, output_kind kind)
{
    int error = set_access(out->descriptor, out->exists ? &out->old : NULL);
    if (!error && kind == OUTPUT_SOURCE && fsync(out->descriptor) != 0)
        error = errno;
    error = close_after(out->descriptor, error);
    /* Renaming over a file makes ext4 start a flush, which takes a third of a small run. An exchange does
     * not. */
    bool is_exchanged = !error && out->exists &&
                        renameat2(AT_FDCWD, out->temporary, AT_FDCWD, out->target, RENAME_EXCHANGE) == 0;
    if (!error && !is_exchanged && rename(out->temporary, out->target) != 0)
        error = errno;
    if (error || is_exchanged)
        unlink(out->temporary);
    return error;
}

/* Such a name may lead to a regular file, but that file belongs to whoever opened it. */
static bool names_descriptor(str path)
{
    return str_starts_with(path, STR("/dev/std")) || str_starts_with(path, STR("/dev/fd/")) ||
           str_starts_with(path, STR("/proc/"));
}

/* The cause of the first failed write to standard output, which stdio does not keep. */
static int stdout_error;

static void note_stdout_failure(void)
{
    stdout_error = stdout_error ? stdout_error : errno;
}

static bool write_to_stream(void *stream, const char *bytes, size_t size)
{
    bool is_written = !size || fwrite(bytes, 1, size, stream) == size;
    if (!is_written && stream == stdout)
        note_stdout_failure();
    return is_written;
}

bool output_flush(void)
{
    static bool is_reported;
    if (fflush(stdout) != 0)
        note_stdout_failure();
    if (ferror(stdout) && !is_reported)
        console_error("cannot write to standard output: %s", strerror(stdout_error ? stdout_error : EIO));
    is_reported = ferror(stdout);
    return !is_reported;
}

bool is_standard_stream(const char *path)
{
    return strcmp(path, "-") == 0;
}

static int open_output(output_file *out)
{
    out->exists = stat(out->path, &out->old) == 0;
    out->is_direct = (out->exists && !S_ISREG(out->old.st_mode)) || names_descriptor(str_of(out->path));
    if (!out->is_direct)
        return open_temporary(out);
    out->descriptor = open(out->path, O_WRONLY | O_APPEND | O_CLOEXEC);
    return out->descriptor < 0 ? errno : 0;
}

void output_begin(output_file *out, const char *path)
{
    out->path = path;
    out->descriptor = -1;
    out->error = 0;
}

void output_add(void *file, const char *bytes, size_t size)
{
    output_file *out = file;
    if (is_standard_stream(out->path)) {
        write_to_stream(stdout, bytes, size);
        return;
    }
    if (!out->error && out->descriptor < 0)
        out->error = open_output(out);
    if (!out->error)
        out->error = write_all(out->descriptor, (str){ bytes, size });
}

void output_abandon(output_file *out)
{
    if (out->descriptor < 0)
        return;
    close(out->descriptor);
    if (!out->is_direct) {
        unlink(out->temporary);
        pthread_sigmask(SIG_SETMASK, &out->signals, NULL);
    }
    out->descriptor = -1;
}

bool output_finish(output_file *out, output_kind kind)
{
    if (is_standard_stream(out->path))
        return output_flush();
    output_add(out, "", 0);
    if (out->error) {
        output_abandon(out);
    } else if (out->is_direct) {
        out->error = close_after(out->descriptor, 0);
    } else {
        out->error = rename_temporary(out, kind);
        pthread_sigmask(SIG_SETMASK, &out->signals, NULL);
    }
    out->descriptor = -1;
    if (out->error)
        console_error("cannot write %s: %s", out->path, strerror(out->error));
    return !out->error;
}

bool output_write(const char *path, const void *bytes, size_t size, output_kind kind)
{
    output_file out;
    output_begin(&out, path);
    output_add(&out, bytes, size);
    return output_finish(&out, kind);
}

void output_refuse_input(const char *output, const char *input)
{
    struct stat written, read;
    if (!is_standard_stream(output) && stat(output, &written) == 0 && S_ISREG(written.st_mode) &&
        (is_standard_stream(input) ? fstat(STDIN_FILENO, &read) : stat(input, &read)) == 0 &&
        written.st_dev == read.st_dev && written.st_ino == read.st_ino)
        console_usage_error("the output '%s' is the input file", output);
}

mfma_writer output_to_stream(FILE *stream)
{
    return (mfma_writer){ write_to_stream, stream };
}
