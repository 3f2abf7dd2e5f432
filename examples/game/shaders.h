// The game's own shaders. A `place` is the world less the camera's origin, as it is to Sward.
#pragma once

// A strip of triangles for each row of cells, split the way that Sward's are.
constexpr const char *TERRAIN_VERTEX = R"(
layout(binding = 1) uniform sampler2D heights;
uniform mat4 clip_from_place;
uniform vec3 corner, cell;
out vec3 place;

void main() {
    ivec2 at = ivec2(gl_VertexID / 2, gl_InstanceID + gl_VertexID % 2);
    place = corner + cell * vec3(at.x, texelFetch(heights, at, 0).r, at.y);
    gl_Position = clip_from_place * vec4(place, 1.0);
})";

// Follows SWARD_GLSL_FIELD, which includes the shadow hook.
constexpr const char *TERRAIN_FRAGMENT = R"(
uniform vec3 to_sun, haze;
uniform float reach; // of the loaded ground, whose edge the haze hides
in vec3 place;
out vec4 result;

void main() {
    SwardField field = sward_field(place);
    vec3 soil = vec3(0.05, 0.06, 0.02) * sward_diffuse(dot(field.ground_normal, to_sun), field.light);
    vec3 color = sward_fog(sward_cover(soil, field), place);
    result = vec4(mix(color, haze, smoothstep(0.7 * reach, reach, length(place.xz))), 1.0);
})";

// Follows SWARD_GLSL_LIGHT and the shadow hook.
constexpr const char *FIGURE_FRAGMENT = R"(
uniform vec3 to_sun;
in vec3 place, normal, albedo;
out vec4 result;

void main() {
    vec3 n = normalize(normal);
    vec2 light = sward_shadow(place + 0.03 * n);
    result = vec4(sward_fog(albedo * sward_diffuse(dot(n, to_sun), light), place), 1.0);
})";

// One triangle over the whole screen, behind everything.
constexpr const char *SCREEN_VERTEX = R"(
out vec2 screen;

void main() {
    screen = vec2(gl_VertexID % 2, gl_VertexID / 2) * 4.0 - 1.0;
    gl_Position = vec4(screen, 1.0, 1.0);
})";

constexpr const char *SKY_FRAGMENT = R"(
uniform mat4 clip_from_place;
uniform vec3 haze;
in vec2 screen;
out vec4 result;

void main() {
    // With no far plane, this is a direction.
    vec3 way = normalize((inverse(clip_from_place) * vec4(screen, 1.0, 1.0)).xyz);
    result = vec4(mix(haze, vec3(0.12, 0.36, 1.1), smoothstep(0.0, 0.25, way.y)), 1.0);
})";

// Each sample is tone-mapped before they are averaged, or a bright one would make its edge jagged.
constexpr const char *TONE_FRAGMENT = R"(
layout(binding = 2) uniform sampler2DMS picture;
uniform int samples;
out vec4 result;

void main() {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < samples; i++) {
        vec3 light = pow(max(texelFetch(picture, ivec2(gl_FragCoord.xy), i).rgb, 0.0), vec3(1.25));
        sum += light / (light + 0.58);
    }
    result = vec4(pow(sum / samples, vec3(1.0 / 2.2)), 1.0);
})";
