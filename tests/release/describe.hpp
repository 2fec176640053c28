// What a stored file holds, as lines of "key: value", read through the public interface.
//
// Released descriptions never change, so a key keeps its meaning and its form; say new things under new keys. Nothing
// here may depend on what a later version is free to change: paths under way, polygons, work done or hashes.
#pragma once

#include <wend/wend.hpp>

#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>

namespace wend::release {

/// Each agent of a stored world has its name as data under this key.
inline constexpr std::uint32_t name_key = 1;
inline constexpr double frame = 1.0 / 30;

template <class T> T must(Result<T>&& result) {
    if (!result.ok()) {
        throw std::runtime_error{result.error().message.c_str()};
    }
    if constexpr (!std::is_void_v<T>) {
        return *std::move(result);
    }
}

template <class T> T present(std::optional<T> value) {
    if (!value) {
        throw std::runtime_error{"a value is missing"};
    }
    return *std::move(value);
}

std::string name_of(const World& world, AgentId id);

std::string describe(const Surface& surface);
std::string describe(const Grid& grid);
/// It uses the world up, since some things show only when they are taken, removed or stepped.
std::string describe(World world);

} // namespace wend::release
