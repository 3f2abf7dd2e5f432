#include "figure.h"

// A strip wound round a sphere, which is then swollen towards a box.
constexpr int FIGURE_VERTICES = 2 * 25 * 16;
const char *const FIGURE_VERTEX = R"(
uniform mat4 clip_from_place;
uniform vec3 middle, axes[3], color;
out vec3 place, normal, albedo;

void main() {
    int ring = gl_VertexID / 50 + gl_VertexID % 2, spoke = gl_VertexID / 2 % 25;
    float down = radians(180.0) * ring / 16.0, around = radians(360.0) * spoke / 24.0;
    vec3 way = vec3(sin(down) * cos(around), cos(down), sin(down) * sin(around));
    vec3 point = way * inversesqrt(length(way * way));
    mat3 shape = mat3(axes[0], axes[1], axes[2]);
    place = middle + shape * point;
    normal = normalize(transpose(inverse(shape)) * (point * point * point));
    albedo = color;
    gl_Position = clip_from_place * vec4(place, 1.0);
})";

void draw_figure(GLuint program, const SwardCamera &camera, const Player &player) {
    glUseProgram(program);
    set_uniform(program, "clip_from_place", clip_from_place(camera));
    const Vec3 right = player.right(), ahead = normalize(player.mower() - player.position);
    // The ends are in metres to the right, up and ahead.
    const auto part = [&](Vec3 from, Vec3 to, double width, double depth, Vec3 color) {
        const auto turned = [&](Vec3 v) { return right * v.x + UP * v.y + ahead * v.z; };
        const Vec3 along = turned(to - from) * 0.5, across = normalize(cross(along, right));
        const Vec3 feet = player.position - origin_of(camera);
        set_uniform(program, "middle", feet + turned(from) + along);
        set_uniform(program, "axes[0]", right * (width / 2));
        set_uniform(program, "axes[1]", along);
        set_uniform(program, "axes[2]", across * (depth / 2));
        set_uniform(program, "color", color);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, FIGURE_VERTICES);
    };

    const Vec3 shirt = {0.7, 0.68, 0.6}, denim = {0.04, 0.09, 0.22}, skin = {0.55, 0.3, 0.19};
    const Vec3 straw = {0.6, 0.43, 0.16}, red = {0.55, 0.03, 0.015}, black = {0.025, 0.025, 0.025};
    part({0, 0.8, 0}, {0, 1.45, 0.08}, 0.38, 0.23, shirt);
    part({0, 1.44, 0.1}, {0, 1.68, 0.11}, 0.18, 0.19, skin);
    part({0, 1.62, 0.11}, {0, 1.65, 0.11}, 0.38, 0.38, straw);
    part({0, 1.61, 0.11}, {0, 1.74, 0.11}, 0.21, 0.22, straw);
    part({0, 0.08, 1.25}, {0, 0.3, 1.25}, 0.9, 0.8, red);
    part({0, 0.25, 1.28}, {0, 0.48, 1.28}, 0.34, 0.36, black);
    part({0, 0.99, 0.44}, {0, 1.03, 0.44}, 0.58, 0.04, black);
    for (double side : {-1, 1}) {
        const double swing = 0.28 * side * std::sin(PI * player.walked / STRIDE);
        part({0.1 * side, 0.02, swing}, {0.09 * side, 0.98, 0}, 0.16, 0.18, denim);
        part({0.1 * side, 0, swing + 0.04}, {0.1 * side, 0.12, swing + 0.04}, 0.13, 0.28, black);
        part({0.17 * side, 1.42, 0.04}, {0.22 * side, 1.15, 0.22}, 0.12, 0.13, shirt);
        part({0.22 * side, 1.21, 0.17}, {0.23 * side, 1, 0.47}, 0.08, 0.08, skin);
        part({0.27 * side, 1.03, 0.43}, {0.27 * side, 0.2, 1.05}, 0.035, 0.035, black);
        for (double axle : {0.98, 1.52})
            part({0.46 * side, 0, axle}, {0.46 * side, 0.24, axle}, 0.07, 0.24, black);
    }
}
