# Everything but main() is a library, so that tests can link it.
file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(sward_app STATIC ${sources})
target_link_libraries(sward_app
  PUBLIC sward_render sward_platform $<TARGET_NAME_IF_EXISTS:sward_ui>)
