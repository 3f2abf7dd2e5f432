#include "demo/actors/player.h"

#include "io/files/memory.h"

static const float EYE_HEIGHT = 1.65f, KICK_REACH = 2.5f; // metres
static const float LONGEST_MOVE = 10; // metres in a frame; more is a jump, and leaves no trail
static const float KICK_SPEED = 11;   // metres a second
static const float KICK_LOFT = 0.55f, LEAST_LOFT = 0.1f, MOST_LOFT = 1.1f; // radians
static const double BALL_STEP = 1.0 / 240;                                 // seconds

Player *player_create(void) {
    return allocate(1, sizeof(Player));
}

void player_destroy(Player *player) {
    free(player);
}

static void remember(Player *player, Mark mark) {
    player->marks[player->mark_count++ % PLAYER_MARKS] = mark;
}

static void let_loose(Player *player, int index, Ball ball, double time) {
    LooseBall *slot = &player->balls[index];
    *slot = (LooseBall){true, slot->loose ? slot->since : time, ball, seen_from_above(ball.centre)};
}

static void set_foot(Player *player, const Surroundings *around, Waypoint place, double time) {
    player->on_foot = true;
    player->place = place;
    player->last_step = player->wake_end = place.at;
    for (int i = 0; i < around->actors->count; i++)
        if (around->actors->all[i].kind == ACTOR_BALL) return;
    const vec3s ahead = ball_resting_at(around->ground, waypoint_offset(place, 2.2f, 0));
    let_loose(player, OWN_BALL, (Ball){.centre = ahead, .orientation = glms_quat_identity()}, time);
}

// Moves `*last` on by `metres` towards `to`, if there is that far to go.
static bool advance(vec2s *last, vec2s to, float metres) {
    const float distance = glms_vec2_distance(*last, to);
    if (distance < metres) return false;
    *last = glms_vec2_lerp(*last, to, metres / distance);
    return true;
}

static void extend_trail(Player *player, MarkKind kind, vec2s *end, vec2s to, double time) {
    const float piece = kind == MARK_WAKE ? WAKE_PIECE : TRACK_PIECE;
    for (vec2s from = *end; advance(end, to, piece); from = *end)
        remember(player, (Mark){time, kind, from, *end});
}

static void stride_to(Player *player, vec2s to, double time) {
    const vec2s move = glms_vec2_sub(to, player->place.at);
    if (glms_vec2_norm2(move) < 1e-8f) return;
    const float seconds = (float)(time - player->walked_at); // none while the scene is paused
    const float speed = seconds > 0 ? glm_clamp(glms_vec2_norm(move) / seconds, 1, 8) : 1.4f;
    const Gait gait = gait_at(speed);
    player->place = (Waypoint){to, glms_vec2_normalize(move)};
    while (advance(&player->last_step, to, speed / gait.cadence)) {
        const float side = side_of_step(player->steps++);
        const Waypoint body = {player->last_step, player->place.forward};
        remember(player, footprint(footing_beside(body, &gait, side), side, time));
    }
    extend_trail(player, MARK_WAKE, &player->wake_end, to, time);
}

void player_walk(Player *player, const Surroundings *around, Camera *camera, double time) {
    const vec2s half = glms_vec2_scale(around->ground->size, 0.5f);
    const vec2s to = {{glm_clamp(camera->position.x, -half.x, half.x),
                       glm_clamp(camera->position.z, -half.y, half.y)}};
    camera->position = on_ground(around->ground, to, EYE_HEIGHT);
    if (player->on_foot && glms_vec2_distance(player->place.at, to) < LONGEST_MOVE)
        stride_to(player, to, time);
    else
        set_foot(player, around, (Waypoint){to, level_direction(camera->yaw)}, time);
    player->walked_at = time;
}

void player_lift(Player *player) {
    player->on_foot = false;
}

bool find_ball(const Surroundings *around, const Player *player, int index, double time,
               Ball *ball) {
    const Actors *actors = around->actors;
    const bool scripted = index < actors->count && actors->all[index].kind == ACTOR_BALL;
    const bool loose = player && player->balls[index].loose && (scripted || index == OWN_BALL);
    if (loose)
        *ball = player->balls[index].ball;
    else if (scripted)
        *ball = actor_ball(&actors->all[index], around->ground, time);
    return loose || scripted;
}

bool player_kick(Player *player, const Surroundings *around, const Camera *camera, double time) {
    if (!player->on_foot) return false;
    player_move_balls(player, around, time);
    const vec3s knees = on_ground(around->ground, player->place.at, 0.4f);
    float nearest = KICK_REACH;
    int chosen = -1;
    Ball ball, kicked;
    for (int i = 0; i < PLAYER_BALLS; i++) {
        if (!find_ball(around, player, i, time, &ball)) continue;
        const float distance = glms_vec3_distance(ball.centre, knees);
        if (distance > nearest) continue;
        nearest = distance;
        chosen = i;
        kicked = ball;
    }
    if (chosen < 0) return false;
    const float loft = glm_clamp(camera->pitch + KICK_LOFT, LEAST_LOFT, MOST_LOFT);
    kicked.velocity = glms_vec3_scale(direction_from_angles(camera->yaw, loft), KICK_SPEED);
    let_loose(player, chosen, kicked, time);
    return true;
}

static void move_ball(Player *player, LooseBall *slot, const Surroundings *around, float seconds) {
    ball_step(&slot->ball, around->ground, around->grass_height, seconds);
    const vec2s at = seen_from_above(slot->ball.centre);
    if (ball_clearance(&slot->ball, around->ground) > 0.01f + 0.5f * around->grass_height)
        slot->track_end = at;
    extend_trail(player, MARK_TRACK, &slot->track_end, at, player->balls_at);
}

void player_move_balls(Player *player, const Surroundings *around, double time) {
    player->balls_at = fmax(fmin(player->balls_at, time), time - LONGEST_CATCH_UP);
    while (player->balls_at < time) {
        const double next = fmin(player->balls_at + BALL_STEP, time);
        const float seconds = (float)(next - player->balls_at);
        player->balls_at = next;
        for (int i = 0; i < PLAYER_BALLS; i++)
            if (player->balls[i].loose) move_ball(player, &player->balls[i], around, seconds);
    }
}
