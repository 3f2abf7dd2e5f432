// A particle as a quad that faces the eye: a disc, drawn out along the way that it has just come.
#include "demo/lib/weather.glsl"
#include "sward/light.glsl"

layout(location = 0) in vec3 offset;
layout(location = 1) in vec4 looks; // see Particle

out vec2 from_centre;
flat out vec4 light;

const float THINNEST_PIXELS = 2.0; // anything thinner would sparkle, so it is made fainter instead

void main() {
    from_centre = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0;
    float away = length(offset) + 1e-6;
    vec3 direction = offset / away, streak = weather.flows[int(255.0 * looks.z + 0.5)].streak;
    vec3 across = safe_normalize(cross(direction, streak + 1e-4 * UP)), along = cross(across, direction);

    float width = weather.width * WEATHER_SCALE_RANGE * looks.y, seen_length = dot(streak, along);
    float drawn = max(width, THINNEST_PIXELS * frame.view.pixel_angle * away);
    vec3 corner = offset + streak * (0.5 + 0.5 * from_centre.y) + (across * from_centre.x + along * from_centre.y) * (0.5 * drawn);
    gl_Position = frame.view.clip_from_eye * vec4(corner, 1.0);

    // Water and ice throw light forwards, so they are brightest against the sun.
    vec3 colour = 1.5 * frame.light.ambient + frame.light.sun * (0.4 + sun_halo(direction, frame.light.to_sun));
    float dilution = width * (width + seen_length) / (drawn * (drawn + seen_length));
    // What is right by the lens would fill the picture.
    float opacity = weather.opacity * looks.x * dilution * smoothstep(0.25, 0.9, away);
    light = vec4(sward_fog(colour, offset), opacity);
}
