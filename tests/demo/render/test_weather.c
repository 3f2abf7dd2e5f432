#include "support/fixture.h"

#include "demo/render/weather.h"

enum { WIDTH = 96, HEIGHT = 54 };
static const double MONTH = 30 * 86400.0;

typedef struct {
    Particle *all; // release with free()
    size_t count;
} Particles;

// Runs a pass of its own on the uniforms and maps that the fixture's frame leaves bound.
static Particles particles_at(Fixture *fixture, double time) {
    const World *world = fixture->world;
    const Shot shot = scene_shot(world, time, WIDTH, HEIGHT);
    fixture_draw_shot(fixture, &shot);
    Gpu gpu = gpu_create(endless_heap());
    WeatherPass pass = weather_create(&gpu);
    Error error = {0};
    const DemoShaders shaders = {&(ShaderFolder){0}, renderer_grass(fixture->renderer),
                                 WITH_WEATHER};
    assert_succeeds(demo_shaders_build(&gpu, shaders, &error), error);
    SwardWind wind;
    assert_true(sward_wind_at(shaders.sward, 0, 0, &wind));
    weather_cull(
        &gpu, &pass,
        &(Frame){.relief = &world->chunks.tree,
                 .culls = world->settings.cull.frustum,
                 .wind_speed = world->settings.wind.strength > 0 ? world->settings.wind.speed : 0,
                 .cull_camera = shot.camera,
                 .time = time,
                 .wind = wind,
                 .width = WIDTH,
                 .height = HEIGHT},
        &world->settings.weather);
    Particles particles = {.count = append_counts(&gpu, &pass.append, true).total};
    assert_int_equal(particles.count, fixture_stats(fixture).particles_drawn);
    assert_true(particles.count > 100);
    particles.all = allocate(particles.count, sizeof(Particle));
    buffer_read(&pass.particles, particles.all, particles.count * sizeof(Particle));
    weather_destroy(&gpu, &pass);
    gpu_destroy(&gpu);
    return particles;
}

static vec3s place_of(Particle particle) {
    return (vec3s){{particle.x, particle.y, particle.z}};
}

// From a place to the particle nearest to it.
static vec3s to_nearest(const Particles *particles, vec3s place) {
    vec3s nearest = glms_vec3_broadcast(1000);
    for (size_t i = 0; i < particles->count; i++) {
        const vec3s step = glms_vec3_sub(place_of(particles->all[i]), place);
        if (glms_vec3_norm2(step) < glms_vec3_norm2(nearest)) nearest = step;
    }
    return nearest;
}

// Every particle near the eye must be found again a moment later, lower and downwind.
static void assert_steady_fall(Fixture *fixture, double time, float speed) {
    const float moment = 0.03f / speed;
    const Particles before = particles_at(fixture, time);
    const Particles after = particles_at(fixture, time + moment);
    vec3s sum = {0};
    float count = 0;
    for (size_t i = 0; i < before.count; i++) {
        const vec3s place = place_of(before.all[i]);
        if (glms_vec3_norm(place) > 4) continue;
        const vec3s step = to_nearest(&after, place);
        assert_true(glms_vec3_norm(step) < 0.12f);
        sum = glms_vec3_add(sum, step);
        count++;
    }
    const vec3s velocity = glms_vec3_divs(sum, count * moment);
    assert_true(count > 200);
    assert_near(velocity.y, -speed, 0.1f * speed);
    assert_true(velocity.x > 1 && fabsf(velocity.z) < 0.2f);
    free(before.all);
    free(after.all);
}

static void it_falls_with_the_wind_at_any_time_and_place(void **state) {
    (void)state;
    Fixture *fixture =
        fixture_open(NULL, "weather.kind=rain", "weather.density=3", "weather.distance=7",
                     "wind.direction=90", "cull.frustum=false", "terrain.size=16384",
                     "grass.density=0", "camera.position=8000 9 -8000", NULL);
    assert_steady_fall(fixture, 0, 8);
    assert_steady_fall(fixture, MONTH, 8);
    fixture_set(fixture, "weather.kind=snow", NULL);
    assert_steady_fall(fixture, MONTH - 0.01, 1);
    fixture_close(fixture);
}

static void it_stays_above_ground_and_does_not_repeat(void **state) {
    (void)state;
    Fixture *fixture =
        fixture_open(NULL, "weather.kind=snow", "weather.density=4", "weather.distance=12",
                     "terrain.height=6", "camera.position=0 7 6", "cull.frustum=false", NULL);
    const Particles particles = particles_at(fixture, 5);
    const vec3s eye = fixture->world->settings.camera.position.at;
    float least_clearance = INFINITY;
    int repeats = 0;
    for (size_t i = 0; i < particles.count; i++) {
        const vec3s offset = place_of(particles.all[i]), at = glms_vec3_add(offset, eye);
        least_clearance = glm_min(
            least_clearance, at.y - heightfield_height(&fixture->world->land.ground, at.x, at.z));
        const vec3s next_box = glms_vec3_add(offset, (vec3s){{WEATHER_BOX, 0, 0}});
        repeats += glms_vec3_norm(to_nearest(&particles, next_box)) < 0.1f;
    }
    assert_true(least_clearance > 0 && least_clearance < 0.1f);
    assert_true((size_t)repeats < particles.count / 30);
    free(particles.all);
    fixture_close(fixture);
}

static void it_shows_whatever_the_culling_and_is_free_when_off(void **state) {
    (void)state;
    Fixture *fixture = fixture_open(NULL, "weather.distance=12", "weather.size=4", NULL);
    const Image dry = fixture_draw(fixture, WIDTH, HEIGHT, 3);
    const size_t dry_bytes = fixture_stats(fixture).gpu_bytes;
    const char *const kinds[] = {"weather.kind=rain", "weather.kind=snow"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        fixture_set(fixture, kinds[i], NULL);
        const Image wet = fixture_draw(fixture, WIDTH, HEIGHT, 3);
        assert_true(pictures_differing(&dry, &wet, 8) > 300);
        fixture_set(fixture, "weather.kind=none", NULL);
        fixture_draw(fixture, WIDTH, HEIGHT, 3);
        assert_int_equal(fixture_stats(fixture).particles_drawn, 0);
        assert_int_equal(fixture_stats(fixture).gpu_bytes, dry_bytes);
    }
    fixture_set(fixture, kinds[0], "wind.speed=30", NULL);
    const Image culled = fixture_draw(fixture, WIDTH, HEIGHT, 3);
    const uint32_t in_view = fixture_stats(fixture).particles_drawn;
    fixture_set(fixture, "cull.frustum=false", NULL);
    const Image whole = fixture_draw(fixture, WIDTH, HEIGHT, 3);
    assert_true(fixture_stats(fixture).particles_drawn > 3 * in_view);
    assert_int_equal(pictures_differing(&culled, &whole, 0), 0);

    fixture_set(fixture, "weather.density=0", NULL);
    fixture_draw(fixture, 1, 1, 3);
    assert_int_equal(fixture_stats(fixture).particles_drawn, 0);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_falls_with_the_wind_at_any_time_and_place),
        cmocka_unit_test(it_stays_above_ground_and_does_not_repeat),
        cmocka_unit_test(it_shows_whatever_the_culling_and_is_free_when_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
