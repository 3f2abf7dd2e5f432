#include "demo/props/loft.h"

mat3s chain_axes(const Chain *chain, float along) {
    const vec3s *joints = chain->joints;
    const vec3s first = glms_vec3_normalize(glms_vec3_sub(joints[1], joints[0]));
    const vec3s second = glms_vec3_normalize(glms_vec3_sub(joints[2], joints[1]));
    const vec3s length =
        glms_vec3_normalize(glms_vec3_lerp(first, second, glm_smoothstep(0.65f, 1.35f, along)));
    const vec3s depth = glms_vec3_crossn(
        length, glms_vec3_lerpc(chain->first_right, chain->last_right, along / 1.6f));
    return (mat3s){.col = {glms_vec3_cross(depth, length), depth, length}};
}

// From the chain's middle joint, which keeps normals precise far from the origin. The columns of
// `axes` are the section's two radii and the unit direction of its length.
typedef struct {
    vec3s centre;
    mat3s axes;
} Ring;

static Ring ring_of(const Chain *chain, const Section *section) {
    const vec3s bone = glms_vec3_sub(chain->joints[section->along < 1 ? 0 : 2], chain->joints[1]);
    Ring ring = {.axes = chain_axes(chain, section->along)};
    ring.centre = glms_vec3_muladds(ring.axes.col[1], section->shift,
                                    glms_vec3_scale(bone, fabsf(section->along - 1)));
    ring.axes.col[0] = glms_vec3_scale(ring.axes.col[0], section->width);
    ring.axes.col[1] = glms_vec3_scale(ring.axes.col[1], section->depth);
    return ring;
}

static vec3s on_ring(const Ring *ring, vec2s round) {
    return glms_vec3_add(ring->centre, glms_mat3_mulv(ring->axes, (vec3s){{round.x, round.y, 0}}));
}

vec3s loft_point(const Chain *chain, Profile profile, float along, float angle, float proud) {
    const Section *from = profile.sections;
    while (from + 2 < profile.sections + profile.count && from[1].along < along)
        from++;
    const float t = glm_percent(from[0].along, from[1].along, along);
    const Ring ring =
        ring_of(chain, &(Section){.along = along,
                                  .width = glm_lerp(from[0].width, from[1].width, t) + proud,
                                  .depth = glm_lerp(from[0].depth, from[1].depth, t) + proud,
                                  .shift = glm_lerp(from[0].shift, from[1].shift, t)});
    return glms_vec3_add(chain->joints[1], on_ring(&ring, (vec2s){{cosf(angle), sinf(angle)}}));
}

typedef struct {
    Ring rings[LOFT_SECTIONS];
    int paints[LOFT_SECTIONS];
    vec2s circle[LOFT_SIDES];
    int count, sides;
    vec3s origin;
} Skin;

static void add_ring(Mesh *mesh, const Skin *skin, int index, Paint paint) {
    const Ring *ring = &skin->rings[index];
    const Ring *before = index > 0 ? ring - 1 : ring,
               *after = index + 1 < skin->count ? ring + 1 : ring;
    for (int side = 0; side < skin->sides; side++) {
        const vec2s round = skin->circle[side];
        const vec3s across = glms_mat3_mulv(ring->axes, (vec3s){{-round.y, round.x, 0}});
        const vec3s along = glms_vec3_sub(on_ring(after, round), on_ring(before, round));
        mesh_vertex(mesh, glms_vec3_add(skin->origin, on_ring(ring, round)),
                    glms_vec3_cross(glms_vec3_normalize(across), glms_vec3_normalize(along)),
                    paint);
    }
}

void mesh_loft(Mesh *mesh, const Chain *chain, Profile profile, const LoftStyle *style) {
    Skin skin = {.sides = style->sides, .origin = chain->joints[1]};
    // Corners stand outside the oval, so that few sides make a part no thinner than many.
    const float half_side = GLM_PIf / (float)style->sides, grown = half_side / sinf(half_side);
    for (int side = 0; side < style->sides; side++) {
        const float angle = half_side * (float)(2 * side + 1);
        skin.circle[side] = (vec2s){{grown * cosf(angle), grown * sinf(angle)}};
    }
    for (int i = 0; i < profile.count; i++) {
        if (profile.sections[i].fine && !style->fine) continue;
        skin.paints[skin.count] = profile.sections[i].paint;
        skin.rings[skin.count++] = ring_of(chain, &profile.sections[i]);
    }
    // A ring where the paint changes goes in twice, for a sharp edge.
    for (int first = 0, last = 0; first + 1 < skin.count; first = last) {
        while (last + 1 < skin.count && skin.paints[last] == skin.paints[first])
            last++;
        for (int i = first; i <= last; i++)
            add_ring(mesh, &skin, i, style->paints[skin.paints[first]]);
        mesh_join_rings(mesh, last - first + 1, style->sides);
    }
}
