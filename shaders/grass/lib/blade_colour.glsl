// A blade's colour, and the light that reaches it. Far off both fade to what the ground paints.
#ifndef GRASS_BLADE_COLOUR
#define GRASS_BLADE_COLOUR
#include "grass/lib/blade_record.glsl"
#include "grass/lib/blade_size.glsl"
#include "grass/lib/crush.glsl"
#include "grass/lib/debug.glsl"
#include "grass/lib/look.glsl"
#include "grass/lib/paint.glsl"

struct Colour {
    vec3 albedo;
    float gloss;
    Light light;
    vec2 openness; // at the root and at the tip
};

const Colour NO_COLOUR = Colour(vec3(0.0), 0.0, Light(0.0, 0.0), vec2(0.0));

// A triangle shows its area lower than a full blade does, by this share of its height. The gap is
// wider from above, where most of what shows of an arching blade is its tip.
float triangle_rise(float sine) {
    return 0.036 + 0.049 * square(sine);
}

// `level` is the mean visible height.
vec3 stem_albedo(Sprout sprout, Look look, Detail detail, float level) {
    vec3 albedo = look.albedo;
    if (HAS_PLANTS) {
        vec3 own = sprout.is_grass ? albedo : sprout.plant.albedo, chances = plant_chances(look.patches);
        albedo = mix(with_stems(albedo, chances, level), own, detail.contrast);
        albedo = with_heads(albedo, chances, level, (1.0 - heads_shown(detail, sprout.away)) * mapped_size(sprout.root.xz));
    }
    // Both terms average zero. The second makes a few blades straw-dry.
    float spread = frame.grass.colour_variation * detail.contrast;
    float withered = square(square(square(sprout.look_rolls.y))) - 1.0 / 9.0;
    return albedo * (1.0 + 0.3 * spread * (sprout.look_rolls.x - 0.5)) + (frame.grass.dry_albedo - albedo) * (spread * withered);
}

// A far line is under a pixel deep, and would break into specks if each blade took its own spot.
void add_paint(inout Colour colour, Sprout sprout, float width, vec3 to_eye) {
    vec2 pixel = abs(to_eye.xz) * (sprout.away * frame.detail.sight.pixel_angle / max(to_eye.y, 0.02));
    vec4 paint = paint_at(sprout.root, max(pixel, width));
    colour.albedo = painted_albedo(colour.albedo, paint);
    colour.openness = vec2(painted_openness(colour.openness.x, paint), painted_openness(colour.openness.y, paint));
}

// Tall grass that lies flat is open to the sky right down to its roots.
void add_crush(inout Colour colour, Crush crush) {
    colour.albedo = crushed_albedo(colour.albedo, crush);
    colour.openness = mix(colour.openness, vec2(0.6, 0.9), crush.amount * smoothstep(0.1, 0.3, frame.grass.height));
}

Colour colour_blade(Sprout sprout, Detail detail, Size size, Crush crush, int list) {
    vec2 xz = sprout.root.xz;
    vec3 to_eye = way_to_eye(eye_space(sprout.root)), normal = sprout.ground_normal;

    // The field's look where this line of sight would have met it, with no blade left out.
    float amount = sprout.cover * clump_density(sprout.clump) * height_at(xz, sprout.cover);
    float still_depth = optical_depth(amount, to_eye, normal, 0.0);
    float missed = frame.grass.height * height_missed(still_depth, detail);
    Look look = look_at(sprout.root + UP * (0.6 * size.height), to_eye, normal, sprout.away, missed);

    Openness openness = openness_at(amount, optical_depth(amount, to_eye, normal, look.wind_mask), look.relief, detail, sprout.away);
    float triangle = list == LIST_FINE ? 0.0 : size.morph;
    vec2 ends = vec2(0.0, sprout.stature) + triangle * triangle_rise(dot(to_eye, normal));

    vec3 albedo = blown_albedo(stem_albedo(sprout, look, detail, mean_visible_height(still_depth, 1.0)), look.wind_mask);
    Colour colour = Colour(laid_albedo(albedo, laid_lean_at(xz), to_eye), blown_gloss(look.wind_mask), look.light,
                           openness.ground + openness.rise * ends);
    if (HAS_PAINT_HOOK) add_paint(colour, sprout, size.width, to_eye);
    add_crush(colour, crush);

    if (HAS_PLANTS && list == LIST_HEAD)
        colour.albedo = mix(colour.albedo, sprout.plant.head_albedo * (0.9 + 0.1 * sprout.look_rolls.x), sqrt(detail.contrast));
    if (HAS_DEBUG)
        colour.albedo = debug_colour(Inputs(sprout.root, normal, look.light, sprout.clump.noise, look.wind_mask, crush.amount, 1.0, list));
    return colour;
}
#endif
