orloj_tests(solver orloj_solver orloj_notation orloj_test_support)
target_sources(solver_tests PRIVATE ../tablebase/random_endgames.cpp)

add_executable(solver_check EXCLUDE_FROM_ALL bench/solver_check.cpp king_endings.cpp
               ../tablebase/random_endgames.cpp)
target_link_libraries(solver_check PRIVATE orloj_solver orloj_notation)
