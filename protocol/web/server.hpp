// An HTTP server on the loopback address, with one request and one thread for each connection.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "protocol/web/board_site.hpp"

namespace orloj {

inline constexpr std::size_t kMaxConnections = 48;

class HttpServer {
 public:
  // Listens at once; on any free port for 0. Throws std::system_error.
  explicit HttpServer(std::uint16_t port);
  ~HttpServer();

  std::uint16_t port() const;
  // Returns after SIGINT or SIGTERM, once every connection has ended.
  void serve(const BoardSite& site);

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace orloj
