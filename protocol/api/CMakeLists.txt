orloj_library(api orloj_host orloj_review nlohmann_json::nlohmann_json)
