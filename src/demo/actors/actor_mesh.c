#include "demo/actors/actor_mesh.h"

#include "demo/actors/ball_mesh.h"
#include "demo/actors/figure_mesh.h"

static float pixels_a_metre(const View *view, vec3s at) {
    return 1 / (view->pixel_angle * fmaxf(glms_vec3_distance(view->camera.position, at), 0.1f));
}

void actor_mesh_fill(Mesh *mesh, const Surroundings *around, const Player *player, const View *view,
                     double time) {
    mesh_clear(mesh);
    for (int i = 0; i < around->actors->count; i++) {
        const Actor *actor = &around->actors->all[i];
        if (actor->kind != ACTOR_FIGURE) continue;
        const Skeleton skeleton = skeleton_of(actor, around->ground, time);
        mesh_figure(mesh, actor, &skeleton, pixels_a_metre(view, skeleton.trunk.joints[0]));
    }
    for (int i = 0; i < PLAYER_BALLS; i++) {
        Ball ball;
        if (find_ball(around, player, i, time, &ball))
            mesh_ball(mesh, &ball, pixels_a_metre(view, ball.centre));
    }
}
