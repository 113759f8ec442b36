find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)

orloj_library(eval orloj_platform)
target_include_directories(orloj_eval SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})
orloj_embed(orloj_eval embedded_networks networks *.net)
# It includes itself.
set_source_files_properties(nnue_forward.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
