// What moves the grass: bodies, presses and the wind.
#include "grass/instance.h"

#include <string.h>

static const float LONGEST_REACH = BODY_LANES / 2.0f; // metres

bool sward_set_bodies(Sward *sward, const SwardBody *bodies, size_t count) {
    if (!sward || count > SWARD_MAX_BODIES || (count > 0 && !bodies))
        return refuse_call(sward, "sward_set_bodies: give an array of up to %d", SWARD_MAX_BODIES);
    for (size_t i = 0; i < count; i++) {
        if (!doubles_within(bodies[i].position, 3, WORLD_REACH) ||
            !floats_within(bodies[i].velocity, 3, 1e6f))
            return refuse_call(
                sward, "bodies[%d]: its position or velocity is a NaN, or far too large", (int)i);
        if (!(bodies[i].reach > 0 && bodies[i].reach <= LONGEST_REACH))
            return refuse_call(sward, "bodies[%d].reach: it must be above 0, and up to %g m",
                               (int)i, LONGEST_REACH);
    }
    if (count > 0) memcpy(sward->presses.bodies, bodies, count * sizeof *bodies);
    sward->presses.body_count = count;
    sward->pressed = true;
    note_change(sward);
    return true;
}

static bool check_press(Sward *sward, const SwardPress *press, double time) {
    if (!sward || !press) return refuse_call(sward, "sward_press: the press is NULL");
    if ((unsigned)press->shape > SWARD_RIGHT_FOOT)
        return refuse_call(sward, "%d is no SwardPressShape", (int)press->shape);
    if (!doubles_within(press->from, 2, WORLD_REACH) ||
        !doubles_within(press->to, 2, WORLD_REACH) || !isfinite(time))
        return refuse_call(sward, "press: its place or time is a NaN, or far too large");
    if (!(press->pressure > 0 && press->pressure <= 1))
        return refuse_call(sward, "press.pressure: it must be above 0, and up to 1");
    if (!(press->softness >= 0 && press->softness <= LONGEST_REACH))
        return refuse_call(sward, "press.softness: it must be from 0 to %g m", LONGEST_REACH);
    const double length = hypot(press->to[0] - press->from[0], press->to[1] - press->from[1]);
    if (press->shape != SWARD_TRACK)
        return (length > 0 && length <= LONGEST_REACH) ||
               refuse_call(sward, "press: a foot's heel and toe must be apart, by up to %g m",
                           LONGEST_REACH);
    return (press->radius > 0 && press->radius <= LONGEST_REACH) ||
           refuse_call(sward, "press.radius: it must be above 0, and up to %g m", LONGEST_REACH);
}

bool sward_press(Sward *sward, const SwardPress *press, double time) {
    if (!check_press(sward, press, time)) return false;
    presses_add(&sward->heap, &sward->presses, press, fmin(time, sward->time),
                sward->time - sward->style.trample.recovery);
    sward->pressed = true;
    note_change(sward);
    return !sward->heap.exhausted || finish_call(sward, &(Error){0});
}

void sward_clear_presses(Sward *sward) {
    if (!sward) return;
    presses_rewind(&sward->presses, -INFINITY);
    note_change(sward);
}

bool sward_wind_at(Sward *sward, double x, double z, SwardWind *wind) {
    if (!sward || !wind || !doubles_within((double[]){x, z}, 2, WORLD_REACH))
        return refuse_call(
            sward, "sward_wind_at: the result is NULL, or the place is a NaN or far too large");
    sward->to_upload |= field_bake_noise(&sward->heap, &sward->field,
                                         (uint32_t)sward->style.scene.seed, sward->jobs);
    if (sward->heap.exhausted) return finish_call(sward, &(Error){0});
    const WindState state = wind_at(&sward->wind, sward->time);
    const WindUniforms uniforms = wind_uniforms(&sward->style.wind, &state, x, z);
    const Blow blow = wind_blow(&uniforms, &sward->field.noise.gusts);
    *wind = (SwardWind){{blow.bend.x, blow.bend.y},
                        blow.gust,
                        state.strength,
                        {state.heading.x, state.heading.y},
                        {state.travel_x, state.travel_z},
                        state.sway_turns};
    return true;
}

void sward_settle_wind(Sward *sward, bool restart) {
    if (!sward) return;
    if (restart) sward->wind = wind_steady(&sward->style.wind);
    sward->wind_seen &= !restart;
    wind_settle(&sward->wind);
    note_change(sward);
}
