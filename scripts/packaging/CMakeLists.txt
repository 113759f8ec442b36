# What `cmake --install` installs, and how CPack packs it. See docs/install.md.
include(GNUInstallDirs)
set(root ${PROJECT_SOURCE_DIR})

if(WIN32)
  set(documents .)
  install(TARGETS orloj DESTINATION .)
  file(CONFIGURE OUTPUT board.cmd NEWLINE_STYLE CRLF @ONLY
       CONTENT "@\"%~dp0orloj.exe\" board %* || pause\n")
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/board.cmd DESTINATION .)
else()
  set(documents ${CMAKE_INSTALL_DATAROOTDIR}/doc/orloj)
  install(TARGETS orloj)
  include(launchers.cmake)
  include(manual.cmake)
endif()
install(FILES ${root}/README.md DESTINATION ${documents})
install(DIRECTORY ${root}/docs DESTINATION ${documents})

if(ORLOJ_STATIC)
  # The terms of the libraries that are inside the executable, as Debian states them.
  foreach(package libboost1.74-dev libfmt-dev libhwy-dev libspdlog-dev libzstd-dev
          nlohmann-json3-dev zlib1g-dev mingw-w64-common)
    if(WIN32 OR NOT package MATCHES mingw)
      string(REGEX REPLACE "-(dev|common)$" ".txt" name ${package})
      install(FILES /usr/share/doc/${package}/copyright DESTINATION ${documents}/licences
              RENAME ${name} OPTIONAL)
    endif()
  endforeach()
else()
  include(library.cmake)
endif()

include(packages.cmake)
