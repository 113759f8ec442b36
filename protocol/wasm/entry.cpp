// What site/worker.js calls: the JSON API, one request at a time.
#include <emscripten.h>

#include <filesystem>
#include <fstream>
#include <list>
#include <nlohmann/json.hpp>

#include "engine/eval/nnue_forward.hpp"
#include "engine/platform/embedded_file.hpp"
#include "engine/platform/host_turn.hpp"
#include "protocol/api/api.hpp"
#include "protocol/host/bench.hpp"
#include "protocol/notation/words.hpp"

EM_JS(void, send_to_host, (const char* text, std::size_t size), { Module.send(text, size); });

namespace orloj {
namespace {

struct WorkerState {
  explicit WorkerState(int threads)
      : engines(
            [threads](EngineOptions& options) {
              options.set("Threads", std::to_string(threads));
              options.set("Move Overhead", "150");
              options.set("OwnBook", "true");
              options.set("TablebasePath", "/tables");
            },
            [](EngineOptions&) {}) {}

  EnginePool engines;
  Api api{engines, RuleSet(), false};
  std::string request;
  std::atomic<bool> stop = false;
  std::list<std::string> texts;  // of `files`
  std::vector<EmbeddedFile> files;
};

WorkerState* state = nullptr;

// The books and puzzles are no part of this build. The worker puts them here when it has them.
std::span<const EmbeddedFile> late_files() {
  for (const auto& entry : std::filesystem::directory_iterator("/data")) {
    const std::string name = entry.path().filename().string();
    if (find_file(state->files, name)) continue;
    std::string& bytes =
        state->texts.emplace_back(static_cast<std::size_t>(entry.file_size()), '\0');
    std::ifstream(entry.path(), std::ios::binary).read(bytes.data(), std::ssize(bytes));
    state->files.push_back({state->texts.emplace_back(name), bytes});
  }
  return state->files;
}

void send(const std::string& line) {
  send_to_host(line.data(), line.size());
  give_host_a_turn();
}

void send_bench() {
  const auto totals = run_bench({.stop = &state->stop}, [](const std::string&) {});
  if (!totals) return;
  const std::string_view path = vector_paths().front().name;
  send(json_line({{"path", path}, {"nodes", totals->nodes}, {"nps", totals->nodes_per_second()}}));
}

}  // namespace

std::span<const EmbeddedFile> embedded_books() { return late_files(); }
std::span<const EmbeddedFile> embedded_puzzles() { return late_files(); }

extern "C" {

// Returns the flag that stops a request, which the worker clears before each.
EMSCRIPTEN_KEEPALIVE std::atomic<bool>* orloj_start(int threads) {
  for (const char* folder : {"/data", "/tables"}) std::filesystem::create_directory(folder);
  state = new WorkerState(threads);
  return &state->stop;
}

// Room for the route, a line end and the body.
EMSCRIPTEN_KEEPALIVE char* orloj_request(std::size_t size) {
  state->request.resize(size);
  return state->request.data();
}

EMSCRIPTEN_KEEPALIVE void orloj_answer() {
  const std::string request = std::move(state->request);
  std::string_view body = request;
  const std::string_view route = take_until(body, '\n');
  if (route == "bench") return send_bench();
  const Reply reply = state->api.call(route, body, [] {
    give_host_a_turn();
    return state->stop.load();
  });
  reply.stream ? reply.stream(send, state->stop) : send(reply.body);
}
}

}  // namespace orloj
