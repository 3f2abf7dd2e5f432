#include "demo/props/prop_site.h"

vec3s site_point(const Site *site, float x, float y, float z) {
    return glms_vec3_add(site->origin, glms_mat3_mulv(site->axes, (vec3s){{x, y, z}}));
}

vec3s site_above_ground(const Site *site, float x, float altitude, float z) {
    vec3s point = site_point(site, x, 0, z);
    point.y = heightfield_height(site->ground, point.x, point.z) + altitude;
    return point;
}

float site_footing(const Site *site, float front, float back) {
    enum { STEPS = 4 };
    float lowest = site->origin.y;
    for (int across = 0; across <= STEPS; across++)
        for (int along = 0; along <= STEPS; along++) {
            const float x = site->size.x * ((float)across / STEPS - 0.5f);
            const float z = glm_lerp(front, back, (float)along / STEPS);
            lowest = glm_min(lowest, site_above_ground(site, x, 0, z).y);
        }
    return lowest - site->origin.y - 0.1f;
}

void site_box(Site *site, vec3s low, vec3s high, Paint paint) {
    const vec3s centre = glms_vec3_center(low, high);
    mat3s axes;
    for (int axis = 0; axis < 3; axis++)
        axes.col[axis] = glms_vec3_scale(site->axes.col[axis], high.raw[axis] - centre.raw[axis]);
    mesh_box(site->mesh, site_point(site, centre.x, centre.y, centre.z), axes, paint);
}

void site_rod(Site *site, vec3s from, vec3s to, float radius, int sides, Paint paint) {
    mesh_tube(site->mesh, (Joint[]){{from, radius}, {to, radius}}, 2, sides, paint);
}

float site_jitter(Site *site) {
    return random_between(&site->random, -1, 1);
}

vec3s site_direction(Site *site) {
    const float y = site_jitter(site), angle = GLM_PIf * site_jitter(site);
    const float across = sqrtf(1 - y * y);
    return (vec3s){{across * cosf(angle), y, across * sinf(angle)}};
}

Colour site_shade(Site *site, float variation) {
    return glms_vec3_scale(site->colour, 1 + variation * site_jitter(site));
}
