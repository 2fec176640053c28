// What a model may ask for, which docs/levels.md states, and how its readers refuse one.
#pragma once

#include <wend/result.hpp>

#include <cstdint>
#include <exception>
#include <string>
#include <string_view>

namespace wend::io {

/// The file's name is added later.
inline Error model_fault(std::string message) {
    return {.code = ErrorCode::invalid_file, .message = std::move(message)};
}

inline void require(bool holds, std::string_view message) {
    if (!holds) {
        throw model_fault(std::string{message});
    }
}

struct ModelLimit {
    std::uint64_t most = 0;
    std::string_view things{};
};

constexpr std::uint64_t max_model_bytes = std::uint64_t{2} << 30U;
constexpr ModelLimit buffer_limit{max_model_bytes, "bytes in buffers"};
constexpr ModelLimit decoded_limit{max_model_bytes, "bytes of decoded geometry"};
constexpr std::size_t max_gltf_values = 20'000'000;
constexpr ModelLimit node_depth_limit{1'000, "levels of nested nodes"};
constexpr ModelLimit instance_limit{5'000'000, "instances"};
constexpr ModelLimit triangle_limit{50'000'000, "triangles"};

/// What is left under a limit.
class Allowance {
public:
    explicit Allowance(const ModelLimit& limit) : limit_(limit), left_(limit.most) {}

    void take(std::uint64_t count, std::uint64_t each = 1) {
        if (each != 0 && count > left_ / each) {
            throw Error{ErrorCode::limit_exceeded, "the model is over the limit of " + std::to_string(limit_.most) +
                                                       " " + std::string{limit_.things}};
        }
        left_ -= count * each;
    }

    [[nodiscard]] std::uint64_t taken() const { return limit_.most - left_; }

private:
    ModelLimit limit_;
    std::uint64_t left_;
};

} // namespace wend::io
