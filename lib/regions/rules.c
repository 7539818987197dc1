#include "regions/rules.h"

#include "base/numbers.h"

#include <gridpuzzle/regions.h>

static const char *const regions_distribution_names[] = {"region", "weight", "cell"};

static const gpz_key_info regions_rules[GPZ_REGIONS_RULE_COUNT] = {
    [GPZ_REGIONS_ROW_DISTRIBUTION] = {GPZ_REGIONS_DISTRIBUTION, "distribution", GPZ_REGIONS_DISTRIBUTION_REGION,
                                      GPZ_REGIONS_DISTRIBUTION_CELL, GPZ_REGIONS_DISTRIBUTION_REGION,
                                      regions_distribution_names},
};

static const gpz_key_info regions_layers[] = {
    {GPZ_REGIONS_LAYER_BLOCKED, "blocked", 0, 1, 0, NULL},
};

const gpz_key_table gpz_regions_rule_table = {regions_rules, GPZ_COUNT_OF(regions_rules)};
const gpz_key_table gpz_regions_layer_table = {regions_layers, GPZ_COUNT_OF(regions_layers)};
