orloj_library(book orloj_tablebase)
# In a browser they are loaded later.
if(NOT EMSCRIPTEN)
  orloj_embed(orloj_book embedded_books books *.book)
endif()
add_subdirectory(building)
