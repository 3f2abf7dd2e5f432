// The sun's view of the ground round the player. The figure and the grass both cast into it.
#pragma once
#include "figure.h"

class ShadowMap {
  public:
    // Defines sward_shadow(). The game's own shaders use it too.
    static const char *const GLSL;

    ShadowMap();
    // `eye` is the player's camera. This leaves the map bound to texture unit 0.
    void draw(Sward *sward, const SwardCamera &eye, const Player &player, Vec3 to_sun);
    // For a program in use that holds the GLSL.
    void set_uniforms(GLuint program) const;

  private:
    GLuint texture, framebuffer, figure_program;
    Mat4 shadow_from_place{};
};
