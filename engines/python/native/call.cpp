#include "call.hpp"

#include <chrono>
#include <future>
#include <thread>

namespace wend::python {
namespace {

bool ends_soon(const std::future<void>& done) {
    const nb::gil_scoped_release released;
    return done.wait_for(std::chrono::milliseconds(50)) == std::future_status::ready;
}

void watch(const std::future<void>& done, const CallState& state) {
    for (bool has_ended = false; !has_ended;) {
        has_ended = ends_soon(done);
        if (PyErr_CheckSignals() != 0) {
            throw nb::python_error();
        }
        if (const std::uint32_t total = state.progress.tiles_total; state.on_progress.is_valid() && total > 0) {
            state.on_progress(std::min<std::uint32_t>(state.progress.tiles_done, total), total);
        }
    }
}

void run_on_own_thread(CallState& state, std::function<void()> work) {
    std::promise<void> promise;
    std::future<void> done = promise.get_future();
    std::thread thread([&state, work = std::move(work), promise = std::move(promise)]() mutable {
        try {
            const std::scoped_lock held(state.locks);
            work();
        } catch (...) {
            promise.set_exception(std::current_exception());
            return;
        }
        promise.set_value();
    });
    const auto join = [&thread] {
        const nb::gil_scoped_release released;
        thread.join();
    };
    try {
        watch(done, state);
    } catch (...) {
        state.progress.cancel = true;
        state.can_cancel ? join() : thread.detach();
        throw;
    }
    join();
    done.get();
}

} // namespace

void define(nb::module_& module, const char* name, std::size_t arguments, PythonFunction function) {
    module.def(name, [arguments, function = std::move(function)](const nb::args& given) {
        if (given.size() != arguments) {
            throw nb::type_error("the number of arguments is wrong");
        }
        return function(given);
    });
}

void run(Pace pace, CallState& state, std::function<void()> work) {
    if (pace == Pace::long_running) {
        run_on_own_thread(state, std::move(work));
    } else if (pace == Pace::quick && state.locks.try_lock()) {
        const std::scoped_lock held(std::adopt_lock, state.locks);
        work();
    } else {
        const nb::gil_scoped_release released;
        const std::scoped_lock held(state.locks);
        work();
    }
    if (state.failure) {
        std::rethrow_exception(std::exchange(state.failure, {}));
    }
}

} // namespace wend::python
