/* This reads the text and not the object, because a refused instruction leaves no bytes to look up. */
#include "check/compiler_output.h"

#include "check/findings.h"
#include "check/paths.h"
#include "lint/rules.h"
#include "support/file.h"
#include "support/map.h"
#include "syntax/literal.h"

#include <ctype.h>
#include <stdlib.h>

#define STATEMENT_START STR(";;#ASMSTART")
#define STATEMENT_END   STR(";;#ASMEND")

enum { LONGEST_STATEMENT = 2000 /* lines */ };

/* A file that the compiler read. */
typedef struct {
    const char *directory, *name;
    const char *path;        /* as it is shown; NULL until a finding needs it */
    VEC(const char *) lines; /* none if it cannot be read */
} input_file;

/* What holds from one line of the assembly up to the next stretch. */
typedef struct {
    uint32_t first_line;
    bool is_statement;
    input_file *file; /* NULL where the compiler gave no place */
    uint32_t line, column;
    str callers; /* "a.hip:12:5 @[ b.hip:3:1 ]" */
} stretch;

typedef struct {
    const checker *run;
    const lint_unit *subject;
    const source *assembly;
    arena *memory;
    const char *directory; /* in which the compiler ran, if known */
    map files;             /* by their number, as written */
    VEC(stretch) stretches;
} line_table;

static str take_word(str *rest)
{
    *rest = str_trim(*rest);
    size_t size = 0;
    while (size < rest->size && !isblank((unsigned char)rest->data[size]))
        size++;
    str word = { rest->data, size };
    *rest = str_drop(*rest, size);
    return word;
}

static uint32_t take_number(str *rest)
{
    str word = take_word(rest);
    return word.size ? (uint32_t)strtoul(word.data, NULL, 10) : 0;
}

/* Returns NULL if no string follows. */
static const char *take_string(arena *memory, str *rest)
{
    *rest = str_trim(*rest);
    size_t end = 1;
    while (end < rest->size && rest->data[end] != '"')
        end += rest->data[end] == '\\' ? 2 : 1;
    buffer text = { .memory = memory };
    if (end >= rest->size || *rest->data != '"' || literal_unescape((str){ rest->data, end + 1 }, &text))
        return NULL;
    *rest = str_drop(*rest, end + 1);
    return buffer_terminate(&text);
}

/* .file NUMBER ["DIRECTORY"] "NAME" */
static void read_file_directive(line_table *table, str rest)
{
    str number = take_word(&rest);
    const char *first = take_string(table->memory, &rest), *second = take_string(table->memory, &rest);
    if (!first)
        return;
    input_file *file = arena_new(table->memory, input_file);
    *file = (input_file){ second ? first : NULL, second ? second : first };
    *map_slot(table->memory, &table->files, number) = file;
    if (second && str_is(number, "0"))
        table->directory = path_join(table->memory, table->directory, first);
}

/* .loc NUMBER LINE [COLUMN] ... ; FILE:LINE:COLUMN @[ CALLERS ] */
static void read_loc_directive(line_table *table, str rest, stretch *now)
{
    input_file *file = map_get(&table->files, take_word(&rest));
    now->line = take_number(&rest);
    now->column = take_number(&rest);
    now->file = now->line ? file : NULL;
    const char *callers = memmem(rest.data, rest.size, "@[ ", 3);
    now->callers = callers && str_ends_with(rest, STR(" ]"))
                       ? str_trim(str_between(callers + 2, rest.data + rest.size - 1))
                       : STR("");
}

static void read_lines(line_table *table, str text)
{
    stretch now = { 0 };
    *vec_push(table->memory, &table->stretches) = now;
    for (uint32_t line = 1; text.size; line++) {
        str rest = str_trim(str_split(&text, '\n'));
        str word = take_word(&rest);
        if (str_is(word, ".file") && !now.is_statement)
            read_file_directive(table, rest);
        if (str_is(word, ".loc") && !now.is_statement)
            read_loc_directive(table, rest, &now);
        else if (str_equal(word, STATEMENT_START) || str_equal(word, STATEMENT_END))
            now.is_statement = str_equal(word, STATEMENT_START);
        else
            continue;
        now.first_line = line;
        *vec_push(table->memory, &table->stretches) = now;
    }
}

static int compare_with_stretch(const void *key, const void *item)
{
    uint32_t line = *(const uint32_t *)key;
    const stretch *range = item;
    return line < range[0].first_line ? -1 : line >= range[1].first_line;
}

static const stretch *stretch_at(const line_table *table, const mfma_place *place)
{
    if (place->file != table->assembly->name)
        return NULL;
    const stretch *found = bsearch(&place->line, table->stretches.items, table->stretches.count - 1,
                                   sizeof(stretch), compare_with_stretch);
    return found ? found : vec_last(&table->stretches);
}

static void load(const line_table *table, input_file *file)
{
    arena *memory = table->memory;
    const char *path = path_join(memory, table->directory, path_join(memory, file->directory, file->name));
    file->path = path_shown(table->run->working_dir, path_resolve(memory, path));

    buffer bytes = { .memory = memory };
    if (!path_is_regular_file(path) || file_read(path, &bytes))
        return;
    const char *problem;
    source *text = source_add_file(&(source_set){ memory }, path, bytes.data, bytes.size, &problem);
    for (str rest = text ? (str){ text->text, text->size } : STR(""); rest.size;) {
        str line = str_split(&rest, '\n');
        text->text[line.data + line.size - text->text] = '\0';
        *vec_push(memory, &file->lines) = line.data;
    }
}

static const char *line_of(const input_file *file, uint32_t line)
{
    return line - 1 < file->lines.count ? file->lines.items[line - 1] : NULL;
}

/* The line of the parenthesis that closes the statement, or the call that it comes from. Triton's place is
 * inside the parentheses already. */
static uint32_t statement_end(const stretch *origin)
{
    const char *text;
    int depth = 0;
    for (uint32_t line = origin->line;
         line - origin->line < LONGEST_STATEMENT && (text = line_of(origin->file, line)); line++) {
        if (line == origin->line && origin->column)
            text += strnlen(text, origin->column - 1);
        bool is_quoted = false;
        for (; *text && (is_quoted || strncmp(text, "//", 2) != 0); text++) {
            depth += is_quoted ? 0 : (*text == '(') - (*text == ')');
            if (!is_quoted && (*text == ')' || *text == ';') && depth <= 0)
                return line;
            is_quoted ^= *text == '"';
            text += *text == '\\' && text[1];
        }
    }
    return origin->line;
}

/* Returns false if the finding is not wanted at its new place. */
static bool move(const line_table *table, finding *item, const stretch *origin, uint32_t instruction_line)
{
    input_file *file = origin->file;
    if (!file->path)
        load(table, file);
    item->instruction = origin->is_statement ? instruction_line - origin->first_line : 1;
    item->statement_end = origin->is_statement ? statement_end(origin) : origin->line;
    mfma_diagnostic *record = &item->record;
    for (uint32_t after = 0; after <= item->statement_end - origin->line; after++)
        if (lint_line_ignores(line_of(file, origin->line + after), record->id))
            return false;

    const stretch *own = stretch_at(table, &record->place);
    const char *what =
        own && own->is_statement ? "the statement is compiled to this" : "this is the compiler's own code";
    insert_note(table->memory, record, 0, (mfma_note){ record->place, what });
    record->place =
        (mfma_place){ file->path, origin->line, origin->column, origin->column, line_of(file, origin->line) };
    if (origin->callers.size) {
        const char *message = arena_printf(table->memory, "inlined at %.*s", STR_ARG(origin->callers));
        insert_note(table->memory, record, 0,
                    (mfma_note){ { file->path, origin->line, origin->column }, message });
    }
    return !path_matches(table->run->options->excluded, file->path, true);
}

static bool place_finding(const line_table *table, finding *item)
{
    mfma_diagnostic *record = &item->record;
    /* The consumer, and then the notes from the last, which is the producer. */
    for (size_t i = 0; i <= record->note_count; i++) {
        const mfma_place *place = i ? &record->notes[record->note_count - i].place : &record->place;
        const stretch *origin = stretch_at(table, place);
        if (!origin || !origin->is_statement)
            continue;
        if (origin->file) {
            record->fix = NULL; /* It would edit the compiler's output. */
            return move(table, item, origin, place->line);
        }
        mfma_note hint = { { .file = place->file },
                           "compile with -gline-tables-only to see which asm statement this is" };
        if (!table->files.count)
            insert_note(table->memory, record, 0, hint);
        break;
    }
    if (!table->subject->command)
        return true;
    record->fix = NULL;
    const stretch *origin = stretch_at(table, &record->place);
    /* The compiler's own waits are not the user's to shorten. */
    if (is_redundancy(item))
        return false;
    return !origin || !origin->file || move(table, item, origin, 0);
}

void move_to_compiler_input(const checker *run, const lint_unit *file, const source *assembly, size_t first,
                            outcome *out)
{
    str text = { assembly->text, assembly->size };
    if (first == out->findings.count ||
        (!file->command && !memmem(text.data, text.size, STATEMENT_START.data, STATEMENT_START.size)))
        return;
    line_table table = { run, file, assembly, out->memory, file->command ? file->command->directory : NULL };
    read_lines(&table, text);
    size_t kept = first;
    for (size_t i = first; i < out->findings.count; i++)
        if (place_finding(&table, &out->findings.items[i]))
            out->findings.items[kept++] = out->findings.items[i];
    out->findings.count = kept;
}
