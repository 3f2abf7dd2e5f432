#include "demo/props/props.h"

#include "demo/props/prop_fence.h"
#include "demo/props/prop_football.h"
#include "demo/props/prop_rock.h"
#include "demo/props/prop_stand.h"
#include "demo/props/prop_tree.h"

typedef struct {
    void (*build)(Site *site);
    vec3s size;
    Colour colour;
    bool keeps_shape; // the sizes left out follow those given
} Kind;

static const float SMALLEST_SIZE = 0.01f; // metres

static void build_box(Site *site) {
    const vec3s half = glms_vec3_scale(site->size, 0.5f);
    site_box(site, (vec3s){{-half.x, site_footing(site, -half.z, half.z), -half.z}},
             (vec3s){{half.x, site->size.y, half.z}}, (Paint){.colour = site->colour});
    mesh_end_piece(site->mesh, PIECE_ROUGH);
}

static const Kind KINDS[] = {
    [PROP_BOX] = {build_box, {{1, 1, 1}}, {{0.66f, 0.63f, 0.58f}}, false},
    [PROP_ROCK] = {build_rock, {{2.4f, 1.3f, 1.8f}}, {{0.52f, 0.49f, 0.44f}}, true},
    [PROP_TREE] = {build_tree, {{17, 13, 17}}, {{0.33f, 0.43f, 0.17f}}, true},
    [PROP_FENCE] = {build_fence, {{24, 1.3f, 0.14f}}, {{0.55f, 0.48f, 0.39f}}, false},
    [PROP_GOAL] = {build_goal, {{7.32f, 2.44f, 2}}, {{0.95f, 0.95f, 0.95f}}, true},
    [PROP_STAND] = {build_stand, {{100, 17, 18}}, {{0.13f, 0.25f, 0.55f}}, false},
    [PROP_BOARDS] = {build_boards, {{30, 0.9f, 0.4f}}, {{0.1f, 0.22f, 0.55f}}, false},
    [PROP_FLAG] = {build_flag, {{0.42f, 1.55f, 0.03f}}, {{0.98f, 0.78f, 0.1f}}, true},
    [PROP_FLOODLIGHT] = {build_floodlight, {{7, 38, 1.2f}}, {{0.7f, 0.72f, 0.74f}}, true},
};

static vec3s size_of(const PropSettings *prop) {
    const Kind *kind = &KINDS[prop->kind];
    const float given = glms_vec3_max(glms_vec3_div(prop->size, kind->size));
    vec3s size = glms_vec3_scale(kind->size, kind->keeps_shape && given > 0 ? given : 1);
    for (int axis = 0; axis < 3; axis++)
        size.raw[axis] = glm_max(prop->size.raw[axis] > 0 ? prop->size.raw[axis] : size.raw[axis],
                                 SMALLEST_SIZE);
    return size;
}

static void place(Site *site, float x, float z, float yaw) {
    const CameraAxes axes = camera_axes(&(Camera){.yaw = yaw});
    site->origin = (vec3s){{x, heightfield_height(site->ground, x, z), z}};
    site->axes = (mat3s){.col = {axes.right, axes.up, glms_vec3_negate(axes.forward)}};
}

// Moves a site to one copy of a scatter. Returns false if that is off the terrain.
static bool scatter(Site *site) {
    uint32_t *random = &site->random;
    const vec2s spread = site->settings->spread;
    const float angle = random_between(random, 0, 2 * GLM_PIf), away = sqrtf(random_unit(random));
    const vec3s at =
        site_point(site, spread.x * away * cosf(angle), 0, spread.y * away * sinf(angle));
    place(site, at.x, at.z, random_between(random, 0, 2 * GLM_PIf));
    const float smallness = random_unit(random);
    site->size = glms_vec3_scale(site->size, 0.55f + 0.65f * smallness * smallness);
    site->size.y *= random_between(random, 0.9f, 1.2f);
    site->colour = glms_vec3_scale(site->colour, random_between(random, 0.82f, 1.1f));
    return fabsf(at.x) < site->ground->size.x / 2 && fabsf(at.z) < site->ground->size.y / 2;
}

bool props_build(const Settings *settings, const Heightfield *ground, Mesh *mesh, Error *error) {
    for (int number = 0; number < MAX_PROPS; number++) {
        const PropSettings *prop = &settings->prop[number];
        const Kind *kind = &KINDS[prop->kind];
        for (int copy = 0; kind->build && copy < prop->count; copy++) {
            Site site = {.mesh = mesh,
                         .ground = ground,
                         .settings = prop,
                         .size = size_of(prop),
                         .colour = glms_vec3_max(prop->color) > 0 ? prop->color : kind->colour,
                         .detail = prop->detail / (float)prop->count,
                         .random = hash_grid(number + MAX_PROPS * copy, prop->seed,
                                             (uint32_t)settings->scene.seed)};
            place(&site, prop->position.x, prop->position.y, glm_rad(prop->yaw));
            if (prop->count == 1 || scatter(&site)) kind->build(&site);
            if (mesh->index_count / 3 > PROPS_MAX_TRIANGLES)
                return fail(error, ERROR_INPUT,
                            "[prop%d] takes the props past %d triangles: lower a count, size or "
                            "detail",
                            number + 1, PROPS_MAX_TRIANGLES);
        }
    }
    return true;
}
