find_package(nlohmann_json REQUIRED)

orloj_library(pages orloj_review)
target_link_libraries(orloj_pages PRIVATE nlohmann_json::nlohmann_json)
orloj_embed(orloj_pages review_page_files review *)
orloj_embed(orloj_pages drawing_files ../web/page/drawing *)
