// The scene's linear light, with or without MSAA.
#ifndef DEMO_SCENE
#define DEMO_SCENE
#include "demo/shared/bindings.h"
#include "demo/shared/post.h"

#if VARIANT == SAMPLES_ONE
layout(binding = UNIT_PASS) uniform sampler2D scene;
#define SCENE_SIZE textureSize(scene, 0)
#else
layout(binding = UNIT_PASS) uniform sampler2DMS scene;
#define SCENE_SIZE textureSize(scene)
#endif
layout(location = POST_EXPOSURE) uniform float exposure;

// Without MSAA `which` is 0, and stands for the mipmap level. Far past white, more changes nothing.
vec3 exposed_light(ivec2 at, int which) {
    return min(exposure * texelFetch(scene, at, which).rgb, 1000.0);
}
#endif
