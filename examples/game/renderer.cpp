#include "renderer.h"
#include "shaders.h"

constexpr int SAMPLES = 4;
static const SwardLight LIGHT = {
    {0.75f, 0.5f, 0.05f}, // to the sun
    {2.3f, 2.0f, 1.5f},   // sun
    {0.3f, 0.38f, 0.52f}, // sky
    {0.6f, 0.95f, 1.6f},  // fog
    {},                   // its glow
    0.0005f,              // its density
    1,                    // exposure, which is only for SWARD_DISPLAY
};

static Vec3 to_vector(const float v[3]) {
    return {v[0], v[1], v[2]};
}

Renderer::Renderer(Sward *sward, ShadowMap &shadow_map, int width, int height)
    : sward(sward), shadow_map(shadow_map), width(width), height(height) {
    GLuint no_attributes;
    glGenVertexArrays(1, &no_attributes);
    glBindVertexArray(no_attributes);
    glDepthFunc(GL_LEQUAL);
    make_target();

    check(sward, sward_set_light(sward, &LIGHT));
    check(sward, sward_set(sward, "light.grass_shadow", "0")); // the shadow map has the grass in it
    SwardHooks hooks{};
    hooks.shadow = ShadowMap::GLSL;
    hooks.user = &shadow_map;
    hooks.set_uniforms = [](void *user, unsigned program) {
        static_cast<const ShadowMap *>(user)->set_uniforms(program);
    };
    check(sward, sward_set_hooks(sward, &hooks));

    // After the hooks, because the text includes them.
    const auto glsl = [sward](SwardGlsl part) {
        const char *text = sward_glsl(sward, part);
        check(sward, text);
        return std::string(text);
    };
    terrain_program = make_program(TERRAIN_VERTEX, glsl(SWARD_GLSL_FIELD) + TERRAIN_FRAGMENT);
    figure_program =
        make_program(FIGURE_VERTEX, glsl(SWARD_GLSL_LIGHT) + ShadowMap::GLSL + FIGURE_FRAGMENT);
    sky_program = make_program(SCREEN_VERTEX, SKY_FRAGMENT);
    tone_program = make_program(SCREEN_VERTEX, TONE_FRAGMENT);
}

void Renderer::make_target() {
    GLuint depth;
    glGenRenderbuffers(1, &depth);
    glBindRenderbuffer(GL_RENDERBUFFER, depth);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, SAMPLES, GL_DEPTH_COMPONENT24, width, height);
    glGenTextures(1, &picture);
    glActiveTexture(GL_TEXTURE2);
    glBindTexture(GL_TEXTURE_2D_MULTISAMPLE, picture);
    glTexStorage2DMultisample(GL_TEXTURE_2D_MULTISAMPLE, SAMPLES, GL_RGBA16F, width, height, true);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, picture, 0);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth);
}

void Renderer::use(GLuint program, const SwardCamera &camera) const {
    glUseProgram(program);
    set_uniform(program, "clip_from_place", clip_from_place(camera));
    set_uniform(program, "to_sun", normalize(to_vector(LIGHT.to_sun)));
    set_uniform(program, "haze", to_vector(LIGHT.fog_color));
    shadow_map.set_uniforms(program);
}

void Renderer::draw_terrain(const SwardCamera &camera, const Pieces &pieces) const {
    use(terrain_program, camera);
    set_uniform(terrain_program, "cell",
                Vec3{PIECE_SIZE / PIECE_CELLS, 1, PIECE_SIZE / PIECE_CELLS});
    glUniform1f(glGetUniformLocation(terrain_program, "reach"), PIECE_REACH * PIECE_SIZE);
    glActiveTexture(GL_TEXTURE1);
    for (const auto &[key, ground] : pieces) {
        check(sward, sward_bind_ground(sward, ground));
        glBindTexture(GL_TEXTURE_2D, sward_heights_texture(ground));
        set_uniform(terrain_program, "corner", piece_corner(key) - origin_of(camera));
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 2 * (PIECE_CELLS + 1), PIECE_CELLS);
    }
}

void Renderer::draw(const SwardCamera &camera, const Pieces &pieces, const Player &player) {
    glEnable(GL_DEPTH_TEST);
    shadow_map.draw(sward, camera, player, normalize(to_vector(LIGHT.to_sun)));

    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, width, height);
    glClear(GL_DEPTH_BUFFER_BIT);
    SwardView view{};
    view.camera = camera;
    view.averages_tone_mapped = true; // as TONE_FRAGMENT does
    check(sward, sward_set_view(sward, &view));
    check(sward, sward_draw(sward, SWARD_LINEAR)); // first, as it hides most of the terrain
    draw_terrain(camera, pieces);
    use(figure_program, camera);
    draw_figure(figure_program, camera, player);
    use(sky_program, camera);
    glDrawArrays(GL_TRIANGLES, 0, 3);

    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glDisable(GL_DEPTH_TEST);
    glUseProgram(tone_program);
    glUniform1i(glGetUniformLocation(tone_program, "samples"), SAMPLES);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}
