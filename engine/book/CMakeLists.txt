orloj_library(book orloj_tablebase)
orloj_embed(orloj_book embedded_books books *.book)
add_subdirectory(building)
