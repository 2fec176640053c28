#include "world/links.hpp"

#include "links/lane_offsets.hpp"
#include "settings/resolve.hpp"
#include "settings/world.hpp"

namespace wend::detail {
namespace {

bool are_same(const Link& a, const Link& b) {
    bool are_all_same = a.from == b.from && a.to == b.to;
    SettingsTable<Link>::each(
        [&](const char*, const Setting&, auto get) { are_all_same = are_all_same && get(a) == get(b); });
    return are_all_same;
}

} // namespace

Result<> check_link(const Link& link, const Parameters& parameters) {
    if (!is_usable(link.from) || !is_usable(link.to)) {
        return is_usable(link.from) ? unusable_point("the link's end", link.to)
                                    : unusable_point("the link's start", link.from);
    }
    return check_settings(link, parameters.cell);
}

LinkId Links::add(const Link& link) {
    const LinkId id{slots_.add(link)};
    measure(id.value, link);
    note_change(id.value, link);
    return id;
}

LinkId Links::add_passage(const Link& link, const LinkSpan& span) {
    const LinkId id = add(link);
    spans_[id.value] = span;
    return id;
}

// It has the direction that it has now, and may stretch only by a jump.
void Links::measure(std::uint64_t id, const Link& link) {
    spans_.erase(id);
    if (frames_->differ(link.from, link.to)) {
        const Link shown = frames_->in_world(link);
        const Vec2d across = across_of(shown, *parameters_)[0];
        spans_[id] = {{frames_->between(none, frames_->of(link.from)).turn(across),
                       frames_->between(none, frames_->of(link.to)).turn(across)},
                      distance_of(shown.from, shown.to) + parameters_->height / 2};
    }
}

void Links::move_ends(LinkId id, const Vec3& from, const Vec3& to) {
    if (Link* link = slots_.find(id.value)) {
        changed_ends_.insert(changed_ends_.end(), {link->from, link->to, from, to});
        changed_.insert(id.value);
        link->from = from;
        link->to = to;
        measure(id.value, *link);
    }
}

void Links::note_change(std::uint64_t id, const Link& link) {
    if (changed_.insert(id).second) {
        changed_ends_.insert(changed_ends_.end(), {link.from, link.to});
    }
}

Result<> Links::check_added(LinkId id) {
    if (is_passage(id.value)) {
        return Error{ErrorCode::invalid_argument,
                     text("link ", id.value, " is a passage, which comes and goes with its platform")};
    }
    return slots_.find(id.value) != nullptr ? Result<>() : stale_id("link", id.value);
}

void Links::enable(LinkId id, bool enabled) {
    if (Link* link = slots_.find(id.value); link != nullptr && std::exchange(link->enabled, enabled) != enabled) {
        note_change(id.value, *link);
    }
}

void Links::open(LinkId id, bool is_open) {
    if (Link* link = slots_.find(id.value); link != nullptr && std::exchange(link->open, is_open) != is_open) {
        opened_.insert(id.value);
    }
}

void Links::remove(LinkId id) {
    if (const Link* link = slots_.find(id.value)) {
        note_change(id.value, *link);
        slots_.remove(id.value);
        spans_.erase(id.value);
    }
}

void Links::renew_at(Index frame) {
    for (const auto& [id, span] : spans_) {
        if (const Link* link = slots_.find(id);
            link != nullptr && (frames_->of(link->from) == frame || frames_->of(link->to) == frame)) {
            note_change(id, *link);
        }
    }
}

Vector<SpanRecord> Links::spans() const {
    Vector<SpanRecord> records;
    records.reserve(spans_.size());
    for (const auto& [id, span] : spans_) {
        records.push_back({{id}, span});
    }
    return records;
}

// What a link between two frames costs depends on where those are.
void Links::restore(Slots<Link> saved, std::span<const SpanRecord> spans) {
    for (const auto& [id, span] : std::exchange(spans_, {})) {
        changed_.insert(id);
    }
    for (const auto& [id, span] : spans) {
        spans_[id.value] = span;
        changed_.insert(id.value);
    }
    const auto note_missing = [this](Slots<Link>& from, Slots<Link>& in) {
        from.each([&](std::uint64_t id, const Link& link) {
            if (const Link* other = in.find(id); other == nullptr || !are_same(*other, link)) {
                changed_.insert(id);
            }
        });
    };
    note_missing(slots_, saved);
    note_missing(saved, slots_);
    slots_ = std::move(saved);
}

} // namespace wend::detail
