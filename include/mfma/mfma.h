/* The whole public interface of libmfma. */
#ifndef MFMA_MFMA_H
#define MFMA_MFMA_H

#include <mfma/assemble.h>
#include <mfma/base.h>
#include <mfma/diagnostic.h>
#include <mfma/disassemble.h>
#include <mfma/explain.h>
#include <mfma/lint.h>
#include <mfma/report.h>
#include <mfma/target.h>

#endif
