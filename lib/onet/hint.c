#include "onet/moves.h"

gpz_status gpz_onet_hint(const gpz_onet *board, gpz_move *move)
{
    if (!board || !move) return GPZ_ERROR_ARGUMENT;
    if (board->tile_count == 0) return GPZ_ERROR_GAME_OVER;
    onet_pair pair;
    if (gpz_onet_next_pairs(board, &(onet_cursor){0, 0}, &pair, 1) == 0) return GPZ_ERROR_IMPOSSIBLE;
    *move = gpz_onet_pair_move(pair);
    return GPZ_OK;
}

gpz_status gpz_onet_safe_hint(const gpz_onet *board, int32_t max_positions, gpz_move *move)
{
    int32_t length = gpz_onet_solve(board, max_positions, move, 1);
    if (length < 0) return length;
    return length > 0 ? GPZ_OK : GPZ_ERROR_GAME_OVER;
}
