# Installs the manual page. It is written then, from the help of the engine that is being installed.
set(page ${CMAKE_CURRENT_BINARY_DIR}/orloj.1)
list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
install(CODE "execute_process(
  COMMAND \"${CMAKE_CURRENT_LIST_DIR}/manual\" ${emulator} \"$<TARGET_FILE:orloj>\"
  OUTPUT_FILE \"${page}\" COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

file(CONFIGURE OUTPUT launcher.1 CONTENT ".so man1/orloj.1\n")
foreach(launcher tournament xboard)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/launcher.1 RENAME orloj-${launcher}.1
          DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()
