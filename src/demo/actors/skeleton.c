#include "demo/actors/skeleton.h"

// Metres.
static const float THIGH = 0.44f, SHIN = 0.43f, UPPER_ARM = 0.29f, FOREARM = 0.26f;
static const float HIP_OFFSET = 0.088f, SHOULDER_OFFSET = 0.18f;
static const float HEEL_TO_BALL = 0.195f, BALL_TO_TOE = 0.075f, HEEL_TO_ANKLE = 0.06f;
static const float ANKLE_HEIGHT = 0.08f;
static const float LONGEST_LEG = 0.866f; // a knee never quite locks
static const float PUSH_OFF = 0.95f;     // radians that the heel has risen as a foot leaves

// What every part's pose follows from.
typedef struct {
    const Motion *motion;
    const Heightfield *ground;
    double steps;
    float running, vigour; // the second is 0 at rest and 1 at a sprint
    float swing;           // 1 with the right leg forward, -1 with the left; less at a stroll
    vec3s right, forward;
} Stride;

typedef struct {
    Waypoint footing;
    float pitch, toe_pitch; // radians, toes down
    float lift;             // metres
} Footwork;

typedef struct {
    Chain sole;
    vec3s ankle;
    float slack; // metres that it may be drawn towards the hip, once it is in the air
} Foot;

static float side_of(int index) {
    return index == 0 ? 1 : -1;
}

static vec3s level(vec2s direction) {
    return (vec3s){{direction.x, 0, direction.y}};
}

// `a` turned towards `b`, which is at right angles to it.
static vec3s turned(vec3s a, vec3s b, float angle) {
    return glms_vec3_muladds(b, sinf(angle), glms_vec3_scale(a, cosf(angle)));
}

static float wave(double turns) {
    return (float)cos(2 * GLM_PI * (turns - floor(turns)));
}

// Rises from 0 and falls back as `t` goes to 1; an `early` above 0 brings the top forward.
static float hump(float t, float early) {
    t += early * t * (1 - t);
    return 4 * t * (1 - t);
}

// A foot lands on its heel, lies flat, and peels off from the ball; then it swings to its next
// print.
static Footwork footwork(const Stride *stride, int index) {
    const Motion *motion = stride->motion;
    const float side = side_of(index), stance = motion->gait.stance;
    if (motion->speed == 0) return (Footwork){.footing = motion_footing(motion, 0, 1.5f * side)};
    const double landed = 2 * floor((stride->steps - index) / 2) + index;
    const float cycle = (float)(stride->steps - landed) / 2;
    const float pace = glm_smoothstep(-0.5f, 1.2f, (float)motion->speed);
    const float strike = -pace * glm_lerp(0.3f, 0.12f, stride->running),
                push = pace * (PUSH_OFF + 0.2f * stride->running);
    if (cycle < stance) {
        const float t = cycle / stance, peeled = fmaxf(t - 0.5f, 0) * 2;
        const float pitch = strike * (1 - glm_smoothstep(0, 0.2f, t)) + push * peeled * peeled;
        return (Footwork){motion_footing(motion, landed, side), pitch, fminf(pitch, 0), 0};
    }
    const float t = (cycle - stance) / (1 - stance);
    const float along = glm_lerp(glm_smooth(t), t, 0.2f * stride->running);
    const float kick = stride->running * (0.42f + 1.1f * stride->vigour) * hump(t, 0.8f);
    const float pitch =
        glm_lerp(push, strike, glm_smoothstep(0.05f, 0.9f, t)) + 0.9f * kick * (1 - t);
    const float toe_pitch = pitch - push * (1 - glm_smoothstep(0, 0.35f, t));
    const float toe_drop = BALL_TO_TOE * fmaxf(sinf(toe_pitch), 0);
    return (Footwork){motion_footing(motion, landed + 2 * along, side), pitch, toe_pitch,
                      fmaxf(0.03f * hump(t, 0) + 0.3f * kick, toe_drop)};
}

static Foot place_foot(const Heightfield *ground, Footwork work) {
    const float half = (HEEL_TO_BALL + BALL_TO_TOE) / 2;
    vec3s heel = on_ground(ground, waypoint_offset(work.footing, -half, 0), work.lift);
    const vec3s ahead = on_ground(ground, waypoint_offset(work.footing, half, 0), work.lift);
    const vec3s flat = glms_vec3_normalize(glms_vec3_sub(ahead, heel));
    const vec3s right = glms_vec3_crossn(level(work.footing.forward), GLMS_YUP);
    const vec3s down = glms_vec3_cross(flat, right), along = turned(flat, down, work.pitch);
    // It turns about whichever end is on the ground.
    if (work.pitch > 0) heel = glms_vec3_muladds(glms_vec3_sub(flat, along), HEEL_TO_BALL, heel);
    const vec3s ball = glms_vec3_muladds(along, HEEL_TO_BALL, heel);
    const vec3s toe = glms_vec3_muladds(turned(flat, down, work.toe_pitch), BALL_TO_TOE, ball);
    return (Foot){{{heel, ball, toe}, right, right},
                  glms_vec3_muladds(glms_vec3_cross(right, along), ANKLE_HEIGHT,
                                    glms_vec3_muladds(along, HEEL_TO_ANKLE, heel)),
                  0.8f * work.lift};
}

static Foot within_reach(Foot foot, vec3s hip) {
    const vec3s to_hip = glms_vec3_sub(hip, foot.ankle);
    const vec3s move = glms_vec3_scale_as(to_hip, fmaxf(glms_vec3_norm(to_hip) - LONGEST_LEG, 0));
    foot.ankle = glms_vec3_add(foot.ankle, move);
    for (int joint = 0; joint < 3; joint++)
        foot.sole.joints[joint] = glms_vec3_add(foot.sole.joints[joint], move);
    return foot;
}

// The knee goes where both bones keep their length, on the forward side.
static Chain bend_leg(vec3s hip, vec3s ankle, vec3s right) {
    const vec3s along = glms_vec3_normalize(glms_vec3_sub(ankle, hip));
    const float span = fmaxf(glms_vec3_distance(hip, ankle), 0.05f);
    const float down = (span * span + THIGH * THIGH - SHIN * SHIN) / (2 * span);
    const float out = sqrtf(fmaxf(THIGH * THIGH - down * down, 0));
    const vec3s knee =
        glms_vec3_muladds(glms_vec3_crossn(right, along), out, glms_vec3_muladds(along, down, hip));
    return (Chain){{hip, knee, ankle}, right, right};
}

// The tangent of the lean into a turn, as a level vector.
static vec3s bank_at(const Actor *figure, double time) {
    const float span = 0.3f; // seconds
    const vec2s chord = glms_vec2_lerp(actor_waypoint(figure, time - span).at,
                                       actor_waypoint(figure, time + span).at, 0.5f);
    const vec2s inwards = glms_vec2_sub(chord, actor_waypoint(figure, time).at);
    const float lean = 1.5f * glms_vec2_norm(inwards) / (span * span * 9.81f);
    return glms_vec3_scale_as(level(inwards), 0.3f * tanhf(lean / 0.3f));
}

// Metres: on a slope the downhill foot is further away.
static float slope_crouch(const Stride *stride, vec2s at) {
    const vec3s normal = heightfield_normal(stride->ground, at.x, at.y, 0.5f);
    return 0.4f * fabsf(glms_vec3_dot(normal, stride->forward));
}

// A walker is highest over the planted foot and a runner lowest. Either sinks to reach its feet.
static vec3s place_pelvis(const Stride *stride, vec2s at, vec3s bank, vec3s hip_line,
                          const Foot feet[2]) {
    const float stance = stride->motion->gait.stance;
    const float pace = glm_smoothstep(0, 1.5f, (float)stride->motion->speed);
    const float bob = wave(stride->steps - 0.85f * stance);
    const float height =
        glm_lerp(0.94f + pace * (0.018f * bob - 0.014f), 0.912f - 0.03f * bob, stride->running);
    const double sway_turns =
        stride->motion->speed > 0 ? (stride->steps - stance) / 2 : stride->steps / 7;
    vec3s pelvis = glms_vec3_muladds(
        bank, 0.8f, on_ground(stride->ground, at, height - pace * slope_crouch(stride, at)));
    pelvis = glms_vec3_muladds(stride->right,
                               glm_lerp(0.022f, 0.01f, stride->running) * wave(sway_turns), pelvis);
    for (int i = 0; i < 2; i++) {
        const vec3s hip = glms_vec3_muladds(hip_line, side_of(i) * HIP_OFFSET, pelvis);
        const float apart =
            glms_vec2_distance2(seen_from_above(hip), seen_from_above(feet[i].ankle));
        pelvis.y = fminf(pelvis.y, feet[i].ankle.y + feet[i].slack +
                                       sqrtf(fmaxf(LONGEST_LEG * LONGEST_LEG - apart, 0.1f)));
    }
    return pelvis;
}

// Each arm swings against the leg on its side, and a runner's is bent and crosses the chest.
static Chain swing_arm(const Stride *stride, const Chain *trunk, int index) {
    const float side = side_of(index), running = stride->running, ahead = -side * stride->swing;
    const vec3s up = glms_vec3_normalize(glms_vec3_sub(trunk->joints[2], trunk->joints[1]));
    const vec3s front = glms_vec3_crossn(up, trunk->last_right), right = glms_vec3_cross(front, up);
    const vec3s shoulder = glms_vec3_muladds(right, side * SHOULDER_OFFSET,
                                             glms_vec3_muladds(up, -0.088f, trunk->joints[2]));
    const float raised =
        ahead * glm_lerp(0.3f, 0.48f + 0.55f * stride->vigour, running) - 0.05f - 0.17f * running;
    const float bent = glm_lerp(0.28f, 1.65f, running) + 0.18f * ahead;
    const vec3s down = glms_vec3_negate(up);
    const vec3s upper = turned(turned(down, front, raised), right, side * (0.14f + 0.1f * running));
    const vec3s lower = turned(turned(down, front, raised + bent), right,
                               side * (0.06f - running * (0.2f + 0.2f * ahead)));
    const vec3s elbow = glms_vec3_muladds(upper, UPPER_ARM, shoulder);
    return (Chain){{shoulder, elbow, glms_vec3_muladds(lower, FOREARM, elbow)}, right, right};
}

// The shoulders twist against the hips, and the head stays more upright than the trunk.
static void pose_upper_body(Skeleton *skeleton, const Stride *stride, vec3s pelvis, vec3s hip_line,
                            vec3s bank) {
    const float lean = 0.02f + stride->running * (0.11f + 0.2f * stride->vigour);
    const vec3s upright = glms_vec3_normalize(glms_vec3_add(GLMS_YUP, bank));
    const vec3s rib = glms_vec3_muladds(turned(upright, stride->forward, lean), 0.25f, pelvis);
    const vec3s neck = glms_vec3_muladds(turned(upright, stride->forward, 1.3f * lean), 0.33f, rib);
    const float twist = -stride->swing * glm_lerp(0.08f, 0.28f, stride->running);
    skeleton->trunk =
        (Chain){{pelvis, rib, neck}, hip_line, turned(stride->right, stride->forward, twist)};

    const vec3s up = turned(glms_vec3_normalize(glms_vec3_muladds(bank, 0.4f, GLMS_YUP)),
                            stride->forward, 0.8f * lean);
    const vec3s chin =
        glms_vec3_muladds(stride->forward, 0.02f, glms_vec3_muladds(up, 0.03f, neck));
    const vec3s ears = turned(stride->right, stride->forward, 0.2f * twist);
    skeleton->head =
        (Chain){{chin, glms_vec3_muladds(up, 0.118f, chin), glms_vec3_muladds(up, 0.236f, chin)},
                ears,
                ears};
    for (int i = 0; i < 2; i++)
        skeleton->arms[i] = swing_arm(stride, &skeleton->trunk, i);
}

Skeleton skeleton_of(const Actor *figure, const Heightfield *ground, double time) {
    const Motion *motion = &figure->motion;
    const Waypoint place = actor_waypoint(figure, time);
    const double steps = motion_steps(motion, time);
    const float speed = (float)motion->speed, running = motion->gait.running;
    const Stride stride = {.motion = motion,
                           .ground = ground,
                           .steps = steps,
                           .running = running,
                           .vigour = glm_percentc(2, 8, speed),
                           .swing =
                               glm_smoothstep(0, 1.5f, speed) * wave((steps + 0.3 * running) / 2),
                           .right = glms_vec3_cross(level(place.forward), GLMS_YUP),
                           .forward = level(place.forward)};
    const Foot feet[] = {place_foot(ground, footwork(&stride, 0)),
                         place_foot(ground, footwork(&stride, 1))};
    const vec3s bank = bank_at(figure, time);
    const vec3s hip_line = turned(stride.right, stride.forward, 0.14f * stride.swing);
    const vec3s pelvis = place_pelvis(&stride, place.at, bank, hip_line, feet);

    Skeleton skeleton;
    for (int i = 0; i < 2; i++) {
        const vec3s hip = glms_vec3_muladds(hip_line, side_of(i) * HIP_OFFSET, pelvis);
        const Foot foot = within_reach(feet[i], hip);
        const vec3s knee_line = glms_vec3_lerp(stride.right, foot.sole.first_right, 0.5f);
        skeleton.legs[i] = bend_leg(hip, foot.ankle, knee_line);
        skeleton.feet[i] = foot.sole;
    }
    pose_upper_body(&skeleton, &stride, pelvis, hip_line, bank);
    return skeleton;
}
