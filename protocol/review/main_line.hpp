// The positions of one game under review, and what is known of them so far.
//
// Each position is searched without the move that was played, and that move gets the value of the
// next position. So the game's own course is backed up by minimax, and what became clear only later
// is charged to the move that allowed it.
#pragma once

#include "protocol/review/review.hpp"

namespace orloj {

class MainLine {
 public:
  MainLine(const PdnGame& game, DrawSettings draw_settings);

  // The game up to one node, which a thread takes along from each of its nodes to the next.
  struct Walker {
    const MainLine* line = nullptr;
    std::size_t index = 0;
    Game game;
  };

  // In order. At first all that have a choice, and then those on which a close verdict rests.
  std::vector<std::size_t> nodes_to_search() const;
  // Longer each time. Different nodes may be searched at once, but a walker needs its own in order.
  void search(std::size_t index, Walker& walker, Engine& engine, Limits limits,
              const std::atomic<bool>* cancel);
  // After each round of searches.
  void back_up();
  GameReview review() const;

 private:
  struct Node {
    Position position;
    std::optional<Move> played = {};  // none at the end, or before a set-up command
    bool is_forced = false;
    bool is_drawn = false;  // by a rule, though the game may have gone on
    int searches = 0;
    AssessedLine searched = {};  // the best but for the move played
    std::optional<AssessedLine> proved = {};
    bool is_obvious = true;  // a short search plays the same move

    // By back_up():
    Assessment other = {};  // that of `searched`, unless its line comes back into the game
    Assessment best = {};
    bool is_played_best = false;
    std::size_t source = 0;  // the node whose search `best` comes from
  };

  Game& walk_to(std::size_t index, Walker& walker) const;
  Assessment other_at(std::size_t index) const;
  // How much more of the expected result the best other move keeps; negative if it keeps less.
  int loss_at(std::size_t index) const;
  int searches_due(std::size_t index) const;
  bool is_only_move(std::size_t index) const;
  // It does not stop in the middle of an exchange.
  std::vector<Move> best_line(std::size_t index) const;

  RuleSet rules_;
  DrawSettings draw_settings_;
  std::vector<Node> nodes_;
};

}  // namespace orloj
