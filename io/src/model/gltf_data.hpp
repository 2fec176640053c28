// A glTF or GLB file's lists, and its numbers, however they are stored.
#pragma once

#include "model/limits.hpp"
#include "json/field.hpp"

#include <wend/types.hpp>

#include <map>
#include <span>

namespace wend::io {

using ByteSpan = std::span<const unsigned char>;

/// As EXT_meshopt_compression has them.
struct MeshoptLayout {
    std::size_t count = 0;
    std::size_t stride = 0;
    std::string_view mode{};
    std::string_view filter{};
};

std::vector<unsigned char> decode_meshopt(ByteSpan bytes, const MeshoptLayout& layout, Allowance& decoded);

/// `positions` is that attribute's id.
Triangles decode_draco(ByteSpan bytes, std::size_t positions, Allowance& decoded);

/// Checks every index and range that it follows.
class GltfData {
public:
    /// Buffers are looked for beside `file`.
    GltfData(std::string_view bytes, const std::filesystem::path& file);

    [[nodiscard]] Field root() { return {tree_, file_}; }
    /// One of the root's lists, such as "nodes".
    const std::vector<Field>& list(const std::string& key);
    /// The place in that list which `index` gives. `what` is its name for one item.
    std::size_t place(const std::string& key, const Field& index, std::string_view what);
    const Field& item(const std::string& key, const Field& index, std::string_view what);

    /// Element after element, each of `width` numbers.
    std::vector<double> numbers(const Field& accessor, std::size_t width);
    /// Decoded, if it is compressed with meshopt.
    ByteSpan view(const Field& index);

    Allowance& decoded() { return decoded_; }

private:
    std::vector<double> read(const Field& run, const Field& type, std::size_t count, std::size_t width);
    ByteSpan slice(const Field& range);
    std::string load_buffer(const Field& buffer);

    Json tree_;

    std::string_view binary_; ///< A GLB's own chunk.
    std::filesystem::path file_;
    std::map<std::string, std::vector<Field>> lists_;
    std::map<std::size_t, std::string> buffers_;
    std::map<std::size_t, std::vector<unsigned char>> decoded_views_;
    Allowance loaded_{buffer_limit};
    Allowance decoded_{decoded_limit};
};

/// Zero if it is absent.
std::size_t size_in(const Field& field);

} // namespace wend::io
