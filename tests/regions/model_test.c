/* Seeded sequences of all operations, against a model that works out every list again from a plain grid. */
#include "reference/regions_model.h"
#include "regions/maps.h"

SUITE(model);

typedef struct trial {
    gpz_regions *regions, *snapshot;
    regions_model model, snapshot_model;
    gpz_rng rng;
    gpz_allocator allocator;
} trial;

static gpz_point random_cell(trial *t)
{
    return regions_model_cell(&t->model, random_between(&t->rng, 0, REGIONS_MODEL_CELLS - 1));
}

static gpz_rect random_board(trial *t)
{
    gpz_point a = random_cell(t);
    gpz_point b = random_cell(t);
    return rect(a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y, a.x < b.x ? b.x : a.x, a.y < b.y ? b.y : a.y);
}

static gpz_rect random_area(trial *t)
{
    gpz_rect area = random_board(t);
    int32_t shape = random_between(&t->rng, 0, 9);
    if (shape == 0 || shape == 1) area.min = point(INT32_MIN, INT32_MIN);
    if (shape == 1 || shape == 2) area.max = point(INT32_MAX, INT32_MAX);
    if (shape >= 7) area.max = area.min;
    return area;
}

/* A region that exists, or now and then GPZ_REGIONS_ANY. */
static int32_t random_region(trial *t)
{
    int32_t region = random_between(&t->rng, 0, t->model.count);
    return t->model.regions[region].exists ? region : GPZ_REGIONS_ANY;
}

static void mark_cells(trial *t)
{
    gpz_point cell = random_cell(t);
    CHECK_EQ(gpz_regions_mark_free(t->regions, cell), regions_model_mark(&t->model, cell, GPZ_REGIONS_CELL_FREE));
    cell = random_cell(t);
    CHECK_EQ(gpz_regions_mark_occupied(t->regions, cell),
             regions_model_mark(&t->model, cell, GPZ_REGIONS_CELL_OCCUPIED));
    gpz_move move = {cell, random_cell(t)};
    if (random_between(&t->rng, 0, 1)) move.from = random_cell(t);
    CHECK_EQ(gpz_regions_move(t->regions, move), regions_model_move(&t->model, move));
}

static void free_rect(trial *t)
{
    gpz_rect area = random_area(t);
    CHECK_EQ(gpz_regions_mark_rect_free(t->regions, area),
             regions_model_mark_rect(&t->model, area, GPZ_REGIONS_CELL_FREE));
}

static void occupy_rect(trial *t)
{
    gpz_rect area = random_area(t);
    CHECK_EQ(gpz_regions_mark_rect_occupied(t->regions, area),
             regions_model_mark_rect(&t->model, area, GPZ_REGIONS_CELL_OCCUPIED));
}

static void block_cell(trial *t)
{
    gpz_point cell = random_cell(t);
    bool blocked = regions_model_get(&t->model, cell) != GPZ_REGIONS_CELL_BLOCKED && random_between(&t->rng, 0, 1);
    CHECK_EQ(gpz_regions_set_layer(t->regions, GPZ_REGIONS_LAYER_BLOCKED, cell, blocked),
             regions_model_block(&t->model, cell, blocked));
}

static void add(trial *t)
{
    gpz_rect area = random_area(t);
    if (t->model.count < REGIONS_MODEL_CAPACITY - 1)
        CHECK_EQ(gpz_regions_add(t->regions, area), regions_model_add(&t->model, area));
}

static void change_region(trial *t)
{
    int32_t region = random_region(t);
    if (region == GPZ_REGIONS_ANY) return;
    int32_t change = random_between(&t->rng, 0, 4);
    if (change == 0) {
        t->model.regions[region].exists = false;
        CHECK_OK(gpz_regions_remove(t->regions, region));
    } else if (change <= 2) {
        t->model.regions[region].area = random_area(t);
        CHECK_OK(gpz_regions_set_area(t->regions, region, t->model.regions[region].area));
    } else {
        t->model.regions[region].weight = change == 3 ? 0 : random_between(&t->rng, 1, GPZ_REGIONS_MAX_WEIGHT);
        CHECK_OK(gpz_regions_set_weight(t->regions, region, t->model.regions[region].weight));
    }
}

static void change_board_or_rule(trial *t)
{
    if (random_between(&t->rng, 0, 2) == 0) {
        regions_model_resize(&t->model,
                             random_between(&t->rng, 0, 1)
                                 ? random_board(t)
                                 : (gpz_rect){t->model.window, regions_model_cell(&t->model, REGIONS_MODEL_CELLS - 1)});
        CHECK_OK(gpz_regions_resize(t->regions, t->model.board));
    } else {
        t->model.distribution = random_between(&t->rng, 0, GPZ_REGIONS_DISTRIBUTION_CELL);
        set_distribution(t->regions, t->model.distribution);
    }
}

static int32_t possible_cells(const trial *t, regions_wish wish)
{
    double chances[REGIONS_MODEL_CELLS];
    return regions_model_chances(&t->model, wish, chances);
}

/* Checks a spawn's result, and repeats it on the model. */
static void follow_spawn(trial *t, regions_wish wish, int32_t result, gpz_point corner)
{
    if (result == GPZ_ERROR_FULL) {
        CHECK_EQ(possible_cells(t, wish), 0);
        return;
    }
    CHECK(regions_model_allows(&t->model, wish, corner, result));
    gpz_rect block = {corner, {corner.x + (wish.width - 1), corner.y + (wish.height - 1)}};
    regions_model_mark_rect(&t->model, block, GPZ_REGIONS_CELL_OCCUPIED);
}

static regions_wish random_wish(trial *t)
{
    return (regions_wish){random_between(&t->rng, 0, 2) ? GPZ_REGIONS_ANY : random_region(t), 1, 1, NULL, NULL};
}

static void pick_and_spawn(trial *t)
{
    regions_wish wish = random_wish(t);
    gpz_rng same = t->rng;
    gpz_point picked = {0, 0}, cell = {0, 0};
    int32_t result = gpz_regions_pick_cell(t->regions, wish.region, &same, &picked);
    CHECK_EQ(wish.region == GPZ_REGIONS_ANY ? gpz_regions_spawn(t->regions, &t->rng, &cell)
                                            : gpz_regions_spawn_in(t->regions, wish.region, &t->rng, &cell),
             result);
    CHECK(same_point(cell, picked) && same_rng(&same, &t->rng));
    follow_spawn(t, wish, result, cell);
}

static void spawn_many(trial *t)
{
    regions_wish wish = random_wish(t);
    gpz_point cells[REGIONS_MODEL_CELLS + 1];
    int32_t indices[REGIONS_MODEL_CELLS + 1], room = possible_cells(t, wish);
    CHECK_EQ(gpz_regions_spawn_many(t->regions, wish.region, room + 1, &t->rng, cells, indices), GPZ_ERROR_FULL);
    int32_t count = random_between(&t->rng, 0, 3) ? room / 8 : room;
    CHECK_OK(gpz_regions_spawn_many(t->regions, wish.region, count, &t->rng, cells, indices));
    for (int32_t i = 0; i < count; i++) follow_spawn(t, wish, indices[i], cells[i]);
}

static void spawn_block(trial *t)
{
    regions_wish wish = random_wish(t);
    int32_t longest = random_between(&t->rng, 0, 1) ? 3 : 13, period = 2;
    wish.width = random_between(&t->rng, longest / 2, longest);
    wish.height = random_between(&t->rng, longest / 2, longest);
    wish.filter = random_between(&t->rng, 0, 1) ? off_the_diagonals : NULL;
    wish.user = &period;
    gpz_rng before = t->rng;
    gpz_point corner = {0, 0};
    int32_t result = gpz_regions_spawn_block(t->regions, wish.region, wish.width, wish.height, wish.filter, wish.user,
                                             &t->rng, &corner);
    CHECK(result >= 0 || same_rng(&before, &t->rng));
    follow_spawn(t, wish, result, corner);
}

static int32_t is_nine_away(void *user, gpz_point cell)
{
    const gpz_point *from = user;
    int32_t dx = cell.x - from->x, dy = cell.y - from->y;
    return dx * dx + dy * dy >= 9 * 9;
}

static void spawn_away(trial *t)
{
    regions_wish wish = random_wish(t);
    gpz_point from = random_cell(t), cell = {0, 0};
    wish.filter = is_nine_away;
    wish.user = &from;
    int32_t result = gpz_regions_spawn_away(t->regions, wish.region, &from, 1, 9, &t->rng, &cell);
    follow_spawn(t, wish, result, cell);
}

static void undo_or_take_snapshot(trial *t)
{
    if (t->snapshot && gpz_regions_copy(t->regions, t->snapshot) == GPZ_OK) {
        CHECK(map_hash(t->regions) == map_hash(t->snapshot));
        t->model = t->snapshot_model;
        gpz_regions_destroy(t->snapshot);
        t->snapshot = NULL;
    } else {
        gpz_regions_destroy(t->snapshot);
        CHECK_OK(gpz_regions_clone(t->regions, &t->snapshot));
        t->snapshot_model = t->model;
    }
}

/* The trial goes on with the loaded controller, once it has been seen to pick as the old one does. */
static void save_and_load(trial *t)
{
    int32_t length = gpz_regions_save(t->regions, &t->rng, NULL, 0);
    uint8_t *bytes = malloc((size_t)length);
    CHECK_EQ(gpz_regions_save(t->regions, &t->rng, bytes, length), length);
    gpz_regions *loaded;
    gpz_rng rng;
    CHECK_OK(gpz_regions_load(bytes, length, &t->allocator, &loaded, &rng));
    free(bytes);
    CHECK(map_hash(loaded) == map_hash(t->regions));
    for (int32_t i = 0; i < 8; i++) {
        gpz_point ours = {0, 0}, theirs = {0, 0};
        CHECK_EQ(gpz_regions_pick_cell(loaded, GPZ_REGIONS_ANY, &rng, &theirs),
                 gpz_regions_pick_cell(t->regions, GPZ_REGIONS_ANY, &t->rng, &ours));
        CHECK(same_point(ours, theirs));
    }
    gpz_regions_destroy(t->regions);
    t->regions = loaded;
}

/* Also notes in `in_a_region` which cells it lists. */
static void compare_region(const trial *t, int32_t region, bool *in_a_region)
{
    gpz_point cells[REGIONS_MODEL_CELLS];
    bool listed[REGIONS_MODEL_CELLS] = {false};
    int32_t count = gpz_regions_free_cells(t->regions, region, cells, REGIONS_MODEL_CELLS), expected = 0;
    for (int32_t i = 0; i < count; i++) {
        CHECK(regions_model_is_free_in(&t->model, region, cells[i]));
        CHECK_EQ(gpz_regions_is_free_in(t->regions, region, cells[i]), 1);
        int32_t place = regions_model_place(&t->model, cells[i]);
        CHECK(!listed[place]);
        listed[place] = in_a_region[place] = true;
    }
    for (int32_t place = 0; place < REGIONS_MODEL_CELLS; place++)
        expected += regions_model_is_free_in(&t->model, region, regions_model_cell(&t->model, place));
    CHECK_EQ(count, t->model.regions[region].exists ? expected : GPZ_ERROR_NO_REGION);
    if (count < 0) return;

    gpz_rect area;
    CHECK_OK(gpz_regions_get_area(t->regions, region, &area));
    CHECK(same_rect(area, t->model.regions[region].area));
    CHECK_EQ(gpz_regions_get_weight(t->regions, region), t->model.regions[region].weight);
}

static void compare(const trial *t)
{
    bool in_a_region[REGIONS_MODEL_CELLS] = {false};
    int32_t existing = 0, free_cells = 0, free_in_regions = 0;
    for (int32_t region = 0; region < t->model.count; region++) {
        compare_region(t, region, in_a_region);
        existing += t->model.regions[region].exists;
    }
    for (int32_t place = 0; place < REGIONS_MODEL_CELLS; place++) {
        gpz_point cell = regions_model_cell(&t->model, place);
        int32_t state = regions_model_get(&t->model, cell);
        CHECK_EQ(gpz_regions_get(t->regions, cell), state);
        CHECK_EQ(gpz_regions_is_free_in(t->regions, GPZ_REGIONS_ANY, cell), state < 0 ? state : in_a_region[place]);
        free_cells += state == GPZ_REGIONS_CELL_FREE;
        free_in_regions += in_a_region[place];
    }
    CHECK_EQ(gpz_regions_stat(t->regions, GPZ_REGIONS_STAT_REGIONS), existing);
    CHECK_EQ(gpz_regions_stat(t->regions, GPZ_REGIONS_STAT_INDICES), t->model.count);
    CHECK_EQ(gpz_regions_stat(t->regions, GPZ_REGIONS_STAT_FREE), free_cells);
    CHECK_EQ(gpz_regions_stat(t->regions, GPZ_REGIONS_STAT_FREE_IN_REGIONS), free_in_regions);
    CHECK_EQ(gpz_regions_get_rule(t->regions, GPZ_REGIONS_DISTRIBUTION), t->model.distribution);
}

static void run_trial(uint64_t seed, gpz_point window, int32_t first_regions)
{
    void (*const operations[])(trial *) = {
        mark_cells, free_rect,     free_rect,     occupy_rect,           block_cell,
        add,        change_region, change_region, change_board_or_rule,  pick_and_spawn,
        spawn_many, spawn_block,   spawn_away,    undo_or_take_snapshot, save_and_load};
    test_memory memory = {0};
    trial t = {.model = {.window = window}, .rng = seeded_rng(seed), .allocator = test_allocator(&memory)};
    t.model.board = (gpz_rect){window, regions_model_cell(&t.model, REGIONS_MODEL_CELLS - 1)};
    CHECK_OK(gpz_regions_create(t.model.board, &t.allocator, &t.regions));
    while (t.model.count < first_regions) add(&t);
    for (int32_t step = 0; step < 250; step++) {
        operations[random_between(&t.rng, 0, COUNT_OF(operations) - 1)](&t);
        compare(&t);
    }
    gpz_regions_destroy(t.regions);
    gpz_regions_destroy(t.snapshot);
    CHECK_EQ(memory.live_bytes, 0);
}

Test(model, a_few_regions_round_the_origin)
{
    for (int32_t seed = 0; seed < 40 * test_scale(); seed++) run_trial((uint64_t)seed, point(-7, -12), 0);
}

Test(model, a_crowd_of_overlapping_regions)
{
    for (int32_t seed = 0; seed < 8 * test_scale(); seed++) run_trial((uint64_t)seed, point(0, 0), 80);
}

Test(model, the_four_corners_of_int32)
{
    const int32_t ends[] = {INT32_MIN, INT32_MAX - REGIONS_MODEL_SIDE + 1};
    for (int32_t seed = 0; seed < 16 * test_scale(); seed++)
        run_trial((uint64_t)seed, point(ends[seed % 2], ends[seed / 2 % 2]), 3);
}
