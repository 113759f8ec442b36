#include "protocol/web/server.hpp"

// Boost 1.74's Asio uses std::exchange without including it.
// clang-format off
#include <utility>
// clang-format on

#include <fcntl.h>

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

namespace orloj {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using Tcp = asio::ip::tcp;
using SocketError = boost::system::error_code;
using RequestParser = http::request_parser<http::string_body>;

// For a whole request to arrive, and for each part of a reply to be taken.
constexpr std::chrono::seconds kTimeout{10};
// Cookies of other programs on this machine come along, whatever their port.
constexpr std::uint32_t kMaxHeaderBytes = 32 << 10;

std::string header_of(const HttpReply& reply) {
  http::response_header<> header;
  header.result(static_cast<unsigned>(reply.status));
  header.set("Content-Type", reply.content_type);
  if (!reply.stream) header.set("Content-Length", std::to_string(reply.body.size()));
  header.set("Connection", "close");
  header.set("Cache-Control", "no-store");
  // The page loads nothing from elsewhere, runs no inline script, and stands in nobody's frame.
  header.set("Content-Security-Policy",
             "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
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

HttpReply read_error_reply(SocketError error) {
  if (error == http::error::body_limit) {
    return error_reply(HttpStatus::kTooLarge,
                       "it is larger than " + std::to_string(kMaxBodyMegabytes) + " MB");
  }
  if (error == http::error::buffer_overflow) error = http::error::header_limit;
  const bool too_long = error == http::error::header_limit;
  return error_reply(too_long ? HttpStatus::kHeaderTooLarge : HttpStatus::kBadRequest,
                     "the request cannot be read: " + error.message());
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
  void reject(const HttpReply& reply) {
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
    parser.body_limit(std::uint64_t{kMaxBodyMegabytes} << 20);
    const HttpReply reply = reply_to(parser, site);
    const bool wants_body = !parser.is_header_done() || parser.get().method() != http::verb::head;
    write(wants_body ? header_of(reply) + reply.body : header_of(reply));
    if (reply.stream) relay(reply.stream);
    if (!parser.is_done()) drain();
  }

  HttpReply reply_to(RequestParser& parser, const BoardSite& site) {
    received_.reserve(received_.max_size());
    stream_.expires_after(kTimeout);
    http::async_read_header(stream_, received_, parser, Completion{this});
    if (const SocketError error = await()) return read_error_reply(error);
    HttpRequest request = request_of(parser.get());
    if (std::optional<HttpReply> refusal = site.refusal(request)) return std::move(*refusal);
    if (parser.get()[http::field::expect] == "100-continue") write("HTTP/1.1 100 Continue\r\n\r\n");
    http::async_read(stream_, received_, parser, Completion{this});
    if (const SocketError error = await()) return read_error_reply(error);
    request.body = std::move(parser.get().body());
    return site.answer(request);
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
    // The client has nothing more to say, so a readable socket is a closed one.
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

}  // namespace

class HttpServer::Listener {
 public:
  explicit Listener(std::uint16_t port) {
    acceptor_.open(Tcp::v4());
#ifndef _WIN32
    // Lets a restarted server have its port at once. On Windows it would share a busy port.
    acceptor_.set_option(Tcp::acceptor::reuse_address(true));
    // A browser that inherited the socket would keep the port busy after the server has ended.
    fcntl(acceptor_.native_handle(), F_SETFD, FD_CLOEXEC);
#endif
    SocketError error;
    acceptor_.bind({asio::ip::address_v4::loopback(), port}, error);
    if (!error) acceptor_.listen(Tcp::acceptor::max_listen_connections, error);
    // Winsock's number for this is not one that the standard library knows.
    if (error == asio::error::address_in_use) {
      throw std::system_error(std::make_error_code(std::errc::address_in_use));
    }
    if (error) throw std::system_error(error.value(), std::system_category());
  }

  std::uint16_t port() const { return acceptor_.local_endpoint().port(); }

  void serve(const BoardSite& site) {
    signals_.async_wait([this](SocketError, int) { events_.stop(); });
    accept(site);
    events_.run();
    connections_.clear();
  }

 private:
  void accept(const BoardSite& site) {
    try {
      next_ = std::make_unique<Connection>();
    } catch (const std::exception&) {
      return accept_later(site);
    }
    acceptor_.async_accept(next_->socket(), [this, &site](SocketError error) {
      forget_ended();
      if (error) return accept_later(site);
      if (!start_next(site)) {
        next_->reject(error_reply(HttpStatus::kBusy, "there are too many connections"));
      }
      accept(site);
    });
  }

  // For when descriptors or memory have run out. Connections that end give them back.
  void accept_later(const BoardSite& site) {
    pause_.expires_after(std::chrono::milliseconds(50));
    pause_.async_wait([this, &site](SocketError) {
      forget_ended();
      accept(site);
    });
  }

  void forget_ended() {
    connections_.remove_if([](const auto& connection) { return connection->has_ended(); });
  }

  // False at the limit on connections, and if the system has no thread to give.
  bool start_next(const BoardSite& site) {
    if (connections_.size() >= kMaxConnections) return false;
    try {
      next_->start(site);
      connections_.push_back(std::move(next_));
    } catch (const std::system_error&) {
      return false;
    }
    return true;
  }

  asio::io_context events_;
  asio::signal_set signals_{events_, SIGINT, SIGTERM};
  Tcp::acceptor acceptor_{events_};
  asio::steady_timer pause_{events_};
  std::unique_ptr<Connection> next_;
  std::list<std::unique_ptr<Connection>> connections_;
};

HttpServer::HttpServer(std::uint16_t port) : listener_(std::make_unique<Listener>(port)) {}
HttpServer::~HttpServer() = default;

std::uint16_t HttpServer::port() const { return listener_->port(); }
void HttpServer::serve(const BoardSite& site) { listener_->serve(site); }

}  // namespace orloj
