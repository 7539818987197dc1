/* Hints to the compiler for the path of a spawn. They change no result. */
#ifndef GPZ_REGIONS_HINTS_H
#define GPZ_REGIONS_HINTS_H

#include "base/numbers.h"

#if GPZ_HAS_BUILTINS
#define GPZ_REGIONS_USUALLY(condition) __builtin_expect(condition, 1)
#define GPZ_REGIONS_PREFETCH(address) __builtin_prefetch(address)
#else
#define GPZ_REGIONS_USUALLY(condition) (condition)
#define GPZ_REGIONS_PREFETCH(address) ((void)(address))
#endif

#endif
