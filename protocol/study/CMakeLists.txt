orloj_library(study orloj_review nlohmann_json::nlohmann_json)
# In a browser they are loaded later.
if(NOT EMSCRIPTEN)
  orloj_embed(orloj_study embedded_puzzles puzzles *.jsonl)
endif()
