# Bundles a page's scripts and style sheets with esbuild.
find_program(ESBUILD esbuild NO_CMAKE_FIND_ROOT_PATH REQUIRED)

# Writes the files named after `folder` to `output`. A script or a style sheet takes in all that it
# imports, from `folder` or from protocol/pages. Any other file is copied.
function(orloj_bundle output folder)
  set(pages ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  get_filename_component(folder ${folder} ABSOLUTE)
  file(STRINGS ${pages}/esbuild.flags flags)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages}/esbuild.flags)
  file(GLOB_RECURSE imports CONFIGURE_DEPENDS
       ${folder}/*.js ${folder}/*.css ${pages}/*.js ${pages}/*.css ${pages}/*.svg)
  foreach(name IN LISTS ARGN)
    if(name MATCHES "[.](js|css)$")
      # A bundle names its sources by their paths from the working directory.
      add_custom_command(OUTPUT ${output}/${name} DEPENDS ${imports} VERBATIM
        COMMAND ${ESBUILD} ${flags} ${folder}/${name} --outfile=${output}/${name}
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    else()
      add_custom_command(OUTPUT ${output}/${name} DEPENDS ${folder}/${name} VERBATIM
        COMMAND ${CMAKE_COMMAND} -E copy ${folder}/${name} ${output}/${name})
    endif()
  endforeach()
endfunction()

# As orloj_embed(), for the bundles of the files named after `folder`.
function(orloj_embed_page target name folder)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${name})
  orloj_bundle(${output} ${folder} ${ARGN})
  orloj_embed_files(${target} ${name} ${output} ${ARGN})
endfunction()
