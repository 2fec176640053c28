#include "shards/mesh_survey.hpp"

#include "base/chunks.hpp"
#include "base/digest.hpp"
#include "base/vec3.hpp"

#include <wend/sharding.hpp>

#include <numeric>

namespace wend {
namespace detail {
namespace {

constexpr Index sampled_triangles = 128;
constexpr std::array survey_sums{&Survey::upward,         &Survey::downward, &Survey::other_upward,
                                 &Survey::other_downward, &Survey::sideways, &Survey::volume};

void write_vec3(ByteWriter& out, const Vec3& point) {
    for (const double value : {point.x, point.y, point.z}) {
        out.f64(value);
    }
}

// Some from all through the mesh, for the check of the unit, and one on each side of its bounds, for that of strays.
Vector<Index> choose_sample(const LevelView& mesh, const Bounds& bounds) {
    Vector<Index> chosen;
    std::array<bool, 6> has_side{};
    const Index stride = 1 + count(mesh.indices) / sampled_triangles;
    for (Index triangle = 0; triangle < count(mesh.indices); ++triangle) {
        bool is_chosen = triangle % stride == 0;
        for (const Index vertex : mesh.indices[triangle]) {
            const Vec3& at = mesh.vertices[vertex];
            const std::array is_on{at.x == bounds.min.x, at.y == bounds.min.y, at.z == bounds.min.z,
                                   at.x == bounds.max.x, at.y == bounds.max.y, at.z == bounds.max.z};
            for (std::size_t side = 0; side < is_on.size(); ++side) {
                is_chosen = (is_on[side] && !std::exchange(has_side[side], true)) || is_chosen;
            }
        }
        if (is_chosen) {
            chosen.push_back(triangle);
        }
    }
    return chosen;
}

} // namespace

void OwnedLevel::append(const LevelView& level, std::span<const Index> triangles) {
    Vector<Index> numbers(level.vertices.size(), none);
    for (const Index triangle : triangles) {
        for (Index& corner : indices.emplace_back(level.indices[triangle])) {
            if (numbers[corner] == none) {
                numbers[corner] = count(vertices);
                vertices.push_back(level.vertices[corner]);
            }
            corner = numbers[corner];
        }
        areas.push_back(level.areas.empty() ? Area{0} : level.areas[triangle]);
    }
}

// Four lanes, since each step of one waits for the step before.
std::uint64_t digest_of(const LevelView& mesh) {
    std::array<Digest, 4> lanes;
    for (const Vec3& vertex : mesh.vertices) {
        lanes[0].add(vertex.x);
        lanes[1].add(vertex.y);
        lanes[2].add(vertex.z);
    }
    for (Index triangle = 0; triangle < count(mesh.indices); ++triangle) {
        const auto [a, b, c] = mesh.indices[triangle];
        lanes[triangle % 2].add(std::uint64_t{a} << 32U | b);
        lanes[2 + triangle % 2].add(
            std::uint64_t{triangle < mesh.areas.size() ? mesh.areas[triangle] : Area{0}} << 32U | c);
    }
    Digest whole;
    for (const Digest& lane : lanes) {
        whole.add(lane.value());
    }
    return whole.value();
}

void write_survey(ByteWriter& out, const Survey& survey) {
    for (const auto sum : survey_sums) {
        out.f64(survey.*sum);
    }
}

Survey read_survey(ByteReader& in) {
    Survey survey;
    for (const auto sum : survey_sums) {
        survey.*sum = in.f64();
    }
    return survey;
}

Result<MeshSurvey> MeshSurvey::from_bytes(std::span<const std::byte> bytes) {
    const auto chunks = read_chunks(bytes, mesh_survey_tag);
    if (!chunks) {
        return chunks.error();
    }
    ByteReader in(chunks->front().payload);
    const auto read_vec3 = [&in] { return Vec3{in.f64(), in.f64(), in.f64()}; };
    MeshSurvey mesh{{}, in.u64(), read_survey(in), read_vec3(), {}};
    for (Index left = in.item_count(9 * sizeof(double)); left > 0; --left) {
        for (Index& corner : mesh.sample.indices.emplace_back()) {
            corner = count(mesh.sample.vertices);
            mesh.bounds.add(mesh.sample.vertices.emplace_back(read_vec3()));
            in.require(is_usable(mesh.sample.vertices.back()));
        }
    }
    if (!in.ok() || !in.rest().empty()) {
        return Error{ErrorCode::invalid_file, "the survey is damaged"};
    }
    return mesh;
}

MeshSurvey MeshSurvey::sum(std::span<const MeshSurvey> meshes, Up up) {
    MeshSurvey all;
    all.survey.is_sum = true;
    for (const MeshSurvey& mesh : meshes) {
        for (const Vec3& vertex : mesh.sample.vertices) {
            all.bounds.add(vertex);
        }
        Vector<Index> triangles(mesh.sample.indices.size());
        std::iota(triangles.begin(), triangles.end(), 0);
        all.sample.append(mesh.sample, triangles);
    }
    for (const MeshSurvey& mesh : meshes) {
        for (const auto sum : survey_sums) {
            all.survey.*sum += mesh.survey.*sum;
        }
        all.survey.volume += mesh.is_empty() ? 0 : inner(offset(all.bounds.min, mesh.bounds.min), mesh.net_normal) / 6;
    }
    if (up == Up::z) {
        std::swap(all.survey.upward, all.survey.other_upward);
        std::swap(all.survey.downward, all.survey.other_downward);
    }
    return all;
}

} // namespace detail

Result<std::vector<std::byte>> survey_mesh(const Triangles& mesh) {
    using namespace detail;
    const Result<Bounds> bounds = mesh.indices.empty() ? Bounds{} : check_triangles(mesh);
    if (!bounds) {
        return bounds.error();
    }
    Vec3 net_normal;
    for (std::size_t triangle = 0; triangle < mesh.indices.size(); ++triangle) {
        const Vec3 normal = doubled_area_vector(mesh, triangle);
        net_normal = {net_normal.x + normal.x, net_normal.y + normal.y, net_normal.z + normal.z};
    }
    ByteWriter out;
    out.u64(digest_of(mesh));
    write_survey(out, survey(mesh, *bounds, {}));
    write_vec3(out, net_normal);
    const Vector<Index> sample = choose_sample(mesh, *bounds);
    out.varint(sample.size());
    for (const Index triangle : sample) {
        for (const Index vertex : mesh.indices[triangle]) {
            write_vec3(out, mesh.vertices[vertex]);
        }
    }
    ChunkWriter file(latest_file_version);
    file.add(mesh_survey_tag, out.bytes());
    return to_std_vector(file.finish());
}

} // namespace wend
