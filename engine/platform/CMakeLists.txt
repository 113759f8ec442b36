find_package(ZLIB REQUIRED)

orloj_library(platform Threads::Threads)
target_link_libraries(orloj_platform PRIVATE ZLIB::ZLIB)

# Gives `target` the function `std::span<const EmbeddedFile> orloj::NAME()`, which lists the files
# below `folder` that match `pattern`.
function(orloj_embed target name folder pattern)
  get_filename_component(folder ${folder} ABSOLUTE)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/${pattern})
  orloj_embed_files(${target} ${name} ${folder} ${files})
endfunction()

# The same for the files named after `folder`, which the build may have yet to make.
function(orloj_embed_files target name folder)
  set(files ${ARGN})
  list(TRANSFORM files PREPEND ${folder}/ OUTPUT_VARIABLE paths)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed.cmake)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  add_custom_command(OUTPUT ${source} DEPENDS ${paths} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DFUNCTION=${name} -DFOLDER=${folder} "-DFILES=${files}"
            -DOUTPUT=${source} -P ${script})
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
