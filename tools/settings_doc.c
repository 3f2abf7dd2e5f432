// Writes the settings reference to the file named on the command line.
#include "io/files/file.h"
#include "io/settings/describe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    char *page = settings_reference();
    Error error = {0};
    if (argc != 2)
        fail(&error, ERROR_INPUT, "usage: write_settings_doc FILE.md");
    else
        file_write(argv[1], page, strlen(page), &error);
    if (error.kind != ERROR_NONE) fprintf(stderr, "%s\n", error.text);
    free(page);
    return (int)error.kind;
}
