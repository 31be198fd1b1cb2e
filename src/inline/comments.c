#include "inline/comments.h"

#include "inline/rules.h"

/* From its ; or // on. It is empty if the line has none. */
static str comment_of(str line)
{
    while (line.size && line.data[0] != ';' && !str_starts_with(line, STR("//")))
        line = str_drop(line, 1);
    return line;
}

/* As in PTX and on x86: "s_waitcnt vmcnt(0); s_barrier". A real comment keeps its distance. */
static bool follows_separator(str line, str comment, str word)
{
    return comment.data > line.data && (unsigned char)comment.data[-1] > ' ' &&
           str_is(str_trim(str_between(comment.data, word.data)), ";");
}

/* The line before it in the user's source lacks its \n. */
static bool starts_source_line(const placed_text *text, const source_set *files, str comment, str word)
{
    str before = str_trim(str_between(comment.data, word.data));
    byte_origin last = text->origins.items[before.data + before.size - 1 - text->bytes.data];
    byte_origin first = text->origins.items[word.data - text->bytes.data];
    return last.call_site == first.call_site &&
           source_at(files, last.where) == source_at(files, first.where) &&
           source_place(files, (span){ last.where, last.where }).line <
               source_place(files, (span){ first.where, first.where }).line;
}

void comments_check(assembled_statement *assembled, const source_set *files, processor cpu)
{
    const placed_text *text = &assembled->template->text;
    for (str lines = buffer_str(&text->bytes); lines.size;) {
        str line = str_split(&lines, '\n'), comment = comment_of(line), rest = comment, word;
        opcode op;
        while ((word = next_word(&rest)).size) {
            if (!opcode_named(cpu, word, &op) ||
                !(follows_separator(line, comment, word) || starts_source_line(text, files, comment, word)))
                continue;
            location begin = assembled->sources.all.items[0]->base + (location)(word.data - text->bytes.data);
            diag_warning(
                &assembled->sink, inline_rules[INLINE_RULE_COMMENT].id, (span){ begin, begin + word.size },
                "%.*s is never assembled, as the %s before it starts a comment; put \\n between them",
                STR_ARG(word), comment.data[0] == ';' ? "semicolon" : "//");
            break;
        }
    }
}
