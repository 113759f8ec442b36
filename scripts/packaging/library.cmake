# Installs the C++ library, for find_package(Orloj). See docs/library.md.
include(CMakePackageConfigHelpers)
foreach(package ZLIB fmt Iconv)
  find_package(${package} REQUIRED)
endforeach()

set(parts platform variants game eval tablebase search book engine proof solver notation pdn)
list(TRANSFORM parts REPLACE ".+" "$<TARGET_OBJECTS:orloj_\\0>")
add_library(orloj_library STATIC ${parts})
set_target_properties(orloj_library PROPERTIES OUTPUT_NAME orloj EXPORT_NAME Orloj LINKER_LANGUAGE CXX)
target_compile_features(orloj_library PUBLIC cxx_std_20)
# OrlojConfig.cmake adds zstd, from wherever the user's system keeps it.
target_link_libraries(orloj_library PRIVATE Threads::Threads ZLIB::ZLIB fmt::fmt Iconv::Iconv)
# So that whatever has built the program can be installed.
add_dependencies(orloj orloj_library)
install(TARGETS orloj_library EXPORT OrlojTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR} ${CMAKE_INSTALL_INCLUDEDIR}/orloj)

# The headers that orloj.hpp names, and all that they include.
install(FILES ${root}/protocol/orloj.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/orloj)
set(waiting protocol/orloj.hpp)
set(headers "")
while(waiting)
  list(POP_FRONT waiting header)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${root}/${header})
  file(STRINGS ${root}/${header} included REGEX "^#include \"")
  list(TRANSFORM included REPLACE "^#include \"(.*)\".*" "\\1")
  list(REMOVE_ITEM included ${headers} "")
  list(APPEND headers ${included})
  list(APPEND waiting ${included})
endwhile()
foreach(header IN LISTS headers)
  get_filename_component(folder ${header} DIRECTORY)
  install(FILES ${root}/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/orloj/${folder})
endforeach()

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Orloj)
write_basic_package_version_file(OrlojConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT OrlojTargets NAMESPACE Orloj:: DESTINATION ${package})
install(FILES OrlojConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/OrlojConfigVersion.cmake DESTINATION ${package})
