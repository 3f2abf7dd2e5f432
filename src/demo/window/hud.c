#include "demo/window/hud.h"

#include "demo/window/card.h"
#include "demo/window/keys.h"
#include "io/files/path.h"

#include <stdio.h>

static const vec2s TOP_LEFT = {{0, 0}}, BOTTOM_LEFT = {{0, 1}}, CENTRE = {{0.5F, 0.5F}};
static const float NARROWEST_MESSAGE = 160, WIDEST_MESSAGE = 570; // dots

typedef struct {
    char text[24];
} ShortCount;

static ShortCount shorten(uint64_t count) {
    ShortCount result;
    if (count < 10000)
        snprintf(result.text, sizeof result.text, "%u", (unsigned)count);
    else if (count < 1000000)
        snprintf(result.text, sizeof result.text, "%uk", (unsigned)count / 1000);
    else
        snprintf(result.text, sizeof result.text, "%.2fM", (double)count / 1e6);
    return result;
}

static void add_counts(Card *card, const Hud *hud) {
    const FrameStats *stats = &hud->stats;
    if (hud->frame_seconds > 0)
        card_add(card, TONE_PLAIN, "Frame", "%.1f ms, %.0f fps", hud->frame_seconds * 1000,
                 1 / hud->frame_seconds);
    card_add(card, TONE_PLAIN, "Blades", "%s of %s tested", shorten(stats->blades_drawn).text,
             shorten(stats->blades_tested).text);
    card_add(card, TONE_PLAIN, "Triangles", "%s", shorten(stats->triangles).text);
    card_add(card, TONE_PLAIN, "Tiles", "%u, and %u hidden", stats->tiles_drawn,
             stats->tiles_hidden);
    if (stats->particles_drawn > 0)
        card_add(card, TONE_PLAIN, "Particles", "%s", shorten(stats->particles_drawn).text);
    card_add(card, TONE_PLAIN, "Memory", "%.0f MiB", (double)stats->gpu_bytes / (1 << 20));
}

static void add_limits(Card *card, const Hud *hud) {
    if (hud->stats.tiles_dropped > 0)
        card_add(card, TONE_WARNING, "Tile cap", "%u over grass.max_tiles",
                 hud->stats.tiles_dropped);
    if (hud->stats.blades_dropped > 0)
        card_add(card, TONE_WARNING, "Blade cap", "%s over grass.max_blades",
                 shorten(hud->stats.blades_dropped).text);

    Quality quality = hud->quality;
    if (quality.density_cut == 0) return;
    card_add(card, TONE_WARNING, "Governor", "aiming at %g fps", hud->target_fps);
    card_add(card, TONE_WARNING, " ", "density %.0f%%", 100 * (1 - quality.density_cut));
    if (quality.max_samples > 0)
        card_add(card, TONE_WARNING, " ", "MSAA %dx, scale %.0f%%", quality.max_samples,
                 100 * quality.scale);
}

static void draw_status(const Hud *hud, Overlay *overlay, bool with_keys) {
    Card status = {0}, keys = {0};
    card_add(&status, TONE_TITLE, "", "%s", hud->heading);
    add_counts(&status, hud);
    add_limits(&status, hud);
    float height = card_draw(&status, overlay, TOP_LEFT, 0);
    for (const Binding *binding = BINDINGS; with_keys && binding->label; binding++)
        card_add(&keys, TONE_PLAIN, binding->label, "%s", binding->help);
    card_draw(&keys, overlay, TOP_LEFT, height);
}

static void draw_messages(const Hud *hud, Overlay *overlay) {
    float width =
        glm_clamp(overlay_size(overlay).x - hud->covered, NARROWEST_MESSAGE, WIDEST_MESSAGE);
    Card card = {0};
    card_add_wrapped(&card, TONE_PLAIN, hud->notice, width);
    card_add_wrapped(&card, TONE_ERROR, hud->problem, width);
    card_add_wrapped(&card, TONE_WARNING, hud->notes, width); // last, in case they do not all fit
    card_draw(&card, overlay, BOTTOM_LEFT, 0);
}

static void draw_question(const Hud *hud, Overlay *overlay) {
    overlay_rectangle(overlay, TOP_LEFT, overlay_size(overlay), (Ink){.alpha = 130});
    Card card = {0};
    if (*hud->offered_name)
        card_add(&card, TONE_WARNING, "", "The scene's own file cannot be saved. Save as %s?",
                 path_name(hud->offered_name));
    else
        card_add(&card, TONE_WARNING, "", "Save your changes before %s?", hud->question);
    card_add(&card, TONE_PLAIN, "", " ");
    card_add(&card, TONE_PLAIN, "Enter", "save");
    if (*hud->question) card_add(&card, TONE_PLAIN, "N", "do not save");
    card_add(&card, TONE_PLAIN, "Esc", "go back");
    card_draw(&card, overlay, CENTRE, 0);
}

void hud_draw(const Hud *hud, Overlay *overlay) {
    if (hud->detail != HUD_HIDDEN)
        draw_status(hud, overlay, hud->detail == HUD_FULL && !*hud->problem && !*hud->notes);
    if (*hud->question || *hud->offered_name) draw_question(hud, overlay);
    draw_messages(hud, overlay);
}

void hud_draw_progress(const char *stage, Overlay *overlay) {
    Card card = {0};
    card_add(&card, TONE_TITLE, "", "%s...", stage);
    card_draw(&card, overlay, CENTRE, 0);
}
