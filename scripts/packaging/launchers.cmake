# Installs the launchers. share/orloj holds what they read at its places in the checkout, and all
# links are relative, so that the prefix can be moved.
set(home ${CMAKE_INSTALL_DATADIR}/orloj)
cmake_path(ABSOLUTE_PATH home BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} OUTPUT_VARIABLE full_home)
cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_BINDIR BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX}
           OUTPUT_VARIABLE full_bin)

function(install_link folder name target)
  file(CREATE_LINK ${target} ${CMAKE_CURRENT_BINARY_DIR}/${name} SYMBOLIC)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION ${folder})
endfunction()

foreach(launcher tournament xboard)
  install(PROGRAMS ${root}/scripts/${launcher} DESTINATION ${home}/scripts)
  file(RELATIVE_PATH script ${full_bin} ${full_home}/scripts/${launcher})
  install_link(${CMAKE_INSTALL_BINDIR} orloj-${launcher} ${script})
endforeach()
file(RELATIVE_PATH engine ${full_home} ${full_bin}/orloj)
install_link(${home} orloj ${engine})

install(DIRECTORY ${root}/scripts/lib ${root}/scripts/orloj DESTINATION ${home}/scripts
        REGEX "/orloj/(benchmark|training|tuning)$|/lib/testing.sh$" EXCLUDE PATTERN __pycache__ EXCLUDE
        REGEX "[.](js|css)$" EXCLUDE)
# XBoard's pieces and colours.
install(DIRECTORY ${root}/protocol/pages/shapes DESTINATION ${home}/protocol/pages)

# The tournament report's bundles take the place of their sources.
set(report scripts/orloj/tournament/report)
set(bundles ${CMAKE_CURRENT_BINARY_DIR}/report.js ${CMAKE_CURRENT_BINARY_DIR}/report.css)
orloj_bundle(${CMAKE_CURRENT_BINARY_DIR} ${root}/${report} report.js report.css)
add_custom_target(orloj_report_page DEPENDS ${bundles})
add_dependencies(orloj orloj_report_page)
install(FILES ${bundles} DESTINATION ${home}/${report})

# bash-completion loads the file that has the command's name.
foreach(command orloj orloj-tournament orloj-xboard)
  install(FILES completion.bash RENAME ${command}
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endforeach()
