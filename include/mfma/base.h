/* What every public header needs: the version and the linkage macros. */
#ifndef MFMA_BASE_H
#define MFMA_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MFMA_VERSION "0.1.0"

#ifdef __cplusplus
#define MFMA_API extern "C" __attribute__((visibility("default")))
#else
#define MFMA_API __attribute__((visibility("default")))
#endif

#endif
