#include "bake/parts.hpp"

#include "bake/weld.hpp"
#include "base/disjoint_sets.hpp"

namespace wend::detail {

Vector<PartSize> find_parts(Soup& soup) {
    soup.welded = weld(soup.vertices);
    DisjointSets sets(count(soup.welded));
    for (Index vertex = 0; vertex < count(soup.welded); ++vertex) {
        sets.join(vertex, soup.welded[vertex]);
    }
    for (const auto [a, b, c] : soup.triangles) {
        sets.join(a, b);
        sets.join(a, c);
    }
    Vector<PartSize> sizes(sets.number(soup.parts));
    for (Index triangle = 0; triangle < count(soup.triangles); ++triangle) {
        PartSize& size = sizes[soup.part_of(triangle)];
        size.bounds.add(soup.box_of(triangle));
        ++size.triangles;
    }
    return sizes;
}

} // namespace wend::detail
