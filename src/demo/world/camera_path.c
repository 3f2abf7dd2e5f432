#include "demo/world/camera_path.h"

// One keyframe as seven numbers that are interpolated alike.
typedef enum { POSITION = 0, TARGET = 3, FOV = 6, CHANNELS } KeyChannel;

typedef struct {
    double time;
    double values[CHANNELS];
} Key;

typedef struct {
    Key keys[MAX_KEYS]; // in order of time
    int count;
    bool loop;
} CameraPath;

static CameraPath collect_keys(const Settings *settings) {
    CameraPath path = {.loop = settings->camera.loop};
    for (int i = 0; i < MAX_KEYS; i++) {
        const KeySettings *key = &settings->key[i];
        if (!key->position.given) continue;
        int slot = path.count++;
        for (; slot > 0 && path.keys[slot - 1].time > key->time; slot--)
            path.keys[slot] = path.keys[slot - 1];
        const vec3s at = key->position.at, target = key->target;
        const float fov = key->fov > 0 ? fmaxf(key->fov, 1) : settings->camera.fov;
        path.keys[slot] = (Key){key->time, {at.x, at.y, at.z, target.x, target.y, target.z, fov}};
    }
    return path;
}

// Change per second at a keyframe, from its neighbours. An open path starts and ends at rest.
static double rate_at(const CameraPath *path, int index, int channel) {
    const int last = path->count - 1;
    if (!path->loop && (index == 0 || index == last)) return 0;
    const Key *before = &path->keys[index == 0 ? last - 1 : index - 1];
    const Key *after = &path->keys[index == last ? 1 : index + 1];
    const double span = before[1].time - before[0].time + after[0].time - after[-1].time;
    const double change = before[1].values[channel] - before[0].values[channel] +
                          after[0].values[channel] - after[-1].values[channel];
    return span > 0 ? change / span : 0;
}

// The cubic from `from` to `to` that has these slopes at its ends, at `t` from 0 to 1.
static double hermite(double t, double from, double from_slope, double to_slope, double to) {
    const double rise = to - from;
    return from + t * (from_slope + t * (3 * rise - 2 * from_slope - to_slope +
                                         t * (from_slope + to_slope - 2 * rise)));
}

static Key key_at(const CameraPath *path, double time) {
    const Key *first = &path->keys[0], *last = &path->keys[path->count - 1];
    const double period = last->time - first->time;
    if (path->loop && period > 0) time -= period * floor((time - first->time) / period);
    if (time <= first->time) return *first;
    if (time >= last->time) return *last;

    int index = 0;
    while (path->keys[index + 1].time <= time)
        index++;
    const Key *from = &path->keys[index], *to = from + 1;
    const double span = to->time - from->time, t = (time - from->time) / span;
    Key key = {.time = time};
    for (int channel = 0; channel < CHANNELS; channel++)
        key.values[channel] =
            hermite(t, from->values[channel], span * rate_at(path, index, channel),
                    span * rate_at(path, index + 1, channel), to->values[channel]);
    return key;
}

// Averaged over a few metres, so that a camera that follows it doesn't jolt at each triangle.
static float smooth_ground(const Heightfield *ground, vec3s at) {
    float sum = 0;
    for (int z = -1; z <= 1; z++)
        for (int x = -1; x <= 1; x++)
            sum += heightfield_height(ground, at.x + 0.7f * (float)x, at.z + 0.7f * (float)z);
    return sum / 9;
}

static Camera camera_on_path(const Settings *settings, const CameraPath *path,
                             const Heightfield *ground, double time) {
    Key key = key_at(path, time);
    double *position = key.values + POSITION, *target = key.values + TARGET;
    if (settings->camera.path_altitude == ALTITUDE_GROUND) {
        position[1] += smooth_ground(ground, (vec3s){{position[0], 0, position[2]}});
        target[1] += smooth_ground(ground, (vec3s){{target[0], 0, target[2]}});
    }
    vec3s ahead;
    for (int axis = 0; axis < 3; axis++)
        ahead.raw[axis] =
            (float)((settings->camera.target.given ? settings->camera.target.at.raw[axis]
                                                   : target[axis]) -
                    position[axis]);
    Camera camera = camera_looking_at(GLMS_VEC3_ZERO, ahead,
                                      glm_rad(glm_clamp((float)key.values[FOV], 1, 140)));
    camera_place(&camera, position);
    return camera;
}

// From 0 to 1.
static float grass_at(const Settings *settings, const Land *land, float x, float z) {
    const Heightfield *ground = &land->ground;
    const vec2s extent = land_extent(land);
    const float height = heightfield_height(ground, x, z);
    if (fabsf(x) > extent.x / 2 || fabsf(z) > extent.y / 2 ||
        height < settings->grass.min_altitude || height > settings->grass.max_altitude ||
        heightfield_normal(ground, x, z, 0).y < cosf(glm_rad(settings->grass.max_slope)))
        return 0;
    const vec2s at = cover_uv(&land->cover, &land->cover.density, (vec2s){{x, z}});
    return land->cover.density.pixels
               ? (float)image_range(&land->cover.density, 0, at, at).low / 255
               : 1;
}

// How well a viewpoint that faces -Z shows the terrain: it should have gentle, grassy ground before
// it, and nothing should wall it in.
static float viewpoint_score(const Settings *settings, const Land *land, vec3s at) {
    const Heightfield *ground = &land->ground;
    const float relief = fmaxf(ground->highest - ground->lowest, 1e-3f);
    float wall = 0, grass = 0;
    for (int step = 1; step <= 12; step++) {
        const float aside = 0.5f * (float)(step % 3 - 1);
        const float far = ground->size.y * 0.002f * (float)(step * step),
                    near = fminf(far, (float)step);
        wall =
            fmaxf(wall, (heightfield_height(ground, at.x + aside * far, at.z - far) - at.y) / far);
        grass += grass_at(settings, land, at.x + aside * near, at.z - near) / 12;
    }
    const float steepness = 1 - heightfield_normal(ground, at.x, at.z, 3).y;
    const float off_centre = fabsf(at.x) / ground->size.x + fabsf(at.z / ground->size.y - 0.3f);
    return 8 * grass + 0.5f * (at.y - ground->lowest) / relief - 4 * wall - 12 * steepness -
           off_centre;
}

static vec3s find_viewpoint(const Settings *settings, const Land *land) {
    const vec2s extent = land_extent(land);
    vec3s best = {0};
    float best_score = -INFINITY;
    for (int row = -6; row <= 6; row++)
        for (int column = -6; column <= 6; column++) {
            vec3s at = {{extent.x * 0.07f * (float)column, 0, extent.y * 0.07f * (float)row}};
            at.y = heightfield_height(&land->ground, at.x, at.z);
            const float score = viewpoint_score(settings, land, at);
            if (score > best_score) {
                best = at;
                best_score = score;
            }
        }
    best.y += 1.1f + 1.5f * settings->grass.height;
    return best;
}

Camera scene_camera(const Settings *settings, const Land *land, double time) {
    const CameraSettings *wanted = &settings->camera;
    const CameraPath path = collect_keys(settings);
    if (!wanted->position.given && path.count > 0)
        return camera_on_path(settings, &path, &land->ground, time);

    const vec3s position =
        wanted->position.given ? wanted->position.at : find_viewpoint(settings, land);
    if (wanted->target.given)
        return camera_looking_at(position, wanted->target.at, glm_rad(wanted->fov));
    // Puts the horizon a third of the way down the picture.
    return (Camera){
        .position = position, .pitch = glm_rad(-wanted->fov / 6), .fov = glm_rad(wanted->fov)};
}

Camera frozen_cull_camera(const Settings *settings, Camera frozen_at) {
    const DebugSettings *debug = &settings->debug;
    if (debug->cull_position.given) frozen_at.position = debug->cull_position.at;
    if (!debug->cull_target.given) return frozen_at;
    return camera_looking_at(frozen_at.position, debug->cull_target.at, frozen_at.fov);
}

bool camera_has_path(const Settings *settings) {
    return collect_keys(settings).count > 0;
}

bool camera_check_keys(const Settings *settings, Error *error) {
    const KeySettings *keys = settings->key;
    for (int later = 0; later < MAX_KEYS; later++)
        for (int earlier = 0; keys[later].position.given && earlier < later; earlier++)
            if (keys[earlier].position.given && keys[earlier].time == keys[later].time)
                return fail(error, ERROR_INPUT,
                            "key%d.time: [key%d] is at %g s too, so the camera jumps; give each "
                            "keyframe a time of its own",
                            later + 1, earlier + 1, keys[later].time);
    return true;
}

// Metres under the ground. Beside the terrain there is none to be under.
static float burial(const Heightfield *ground, vec3s at) {
    if (fabsf(at.x) > ground->size.x / 2 || fabsf(at.z) > ground->size.y / 2) return 0;
    return heightfield_height(ground, at.x, at.z) - at.y;
}

void camera_note_burial(const Settings *settings, const Land *land, Notes *notes) {
    enum { STEPS = 32 }; // looked at from each keyframe to the next
    const Heightfield *ground = &land->ground;
    const Place *fixed = &settings->camera.position;
    if (fixed->given && burial(ground, fixed->at) > 0)
        note(notes, "camera.position: the camera is under the ground, which there is at Y = %g",
             fixed->at.y + burial(ground, fixed->at));

    const CameraPath path = collect_keys(settings);
    for (int step = 0; !fixed->given && step <= (path.count - 1) * STEPS; step++) {
        const Key *from = &path.keys[step / STEPS], *to = from + (step % STEPS > 0);
        const double time = from->time + (to->time - from->time) * (step % STEPS) / STEPS;
        const vec3s at = camera_on_path(settings, &path, ground, time).position;
        if (burial(ground, at) <= 0) continue;
        note(
            notes,
            "sward: at %g s the camera's path is under the ground, which there is at Y = %g; raise "
            "the keyframes%s",
            time, at.y + burial(ground, at),
            settings->camera.path_altitude == ALTITUDE_WORLD
                ? ", or set camera.path_altitude = ground"
                : "");
        return;
    }
}

KeySettings camera_next_key(const Settings *settings, const Land *land, const Camera *view) {
    const float SECONDS_LATER = 5;
    const CameraPath path = collect_keys(settings);
    KeySettings key = {
        .time = path.count > 0 ? (float)path.keys[path.count - 1].time + SECONDS_LATER : 0,
        .position = {true, view->position},
        .target = camera_target(view)};
    if (settings->camera.path_altitude == ALTITUDE_GROUND) {
        key.position.at.y -= smooth_ground(&land->ground, key.position.at);
        key.target.y -= smooth_ground(&land->ground, key.target);
    }
    return key;
}
