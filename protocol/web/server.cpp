#include "protocol/web/server.hpp"

// Boost 1.74's Asio uses std::exchange without including it.
// clang-format off
#include <utility>
// clang-format on

#include <fcntl.h>
#include <fmt/format.h>

#include <atomic>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <chrono>
#include <csignal>
#include <list>
#include <sstream>
#include <system_error>
#include <thread>

#include "protocol/host/background_search.hpp"
#include "protocol/notation/message_codes.hpp"
#include "protocol/web/board_site.hpp"

namespace orloj {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using Tcp = asio::ip::tcp;
using SocketError = boost::system::error_code;
using RequestParser = http::request_parser<http::string_body>;

constexpr std::size_t kMaxConnections = 48;
// For a whole request to arrive, and for each part of a reply to be taken.
constexpr std::chrono::seconds kTimeout{10};
constexpr std::chrono::milliseconds kBriefWork{100};
// Cookies of other programs on this machine come along, whatever their port.
constexpr std::uint32_t kMaxHeaderBytes = 32 << 10;

std::string header_of(const Reply& reply) {
  http::response_header<> header;
  header.result(static_cast<unsigned>(reply.status));
  header.set("Content-Type", reply.content_type);
  if (!reply.stream) header.set("Content-Length", std::to_string(reply.body.size()));
  header.set("Connection", "close");
  header.set("Cache-Control", "no-store");
  // The page loads nothing from elsewhere, runs no inline script, and stands in nobody's frame.
  header.set("Content-Security-Policy",
             "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'; "
             "frame-ancestors 'none'");
  header.set("Cross-Origin-Resource-Policy", "same-origin");
  header.set("X-Content-Type-Options", "nosniff");
  return (std::ostringstream() << header).str();
}

HttpRequest request_of(const RequestParser::value_type& message) {
  HttpRequest request;
  request.method = std::string(message.method_string());
  request.target = std::string(message.target());
  if (message.count(http::field::host) == 1) request.host = std::string(message[http::field::host]);
  if (const std::size_t origins = message.count(http::field::origin); origins > 0) {
    request.origin = origins == 1 ? std::string(message[http::field::origin]) : "";
  }
  return request;
}

Reply read_error_reply(SocketError error, std::string_view target) {
  if (error == http::error::body_limit) {
    return error_reply(Reply::Status::kTooLarge,
                       {msg::kTooLarge, BoardSite::body_megabytes(target)});
  }
  if (error == http::error::buffer_overflow) error = http::error::header_limit;
  const bool too_long = error == http::error::header_limit;
  return error_reply(too_long ? Reply::Status::kHeaderTooLarge : Reply::Status::kBadRequest,
                     {msg::kBadRequest, error.message()});
}

// Serves one request, on a thread and with an event loop of its own.
class Connection {
 public:
  ~Connection() {
    asio::post(events_, [this] { stream_.close(); });
  }

  Tcp::socket& socket() { return stream_.socket(); }
  bool has_ended() const { return ended_; }

  void start(const BoardSite& site) {
    thread_ = std::jthread([this, &site] {
      try {
        serve(site);
      } catch (const std::exception&) {
        // Memory or threads have run out. That costs this connection, and no other.
      }
      stream_.close();
      ended_ = true;
    });
  }

  // Without a thread: so short a reply always fits the socket's buffer.
  void reject(const Reply& reply) {
    SocketError ignored;
    socket().write_some(asio::buffer(header_of(reply) + reply.body), ignored);
    stream_.close();
  }

 private:
  void serve(const BoardSite& site) {
    SocketError ignored;
    socket().set_option(Tcp::no_delay(true), ignored);
    RequestParser parser;
    parser.header_limit(kMaxHeaderBytes);
    parser.body_limit(~std::uint64_t{0});  // until the target is known
    const Reply reply = reply_to(parser, site);
    const bool wants_body = !parser.is_header_done() || parser.get().method() != http::verb::head;
    write(wants_body ? header_of(reply) + reply.body : header_of(reply));
    if (reply.stream) relay(reply.stream);
    if (!parser.is_done()) drain();
  }

  Reply reply_to(RequestParser& parser, const BoardSite& site) {
    received_.reserve(received_.max_size());
    stream_.expires_after(kTimeout);
    http::async_read_header(stream_, received_, parser, Completion{this});
    if (const SocketError error = await()) return read_error_reply(error, {});
    HttpRequest request = request_of(parser.get());
    const std::uint64_t most = std::uint64_t{BoardSite::body_megabytes(request.target)} << 20;
    if (parser.content_length().value_or(0) > most) {
      return read_error_reply(http::error::body_limit, request.target);
    }
    parser.body_limit(most);
    if (std::optional<Reply> refusal = site.refusal(request)) return std::move(*refusal);
    if (parser.get()[http::field::expect] == "100-continue") write("HTTP/1.1 100 Continue\r\n\r\n");
    http::async_read(stream_, received_, parser, Completion{this});
    if (const SocketError error = await()) return read_error_reply(error, request.target);
    request.body = std::move(parser.get().body());
    return site.answer(request, abandonment_check());
  }

  // The client has nothing more to say, so a readable socket is a closed one. Brief work is done
  // before the first look, even for a client that shuts its half of the connection early.
  IsAbandoned abandonment_check() {
    const auto is_closed = std::make_shared<bool>(false);
    socket().async_wait(Tcp::socket::wait_read, [is_closed](SocketError) { *is_closed = true; });
    return [this, is_closed, patient_until = std::chrono::steady_clock::now() + kBriefWork] {
      if (std::chrono::steady_clock::now() < patient_until) return false;
      events_.poll();
      return *is_closed;
    };
  }

  void write(const std::string& text) {
    stream_.expires_after(kTimeout);
    asio::async_write(stream_, asio::buffer(text), Completion{this});
    if (await()) stream_.close();
  }

  // Closing on unread bytes would reset the connection, and the client might miss the refusal.
  void drain() {
    SocketError ignored;
    socket().shutdown(Tcp::socket::shutdown_send, ignored);
    stream_.expires_after(std::chrono::seconds(1));
    received_.clear();
    do {
      stream_.async_read_some(received_.prepare(kMaxHeaderBytes), Completion{this});
    } while (!await());
  }

  // Sends the lines as they come, and stops the search once nobody listens.
  void relay(const LineStream& lines) {
    const auto control = std::make_shared<BackgroundSearch::Control>();
    socket().async_wait(Tcp::socket::wait_read, [control](SocketError) { control->stop(); });
    std::string unsent;
    bool finished = false;
    const LineSink send = [&](std::string line) {
      asio::post(events_, [&unsent, more = std::move(line)] { unsent += more; });
    };
    BackgroundSearch search;
    std::unique_lock lock(search.mutex());
    search.start([&](BackgroundSearch::Control& own) { lines(send, own.stopped); },
                 [&](std::future<void>) { asio::post(events_, [&] { finished = true; }); },
                 control);
    lock.unlock();
    while (!finished || !unsent.empty()) {
      if (unsent.empty()) {
        events_.run_one();
      } else {
        write(std::exchange(unsent, {}));
      }
    }
  }

  struct Completion {
    Connection* connection;
    void operator()(SocketError error, std::size_t /*bytes*/) const { connection->result_ = error; }
  };

  // Blocks on the pending read or write. Only Beast's asynchronous calls have a timeout.
  SocketError await() {
    while (!result_) events_.run_one();
    return *std::exchange(result_, std::nullopt);
  }

  asio::io_context events_;
  asio::executor_work_guard<asio::io_context::executor_type> awake_{events_.get_executor()};
  beast::tcp_stream stream_{events_};
  // Its size is the only limit to the header of a chunk.
  beast::flat_buffer received_{2 * kMaxHeaderBytes};
  std::optional<SocketError> result_;
  std::atomic<bool> ended_ = false;
  std::jthread thread_;  // last, so that it is joined first
};

Tcp::acceptor listen_on(asio::io_context& events, std::uint16_t port) {
  Tcp::acceptor acceptor(events, Tcp::v4());
#ifndef _WIN32
  // Lets a restarted server have its port at once. On Windows it would share a busy port.
  acceptor.set_option(Tcp::acceptor::reuse_address(true));
  // A browser that inherited the socket would keep the port busy after the server has ended.
  fcntl(acceptor.native_handle(), F_SETFD, FD_CLOEXEC);
#endif
  SocketError error;
  acceptor.bind({asio::ip::address_v4::loopback(), port}, error);
  if (!error) acceptor.listen(Tcp::acceptor::max_listen_connections, error);
  if (!error) return acceptor;
  throw std::runtime_error(
      error == asio::error::address_in_use
          ? fmt::format("port {0} is in use: if the board is already running, open "
                        "http://127.0.0.1:{0}/; if not, choose another with --port",
                        port)
          : fmt::format("cannot listen on port {}: {}; choose another with --port", port,
                        error.message()));
}

class Listener {
 public:
  Listener(std::uint16_t port, Api& api)
      : acceptor_(listen_on(events_, port)), site_(acceptor_.local_endpoint().port(), api) {}

  void serve(const std::function<void(const std::string&)>& on_listening) {
    on_listening(site_.address());
    signals_.async_wait([this](SocketError, int) {
      // A second Ctrl-C does not wait for the connections.
      signals_.clear();
      events_.stop();
    });
    accept();
    events_.run();
  }

 private:
  void accept() {
    try {
      next_ = std::make_unique<Connection>();
    } catch (const std::exception&) {
      return accept_later();
    }
    acceptor_.async_accept(next_->socket(), [this](SocketError error) {
      forget_ended();
      if (error) return accept_later();
      if (!start_next()) {
        next_->reject(error_reply(Reply::Status::kBusy, {msg::kTooManyConnections}));
      }
      accept();
    });
  }

  // For when descriptors or memory have run out. Connections that end give them back.
  void accept_later() {
    pause_.expires_after(std::chrono::milliseconds(50));
    pause_.async_wait([this](SocketError) {
      forget_ended();
      accept();
    });
  }

  void forget_ended() {
    connections_.remove_if([](const auto& connection) { return connection->has_ended(); });
  }

  // False at the limit on connections, and if the system has no thread to give.
  bool start_next() {
    if (connections_.size() >= kMaxConnections) return false;
    try {
      next_->start(site_);
      connections_.push_back(std::move(next_));
    } catch (const std::system_error&) {
      return false;
    }
    return true;
  }

  asio::io_context events_;
  asio::signal_set signals_{events_, SIGINT, SIGTERM};
  Tcp::acceptor acceptor_;
  const BoardSite site_;
  asio::steady_timer pause_{events_};
  std::unique_ptr<Connection> next_;
  std::list<std::unique_ptr<Connection>> connections_;  // last, so that they end first
};

}  // namespace

void serve_board(std::uint16_t port, Api& api,
                 const std::function<void(const std::string& address)>& on_listening) {
  Listener(port, api).serve(on_listening);
}

}  // namespace orloj
