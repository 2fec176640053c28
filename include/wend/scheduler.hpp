// Where parallel work runs. Wend starts no thread unless the caller makes a ThreadPool.
#pragma once

#include <wend/allocator.hpp>

#include <cstdint>

namespace wend {

/// A hook into the host's job system. The default runs everything on the calling thread.
/// Results never depend on the scheduler.
struct Scheduler {
    using Job = void (*)(void* data, std::uint32_t index);

    /// Calls `job(data, i)` for each i below `count`, on any threads and in any order, and returns when all
    /// have returned. `count` is at most `workers`, and jobs never wait for each other.
    void (*run)(void* context, Job job, void* data, std::uint32_t count) = nullptr;
    void* context = nullptr;
    std::uint32_t workers = 1; ///< How many jobs are worth running at once.
};

/// Threads for a program that has no job system. Calls that share a pool take turns.
class ThreadPool {
public:
    static constexpr std::uint32_t max_threads = 256;

    /// `threads` includes the caller's own and is capped at `max_threads`; 0 means one for each core.
    explicit ThreadPool(std::uint32_t threads = 0);
    ~ThreadPool();
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool(ThreadPool&&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ThreadPool& operator=(ThreadPool&&) = delete;

    /// Valid while the pool lives.
    [[nodiscard]] Scheduler scheduler() const;

private:
    class Workers;
    detail::Owned<Workers> workers_;
};

} // namespace wend
