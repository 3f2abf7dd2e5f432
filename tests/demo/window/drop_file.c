// drop_file WINDOW PATH: drops a file on an X window, as a file manager would, by the XDND
// protocol.
#include <X11/Xlib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Display *display;
    Window source, target;
} Drag;

static void send_step(const Drag *drag, const char *step, long first, long second) {
    XEvent event = {.xclient = {.type = ClientMessage,
                                .window = drag->target,
                                .message_type = XInternAtom(drag->display, step, False),
                                .format = 32,
                                .data.l = {(long)drag->source, first, second}}};
    XSendEvent(drag->display, drag->target, False, NoEventMask, &event);
}

static void send_path(Display *display, const XSelectionRequestEvent *request, const char *path) {
    char uri[4096];
    snprintf(uri, sizeof uri, "file://%s\r\n", path);
    XChangeProperty(display, request->requestor, request->property, request->target, 8,
                    PropModeReplace, (const unsigned char *)uri, (int)strlen(uri));
    XEvent reply = {.xselection = {.type = SelectionNotify,
                                   .requestor = request->requestor,
                                   .selection = request->selection,
                                   .target = request->target,
                                   .property = request->property}};
    XSendEvent(display, request->requestor, False, NoEventMask, &reply);
}

int main(int argc, char **argv) {
    Display *display = XOpenDisplay(NULL);
    if (argc != 3 || !display) return 1;
    Drag drag = {display,
                 XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0),
                 strtoul(argv[1], NULL, 10)};
    XSetSelectionOwner(display, XInternAtom(display, "XdndSelection", False), drag.source,
                       CurrentTime);
    const long version = 5L << 24;
    send_step(&drag, "XdndEnter", version, (long)XInternAtom(display, "text/uri-list", False));
    send_step(&drag, "XdndDrop", 0, CurrentTime);
    XEvent event;
    do {
        XNextEvent(display, &event);
        if (event.type == SelectionRequest) send_path(display, &event.xselectionrequest, argv[2]);
    } while (event.type != ClientMessage); // XdndFinished
    return XCloseDisplay(display);
}
