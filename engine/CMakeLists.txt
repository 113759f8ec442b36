# Unoptimised, the search is too slow to test under a sanitizer.
if(ORLOJ_SANITIZE)
  add_compile_options(-O1)
endif()

foreach(folder platform variants game eval tablebase search book training proof solver)
  add_subdirectory(${folder})
endforeach()

# Only what `bench` exercises, since GCC optimises code that a profile never reached for size. That
# leaves out the network: one machine takes only one of its vector paths.
if(ORLOJ_PROFILE)
  foreach(library orloj_search orloj_variants)
    target_compile_options(${library} PRIVATE -fprofile-${ORLOJ_PROFILE} -flto=auto)
    target_link_options(${library} INTERFACE -fprofile-${ORLOJ_PROFILE} -flto=auto)
  endforeach()
endif()

orloj_library(engine orloj_search orloj_book)
target_compile_definitions(orloj_engine PRIVATE ORLOJ_TUNING=$<BOOL:${ORLOJ_TUNING}>)
