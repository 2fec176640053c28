// The one state that every tab shows, and the answers to their calls. viewer/src/protocol.ts lists those.
#pragma once

#include "view/clock.hpp"
#include "view/document.hpp"
#include "view/file_watch.hpp"
#include "view/sandbox.hpp"
#include "view/site.hpp"

namespace wend::cli::view {

class Session {
public:
    Session(Arguments arguments, const Scheduler& scheduler)
        : arguments_(std::move(arguments)), scheduler_(scheduler) {}

    /// Reads and bakes the source. It must have succeeded before the first call.
    void open();
    /// JSON for JSON. Any thread may call.
    std::string answer(std::string_view call, std::string_view request);

private:
    /// All that a new bake replaces.
    struct Shown {
        Ground ground;
        Extent extent;
        Json site;
    };

    /// All that a restart replaces.
    struct Run {
        Sandbox sandbox;
        GroundPainter painter;
        std::optional<NavMesh> mesh{}; ///< The page's, which the world keeps for as long as it is held.
        Clock clock{};
        double step_microseconds = 0;
    };

    // In session.cpp: what changes the document.
    Ground load_ground(const Draft& draft);
    /// Makes it the document and starts its run, or changes nothing. It bakes if it must, or if told to.
    void show(Document document, bool reads_ground = false);
    void show_changed(void (Document::*change)(), bool reads_ground = false);
    void note_change();
    void reload();
    void bake(const Json& request);
    Json edit(const Json& request);
    Json save(const Json& request);

    // In session_calls.cpp: what only looks at it, or plays it.
    Json dispatch(std::string_view call, const Json& request);
    Json status();
    Json state();
    void set_view(const Json& request);
    Json ground(const Json& request);
    void play(const Json& request);
    Json frame(const Json& request);
    Json path(const Json& request);

    Arguments arguments_;
    Scheduler scheduler_;
    FileWatch watch_;
    BakeProgress progress_;
    std::atomic<bool> is_loading_{false};
    std::mutex mutex_; ///< For all that follows.
    Document document_;
    std::unique_ptr<Shown> shown_;
    std::unique_ptr<Run> run_;
    Json view_;                                              ///< The radius, the path's ends and the pace.
    Vec3 drive_;                                             ///< Where the keys steer the player,
    io::Stopwatch since_drive_;                              ///< and when a tab last said so.
    std::optional<std::filesystem::file_time_type> kept_at_; ///< When the unsaved edits were last seen written.
    bool is_unsaved_ = false;
    bool was_recovered_ = false;
    std::set<std::string> notes_; ///< On the last change.
    std::string problem_;         ///< Why what is shown is older than the files.
    std::uint64_t sites_ = 0;     ///< These three count bakes, starts of the run, and changes of the document.
    std::uint64_t runs_ = 0;
    std::uint64_t changes_ = 0;
};

} // namespace wend::cli::view
