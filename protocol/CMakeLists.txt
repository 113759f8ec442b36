# Lets `target` use a package. A static build takes just its headers, given the other arguments as
# definitions: Debian has fmt and spdlog only as shared libraries, and none for Windows.
function(orloj_use_package target scope package header)
  if(NOT ORLOJ_STATIC)
    find_package(${package} REQUIRED)
    target_link_libraries(${target} ${scope} ${package}::${package})
    return()
  endif()
  string(MAKE_C_IDENTIFIER "FOLDER_OF_${header}" folder)
  find_path(${folder} ${header} REQUIRED)
  target_include_directories(${target} SYSTEM ${scope} ${${folder}})
  target_compile_definitions(${target} ${scope} ${ARGN})
endfunction()

find_package(Boost REQUIRED COMPONENTS program_options)
find_package(nlohmann_json REQUIRED)
orloj_subfolders()
