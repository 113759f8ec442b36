orloj_library(search orloj_game orloj_eval orloj_tablebase)
# With a search for every rule set in one unit, g++ runs out of its budget for inlining, and leaves
# calls in the hottest paths.
target_compile_options(orloj_search PRIVATE $<$<CXX_COMPILER_ID:GNU>:
  --param=inline-unit-growth=300
  --param=max-inline-insns-auto=60
  --param=large-function-growth=400>)
