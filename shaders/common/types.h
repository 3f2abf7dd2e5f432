// The headers under shaders/ are compiled as C and as GLSL. These names mean the same in both.
// In a uniform block, start a Float3 or Float4 on a multiple of 16 bytes and a Float2 on one of 8.
#ifndef COMMON_TYPES_H
#define COMMON_TYPES_H

#ifdef GL_core_profile
#define Uint uint
#define Float2 vec2
#define Float3 vec3
#define Float4 vec4
#define Float4x4 mat4
#define SHARED_FUNCTION
#define SHARED_FLOOR floor
#define SHARED_SIN sin
#define SHARED_POW pow
#define SHARED_ENUM const int
#define SHARED_ENUM_END(name) ;
#define SHARED_STRUCT(name) struct name
#define SHARED_SIZE(name, bytes)
#else
#include <math.h>
#include <stdint.h>
typedef uint32_t Uint;
typedef struct {
    float x, y;
} Float2;
typedef struct {
    float x, y, z;
} Float3;
typedef struct {
    float x, y, z, w;
} Float4;
typedef struct {
    Float4 columns[4];
} Float4x4;
#define SHARED_FUNCTION static inline
#define SHARED_FLOOR floorf
#define SHARED_SIN sinf
#define SHARED_POW powf
// clang-format off
#define SHARED_ENUM typedef enum {
#define SHARED_ENUM_END(name) } name;
// clang-format on
#define SHARED_STRUCT(name) \
    typedef struct name name; \
    struct name
#define SHARED_SIZE(name, bytes) _Static_assert(sizeof(name) == (bytes), #name);
#endif

#endif
