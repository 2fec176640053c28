#include "capi/handles.hpp"

#include "base/text.hpp"
#include "capi/errors.hpp"

#include <bit>
#include <mutex>
#include <unordered_map>

namespace wend::capi {
namespace {

struct HandleEntry {
    std::shared_ptr<void> object;
    std::string_view kind;
    Access access = Access::read;
};

struct HandleTable {
    using Entries = std::unordered_map<std::uintptr_t, HandleEntry, std::hash<std::uintptr_t>, std::equal_to<>,
                                       detail::HookAllocator<std::pair<const std::uintptr_t, HandleEntry>>>;

    std::mutex mutex;
    std::optional<Entries> entries; ///< Empty while there is no handle, so that the allocator can be changed.
    std::uintptr_t last = 0;

    [[nodiscard]] const HandleEntry* find(const void* handle) const {
        if (!entries) {
            return nullptr;
        }
        const auto found = entries->find(std::bit_cast<std::uintptr_t>(handle));
        return found != entries->end() ? &found->second : nullptr;
    }
};

// Never destroyed: a finaliser may release a handle while the process ends, and threads can't be joined by then.
HandleTable& table() {
    alignas(HandleTable) static std::array<std::byte, sizeof(HandleTable)> storage;
    static HandleTable& only = *new (storage.data()) HandleTable;
    return only;
}

} // namespace

void* new_handle(std::shared_ptr<void> object, std::string_view kind, Access access) {
    HandleTable& all = table();
    const std::scoped_lock lock{all.mutex};
    HandleTable::Entries& entries = all.entries ? *all.entries : all.entries.emplace();
    do { // With 32 bits the numbers can come round again.
        ++all.last;
    } while (all.last == 0 || entries.contains(all.last));
    entries[all.last] = {std::move(object), kind, access};
    return std::bit_cast<void*>(all.last);
}

Result<std::shared_ptr<void>> object_of(const void* handle, std::string_view kind, Access access) {
    HandleTable& all = table();
    const std::scoped_lock lock{all.mutex};
    const HandleEntry* found = all.find(handle);
    if (found == nullptr) {
        return Error{invalid_handle,
                     detail::text("the ", kind, handle == nullptr ? " is null" : " was released, or never made")};
    }
    const HandleEntry& entry = *found;
    if (entry.kind != kind) {
        return Error{invalid_handle, detail::text("a ", entry.kind, " was given in place of a ", kind)};
    }
    if (access == Access::write && entry.access == Access::read) {
        return Error{invalid_handle,
                     detail::text("this ", kind, " is a world's own; change it with the world's calls")};
    }
    return entry.object;
}

} // namespace wend::capi

wend_status wend_release(const void* handle) {
    using namespace wend::capi;
    HandleTable& all = table();
    HandleTable::Entries::node_type released; // Destroyed after the lock, since that may take a while.
    const std::scoped_lock lock{all.mutex};
    if (all.entries) {
        released = all.entries->extract(std::bit_cast<std::uintptr_t>(handle));
        if (all.entries->empty()) {
            all.entries.reset();
        }
    }
    return released || handle == nullptr ? WEND_OK
                                         : report({invalid_handle, "the handle was released already, or never made"});
}
