find_package(Boost REQUIRED COMPONENTS program_options)
find_package(nlohmann_json REQUIRED)

# Each commands/NAME.cpp defines `Command NAME_command()`, and that is all it takes to add one.
file(GLOB commands CONFIGURE_DEPENDS commands/*.cpp)
foreach(command IN LISTS commands)
  get_filename_component(name ${command} NAME_WE)
  string(APPEND command_declarations "Command ${name}_command();\n")
  string(APPEND command_calls "${name}_command(), ")
endforeach()
configure_file(command_list.cpp.in command_list.cpp @ONLY)

file(GLOB sources CONFIGURE_DEPENDS *.cpp commands/*/*.cpp)
add_executable(orloj ${sources} ${commands} ${CMAKE_CURRENT_BINARY_DIR}/command_list.cpp)
target_link_libraries(orloj PRIVATE orloj_training Boost::program_options nlohmann_json::nlohmann_json)

# The libraries of all the other folders of protocol/.
file(GLOB lists CONFIGURE_DEPENDS ../*/CMakeLists.txt)
foreach(list IN LISTS lists)
  get_filename_component(folder ${list} DIRECTORY)
  get_filename_component(name ${folder} NAME)
  if(NOT name STREQUAL "cli")
    target_link_libraries(orloj PRIVATE orloj_${name})
  endif()
endforeach()
