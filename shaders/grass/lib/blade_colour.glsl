// A blade's colour, and the light that reaches it. Far off both fade to what the ground paints.
#ifndef GRASS_BLADE_COLOUR
#define GRASS_BLADE_COLOUR
#include "grass/lib/blade_pose.glsl"
#include "grass/lib/blade_record.glsl"
#include "grass/lib/blade_size.glsl"
#include "grass/lib/debug.glsl"
#include "grass/lib/look.glsl"
#include "grass/lib/paint.glsl"

struct Colour {
    vec3 albedo;
    float gloss;
    vec2 sun; // at the root and at the tip, as is the openness
    float sky;
    vec2 openness;
};

const Colour NO_COLOUR = Colour(vec3(0.0), 0.0, vec2(0.0), 0.0, vec2(0.0));
const float DEAD_SHARE = 0.05;

// `mean` is that of all that show here. Each change to the grass's own colour averages zero.
vec3 stem_albedo(Sprout sprout, Look look, vec3 mean, float contrast) {
    vec3 albedo = mix(mean, sprout.is_grass ? look.albedo : sprout.plant.albedo, contrast);
    float spread = frame.grass.colour_variation * contrast, roll = sprout.look_rolls.y;
    float yellowed = square(square(roll)) - 0.2, dead = float(roll > 1.0 - DEAD_SHARE) - DEAD_SHARE;
    return albedo * (1.0 + 0.3 * spread * (sprout.look_rolls.x - 0.5)) + (frame.grass.dry_albedo - albedo) * (0.4 * spread * yellowed) +
           (dead_albedo() - albedo) * (min(1.5 * spread, 1.0) * dead);
}

// A far line is under a pixel deep, and would break into specks if each blade took its own spot.
void add_paint(inout Colour colour, Sprout sprout, vec3 place, float width, vec3 to_eye) {
    vec2 pixel = abs(to_eye.xz) * (sprout.away * frame.detail.sight.pixel_angle / max(to_eye.y, 0.02));
    vec4 paint = paint_at(place, max(pixel, width));
    colour.albedo = painted_albedo(colour.albedo, paint);
    colour.openness = vec2(painted_openness(colour.openness.x, paint), painted_openness(colour.openness.y, paint));
}

// A point of the blade's spine, near enough.
vec3 along_blade(Sprout sprout, Size size, Pose pose, float t) {
    return sprout.root + normalize(vec3(pose.bend.x, 0.8, pose.bend.y)) * (t * size.height);
}

Colour colour_blade(Sprout sprout, Detail detail, Size size, Pose pose, int list) {
    vec2 xz = sprout.root.xz;
    vec3 to_eye = way_to_eye(eye_space(sprout.root)), normal = sprout.ground_normal;
    bool is_head = HAS_PLANTS && list == LIST_HEAD;

    // What this line of sight would have met with no blade left out, and what it meets now.
    float scale = height_at(xz, sprout.cover), amount = sprout.cover * scale;
    Breeze breeze = breeze_over(xz, sprout.away);
    Line line = line_along(to_eye, normal, amount, breeze.bend);
    Canopy whole = canopy_along(line);
    Canopy drawn = drawn_canopy(line, detail.coverage, detail.tallest, list == LIST_FINE ? 0.0 : size.morph);
    float length_here = frame.grass.height * scale;
    float missed = FIT_MISSED * max(whole.level - drawn.level, 0.0) + FIT_PASSED * (1.0 - detail.coverage);
    Look look = look_at(sprout.root, to_eye, normal, breeze.bend, length_here * missed);

    // Its heights are shown as differences from what the drawn blades average, on top of what the
    // whole field averages. So the tone is the same at any detail.
    float itself = detail.contrast * detail.coverage, shade = shade_among(amount, whole, sprout.away);
    // The eye sees deeper among fewer blades, so their heights vary more than they should.
    float spread = detail.contrast * min(whole.deviation / (drawn.deviation + 1e-4), 1.0);
    vec2 heights = whole.level + spread * (vec2(0.0, sprout.stature) - drawn.level) + look.relief * (1.0 - itself);
    float lost = square(shade) * (square(whole.deviation) - square(spread * drawn.deviation));
    float mean = mix(1.0, whole.level, shade);
    vec2 openness = mix(vec2(1.0), heights, shade) + lift_for(mean, lost);

    vec3 albedo = stem_albedo(sprout, look, stems_albedo(look, line), detail.contrast);
    albedo = laid_albedo(blown_albedo(albedo, breeze.mask), laid_lean_at(xz), to_eye);
    if (HAS_PLANTS) {
        Heads heads = heads_left_out(look, line, detail, mapped_size(xz));
        // Some blades stand for more of them than others, which keeps the grain of a field of ears.
        float deviation = FIT_HEADED * heads_deviation(heads, sprout.away * frame.detail.sight.pixel_angle + 1e-6);
        // In a thick crop it is the few that stand for none that show, as the dark gaps.
        float room = min(heads.share, 1.0 - heads.share), skew = max(heads.share / (1.0 - heads.share + 1e-4), 1.0);
        heads.share += min(deviation, room) * (1.0 - (skew + 1.0) * pow(sprout.look_rolls.w + 1e-4, skew));
        Shown mixed = blend(Shown(albedo, whole.level), Shown(heads.albedo, 1.0), heads.share);
        albedo = mixed.albedo;
        openness += heads.share * (1.0 - mean) + (openness - mean) * (FIT_TOPPED * heads.share);
    }

    // A blade that stands for many takes its shadows from where their lines of sight would have ended,
    // as the ground behind it does. So a shadow's edge is the same at any detail.
    const vec2 ASKED_AT = vec2(0.3, 0.9);
    vec2 rises = (length_here * whole.level - ASKED_AT * size.height) * (is_head ? 0.0 : detail.tallest);
    Light low = light_at(along_blade(sprout, size, pose, ASKED_AT.x) + up_the_line(to_eye, normal, rises.x));
    Light high = light_at(along_blade(sprout, size, pose, ASKED_AT.y) + up_the_line(to_eye, normal, rises.y));

    vec2 sun = mix(vec2(low.sun, high.sun), vec2(0.5 * (low.sun + high.sun)), 1.0 - 1.0 / detail.widening);

    Colour colour = Colour(albedo, blown_gloss(breeze.mask), sun * look.sun, high.sky, openness);
    // Paint is sprayed from above, so it lands on whatever leans under it.
    if (HAS_PAINT_HOOK) add_paint(colour, sprout, along_blade(sprout, size, pose, 0.65), size.width, to_eye);
    colour.albedo = crushed_albedo(colour.albedo, pose.crush);
    colour.openness = vec2(crushed_openness(colour.openness.x, 0.55, pose.crush), crushed_openness(colour.openness.y, 1.0, pose.crush));

    if (is_head) {
        // A widened ear stands for several, and so is nearer their average.
        float dulled = mix(MEAN_DULLING, square(sprout.look_rolls.x), pow(head_gain(detail, sprout.plant), -FIT_EARS_ALIKE));
        colour.albedo = head_albedo(sprout.plant, dulled);
        colour.openness = vec2(1.0);
        colour.sun = vec2(high.sun * mix(look.sun, 1.0, 0.5));
    }
    if (HAS_DEBUG)
        colour.albedo = debug_colour(Inputs(sprout.root, normal, high, sprout.clump.noise, breeze.mask, pose.crush.amount, 1.0, list));
    return colour;
}
#endif
