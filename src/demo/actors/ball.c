#include "demo/actors/ball.h"

#include "demo/actors/route.h"

static const float GRAVITY = 9.81f;
static const float AIR_DRAG = 0.03f;    // a metre
static const float REBOUND = 0.6f;      // the share of its speed that a bounce gives back
static const float LEAST_BOUNCE = 0.8f; // metres a second; a softer landing rolls on
// Metres a second lost each second to turf, and for each metre of taller grass.
static const float TURF_DRAG = 0.9f, GRASS_DRAG = 5;

static vec3s ground_normal(const Heightfield *ground, vec2s at) {
    return heightfield_normal(ground, at.x, at.y, BALL_RADIUS);
}

vec3s ball_resting_at(const Heightfield *ground, vec2s at) {
    return on_ground(ground, at, BALL_RADIUS / fmaxf(ground_normal(ground, at).y, 0.5f));
}

float ball_clearance(const Ball *ball, const Heightfield *ground) {
    return ball->centre.y - ball_resting_at(ground, seen_from_above(ball->centre)).y;
}

static void rebound_from_edge(float *position, float *velocity, float side) {
    if (fabsf(*position) <= side / 2) return;
    *position = copysignf(side / 2, *position);
    *velocity = copysignf(*velocity * REBOUND, -*position);
}

static void touch_ground(Ball *ball, vec3s normal, float speed_lost) {
    const float rising = glms_vec3_dot(ball->velocity, normal);
    vec3s rolling = glms_vec3_muladds(normal, -rising, ball->velocity);
    const float bounce = rising < -LEAST_BOUNCE ? -rising * REBOUND : fmaxf(rising, 0);
    if (rising < -LEAST_BOUNCE) speed_lost -= 0.25f * rising;
    rolling = glms_vec3_scale_as(rolling, fmaxf(glms_vec3_norm(rolling) - speed_lost, 0));
    ball->velocity = glms_vec3_muladds(normal, bounce, rolling);
    ball->spin = glms_vec3_divs(glms_vec3_cross(normal, rolling), BALL_RADIUS);
}

void ball_step(Ball *ball, const Heightfield *ground, float grass_height, float seconds) {
    const float drag = AIR_DRAG * glms_vec3_norm(ball->velocity) * seconds;
    ball->velocity = glms_vec3_divs(ball->velocity, 1 + drag);
    ball->velocity.y -= GRAVITY * seconds;
    if (ball_clearance(ball, ground) < 0.005f)
        touch_ground(ball, ground_normal(ground, seen_from_above(ball->centre)),
                     (TURF_DRAG + GRASS_DRAG * grass_height) * seconds);

    ball->centre = glms_vec3_muladds(ball->velocity, seconds, ball->centre);
    rebound_from_edge(&ball->centre.x, &ball->velocity.x, ground->size.x);
    rebound_from_edge(&ball->centre.z, &ball->velocity.z, ground->size.y);
    ball->centre.y -= fminf(ball_clearance(ball, ground), 0);
    const versors turn = glms_quatv(glms_vec3_norm(ball->spin) * seconds, ball->spin);
    ball->orientation = glms_quat_normalize(glms_quat_mul(turn, ball->orientation));
}
