// Runs a search on as many threads as asked (Lazy SMP), and keeps their TT and histories.
#pragma once

#include <vector>

#include "engine/search/report.hpp"
#include "engine/search/shared_state.hpp"

namespace orloj {

// What is kept for one of the threads.
struct ThreadSlot;

class ThreadPool {
 public:
  explicit ThreadPool(std::size_t hash_megabytes);
  ~ThreadPool();

  // Throws OutOfMemory and keeps the old TT if the new one cannot be had.
  void resize_hash(std::size_t megabytes) { tt_ = TranspositionTable(megabytes); }
  void clear();
  void touch_pages() { tt_.touch_pages(); }

  // The calling thread searches too, and it alone reports. The others help through the TT.
  SearchReport search(const SearchRequest& request, SearchControl& control,
                      const Reporter& reporter);

 private:
  TranspositionTable tt_;
  std::vector<ThreadSlot> slots_;
};

}  // namespace orloj
