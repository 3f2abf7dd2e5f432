// How far the wind has blown. What it does to a blade is in shaders/grass/shared/wind.h.
//
// Shaders are given distances and phases, not speeds and time. So sway stays smooth however large
// the time grows, and a change of speed or direction carries on from where the pattern was.
#pragma once
#include "grass/field/noise_maps.h"
#include "grass/field/style.h"
#include "grass/shared/wind.h"

// A value that eases from `from` to `to`, and its integral over time.
typedef struct {
    double from, to;
    double integral; // when the easing began
} Easing;

typedef struct {
    double changed_at;             // seconds
    Easing velocity_x, velocity_z; // metres a second
    Easing sway_rate;              // turns a second
    Easing strength, heading_x, heading_z;
} Wind;

typedef struct {
    double travel_x, travel_z; // metres since time 0
    double sway_turns;
    float strength;
    vec2s heading; // unit X and Z, but shorter while the wind turns
} WindState;

// A wind that has always blown like this.
Wind wind_steady(const WindStyle *settings);
// A wind that is the same as `wind` at `time`, and takes up the settings over the next second or
// two.
Wind wind_changed(const Wind *wind, const WindStyle *settings, double time);
// Takes up the new strength and heading at once: for when time stands still.
void wind_settle(Wind *wind);
WindState wind_at(const Wind *wind, double time);
// For a space whose origin is at this X and Z of the world.
WindUniforms wind_uniforms(const WindStyle *settings, const WindState *wind, double x, double z);

typedef struct {
    vec2s bend;
    float gust;
} Blow;

// What the average blade at that origin feels.
Blow wind_blow(const WindUniforms *wind, const Image *gusts);
