#include "demo/actors/mark_search.h"

// Marks of one kind that an actor makes at a steady rate, numbered from the one near time 0.
typedef struct {
    const Actor *actor;
    MarkKind kind; // either foot stands for both
    double rate;   // a second
    double first;  // the count at time 0
} Series;

static Mark mark_in(const Series *series, int64_t number) {
    const double time = ((double)number - series->first) / series->rate;
    if (series->kind == MARK_TRACK || series->kind == MARK_WAKE)
        return (Mark){time, series->kind, actor_waypoint(series->actor, time - 1 / series->rate).at,
                      actor_waypoint(series->actor, time).at};
    const float side = side_of_step(number);
    return footprint(motion_footing(&series->actor->motion, (double)number, side), side, time);
}

static void search_series(const Series *series, const MarkSearch *search, double until) {
    const int64_t last = (int64_t)floor(series->first + until * series->rate);
    int64_t number = (int64_t)floor(series->first + search->after * series->rate) + 1;
    while (number <= last) {
        const Mark mark = mark_in(series, number++);
        search->found(search->context, &mark);
    }
}

static void search_actor(const Actor *actor, bool wakes, const MarkSearch *search, double until) {
    const Motion *motion = &actor->motion;
    if (motion->speed == 0) return;
    if (actor->kind == ACTOR_BALL) {
        search_series(&(Series){actor, MARK_TRACK, motion->speed / TRACK_PIECE, 0}, search, until);
        return;
    }
    search_series(&(Series){actor, MARK_LEFT_FOOT, motion->gait.cadence, motion->first_step},
                  search, until);
    if (wakes)
        search_series(&(Series){actor, MARK_WAKE, motion->speed / WAKE_PIECE, 0}, search, until);
}

static void search_player(const Player *player, bool wakes, const MarkSearch *search) {
    const uint64_t count = player->mark_count;
    for (uint64_t i = count; i > search->player_mark && count - i < PLAYER_MARKS; i--) {
        const Mark *mark = &player->marks[(i - 1) % PLAYER_MARKS];
        if (mark->time < search->after - LONGEST_CATCH_UP) return;
        if (mark->time <= search->until && (wakes || mark->kind != MARK_WAKE))
            search->found(search->context, mark);
    }
}

void marks_search(const Surroundings *around, const Player *player, const MarkSearch *search) {
    const bool wakes = around->grass_height > WAKE_HEIGHT;
    for (int i = 0; i < around->actors->count; i++) {
        const Actor *actor = &around->actors->all[i];
        const bool kicked = player && player->balls[i].loose && actor->kind == ACTOR_BALL;
        search_actor(actor, wakes, search,
                     kicked ? fmin(player->balls[i].since, search->until) : search->until);
    }
    if (player) search_player(player, wakes, search);
}
