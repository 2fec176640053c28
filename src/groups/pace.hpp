// Keeps the members of a group in their ranks, by slowing those who are ahead. It never stops one, so nobody can come
// to wait for another for ever.
//
// Progress is measured in the band's volume. So while the front is in a gap it counts as slow, and the rest come up
// only as fast as the gap lets them through.
#pragma once

#include "groups/group.hpp"

namespace wend::detail {

/// Working memory.
class PaceSetter {
public:
    void set_paces(const Group& group, std::span<const Marcher> marchers);

    [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_of(leads_); }

private:
    void sort_ranks(const Group& group, std::span<const Marcher> marchers);

    /// For each marcher, where the formation's middle would be if that one were in its rank. Empty if it is in none.
    Vector<std::optional<double>> leads_;
};

} // namespace wend::detail
