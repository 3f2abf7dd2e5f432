#include "shadow_map.h"

constexpr int TEXELS = 2048;
constexpr float REACH = 14, DEPTH = 80; // metres from the middle to a side, and front to back

const char *const ShadowMap::GLSL = R"(
layout(binding = 0) uniform sampler2DShadow shadow_map;
uniform mat4 shadow_from_place;

vec2 sward_shadow(vec3 place) {
    vec3 clip = (shadow_from_place * vec4(place, 1.0)).xyz;
    float inside = 1.0 - smoothstep(0.7, 1.0, length(clip));
    if (inside == 0.0) return vec2(1.0);
    // The bias is 20 cm, so that a blade is not shaded by its neighbours. Sward has done that.
    vec3 at = 0.5 + 0.5 * clip - vec3(0.0, 0.0, 0.0025);
    float sun = textureLodOffset(shadow_map, at, 0.0, ivec2(-1, 0)) +
                textureLodOffset(shadow_map, at, 0.0, ivec2(1, 0)) +
                textureLodOffset(shadow_map, at, 0.0, ivec2(0, -1)) +
                textureLodOffset(shadow_map, at, 0.0, ivec2(0, 1));
    return vec2(mix(1.0, 0.25 * sun, inside), 1.0);
}
)";

ShadowMap::ShadowMap() : figure_program(make_program(FIGURE_VERTEX, "void main() {}")) {
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_DEPTH_COMPONENT24, TEXELS, TEXELS);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, texture, 0);
    glDrawBuffer(GL_NONE);
}

// The map moves by whole texels, so that shadows do not crawl.
static Vec3 snap(Vec3 place, Vec3 to_sun) {
    const Vec3 right = normalize(cross(UP, to_sun));
    for (Vec3 axis : {right, cross(to_sun, right)})
        place = place - axis * std::remainder(dot(place, axis), 2.0 * REACH / TEXELS);
    return place;
}

void ShadowMap::draw(Sward *sward, const SwardCamera &eye, const Player &player, Vec3 to_sun) {
    const Vec3 middle = snap(player.position, to_sun);
    SwardView view{};
    view.camera = make_camera(origin_of(eye), middle + to_sun * (DEPTH / 2), middle,
                              orthographic(REACH, DEPTH), TEXELS);
    view.detail = &eye; // the blades that cast are those on screen
    shadow_from_place = clip_from_place(view.camera);

    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, TEXELS, TEXELS);
    glClear(GL_DEPTH_BUFFER_BIT);
    draw_figure(figure_program, view.camera, player);
    check(sward, sward_set_view(sward, &view));
    check(sward, sward_draw(sward, SWARD_DEPTH));
    glBindTexture(GL_TEXTURE_2D, texture);
}

void ShadowMap::set_uniforms(GLuint program) const {
    set_uniform(program, "shadow_from_place", shadow_from_place);
}
