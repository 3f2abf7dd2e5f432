# `cmake --install`, and `cpack` for a .deb and a tarball.

set(manual ${PROJECT_BINARY_DIR}/sward.1)
if(NOT CMAKE_CROSSCOMPILING)
  install(CODE "
    set(PROGRAM \"$<TARGET_FILE:sward_demo>\")
    set(OUTPUT \"${manual}\")
    set(VERSION ${PROJECT_VERSION})
    include(\"${PROJECT_SOURCE_DIR}/cmake/manual.cmake\")")
  install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

install(TARGETS sward_demo)
install(DIRECTORY assets/scenes DESTINATION ${CMAKE_INSTALL_DATADIR}/sward)
install(FILES packaging/sward.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES packaging/sward.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(DIRECTORY docs TYPE DOC)
install(FILES LICENSE TYPE DOC)
install(FILES README.md CHANGELOG.md TYPE DOC OPTIONAL)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Sward project")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Draws fields of wind-blown grass from a scene file, in a window or to pictures.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1) # GLFW loads it at run time
include(CPack)
