#include "grass/plan/wind.h"

#include "demo/world/camera.h"

static const double EASING_SECONDS = 0.6; // to cover 63% of a change

static double share_left(double elapsed) {
    return exp(-fmax(elapsed, 0) / EASING_SECONDS);
}

static double value_after(Easing easing, double elapsed) {
    return easing.to + (easing.from - easing.to) * share_left(elapsed);
}

static double integral_after(Easing easing, double elapsed) {
    return easing.integral + easing.to * elapsed +
           (easing.from - easing.to) * EASING_SECONDS * (1 - share_left(elapsed));
}

static Easing steady(double value) {
    return (Easing){value, value, 0};
}

static Easing redirect(Easing easing, Easing goal, double elapsed) {
    return (Easing){value_after(easing, elapsed), goal.to, integral_after(easing, elapsed)};
}

Wind wind_steady(const WindSettings *settings) {
    const vec3s heading = direction_from_angles(glm_rad(settings->direction), 0);
    const double speed = settings->strength > 0 ? settings->speed : 0;
    return (Wind){.velocity_x = steady(heading.x * speed),
                  .velocity_z = steady(heading.z * speed),
                  .sway_rate = steady(settings->sway_rate),
                  .strength = steady(settings->strength),
                  .heading_x = steady(heading.x),
                  .heading_z = steady(heading.z)};
}

Wind wind_changed(const Wind *wind, const WindSettings *settings, double time) {
    const Wind goal = wind_steady(settings);
    const double elapsed = time - wind->changed_at;
    return (Wind){.changed_at = time,
                  .velocity_x = redirect(wind->velocity_x, goal.velocity_x, elapsed),
                  .velocity_z = redirect(wind->velocity_z, goal.velocity_z, elapsed),
                  .sway_rate = redirect(wind->sway_rate, goal.sway_rate, elapsed),
                  .strength = redirect(wind->strength, goal.strength, elapsed),
                  .heading_x = redirect(wind->heading_x, goal.heading_x, elapsed),
                  .heading_z = redirect(wind->heading_z, goal.heading_z, elapsed)};
}

void wind_settle(Wind *wind) {
    wind->strength.from = wind->strength.to;
    wind->heading_x.from = wind->heading_x.to;
    wind->heading_z.from = wind->heading_z.to;
}

WindState wind_at(const Wind *wind, double time) {
    const double elapsed = time - wind->changed_at;
    return (WindState){.travel_x = integral_after(wind->velocity_x, elapsed),
                       .travel_z = integral_after(wind->velocity_z, elapsed),
                       .sway_turns = integral_after(wind->sway_rate, elapsed),
                       .strength = (float)value_after(wind->strength, elapsed),
                       .heading = {{(float)value_after(wind->heading_x, elapsed),
                                    (float)value_after(wind->heading_z, elapsed)}}};
}
