// Schedulers, and watching a bake.
#include "capi/call.hpp"

namespace wend::capi {
namespace {

struct OwnedPool {
    explicit OwnedPool(std::uint32_t threads) : pool(threads) {}

    ThreadPool pool;
    Scheduler scheduler = pool.scheduler();
};

} // namespace

} // namespace wend::capi

using namespace wend;
using namespace wend::capi;

wend_status wend_scheduler_from_jobs(wend_run_jobs run, void* context, uint32_t workers, wend_scheduler** scheduler) {
    return answer(scheduler, [&]() -> Result<Scheduler> {
        if (run == nullptr || workers == 0) {
            return Error{.message = "a scheduler needs a function to run jobs, and at least one worker"};
        }
        return Scheduler{run, context, workers};
    });
}

wend_status wend_scheduler_from_threads(uint32_t threads, wend_scheduler** scheduler) {
    return answer(scheduler, [&] {
        const auto pool = detail::make_shared_object<OwnedPool>(threads);
        return std::shared_ptr<Scheduler>{pool, &pool->scheduler};
    });
}

wend_status wend_progress_create(wend_progress** progress) { return create(progress); }

wend_status wend_progress_fraction(const wend_progress* progress, double* fraction) {
    const auto share = [](const BakeProgress& bake) {
        const double total = bake.tiles_total;
        return total == 0 ? 0 : std::min(1.0, bake.tiles_done / total);
    };
    return answer(fraction, share, progress);
}

wend_status wend_progress_cancel(wend_progress* progress) {
    return call([](BakeProgress& bake) { bake.cancel = true; }, progress);
}
