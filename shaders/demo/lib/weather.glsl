// The weather's uniforms.
#ifndef DEMO_WEATHER
#define DEMO_WEATHER
#include "demo/lib/frame.glsl"
#include "demo/shared/weather.h"

layout(std140, binding = BLOCK_PASS) uniform WeatherBlock {
    WeatherUniforms weather;
};

#endif
