// A call's arguments: each is read with the GIL, and then serves the library without it.
#pragma once

#include "objects.hpp"

#include <exception>

namespace wend::python {

/// What the arguments of one call share.
struct CallState {
    Locks locks;
    std::shared_ptr<std::shared_mutex> first_lock;
    BakeProgress progress;
    bool can_cancel = false; ///< Then Ctrl+C waits for the call's end, so it may use the caller's Python objects.
    nb::handle on_progress;
    std::exception_ptr failure; ///< The first of a callback. The library can't pass one on.

    /// Runs a callback with the GIL, unless an earlier one has failed. Tells whether it worked.
    template <class Callback> bool call_back(const Callback& callback) {
        const nb::gil_scoped_acquire gil;
        try {
            if (!failure) {
                callback();
            }
        } catch (...) {
            failure = std::current_exception();
        }
        return !failure;
    }
};

/// For a parameter of this type.
template <class Parameter, class T = std::remove_cvref_t<Parameter>> struct Argument {
    T value{};

    void take(nb::handle from, const char* name, CallState& /*state*/) { read(from, name, value); }
    const T& get() { return value; }
};

template <class Parameter, class T>
    requires is_object<T>
struct Argument<Parameter, T> {
    Handle handle;

    void take(nb::handle from, const char* name, CallState& state) {
        handle = handle_of<T>(from, name);
        state.locks.add(handle, std::is_same_v<Parameter, T&>);
        state.first_lock = state.first_lock ? state.first_lock : handle.lock;
    }
    Parameter get() { return handle.get<T>(); }
};

template <class Parameter, class Item>
struct Argument<Parameter, std::span<const Item>> : Argument<std::vector<Item>> {};

template <class Parameter> struct Argument<Parameter, FilePath> : Argument<std::filesystem::path> {};

template <class Parameter> struct Argument<Parameter, std::span<const FilePath>> {
    std::vector<FilePath> files;

    void take(nb::handle from, const char* name, CallState& /*state*/) {
        for (const std::filesystem::path& file : read_as<std::vector<std::filesystem::path>>(from, name)) {
            files.emplace_back(file);
        }
    }
    std::span<const FilePath> get() { return files; }
};

template <> struct Argument<Random&> {
    Random random;
    nb::handle source;

    void take(nb::handle from, const char* name, CallState& /*state*/) {
        source = from;
        read(from, name, random);
    }
    Random& get() { return random; }
    void give_back() const { source.attr("state") = random.state; }
};

/// The threads last for one call, so none is left over to trouble a fork.
template <class Parameter> struct Argument<Parameter, Scheduler> {
    std::uint32_t threads = 0;
    std::unique_ptr<ThreadPool> pool;

    void take(nb::handle from, const char* name, CallState& /*state*/) {
        threads = static_cast<std::uint32_t>(read_integer(from, name, 0, ThreadPool::max_threads));
    }
    Scheduler get() {
        if (!pool && threads != 1) {
            pool = std::make_unique<ThreadPool>(threads);
        }
        return pool ? pool->scheduler() : Scheduler{};
    }
};

inline nb::handle callable(nb::handle from, const char* name) {
    if (PyCallable_Check(from.ptr()) == 0) {
        refuse(from, name, "a function");
    }
    return from;
}

template <> struct Argument<BakeProgress*> {
    BakeProgress* progress = nullptr;

    void take(nb::handle from, const char* name, CallState& state) {
        progress = &state.progress;
        state.can_cancel = true;
        state.on_progress = from.is_none() ? nb::handle() : callable(from, name);
    }
    [[nodiscard]] BakeProgress* get() const { return progress; }
};

template <class Parameter> struct Argument<Parameter, SightLine> {
    SightLine sight;

    void take(nb::handle from, const char* name, CallState& state) {
        if (from.is_none()) {
            return;
        }
        sight = [test = callable(from, name), &state](AgentId viewer, AgentId target, Vec3 start, Vec3 end) {
            bool sees = false;
            state.call_back([&] {
                sees = static_cast<bool>(
                    nb::bool_(test(to_python(viewer), to_python(target), to_python(start), to_python(end))));
            });
            return sees;
        };
    }
    const SightLine& get() { return sight; }
};

template <class Parameter> struct Argument<Parameter, MeshReader> {
    MeshReader reader;

    void take(nb::handle from, const char* name, CallState& state) {
        reader = [give = callable(from, name), name, &state](std::size_t mesh) -> Result<Triangles> {
            Triangles level;
            if (!state.call_back([&] { read(give(mesh), name, level); })) {
                return Error{ErrorCode::cancelled};
            }
            return level;
        };
    }
    const MeshReader& get() { return reader; }
};

} // namespace wend::python
