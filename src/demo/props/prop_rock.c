// A ball, split along random planes, with its edges worn round and its faces pitted.
#include "demo/props/prop_rock.h"

#include "base/noise.h"

enum { FACETS = 14, FULL_SIDES = 64, FEWEST_SIDES = 7 };

static const float SHARPNESS = 70; // of the edges
static const Colour LICHEN = {{0.68f, 0.67f, 0.5f}}, MOSS = {{0.27f, 0.33f, 0.14f}};

typedef struct {
    Site *site;
    vec3s facets[FACETS]; // each plane's normal, divided by its distance from the centre
    float footing;
    uint32_t seed;
} Rock;

static float rock_noise(const Rock *rock, vec3s unit, float frequency, uint32_t layer) {
    const vec3s at = glms_vec3_scale(glms_vec3_adds(unit, 2), frequency);
    return noise_fractal(at.x + 0.5f * at.y, at.z, 64, 2, 0.5f, rock->seed + layer) +
           noise_fractal(at.y, at.z - 0.6f * at.x, 64, 2, 0.5f, ~rock->seed + layer);
}

static vec3s surface_point(const Rock *rock, vec3s direction) {
    const vec3s unit = glms_vec3_normalize(direction);
    // A high power picks out the nearest plane, and blends it with the next along their edge.
    float sum = 0.2f;
    for (int i = 0; i < FACETS; i++) {
        const float nearness = glm_max(glms_vec3_dot(unit, rock->facets[i]), 0.5f);
        sum += powf(nearness, SHARPNESS);
    }
    // Ledges, where beds of the stone have broken off.
    const float beds =
        rock_noise(rock, (vec3s){{0.3f * unit.x, unit.y + 0.4f * unit.x, 0.3f * unit.z}}, 2.2f, 5);
    const float radius = powf(sum, -1 / SHARPNESS) * (1.15f + 0.04f * rock_noise(rock, unit, 4, 0) +
                                                      0.07f * glm_smoothstep(-0.04f, 0.04f, beds));
    const vec3s size = rock->site->size, at = glms_vec3_scale(unit, radius);
    // The lower half reaches down to wherever the ground is.
    const float y =
        at.y > 0 ? 0.75f * size.y * at.y : (0.75f * size.y - 1.5f * rock->footing) * at.y;
    return site_point(rock->site, 0.5f * size.x * at.x, 0.25f * size.y + y, 0.5f * size.z * at.z);
}

static void add_vertex(const Rock *rock, float latitude, float longitude, float step) {
    const vec3s unit = direction_from_angles(-longitude, latitude);
    const vec3s east = direction_from_angles(-longitude - GLM_PI_2f, 0);
    const vec3s point = surface_point(rock, unit);
    const vec3s eastwards = surface_point(rock, glms_vec3_muladds(east, step, unit));
    const vec3s northwards =
        surface_point(rock, glms_vec3_muladds(glms_vec3_cross(unit, east), step, unit));
    const vec3s normal =
        glms_vec3_crossn(glms_vec3_sub(eastwards, point), glms_vec3_sub(northwards, point));

    const float patches = rock_noise(rock, unit, 3.5f, 7);
    Colour colour = glms_vec3_scale(rock->site->colour, 1 + 0.3f * rock_noise(rock, unit, 1.6f, 3));
    colour = glms_vec3_lerp(colour, LICHEN,
                            0.7f * glm_smoothstep(0.2f, 0.4f, patches + 0.15f * normal.y));
    colour = glms_vec3_lerp(colour, MOSS,
                            0.85f * glm_smoothstep(0.05f, 0.3f, -patches - 0.25f * unit.y));
    mesh_vertex(
        rock->site->mesh, point, normal,
        (Paint){.colour = colour, .occlusion = 0.6f * glm_smoothstep(-0.4f, 0.3f, -unit.y)});
}

void build_rock(Site *site) {
    Rock rock = {.site = site,
                 .footing = site_footing(site, -site->size.z / 2, site->size.z / 2),
                 .seed = site->random};
    for (int i = 0; i < FACETS; i++) {
        // Spread round a spiral, so that no side is left uncut.
        const vec3s even =
            direction_from_angles(2.4f * (float)i, asinf(1 - 1.3f * ((float)i + 0.5f) / FACETS));
        rock.facets[i] = glms_vec3_scale_as(glms_vec3_muladds(site_direction(site), 0.3f, even),
                                            1 / (0.74f + 0.13f * site_jitter(site)));
    }
    const int sides = (int)glm_max(FULL_SIDES * sqrtf(site->detail), FEWEST_SIDES);
    const int rings = sides / 2 + 1;
    const float step = 2 * GLM_PIf / (float)sides;
    for (int ring = 0; ring < rings; ring++)
        for (int side = 0; side < sides; side++)
            add_vertex(&rock, glm_lerp(-1.1f, GLM_PI_2f, (float)ring / (float)(rings - 1)),
                       step * (float)side, 0.3f * step);
    mesh_join_rings(site->mesh, rings, sides);
    mesh_end_piece(site->mesh, PIECE_ROUGH);
}
