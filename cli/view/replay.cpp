#include "view/replay.hpp"

#include "reports.hpp"
#include "view/server.hpp"
#include "view/site.hpp"

#include <wend/io/output_file.hpp>

#include <zlib.h>

#include <algorithm>

namespace wend::cli::view {
namespace {

// Beyond these, it keeps only every second step, or third, and so on.
constexpr std::uint64_t most_frames = 4000;
constexpr std::uint64_t most_agent_records = 1'000'000;

constexpr std::uint64_t most_views = 50;
constexpr std::uint64_t records_for_a_view = 60;

std::string gzipped(std::string& text) {
    constexpr int gzip_window = 15 + 16;
    z_stream stream{};
    if (text.size() > (1U << 29U) || deflateInit2(&stream, 3, Z_DEFLATED, gzip_window, 8, Z_DEFAULT_STRATEGY) != Z_OK) {
        throw Error{ErrorCode::limit_exceeded, "the replay is over 512 MB, which is more than a browser can open"};
    }
    std::string packed(deflateBound(&stream, text.size()), '\0');
    stream.next_in = reinterpret_cast<Bytef*>(text.data());
    stream.avail_in = static_cast<uInt>(text.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

} // namespace

Replay::Replay(const Arguments& arguments, const Ground& ground, io::Simulation& simulation, std::uint64_t steps)
    : simulation_(&simulation), extent_(extent_of(ground, simulation.world())), painter_(extent_),
      mesh_(or_throw(simulation.world().mesh(first_radius(arguments, ground.source)))), steps_(steps),
      site_(site_json(arguments, ground, simulation.world())) {
    const auto enemies =
        static_cast<std::uint64_t>(std::ranges::count_if(simulation.agents(), [&](const io::SimulatedAgent& walker) {
            return simulation.behaviour_of(walker).enemy.has_value();
        }));
    shows_views_ = enemies <= most_views;
    const std::uint64_t records = simulation.agents().size() + (shows_views_ ? enemies * records_for_a_view : 0);
    steps_per_frame_ += std::max(steps / most_frames, steps * records / most_agent_records);
    add_frame();
}

void Replay::record() {
    ++steps_made_;
    if (steps_made_ % steps_per_frame_ == 0 || steps_made_ == steps_) {
        add_frame();
    }
}

void Replay::add_frame() {
    const std::pair revision{simulation_->scenery().revision(), mesh_.info().tiles_cut};
    if (std::exchange(revision_, revision) != revision || grounds_.empty()) {
        add_ground();
    }
    DebugGeometry views;
    if (shows_views_) {
        draw_fields_of_view(simulation_->world(), views);
    }
    frames_.push_back({{"time", simulation_->time()},
                       {"agents", packed_agents(*simulation_, extent_)},
                       {"ground", grounds_.size() - 1},
                       {"views", shapes_json(views, extent_.origin())}});
}

void Replay::add_ground() {
    Json ground = painter_.paint(simulation_->world(), mesh_, simulation_->scenery(), FloorTags::area, 0, keys_);
    for (const char* drawing : {"floor", "walls"}) {
        Json pieces = std::exchange(ground[drawing]["pieces"], Json::object());
        for (const auto& [key, piece] : pieces.items()) {
            keys_.insert(key);
            pieces_[key] = std::move(piece);
        }
    }
    for (const char* list : {"obstacles", "links"}) {
        for (Json& thing : ground[list]) {
            const auto [known, is_new] = places_of_things_.try_emplace(line_of(thing), things_.size());
            if (is_new) {
                things_.push_back(std::move(thing));
            }
            thing = known->second;
        }
    }
    grounds_.push_back(std::move(ground));
}

void Replay::write(const std::filesystem::path& file) {
    const auto event = [&](const io::LoggedEvent& logged) { return event_json(*simulation_, logged); };
    std::string text = line_of({{"site", std::move(site_)},
                                {"names", names_json(*simulation_)},
                                {"pieces", std::move(pieces_)},
                                {"things", std::move(things_)},
                                {"grounds", std::move(grounds_)},
                                {"frames", std::move(frames_)},
                                {"events", list_json(simulation_->events(), event)},
                                {"summary", run_summary(*simulation_)}});
    const auto packed = gzipped(text);
    // As base64, no name can end the element.
    constexpr std::string_view element = R"(<script id="replay" type="text/plain">)";
    std::string html{page()};
    io::write_file(file, html.insert(html.find(element) + element.size(), base64(packed)));
}

} // namespace wend::cli::view
