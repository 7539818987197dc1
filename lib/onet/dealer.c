#include "onet/dealer.h"

#include "base/draw.h"

void gpz_onet_lay_out(gpz_onet *board, const onet_deck *deck, bool blank)
{
    gpz_onet_take_all_tiles(board);
    for (int32_t number = 0; number < deck->count; number++)
        gpz_onet_put_tile(board, gpz_onet_point(deck->places[number]), blank ? 1 : deck->cards[number].kind, number);
}

/* Another tile of the kind of the tile at `at`. There is one, since kinds pair up. */
static gpz_point onet_draw_twin(const gpz_onet *board, gpz_point at, gpz_rng *rng)
{
    int32_t kind = gpz_onet_kind_at(board, at);
    int32_t start = gpz_onet_kind_start(board, kind), end = gpz_onet_kind_start(board, kind + 1);
    int32_t slot = start + gpz_draw_index(rng, end - start - 1);
    return gpz_onet_point(board->tiles[slot + (board->tiles[slot] >= gpz_onet_tile(kind, at))]);
}

static void onet_give_card(onet_dealer *dealer, gpz_point at, onet_card card)
{
    gpz_onet *board = dealer->trail.board;
    int32_t number = gpz_onet_tag_at(board, at);
    dealer->deck.cards[number] = card;
    gpz_onet_take_tile(board, at);
    gpz_onet_put_tile(board, at, card.kind, number);
}

void gpz_onet_match_and_play(onet_dealer *dealer, onet_pair pair)
{
    const gpz_onet *board = dealer->trail.board;
    gpz_move move = gpz_onet_pair_move(pair);
    if (gpz_onet_kind_at(board, move.from) != gpz_onet_kind_at(board, move.to)) {
        gpz_point twin = onet_draw_twin(board, move.from, dealer->rng);
        onet_card unwanted = dealer->deck.cards[gpz_onet_tag_at(board, move.to)];
        onet_give_card(dealer, move.to, dealer->deck.cards[gpz_onet_tag_at(board, twin)]);
        onet_give_card(dealer, twin, unwanted);
    }
    gpz_onet_trail_play(&dealer->trail, pair);
}
