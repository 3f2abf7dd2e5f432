// The frozen cull's lines.
#include "common/tone_map.glsl"
#include "demo/lib/frame.glsl"

layout(location = 0) in vec3 place;
layout(location = 1) in vec3 colour;

flat out vec3 ink;

void main() {
    gl_Position = frame.view.clip_from_eye * vec4(place - frame.view.eye, 1.0);
    ink = HAS_DEBUG ? square(colour) : light_shown_as(colour) / frame.view.exposure;
}
