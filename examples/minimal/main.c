#include <GLFW/glfw3.h>
#include <stdio.h>
#include <sward/sward.h>

int main(void) {
    glfwInit();
    glfwWindowHint(GLFW_SAMPLES, 4);
    GLFWwindow *window = glfwCreateWindow(1024, 576, "First grass", NULL, NULL);
    if (!window) return fputs("No window could be opened\n", stderr), 1;
    glfwMakeContextCurrent(window);
    SwardError error;
    Sward *sward = sward_create(&(SwardDesc){.load_gl = glfwGetProcAddress}, &error);
    if (!sward) return fprintf(stderr, "%s\n", error.message), 1;
    sward_set_number(sward, "grass.density", 800); // enough to hide that no terrain is drawn
    sward_add_ground(sward, &(SwardGroundDesc){.size = {200, 200}});
    for (int w, h; !glfwWindowShouldClose(window); glfwSwapBuffers(window), glfwPollEvents()) {
        glfwGetFramebufferSize(window, &w, &h);
        SwardCamera eye = {
            .view = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -0.8f, 0, 1},
            .projection = {3.f * h / w, 0, 0, 0, 0, 3, 0, 0, 0, 0, -1, -1, 0, 0, -0.2f}};
        glViewport(0, 0, w, h);
        glClearColor(0.66f, 0.8f, 0.93f, 1); // the sky
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        sward_begin_frame(sward, glfwGetTime());
        sward_set_view(sward, &(SwardView){.camera = eye});
        sward_draw(sward, SWARD_DISPLAY);
    }
    sward_destroy(sward);
}
