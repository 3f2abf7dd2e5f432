#include "demo/actors/gait.h"

#include <cglm/struct.h>

static const float WALKING_STANCE = 0.6f;
static const float RUNNING_CONTACT = 0.82f; // metres that the body moves over a planted foot

Gait gait_at(float speed) {
    const float running = glm_smoothstep(1.8f, 2.3f, speed);
    const float cadence = glm_lerp(1.25f + 0.5f * speed, 2.3f + 0.15f * speed, running);
    const float running_stance = RUNNING_CONTACT * cadence / (2 * fmaxf(speed, 2.2f));
    return (Gait){.cadence = cadence,
                  .stance = glm_lerp(WALKING_STANCE, running_stance, running),
                  .running = running,
                  .track = glm_lerp(0.1f, 0.075f, running)};
}
