#include "protocol/study/collection.hpp"

#include <algorithm>
#include <deque>
#include <mutex>

#include "engine/platform/threads.hpp"
#include "protocol/notation/message_codes.hpp"
#include "protocol/notation/outcome_text.hpp"
#include "protocol/notation/words.hpp"

namespace orloj {
namespace {

// One thread at a time cuts the text into games, which takes about as long as replaying them.
constexpr int kMostReadingThreads = 3;
constexpr std::size_t kTokensInABatch = 4000;
constexpr std::size_t kLongestKeptTag = 200;

struct ReadBatch {
  std::vector<CollectedGame> games;
  std::vector<PdnEntry> faulty;
  bool is_ready = false;
};

// "2026.03.21", "21. 3. 2026" or "2026.??.??".
std::int64_t day_of(std::string_view date) {
  std::vector<std::int64_t> parts;
  for (; !date.empty() && parts.size() < 3;
       take_while(date, [](char sign) { return !is_digit(sign) && sign != '?'; })) {
    const std::string_view part =
        take_while(date, [](char sign) { return is_digit(sign) || sign == '?'; });
    parts.push_back(part.size() <= 4 ? whole_number(part).value_or(0) : 0);
  }
  constexpr std::int64_t kLastDayOfAMonth = 31;
  if (!parts.empty() && parts.back() > kLastDayOfAMonth) std::ranges::reverse(parts);
  parts.resize(3);
  return (parts[0] * 100 + parts[1]) * 100 + parts[2];
}

Key identity_of(const CollectedGame& game) {
  Key sum = std::hash<std::string>()(game.event + '\n' + game.round) + static_cast<Key>(game.day);
  for (const std::size_t person : game.persons) sum = mixed(sum + person, 0x9E3779B97F4A7C15);
  for (const Key key : game.keys) sum = std::rotl(sum, 1) ^ key;
  return sum;
}

CollectedGame collected(const PdnEntry& entry, std::size_t file) {
  const PdnGame& game = entry.game;
  const auto tag = [&](std::string_view name) {
    return terminal_safe(trimmed(game.tag(name).substr(0, kLongestKeptTag)));
  };
  CollectedGame kept{
      game.rules, game.start,   {key_of(game.start)}, Result::kNone, {tag("White"), tag("Black")},
      {},         tag("Event"), tag("Date"),          tag("Round"),  day_of(tag("Date")),
      file,       entry.number};
  for (const Result result : {Result::kWhiteWins, Result::kBlackWins, Result::kDraw}) {
    if (game.result() == result_text(result)) kept.result = result;
  }
  kept.keys.reserve(game.line.moves.size() + 1);
  Position position = game.start;
  for (const PdnMove& move : game.line.moves) {
    if (move.setup) break;
    kept.keys.push_back(key_of(position = position.after(move.move)));
  }
  return kept;
}

}  // namespace

std::vector<Move> CollectedGame::moves(std::size_t most) const {
  std::vector<Move> moves;
  for (Position position = start; moves.size() < std::min(most, keys.size() - 1);) {
    const std::vector<Move> legal = rules.legal_moves(position);
    moves.push_back(*std::ranges::find(legal, keys[moves.size() + 1], [&](const Move& move) {
      return key_of(position.after(move));
    }));
    position = position.after(moves.back());
  }
  return moves;
}

PdnGame CollectedGame::record() const {
  PdnGame game{
      .headings = {}, .tags = {}, .rules = rules, .start = start, .line = pdn_line_of(moves())};
  game.tags = {{"Event", event},    {"Date", date},
               {"Round", round},    {"White", names[0]},
               {"Black", names[1]}, {"Result", std::string(result_text(result))}};
  std::erase_if(game.tags, [](const PdnTag& tag) { return tag.value.empty(); });
  return game;
}

void Collection::read(PdnReader& reader, int threads,
                      const std::function<void(const PdnEntry&)>& on_fault,
                      const std::function<void(std::size_t)>& on_progress) {
  std::mutex mutex;
  std::deque<ReadBatch> batches;  // in the file's order
  std::vector<CollectedGame> added;
  std::size_t plies = plies_;
  bool has_ended = false;
  const auto take_in_ready_batches = [&] {
    for (; !batches.empty() && batches.front().is_ready; batches.pop_front()) {
      for (const PdnEntry& entry : batches.front().faulty) on_fault(entry);
      for (CollectedGame& game : batches.front().games) {
        plies += added.emplace_back(std::move(game)).keys.size();
      }
    }
    if (games_.size() + added.size() > kMaxCollectedGames || plies > kMaxCollectedPlies) {
      throw BadInput(msg::kLargeCollection, kMaxCollectedGames, kMaxCollectedPlies);
    }
    on_progress(added.size());
  };
  threads = std::min(threads, kMostReadingThreads);
  for_each_index(threads, threads, [&](std::size_t) {
    for (ReadBatch* batch = nullptr;;) {
      std::vector<PdnReader::Unreplayed> raws;
      {
        const std::lock_guard lock(mutex);
        if (batch != nullptr) batch->is_ready = true;
        // So it stays if anything here throws, and the other threads end too.
        const bool had_ended = std::exchange(has_ended, true);
        take_in_ready_batches();
        if (had_ended) return;
        for (std::size_t tokens = 0; tokens < kTokensInABatch;) {
          auto raw = reader.next_unreplayed();
          if (!raw) break;
          tokens += raws.emplace_back(std::move(*raw)).raw.movetext.size() + 1;
        }
        if (raws.empty()) return;
        has_ended = false;
        batch = &batches.emplace_back();
      }
      for (const PdnReader::Unreplayed& raw : raws) {
        PdnEntry entry = reader.replayed(raw);
        if (entry.fault) {
          batch->faulty.push_back(std::move(entry));
        } else {
          batch->games.push_back(collected(entry, files_.size()));
        }
      }
    }
  });
  for (CollectedGame& game : added) {
    game.persons = {people_.add(game.names[0]), people_.add(game.names[1])};
    distinct_.insert(identity_of(game));
    games_.push_back(std::move(game));
  }
  files_.push_back(reader.name());
  plies_ = plies;
}

GameSelection Collection::select(RuleSet rules, const People::Person& person,
                                 std::optional<Colour> side) const {
  std::vector<bool> is_of_family;
  for (const RuleSet other : RuleSet::all()) {
    is_of_family.push_back(other.description().family == rules.description().family);
  }
  GameSelection selection;
  for (const CollectedGame& game : games_) {
    const auto had = [&](Colour colour) {
      return side != opponent(colour) &&
             std::ranges::find(person, game.persons[static_cast<std::size_t>(colour)]) !=
                 person.end();
    };
    const bool is_theirs = person.empty() || had(Colour::kWhite) || had(Colour::kBlack);
    if (is_theirs && is_of_family[game.rules.index()]) selection.push_back(&game);
  }
  return selection;
}

}  // namespace orloj
