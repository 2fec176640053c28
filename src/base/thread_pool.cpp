#include "base/memory.hpp"

#include <wend/scheduler.hpp>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace wend {

class ThreadPool::Workers {
public:
    explicit Workers(std::uint32_t threads) {
        for (std::uint32_t i = 1; i < threads; ++i) {
            threads_.emplace_back([this] { serve(); });
        }
    }

    void stop() {
        {
            const std::scoped_lock lock(mutex_);
            stopping_ = true;
        }
        posted_.notify_all();
        for (std::thread& thread : threads_) {
            thread.join();
        }
    }

    void run(Scheduler::Job job, void* data, std::uint32_t count) {
        const std::scoped_lock turn(turn_);
        std::unique_lock lock(mutex_);
        job_ = job;
        data_ = data;
        unclaimed_ = unfinished_ = count;
        posted_.notify_all();
        drain(lock);
        finished_.wait(lock, [this] { return unfinished_ == 0; });
    }

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(threads_.size()) + 1; }

private:
    void serve() {
        std::unique_lock lock(mutex_);
        while (!stopping_) {
            drain(lock);
            posted_.wait(lock, [this] { return stopping_ || unclaimed_ > 0; });
        }
    }

    void drain(std::unique_lock<std::mutex>& lock) {
        while (unclaimed_ > 0) {
            const std::uint32_t index = --unclaimed_;
            lock.unlock();
            job_(data_, index);
            lock.lock();
            if (--unfinished_ == 0) {
                finished_.notify_all();
            }
        }
    }

    std::mutex turn_;
    std::mutex mutex_;
    std::condition_variable posted_;
    std::condition_variable finished_;
    Scheduler::Job job_ = nullptr;
    void* data_ = nullptr;
    std::uint32_t unclaimed_ = 0;
    std::uint32_t unfinished_ = 0;
    bool stopping_ = false;
    detail::Vector<std::thread> threads_;
};

ThreadPool::ThreadPool(std::uint32_t threads)
    : workers_(detail::make_owned<Workers>(
          std::min(threads == 0 ? std::thread::hardware_concurrency() : threads, max_threads))) {}

ThreadPool::~ThreadPool() { workers_->stop(); }

Scheduler ThreadPool::scheduler() const {
    const auto run = [](void* context, Scheduler::Job job, void* data, std::uint32_t count) {
        static_cast<Workers*>(context)->run(job, data, count);
    };
    return {run, workers_.get(), workers_->size()};
}

} // namespace wend
