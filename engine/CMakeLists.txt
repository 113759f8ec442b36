foreach(folder platform variants game eval tablebase search training)
  add_subdirectory(${folder})
endforeach()

orloj_library(engine orloj_search)
target_compile_definitions(orloj_engine PRIVATE ORLOJ_TUNING=$<BOOL:${ORLOJ_TUNING}>)
