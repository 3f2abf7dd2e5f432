// The colours of sun and sky that follow from the sun's height. All are linear.
#pragma once
#include "io/settings/settings.h"

typedef struct {
    vec3s to_sun;
    vec3s sun;     // light on a surface that faces it
    vec3s ambient; // light from the whole sky on open ground, before light.ambient
    vec3s zenith, horizon;
    vec3s glow; // added to sky and haze towards the sun
    vec3s cloud_lit, cloud_shade;
} Daylight;

Daylight daylight_from(const Settings *settings);
