/* Child processes, and memory and files to share with them. A refusal by the system ends the tool. */
#ifndef XCHECK_PROCESS_H
#define XCHECK_PROCESS_H

#include "support/buffer.h"

#include <sys/types.h>

/* The child is killed when its parent ends. */
pid_t process_fork(void);
/* Returns the exit status, or -1 after a signal. */
int process_wait(pid_t child);

/* Zeroed. Pages cost nothing until they are touched. */
void *shared_memory_create(size_t size);
void shared_memory_destroy(void *memory, size_t size);

/* A file with no name. Taking its contents closes it. */
int scratch_file_create(void);
void scratch_file_write(int file, str contents);
str scratch_file_take(arena *memory, int file);

typedef struct {
    int status; /* as from process_wait; EXIT_NOT_RUN with the cause in `errors` */
    str output, errors;
} program_result;

enum { EXIT_NOT_RUN = 127 };

program_result program_run(arena *memory, const char *const *arguments, str input);

#endif
