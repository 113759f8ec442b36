include(bundle.cmake)

orloj_library(pages orloj_study)
target_link_libraries(orloj_pages PRIVATE nlohmann_json::nlohmann_json)
orloj_embed_page(orloj_pages review_page_files review review.html review.css review.js)
orloj_embed(orloj_pages shape_files shapes shapes.*)
orloj_embed(orloj_pages print_files print *)
