// A mowing game. Start here, then read renderer.cpp, land.cpp and lawn.cpp.
#include "autopilot.h"
#include "lawn.h"
#include "renderer.h"
#include "window.h"
#include <cstdio>
#include <memory>

constexpr const char *USAGE =
    "Usage: game [--size WxH] [--view behind|side|above] [--autopilot FRAMES [--picture "
    "FILE.bmp]]\n"
    "W and S walk, A and D turn, Space lifts the mower, V changes the view and Escape quits.\n"
    "The autopilot takes 60 frames a second. With --picture it draws only the last.";

// From the player, in metres to the right, up and ahead.
constexpr struct {
    const char *name;
    Vec3 eye, target;
} VIEWS[] = {{"behind", {-0.9, 2.5, -4.6}, {-0.3, 0.9, 2}},
             {"side", {-4.2, 2.6, -5.2}, {-1.2, 0.7, 1}},
             {"above", {0, 14, -1}, {0, 0, 0}}};

struct Options {
    int width = 1280, height = 720;
    size_t view = 0;
    int frames = 0; // of the autopilot
    const char *picture = nullptr;
};

static Options read_options(int count, char **words) {
    Options options;
    bool valid = count % 2;
    for (int i = 1; valid && i < count; i += 2) {
        const std::string name = words[i], value = words[i + 1];
        if (name == "--size") {
            valid = std::sscanf(words[i + 1], "%dx%d", &options.width, &options.height) == 2;
        } else if (name == "--view") {
            for (options.view = 0; valid && value != VIEWS[options.view].name;)
                valid = ++options.view < std::size(VIEWS);
        } else if (name == "--autopilot") {
            valid = (options.frames = std::atoi(words[i + 1])) > 0;
        } else {
            valid = name == "--picture";
            options.picture = words[i + 1];
        }
    }
    if (!valid || options.width < 1 || options.height < 1 || (options.picture && !options.frames))
        throw std::runtime_error(USAGE);
    return options;
}

static Sward *make_grass() {
    SwardDesc desc{};
    desc.load_gl = [](const char *name) { return SwardGlFunction(SDL_GL_GetProcAddress(name)); };
    SwardError error;
    Sward *sward = sward_create(&desc, &error);
    if (!sward) throw std::runtime_error(error.message);

    const char *const look[][2] = {
        {"grass.density", "1400"},  {"grass.height", "0.42"},  {"grass.distance", "80"},
        {"grass.color", "#558232"}, {"clump.dryness", "0.25"}, {"clump.pull", "0.05"},
        {"clump.height", "0.6"},    {"plant1.share", "0.004"}, {"plant1.patchiness", "1"},
        {"plant1.height", "1.25"},  {"plant1.head", "flower"}, {"plant1.head_color", "#f4f2e8"},
    };
    for (const auto &[name, value] : look)
        check(sward, sward_set(sward, name, value));
    return sward;
}

// Returns false to quit.
static bool handle_events(Options &options) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
        if (event.type == SDL_QUIT || key == SDLK_ESCAPE) return false;
        if (key == SDLK_v) options.view = (options.view + 1) % std::size(VIEWS);
    }
    return true;
}

static Controls read_keys() {
    const Uint8 *down = SDL_GetKeyboardState(nullptr);
    return {double(down[SDL_SCANCODE_W] - down[SDL_SCANCODE_S]),
            double(down[SDL_SCANCODE_D] - down[SDL_SCANCODE_A]), !down[SDL_SCANCODE_SPACE]};
}

// The origin goes with the player, who is tens of kilometres from the world's.
static SwardCamera follow(const Player &player, const Options &options) {
    const auto in_world = [&](Vec3 v) {
        return on_ground(player.position + player.right() * v.x + player.heading() * v.z) +
               UP * v.y;
    };
    const Mat4 projection = perspective(0.8f, float(options.width) / options.height, 0.2f);
    return make_camera(player.position, in_world(VIEWS[options.view].eye),
                       in_world(VIEWS[options.view].target), projection, options.height);
}

static void play(Options options) {
    const Window window(options.width, options.height);
    ShadowMap shadow_map;
    const std::unique_ptr<Sward, void (*)(Sward *)> grass(make_grass(), sward_destroy);
    Sward *sward = grass.get();
    Renderer renderer(sward, shadow_map, window.width, window.height);
    Pieces pieces;
    Lawn lawn;
    Player player;
    Autopilot autopilot;

    double time = 0;
    for (int frame = 1; handle_events(options); frame++) {
        const double now = options.frames ? frame / 60.0 : SDL_GetTicks() / 1000.0;
        const double step = std::min(now - time, 0.1);
        time = now;
        const Controls controls = options.frames ? autopilot.steer(player) : read_keys();

        check(sward, sward_begin_frame(sward, time));
        player.walk(sward, controls, time, step);
        stream_pieces(sward, pieces, lawn, player.position);
        if (controls.mowing) lawn.mow(sward, pieces, player.mower(), player.heading());

        const bool last = frame == options.frames;
        if (options.picture && !last) continue;
        renderer.draw(follow(player, options), pieces, player);
        if (options.picture) window.save_frame(options.picture);
        if (last) break;
        window.show_frame();
    }
}

int main(int count, char **words) try {
    play(read_options(count, words));
    return 0;
} catch (const std::exception &error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
