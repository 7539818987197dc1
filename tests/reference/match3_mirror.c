#include "reference/match3_mirror.h"

#include "reference/match3_model.h"
#include "support/suite.h"

enum { PLACE = 1, JOURNEY = 2 | PLACE, KIND = 4, POWER = 8, TAG = 16, CAUSE = 32, VALUE = 64, ORDER = 128 };
enum { PIECE = KIND | POWER | TAG };

static void check_unused_fields(const gpz_match3_event *event)
{
    static const int32_t fields[] = {
        [GPZ_MATCH3_EVENT_SWAP] = JOURNEY | PIECE | VALUE,
        [GPZ_MATCH3_EVENT_MATCH] = PLACE | KIND | CAUSE | VALUE,
        [GPZ_MATCH3_EVENT_MATCH_CELL] = PLACE | PIECE,
        [GPZ_MATCH3_EVENT_POWER_MADE] = ORDER | PLACE | PIECE | CAUSE,
        [GPZ_MATCH3_EVENT_POWER_FIRED] = ORDER | JOURNEY | KIND | POWER | VALUE,
        [GPZ_MATCH3_EVENT_CLEARED] = ORDER | PLACE | PIECE | CAUSE,
        [GPZ_MATCH3_EVENT_DAMAGED] = ORDER | PLACE | KIND | CAUSE | VALUE,
        [GPZ_MATCH3_EVENT_MOVED] = JOURNEY | PIECE | CAUSE,
        [GPZ_MATCH3_EVENT_SPAWNED] = JOURNEY | KIND | VALUE,
        [GPZ_MATCH3_EVENT_SCORE] = ORDER | VALUE,
        [GPZ_MATCH3_EVENT_GOAL] = ORDER | KIND | VALUE,
        [GPZ_MATCH3_EVENT_SHUFFLED] = JOURNEY | KIND | TAG,
    };
    CHECK(event->type >= GPZ_MATCH3_EVENT_SWAP && event->type < COUNT_OF(fields));
    int32_t used = (event->from.x || event->from.y ? PLACE : 0) | (event->kind ? KIND : 0) | (event->tag ? TAG : 0) |
                   (event->from.x != event->to.x || event->from.y != event->to.y ? JOURNEY : 0) |
                   (event->power ? POWER : 0) | (event->cause ? CAUSE : 0) | (event->value ? VALUE : 0) |
                   (event->order ? ORDER : 0);
    if (used & ~fields[event->type]) cr_assert_fail("an event of type %d uses the fields %#x", event->type, used);
    CHECK_EQ(event->reserved, 0);
}

static void check_piece(const gpz_match3_event *event, const match3_cell *cell)
{
    CHECK(has_piece(cell));
    CHECK_EQ(event->kind, cell->piece.kind);
    CHECK_EQ(event->power, cell->piece.power);
    CHECK_EQ(event->tag, cell->piece.tag);
}

static match3_piece take_piece(const gpz_match3_event *event, match3_cell *cell)
{
    check_piece(event, cell);
    CHECK_EQ(cell->lock, 0);
    match3_piece piece = cell->piece;
    cell->piece = (match3_piece){0};
    return piece;
}

static void put_piece(match3_cell *cell, match3_piece piece)
{
    CHECK(is_empty(cell) && !cell->lock);
    cell->piece = piece;
}

static void check_group(const gpz_match3_event *match, const gpz_match3_event *end)
{
    CHECK(match->cause >= GPZ_MATCH3_SHAPE_THREE && match->cause <= GPZ_MATCH3_SHAPE_FIVE);
    CHECK(match->value >= 3 && match->value < end - match);
    for (int32_t i = 1; i <= match->value; i++)
        CHECK(match[i].type == GPZ_MATCH3_EVENT_MATCH_CELL && match[i].kind == match->kind);
    CHECK(match[match->value + 1].type != GPZ_MATCH3_EVENT_MATCH_CELL);
}

static void make_power(const gpz_match3_event *event, match3_cell *cell)
{
    match3_piece power = {.kind = event->kind, .power = event->power, .tag = event->tag};
    CHECK(event->power != GPZ_MATCH3_POWER_NONE);
    if (event->cause == GPZ_MATCH3_CAUSE_MATCH) {
        put_piece(cell, power);
        return;
    }
    CHECK_EQ(event->cause, GPZ_MATCH3_CAUSE_POWER);
    CHECK(cell->piece.kind == event->kind && !cell->piece.power && cell->piece.tag == event->tag);
    cell->piece = power;
}

static void damage(const gpz_match3_event *event, match3_cell *cell)
{
    CHECK(event->kind >= GPZ_MATCH3_LAYER_CRATE && event->kind <= GPZ_MATCH3_LAYER_FLOOR);
    CHECK(event->cause >= GPZ_MATCH3_CAUSE_MATCH && event->cause <= GPZ_MATCH3_CAUSE_SWAP);
    CHECK_EQ(event->value, --*cell_layer(cell, event->kind));
}

/* A fall goes straight downstream, and a slide one cell downstream and one across. */
static void check_path(const match3_snapshot *mirror, const gpz_match3_event *event)
{
    gpz_point up = model_upstream(mirror), back = {event->from.x - event->to.x, event->from.y - event->to.y};
    int32_t along = back.x * up.x + back.y * up.y, across = abs(back.x * up.y + back.y * up.x);
    if (event->type == GPZ_MATCH3_EVENT_SPAWNED)
        CHECK(along >= 0 && across == 0 && event->value >= 1);
    else if (event->cause == GPZ_MATCH3_CAUSE_FALL)
        CHECK(along > 0 && across == 0);
    else
        CHECK(event->cause == GPZ_MATCH3_CAUSE_SLIDE && along == 1 && across == 1);
}

static void apply(match3_snapshot *mirror, const gpz_match3_event *event)
{
    match3_cell *from = cell_at(mirror, event->from), *to = cell_at(mirror, event->to);
    CHECK(from && to);
    switch (event->type) {
    case GPZ_MATCH3_EVENT_SWAP:
        check_piece(event, from);
        model_swap(from, to);
        mirror->stats.moves_made += event->value;
        break;
    case GPZ_MATCH3_EVENT_MATCH_CELL: check_piece(event, to); break;
    case GPZ_MATCH3_EVENT_POWER_MADE: make_power(event, to); break;
    case GPZ_MATCH3_EVENT_CLEARED: CHECK_EQ(take_piece(event, to).drop, event->cause == GPZ_MATCH3_CAUSE_EXIT); break;
    case GPZ_MATCH3_EVENT_DAMAGED: damage(event, to); break;
    case GPZ_MATCH3_EVENT_MOVED:
        check_path(mirror, event);
        put_piece(to, take_piece(event, from));
        break;
    case GPZ_MATCH3_EVENT_SPAWNED:
        check_path(mirror, event);
        put_piece(to, (match3_piece){.kind = event->kind});
        break;
    case GPZ_MATCH3_EVENT_SCORE:
        CHECK(event->value > 0 && event->value <= INT32_MAX - mirror->stats.score);
        mirror->stats.score += event->value;
        break;
    case GPZ_MATCH3_EVENT_GOAL:
        CHECK(event->kind >= 0 && event->kind < mirror->goal_count && mirror->goals[event->kind].left > event->value);
        mirror->goals[event->kind].left = event->value;
        break;
    default: break;
    }
}

static void apply_shuffle(match3_snapshot *mirror, const gpz_match3_event *events, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        CHECK_EQ(events[i].type, GPZ_MATCH3_EVENT_SHUFFLED);
        take_piece(&events[i], cell_at(mirror, events[i].from));
    }
    FOR_EACH_CELL (cell, mirror) CHECK(!model_is_shuffled(cell));
    for (int32_t i = 0; i < count; i++)
        put_piece(cell_at(mirror, events[i].to), (match3_piece){.kind = events[i].kind, .tag = events[i].tag});
}

void model_mirror_step(match3_snapshot *mirror, const gpz_match3_event *events, int32_t count)
{
    CHECK(count <= 6 * mirror->width * mirror->height + 32);
    for (int32_t i = 0; i < count; i++) {
        check_unused_fields(&events[i]);
        CHECK(events[i].order >= (i > 0 ? events[i - 1].order : 0));
        if (events[i].type == GPZ_MATCH3_EVENT_MATCH) check_group(&events[i], events + count);
        apply(mirror, &events[i]);
    }
    if (count > 0 && events[0].type == GPZ_MATCH3_EVENT_SHUFFLED) apply_shuffle(mirror, events, count);
}
