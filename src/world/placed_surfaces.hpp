// The surfaces that a world has taken from other bakes, and the kinds of ground that they make.
#pragma once

#include "base/ordered.hpp"
#include "base/slots.hpp"
#include "placing/prefab.hpp"
#include "settings/agent.hpp"

#include <wend/platform.hpp>

namespace wend::detail {

/// Gives equal surfaces one Prefab.
class PrefabShelf {
public:
    /// An error unless it has the world's axes and unit.
    Result<std::shared_ptr<Prefab>> take(const Surface& surface, const Parameters& world);
    /// The same for a file in a snapshot.
    Result<std::shared_ptr<Prefab>> read(std::span<const std::byte> file, const Parameters& world);

    [[nodiscard]] std::size_t heap_bytes() const;

private:
    template <class Test> std::shared_ptr<Prefab> find(const Test& test);

    Vector<std::weak_ptr<Prefab>> prefabs_;
};

/// A snapshot holds the digest, and the file once for all that have it.
struct PrefabUse {
    std::uint64_t digest = 0;
    std::shared_ptr<Prefab> prefab{};

    static PrefabUse of(const std::shared_ptr<Prefab>& prefab) { return {prefab->digest(), prefab}; }
    Prefab* operator->() const { return prefab.get(); }
    [[nodiscard]] static std::size_t heap_bytes() { return 0; } ///< The shelf counts it.
};

/// A prefab as it lies on the lattice: in the world or, for a platform, in its berth.
struct Placing {
    PrefabUse use{};
    Motion motion{};
    Box bounds{}; ///< Of its floor.
    Box extent{}; ///< Of its triangles too.

    void lay(const Motion& how);
    /// Whether it may have a say in the sewing of a tile.
    [[nodiscard]] bool bears_on(const Box& tile) const;
    /// Those of the world's tiles that it, or a seam to it, may put floor in.
    [[nodiscard]] Vector<Point> places(const Parameters& world) const;

    [[nodiscard]] static std::size_t heap_bytes() { return 0; }
};

struct PlacedSurface {
    Placing placing{};
    Pose pose{};
    std::uint32_t kind = 0;

    /// Checks the pose, and lays it there.
    Result<> complete(const Parameters& world);

    [[nodiscard]] static std::size_t heap_bytes() { return 0; }
};

/// Each kind has a floor for each of its heights. Floor f of kind k is the world's floor number 8k + f.
inline constexpr Index floors_of_a_kind = most_other_heights + 1;

/// For each kind after the first, a blank surface with its settings.
using KindSources = Vector<std::optional<PrefabUse>>;

/// On the world's lattice. An error if it has no such kind.
Result<Parameters> parameters_of_kind(const KindSources& kinds, std::uint32_t kind, const Parameters& world);
bool has_floor_number(const KindSources& kinds, Index floor, const Parameters& world);

/// An error unless it has a floor for each of those heights.
Result<> check_heights(const Prefab& prefab, const Parameters& kind);
/// The same, and unless it has that climb and slope.
Result<> check_kind(const Prefab& prefab, const Parameters& kind);
Result<> check_pose(const Pose& pose, std::string_view owner);

} // namespace wend::detail
