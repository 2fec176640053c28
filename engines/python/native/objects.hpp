// The library's classes as Python holds them, and the locks that keep its threads from racing on one.
#pragma once

#include "values.hpp"

#include <shared_mutex>

namespace wend::python {

struct Handle {
    std::shared_ptr<void> object;
    /// A world shares it with the surface, the meshes and the grid that follow its changes.
    std::shared_ptr<std::shared_mutex> lock = std::make_shared<std::shared_mutex>();
    bool is_worlds_grid = false; ///< Only the world may change that.

    template <class T> [[nodiscard]] T& get() const { return *static_cast<T*>(object.get()); }
};

template <class T> Handle handle_of(nb::handle from, const char* name) {
    if (!nb::isinstance(from, class_of<T>())) {
        refuse(from, name, with_article(class_name<T>));
    }
    return nb::cast<Handle>(from.attr("_handle"));
}

template <class T> nb::object wrap(Handle handle) { return class_of<T>().attr("_of")(nb::cast(std::move(handle))); }

/// The locks that one call needs. It is a Lockable.
class Locks {
public:
    /// With the GIL. It raises an error if a callback asks for what the call that it is in can't allow.
    void add(const Handle& handle, bool changes);

    void lock() const;
    [[nodiscard]] bool try_lock() const;
    void unlock() const;

private:
    struct Use {
        std::shared_ptr<std::shared_mutex> lock;
        bool changes = false;
    };

    void unlock_first(std::size_t count) const;

    std::vector<Use> uses_; ///< By address, so that two calls can't wait for each other.
};

} // namespace wend::python
