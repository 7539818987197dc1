#include "regions/sum_tree.h"

#include "base/numbers.h"

void gpz_sum_tree_build(gpz_sum_tree *tree)
{
    tree->total = 0;
    for (int32_t node = 1; node <= tree->size; node++) {
        int32_t parent = node + (node & -node);
        uint32_t *sum = parent <= tree->size ? &tree->nodes[parent - 1] : &tree->total;
        *sum += tree->nodes[node - 1];
    }
}

int32_t gpz_sum_tree_find(const gpz_sum_tree *tree, uint32_t *ticket)
{
    int32_t item = 0;
    uint32_t rest = *ticket;
    for (int32_t step = 1 << gpz_highest_bit((uint64_t)tree->size); step > 0; step /= 2) {
        if (item + step > tree->size) continue;
        /* A mask in place of a branch, which a random ticket would mispredict half the time. */
        uint32_t tickets = tree->nodes[item + step - 1];
        uint32_t passed = tickets <= rest ? UINT32_MAX : 0;
        rest -= tickets & passed;
        item += (int32_t)((uint32_t)step & passed);
    }
    *ticket = rest;
    return item;
}
