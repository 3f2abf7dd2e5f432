// Cuts petals or grains out of a head's quad. Alpha becomes MSAA coverage.
#include "grass/lib/output.glsl"

in vec2 place;
flat in vec3 bright, dark, dark_tint;
flat in vec2 shape;

void main() {
    float blur = min(shape.y, 1.0), sharp = 1.0 - blur;
    // cos(4a) by doubling the angle twice: its square has eight petals.
    float away = length(place) + 1e-4, doubled = 2.0 * square(place.x / away) - 1.0;
    float petal = square(2.0 * doubled * doubled - 1.0);
    float inside_flower = 1.0 - 0.42 * sharp * square(1.0 - petal) - away;

    // Grains climb each side in turn, pointing up and out.
    float grain = fract(3.5 * place.y - 0.9 * abs(place.x) + (place.x < 0.0 ? 0.5 : 0.0));
    float outline = (1.0 - place.y * place.y) * (1.0 - 0.3 * place.y) * (1.0 - 0.5 * sharp * (1.0 - grain));
    bool flower = shape.x > 0.5;
    float coverage = saturate((flower ? inside_flower : outline - abs(place.x)) / blur + 0.5);
    if (coverage < (has_soft_edges() ? 0.1 : 0.5)) discard;

    float lightness = flower ? saturate((away - 0.27) / blur + 0.5) : mix(0.6, grain, sharp);
    write_pixel(mix(dark, bright, lightness), mix(dark_tint, vec3(1.0), lightness), vec3(0.0), has_soft_edges() ? coverage : 1.0);
}
