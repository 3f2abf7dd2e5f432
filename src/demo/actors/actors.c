#include "demo/actors/actors.h"

#include "base/random.h"

static const double FASTEST = 10, SLOWEST = 0.01; // metres a second; anything slower stands
static const float TOE_OUT = 0.1f;                // radians
enum { STEPS_A_TOUCH = 4 };                       // of a dribbled ball

static int members_of(const ActorSettings *section) {
    if (section->kind == ACTOR_NONE) return 0;
    return section->kind == ACTOR_BALL && section->dribbler ? 1 : section->count;
}

bool actors_check(const Settings *settings, Error *error) {
    int total = 0;
    for (int i = 0; i < MAX_ACTORS; i++) {
        const ActorSettings *section = &settings->actor[i];
        total += members_of(section);
        if (total > MAX_ACTORS)
            return fail(error, ERROR_INPUT,
                        "actor%d.%s: this makes %d actors, and a scene holds up to %d", i + 1,
                        members_of(section) > 1 ? "count" : "kind", total, MAX_ACTORS);
        if (section->kind == ACTOR_BALL && section->dribbler &&
            settings->actor[section->dribbler - 1].kind != ACTOR_FIGURE)
            return fail(error, ERROR_INPUT, "actor%d.dribbler: [actor%d] is not a figure", i + 1,
                        section->dribbler);
    }
    return true;
}

// A group is spread by the golden ratio along Z and evenly along X, which leaves no bunches.
static ActorSettings varied(ActorSettings section, int member, uint32_t *random) {
    if (section.count == 1) return section;
    const float across = fmodf(0.5f + 0.618034f * (float)member, 1);
    section.position.x += section.spread.x * (((float)member + 0.5f) / (float)section.count - 0.5f);
    section.position.y += section.spread.y * (across - 0.5f);
    section.route = glms_vec2_scale(section.route, random_between(random, 0.7f, 1.2f));
    section.heading += random_between(random, -35, 35);
    section.speed *= random_between(random, 0.7f, 1.2f);
    section.phase += random_unit(random);
    section.clockwise ^= member % 2 == 1;
    return section;
}

static Motion motion_of(const Settings *settings, const Heightfield *ground, int index,
                        int member) {
    uint32_t random = hash_grid(index, member, (uint32_t)settings->scene.seed);
    const ActorSettings own = varied(settings->actor[index], member, &random);
    const RouteShape shape = {own.position, own.route, glm_rad(own.heading), own.weave,
                              own.clockwise};
    Motion motion = {.route = route_create(&shape, ground),
                     .post = {own.position, level_direction(shape.heading)},
                     .first_step = random_between(&random, 0, STEPS_A_TOUCH)};
    motion.speed = fmin(own.lap_time > 0 ? motion.route.length / own.lap_time : own.speed, FASTEST);
    if (motion.speed < SLOWEST) motion.speed = 0;
    motion.start = own.phase * motion.route.length;
    motion.gait = gait_at((float)motion.speed);
    return motion;
}

void actors_build(Actors *actors, const Settings *settings, const Heightfield *ground) {
    actors->count = 0;
    for (int i = 0; i < MAX_ACTORS; i++) {
        const ActorSettings *section = &settings->actor[i];
        const bool dribbled = section->kind == ACTOR_BALL && section->dribbler;
        for (int member = 0; member < members_of(section); member++)
            actors->all[actors->count++] = (Actor){
                .kind = section->kind,
                .motion = motion_of(settings, ground, dribbled ? section->dribbler - 1 : i, member),
                .dribbled = dribbled,
                .seed = hash_grid(member, i, ~(uint32_t)settings->scene.seed),
                .number = section->number ? (section->number + member) % 100 : 0,
                .shirt = section->shirt,
                .shorts = section->shorts,
                .socks = section->socks};
    }
}

double motion_steps(const Motion *motion, double time) {
    return motion->first_step + time * motion->gait.cadence;
}

double motion_time_of_step(const Motion *motion, double step) {
    return (step - motion->first_step) / motion->gait.cadence;
}

static Waypoint waypoint_ahead(const Motion *motion, double time, double metres) {
    if (motion->speed == 0)
        return (Waypoint){waypoint_offset(motion->post, (float)metres, 0), motion->post.forward};
    return route_at(&motion->route, motion->start + motion->speed * time + metres);
}

Waypoint footing_beside(Waypoint body, const Gait *gait, float side) {
    const Waypoint turned = {.forward = body.forward};
    return (Waypoint){waypoint_offset(body, 0, side * gait->track),
                      waypoint_offset(turned, cosf(TOE_OUT), side * sinf(TOE_OUT))};
}

Waypoint motion_footing(const Motion *motion, double step, float side) {
    // The body passes over the foot a little before the middle of its stance, which lasts twice
    // gait.stance steps.
    const double passing = motion_time_of_step(motion, step + 0.84 * motion->gait.stance);
    return footing_beside(waypoint_ahead(motion, passing, 0.03), &motion->gait, side);
}

// Metres ahead of the figure. The right foot pushes the ball on just before it lands, and the ball
// runs away and slows until the figure is up with it again.
static double dribble_lead(const Actor *actor, double time) {
    if (!actor->dribbled) return 0;
    const Motion *motion = &actor->motion;
    const double touches = (motion_steps(motion, time) + 0.2) / STEPS_A_TOUCH;
    const double since = touches - floor(touches);
    return 0.54 + motion->speed * (0.02 + 0.6 * since * (1 - since));
}

Waypoint actor_waypoint(const Actor *actor, double time) {
    return waypoint_ahead(&actor->motion, time, dribble_lead(actor, time));
}

Ball actor_ball(const Actor *actor, const Heightfield *ground, double time) {
    const Waypoint place = actor_waypoint(actor, time);
    const double rolled = actor->motion.speed * time + dribble_lead(actor, time);
    const float roll = (float)fmod(rolled / BALL_RADIUS, 2 * GLM_PI);
    const versors steering = glms_quat(atan2f(place.forward.x, place.forward.y), 0, 1, 0);
    return (Ball){.centre = ball_resting_at(ground, place.at),
                  .orientation = glms_quat_mul(steering, glms_quat(roll, 1, 0, 0))};
}
