// Follows a pixel's line of sight to a cup of petals or an ear of grains, so that a head has depth from
// any side. Alpha becomes MSAA coverage.
#include "grass/lib/head.glsl"
#include "grass/lib/output.glsl"

in vec3 place;
flat in vec3 ray;
flat in vec3 lit, unlit, heart, heart_tint;
flat in vec3 sun_way;
flat in vec4 form;

struct Hit {
    float coverage;
    float sunny; // from 0 in its own shade to 1
    float heart; // the share that is a flower's middle, or the dark between grains
};

const float MEAN_FURROW = 0.29; // an ear's `heart`, on average

float cover_of(float inside) {
    return saturate(inside / form.z + 0.5);
}

// From 0 to 1, for one petal or grain of this head.
float roll_of(float part) {
    return fract(43.7 * fract(0.618 * part + 5.3 * form.y) * fract(0.377 * part + 0.31));
}

// At a point of the cup z = depth * (r^2 - 1/2).
Hit petals_at(vec2 point, float depth) {
    float count = 7.0 + floor(4.0 * form.y), away = length(point);
    float turn = (atan(point.y, point.x + 1e-9) / TAU + 0.5) * count, roll = roll_of(floor(turn));
    float aside = 2.0 * fract(turn) - 1.0;
    // Each has a length of its own, and a few have all but fallen.
    float tip = (roll < 0.04 ? 0.55 : 1.04 - 0.14 * roll) * (1.0 - 0.36 * square(square(aside)));
    vec3 normal = normalize(vec3(-2.0 * depth * point, 1.0));
    float sunny = 0.35 + 0.55 * abs(dot(normal, sun_way)) + 0.3 * (away - 0.6) - 0.3 * square(aside) + 0.2 * roll;
    return Hit(cover_of(tip - away), saturate(sunny), 0.0);
}

Hit flower_hit() {
    // The line meets the cup twice: t^2 a + 2 t b + c = 0, with t towards the eye.
    float depth = CUP_DEPTH * (0.35 + 0.65 * fract(3.0 * form.y));
    float a = depth * dot(ray.xy, ray.xy) + 1e-4, b = depth * dot(place.xy, ray.xy) - 0.5 * ray.z;
    float c = depth * (dot(place.xy, place.xy) - 0.5) - place.z, room = b * b - a * c;
    float q = -b - (b < 0.0 ? -1.0 : 1.0) * sqrt(max(room, 1e-9));
    float t_near = max(q / a, c / q), t_far = min(q / a, c / q);
    Hit near = petals_at(place.xy + ray.xy * t_near, depth), far = petals_at(place.xy + ray.xy * t_far, depth);
    float on_cup = cover_of(room / a);
    near.coverage *= on_cup;

    // Its middle is a ball that sits in the cup, between the two.
    vec3 from_ball = place - vec3(0.0, 0.0, 0.06 - 0.5 * depth);
    from_ball -= ray * dot(from_ball, ray);
    float ball = cover_of(0.27 - length(from_ball));
    Hit behind = Hit(max(far.coverage * on_cup, ball), mix(far.sunny, 0.6 + 1.5 * dot(from_ball, sun_way), ball), ball);
    return Hit(max(near.coverage, behind.coverage), mix(behind.sunny, 0.75 * near.sunny, near.coverage), ball * (1.0 - near.coverage));
}

Hit ear_hit() {
    // Where the line passes the axis: how far up, and how far to one side.
    vec2 towards = normalize(ray.xy + 1e-5), across = vec2(-towards.y, towards.x);
    float sine = length(ray.xy), up = (place.z * sine - dot(place.xy, towards) * ray.z) / max(sine, EAR_REACH);
    float bow = 0.16 * (2.0 * fract(5.0 * form.y) - 1.0) * across.x * (up * up - 0.4);
    float radius = EAR_RADIUS * (0.85 + 0.3 * fract(3.0 * form.y)) * sqrt(saturate(1.0 - up * up)) * (1.0 - 0.28 * up) + 1e-4;
    float aside = (dot(place.xy, across) - bow) / radius, curve = clamp(aside, -1.0, 1.0);

    // Four ranks of grains climb it in turn, pointing up and out, and turn with it.
    float turn = (atan(towards.y, towards.x) + asin(curve)) * (4.0 / TAU), rank = floor(turn), edge = abs(2.0 * fract(turn) - 1.0);
    float climb = (3.5 + 2.0 * form.y) * up + 0.5 * rank - 0.6 * abs(curve) + 0.45 * edge, grain = fract(climb);
    float roll = roll_of(floor(climb) + 9.0 * mod(rank, 4.0)), sharp = saturate(1.5 - 8.0 * form.z);
    // How its normal differs from the average of those that show, which head.vert has lit.
    vec2 normal = across * curve + towards * (sqrt(1.0 - curve * curve) - TAU / 8.0);
    float outline = 1.0 + sharp * (grain * (0.25 + 0.2 * roll) - 0.15);
    return Hit(cover_of(min((outline - abs(aside)) * radius, 1.0 - abs(up))), saturate(0.55 + 0.5 * dot(normal, sun_way.xy) + sharp * 0.5 * (roll - 0.5)),
               mix(MEAN_FURROW, saturate(square(1.0 - grain) + 0.5 * square(square(edge)) - 0.15), sharp));
}

void main() {
    Hit hit = Hit(1.0, 0.0, 0.0);
    if (form.w < 1.0) hit = form.x > 0.5 ? flower_hit() : ear_hit();
    float plain = form.w, coverage = mix(hit.coverage, 1.0, plain);
    if (coverage < (has_soft_edges() ? 0.1 : 0.5)) discard;
    // Once it is plain it has the averages of what it had.
    vec2 mean = form.x > 0.5 ? vec2(0.55, 0.15) : vec2(0.55, MEAN_FURROW);
    float sunny = mix(hit.sunny, mean.x, plain), middle = mix(hit.heart, mean.y, plain);
    vec3 shade = mix(mix(unlit, lit, sunny), heart * (HAS_DEBUG ? 1.0 : 0.75 + 0.35 * sunny), middle);
    write_pixel(shade, mix(vec3(1.0), heart_tint, middle), vec3(0.0), has_soft_edges() ? coverage : 1.0);
}
