#include "engine/solver/solver.hpp"

#include <algorithm>

#include "engine/platform/host_turn.hpp"
#include "engine/solver/checkpoint.hpp"
#include "engine/solver/proof_writer.hpp"
#include "engine/solver/winning_strategy.hpp"

namespace orloj {
namespace {

struct LimitReached {};

// All that is kept about whether one side wins.
struct Question {
  Question(Prover& prover, Colour attacker) : defence(prover, attacker), win(prover, attacker) {}

  Closure defence;
  WinningStrategy win;
};

const Tablebases* tablebases_for(const Engine& engine, RuleSet rules) {
  const Tablebases* tablebases = engine.tablebases().get();
  return tablebases != nullptr && tablebases->rules() == rules ? tablebases : nullptr;
}

}  // namespace

class Solver::State {
 public:
  State(Engine& engine, RuleSet rules, std::size_t hash_megabytes)
      : engine_(engine),
        tablebases_(engine.tablebases()),
        prover_(rules, engine.network(rules), tablebases_for(engine, rules), hash_megabytes,
                engine.settings().threads) {}

  Prover& prover() { return prover_; }
  bool is_for(RuleSet rules) const {
    return rules == prover_.rules() && tablebases_ == engine_.tablebases();
  }

  Solution solve(const Game& game, const SolveRequest& request) {
    const auto start = std::chrono::steady_clock::now();
    const std::uint64_t nodes_before = prover_.nodes();
    Solution solution;
    const auto take_stock = [&] {
      solution.nodes = prover_.nodes() - nodes_before;
      solution.time = std::chrono::duration_cast<std::chrono::microseconds>(
          std::chrono::steady_clock::now() - start);
    };
    prover_.on_pause([&] {
      give_host_a_turn();
      take_stock();
      if (request.progress)
        request.progress({solution.claims, attacker_, solution.nodes, solution.time});
      const std::uint64_t most = request.nodes.value_or(~std::uint64_t{0});
      if (solution.nodes >= most || (request.movetime && solution.time >= *request.movetime) ||
          (request.cancel != nullptr && *request.cancel)) {
        throw LimitReached{};
      }
      return most - solution.nodes;
    });
    try {
      prove(game, request, solution);
      if (request.wants_every_move) judge_moves(game, solution);
    } catch (const LimitReached&) {  // NOLINT(bugprone-empty-catch): what is proved so far stands
    }
    std::ranges::stable_sort(solution.moves, std::greater(), &MoveValue::value);
    take_stock();
    return solution;
  }

  std::optional<ProofFlaw> learn(const Proof& proof) {
    if (auto flaw = check_proof(proof, prover_.tablebases()).flaw) return flaw;
    check_proof(proof, prover_.tablebases(), [&](const Position& position, Choice choice) {
      if (proof.claims[index_of(position.turn)] == Claim::kWins) {
        question(position.turn).win.suggest(position, choice);
      } else {
        question(opponent(position.turn)).defence.suggest(position, choice);
      }
    });
    // The table has no entries for forced captures.
    Position settled = proof.position;
    while (proof.rules.can_capture(settled) && proof.rules.legal_moves(settled).size() == 1) {
      settled = settled.after(proof.rules.legal_moves(settled)[0]);
    }
    for (const Colour side : {Colour::kWhite, Colour::kBlack}) {
      const Claim claim = proof.claims[index_of(side)];
      if (claim == Claim::kNothing) continue;
      const bool wins = claim == Claim::kWins;
      prover_.table().store(question_key(settled, wins ? side : opponent(side)),
                            Finding::solved(wins ? Status::kWon : Status::kHeld, 1), kLemmaWork);
    }
    return std::nullopt;
  }

 private:
  static constexpr std::uint64_t kLemmaWork = std::uint64_t{1} << 60;
  // From this lead a side is expected to win, and so that is asked first.
  static constexpr Score kWinningLead = 60;
  static constexpr std::int64_t kGuessNodes = 3000;

  Question& question(Colour attacker) { return attacker == Colour::kWhite ? white_ : black_; }

  bool wins(Colour attacker, const Position& position, bool whole = false) {
    attacker_ = attacker;
    return question(attacker).defence.is_won(position, whole);
  }

  // One question settles a win. In a draw, the easier one comes first.
  Colour first_attacker(const Game& game) {
    const Position& position = game.position();
    for (const Colour side : {Colour::kWhite, Colour::kBlack}) {
      if (prover_.look_up(position, side).is_won()) return side;
    }
    if (prover_.leaf(position, position.turn)) return position.turn;
    Limits limits;
    limits.nodes = kGuessNodes;
    limits.analysis = true;
    Game unlimited(game.rules(), position);
    unlimited.set_draw_plies(0);
    const int threads = std::exchange(engine_.settings().threads, 1);
    const Score score = engine_.search(unlimited, limits).lines.at(0).score;
    engine_.settings().threads = threads;
    const Colour leader = score >= 0 ? position.turn : opponent(position.turn);
    return std::abs(score) >= kWinningLead ? leader : opponent(leader);
  }

  void prove(const Game& game, const SolveRequest& request, Solution& solution) {
    const Position& position = game.position();
    const Colour first = request.only ? *request.only : first_attacker(game);
    for (const Colour attacker : {first, opponent(first)}) {
      const bool is_won = wins(attacker, position, request.wants_proof);
      const Colour claimant = is_won ? attacker : opponent(attacker);
      solution.claims[index_of(claimant)] = is_won ? Claim::kWins : Claim::kDoesNotLose;
      solution.value = value_of(solution.claims, position.turn);
      if (is_won) question(attacker).win.extend(position);
      if (is_won || claimant == position.turn) solution.line = line_of(game, attacker, is_won);
      if (request.wants_proof) add_to_proof(position, attacker, is_won, solution);
      if (is_won || request.only) break;
    }
    solution.outcome = outcome_of(game, solution.value);
  }

  std::optional<Wdl> outcome_of(const Game& game, std::optional<Wdl> value) {
    const Position& position = game.position();
    if (!value || value == Wdl::kDraw || !game.rules().has_move(position)) return value;
    if (game.outcome().is_over()) return Wdl::kDraw;
    if (prover_.leaf(position, position.turn)) {
      return prover_.tablebases()->outcome_of(game, prover_.tablebases()->rank_moves(game));
    }
    const Colour winner = value == Wdl::kWin ? position.turn : opponent(position.turn);
    return question(winner).win.is_in_time(game) ? value : std::nullopt;
  }

  std::vector<Move> line_of(const Game& start, Colour attacker, bool is_won) {
    Game game = start.continuation();
    for (;;) {
      const Position position = game.position();
      const Choice choice = is_won ? question(attacker).win.choice(position)
                                   : question(attacker).defence.choice(position);
      if (choice != kNoChoice) {
        game.play(game.rules().sorted_moves(position)[choice]);
      } else {
        const Tablebases* tablebases = prover_.tablebases();
        const auto ranked = tablebases ? tablebases->rank_moves(game) : std::vector<RankedMove>();
        const bool leads_on = !ranked.empty() && ranked[0].result.dtz && !ranked[0].is_spoiled();
        if (ranked.empty() || !(leads_on || game.moves().empty())) return game.moves();
        game.play(ranked[0].move);
      }
      if (!is_won) return game.moves();
    }
  }

  void add_to_proof(const Position& position, Colour attacker, bool is_won, Solution& solution) {
    if (!solution.proof || is_won) {
      solution.proof = {prover_.rules(), position, most_pieces_in(prover_.tablebases()), {}, {}};
    }
    const Colour claimant = is_won ? attacker : opponent(attacker);
    const Question& asked = question(attacker);
    solution.proof->claims[index_of(claimant)] = solution.claims[index_of(claimant)];
    solution.proof->strategies[index_of(claimant)] =
        written_strategy(prover_, position, claimant, [&](const Position& reached) {
          return is_won ? asked.win.choice(reached) : asked.defence.choice(reached);
        });
  }

  void judge_moves(const Game& game, Solution& solution) {
    const Position& position = game.position();
    if (!solution.value) return;
    for (const Move& move : game.rules().sorted_moves(position)) {
      solution.moves.push_back({move, std::nullopt});
    }
    for (auto& [move, value] : solution.moves) {
      const Position next = position.after(move);
      if (solution.value == Wdl::kWin && wins(position.turn, next)) {
        value = Wdl::kWin;
      } else {
        value = solution.value == Wdl::kLoss || wins(next.turn, next) ? Wdl::kLoss : Wdl::kDraw;
      }
    }
    solution.is_unique = std::ranges::count(solution.moves, solution.value, &MoveValue::value) == 1;
    if (solution.value == Wdl::kDraw) return;
    const Colour winner = solution.value == Wdl::kWin ? position.turn : opponent(position.turn);
    solution.duals = duals_along(position, solution.line, winner);
  }

  std::vector<Dual> duals_along(Position position, const std::vector<Move>& line, Colour winner) {
    std::vector<Dual> duals;
    for (std::size_t ply = 0; ply < line.size(); position = position.after(line[ply++])) {
      if (position.turn != winner) continue;
      for (const Move& move : prover_.rules().sorted_moves(position)) {
        if (move != line[ply] && wins(winner, position.after(move))) duals.push_back({ply, move});
      }
    }
    return duals;
  }

  Engine& engine_;
  std::shared_ptr<const Tablebases> tablebases_;
  Prover prover_;
  Question white_{prover_, Colour::kWhite};
  Question black_{prover_, Colour::kBlack};
  Colour attacker_ = Colour::kWhite;
};

Solver::Solver(Engine& engine, RuleSet rules, std::size_t hash_megabytes)
    : state_(std::make_unique<State>(engine, rules, hash_megabytes)) {}
Solver::~Solver() = default;

Solution Solver::solve(const Game& game, const SolveRequest& request) {
  return state_->solve(game, request);
}

bool Solver::is_for(RuleSet rules) const { return state_->is_for(rules); }

std::optional<ProofFlaw> Solver::learn(const Proof& proof) { return state_->learn(proof); }

void Solver::save(const std::filesystem::path& checkpoint) {
  write_checkpoint(checkpoint, state_->prover());
}

void Solver::load(const std::filesystem::path& checkpoint) {
  read_checkpoint(checkpoint, state_->prover());
}

}  // namespace orloj
