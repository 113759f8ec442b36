# Lets `target` use the library of `header` without linking to it, given the other arguments as
# definitions. Debian has fmt and spdlog only as shared libraries, and none for Windows.
function(orloj_header_only target scope header)
  string(MAKE_C_IDENTIFIER "FOLDER_OF_${header}" folder)
  find_path(${folder} ${header} REQUIRED)
  target_include_directories(${target} SYSTEM ${scope} ${${folder}})
  target_compile_definitions(${target} ${scope} ${ARGN})
endfunction()

find_package(Boost REQUIRED COMPONENTS program_options)
find_package(nlohmann_json REQUIRED)
orloj_subfolders()
