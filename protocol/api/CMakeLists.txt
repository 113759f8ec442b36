orloj_library(api orloj_host orloj_pages nlohmann_json::nlohmann_json)
