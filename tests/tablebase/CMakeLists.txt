# Apart from the tests, which are not optimised.
add_library(naive_solver STATIC naive/naive_solver.cpp)
target_link_libraries(naive_solver PUBLIC orloj_variants)
target_compile_options(naive_solver PRIVATE -O2)

orloj_tests(tablebase orloj_engine orloj_notation orloj_test_support naive_solver)
add_dependencies(tablebase_tests orloj)

foreach(program probe_bench naive_check ending_bench)
  add_executable(${program} EXCLUDE_FROM_ALL bench/${program}.cpp random_endgames.cpp)
  target_link_libraries(${program} PRIVATE orloj_engine orloj_notation naive_solver)
endforeach()
