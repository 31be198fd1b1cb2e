#include "common/options.h"

#include "common/console.h"
#include "support/spelling.h"

#include <errno.h>
#include <getopt.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

enum { HELP_COLUMN = 26, OPERAND = 1, FIRST_ROW = 256 };

static bool wants_help, wants_version;

static const option standard_options[] = {
    { "help", NULL, "Print this help", .flag = &wants_help },
    { "h", NULL, NULL, .flag = &wants_help },
    { "version", NULL, "Print the version", .flag = &wants_version },
};

typedef struct {
    const command_line *tool;
    int argc;
    char **argv;
    string_list operands;
} parser;

/* Holds the lists until the tool exits. */
static arena *memory;

static size_t row_count(const command_line *tool)
{
    return tool->option_count + COUNT_OF(standard_options);
}

static const option *row_at(const command_line *tool, size_t i)
{
    return i < tool->option_count ? &tool->options[i] : &standard_options[i - tool->option_count];
}

static void print_option(const option *row)
{
    const char *separator = row->joined ? "" : row->name[1] ? "=" : " ";
    int width = printf("  -%s%s%s", row->name, row->value ? separator : "", row->value ? row->value : "");
    if (width > HELP_COLUMN - 2) {
        putchar('\n');
        width = 0;
    }
    for (str rest = str_of(row->help); rest.size; width = 0) {
        str line = str_split(&rest, '\n');
        printf("%*s%.*s\n", HELP_COLUMN - width, "", STR_ARG(line));
    }
}

static void print_help(const command_line *tool)
{
    printf("Usage: %s [OPTION]... %s\n%s\n\nOptions:\n", tool->name, tool->operands, tool->summary);
    for (size_t i = 0; i < row_count(tool); i++)
        if (row_at(tool, i)->help)
            print_option(row_at(tool, i));
    if (tool->epilogue)
        printf("\n%s\n", tool->epilogue);
}

static void append(const parser *state, string_list *list, const char *item)
{
    if (!list->items)
        list->items = arena_array(memory, const char *, (size_t)state->argc);
    list->items[list->count++] = item;
}

static int parse_choice(const option *row, const char *words, const char *value)
{
    str rest = str_of(words);
    for (int index = 0; rest.size; index++)
        if (str_is(str_split(&rest, '|'), value))
            return index;
    console_usage_error("-%s takes one of %s, not '%s'", row->name, words, value);
}

static unsigned parse_number(const option *row, const char *value)
{
    char *end;
    errno = 0;
    unsigned long number = strtoul(value, &end, value[0] == '0' && ascii_lower(value[1]) == 'x' ? 16 : 10);
    if (*value < '0' || *value > '9' || *end || errno || number > UINT_MAX)
        console_usage_error("-%s takes a number from 0 to %u, not '%s'", row->name, UINT_MAX, value);
    return (unsigned)number;
}

static void store(const parser *state, const option *row, const char *value)
{
    if (row->flag)
        *row->flag = !value || parse_choice(row, "false|true|0|1", value) % 2;
    else if (row->text)
        *row->text = value;
    else if (row->list)
        append(state, row->list, value);
    else if (row->number)
        *row->number = parse_number(row, value);
    else if (row->choice)
        *row->choice = parse_choice(row, row->value, value);
}

static const char *without_dashes(const char *word)
{
    return word + (word[1] == '-' ? 2 : 1);
}

static str name_in(const char *word)
{
    str rest = str_of(without_dashes(word));
    return str_split(&rest, '=');
}

/* For a word that is no option's name. */
static void store_joined(const parser *state, const char *word)
{
    str name = name_in(word);
    speller nearest = speller_for(name);
    const char *completion = NULL;
    for (size_t i = 0; i < row_count(state->tool); i++) {
        const option *row = row_at(state->tool, i);
        if (row->joined && str_starts_with(name, str_of(row->name))) {
            store(state, row, without_dashes(word) + strlen(row->name));
            return;
        }
        if (row->help && strlen(row->name) > 1)
            speller_offer(&nearest, row->name);
        if (row->help && !completion && name.size > 1 && str_starts_with(str_of(row->name), name))
            completion = row->name;
    }
    if (nearest.best || completion)
        console_usage_error("unknown option '%s'; did you mean '-%s'?", word,
                            nearest.best ? nearest.best : completion);
    console_usage_error("unknown option '%s'; '%s --help' lists the options", word, tool_name);
}

static void parse(void *context)
{
    parser *state = context;
    struct option *table = arena_array(memory, struct option, row_count(state->tool) + 1);
    for (size_t i = 0; i < row_count(state->tool); i++) {
        const option *row = row_at(state->tool, i);
        table[i] = (struct option){ row->name, row->value ? required_argument : optional_argument, NULL,
                                    FIRST_ROW + (int)i };
    }
    /* "-" keeps the words in their order, and ":" keeps getopt quiet. */
    for (int at = optind, found;
         (found = getopt_long_only(state->argc, state->argv, "-:", table, NULL)) != -1; at = optind) {
        const char *word = state->argv[at];
        int id = found == ':' ? optopt : found;
        const option *row = id >= FIRST_ROW ? row_at(state->tool, (size_t)(id - FIRST_ROW)) : NULL;
        if (found == OPERAND) {
            append(state, &state->operands, word);
        } else if (!row || !str_is(name_in(word), row->name)) {
            store_joined(state, word);
            optind = at + 1;
        } else if (found == ':') {
            console_usage_error("-%s needs a value: %s", row->name, row->value);
        } else {
            store(state, row, optarg);
        }
    }
    while (optind < state->argc)
        append(state, &state->operands, state->argv[optind++]);
}

string_list options_parse(const command_line *tool, int argc, char **argv)
{
    tool_name = tool->name;
    /* A write past the file size limit then fails with a message, as on a full disk. */
    signal(SIGXFSZ, SIG_IGN);
    parser state = { tool, argc, argv };
    memory = arena_create();
    if (!memory || !arena_run(memory, parse, &state))
        console_usage_error("out of memory");
    if (wants_help)
        print_help(tool);
    else if (wants_version)
        printf("%s %s\n", tool->name, MFMA_VERSION);
    else
        return state.operands;
    exit(console_finish(EXIT_SUCCESS, EXIT_FAILURE));
}
