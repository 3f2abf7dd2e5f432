#include "demo/editor/gui.h"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

static const float FONT_PIXELS = 13;

static float scaled(float length) {
    return length * ImGui::GetFontSize() / FONT_PIXELS;
}

static ImGuiSliderFlags slider_flags(bool logarithmic) {
    return ImGuiSliderFlags_AlwaysClamp | (logarithmic ? ImGuiSliderFlags_Logarithmic : 0);
}

// The dark theme, with its blues turned to a muted green.
static void set_style(float scale) {
    ImGuiStyle &style = ImGui::GetStyle();
    for (ImVec4 &colour : style.Colors)
        if (colour.z > colour.x + 0.05F)
            colour = ImVec4(0.42F * colour.z, 0.6F * colour.z, 0.3F * colour.z, colour.w);
    style.Colors[ImGuiCol_WindowBg] = ImVec4(0.05F, 0.06F, 0.05F, 0.93F);
    style.FrameRounding = style.GrabRounding = 3;
    style.WindowBorderSize = 0;
    style.ScaleAllSizes(scale);
}

void gui_create(GLFWwindow *window, float scale) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImFontConfig font;
    font.SizePixels = FONT_PIXELS * scale;
    ImGui::GetIO().Fonts->AddFontDefault(&font);
    set_style(scale);
    ImGui_ImplGlfw_InitForOpenGL(window, true);
    ImGui_ImplOpenGL3_Init("#version 430");
}

void gui_destroy(void) {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

void gui_begin_frame(void) {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
#if IMGUI_VERSION_NUM < 18700
    // These versions miss an editing key tapped between two frames. GLFW's sticky keys do not.
    for (int key = GLFW_KEY_ESCAPE; key <= GLFW_KEY_END; key++)
        ImGui::GetIO().KeysDown[key] =
            key != GLFW_KEY_TAB && glfwGetKey(glfwGetCurrentContext(), key) == GLFW_PRESS;
#endif
    ImGui::NewFrame();
}

void gui_end_frame(void) {
    ImGui::Render();
}

void gui_draw(void) {
    if (ImDrawData *data = ImGui::GetDrawData()) ImGui_ImplOpenGL3_RenderDrawData(data);
}

bool gui_wants_pointer(void) {
    return ImGui::GetIO().WantCaptureMouse;
}

bool gui_wants_keys(void) {
    return ImGui::GetIO().WantTextInput;
}

void gui_begin_column(float width) {
    ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos(ImVec2(display.x - scaled(width), 0));
    ImGui::SetNextWindowSize(ImVec2(scaled(width), display.y));
    ImGui::Begin("panel", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
}

void gui_end_column(void) {
    ImGui::End();
}

void gui_begin_scrolling(void) {
    ImGui::BeginChild("scrolling");
}

void gui_end_scrolling(void) {
    ImGui::EndChild();
}

bool gui_section(const char *label) {
    return ImGui::CollapsingHeader(label);
}

void gui_push_id(int id) {
    ImGui::PushID(id);
}

void gui_pop_id(void) {
    ImGui::PopID();
}

void gui_same_line(float x) {
    ImGui::SameLine(scaled(x));
}

void gui_fill_line(float margin) {
    ImGui::SetNextItemWidth(-1 - scaled(margin));
}

bool gui_hovered(void) {
    return ImGui::IsItemHovered() && !ImGui::IsItemActive();
}

void gui_tooltip(const char *text) {
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(scaled(340));
    ImGui::TextUnformatted(text);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

void gui_title(const char *text) {
    ImGui::TextColored(ImVec4(0.75F, 0.92F, 0.5F, 1), "%s", text);
}

void gui_text(const char *text, bool highlight) {
    ImGui::AlignTextToFramePadding();
    ImGui::TextColored(highlight ? ImVec4(1, 0.8F, 0.35F, 1) : ImVec4(1, 1, 1, 1), "%s", text);
}

bool gui_button(const char *label) {
    return ImGui::Button(label);
}

bool gui_checkbox(const char *label, bool *value) {
    return ImGui::Checkbox(label, value);
}

bool gui_choice(const char *label, int *value, const char *const *names, int count) {
    return ImGui::Combo(label, value, names, count);
}

bool gui_slider_int(const char *label, int *value, int low, int high, bool logarithmic) {
    if (high > 1 << 29) // too wide for a slider's arithmetic
        return ImGui::DragInt(label, value, 0.1F, low, high, "%d", slider_flags(false));
    return ImGui::SliderInt(label, value, low, high, "%d", slider_flags(logarithmic));
}

bool gui_slider(const char *label, float *value, float low, float high, const char *format,
                bool logarithmic) {
    return ImGui::SliderFloat(label, value, low, high, format, slider_flags(logarithmic));
}

bool gui_drag(const char *label, float *values, int count, float speed, float low, float high) {
    return ImGui::DragScalarN(label, ImGuiDataType_Float, values, count, speed, &low, &high, "%.2f",
                              slider_flags(false));
}

bool gui_colour(const char *label, float rgb[3]) {
    return ImGui::ColorEdit3(label, rgb, ImGuiColorEditFlags_DisplayHex);
}

bool gui_input(const char *label, const char *hint, char *text, size_t size, bool on_enter) {
    return ImGui::InputTextWithHint(label, hint, text, size,
                                    on_enter ? ImGuiInputTextFlags_EnterReturnsTrue : 0);
}

bool gui_busy(void) {
    return ImGui::IsAnyItemActive();
}

void gui_plot(const char *label, const float *values, int count, int first, float highest) {
    ImGui::PlotHistogram(label, values, count, first, nullptr, 0, highest);
}
