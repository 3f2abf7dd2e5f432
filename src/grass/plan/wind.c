#include "grass/plan/wind.h"

#include "base/geometry/bearing.h"
#include "gpu/uniforms.h"
#include "grass/shared/grass.h"

static const double EASING_SECONDS = 0.6; // to cover 63% of a change
static const double BIG_SWAY_RATE = 0.41; // as a multiple of the small sway's
static const float BIG_SWAY_SIZE = 10;    // likewise

static double share_left(double elapsed) {
    return exp(-fmax(elapsed, 0) / EASING_SECONDS);
}

static double value_after(Easing easing, double elapsed) {
    return easing.to + (easing.from - easing.to) * share_left(elapsed);
}

static double integral_after(Easing easing, double elapsed) {
    return easing.integral + easing.to * elapsed +
           (easing.from - easing.to) * EASING_SECONDS * (1 - share_left(elapsed));
}

static Easing steady(double value) {
    return (Easing){value, value, 0};
}

static Easing redirect(Easing easing, Easing goal, double elapsed) {
    return (Easing){value_after(easing, elapsed), goal.to, integral_after(easing, elapsed)};
}

Wind wind_steady(const WindStyle *settings) {
    const vec3s heading = direction_from_angles(glm_rad(settings->direction), 0);
    const double speed = settings->strength > 0 ? settings->speed : 0;
    return (Wind){.velocity_x = steady(heading.x * speed),
                  .velocity_z = steady(heading.z * speed),
                  .sway_rate = steady(settings->sway_rate),
                  .strength = steady(settings->strength),
                  .heading_x = steady(heading.x),
                  .heading_z = steady(heading.z)};
}

Wind wind_changed(const Wind *wind, const WindStyle *settings, double time) {
    const Wind goal = wind_steady(settings);
    const double elapsed = time - wind->changed_at;
    return (Wind){.changed_at = time,
                  .velocity_x = redirect(wind->velocity_x, goal.velocity_x, elapsed),
                  .velocity_z = redirect(wind->velocity_z, goal.velocity_z, elapsed),
                  .sway_rate = redirect(wind->sway_rate, goal.sway_rate, elapsed),
                  .strength = redirect(wind->strength, goal.strength, elapsed),
                  .heading_x = redirect(wind->heading_x, goal.heading_x, elapsed),
                  .heading_z = redirect(wind->heading_z, goal.heading_z, elapsed)};
}

void wind_settle(Wind *wind) {
    wind->strength.from = wind->strength.to;
    wind->heading_x.from = wind->heading_x.to;
    wind->heading_z.from = wind->heading_z.to;
}

WindState wind_at(const Wind *wind, double time) {
    const double elapsed = time - wind->changed_at;
    return (WindState){.travel_x = integral_after(wind->velocity_x, elapsed),
                       .travel_z = integral_after(wind->velocity_z, elapsed),
                       .sway_turns = integral_after(wind->sway_rate, elapsed),
                       .strength = (float)value_after(wind->strength, elapsed),
                       .heading = {{(float)value_after(wind->heading_x, elapsed),
                                    (float)value_after(wind->heading_z, elapsed)}}};
}

// Favours the channels whose fronts face most nearly along the heading, keeping the blend's
// standard deviation at 1.
static Float4 front_weights(vec2s heading) {
    vec4s weights;
    for (int channel = 0; channel < 4; channel++) {
        const float bearing = (float)channel * GLM_PI_4f;
        weights.raw[channel] =
            0.01f + powf(heading.x * cosf(bearing) + heading.y * sinf(bearing), 8);
    }
    return float4(glms_vec4_scale_as(weights, 1 / GUST_DEVIATION));
}

static Float2 sway_phase(double turns, float turns_a_metre, double x, double z) {
    return (Float2){part_turn(turns + x * turns_a_metre),
                    part_turn(turns + z * turns_a_metre + 0.25)};
}

WindUniforms wind_uniforms(const WindStyle *settings, const WindState *wind, double x, double z) {
    const float gust_scale = 1 / (settings->gust_size * GUST_FRONTS),
                sway_scale = 1 / settings->sway_size;
    const float big_sway_scale = sway_scale / BIG_SWAY_SIZE;
    const double turns = wind->strength > 0 ? wind->sway_turns : 0;
    return (WindUniforms){
        .front_weights = front_weights(wind->heading),
        .heading = float2(wind->heading),
        .gust_scroll = {part_turn((wind->travel_x - x) * gust_scale),
                        part_turn((wind->travel_z - z) * gust_scale)},
        .sway_phase = sway_phase(turns, sway_scale, x, z),
        .big_sway_phase = sway_phase(turns * BIG_SWAY_RATE, big_sway_scale, x, z),
        .gust_scale = gust_scale,
        .gust = wind->strength * settings->gust,
        .sway = wind->strength * settings->sway,
        .big_sway = wind->strength * settings->sway * settings->big_sway,
        .sway_scale = sway_scale,
        .big_sway_scale = big_sway_scale,
        .colour_shift = settings->color_shift,
        .strength = wind->strength,
    };
}

// As the GPU filters a repeating texture whose sides are powers of two.
static vec4s sample_repeating(const Image *image, float u, float v) {
    const float x = u * (float)image->width - 0.5f, y = v * (float)image->height - 0.5f;
    vec4s sum = {{0}};
    for (int corner = 0; corner < 4; corner++) {
        const int column = (int)floorf(x) + (corner & 1), row = (int)floorf(y) + (corner >> 1);
        const float weight = (1 - fabsf(x - (float)column)) * (1 - fabsf(y - (float)row));
        const uint8_t *texel =
            image_texel(image, column & (image->width - 1), row & (image->height - 1));
        for (int channel = 0; channel < 4; channel++)
            sum.raw[channel] += weight * (float)texel[channel] / 255;
    }
    return sum;
}

Blow wind_blow(const WindUniforms *wind, const Image *gusts) {
    const float AVERAGE_ROLL = 0.5f;
    const Float4 weights = wind->front_weights;
    const vec4s fronts =
        glms_vec4_subs(sample_repeating(gusts, -wind->gust_scroll.x, -wind->gust_scroll.y), 0.5f);
    const float gust =
        gust_level(glms_vec4_dot(fronts, (vec4s){{weights.x, weights.y, weights.z, weights.w}}));
    return (Blow){{{wind_bend(*wind, 0, wind->heading.x, wind->sway_phase.x, wind->big_sway_phase.x,
                              gust, AVERAGE_ROLL),
                    wind_bend(*wind, 0, wind->heading.y, wind->sway_phase.y, wind->big_sway_phase.y,
                              gust, AVERAGE_ROLL)}},
                  gust};
}
