// Runs searches on as many threads as asked, and keeps what they learn.
#pragma once

#include <vector>

#include "engine/search/job.hpp"
#include "engine/search/report.hpp"

namespace orloj {

// What is kept for one of the threads.
struct Seat;

class Searcher {
 public:
  explicit Searcher(std::size_t hash_megabytes);
  ~Searcher();

  // Throws OutOfMemory and keeps the old table if the new one cannot be had.
  void resize_hash(std::size_t megabytes) { table_ = TranspositionTable(megabytes); }
  void clear();
  void touch_pages() { table_.touch_pages(); }

  // The calling thread searches too, and it alone reports. The others help through the table.
  SearchReport search(const Task& task, SearchControl& control, const Reporter& reporter);

 private:
  TranspositionTable table_;
  std::vector<Seat> seats_;
};

}  // namespace orloj
