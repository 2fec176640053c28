#include "fuzz/targets.hpp"

#include "core/snapshot_chunks.hpp"
#include "fuzz/stored.hpp"
#include "fuzz/use.hpp"

#include <wend/io/failure.hpp>
#include <wend/io/pairs.hpp>

#include <array>
#include <filesystem>
#include <fstream>

namespace wend::fuzz {
namespace {

std::filesystem::path saved(const char* name, std::string_view input) {
    std::filesystem::remove(name); // Some file systems flush a file that is written over.
    std::ofstream{name, std::ios::binary} << input;
    return name;
}

/// An input's length picks its options, so that the input is still the file itself.
void open_ground(const char* name, std::string_view input, const std::vector<io::BakeOptions>& choices = {}) {
    const std::size_t choice = input.size() % (choices.size() + 1);
    const io::BakeOptions options = choice < choices.size() ? choices[choice] : io::BakeOptions{};
    if (const auto source = io::attempt([&] { return io::read_source(saved(name, input), options); });
        succeeded(source)) {
        use_source(*source);
    }
}

void open_model(const char* name, std::string_view input) {
    open_ground(name, input, {{.model = {.areas = {{"s*", 9}}, .bounds = Region{{0.5, 0.5}, {3, 3}}}}});
}

/// An accessor needs no data, so a small file can hold millions of vertices within the limits. Reading those would
/// look like a hang.
bool is_large_gltf(std::string_view input) {
    constexpr std::string_view key = R"("count":)";
    for (std::size_t at = input.find(key); at != std::string_view::npos; at = input.find(key, at + 1)) {
        const std::size_t digits = input.substr(at + key.size()).find_first_not_of("0123456789");
        if (digits >= 5 && digits <= 8) {
            return true;
        }
    }
    return false;
}

void open_gltf(std::string_view input) {
    if (!is_large_gltf(input)) {
        open_model(input.starts_with("glTF") ? "input.glb" : "input.gltf", input);
    }
}

void open_tile_map(const char* name, std::string_view input) {
    open_ground(
        name, input,
        {{.map = {.blocked = {"shapes"}, .subdivide = 3}}, {.map = {.blocked = {"tile:1"}, .costs = {{"ground", 2}}}}});
}

void open_image(const char* name, std::string_view input) {
    open_ground(name, input,
                {{.image = {.image_as = io::ImageUse::map}},
                 {.image = {.image_as = io::ImageUse::terrain, .pixel_size = 1, .terrain_height = 1}},
                 {.map = {.blocked = {"#000000"}, .costs = {{"#ffffff", 2}}}}});
}

void open_text_grid(std::string_view input) {
    open_ground(input.find_first_of(",;") == std::string_view::npos ? "input.txt" : "input.csv", input,
                {{.map = {.blocked = {"1"}}}, {.text_grid = {.values_are_costs = true}}});
}

void open_pairs(const char* name, std::string_view input) {
    if (const auto pairs = io::attempt([&] { return io::read_pairs(saved(name, input)); }); succeeded(pairs)) {
        require(!pairs->empty(), "there are pairs");
        require(pairs->front().from.index() == pairs->back().to.index(), "all places have as many coordinates");
    }
}

void open_other_model(std::string_view input) {
    for (const char* name : {"input.ply", "input.dae", "input.fbx", "input.off"}) {
        succeeded(io::attempt([&] { return io::parse_model(input, name); }));
    }
}

/// A chunk is its length, its tag, its bytes and their checksum.
std::string with_png_checksums(std::string png) {
    for (std::size_t chunk = 8; chunk + 12 <= png.size();) {
        std::size_t length = 0;
        for (const char byte : png.substr(chunk, 4)) {
            length = length << 8U | static_cast<unsigned char>(byte);
        }
        const std::uint32_t sum =
            test::plain_checksum(std::as_bytes(std::span{std::string_view{png}.substr(chunk + 4, length + 4)}));
        chunk += length + 12;
        for (std::size_t i = 0; i < 4 && chunk <= png.size(); ++i) {
            png[chunk - 1 - i] = static_cast<char>(sum >> (8 * i));
        }
    }
    return png;
}

} // namespace

std::span<const Target> targets() {
    using Input = std::string_view;
    static constexpr auto all = std::to_array<Target>({
        {"surface", load_surface, surface_seeds},
        {"grid", load_grid, grid_seeds},
        {"snapshot", load_snapshot, snapshot_seeds},
        {"scene", [](Input input) { open_ground("input.json", input); }},
        {"csv_pairs", [](Input input) { open_pairs("input.csv", input); }},
        {"scen", [](Input input) { open_pairs("input.scen", input); }},
        {"map", [](Input input) { open_ground("input.map", input); }},
        {"mesh", [](Input input) { open_ground("input.mesh", input); }},
        {"obj", [](Input input) { open_model("input.obj", input); }},
        {"gltf", open_gltf},
        {"other_model", open_other_model},
        {"tmx", [](Input input) { open_tile_map("input.tmx", input); }},
        {"tiled_json", [](Input input) { open_tile_map("input.tmj", input); }},
        {"ldtk", [](Input input) { open_tile_map("input.ldtk", input); }},
        {"pnm", [](Input input) { open_image("input.pgm", input); }},
        {"png", [](Input input) { open_image("input.png", with_png_checksums(std::string{input})); }},
        {"ros_yaml", [](Input input) { open_ground("input.yaml", input); }},
        {"text_grid", open_text_grid},
    });
    return all;
}

} // namespace wend::fuzz
