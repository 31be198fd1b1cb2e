/* SARIF 2.1.0 (OASIS). Findings are results; notices are the notifications of the one invocation. */
#include "report/json.h"
#include "report/rules.h"
#include "support/map.h"

#include <stdio.h>
#include <stdlib.h>

#define SCHEMA "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
#define FILE_SCHEME    "file://"
#define URI_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/"

static json_t *uri_of(const char *path)
{
    char *uri = malloc(sizeof FILE_SCHEME + strlen(path) * strlen("%20"));
    if (!uri)
        return NULL;
    char *end = stpcpy(uri, *path == '/' ? FILE_SCHEME : "");
    for (; *path; path++) {
        if (strchr(URI_CHARACTERS, *path))
            *end++ = *path;
        else
            end += sprintf(end, "%%%02X", (uint8_t)*path);
    }
    json_t *value = json_stringn_nocheck(uri, (size_t)(end - uri));
    free(uri);
    return value;
}

static json_t *single(const char *key, json_t *value)
{
    return json_with_member(json_object(), key, value);
}

static json_t *artifact_of(const mfma_place *place)
{
    return single("uri", uri_of(repository_path(place)));
}

/* A viewer takes {0} for a placeholder unless braces are doubled (section 3.11.5), and [text](target) for a
 * link unless brackets are escaped (3.11.6). Registers have brackets in every message, so only a link is
 * broken up. */
static json_t *message_of(const char *text)
{
    char *escaped = malloc(2 * strlen(text) + 1);
    if (!escaped)
        return NULL;
    const char *reserved = strstr(text, "](") ? "{}[]\\" : "{}";
    char *end = escaped;
    do {
        if (*text && strchr(reserved, *text))
            *end++ = *text == '{' || *text == '}' ? *text : '\\';
    } while ((*end++ = *text++));
    json_t *value = single("text", json_text(escaped));
    free(escaped);
    return value;
}

static json_t *region_of(const mfma_place *place, bool may_be_empty)
{
    json_t *region = single("startLine", json_integer(place->line));
    if (place->column)
        region =
            json_with_member(region, "startColumn", json_integer(character_column(place, place->column)));
    if (place->end_column > place->column || may_be_empty)
        region =
            json_with_member(region, "endColumn", json_integer(character_column(place, place->end_column)));
    return region;
}

static json_t *location_of(const mfma_place *place)
{
    if (!place->file)
        return json_object();
    json_t *physical = single("artifactLocation", artifact_of(place));
    if (place->line)
        return single("physicalLocation", json_with_member(physical, "region", region_of(place, false)));
    if (!place->symbol)
        return single("physicalLocation", physical);
    json_t *address = json_pack("{s:s, s:o, s:I}", "kind", "instruction", "name", json_text(place->symbol),
                                "offsetFromParent", (json_int_t)place->offset);
    if (place->text)
        address = json_with_member(address, "properties", single("instruction", json_line(place)));
    return json_pack("{s:o, s:[{s:o, s:s}]}", "physicalLocation",
                     json_with_member(physical, "address", address), "logicalLocations", "name",
                     json_text(place->symbol), "kind", "function");
}

static json_t *fixes_of(const mfma_fix *fix)
{
    return json_pack("[{s:[{s:o, s:[{s:o, s:{s:o}}]}]}]", "artifactChanges", "artifactLocation",
                     artifact_of(&fix->place), "replacements", "deletedRegion", region_of(&fix->place, true),
                     "insertedContent", "text", json_text(fix->replacement));
}

static json_t *notes_of(const mfma_diagnostic *item, json_t *list)
{
    for (size_t i = 0; i < item->note_count; i++) {
        /* The id keeps equal notes apart, as the schema demands. */
        json_t *note =
            json_with_member(location_of(&item->notes[i].place), "id", json_integer((json_int_t)i));
        list = json_with(list, json_with_member(note, "message", message_of(item->notes[i].message)));
    }
    return list;
}

static json_t *with_message(json_t *record, const mfma_diagnostic *item)
{
    record = json_with_member(record, "level", json_string_nocheck(severity_name(item->severity)));
    return json_with_member(record, "message", message_of(item->message));
}

static json_t *own_locations(const mfma_diagnostic *item)
{
    return item->place.file ? json_with(json_array(), location_of(&item->place)) : json_array();
}

static json_t *result_of(const mfma_diagnostic *item)
{
    json_t *result = with_message(single("ruleId", json_string(item->id)), item);
    result = json_with_member(result, "locations", own_locations(item));
    if (item->note_count)
        result = json_with_member(result, "relatedLocations", notes_of(item, json_array()));
    return item->fix ? json_with_member(result, "fixes", fixes_of(item->fix)) : result;
}

static json_t *notification_of(const mfma_diagnostic *item)
{
    json_t *notification = with_message(single("descriptor", single("id", json_string(item->id))), item);
    return json_with_member(notification, "locations", notes_of(item, own_locations(item)));
}

static json_t *rule_of(arena *memory, const mfma_diagnostic *item)
{
    lint_rule rule;
    buffer help = { .memory = memory };
    if (rule_find(item->id, &rule)) {
        lint_rule_explain(&help, &rule);
    } else {
        rule.summary =
            item->severity == MFMA_ERROR ? "The assembler refuses this." : "The assembler warns of this.";
        buffer_printf(&help, "%s The message gives the cause.", rule.summary);
    }
    const char *text = buffer_terminate(&help);
    return json_pack("{s:s, s:{s:s}, s:{s:s}, s:{s:s, s:s}, s:{s:s}}", "id", item->id, "shortDescription",
                     "text", rule.summary, "fullDescription", "text", rule.summary, "help", "text", text,
                     "markdown", text, "defaultConfiguration", "level", severity_name(item->severity));
}

static void add_rules(report *out, const mfma_report *run)
{
    map seen = { 0 };
    for (size_t i = 0; i < run->finding_count; i++) {
        void **slot = map_slot(out->text.memory, &seen, str_of(run->findings[i].id));
        if (!*slot)
            out->failed |=
                !add_json_item(&out->text, seen.count - 1, rule_of(out->text.memory, &run->findings[i]));
        *slot = out;
    }
}

static void render_sarif(report *out, const void *context)
{
    const mfma_report *run = context;
    buffer *text = &out->text;
    buffer_add_text(text, "{\"$schema\": \"" SCHEMA "\",\n\"version\": \"2.1.0\", \"runs\": [{\n"
                          "\"tool\": {\"driver\": {\"name\": \"mfma-lint\", \"version\": \"" MFMA_VERSION
                          "\", \"rules\": [");
    add_rules(out, run);
    buffer_add_text(text, "]}},\n\"columnKind\": \"unicodeCodePoints\",\n\"results\": ");
    add_json_list(out, run->findings, run->finding_count, result_of);
    buffer_printf(text, ",\n\"invocations\": [{\"executionSuccessful\": %s, \"toolExecutionNotifications\": ",
                  run->failed ? "false" : "true");
    add_json_list(out, run->notices, run->notice_count, notification_of);
    buffer_add_text(text, "}],\n\"properties\": ");
    out->failed |= !add_json(text, json_summary(run));
    buffer_add_text(text, "}]}\n");
}

bool mfma_report_sarif(const mfma_report *run, mfma_writer writer)
{
    return report_run(writer, render_sarif, run);
}
