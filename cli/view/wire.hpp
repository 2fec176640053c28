// Values as the page sends and takes them. viewer/src/protocol.ts describes them.
#pragma once

#include "json_text.hpp"

#include <wend/debug.hpp>
#include <wend/io/words.hpp>

#include <map>
#include <set>
#include <string_view>

namespace wend::cli::view {

/// Throws, as the other readings of a request do, unless it is three numbers.
inline Vec3 point_of(const Json& json) {
    return {json.at(0).get<double>(), json.at(1).get<double>(), json.at(2).get<double>()};
}

/// As `attempt`, with what the reading of a request throws as its error too.
template <class Read> auto attempt_request(const Read& read) -> decltype(attempt(read)) {
    try {
        return attempt(read);
    } catch (const Json::exception& error) {
        return Error{.message = "that isn't as it should be: " + io::printable(error.what())};
    }
}

std::string base64(std::string_view bytes);

/// Binary for typed arrays, with positions as floats from an origin.
class Packet {
public:
    explicit Packet(Vec3 origin = {}) : origin_(origin) {}

    void add(std::uint8_t byte) { bytes_.push_back(static_cast<char>(byte)); }
    void add(std::uint32_t word);
    void add(double number);
    void add(const Vec3& position);
    void add(DebugColour colour);
    void add(const DebugTriangle& triangle);
    void add(const DebugLine& line);

    [[nodiscard]] const std::string& bytes() const { return bytes_; }
    [[nodiscard]] std::string text() const { return base64(bytes_); }

private:
    Vec3 origin_;
    std::string bytes_;
};

Json shapes_json(const DebugGeometry& geometry, Vec3 origin);

/// Where the page's coordinates start, and the bounds of what it shows.
struct Extent {
    Up up = Up::y;
    Vec3 min{};
    Vec3 max{};

    [[nodiscard]] Vec3 origin() const { return {(min.x + max.x) / 2, (min.y + max.y) / 2, (min.z + max.z) / 2}; }
    [[nodiscard]] Vec2 plan_of(Vec3 point) const { return {point.x, up == Up::y ? point.z : point.y}; }
};

using PieceKeys = std::set<std::string, std::less<>>;

/// Geometry in pieces by place, each named after its content.
class Drawing {
public:
    Drawing() = default;
    Drawing(const DebugGeometry& geometry, const Extent& extent);

    /// It leaves out the pieces that are `known`.
    [[nodiscard]] Json json(const PieceKeys& known) const;

private:
    struct Piece {
        Packet triangles;
        Packet lines;
    };

    std::map<std::string, Piece> pieces_;
};

} // namespace wend::cli::view
