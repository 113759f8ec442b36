orloj_library(study orloj_review nlohmann_json::nlohmann_json)
orloj_embed(orloj_study embedded_puzzles puzzles *.jsonl)
