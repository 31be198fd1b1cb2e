#include "support/file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SPARE_BYTES = 4, PIPE_READ_SIZE = 64 << 10 };

typedef struct {
    int descriptor;
    buffer *out;
    int error;
} reading;

static void read_all(void *context)
{
    reading *job = context;
    buffer *out = job->out;
    struct stat status;
    size_t expected =
        fstat(job->descriptor, &status) == 0 && status.st_size > 0 ? (size_t)status.st_size : PIPE_READ_SIZE;
    for (; out->size + expected <= FILE_SIZE_LIMIT; expected = 1) {
        char *room = buffer_reserve(out, expected + SPARE_BYTES);
        ssize_t size = read(job->descriptor, room, out->capacity - out->size - SPARE_BYTES);
        if (size > 0) {
            out->size += (size_t)size;
        } else if (size == 0 || errno != EINTR) {
            job->error = size ? errno : 0;
            return;
        }
    }
    job->error = EFBIG;
}

static const char *describe(int error)
{
    return error == EFBIG ? "the file is over the limit of 512 MiB" : strerrordesc_np(error);
}

const char *file_read(const char *path, buffer *out)
{
    bool is_stdin = strcmp(path, "-") == 0;
    reading job = { is_stdin ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC), out, 0 };
    if (job.descriptor < 0)
        return describe(errno);
    if (!arena_run(out->memory, read_all, &job))
        job.error = ENOMEM;
    if (!is_stdin)
        close(job.descriptor);
    return job.error ? describe(job.error) : NULL;
}
