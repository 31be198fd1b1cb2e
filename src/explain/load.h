/* Reads the file of a question about kernels: assembly, a code object or an offload bundle. */
#ifndef EXPLAIN_LOAD_H
#define EXPLAIN_LOAD_H

#include "explain/job.h"
#include "object/object.h"

typedef VEC(const object *) object_list;

/* Returns false after errors. */
bool load_objects(explain_job *job, const mfma_kernel_question *question, object_list *out);

#endif
