#include "io/scene/daylight.h"

#include "base/colour.h"
#include "base/geometry/bearing.h"

// The share of red, green and blue that gets through the air.
static vec3s transmittance(float sun_height) {
    const float air = 1 / (sun_height + 0.07f); // in thicknesses of the atmosphere
    return (vec3s){{expf(-0.018f * air), expf(-0.075f * air), expf(-0.19f * air)}};
}

// Blends a colour's evening, day and overcast values.
static vec3s by_weather(vec3s evening, vec3s day, float grey, float daytime, float overcast) {
    const vec3s dull =
        glms_vec3_scale((vec3s){{0.92f, 0.98f, 1.08f}}, grey * (0.4f + 0.6f * daytime));
    return glms_vec3_lerp(glms_vec3_lerp(evening, day, daytime), dull, overcast);
}

Daylight daylight_from(const Settings *settings) {
    const SunSettings *sun = &settings->sun;
    const vec3s to_sun = direction_from_angles(glm_rad(sun->azimuth), glm_rad(sun->elevation));
    const float day = glm_smoothstep(0.02f, 0.42f, to_sun.y), overcast = settings->sky.overcast;
    const vec3s beam = glms_vec3_scale(
        glms_vec3_mul(transmittance(to_sun.y), linear_from_srgb(sun->color)), 1 - 0.9f * overcast);
    return (Daylight){
        .to_sun = to_sun,
        .sun = glms_vec3_scale(beam, 2.3f * sun->intensity),
        .ambient = by_weather((vec3s){{0.3f, 0.27f, 0.34f}}, (vec3s){{0.3f, 0.38f, 0.52f}}, 0.75f,
                              day, overcast),
        .zenith = by_weather((vec3s){{0.05f, 0.1f, 0.24f}}, (vec3s){{0.03f, 0.17f, 0.55f}}, 0.3f,
                             day, overcast),
        .horizon = by_weather((vec3s){{0.6f, 0.38f, 0.3f}}, (vec3s){{0.52f, 0.7f, 0.92f}}, 0.5f,
                              day, overcast),
        .glow = glms_vec3_mul(
            beam, glms_vec3_lerp((vec3s){{2.6f, 1.9f, 1.2f}}, (vec3s){{0.75f, 0.8f, 0.75f}}, day)),
        .cloud_lit = by_weather((vec3s){{1.1f, 0.55f, 0.3f}}, (vec3s){{1.7f, 1.6f, 1.42f}}, 0.55f,
                                day, overcast),
        .cloud_shade = by_weather((vec3s){{0.2f, 0.16f, 0.22f}}, (vec3s){{0.4f, 0.5f, 0.68f}},
                                  0.24f, day, overcast),
    };
}
