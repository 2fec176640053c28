// Notices that files have changed.
#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <utility>

namespace wend::cli::view {

/// Any thread may use it.
class FileWatch {
public:
    struct Stamp {
        std::filesystem::file_time_type time{};
        std::uintmax_t size = 0;
        friend bool operator==(const Stamp&, const Stamp&) = default;
    };

    /// Takes the file as it is now for the one that was read. Call it before reading, so as to miss no change.
    void add(const std::filesystem::path& path) {
        const std::scoped_lock lock{mutex_};
        files_[path] = {stamp_of(path), stamp_of(path)};
    }

    /// The same for all of them. False if none had changed.
    bool settle() {
        const std::scoped_lock lock{mutex_};
        bool differs = false;
        for (auto& [path, file] : files_) {
            file.seen = stamp_of(path);
            differs = std::exchange(file.read, file.seen) != file.seen || differs;
        }
        return differs;
    }

    /// Whether one differs from what was read, and all are as at the last call, so that none is half written.
    bool is_stale() {
        const std::scoped_lock lock{mutex_};
        bool differs = false;
        bool is_at_rest = true;
        for (auto& [path, file] : files_) {
            const Stamp now = stamp_of(path);
            differs = differs || now != file.read;
            is_at_rest = std::exchange(file.seen, now) == now && is_at_rest;
        }
        return differs && is_at_rest;
    }

private:
    struct File {
        Stamp read{};
        Stamp seen{};
    };

    static Stamp stamp_of(const std::filesystem::path& path) {
        std::error_code absent;
        return {std::filesystem::last_write_time(path, absent), std::filesystem::file_size(path, absent)};
    }

    std::mutex mutex_;
    std::map<std::filesystem::path, File> files_;
};

} // namespace wend::cli::view
