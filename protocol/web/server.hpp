// The board's HTTP server on the loopback address, with one request and one thread per connection.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "protocol/api/api.hpp"

namespace orloj {

// Listens on `port`, or on any free one for 0, and gives the page's address to `on_listening`.
// Returns after SIGINT or SIGTERM, once every connection has ended. Throws std::runtime_error if
// the port cannot be had.
void serve_board(std::uint16_t port, Api& api,
                 const std::function<void(const std::string& address)>& on_listening);

}  // namespace orloj
