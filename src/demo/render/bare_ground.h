// The textures of soil and rock, for shaders/demo/lib/bare_ground.glsl. They are made when a frame
// first needs them, so a scene that is all grass has none.
#pragma once
#include "demo/world/ground_pictures.h"
#include "gpu/texture.h"

typedef struct {
    Texture layers; // see shaders/demo/shared/bare_ground.h
    Texture colour_map;
} BareGround;

unsigned bare_ground_features(const GroundPictures *pictures);
void bare_ground_bind(Gpu *gpu, BareGround *bare, const GroundPictures *pictures);
// It can be bound again afterwards, and then takes up any new pictures.
void bare_ground_destroy(Gpu *gpu, BareGround *bare);
