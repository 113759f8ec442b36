# CPack's settings: a .deb and a tarball for Linux, and a .zip for Windows.
set(CPACK_PACKAGE_NAME orloj)
set(CPACK_PACKAGE_CONTACT "The Orloj project" CACHE STRING "The maintainer that the .deb names")
string(TOLOWER orloj-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}
       CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(WIN32)
  set(CPACK_GENERATOR ZIP)
elseif(CMAKE_CROSSCOMPILING)
  # dpkg-shlibdeps knows only the libraries of this machine.
  set(CPACK_GENERATOR TGZ)
else()
  set(CPACK_GENERATOR DEB TGZ)
endif()

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Play and analyse in a browser, a terminal or XBoard, use it from a host that
speaks UCI or UGI, or match it against other engines in tournaments.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "python3 (>= 3.11), python3-tqdm")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "xdg-utils, librsvg2-bin")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, python3-distributed, xboard")
# Python's compiled files, which it would otherwise leave behind after a run by root.
file(CONFIGURE OUTPUT postinst CONTENT "#!/bin/sh\nset -e\npy3compile -p orloj /usr/share/orloj\n")
file(CONFIGURE OUTPUT prerm CONTENT "#!/bin/sh\nset -e\npy3clean -p orloj\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA
    ${CMAKE_CURRENT_BINARY_DIR}/postinst ${CMAKE_CURRENT_BINARY_DIR}/prerm)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
