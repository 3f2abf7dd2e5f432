#include "support/test.h"

#include "demo/actors/actor_mesh.h"
#include "demo/actors/figure_mesh.h"
#include "demo/actors/mark_search.h"
#include "demo/actors/skeleton.h"
#include "io/files/memory.h"
#include "io/scene/hills.h"
#include "support/scratch.h"

static const double THIRTY_DAYS = 30 * 86400.0;

// One figure on hills, and its ball.
typedef struct {
    Settings settings;
    Heightfield ground;
    Actors actors;
    Surroundings around;
    Player *player;
} Cast;

static void rebuild(Cast *cast, float speed) {
    cast->settings.actor[0].speed = speed;
    actors_build(&cast->actors, &cast->settings, &cast->ground);
}

static void flatten(Cast *cast) {
    heightfield_destroy(&cast->ground);
    cast->ground = hills_generate((vec2s){{200, 200}}, 0, 40, 1, (Jobs){0});
    rebuild(cast, 4);
}

static int set_up(void **state) {
    Cast *cast = *state = allocate(1, sizeof *cast);
    settings_default(&cast->settings);
    ActorSettings *sections = cast->settings.actor;
    sections[0].kind = ACTOR_FIGURE;
    sections[0].route = (vec2s){{40, 20}};
    sections[1].kind = ACTOR_BALL;
    sections[1].dribbler = 1;
    cast->ground = hills_generate((vec2s){{200, 200}}, 8, 40, 1, (Jobs){0});
    cast->around = (Surroundings){&cast->actors, &cast->ground, 0.05f};
    cast->player = player_create();
    rebuild(cast, 4);
    return 0;
}

static int tear_down(void **state) {
    Cast *cast = *state;
    player_destroy(cast->player);
    heightfield_destroy(&cast->ground);
    free(cast);
    return 0;
}

typedef struct {
    Mark marks[4096];
    int count;
    unsigned kinds; // a bit for each MarkKind wanted
} Found;

enum { FEET = 1 << MARK_LEFT_FOOT | 1 << MARK_RIGHT_FOOT, EVERY_KIND = 15 };

static void keep(void *context, const Mark *mark) {
    Found *found = context;
    if (!(found->kinds >> mark->kind & 1)) return;
    assert_true(found->count < (int)COUNT_OF(found->marks));
    found->marks[found->count++] = *mark;
}

static void find_marks(const Cast *cast, double after, double until, Found *found) {
    marks_search(&cast->around, cast->player, &(MarkSearch){after, until, 0, keep, found});
}

static int count_marks(const Cast *cast, unsigned kinds, double after, double until) {
    Found found = {.kinds = kinds};
    find_marks(cast, after, until, &found);
    return found.count;
}

static float altitude(const Cast *cast, vec3s point) {
    return point.y - heightfield_height(&cast->ground, point.x, point.z);
}

static void assert_planted(const Cast *cast, const Mark *print) {
    const Actor *figure = &cast->actors.all[0];
    const double seconds = 2 * figure->motion.gait.stance / figure->motion.gait.cadence;
    const vec2s under_ball = glms_vec2_lerp(print->from, print->to, 0.7f);
    vec3s first = {0};
    for (int tenth = 2; tenth < 10; tenth++) {
        const Skeleton pose =
            skeleton_of(figure, &cast->ground, print->time + seconds * tenth / 10);
        const vec3s ball = pose.feet[print->kind == MARK_LEFT_FOOT].joints[1];
        if (tenth == 2) first = ball;
        assert_true(glms_vec3_distance(ball, first) < 0.001f);
        assert_true(glms_vec2_distance(seen_from_above(ball), under_ball) < 0.03f);
        assert_near(altitude(cast, ball), 0, 0.015f);
    }
}

static void feet_stay_on_their_prints_even_after_thirty_days(void **state) {
    Cast *cast = *state;
    for (int trial = 0; trial < 8; trial++) {
        const double start = trial % 2 * THIRTY_DAYS;
        rebuild(cast, (float[]){0.6f, 1.4f, 4, 9}[trial / 2]);
        Found found = {.kinds = FEET};
        find_marks(cast, start, start + 20, &found);
        assert_true(found.count > 25);
        for (int i = 0; i < found.count; i++) {
            assert_planted(cast, &found.marks[i]);
            if (i > 0) assert_int_not_equal(found.marks[i].kind, found.marks[i - 1].kind);
        }
    }
}

static void legs_keep_their_length_and_never_jump(void **state) {
    Cast *cast = *state;
    for (int speed = 0; speed <= 10; speed++) {
        rebuild(cast, (float)speed);
        Skeleton last = skeleton_of(&cast->actors.all[0], &cast->ground, THIRTY_DAYS);
        for (int frame = 1; frame < 4000; frame++) {
            const Skeleton pose =
                skeleton_of(&cast->actors.all[0], &cast->ground, THIRTY_DAYS + frame / 500.0);
            const vec3s *leg = pose.legs[0].joints;
            assert_near(glms_vec3_distance(leg[0], leg[1]), 0.44f, 0.01f);
            assert_near(glms_vec3_distance(leg[1], leg[2]), 0.43f, 0.01f);
            for (int joint = 0; joint < 3; joint++)
                assert_true(glms_vec3_distance(leg[joint], last.legs[0].joints[joint]) <
                            0.02f + 0.006f * (float)speed);
            last = pose;
        }
    }
}

static void only_a_runner_leaves_the_ground(void **state) {
    Cast *cast = *state;
    flatten(cast);
    for (int running = 0; running < 2; running++) {
        rebuild(cast, running ? 5 : 1.4f);
        bool flew = false;
        for (int frame = 0; frame < 200; frame++) {
            const Skeleton pose = skeleton_of(&cast->actors.all[0], &cast->ground, frame / 100.0);
            float lowest = 1;
            for (int i = 0; i < 6; i++)
                lowest = fminf(lowest, pose.feet[i / 3].joints[i % 3].y);
            assert_true(lowest > -0.01f);
            flew |= lowest > 0.02f;
        }
        assert_int_equal(flew, running);
    }
}

static void a_dribbled_ball_stays_ahead_and_does_not_slip(void **state) {
    Cast *cast = *state;
    flatten(cast);
    const Actor *figure = &cast->actors.all[0], *ball = &cast->actors.all[1];
    for (int frame = 0; frame < 300; frame++) {
        const double time = THIRTY_DAYS + frame * 0.1;
        const Ball now = actor_ball(ball, &cast->ground, time);
        const Ball next = actor_ball(ball, &cast->ground, time + 0.002);
        const vec3s touching =
            glms_quat_rotatev(glms_quat_inv(now.orientation), (vec3s){{0, -BALL_RADIUS, 0}});
        const vec3s moved =
            glms_vec3_add(next.centre, glms_quat_rotatev(next.orientation, touching));
        const float travel = glms_vec3_distance(now.centre, next.centre);
        assert_true(glms_vec2_distance(seen_from_above(moved), seen_from_above(now.centre)) <
                    0.05f * travel);

        const Waypoint place = actor_waypoint(figure, time);
        const float lead =
            glms_vec2_dot(glms_vec2_sub(seen_from_above(now.centre), place.at), place.forward);
        assert_true(lead > 0.5f && lead < 1.5f);
    }
}

static void a_lap_takes_its_lap_time(void **state) {
    Cast *cast = *state;
    cast->settings.actor[0].lap_time = 30;
    rebuild(cast, 0);
    const vec2s start = actor_waypoint(&cast->actors.all[0], 0).at;
    assert_true(glms_vec2_distance(start, actor_waypoint(&cast->actors.all[0], 15).at) > 35);
    assert_true(glms_vec2_distance(start, actor_waypoint(&cast->actors.all[0], THIRTY_DAYS).at) <
                0.001f);
}

static void searches_in_pieces_miss_no_mark(void **state) {
    Cast *cast = *state;
    cast->around.grass_height = 0.5f;
    cast->settings.actor[0].position.x = 20;
    rebuild(cast, 4);
    int in_pieces = 0;
    for (int frame = 0; frame < 700; frame++)
        in_pieces += count_marks(cast, EVERY_KIND, frame / 14.0, (frame + 1) / 14.0);
    Found all = {.kinds = EVERY_KIND};
    find_marks(cast, 0, 50, &all);
    assert_int_equal(in_pieces, all.count);
    assert_true(all.count > 400);
}

static void a_scene_holds_sixty_four_actors(void **state) {
    Cast *cast = *state;
    Error too_many = {0}, no_figure = {0};
    cast->settings.actor[0].count = 63;
    assert_true(actors_check(&cast->settings, &too_many));
    rebuild(cast, 4);
    assert_int_equal(cast->actors.count, 64);
    cast->settings.actor[0].count = 64;
    assert_false(actors_check(&cast->settings, &too_many));
    assert_contains(too_many.text, "65 actors");
    cast->settings.actor[0].kind = ACTOR_NONE;
    assert_false(actors_check(&cast->settings, &no_figure));
    assert_contains(no_figure.text, "actor2.dribbler");
}

static void figures_are_life_size_and_cheaper_far_away(void **state) {
    Cast *cast = *state;
    flatten(cast);
    rebuild(cast, 0);
    Mesh mesh = {0};
    View view = {.camera.position = {{0, 1, 3}}, .pixel_angle = 0.001f};
    actor_mesh_fill(&mesh, &cast->around, NULL, &view, 0);
    const size_t near_indices = mesh.index_count;
    assert_near(mesh.pieces[0].bounds.low.y, 0, 0.01f);
    assert_near(mesh.pieces[0].bounds.high.y, 1.8f, 0.03f);
    assert_near(mesh.pieces[mesh.piece_count - 1].bounds.high.y, 2 * BALL_RADIUS, 0.005f);
    view.camera.position.z = 60;
    actor_mesh_fill(&mesh, &cast->around, NULL, &view, 0);
    assert_in_range(mesh.index_count, 600, near_indices / 5);
    mesh_destroy(&mesh);
}

// Square metres, weighted by how blue they are, of the triangles whose height is in a range.
static float blue_area(const Mesh *mesh, Range heights) {
    float area = 0;
    for (size_t i = 0; i < mesh->index_count; i += 3) {
        const MeshVertex *corner = &mesh->vertices[mesh->indices[i]];
        if (corner->position.y < heights.low || corner->position.y > heights.high) continue;
        const vec3s sides = glms_vec3_cross(
            glms_vec3_sub(mesh->vertices[mesh->indices[i + 1]].position, corner->position),
            glms_vec3_sub(mesh->vertices[mesh->indices[i + 2]].position, corner->position));
        area += glms_vec3_norm(sides) / 2 *
                glm_max((float)(corner->colour[2] - corner->colour[0]) / 255, 0);
    }
    return area;
}

static void numbers_and_trim_fade_in_as_a_figure_nears(void **state) {
    Cast *cast = *state;
    cast->settings.actor[0].number = 88;
    cast->settings.actor[0].shirt = cast->settings.actor[0].socks = (vec3s){{0, 0, 0}};
    cast->settings.actor[0].shorts = (vec3s){{0, 0, 1}};
    flatten(cast);
    rebuild(cast, 0);
    const Actor *figure = &cast->actors.all[0];
    const Skeleton pose = skeleton_of(figure, &cast->ground, 0);
    const Range shirt = {1.1f, 1.6f}, sock_tops = {0.2f, 0.55f};
    Mesh mesh = {0};
    for (int part = 0; part < 2; part++) {
        float area = 0, largest_step = 0;
        for (int step = 0; step < 350; step++) {
            mesh_clear(&mesh);
            mesh_figure(&mesh, figure, &pose, 5 * powf(1.01f, (float)step));
            const float now = blue_area(&mesh, part ? sock_tops : shirt);
            largest_step = glm_max(largest_step, fabsf(now - area));
            area = now;
        }
        assert_true(area > (part ? 0.01f : 0.035f)); // the shirt's trim alone is 0.02
        assert_true(largest_step < 0.1f * area);
    }
    mesh_destroy(&mesh);
}

static void the_player_walks_at_eye_height_and_leaves_prints(void **state) {
    Cast *cast = *state;
    cast->actors.count = 0;
    Camera camera = {0};
    for (int frame = 0; frame <= 600; frame++) {
        camera.position.x = 1.5f * (float)frame / 60;
        player_walk(cast->player, &cast->around, &camera, frame / 60.0);
        assert_near(altitude(cast, camera.position), 1.65f, 0.001f);
    }
    const int prints = count_marks(cast, FEET, 0, 10);
    assert_in_range(prints, 18, 22);

    player_lift(cast->player);
    camera.position.x += 5;
    player_walk(cast->player, &cast->around, &camera, 11);
    assert_int_equal(count_marks(cast, FEET, 0, 11), prints);
    assert_true(player_kick(cast->player, &cast->around, &camera, 11)); // its own ball
}

static void a_kicked_ball_bounces_rolls_and_stops(void **state) {
    Cast *cast = *state;
    flatten(cast);
    Camera camera = {0};
    player_walk(cast->player, &cast->around, &camera, 0);
    assert_false(player_kick(cast->player, &cast->around, &camera, 0));
    const vec3s start = camera.position = actor_ball(&cast->actors.all[1], &cast->ground, 0).centre;
    player_walk(cast->player, &cast->around, &camera, 0);
    assert_true(player_kick(cast->player, &cast->around, &camera, 0));

    Ball ball = {0};
    int bounces = 0;
    for (int frame = 1; frame < 1200; frame++) {
        const bool falling = ball.velocity.y < -0.5f;
        player_move_balls(cast->player, &cast->around, frame / 60.0);
        assert_true(find_ball(&cast->around, cast->player, 1, frame / 60.0, &ball));
        assert_true(ball.centre.y > BALL_RADIUS - 0.001f);
        bounces += falling && ball.velocity.y > 0;
    }
    assert_in_range(bounces, 2, 8);
    assert_near(ball.centre.x, start.x, 0.01f);
    assert_near(ball.centre.z, start.z - 20, 10);
    assert_true(glms_vec3_norm(ball.velocity) < 0.01f);
    assert_true(count_marks(cast, 1 << MARK_TRACK, 0, 20) > 5);
    assert_int_equal(count_marks(cast, 1 << MARK_TRACK, 15, 20), 0);
}

#define cast_test(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        cast_test(feet_stay_on_their_prints_even_after_thirty_days),
        cast_test(legs_keep_their_length_and_never_jump),
        cast_test(only_a_runner_leaves_the_ground),
        cast_test(a_dribbled_ball_stays_ahead_and_does_not_slip),
        cast_test(a_lap_takes_its_lap_time),
        cast_test(searches_in_pieces_miss_no_mark),
        cast_test(a_scene_holds_sixty_four_actors),
        cast_test(figures_are_life_size_and_cheaper_far_away),
        cast_test(numbers_and_trim_fade_in_as_a_figure_nears),
        cast_test(the_player_walks_at_eye_height_and_leaves_prints),
        cast_test(a_kicked_ball_bounces_rolls_and_stops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
