#include <gridpuzzle/base.h>

int32_t gpz_version(void)
{
    return GPZ_VERSION;
}

const char *gpz_version_string(void)
{
    return GPZ_VERSION_STRING;
}
