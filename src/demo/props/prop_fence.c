#include "demo/props/prop_fence.h"

enum { RAILS = 3 };

static const float POST_SPACING = 2.6f; // metres

// Returns the post's foot and top. No two lean alike.
static void add_post(Site *site, float x, vec3s post[2]) {
    const float height = site->size.y * (1 + 0.07f * site_jitter(site)), radius = site->size.z / 2;
    const float z = 0.06f * site_jitter(site), lean = 0.05f * height * site_jitter(site);
    post[0] = site_above_ground(site, x, 0, z);
    post[1] = site_above_ground(site, x + lean, height, z + 0.07f * height * site_jitter(site));
    const vec3s along = glms_vec3_sub(post[1], post[0]);
    const Joint joints[] = {{glms_vec3_muladds(along, -0.4f, post[0]), 1.15f * radius},
                            {glms_vec3_muladds(along, 0.97f, post[0]), radius},
                            {post[1], 0.8f * radius},
                            {glms_vec3_muladds(along, 1.01f, post[0]), 0}};
    mesh_tube(site->mesh, joints, 4, 7,
              (Paint){.colour = site_shade(site, 0.15f), .occlusion = 0.15f});
}

// A split log that sags a little, nailed to the front of two posts.
static void add_rail(Site *site, const vec3s left[2], const vec3s right[2], float share) {
    const float radius = site->size.z * (0.3f + 0.05f * site_jitter(site));
    const vec3s proud = glms_vec3_scale(site->axes.col[2], -0.55f * site->size.z);
    const vec3s from =
        glms_vec3_add(glms_vec3_lerp(left[0], left[1], share + 0.035f * site_jitter(site)), proud);
    const vec3s to = glms_vec3_add(
        glms_vec3_lerp(right[0], right[1], share + 0.035f * site_jitter(site)), proud);
    const vec3s along = glms_vec3_sub(to, from);
    vec3s middle = glms_vec3_muladds(along, 0.5f + 0.2f * site_jitter(site), from);
    middle.y -= radius * (0.4f + 0.7f * site_jitter(site));
    const Joint joints[] = {{glms_vec3_muladds(along, -0.052f, from), 0},
                            {glms_vec3_muladds(along, -0.05f, from), radius},
                            {middle, 1.1f * radius},
                            {glms_vec3_muladds(along, 1.05f, from), 0.8f * radius},
                            {glms_vec3_muladds(along, 1.052f, from), 0}};
    mesh_tube(site->mesh, joints, 5, 5, (Paint){.colour = site_shade(site, 0.18f)});
}

void build_fence(Site *site) {
    const int spans = (int)ceilf(site->size.x / POST_SPACING);
    vec3s posts[2][2];
    add_post(site, -site->size.x / 2, posts[0]);
    for (int span = 1; span <= spans; span++) {
        add_post(site, site->size.x * ((float)span / (float)spans - 0.5f), posts[span % 2]);
        for (int rail = 0; rail < RAILS; rail++)
            add_rail(site, posts[1 - span % 2], posts[span % 2], 0.86f - 0.27f * (float)rail);
        mesh_end_piece(site->mesh, PIECE_ROUGH);
    }
}
