// A path that is found over the steps of a world, by one search or by several in turn.
#pragma once

#include "planner/itinerary.hpp"

#include <optional>

namespace wend::detail {

class Upkeep;

/// How far a job has come. Pausing doesn't alter a search, so this is enough to take it up again.
struct JobProgress {
    enum class Stage : std::uint8_t {
        direct,  ///< One search from end to end.
        windows, ///< Along a coarse route.
        light,   ///< As `direct`, but first over its filter's light graph.
    };

    bool is_searching = false;
    bool is_outdated = false;    ///< The present search must begin, or begin again.
    std::uint64_t work_done = 0; ///< By that one.
    std::uint8_t losses = 0;     ///< How often it has had to begin again.
    std::uint64_t grant = 0;     ///< See PathJob::allowance.
    Stage stage = Stage::direct;
    std::optional<Itinerary> itinerary{};
    Vec3 aim{}; ///< See PathJob::aim.
};

/// How soon an agent needs its path.
enum class Haste : std::uint8_t {
    at_leisure,
    to_move,    ///< It has none to walk.
    among_many, ///< Nor have many others, so the first stretch will do.
};

enum class Quality : std::uint8_t {
    sound,
    dated,  ///< It can be walked, but its route is from other ground.
    sketch, ///< Only its first stretch can.
};

inline Quality quality_of(const Itinerary& whole) { return whole.is_dated ? Quality::dated : Quality::sound; }

class PathJob {
public:
    PathJob() = default;
    PathJob(const PathJob&) = delete;
    PathJob(PathJob&&) = delete;
    PathJob& operator=(const PathJob&) = delete;
    PathJob& operator=(PathJob&&) = delete;
    virtual ~PathJob() = default;

    /// From end to end in a straight line, in the game's units.
    [[nodiscard]] virtual double span() const = 0;
    void set_haste(Haste haste) { haste_ = haste; }
    /// Before each `advance`, on one thread: gets the tables that it may use.
    virtual void prepare(Upkeep& upkeep) = 0;

    /// The work that it needs to be allowed next. A search begins again whenever the ground or its question changes.
    /// If that keeps happening, it gets twice as much each time, so that it ends all the same.
    [[nodiscard]] std::uint64_t allowance(std::uint64_t slice) const;
    /// Returns the work that it did, which may be a little more.
    std::uint64_t advance(std::uint64_t allowance);
    [[nodiscard]] bool has_begun() const { return state_ != State::waiting; }
    [[nodiscard]] bool has_ended() const { return state_ == State::ended; }
    [[nodiscard]] bool is_searching() const { return state_ == State::searching; }
    /// By the present search, whose memory grows with it.
    [[nodiscard]] std::uint64_t work_done() const { return work_done_; }
    /// Gives up its working memory. Its next `advance` repeats the work done, and doesn't count it.
    void shelve();
    /// Gives up all that it has done.
    void drop();

    /// Of the path that it has ended with.
    [[nodiscard]] Quality quality() const { return quality_; }
    /// Null unless it follows a coarse route.
    [[nodiscard]] Itinerary* itinerary() const { return itinerary_.get(); }

    [[nodiscard]] JobProgress progress() const;
    /// For a job that has just been asked. It is then as if shelved.
    void resume(JobProgress progress);

protected:
    using Stage = JobProgress::Stage;
    struct Outcome {
        enum class Kind : std::uint8_t { paused, goes_on, ended };

        Kind kind = Kind::paused; ///< One that goes on has another search to begin.
        std::uint64_t other_work = 0;
    };
    static constexpr std::uint8_t most_losses = 3;

    void end(Quality quality = Quality::sound);
    void ask_again();
    /// Gives up its route, but remembers what it has lost.
    void start_over();

    /// The goal in the start's frame, as it was when the job began. A platform may have moved since.
    [[nodiscard]] const Vec3& aim() const { return aim_; }
    void set_aim(const Vec3& aim) { aim_ = aim; }
    [[nodiscard]] Haste haste() const { return haste_; }
    [[nodiscard]] std::uint8_t losses() const { return losses_; }
    [[nodiscard]] Stage stage() const { return stage_; }
    [[nodiscard]] std::size_t itinerary_bytes() const { return heap_bytes_of(itinerary_); }
    /// That of `windows` has an empty itinerary.
    void enter(Stage stage);

private:
    enum class State : std::uint8_t { waiting, shelved, searching, ended };

    [[nodiscard]] bool is_outdated() const { return must_begin_ || revision_ != revision_of_ground(); }

    [[nodiscard]] virtual std::uint64_t revision_of_ground() const = 0;
    /// Begins the stage's next search, and returns the work of that.
    virtual std::uint64_t begin() = 0;
    /// Until its work since `begin` has about reached `pause`. It calls `end` once it has written its path.
    virtual Outcome search(std::uint64_t pause, std::uint64_t& work) = 0;
    virtual void release() = 0;

    State state_ = State::waiting;
    Stage stage_ = Stage::direct;
    Haste haste_ = Haste::at_leisure;
    bool must_begin_ = false;
    Quality quality_ = Quality::sound;
    std::uint8_t losses_ = 0;
    std::uint64_t revision_ = 0;
    std::uint64_t work_done_ = 0;
    std::uint64_t grant_ = 0;
    Owned<Itinerary> itinerary_;
    Vec3 aim_{};
};

} // namespace wend::detail
