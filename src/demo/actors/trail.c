#include "demo/actors/trail.h"

#include "demo/actors/mark_search.h"

static const SwardPress STYLES[] = {
    [MARK_LEFT_FOOT] = {SWARD_LEFT_FOOT, .pressure = 1, .softness = 0.015f},
    [MARK_RIGHT_FOOT] = {SWARD_RIGHT_FOOT, .pressure = 1, .softness = 0.015f},
    [MARK_TRACK] = {SWARD_TRACK, .radius = 0.06f, .pressure = 0.55f, .softness = 0.04f},
    [MARK_WAKE] = {SWARD_TRACK, .radius = 0.5f, .pressure = 0.88f, .softness = 0.22f},
};

typedef struct {
    Sward *sward;
    bool failed;
} Presser;

static void press_mark(void *context, const Mark *mark) {
    Presser *presser = context;
    SwardPress press = STYLES[mark->kind];
    for (int axis = 0; axis < 2; axis++) {
        press.from[axis] = mark->from.raw[axis];
        press.to[axis] = mark->to.raw[axis];
    }
    presser->failed |= !sward_press(presser->sward, &press, mark->time);
}

static SwardBody figure_at(const Surroundings *around, Waypoint place, float speed) {
    // Taller grass bends from further away.
    return (SwardBody){
        {place.at.x, heightfield_height(around->ground, place.at.x, place.at.y), place.at.y},
        0.45f + 0.6f * fminf(around->grass_height, 1),
        {place.forward.x * speed, 0, place.forward.y * speed}};
}

static bool give_bodies(Sward *sward, const Surroundings *around, const Player *player,
                        double time) {
    SwardBody bodies[MAX_ACTORS + 2]; // with the player and the player's ball
    size_t count = 0;
    for (const Actor *actor = around->actors->all;
         actor < around->actors->all + around->actors->count; actor++)
        if (actor->kind == ACTOR_FIGURE)
            bodies[count++] =
                figure_at(around, actor_waypoint(actor, time), (float)actor->motion.speed);
    if (player && player->on_foot) bodies[count++] = figure_at(around, player->place, 1);
    for (int i = 0; i < PLAYER_BALLS; i++) {
        Ball ball;
        if (find_ball(around, player, i, time, &ball))
            bodies[count++] =
                (SwardBody){{ball.centre.x, ball.centre.y - BALL_RADIUS, ball.centre.z},
                            BALL_RADIUS + 0.5f * fminf(around->grass_height, 1),
                            {ball.velocity.x, ball.velocity.y, ball.velocity.z}};
    }
    return sward_set_bodies(sward, bodies, count);
}

static bool leads_to(const Trail *before, const Trail *now) {
    return before->valid && before->time <= now->time && before->tall == now->tall &&
           before->player == now->player && before->player_marks <= now->player_marks;
}

bool trail_follow(Trail *trail, Sward *sward, const Surroundings *around, const Player *player,
                  double time, float recovery) {
    const Trail now = {true, time, around->grass_height > WAKE_HEIGHT, player,
                       player ? player->mark_count : 0};
    const bool steady = leads_to(trail, &now);
    if (!steady) sward_clear_presses(sward);
    Presser presser = {sward, false};
    marks_search(
        around, player,
        &(MarkSearch){.after = steady ? fmax(trail->time, time - recovery) : time - recovery,
                      .until = time,
                      .player_mark = steady ? trail->player_marks : 0,
                      .found = press_mark,
                      .context = &presser});
    *trail = presser.failed ? (Trail){0} : now;
    return !presser.failed &&
           (now.tall ? give_bodies(sward, around, player, time) : sward_set_bodies(sward, NULL, 0));
}
