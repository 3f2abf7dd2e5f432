// The cameras that the suite looks through.
#pragma once
#include "demo/render/renderer.h"

typedef enum {
    AIM_AS_SCENE, // the scene's own camera
    AIM_BY_PITCH, // at its place and bearing, with `altitude` and `pitch`
    AIM_LONG_LENS // likewise, at far ground, with distances that suit the grass's height
} SuiteAim;

typedef struct {
    const char *name;
    SuiteAim aim;
    float altitude; // metres above the ground
    float pitch;    // degrees above the horizon
} SuiteView;

// Ends with a null name.
extern const SuiteView SUITE_VIEWS[];
#define SUITE_VIEW_NAMES "scene, eye, ankle, raised, high, down or long-lens"

// `scene` is the shot through the scene's own camera.
Shot suite_view_shot(const SuiteView *view, const World *world, Shot scene);
