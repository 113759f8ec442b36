orloj_library(web orloj_api)
target_link_libraries(orloj_web PRIVATE Boost::boost)
if(WIN32)
  target_link_libraries(orloj_web PRIVATE ws2_32 mswsock)
endif()
orloj_embed_page(orloj_web board_page_files page index.html icon.svg main.css main.js)

if(ORLOJ_SANITIZE MATCHES "thread" AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # Asio has fences, which TSan does not model.
  target_compile_options(orloj_web PRIVATE -Wno-tsan)
endif()
