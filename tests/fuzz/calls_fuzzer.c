/* Any sequence of calls, with any arguments, keeps the promises of the headers. */
#include "fuzz/sequence.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size > 0) free(run_sequence((fuzz_input){data, data + size}).bytes);
    return 0;
}
