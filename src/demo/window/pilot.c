#include "demo/window/pilot.h"

#include "demo/world/camera_path.h"

static const float FLYING_SPEED = 6, SLOWEST = 0.05F, FASTEST = 5000; // metres a second
static const float WALKING_SPEED = 1.6F;
static const float SPEED_PER_NOTCH = 1.25F, HURRY = 3; // factors
static const float CLEARANCE = 0.03F;                  // metres above the ground
static const float TURN_GAIN = 2; // a drag over the picture's height turns this many fields of view

void pilot_start(Pilot *pilot, const World *world, double time) {
    pilot_destroy(pilot);
    Camera camera = scene_camera(&world->settings, &world->land, time);
    *pilot = (Pilot){.camera = camera,
                     .frozen_at = camera,
                     .speed = FLYING_SPEED,
                     .fov = world->settings.camera.fov};
}

void pilot_destroy(Pilot *pilot) {
    player_destroy(pilot->player);
}

static void turn(Camera *camera, vec2s amount) {
    float gain = TURN_GAIN * camera->fov;
    camera->yaw = remainderf(camera->yaw + amount.x * gain, 2 * GLM_PIf);
    camera->pitch = glm_clamp(camera->pitch + amount.y * gain, -GLM_PI_2f, GLM_PI_2f);
}

// A unit vector, or zero.
static vec3s travel_direction(const Camera *camera, vec3s move) {
    CameraAxes axes = camera_axes(camera);
    vec3s direction = glms_vec3_muladds(axes.right, move.x, (vec3s){{0, move.y, 0}});
    return glms_vec3_normalize(glms_vec3_muladds(axes.forward, move.z, direction));
}

static void fly(Pilot *pilot, const Heightfield *ground, const Steering *steering, float step) {
    if (glms_vec3_norm2(steering->move) == 0) return;
    vec3s *at = &pilot->camera.position;
    float distance = pilot->speed * (steering->hurry ? HURRY : 1) * step;
    camera_move(&pilot->camera,
                glms_vec3_scale(travel_direction(&pilot->camera, steering->move), distance));
    at->y = fmaxf(at->y, heightfield_height(ground, at->x, at->z) + CLEARANCE);
}

static void walk(Pilot *pilot, const Steering *steering, float step) {
    Camera level = {.yaw = pilot->camera.yaw};
    vec3s direction = travel_direction(&level, (vec3s){{steering->move.x, 0, steering->move.z}});
    camera_move(&pilot->camera,
                glms_vec3_scale(direction, WALKING_SPEED * (steering->hurry ? HURRY : 1) * step));
}

// Balls roll on, and prints fade, after the user has left the ground.
static void update_player(Pilot *pilot, const World *world, double time) {
    Surroundings around = world_surroundings(world);
    if (pilot->mode == PILOT_WALK)
        player_walk(pilot->player, &around, &pilot->camera, time);
    else
        player_lift(pilot->player);
    player_move_balls(pilot->player, &around, time);
}

void pilot_update(Pilot *pilot, const World *world, const Steering *steering, float step,
                  double time) {
    const Settings *settings = &world->settings;
    bool steered = glms_vec3_norm2(steering->move) > 0 || glms_vec2_norm2(steering->turn) > 0;
    if (pilot->mode == PILOT_TOUR && steered) pilot->mode = PILOT_FLY;
    pilot->speed =
        glm_clamp(pilot->speed * powf(SPEED_PER_NOTCH, steering->scroll), SLOWEST, FASTEST);
    if (pilot->fov != settings->camera.fov) pilot->camera.fov = glm_rad(settings->camera.fov);
    pilot->fov = settings->camera.fov;

    turn(&pilot->camera, steering->turn);
    if (pilot->mode == PILOT_TOUR)
        pilot->camera = scene_camera(settings, &world->land, time);
    else if (pilot->mode == PILOT_FLY)
        fly(pilot, &world->land.ground, steering, step);
    else
        walk(pilot, steering, step);
    if (pilot->player) update_player(pilot, world, time);
    if (!settings->debug.freeze_cull) pilot->frozen_at = pilot->camera;
}

void pilot_rejoin_tour(Pilot *pilot) {
    pilot->mode = PILOT_TOUR;
}

void pilot_toggle_walking(Pilot *pilot) {
    if (!pilot->player) pilot->player = player_create();
    pilot->mode = pilot->mode == PILOT_WALK ? PILOT_FLY : PILOT_WALK;
}

bool pilot_kick(Pilot *pilot, const World *world, double time) {
    Surroundings around = world_surroundings(world);
    return pilot->player && player_kick(pilot->player, &around, &pilot->camera, time);
}
