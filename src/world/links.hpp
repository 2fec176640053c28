// The links that were added to a world, and which of them its meshes have yet to hear of.
#pragma once

#include "base/ordered.hpp"
#include "base/slots.hpp"
#include "links/link_span.hpp"
#include "surface/frames.hpp"
#include "surface/parameters.hpp"

#include "base/heap_bytes.hpp"
#include <wend/link.hpp>

namespace wend::detail {

Result<> check_link(const Link& link, const Parameters& parameters);

struct SpanRecord {
    LinkId id{};
    LinkSpan span{};
};

class Links {
public:
    /// Both outlive it.
    Links(const Parameters& parameters, const Frames& frames) : parameters_(&parameters), frames_(&frames) {}

    /// It has been checked, and each end is in its frame.
    LinkId add(const Link& link);
    LinkId add_passage(const Link& link, const LinkSpan& span);
    void move_ends(LinkId id, const Vec3& from, const Vec3& to);
    void remove(LinkId id);
    /// An error unless it is one that the game added.
    Result<> check_added(LinkId id);
    void enable(LinkId id, bool enabled);
    void open(LinkId id, bool is_open);
    /// Meshes will attach anew those that lead into or out of the frame.
    void renew_at(Index frame);

    /// Null unless its ends are in two frames.
    [[nodiscard]] const LinkSpan* span_of(std::uint64_t id) const {
        const auto found = spans_.find(id);
        return found != spans_.end() ? &found->second : nullptr;
    }
    [[nodiscard]] bool is_passage(std::uint64_t id) const { return span_of(id) != nullptr && span_of(id)->is_passage; }
    /// Null if the id is stale.
    const Link* find(std::uint64_t id) { return slots_.find(id); }

    /// The ids of those that were added, switched or removed since the last call.
    Set<std::uint64_t> take_changed() { return std::exchange(changed_, {}); }
    /// The same for those that were only opened or closed.
    Set<std::uint64_t> take_opened() { return std::exchange(opened_, {}); }
    [[nodiscard]] bool has_changed() const { return !changed_.empty(); }

    /// Of those that have changed since a step last cleared this.
    [[nodiscard]] Vector<Vec3>& changed_ends() { return changed_ends_; }

    [[nodiscard]] Slots<Link>& slots() { return slots_; }
    [[nodiscard]] Vector<SpanRecord> spans() const;
    /// They have been checked.
    void restore(Slots<Link> saved, std::span<const SpanRecord> spans);

    [[nodiscard]] std::size_t heap_bytes() const {
        return heap_bytes_of(slots_, spans_, changed_, opened_, changed_ends_);
    }

private:
    void measure(std::uint64_t id, const Link& link);
    void note_change(std::uint64_t id, const Link& link);

    const Parameters* parameters_;
    const Frames* frames_;
    Slots<Link> slots_;
    Map<std::uint64_t, LinkSpan> spans_;
    Set<std::uint64_t> changed_;
    Set<std::uint64_t> opened_;
    Vector<Vec3> changed_ends_;
};

} // namespace wend::detail
