// Drives the JSON API as a WebAssembly build would: with no socket, on the caller's thread.
#include "protocol/api/api.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <thread>

#include "tests/support/scratch_folder.hpp"

namespace orloj {
namespace {

using nlohmann::json;
using Status = Reply::Status;

class JsonApi : public testing::Test {
 protected:
  json call(std::string_view route, const std::string& body, Status expected = Status::kOk) {
    const Reply reply = api_.call(route, body);
    EXPECT_EQ(reply.status, expected) << reply.body;
    EXPECT_FALSE(reply.stream);
    return json::parse(reply.body);
  }

  // `after_line` is called with the flag that stops the stream.
  std::vector<json> stream(std::string_view route, const json& request,
                           const std::function<void(std::atomic<bool>&)>& after_line = {}) {
    const Reply reply = api_.call(route, request.dump());
    const std::thread::id caller = std::this_thread::get_id();
    std::vector<json> lines;
    std::atomic<bool> stop = false;
    const auto collect = [&](const std::string& line) {
      EXPECT_EQ(std::this_thread::get_id(), caller);
      EXPECT_EQ(line.find('\n'), line.size() - 1);
      lines.push_back(json::parse(line));
      if (after_line) after_line(stop);
    };
    reply.stream(collect, stop);
    return lines;
  }

  ScratchFolder tables_;

 private:
  EnginePool engines_{
      [&](EngineOptions& options) { options.set("TablebasePath", tables_.path().string()); },
      [](EngineOptions&) {}};
  Api api_{engines_, RuleSet(), true};
};

TEST_F(JsonApi, AboutListsTheRuleSets) {
  const json about = call("about", "");
  EXPECT_EQ(about["variants"].size(), RuleSet::all().size());
  EXPECT_EQ(about["variant"], "czech");
  EXPECT_EQ(about["insists"], true);
}

TEST_F(JsonApi, PositionPlaysAMoveAndJudgesTheGame) {
  const json after =
      call("position", R"({"variant": "czech", "fen": "W:Wc3:Bd4", "play": "c3e5"})");
  EXPECT_EQ(after["step"]["takes"], "d4");
  EXPECT_EQ(after["fen"], "B:We5:B");
  EXPECT_EQ(after["result"], "1-0");
}

TEST_F(JsonApi, ARouteMayCarryAQuery) {
  const std::string games = "1. c3-d4 *\n\n1. a3-b4 f6-g5 *\n";
  EXPECT_EQ(call("pdn/list", games)["games"].size(), 2U);
  const json second = call("pdn/read?variant=czech&game=2", games);
  const json saved =
      call("pdn/write", json{{"variant", "czech"}, {"nodes", second["nodes"]}}.dump());
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "1. a3-b4 f6-g5", saved["pdn"].get<std::string>());
}

TEST_F(JsonApi, AFailureIsAReplyWithItsCause) {
  EXPECT_TRUE(call("weather", "{}", Status::kNotFound).contains("error"));
  for (const char* route : {"position", "search", "review", "pdn/write"}) {
    EXPECT_EQ(call(route, "[", Status::kBadRequest)["error"], "the request must be a JSON object");
  }
}

TEST_F(JsonApi, ASearchStreamsItsLinesUntilItIsStopped) {
  const std::vector<json> lines =
      stream("search", {{"tab", "a"}, {"variant", "gothic"}, {"lines", 2}, {"movetime", 600'000}},
             [](std::atomic<bool>& stop) { stop = true; });
  ASSERT_EQ(lines.size(), 2U);
  EXPECT_EQ(lines[0]["done"], false);
  EXPECT_EQ(lines[1]["done"], true);
  EXPECT_EQ(lines[1]["lines"].size(), 2U);
}

TEST_F(JsonApi, AReviewEndsWithAVerdictOnEachMove) {
  const std::vector<json> lines = stream(
      "review", {{"tab", "a"}, {"variant", "czech"}, {"fen", "W:Wc3:Bd4"}, {"moves", {"c3e5"}}});
  EXPECT_EQ(lines.back()["done"], true);
  EXPECT_EQ(lines.back()["start"]["mate"], 1);
  EXPECT_EQ(lines.back()["moves"].size(), 1U);
}

TEST_F(JsonApi, AStreamThatFailsEndsWithAnErrorLine) {
  const json search{{"tab", "a"}, {"variant", "czech"}, {"movetime", 600'000}};
  std::vector<json> second;
  stream("search", search, [&](std::atomic<bool>& stop) {
    if (!stop.exchange(true)) second = stream("search", search);
  });
  ASSERT_EQ(second.size(), 1U);
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "busy", second[0]["error"].get<std::string>());
}

TEST_F(JsonApi, BuildingTablesCanBeStoppedAndKeepsTheFinishedOnes) {
  const auto stop_after_one = [&](std::atomic<bool>& stop) {
    stop = exists(tables_.path() / "gothic-0m1k-0m1k.wdl");
  };
  const auto lines = stream("tablebases/build", {{"variant", "gothic"}}, stop_after_one);
  EXPECT_EQ(lines.front()["share"], 0);
  EXPECT_EQ(lines.back()["code"], "abandoned");
  for (const auto& file : std::filesystem::directory_iterator(tables_.path())) {
    EXPECT_NE(file.path().extension(), ".part");
  }
  const json ending{{"tab", "a"}, {"variant", "gothic"}, {"fen", "W:WKa1:BKh8"}, {"movetime", 1}};
  EXPECT_EQ(stream("search", ending).back()["lines"][0]["exact"], true);
}

TEST(JsonApiWithoutTables, RefusesToBuildThem) {
  EnginePool engines([](EngineOptions& options) { options.set("TablebasePath", "<empty>"); },
                     [](EngineOptions&) {});
  const Reply reply =
      Api(engines, RuleSet(), true).call("tablebases/build", R"({"variant": "czech"})");
  EXPECT_EQ(json::parse(reply.body)["code"], "tables-are-off");
}

TEST_F(JsonApi, AnErrorHasItsEnglishItsCodeAndItsArguments) {
  const auto expected = nlohmann::json::parse(R"({
      "error": "line 1: move 2. a3-b4: capturing is compulsory: d4xf6",
      "code": "at-line",
      "args": {"line": 1, "cause": {"code": "at-move", "args": {"move": "2. a3-b4",
          "cause": {"code": "must-capture", "args": {"moves": ["d4xf6"]}}}}}})");
  const auto game = call("pdn/list?variant=czech", "1. c3-d4 f6-e5 2. a3-b4")["games"][0];
  EXPECT_EQ(game["fault"], expected["error"]);
  EXPECT_EQ(game["code"], expected["code"]);
  EXPECT_EQ(game["args"], expected["args"]);
  EXPECT_EQ(call("position", R"({"variant": "czech", "play": "d4-c5"})", Status::kBadRequest),
            nlohmann::json::parse(R"({"error": "there is no piece on d4", "code": "no-piece",
                                      "args": {"square": "d4"}})"));
}

}  // namespace
}  // namespace orloj
