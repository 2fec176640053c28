// Reads a model in a child process. assimp recurses without bound, allocates whatever a header claims and leaks what it
// refuses, so a damaged file may end that process, and only that.
#include "model/parts.hpp"

#include "model/limits.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <fstream>
#include <memory>

namespace wend::io {
namespace {

/// One end of the pipe. Both ends call it for the same values, in the same order.
struct PipeEnd {
    std::FILE* file = nullptr;
    bool writes = false;

    template <class Plain> void items(Plain* first, std::size_t count) const {
        static_assert(std::is_trivially_copyable_v<Plain>);
        require(count == 0 || (writes ? std::fwrite(first, sizeof(Plain), count, file)
                                      : std::fread(first, sizeof(Plain), count, file)) == count,
                "it is damaged, or it nests or repeats its parts beyond the memory and time that its size allows");
    }
    void value(auto& plain) const { items(&plain, 1); }
    void size(auto& list) const {
        std::size_t count = list.size();
        value(count);
        list.resize(count);
    }
    void list(auto& plain_items) const {
        size(plain_items);
        items(plain_items.data(), plain_items.size());
    }
    void each(auto& list, auto pass_item) const {
        size(list);
        std::ranges::for_each(list, pass_item);
    }
};

void pass(const PipeEnd& pipe, ModelParts& parts, Error& error) {
    pipe.value(error.code);
    pipe.list(error.message);
    pipe.value(parts.declared);
    pipe.each(parts.warnings, [&](Warning& warning) { pipe.list(warning.message); });
    pipe.each(parts.vertex_lists, [&](std::vector<Vec3>& vertices) { pipe.list(vertices); });
    pipe.each(parts.materials, [&](ModelMaterial& material) {
        pipe.list(material.name);
        pipe.value(material.is_double_sided);
    });
    pipe.each(parts.pieces, [&](Piece& piece) {
        pipe.value(piece.vertex_list);
        pipe.value(piece.material);
        pipe.list(piece.triangles);
    });
    pipe.each(parts.nodes, [&](ModelNode& node) {
        pipe.list(node.name);
        pipe.value(node.parent);
        pipe.value(node.world);
        pipe.value(node.is_skinned);
        pipe.list(node.pieces);
    });
}

void lower_limit(int resource, std::uint64_t most) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min<rlim_t>(limit.rlim_cur, most);
    setrlimit(resource, &limit);
}

// NOLINTNEXTLINE(bugprone-exception-escape): that ends the child, which its parent reports.
[[noreturn]] void run_child(const std::function<ModelParts()>& read, std::uint64_t file_bytes, int pipe) noexcept {
    std::uint64_t pages = 0; // It starts with all that its parent had.
    std::ifstream{"/proc/self/statm"} >> pages;
    lower_limit(RLIMIT_AS, pages * static_cast<std::uint64_t>(getpagesize()) + (1U << 30U) + 256 * file_bytes);
    lower_limit(RLIMIT_CPU, 10 + 2 * (file_bytes >> 20U));
    lower_limit(RLIMIT_CORE, 0);
    close(STDERR_FILENO);
    ModelParts parts;
    Error error;
    try {
        parts = read();
    } catch (const Error& fault) {
        error = fault;
    }
    std::FILE* const file = fdopen(pipe, "w");
    pass({file, true}, parts, error);
    _exit(std::fflush(file));
}

} // namespace

ModelParts read_contained(const std::function<ModelParts()>& read, std::size_t file_bytes) {
    std::array<int, 2> ends{};
    require(pipe(ends.data()) == 0, "the system has no pipe to spare");
    pid_t child = fork();
    if (child == 0) {
        close(ends[0]);
        run_child(read, file_bytes, ends[1]);
    }
    close(ends[1]);
    const std::unique_ptr<pid_t, void (*)(const pid_t*)> reaper{child > 0 ? &child : nullptr,
                                                                [](const pid_t* id) { waitpid(*id, nullptr, 0); }};
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file{fdopen(ends[0], "r"), std::fclose};
    require(child > 0, "the system has no process to spare");
    ModelParts parts;
    Error error;
    pass({file.get(), false}, parts, error);
    if (!error.message.empty()) {
        throw Error{error};
    }
    return parts;
}

} // namespace wend::io
