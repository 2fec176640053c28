// Platforms' passages to each other: those that are open now, and those that their stops promise.
#include "world/platforms.hpp"

namespace wend::detail {

// As `dock` does with the ground.
void Platforms::couple(Index frame, Platform& platform, Pairing& pairing) {
    bool is_met = false;
    for (const Meeting& meeting : platform.meetings) {
        if (meeting.other == pairing.other) {
            const double miss = meeting.motion.distance_to(pairing.anchor, platform.placing.bounds, *world_);
            const bool is_here = !is_met && miss <= platform.greatest_miss();
            for (const LinkId passage : meeting.passages) {
                links_->open(passage, is_here);
            }
            is_met = is_met || is_here;
        }
    }
    is_met ? clear(pairing.passages)
           : find_passages(frame, platform, slot_of(pairing.other.value), pairing.anchor, pairing.passages);
}

void Platforms::uncouple(Platform& platform, Pairing& pairing) {
    clear(pairing.passages);
    for (const Meeting& meeting : platform.meetings) {
        for (std::size_t i = 0; meeting.other == pairing.other && i < meeting.passages.size(); ++i) {
            links_->open(meeting.passages[i], false);
        }
    }
}

Vector<Motion> Platforms::stations_of(const Platform& platform) const {
    Vector<Motion> stations;
    for (const PlatformStop& stop : platform.stops) {
        stations.push_back(platform.motion_at(stop.pose, *world_));
    }
    if (stations.empty() && platform.ground.is_still) {
        stations.push_back(platform.ground.anchor);
    }
    return stations;
}

void Platforms::arrange_meetings(Index frame) {
    slots_.each([&](std::uint64_t id, const Platform&) {
        if (const Index other = slot_of(id); other != frame) {
            arrange_meetings(std::min(frame, other), std::max(frame, other));
        }
    });
}

void Platforms::arrange_meetings(Index frame, Index other) {
    Platform& own = *slots_.at(frame);
    const Platform& theirs = *slots_.at(other);
    const bool has_stops = !own.stops.empty() || !theirs.stops.empty();
    if (!has_stops && own.meetings.empty()) {
        return;
    }
    const PlatformId other_id{(*frames_)[other].platform};
    Vector<Meeting> before;
    std::copy_if(own.meetings.begin(), own.meetings.end(), std::back_inserter(before),
                 [&](const Meeting& meeting) { return meeting.other == other_id; });
    const bool had_any =
        std::erase_if(own.meetings, [&](const Meeting& meeting) { return meeting.other == other_id; }) > 0;
    const std::ptrdiff_t first = std::ssize(own.meetings);
    const Vector<Motion> others = has_stops ? stations_of(theirs) : Vector<Motion>();
    for (const Motion& here : stations_of(own)) {
        for (const Motion& there : others) {
            Meeting meeting{other_id, here.then(there.inverse())};
            const auto is_same = [&](const Meeting& known) {
                return known.motion.distance_to(meeting.motion, own.placing.bounds, *world_) <= 1;
            };
            const Box near = meeting.motion.move(own.placing.bounds).grown(floor_to_int(own.gap) + cell_pitches);
            if (!near.meets(theirs.placing.bounds) ||
                std::any_of(own.meetings.begin() + first, own.meetings.end(), is_same)) {
                continue;
            }
            if (const auto known = std::find_if(before.begin(), before.end(), is_same); known != before.end()) {
                meeting.passages = std::exchange(known->passages, {});
            }
            find_passages(frame, own, other, meeting.motion, meeting.passages);
            meeting.passages.empty() ? void() : own.meetings.push_back(std::move(meeting));
        }
    }
    for (Meeting& meeting : before) {
        clear(meeting.passages);
    }
    if (!had_any && first == std::ssize(own.meetings)) {
        return;
    }
    const auto pairing = std::find_if(own.neighbours.begin(), own.neighbours.end(),
                                      [&](const Pairing& one) { return one.other == other_id && one.is_still; });
    Pairing apart{other_id};
    pairing != own.neighbours.end() ? couple(frame, own, *pairing) : uncouple(own, apart);
}

} // namespace wend::detail
