/* A tool's command line, described by a table. Options take one dash or two, and a value after "=" or a
 * space. They are never abbreviated, so a new option cannot change what a script means. */
#ifndef COMMON_OPTIONS_H
#define COMMON_OPTIONS_H

#include <stdbool.h>
#include <stddef.h>

/* The strings are those of argv. The array lasts until the tool exits and is not to be freed. */
typedef struct {
    const char **items;
    size_t count;
} string_list;

/* A row sets one of the pointers, or none for an option that is accepted and ignored:
 *     { "mcpu", "GPU", "The target", .text = &cpu },
 *     { "filetype", "asm|obj|null", "What to write", .choice = &file_type },
 *     { "I", "DIR", "Look for included files here", .list = &folders, .joined = true }, */
typedef struct {
    const char *name;
    const char *value; /* how --help names the value; NULL if the option takes none */
    const char *help;  /* NULL hides the option; "\n" starts another line */
    bool *flag;        /* also takes =true, =false, =1 and =0 */
    const char **text; /* the last one given */
    string_list *list; /* each one given */
    unsigned *number;
    int *choice; /* the index of the word in `value` */
    bool joined; /* the value may also follow the name directly, as in -Idir and -Wno-strict */
} option;

typedef struct {
    const char *name;
    const char *operands; /* "[FILE]" */
    const char *summary;  /* --help prints this before the options, and `epilogue`, if any, after them */
    const char *epilogue;
    const option *options;
    size_t option_count;
} command_line;

/* Stores the options and returns the operands. Exits after --help and --version, and with EXIT_USAGE and a
 * message after a wrong option. Call it once, first in main. */
string_list options_parse(const command_line *tool, int argc, char **argv);

#endif
