find_package(nlohmann_json REQUIRED)

orloj_library(review orloj_pdn orloj_engine)
target_link_libraries(orloj_review PRIVATE nlohmann_json::nlohmann_json)
orloj_embed(orloj_review review_page_files page *)
orloj_embed(orloj_review drawing_files ../web/page/drawing *)
