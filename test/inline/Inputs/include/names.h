#pragma once
#include "names.h"
#define SLEEP "s_slep"
