/* A Fenwick tree: items that each hold some tickets, where changing a holding and finding a ticket's holder both take
 * logarithmic time. Node n, counted from 1, sums the items after n - lowbit(n) up to n. */
#ifndef GPZ_REGIONS_SUM_TREE_H
#define GPZ_REGIONS_SUM_TREE_H

#include <stdint.h>

typedef struct gpz_sum_tree {
    uint32_t *nodes;
    int32_t size;
    uint32_t total;
} gpz_sum_tree;

/* Turns `nodes`, filled with each item's tickets, into the tree. Linear. */
void gpz_sum_tree_build(gpz_sum_tree *tree);

/* Inline, because a call would cost each mark its registers even where no tree is in use. */
static inline void gpz_sum_tree_add(gpz_sum_tree *tree, int32_t item, int32_t change)
{
    for (int32_t node = item + 1, size = tree->size; node <= size; node += node & -node)
        tree->nodes[node - 1] += (uint32_t)change;
    tree->total += (uint32_t)change;
}

/* The item that holds `*ticket`, which is below the total and becomes the ticket's number within that item. */
int32_t gpz_sum_tree_find(const gpz_sum_tree *tree, uint32_t *ticket);

#endif
