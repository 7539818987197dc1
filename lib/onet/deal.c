/* A deal and a shuffle differ only in the deck that they start from. */
#include "base/lists.h"
#include "base/memory.h"
#include "onet/arrange.h"
#include "onet/play.h"

static size_t onet_deck_size(const gpz_onet *board)
{
    return (size_t)gpz_onet_cell_count(board) * (sizeof(onet_card) + sizeof(onet_spot));
}

/* Makes an empty deck with room for every cell. */
static gpz_status onet_open_deck(const gpz_onet *board, onet_deck *deck)
{
    onet_card *cards = gpz_allocate(&board->allocator, onet_deck_size(board));
    if (!cards) return GPZ_ERROR_MEMORY;
    *deck = (onet_deck){cards, (void *)(cards + gpz_onet_cell_count(board)), 0};
    return GPZ_OK;
}

static void onet_add_card(onet_deck *deck, gpz_point at, int32_t kind, int32_t tag)
{
    deck->places[deck->count] = gpz_onet_spot(at);
    deck->cards[deck->count++] = (onet_card){tag, (uint16_t)kind, gpz_onet_spot(at)};
}

/* Arranges the deck, puts it on the board if that succeeds, and frees it. */
static int32_t onet_use_deck(gpz_onet *board, onet_deck deck, gpz_rng *rng, gpz_move *solution, int32_t capacity)
{
    int32_t result = deck.count > 0 ? gpz_onet_arrange(board, deck, rng, solution, capacity) : 0;
    if (result >= 0) {
        gpz_onet_take_all_tiles(board);
        board->motion_count = 0;
        for (int32_t i = 0; i < deck.count; i++) {
            onet_card card = deck.cards[i];
            gpz_onet_put_tile(board, gpz_onet_point(deck.places[i]), card.kind, card.tag);
            if (card.origin != deck.places[i])
                board->motions[board->motion_count++] = (onet_pair){card.origin, deck.places[i]};
        }
    }
    gpz_release(&board->allocator, deck.cards, onet_deck_size(board));
    return result;
}

int32_t gpz_onet_deal(gpz_onet *board, int32_t kinds, gpz_rng *rng, gpz_move *solution, int32_t capacity)
{
    if (!board || kinds < 0 || !rng || !gpz_list_is_valid(solution, capacity)) return GPZ_ERROR_ARGUMENT;
    if (kinds > GPZ_ONET_MAX_KINDS) return GPZ_ERROR_LIMIT;
    if (kinds == 0) kinds = board->rules[ONET_RULE_KINDS];
    onet_deck deck;
    if (onet_open_deck(board, &deck) < 0) return GPZ_ERROR_MEMORY;
    for (gpz_point at = {0, 0}; at.y < board->height; at.y++)
        for (at.x = 0; at.x < board->width; at.x++)
            if (gpz_onet_terrain_at(board, at) == GPZ_ONET_TERRAIN_FLOOR)
                onet_add_card(&deck, at, 1 + deck.count / 2 % kinds, 0);
    int32_t result = onet_use_deck(board, deck, rng, solution, capacity);
    if (result >= 0) board->motion_count = 0; /* new tiles come from nowhere */
    return result;
}

int32_t gpz_onet_shuffle(gpz_onet *board, gpz_rng *rng, gpz_move *solution, int32_t capacity)
{
    if (!board || !rng || !gpz_list_is_valid(solution, capacity)) return GPZ_ERROR_ARGUMENT;
    if (!gpz_onet_kinds_pair_up(board)) return GPZ_ERROR_IMPOSSIBLE;
    onet_deck deck;
    if (onet_open_deck(board, &deck) < 0) return GPZ_ERROR_MEMORY;
    for (gpz_point at = {0, 0}; at.y < board->height; at.y++)
        for (at.x = 0; at.x < board->width; at.x++)
            if (gpz_onet_kind_at(board, at) > 0)
                onet_add_card(&deck, at, gpz_onet_kind_at(board, at), gpz_onet_tag_at(board, at));
    return onet_use_deck(board, deck, rng, solution, capacity);
}

gpz_status gpz_onet_start(gpz_onet *board, gpz_rng *rng)
{
    if (!board || !rng) return GPZ_ERROR_ARGUMENT;
    if (gpz_onet_stat(board, GPZ_ONET_STAT_TILES) > 0) return GPZ_OK;
    int32_t moves = gpz_onet_deal(board, 0, rng, NULL, 0);
    return moves < 0 ? moves : GPZ_OK;
}
