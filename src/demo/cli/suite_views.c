#include "demo/cli/suite_views.h"

const SuiteView SUITE_VIEWS[] = {
    {"scene", AIM_AS_SCENE, 0, 0},      {"eye", AIM_BY_PITCH, 1.7f, -10},
    {"ankle", AIM_BY_PITCH, 0.15f, 0},  {"raised", AIM_BY_PITCH, 8, -20},
    {"high", AIM_BY_PITCH, 30, -30},    {"down", AIM_BY_PITCH, 10, -90},
    {"long-lens", AIM_LONG_LENS, 0, 0}, {0},
};

static vec3s above_ground(const Heightfield *ground, vec3s place, float altitude) {
    return (vec3s){{place.x, heightfield_height(ground, place.x, place.z) + altitude, place.z}};
}

// Metres along a level `heading` before the terrain ends.
static float room_ahead(const Heightfield *ground, vec3s from, vec3s heading) {
    const vec2s place = {{from.x, from.z}}, way = {{heading.x, heading.z}};
    float room = INFINITY;
    for (int axis = 0; axis < 2; axis++)
        if (way.raw[axis] != 0) {
            const float edge = copysignf(ground->size.raw[axis] / 2, way.raw[axis]);
            room = fminf(room, (edge - place.raw[axis]) / way.raw[axis]);
        }
    return room;
}

// For half-metre grass, from 4 m up at the ground 150 m away.
static Camera long_lens(const World *world, Camera scene) {
    static const float FOV = 9;                                      // degrees
    static const float ALTITUDE_HEIGHTS = 8, AIM_HEIGHTS = 300;      // of the grass
    static const float LOWEST = 1.7f, HIGHEST = 8, NEAREST_AIM = 30; // metres
    const Heightfield *ground = &world->land.ground;
    const float height = world->settings.grass.height;
    const vec3s heading = direction_from_angles(scene.yaw, 0);
    const vec3s eye =
        above_ground(ground, scene.position, glm_clamp(ALTITUDE_HEIGHTS * height, LOWEST, HIGHEST));
    const float away = fminf(fmaxf(AIM_HEIGHTS * height, NEAREST_AIM),
                             fmaxf(0.75f * room_ahead(ground, eye, heading), 1));
    return camera_looking_at(eye, above_ground(ground, glms_vec3_muladds(heading, away, eye), 0),
                             glm_rad(FOV));
}

Shot suite_view_shot(const SuiteView *view, const World *world, Shot scene) {
    Shot shot = scene;
    if (view->aim == AIM_LONG_LENS) shot.camera = long_lens(world, scene.camera);
    if (view->aim == AIM_BY_PITCH) {
        shot.camera.position =
            above_ground(&world->land.ground, scene.camera.position, view->altitude);
        shot.camera.pitch = glm_rad(view->pitch);
    }
    return shot;
}
