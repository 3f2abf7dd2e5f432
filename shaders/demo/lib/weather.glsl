// The weather's uniforms.
#ifndef LIB_WEATHER
#define LIB_WEATHER
#include "grass/lib/frame.glsl"
#include "demo/shared/weather.h"

layout(std140, binding = BLOCK_PASS) uniform WeatherBlock {
    WeatherUniforms weather;
};

#endif
