#define _POSIX_C_SOURCE 200809L

#include "bench/samples.h"

#include "../../examples/common/level_file.h"
#include "tools/require.h"

#include <glob.h>

#define SAMPLE_FILES "examples/levels/match3-*.txt"

static gpz_match3 *read_sample(const char *path)
{
    gpz_text_error error;
    gpz_match3 *level = NULL;
    int32_t length;
    char *text = read_level_file(path, &length, &error);
    if (!text || gpz_match3_parse(text, length, NULL, &level, &error) < 0) {
        report_level_error(path, &error);
        exit(1);
    }
    free(text);
    return level;
}

sample_levels read_samples(void)
{
    glob_t files;
    if (glob(SAMPLE_FILES, 0, NULL, &files) != 0) {
        fputs("gridpuzzle-bench: found no " SAMPLE_FILES "; run it from the project's root\n", stderr);
        exit(1);
    }
    REQUIRE(files.gl_pathc <= MOST_SAMPLES);
    sample_levels samples = {.count = (int32_t)files.gl_pathc};
    for (int32_t i = 0; i < samples.count; i++) samples.levels[i] = read_sample(files.gl_pathv[i]);
    globfree(&files);
    return samples;
}

void destroy_samples(sample_levels *samples)
{
    for (int32_t i = 0; i < samples->count; i++) gpz_match3_destroy(samples->levels[i]);
}
