// The crown comes first: boughs around a dome, and sprays of leaves around each bough. The wood is
// then grown to reach the sprays, forking wherever they part company.
#include "demo/props/prop_tree.h"

#include "io/files/memory.h"

enum { FULL_LEAVES = 22000, FEWEST_LEAVES = 88, MAX_BOUGHS = 22, MAX_SPRAYS_A_BOUGH = 12 };
enum { TRUNK_JOINTS = 5, TWIG_SPRAYS = 3 };

static const Colour BARK = {{0.42f, 0.37f, 0.3f}};
static const float CROWN_BASE = 0.35f;   // of the height: where the crown is widest
static const float LEAF_COVER = 0.27f;   // area of the leaves, for each unit of the sprays' surface
static const float TRUNK_RADIUS = 0.04f; // of the height

typedef struct {
    vec3s centre;
    vec3s fork;       // where its twig starts
    vec3s from_bough; // within the unit sphere
    float key;        // for sorting
} Spray;

typedef struct {
    Site *site;
    vec3s centre, radii; // of the dome
    Spray sprays[MAX_BOUGHS * MAX_SPRAYS_A_BOUGH];
    int spray_count;
    float spray_radius;
    bool simple; // for a tree that is only ever seen from afar
} Tree;

// A point of the unit dome in world space. The underside is shallow.
static vec3s dome_point(const Tree *tree, vec3s unit) {
    if (unit.y < 0) unit.y *= 0.55f;
    return glms_vec3_add(tree->centre,
                         glms_mat3_mulv(tree->site->axes, glms_vec3_mul(unit, tree->radii)));
}

static void place_sprays(Tree *tree, int boughs, int sprays_a_bough) {
    Site *site = tree->site;
    const float bough_radius = sprays_a_bough > 1 ? 0.27f : 0;
    for (int bough = 0; bough < boughs; bough++) {
        // A golden spiral spreads them evenly.
        const float y = 1 - 1.3f * ((float)bough + 0.5f) / (float)boughs;
        const float angle = 2.39996f * (float)bough + 0.35f * site_jitter(site);
        const float across = sqrtf(1 - y * y);
        const vec3s outwards = {{across * cosf(angle), y, across * sinf(angle)}};
        const vec3s middle = glms_vec3_scale(outwards, 0.68f + 0.13f * site_jitter(site));
        for (int i = 0; i < sprays_a_bough; i++) {
            vec3s aside =
                glms_vec3_normalize(glms_vec3_muladds(outwards, 0.5f, site_direction(site)));
            aside.y *= 0.7f;
            const float away = bough_radius * random_between(&site->random, 0.6f, 1.15f);
            tree->sprays[tree->spray_count++] =
                (Spray){.centre = dome_point(tree, glms_vec3_muladds(aside, away, middle)),
                        .from_bough = glms_mat3_mulv(site->axes, aside)};
        }
    }
}

static int by_key(const void *a, const void *b) {
    const float first = ((const Spray *)a)->key, second = ((const Spray *)b)->key;
    return (first > second) - (first < second);
}

static vec3s middle_of(const Spray *sprays, int count) {
    vec3s sum = GLMS_VEC3_ZERO_INIT;
    for (int i = 0; i < count; i++)
        sum = glms_vec3_add(sum, sprays[i].centre);
    return glms_vec3_divs(sum, (float)count);
}

// Orders them along the line to the one furthest from their middle.
static void sort_lengthways(Spray *sprays, int count, vec3s middle) {
    vec3s line = GLMS_VEC3_ZERO_INIT;
    for (int i = 0; i < count; i++) {
        const vec3s offset = glms_vec3_sub(sprays[i].centre, middle);
        if (glms_vec3_norm2(offset) > glms_vec3_norm2(line)) line = offset;
    }
    for (int i = 0; i < count; i++)
        sprays[i].key = glms_vec3_dot(glms_vec3_sub(sprays[i].centre, middle), line);
    qsort(sprays, (size_t)count, sizeof *sprays, by_key);
}

// A branch is about as thick as all those that it carries put together.
static float branch_radius(const Tree *tree, int sprays) {
    return TRUNK_RADIUS * tree->site->size.y *
           powf((float)sprays / (float)tree->spray_count, 0.56f);
}

// NOLINTNEXTLINE(misc-no-recursion): each call has at most two thirds of its caller's sprays
static void grow(Tree *tree, Joint from, vec3s heading, Spray *sprays, int count) {
    Site *site = tree->site;
    const vec3s middle = middle_of(sprays, count);
    const float radius = branch_radius(tree, count);
    if (count <= TWIG_SPRAYS) {
        for (int i = 0; i < count; i++)
            sprays[i].fork = from.centre;
        return;
    }
    vec3s end = glms_vec3_lerp(from.centre, middle, 0.46f);
    const float length = glms_vec3_distance(from.centre, end);
    end = glms_vec3_muladds(site_direction(site), 0.2f * length, end);
    const vec3s start = glms_vec3_muladds(heading, -from.radius, from.centre);
    const vec3s knee =
        glms_vec3_muladds(heading, 0.15f * length, glms_vec3_lerp(from.centre, end, 0.3f));
    const vec3s elbow =
        glms_vec3_muladds(site_direction(site), 0.1f * length, glms_vec3_center(knee, end));
    const Joint joints[] = {{start, glm_lerp(radius, from.radius, 0.7f)},
                            {knee, radius * 1.08f},
                            {elbow, radius},
                            {end, 0.94f * radius}};
    mesh_tube(site->mesh, joints, COUNT_OF(joints),
              count > 24  ? 9
              : count > 6 ? 5
                          : 3,
              (Paint){.colour = BARK, .occlusion = 0.4f});

    sort_lengthways(sprays, count, middle);
    const int first = (int)((float)count * (0.5f + 0.15f * site_jitter(site)) + 0.5f);
    heading = glms_vec3_normalize(glms_vec3_sub(end, elbow));
    grow(tree, joints[3], heading, sprays, first);
    grow(tree, joints[3], heading, sprays + first, count - first);
}

// Ribs that wind up the trunk from its roots.
static void add_buttresses(Site *site, const Joint trunk[TRUNK_JOINTS], Paint bark) {
    enum { RIBS = 7 };
    static const float OUT[TRUNK_JOINTS] = {2.2f, 1.15f, 0.85f, 0.72f, 0.55f};
    for (int rib = 0; rib < RIBS; rib++) {
        const float bearing = 2 * GLM_PIf * ((float)rib + 0.3f * site_jitter(site)) / RIBS;
        Joint joints[TRUNK_JOINTS];
        for (int i = 0; i < TRUNK_JOINTS; i++) {
            const vec3s aside = direction_from_angles(bearing + 0.12f * (float)i, 0);
            joints[i] = (Joint){glms_vec3_muladds(aside, OUT[i] * trunk[i].radius, trunk[i].centre),
                                trunk[i].radius * (0.38f + 0.06f * site_jitter(site))};
        }
        mesh_tube(site->mesh, joints, TRUNK_JOINTS, 6, bark);
    }
}

static void add_wood(Tree *tree) {
    Site *site = tree->site;
    const float height = site->size.y, radius = branch_radius(tree, tree->spray_count);
    const Paint bark = {.colour = BARK, .occlusion = 0.3f};
    // It starts well under the ground, which is drawn coarsely in the distance.
    const Joint trunk[TRUNK_JOINTS] = {
        {site_point(site, 0, -0.15f * height, 0), 2 * radius},
        {site->origin, 1.55f * radius},
        {site_point(site, 0, 0.04f * height, 0), 1.17f * radius},
        {site_point(site, 0.15f * radius, 0.11f * height, 0), radius},
        {site_point(site, 0.3f * radius, 0.19f * height, 0), 1.05f * radius}};
    // Each kind of trunk gets a lid, which makes it a solid that grass keeps out of.
    if (tree->simple) {
        mesh_tube(site->mesh, (Joint[]){trunk[0], {tree->centre, 0.6f * radius}}, 2, 3, bark);
        const uint32_t top = (uint32_t)site->mesh->vertex_count - 3;
        mesh_triangle(site->mesh, top, top + 1, top + 2);
        return;
    }
    mesh_tube(site->mesh, trunk, COUNT_OF(trunk), 12, bark);
    mesh_tube(site->mesh, (Joint[]){{site->origin, 1.45f * radius}, {trunk[2].centre, 0}}, 2, 12,
              bark);
    add_buttresses(site, trunk, bark);
    // The trunk parts into a leader, which takes the highest sprays, and a ring of limbs.
    enum { LIMBS = 5 };
    Spray *sprays = tree->sprays;
    for (int i = 0; i < tree->spray_count; i++) {
        const vec3s offset = glms_vec3_sub(sprays[i].centre, tree->centre);
        sprays[i].key = offset.y > 0.62f * tree->radii.y ? 4 : atan2f(offset.z, offset.x);
    }
    qsort(sprays, (size_t)tree->spray_count, sizeof *sprays, by_key);
    for (int limb = 0; limb < LIMBS; limb++) {
        const int first = tree->spray_count * limb / LIMBS;
        grow(tree, trunk[4], GLMS_YUP, sprays + first,
             tree->spray_count * (limb + 1) / LIMBS - first);
    }
    mesh_end_piece(site->mesh, PIECE_ROUGH);
    for (int i = 0; i < tree->spray_count; i++)
        mesh_tube(site->mesh,
                  (Joint[]){{sprays[i].fork, branch_radius(tree, 2)},
                            {sprays[i].centre, 0.3f * branch_radius(tree, 1)}},
                  2, 3, (Paint){.colour = BARK, .occlusion = 0.5f});
    mesh_end_piece(site->mesh, PIECE_FINE | PIECE_NO_SHADOW);
}

// A leaf is lit as a part of its spray, its bough and the whole crown, which gives each its form.
static void add_leaf(Tree *tree, const Spray *spray, Colour colour, float length) {
    Site *site = tree->site;
    const vec3s outwards = site_direction(site);
    const float away = sqrtf(random_unit(&site->random));
    vec3s offset = glms_vec3_scale(outwards, away * tree->spray_radius);
    offset.y *= tree->simple ? 0.8f : 0.6f;
    const vec3s centre = glms_vec3_add(spray->centre, offset);
    const vec3s in_crown = glms_vec3_div(glms_vec3_sub(centre, tree->centre), tree->radii);

    vec3s normal = glms_vec3_muladds(outwards, 0.6f * away, in_crown);
    normal = glms_vec3_muladds(spray->from_bough, 0.55f, normal);
    normal = glms_vec3_muladds(site_direction(site), 0.3f, normal);
    normal.y += 0.25f;
    const float open = 0.85f * glms_vec3_norm(in_crown) + 0.15f * in_crown.y +
                       0.3f * (spray->from_bough.y + outwards.y * away) - 0.05f;
    const Paint paint = {glms_vec3_scale(colour, 1 + 0.16f * site_jitter(site)),
                         1 - glm_clamp(open, 0.25f, 1), 1};

    const vec3s face = glms_vec3_muladds(site_direction(site), 1.3f, normal);
    const vec3s along = glms_vec3_crossn(face, site_direction(site));
    const vec3s across = glms_vec3_scale(glms_vec3_crossn(face, along), 0.5f * length);
    const vec3s stalk = glms_vec3_muladds(along, -0.35f * length, centre);
    const uint32_t tip =
        mesh_vertex(site->mesh, glms_vec3_muladds(along, length, stalk), normal, paint);
    mesh_vertex(site->mesh, glms_vec3_add(stalk, across), normal, paint);
    mesh_vertex(site->mesh, glms_vec3_sub(stalk, across), normal, paint);
    mesh_triangle(site->mesh, tip, tip + 1, tip + 2);
}

static void add_leaves(Tree *tree, int leaves) {
    Site *site = tree->site;
    const int each = leaves / tree->spray_count;
    // Fewer leaves are larger, and cover as much.
    const float area =
        (tree->simple ? 2.4f : 1) * LEAF_COVER * 4 * GLM_PIf * glm_pow2(tree->spray_radius);
    const float length = sqrtf(area / (0.5f * (float)each));
    for (int i = 0; i < tree->spray_count; i++) {
        Colour colour = site_shade(site, 0.1f);
        colour.x *= 1 + 0.06f * site_jitter(site);
        for (int leaf = 0; leaf < each; leaf++)
            add_leaf(tree, &tree->sprays[i], colour, length * (1 + 0.3f * site_jitter(site)));
    }
    mesh_end_piece(site->mesh, PIECE_TWO_SIDED | (tree->simple ? PIECE_FINE : PIECE_LEAVES));
}

void build_tree(Site *site) {
    const int leaves = (int)glm_max(FULL_LEAVES * site->detail, FEWEST_LEAVES);
    Tree tree = {.site = site,
                 .centre = site_point(site, 0, CROWN_BASE * site->size.y, 0),
                 .radii = {{site->size.x / 2, (1 - CROWN_BASE) * site->size.y, site->size.z / 2}},
                 .simple = leaves < 1500};
    const int sprays_a_bough = tree.simple ? 1 : leaves < 7000 ? 4 : MAX_SPRAYS_A_BOUGH;
    const float mean_radius = cbrtf(tree.radii.x * tree.radii.y * tree.radii.z);
    tree.spray_radius = mean_radius * 0.33f / powf((float)sprays_a_bough, 0.42f);
    place_sprays(&tree, MAX_BOUGHS, sprays_a_bough);
    add_wood(&tree);
    add_leaves(&tree, leaves);
}
