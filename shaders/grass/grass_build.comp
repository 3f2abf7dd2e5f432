// Writes a record for each blade that the cull kept. Everything that is the same along a blade, from
// maps and wind to shadow, is worked out here once instead of at every vertex.
#include "grass/lib/blade_record.glsl"
#include "grass/lib/debug.glsl"
#include "grass/lib/look.glsl"
#include "demo/lib/pitch.glsl"
#include "grass/lib/sprout.glsl"
#include "grass/lib/trample.glsl"

layout(local_size_x = APPEND_GROUP_SIZE) in;
#include "common/dispatch.glsl"

layout(location = GRASS_BATCHES) uniform uint batch_count;
// The first slot and the number of slots in the part of the buffer that is bound.
layout(location = GRASS_WINDOW) uniform uvec2 window;
layout(std430, binding = STORAGE_OUTPUT) writeonly buffer Blades {
    BladeRecord records[];
};

const float FLAT = 1.5; // radians: no bend lays a blade further over

// A triangle shows its area lower than a full blade does, by this share of its height. The gap is
// wider from above, where most of what shows of an arching blade is its tip.
float triangle_rise(float sine) {
    return 0.036 + 0.049 * square(sine);
}

struct Pose {
    vec2 facing;
    vec2 bend;
    float curve;
};

vec2 heading(float turns) {
    return vec2(cos(TAU * turns), sin(TAU * turns));
}

Pose pose_blade(Sprout sprout, vec4 rolls, Wind wind, vec2 mown) {
    // A clump's blades splay from its centre, and share a lean of the clump's own.
    vec2 together = heading(7.0 * sprout.clump.roll) * 0.7 - 1.6 * sprout.clump.to_centre;
    vec2 own = heading(rolls.x);
    vec2 facing = safe_normalize(vec3(mix(own, together, frame.grass.clump_facing) + mown, 0.0)).xy;
    // Stems that carry a head are stiffer than leaves.
    float lean = frame.grass.lean * (0.2 + 1.8 * rolls.y * rolls.y) * (sprout.plant.head != 0 ? 0.35 : 1.0);
    vec2 bend = facing * lean + mown + wind.bend;
    bend *= inversesqrt(1.0 + dot(bend, bend) / (FLAT * FLAT));
    return Pose(facing, bend, saturate(frame.grass.curve * (0.7 + 0.5 * rolls.z) + 0.12 * wind.lag));
}

vec3 blade_albedo(Sprout sprout, Look look, vec4 rolls, Detail detail, float level) {
    vec3 albedo = look.albedo;
    if (HAS(FEATURE_PLANTS)) {
        vec3 own = sprout.is_grass ? albedo : sprout.plant.albedo, chances = plant_chances(look.patches);
        albedo = mix(with_stems(albedo, chances, level), own, detail.contrast);
        albedo = with_heads(albedo, chances, level, (1.0 - heads_shown(detail, sprout.away)) * mapped_size(sprout.root.xz));
    }
    // Both terms average zero. The second makes a few blades straw-dry.
    float spread = frame.grass.colour_variation * detail.contrast;
    float withered = square(square(square(rolls.y))) - 1.0 / 9.0;
    return albedo * (1.0 + 0.3 * spread * (rolls.x - 0.5)) + (frame.grass.dry_albedo - albedo) * (spread * withered);
}

// Heads grow to keep some of their area as they thin out, but never past a few pixels.
float head_size(Sprout sprout, Detail detail, float roll) {
    float size = sprout.plant.head_size * (0.7 + 0.3 * roll) * mapped_size(sprout.root.xz);
    float grown = min(size * min(inversesqrt(detail.heads_kept), MOST_HEAD_GROWTH), 1.5 * detail.widest);
    return max(size, grown) * sprout.presence * height_left(sprout.away);
}

void main() {
    uint item = item_index();
    if (item >= window.y || window.x + item >= slots_filled()) return;
    Survivor survivor = survivor_in(window.x + item, batch_count);
    int list = survivor.list;

    Sprout sprout = sprout_at(batches[survivor.batch], survivor.lane);
    vec4 shape_rolls = unpackUnorm4x8(hash_bits(sprout.seed + 1u));
    vec4 look_rolls = unpackUnorm4x8(hash_bits(sprout.seed + 2u));
    vec2 xz = sprout.root.xz;
    vec3 to_eye = safe_normalize(frame.view.eye - sprout.root), ground_normal = slope_at(xz).normal;
    Detail detail = detail_at(sprout.offset, sprout.away);

    // A thinned blade narrows to nothing; it loses height only at the last, to keep the field's top.
    float height = sprout.height * height_left(sprout.away) * saturate(5.0 * sprout.presence);
    float width = frame.grass.width * sprout.plant.width * (1.0 + WIDTH_VARIATION * (2.0 * look_rolls.z - 1.0));
    width = clamp(width * detail.widening, width, max(width, detail.widest)) * sprout.presence;

    Wind wind = wind_at(xz, shape_rolls.w);
    vec2 mown = mown_lean_at(xz);
    Pose pose = pose_blade(sprout, shape_rolls, wind, mown);
    // A tuft is far wider than a foot, so tuft.vert tramples each card. A head goes by the root.
    bool by_root = !HAS(FEATURE_TUFTS) || sprout.plant.head != 0;
    Crush crush = by_root ? crush_at(xz) : Crush(vec2(0.0), 0.0);
    if (by_root) trample_blade(xz, height, crush, shape_rolls.zw, pose.facing, pose.bend, pose.curve);

    float amount = sprout.cover * clump_density(sprout.clump) * height_at(xz, sprout.cover);
    float depth = optical_depth(amount, to_eye, ground_normal, 0.0), level = mean_visible_height(depth, 1.0);
    float missed = frame.grass.height * height_missed(depth, detail);
    Look look = look_at(sprout.root + UP * (0.6 * height), to_eye, ground_normal, sprout.away, missed);
    vec3 albedo = blown_albedo(blade_albedo(sprout, look, look_rolls, detail, level), look.wind_mask);
    // A mesh has become the next coarser one by the time they swap.
    float morph = smoothstep(0.7, 1.0, mesh_spent(sprout, list == LIST_FINE));
    float triangle = list == LIST_FINE ? 0.0 : morph;
    depth = optical_depth(amount, to_eye, ground_normal, look.wind_mask);
    Openness openness = openness_at(amount, depth, look.relief, detail, sprout.away);
    vec2 heights = vec2(0.0, sprout.stature) + triangle * triangle_rise(dot(to_eye, ground_normal)); // of root and tip
    vec2 open = openness.ground + openness.rise * heights;
    if (HAS(FEATURE_PITCH)) {
        // A far line is under a pixel deep, and would break into specks on single blades.
        vec2 pixel = abs(to_eye.xz) * (sprout.away * frame.detail.pixel_angle / max(to_eye.y, 0.02));
        float paint = paint_at(xz, max(pixel, max(width, 0.015)));
        albedo = mix(laid_albedo(albedo, mown, to_eye), frame.ground.line_albedo, paint);
        open = mix(open, 0.55 + 0.4 * open, paint);
    }
    albedo = crushed_albedo(albedo, crush);
    // Tall grass that lies flat is open to the sky right down to its roots.
    open = mix(open, vec2(0.6, 0.9), crush.amount * smoothstep(0.1, 0.3, frame.grass.height));
    if (HAS(FEATURE_PLANTS) && list == LIST_HEAD) {
        width = head_size(sprout, detail, look_rolls.w);
        albedo = mix(albedo, sprout.plant.head_albedo * (0.9 + 0.1 * look_rolls.x), sqrt(detail.contrast));
    }
    if (HAS(FEATURE_DEBUG))
        albedo = debug_colour(Inputs(sprout.root, ground_normal, sprout.clump.noise, look.wind_mask, crush.amount, 1.0, list));

    records[item] = pack_blade(Blade(sprout.root, height, width, pose.bend, pose.facing, ground_normal.xz, albedo,
                                     blown_gloss(look.wind_mask), look.light, open, pose.curve, morph,
                                     detail.contrast, sprout.plant.head));
}
