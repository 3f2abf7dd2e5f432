#include "demo/actors/bodies.h"

int bodies_at(const Surroundings *around, const Player *player, double time,
              Body bodies[MAX_BODIES]) {
    // Taller grass bends from further away.
    const float height = fminf(around->grass_height, 1), figure_reach = 0.45f + 0.6f * height;
    int count = 0;
    for (int i = 0; i < around->actors->count; i++) {
        const Actor *actor = &around->actors->all[i];
        if (actor->kind == ACTOR_FIGURE)
            bodies[count++] = (Body){actor_waypoint(actor, time), figure_reach};
    }
    if (player && player->on_foot) bodies[count++] = (Body){player->place, figure_reach};

    for (int i = 0; i < PLAYER_BALLS; i++) {
        Ball ball;
        if (!find_ball(around, player, i, time, &ball)) continue;
        const float sunk = 1 - ball_clearance(&ball, around->ground) / (height + 0.01f);
        const float reach = (BALL_RADIUS + 0.5f * height) * sunk;
        if (reach > 0.01f)
            bodies[count++] = (Body){{seen_from_above(ball.centre), {{1, 0}}}, reach};
    }
    return count;
}
