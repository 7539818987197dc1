#include "need.h"

#include "../common/cli.h"
#include "terminal.h"

#include <stdlib.h>

void *need_memory(int count, size_t size)
{
    void *memory = calloc((size_t)larger(count, 1), size);
    if (memory) return memory;
    terminal_close();
    cli_error(PROGRAM, "out of memory");
    exit(CLI_FAILURE);
}
