// The governor against simulated machines.
#include "demo/window/governor.h"
#include "support/test.h"

#include <math.h>

// Seconds a frame at full quality, by what they are spent on.
typedef struct {
    double fixed, blades, pixels;
    double refresh; // 0 for no vsync
    double jitter;  // share of the frame time, either way
} Machine;

typedef struct {
    int changes;
    double last_change;  // seconds
    double late_seconds; // spent in frames that missed the target
} Run;

static double frame_time(const Machine *machine, Quality quality, double noise) {
    double area = quality.scale * quality.scale;
    double samples = quality.max_samples ? quality.max_samples : 4;
    double work = machine->fixed + machine->blades * (1 - quality.density_cut) * area +
                  machine->pixels * area * (1 + samples) / 5;
    work *= 1 + machine->jitter * noise;
    return machine->refresh > 0 ? ceil(work / machine->refresh) * machine->refresh : work;
}

static Run simulate(Governor *governor, const Machine *machine, float target, double seconds) {
    Run run = {0};
    double now = 0;
    for (int i = 0; now < seconds; i++) {
        int level = governor->level;
        double frame = frame_time(machine, governor_quality(governor), sin(i * 12.9898));
        governor_update(governor, frame, machine->refresh, target);
        now += frame;
        if (frame > 1.2 / target) run.late_seconds += frame;
        if (governor->level != level) {
            run.changes++;
            run.last_change = now;
        }
    }
    return run;
}

static void a_fast_machine_is_left_alone(void **state) {
    (void)state;
    Machine machine = {0.001, 0.003, 0.003, 1 / 60.0, 0.1};
    const float targets[] = {30, 60, 240}; // the last is beyond the display
    for (int i = 0; i < 3; i++)
        assert_int_equal(simulate(&(Governor){0}, &machine, targets[i], 60).changes, 0);
}

static void a_hitch_is_ignored(void **state) {
    (void)state;
    Governor governor = {0};
    for (int i = 0; i < 1000; i++) {
        governor_update(&governor, i % 50 == 1 ? 2 : 0.016, 0, 30);
        assert_int_equal(governor.level, 0);
    }
}

static void density_goes_first_then_samples_then_scale(void **state) {
    (void)state;
    Quality before = governor_quality(&(Governor){0});
    assert_true(before.density_cut == 0 && before.max_samples == 0 && before.scale == 1);
    for (Governor governor = {.level = 1}; before.scale == 1; governor.level++) {
        Quality now = governor_quality(&governor);
        assert_true(now.density_cut > 0);
        if (now.scale < 1) assert_int_equal(before.max_samples, 1);
        if (now.max_samples > 0) assert_true(before.density_cut > 0);
        before = now;
    }
}

static void three_frames_a_second_converges_in_seconds(void **state) {
    (void)state;
    Machine machine = {0.005, 0.13, 0.2, 0, 0.05};
    Governor governor = {0};
    Run run = simulate(&governor, &machine, 30, 120);
    assert_true(run.last_change < 5);
    assert_true(frame_time(&machine, governor_quality(&governor), 0) < 1.1 / 30);
}

static void every_machine_settles_on_the_target(void **state) {
    (void)state;
    for (int i = 0; i < 240; i++) {
        double load = 0.012 * pow(1.11, i % 20), blade_share = 0.1 + 0.4 * (i / 20 % 3);
        float target = i / 60 % 2 ? 60 : 30;
        Machine machine = {0.002, load * blade_share, load * (1 - blade_share),
                           i / 120 ? 1 / 60.0 : 0, 0.02};
        Governor governor = {0};
        simulate(&governor, &machine, target, 30);
        Run run = simulate(&governor, &machine, target, 600);
        assert_in_range(run.changes, 0, 6);         // ever rarer trials of the next level up
        assert_true(run.late_seconds < 0.18 * 600); // one frame in ten may take twice as long
    }
}

static void quality_returns_when_the_load_falls(void **state) {
    (void)state;
    for (int vsync = 0; vsync < 2; vsync++) {
        Machine heavy = {0.002, 0.04, 0.04, vsync / 60.0, 0.02};
        Machine light = {0.002, 0.003, 0.003, vsync / 60.0, 0.02};
        Governor governor = {0};
        simulate(&governor, &heavy, 60, 10);
        assert_true(governor.level > 0);
        simulate(&governor, &light, 60, 30);
        assert_int_equal(governor.level, 0);
    }
}

static void a_target_of_zero_restores_full_quality(void **state) {
    (void)state;
    Governor governor = {.level = 5};
    governor_update(&governor, 1, 0, 0);
    assert_int_equal(governor.level, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fast_machine_is_left_alone),
        cmocka_unit_test(a_hitch_is_ignored),
        cmocka_unit_test(density_goes_first_then_samples_then_scale),
        cmocka_unit_test(three_frames_a_second_converges_in_seconds),
        cmocka_unit_test(every_machine_settles_on_the_target),
        cmocka_unit_test(quality_returns_when_the_load_falls),
        cmocka_unit_test(a_target_of_zero_restores_full_quality),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
