// Places are doubles. Matrices are floats, and so are only given places near the camera's origin.
#pragma once
#include <array>
#include <cmath>

constexpr double PI = 3.14159265358979;

struct Vec3 {
    double x = 0, y = 0, z = 0;
};
constexpr Vec3 UP = {0, 1, 0};

inline Vec3 operator+(Vec3 a, Vec3 b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
inline Vec3 operator*(Vec3 a, double scale) {
    return {a.x * scale, a.y * scale, a.z * scale};
}
inline Vec3 operator-(Vec3 a, Vec3 b) {
    return a + b * -1;
}
inline double dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
inline Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline double length(Vec3 a) {
    return std::sqrt(dot(a, a));
}
inline Vec3 normalize(Vec3 a) {
    return a * (1 / length(a));
}

using Mat4 = std::array<float, 16>; // column by column

inline Mat4 multiply(const float *a, const float *b) {
    Mat4 product{};
    for (int i = 0; i < 16; i++)
        for (int k = 0; k < 4; k++)
            product[i] += a[k * 4 + i % 4] * b[i / 4 * 4 + k];
    return product;
}

inline Mat4 look_at(Vec3 eye, Vec3 target) {
    const Vec3 back = normalize(eye - target), right = normalize(cross(UP, back));
    Mat4 view{};
    int row = 0;
    for (Vec3 axis : {right, cross(back, right), back}) {
        view[row] = axis.x, view[4 + row] = axis.y, view[8 + row] = axis.z;
        view[12 + row++] = -dot(axis, eye);
    }
    view[15] = 1;
    return view;
}

// It has no far plane.
inline Mat4 perspective(float fov, float aspect, float nearest) {
    const float zoom = 1 / std::tan(fov / 2);
    return {zoom / aspect, 0, 0, 0, 0, zoom, 0, 0, 0, 0, -1, -1, 0, 0, -2 * nearest, 0};
}

inline Mat4 orthographic(float half_width, float depth) {
    return {1 / half_width, 0, 0, 0, 0, 1 / half_width, 0, 0, 0, 0, -2 / depth, 0, 0, 0, -1, 1};
}
