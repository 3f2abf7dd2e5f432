// The markings of a football pitch, from the Laws of the Game. Being formulas, they are sharp at
// any distance.
#include "demo/lib/frame.glsl"

// The share of a window `blur` metres wide that a line covers, `away` metres from its middle.
float stroke(float away, float width, float blur) {
    return saturate((min(away + 0.5 * blur, 0.5 * width) - max(away - 0.5 * blur, -0.5 * width)) / blur);
}

float line(float away, float blur) {
    return stroke(away, frame.ground.line_width, blur);
}

// 1 up to `end`, and 0 beyond.
float up_to(float place, float end, float blur) {
    return saturate((end - place) / blur + 0.5);
}

// The two far sides of a box from the origin. Lines lie inside the areas that they bound.
float box_outline(vec2 place, vec2 corner, vec2 blur) {
    vec2 away = place - corner + 0.5 * frame.ground.line_width;
    return max(line(away.x, blur.x) * up_to(place.y, corner.y, blur.y),
               line(away.y, blur.y) * up_to(place.x, corner.x, blur.x));
}

float circle(vec2 place, float radius, float width, vec2 blur) {
    float away = length(place) + 1e-4;
    return stroke(away - radius + 0.5 * width, width, length(blur * place) / away + 1e-4);
}

vec4 sward_paint(vec3 offset, vec2 blur) {
    vec2 place = abs(offset.xz + frame.view.eye.xz), corner = 0.5 * frame.ground.pitch_size;
    vec2 from_goal = vec2(corner.x - place.x, place.y), from_spot = from_goal - vec2(11.0, 0.0);
    float width = frame.ground.line_width, spot = 1.1 * width;

    float inner = line(place.x, blur.x);
    inner = max(inner, circle(place, 9.15, width, blur));
    inner = max(inner, box_outline(from_goal, vec2(16.5, 20.16), blur));
    inner = max(inner, box_outline(from_goal, vec2(5.5, 9.16), blur));
    inner = max(inner, circle(from_spot, 9.15, width, blur) * step(16.45, from_goal.x));
    inner = max(inner, circle(corner - place, 1.0, width, blur));
    inner = max(inner, circle(place.x < 11.0 ? place : from_spot, spot, 2.0 * spot, blur));
    inner *= up_to(place.x, corner.x, blur.x) * up_to(place.y, corner.y, blur.y);
    return vec4(frame.ground.line_colour, max(inner, box_outline(place, corner, blur)));
}
