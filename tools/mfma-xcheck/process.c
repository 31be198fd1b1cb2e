#include "process.h"

#include "common/console.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static void require(bool succeeded, const char *action)
{
    if (succeeded)
        return;
    console_error("cannot %s: %s", action, strerror(errno));
    _exit(EXIT_USAGE);
}

pid_t process_fork(void)
{
    pid_t child = fork();
    require(child >= 0, "start a process");
    if (!child)
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    return child;
}

int process_wait(pid_t child)
{
    int status = 0;
    require(TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) == child, "wait for a process");
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void *shared_memory_create(size_t size)
{
    void *memory =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    require(memory != MAP_FAILED, "map memory");
    return memory;
}

void shared_memory_destroy(void *memory, size_t size)
{
    munmap(memory, size);
}

int scratch_file_create(void)
{
    int file = memfd_create("mfma-xcheck", MFD_CLOEXEC);
    require(file >= 0, "make a scratch file");
    return file;
}

void scratch_file_write(int file, str contents)
{
    require(pwrite(file, contents.data, contents.size, 0) == (ssize_t)contents.size, "write a scratch file");
}

str scratch_file_take(arena *memory, int file)
{
    off_t size = lseek(file, 0, SEEK_END);
    require(size >= 0, "read a scratch file");
    char *contents = arena_alloc(memory, (size_t)size + 1);
    require(pread(file, contents, (size_t)size, 0) == size, "read a scratch file");
    contents[size] = '\0';
    close(file);
    return (str){ contents, (size_t)size };
}

program_result program_run(arena *memory, const char *const *arguments, str input)
{
    int streams[] = { scratch_file_create(), scratch_file_create(), scratch_file_create() };
    scratch_file_write(streams[STDIN_FILENO], input);
    pid_t child = process_fork();
    if (!child) {
        for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
            dup2(streams[stream], stream);
        /* A stack trace takes llvm-mc seconds, and nobody reads it here. */
        setenv("LLVM_DISABLE_SYMBOLIZATION", "1", true);
        execvp(arguments[0], (char *const *)arguments);
        dprintf(STDERR_FILENO, "%s\n", strerror(errno));
        _exit(EXIT_NOT_RUN);
    }
    program_result result = { .status = process_wait(child) };
    close(streams[STDIN_FILENO]);
    result.output = scratch_file_take(memory, streams[STDOUT_FILENO]);
    result.errors = scratch_file_take(memory, streams[STDERR_FILENO]);
    return result;
}
