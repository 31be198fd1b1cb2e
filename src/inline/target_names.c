#include "inline/target_names.h"

message_parts message_split(const char *message, processor_set worded_for)
{
    message_parts whole = { str_of(message), STR("") };
    if (__builtin_popcount(worded_for) != 1)
        return whole;
    const char *name = processors[__builtin_ctz(worded_for)].name;
    for (const char *mention = message; (mention = strstr(mention, " on gfx")); mention++) {
        str after = str_of(mention + strlen(" on "));
        if (!str_starts_with(after, str_of(name)))
            continue;
        after = str_drop(after, strlen(name));
        bool starts_list = str_starts_with(after, STR(", gfx")) || str_starts_with(after, STR(" and "));
        return starts_list ? whole : (message_parts){ str_between(message, mention), after, true };
    }
    return whole;
}

const char *message_join(arena *memory, message_parts parts, processor_set holds_for, processor_set all)
{
    buffer message = { .memory = memory };
    buffer_add(&message, parts.before);
    if (parts.names_processor || all & ~holds_for) {
        buffer_add_text(&message, parts.names_processor ? " on " : " (on ");
        processor_set_print(&message, holds_for);
        buffer_add(&message, parts.names_processor ? parts.after : STR(")"));
    }
    return buffer_terminate(&message);
}
