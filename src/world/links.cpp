#include "world/links.hpp"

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

Result<LinkId> Links::add(const Link& link, const Parameters& parameters) {
    if (auto checked = check_link(link, parameters); !checked) {
        return checked.error();
    }
    const LinkId id{slots_.add(link)};
    note_change(id.value, link);
    return id;
}

void Links::note_change(std::uint64_t id, const Link& link) {
    if (changed_.insert(id).second) {
        changed_ends_.insert(changed_ends_.end(), {link.from, link.to});
    }
}

Result<> Links::enable(LinkId id, bool enabled) {
    Link* link = slots_.find(id.value);
    if (link == nullptr) {
        return stale_id("link", id.value);
    }
    if (std::exchange(link->enabled, enabled) != enabled) {
        note_change(id.value, *link);
    }
    return {};
}

Result<> Links::remove(LinkId id) {
    const Link* link = slots_.find(id.value);
    if (link == nullptr) {
        return stale_id("link", id.value);
    }
    note_change(id.value, *link);
    slots_.remove(id.value);
    return {};
}

void Links::restore(Slots<Link> saved) {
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
