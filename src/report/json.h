/* Long JSON lists, written one item at a time so that memory does not grow with the list. */
#ifndef REPORT_JSON_H
#define REPORT_JSON_H

#include "report/report.h"

#include <jansson.h>

/* jansson returns NULL when memory runs out, and passes a NULL argument on as a NULL result. So do these. */

/* Each byte that is not UTF-8 becomes U+FFFD. */
json_t *json_text(const char *text);
/* The source line of a place, cut if it is very long. */
json_t *json_line(const mfma_place *place);
/* Appends the item to the list, and takes both. */
json_t *json_with(json_t *list, json_t *item);
/* Sets the member of the object, and takes both. */
json_t *json_with_member(json_t *record, const char *key, json_t *value);

/* The counts of a run, and its targets. */
json_t *json_summary(const mfma_report *run);

/* Appends the value and frees it. Returns false if it is NULL. */
bool add_json(buffer *out, json_t *value);
/* The same, as item `index` of a list, on a line of its own. */
bool add_json_item(buffer *out, size_t index, json_t *value);

/* Appends "[", convert(each item) and "]". */
void add_json_list(report *out, const mfma_diagnostic *items, size_t count,
                   json_t *(*convert)(const mfma_diagnostic *item));

#endif
