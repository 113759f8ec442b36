// A value that is made when it is first needed, by whichever thread needs it.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>

namespace orloj {

template <typename Value>
class Lazy {
 public:
  // `make()` returns the value, while other threads wait. If it throws, a later call tries again.
  template <typename Make>
  const Value& get(const Make& make) const {
    const Value* ready = ready_.load(std::memory_order_acquire);
    return ready != nullptr ? *ready : made(make);
  }

  // No thread may be using the value.
  void reset() {
    ready_ = nullptr;
    value_.reset();
  }

 private:
  template <typename Make>
  [[gnu::noinline]] const Value& made(const Make& make) const {
    const std::lock_guard lock(mutex_);
    if (!value_) {
      // Not make_unique, which would need a value that can be moved.
      value_.reset(new Value(make()));  // NOLINT(modernize-make-unique)
      ready_.store(value_.get(), std::memory_order_release);
    }
    return *value_;
  }

  mutable std::atomic<const Value*> ready_ = nullptr;
  mutable std::unique_ptr<const Value> value_;
  mutable std::mutex mutex_;
};

}  // namespace orloj
