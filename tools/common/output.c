#include "common/output.h"

#include "common/console.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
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

static int write_directly(const char *path, str bytes)
{
    int descriptor = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    return descriptor < 0 ? errno : close_after(descriptor, write_all(descriptor, bytes));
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

static int write_and_rename(const char *path, const struct stat *old, str bytes, output_kind kind)
{
    char temporary[PATH_MAX];
    memcpy(temporary, path, strlen(path) + 1);
    if (replace_name(temporary, ".mfma-XXXXXX"))
        return ENAMETOOLONG;
    int descriptor = mkostemp(temporary, O_CLOEXEC);
    if (descriptor < 0)
        return errno;
    int error = write_all(descriptor, bytes);
    if (!error)
        error = set_access(descriptor, old);
    if (!error && kind == OUTPUT_SOURCE && fsync(descriptor) != 0)
        error = errno;
    error = close_after(descriptor, error);
    /* Renaming over a file makes ext4 start a flush, which takes a third of a small run. An exchange does
     * not. */
    bool is_exchanged = !error && old && renameat2(AT_FDCWD, temporary, AT_FDCWD, path, RENAME_EXCHANGE) == 0;
    if (!error && !is_exchanged && rename(temporary, path) != 0)
        error = errno;
    if (error || is_exchanged)
        unlink(temporary);
    return error;
}

static int replace_file(const char *name, const struct stat *old, str bytes, output_kind kind)
{
    char path[PATH_MAX] = "";
    int error = replace_name(path, name);
    if (!error)
        error = follow_links(path);
    if (!error && old && access(path, W_OK) != 0)
        error = errno;
    if (error)
        return error;
    /* Signals wait, so that an interrupt leaves no temporary file. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    error = write_and_rename(path, old, bytes, kind);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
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

bool output_write(const char *path, const void *bytes, size_t size, output_kind kind)
{
    if (strcmp(path, "-") == 0) {
        write_to_stream(stdout, bytes, size);
        return output_flush();
    }
    str content = { bytes, size };
    struct stat old;
    bool exists = stat(path, &old) == 0;
    bool is_direct = (exists && !S_ISREG(old.st_mode)) || names_descriptor(str_of(path));
    int error =
        is_direct ? write_directly(path, content) : replace_file(path, exists ? &old : NULL, content, kind);
    if (error)
        console_error("cannot write %s: %s", path, strerror(error));
    return !error;
}

void output_refuse_input(const char *output, const char *input)
{
    struct stat written, read;
    if (strcmp(output, "-") != 0 && stat(output, &written) == 0 && S_ISREG(written.st_mode) &&
        (strcmp(input, "-") == 0 ? fstat(STDIN_FILENO, &read) : stat(input, &read)) == 0 &&
        written.st_dev == read.st_dev && written.st_ino == read.st_ino)
        console_usage_error("the output '%s' is the input file", output);
}

mfma_writer output_to_stream(FILE *stream)
{
    return (mfma_writer){ write_to_stream, stream };
}
