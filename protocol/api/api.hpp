// The JSON API's one entry point. It has no socket, and needs no thread but its caller's.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "protocol/api/engine_pool.hpp"
#include "protocol/api/explorer_api.hpp"
#include "protocol/api/reply.hpp"

namespace orloj {

// Of a request's body. `about` tells them to the page, and whatever carries requests enforces them.
inline constexpr std::size_t kMaxBodyMegabytes = 8;
inline constexpr std::size_t kMaxCollectionMegabytes = 100;

constexpr std::size_t body_megabytes(std::string_view route) {
  return route.starts_with("explorer/load?") ? kMaxCollectionMegabytes : kMaxBodyMegabytes;
}

// It keeps no game but the explorer's: each request brings its own. None can name a file or set an
// engine option. Many threads may call it at once.
class Api {
 public:
  // A page opens with `rules` if it has no game to go back to, or if they were asked for.
  Api(EnginePool& engines, RuleSet rules, bool rules_were_asked_for);

  // `route` is what follows "/api/", such as "position" or "pdn/read?game=2". A failure is a reply
  // too, with its cause in `error`. Reading a file fails once it `is_abandoned`.
  Reply call(std::string_view route, std::string_view body, const IsAbandoned& is_abandoned = {});

 private:
  EnginePool& engines_;
  std::string about_;
  ExplorerApi explorer_{engines_};
};

}  // namespace orloj
