// A seed head or a flower: one quad that faces the eye, in which head.frag finds the solid shape.
#include "grass/lib/blade.glsl"
#include "grass/lib/head.glsl"

out vec3 place;    // in the head's own space
flat out vec3 ray; // the way to the eye, in the same
flat out vec3 lit, unlit, heart, heart_tint;
flat out vec3 sun_way;
flat out vec4 form; // 1 for a flower; its roll; its own units to a pixel; 1 once it is too small to have a shape

void main() {
    Blade blade = instanced_blade();
    bool flower = blade.head == HEAD_FLOWER;
    vec3 tip = eye_space(blade.root) + spine_at(blade, 1.0), to_eye = way_to_eye(tip);

    // An ear carries on from its stem. Each flower looks up and aside, in a way of its own, and
    // a little towards the eye, so that a field of them shows its colour from any side.
    vec3 facing = vec3(blade.facing.x, 0.0, blade.facing.y), side = vec3(-facing.z, 0.0, facing.x);
    vec3 aside = side * (2.0 * fract(7.0 * blade.roll) - 1.0) + facing * (1.4 * fract(11.0 * blade.roll) - 0.5);
    vec3 axis = safe_normalize(tangent_at(blade, 1.0) + (flower ? aside + 0.75 * to_eye : 0.12 * aside));
    vec3 right = safe_normalize(cross(side, axis));
    mat3 frame_of_head = mat3(right, cross(axis, right), axis);

    float radius = 0.5 * blade.width, tilt = abs(dot(axis, to_eye)), sine = sqrt(max(1.0 - tilt * tilt, 0.0));
    vec3 centre = tip + axis * (radius * (flower ? 0.5 * CUP_DEPTH : 0.85));
    vec3 across = safe_normalize(cross(axis, to_eye) + 1e-4 * side), along = cross(to_eye, across);
    vec2 half_size = flower ? vec2(1.05, min(tilt + 0.75 * CUP_DEPTH * sine + 0.05, 1.05)) : vec2(EAR_REACH, max(sine, EAR_REACH));

    float widened = mix(1.0, MOST_EAR_WIDENING, blade.morph);

    // Too small to cut out, it becomes a plain quad of the same area, which MSAA draws steadily.
    float pixel = pixel_at(tip) / (radius + 1e-6);
    float plain = smoothstep(0.4, 0.9, pixel / sqrt(widened * half_size.x * half_size.y));
    half_size *= mix(vec2(1.0), flower ? FLOWER_FILL : EAR_FILL, plain);
    vec2 corner = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * half_size;
    vec3 offset = across * corner.x + along * corner.y;
    vec3 face = flower ? safe_normalize(axis * dot(axis, to_eye) + 0.3 * to_eye) : to_eye;
    place_vertex(blade, face, 1.0, centre + (offset + across * (corner.x * (widened - 1.0))) * radius);

    place = offset * frame_of_head;
    ray = to_eye * frame_of_head;
    sun_way = frame.light.to_sun * frame_of_head;
    form = vec4(flower, blade.roll, pixel / widened, plain);
    lit = shade_blade(blade, safe_normalize(face + 0.7 * frame.light.to_sun), 1.0, tip);
    Blade shaded = blade, middle = blade;
    shaded.sun *= 0.45;
    shaded.openness *= 0.85;
    unlit = shade_blade(shaded, face, 1.0, tip);
    middle.albedo = flower ? mix(blade.albedo, vec3(0.7, 0.48, 0.07), 0.85) : blade.albedo * vec3(0.72, 0.7, 0.6);
    heart = HAS_DEBUG ? lit : shade_blade(middle, face, 1.0, tip);
    heart_tint = middle.albedo / max(blade.albedo, 1e-3);
}
