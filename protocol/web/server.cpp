#include "protocol/web/server.hpp"

// Boost 1.74's Asio uses std::exchange without including it.
// clang-format off
#include <utility>
// clang-format on

#include <array>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <chrono>
#include <csignal>
#include <list>
#include <system_error>
#include <thread>

namespace orloj {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using Tcp = asio::ip::tcp;
using ErrorCode = boost::system::error_code;
using RequestParser = http::request_parser<http::string_body>;

// For a whole request to arrive, and for each part of a reply to be taken.
constexpr std::chrono::seconds kPatience{10};
// Cookies of other programs on this machine come along, whatever their port.
constexpr std::uint32_t kMaxHeaderBytes = 32 << 10;

// The page loads nothing from elsewhere, runs no inline script, and stands in nobody's frame.
constexpr std::string_view kStandingHeaders =
    "Connection: close\r\n"
    "Cache-Control: no-store\r\n"
    "Content-Security-Policy: default-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'\r\n"
    "Cross-Origin-Resource-Policy: same-origin\r\n"
    "X-Content-Type-Options: nosniff\r\n";

std::string head_of(const HttpReply& reply) {
  const auto code = static_cast<unsigned>(reply.status);
  std::string head = "HTTP/1.1 " + std::to_string(code) + " ";
  head += std::string(http::obsolete_reason(http::int_to_status(code)));
  head += "\r\nContent-Type: " + reply.content_type + "\r\n";
  if (!reply.stream) head += "Content-Length: " + std::to_string(reply.body.size()) + "\r\n";
  return head.append(kStandingHeaders).append("\r\n");
}

HttpRequest request_of(const RequestParser::value_type& message) {
  HttpRequest request;
  request.method = std::string(message.method_string());
  const std::string target(message.target());
  const std::size_t mark = target.find('?');
  request.path = target.substr(0, mark);
  if (mark != std::string::npos) request.query = target.substr(mark + 1);
  if (message.count(http::field::host) == 1) request.host = std::string(message[http::field::host]);
  if (const std::size_t origins = message.count(http::field::origin); origins > 0) {
    request.origin = origins == 1 ? std::string(message[http::field::origin]) : "";
  }
  return request;
}

// Blocking calls with a deadline, which Asio offers only by way of an event loop.
class Connection {
 public:
  Connection() = default;
  ~Connection() {
    asio::post(events_, [this] { close(); });
  }

  Tcp::socket& socket() { return socket_; }
  bool has_ended() const { return ended_; }

  void start(Site& site) {
    thread_ = std::jthread([this, &site] {
      try {
        converse(site);
      } catch (const std::exception&) {
        // Memory or threads have run out. That costs this connection, and no other.
      }
      close();
      ended_ = true;
    });
  }

  // Without a thread: so short a reply always fits the socket's buffer.
  void turn_away(const HttpReply& reply) {
    ErrorCode ignored;
    socket_.write_some(asio::buffer(head_of(reply) + reply.body), ignored);
    close();
  }

 private:
  void converse(Site& site) {
    ErrorCode ignored;
    socket_.set_option(Tcp::no_delay(true), ignored);
    wait_at_most(kPatience);
    RequestParser parser;
    parser.header_limit(kMaxHeaderBytes);
    parser.body_limit(std::uint64_t{kMaxBodyMegabytes} << 20);
    const HttpReply reply = reply_to(parser, site);
    const bool wants_body = !parser.is_header_done() || parser.get().method() != http::verb::head;
    write(wants_body ? head_of(reply) + reply.body : head_of(reply));
    if (reply.stream) relay(reply.stream);
    if (!parser.is_done()) drain();
  }

  HttpReply reply_to(RequestParser& parser, Site& site) {
    ErrorCode error = read(parser, [&] { return parser.is_header_done(); });
    if (!error) {
      HttpRequest request = request_of(parser.get());
      if (std::optional<HttpReply> refusal = site.refusal(request)) return std::move(*refusal);
      if (parser.get()[http::field::expect] == "100-continue") {
        write("HTTP/1.1 100 Continue\r\n\r\n");
      }
      error = read(parser, [&] { return parser.is_done(); });
      request.body = std::move(parser.get().body());
      if (!error) return site.answer(request);
    }
    if (error == http::error::body_limit) {
      return site.error(HttpStatus::kTooLarge,
                        "it is larger than " + std::to_string(kMaxBodyMegabytes) + " MB");
    }
    return site.error(
        error == http::error::header_limit ? HttpStatus::kHeaderTooLarge : HttpStatus::kBadRequest,
        "the request cannot be read: " + error.message());
  }

  ErrorCode read(RequestParser& parser, const std::function<bool()>& has_enough) {
    while (!has_enough()) {
      ErrorCode error = http::error::need_more;
      if (!received_.empty()) received_.erase(0, parser.put(asio::buffer(received_), error));
      if (error == http::error::need_more) {
        // Beast sets no limit of its own to the header of a chunk.
        error = received_.size() > kMaxHeaderBytes ? http::error::header_limit : receive();
      }
      if (error) return error;
    }
    return {};
  }

  ErrorCode receive() {
    std::array<char, 16 << 10> bytes;
    socket_.async_read_some(asio::buffer(bytes), Completion{this});
    received_.append(bytes.data(), await());
    return error_;
  }

  void write(std::string_view text) {
    wait_at_most(kPatience);
    while (!text.empty() && socket_.is_open()) {
      socket_.async_write_some(asio::buffer(text.data(), text.size()), Completion{this});
      text.remove_prefix(await());
      if (error_) close();
    }
  }

  // Closing on unread bytes would reset the connection, and the client might miss the refusal.
  void drain() {
    ErrorCode ignored;
    socket_.shutdown(Tcp::socket::shutdown_send, ignored);
    wait_at_most(std::chrono::seconds(1));
    while (!receive()) received_.clear();
  }

  void relay(const std::function<void(const Feed&)>& stream) {
    // The client has nothing more to say, so a readable socket is a closed one.
    socket_.async_wait(Tcp::socket::wait_read, [this](ErrorCode) { abandoned_ = true; });
    std::string unsent;
    bool finished = false;
    const auto send = [&](std::string text) {
      asio::post(events_, [&unsent, part = std::move(text)] { unsent += part; });
    };
    const std::jthread producer([&] {
      stream({send, &abandoned_});
      asio::post(events_, [&] { finished = true; });
    });
    while (!finished || !unsent.empty()) {
      if (unsent.empty()) events_.run_one();
      write(std::exchange(unsent, {}));
    }
  }

  struct Completion {
    Connection* connection;
    void operator()(ErrorCode error, std::size_t bytes) const {
      connection->error_ = error;
      connection->transferred_ = bytes;
    }
  };

  // Returns the bytes that the pending read or write has moved.
  std::size_t await() {
    transferred_.reset();
    while (!transferred_ && events_.run_one_until(deadline_) > 0) {
    }
    if (!transferred_) close();
    while (!transferred_) events_.run_one();
    return *transferred_;
  }

  void wait_at_most(std::chrono::seconds time) {
    deadline_ = std::chrono::steady_clock::now() + time;
  }

  void close() {
    ErrorCode ignored;
    socket_.close(ignored);
    abandoned_ = true;
  }

  asio::io_context events_;
  asio::executor_work_guard<asio::io_context::executor_type> awake_{events_.get_executor()};
  Tcp::socket socket_{events_};
  std::chrono::steady_clock::time_point deadline_;
  std::string received_;
  ErrorCode error_;
  std::optional<std::size_t> transferred_;
  std::atomic<bool> abandoned_ = false;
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
#endif
    ErrorCode error;
    acceptor_.bind({asio::ip::address_v4::loopback(), port}, error);
    if (!error) acceptor_.listen(Tcp::acceptor::max_listen_connections, error);
    // Winsock's number for this is not one that the standard library knows.
    if (error == asio::error::address_in_use) {
      throw std::system_error(std::make_error_code(std::errc::address_in_use));
    }
    if (error) throw std::system_error(error.value(), std::system_category());
  }

  std::uint16_t port() const { return acceptor_.local_endpoint().port(); }

  void serve(Site& site) {
    signals_.async_wait([this](ErrorCode, int) { events_.stop(); });
    accept(site);
    events_.run();
    connections_.clear();
  }

 private:
  void accept(Site& site) {
    try {
      next_ = std::make_unique<Connection>();
    } catch (const std::exception&) {
      return accept_later(site);
    }
    acceptor_.async_accept(next_->socket(), [this, &site](ErrorCode error) {
      forget_ended();
      if (error) return accept_later(site);
      if (!start_next(site)) {
        next_->turn_away(site.error(HttpStatus::kBusy, "there are too many connections"));
      }
      accept(site);
    });
  }

  // For when descriptors or memory have run out. Connections that end give them back.
  void accept_later(Site& site) {
    pause_.expires_after(std::chrono::milliseconds(50));
    pause_.async_wait([this, &site](ErrorCode) {
      forget_ended();
      accept(site);
    });
  }

  void forget_ended() {
    connections_.remove_if([](const auto& connection) { return connection->has_ended(); });
  }

  // False at the limit on connections, and if the system has no thread to give.
  bool start_next(Site& site) {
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
void HttpServer::serve(Site& site) { listener_->serve(site); }

}  // namespace orloj
