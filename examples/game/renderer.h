// A frame: the shadow map, then the scene in linear light, then the game's own tone curve.
#pragma once
#include "shadow_map.h"

class Renderer {
  public:
    Renderer(Sward *sward, ShadowMap &shadow_map, int width, int height);
    // To the window.
    void draw(const SwardCamera &camera, const Pieces &pieces, const Player &player);

  private:
    Sward *sward;
    ShadowMap &shadow_map;
    int width, height;
    GLuint picture, framebuffer;
    GLuint terrain_program, figure_program, sky_program, tone_program;

    void make_target();
    void use(GLuint program, const SwardCamera &camera) const;
    void draw_terrain(const SwardCamera &camera, const Pieces &pieces) const;
};
