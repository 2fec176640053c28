// Checks what a C caller gives, and makes C++ values of it.
#pragma once

#include "base/text.hpp"
#include "capi/first_sizes.hpp"
#include "capi/handles.hpp"
#include "capi/mirror.hpp"

#include <cstring>
#include <limits>

namespace wend::capi {

/// An older caller's struct may be shorter than this library's, but never longer.
Result<> check_size(std::string_view name, std::size_t size, std::size_t least, std::size_t most);
template <class C> Result<> check_size(std::size_t size) {
    static_assert(first_size<C> > 0);
    return check_size(Mirror<C>::name, size, first_size<C>, sizeof(C));
}

template <CanGrow C> C defaults_of();

/// It keeps the first error, and goes on harmlessly after it.
class Reader {
public:
    [[nodiscard]] const Result<>& outcome() const { return outcome_; }
    void fail(Error error);

    template <IsHandle C> auto object(C* handle) { return object<C>(handle, Access::write); }
    template <IsHandle C> std::shared_ptr<const typename Handle<C>::Native> object(const C* handle) {
        return object<C>(handle, Access::read);
    }

    template <class C, class Native> void operator()(const char* name, const C& c, Native& native) {
        if constexpr (IsMirrored<C>) {
            Mirror<C>::fields(c, native, *this);
        } else if constexpr (std::is_enum_v<Native>) {
            native = static_cast<Native>(within(name, c, last_of<Native>));
        } else if constexpr (std::is_same_v<Native, Area>) {
            native = static_cast<Area>(within(name, c, std::numeric_limits<Area>::max()));
        } else if constexpr (std::is_same_v<Native, bool>) {
            native = c != 0;
        } else if constexpr (std::is_same_v<Native, std::optional<double>>) {
            native = c == WEND_UNSET ? std::nullopt : std::optional{c};
        } else {
            static_assert(std::is_same_v<C, Native>);
            native = c;
        }
    }

    /// A null handle leaves the default.
    template <IsHandle C, class Native> void operator()(const char* /*name*/, const C* handle, Native& native) {
        const auto found = handle == nullptr ? nullptr : object(handle);
        if constexpr (std::is_same_v<Native, typename Handle<C>::Native>) {
            native = found ? *found : Native{};
        } else {
            native = found;
        }
    }

    template <CanGrow C, class Native> void operator()(const char* name, const C* given, Native& native) {
        if constexpr (is_optional<Native>) {
            if (given != nullptr) {
                (*this)(name, given, native.emplace());
            }
        } else if (const std::optional<C> full = completed(given)) {
            Mirror<C>::fields(*full, native, *this);
        }
    }

    template <class C, class Native, class Allocator>
    void operator()(const char* name, List<C> list, std::vector<Native, Allocator>& natives) {
        if (!is_sound(name, list.items, list.count)) {
            return;
        }
        natives.resize(list.count);
        for (std::size_t i = 0; i < list.count; ++i) {
            if constexpr (std::is_same_v<Native, std::array<C, 3>>) {
                natives[i] = {list.items[3 * i], list.items[(3 * i) + 1], list.items[(3 * i) + 2]};
            } else {
                (*this)(name, list.items[i], natives[i]);
            }
        }
    }

    /// The rest of the array is zeros.
    template <std::size_t Size>
    void operator()(const char* name, List<double> list, std::array<double, Size>& numbers) {
        if (list.count > Size) {
            fail({.message = detail::text("there are ", list.count, " ", name, ", and the limit is ", Size)});
        } else if (is_sound(name, list.items, list.count)) {
            numbers = {};
            std::copy_n(list.items, list.count, numbers.begin());
        }
    }

    template <class Flag, class Value, class Native>
    void operator()(const char* name, Maybe<Flag, Value> maybe, std::optional<Native>& native) {
        if (*maybe.is_set != 0) {
            (*this)(name, *maybe.value, native.emplace());
        }
    }

    /// With the defaults of the fields that an older caller doesn't know.
    template <CanGrow C> std::optional<C> completed(const C* given) {
        if (given == nullptr) {
            if (!has_defaults<C>) {
                fail({.message = detail::text("the ", Mirror<C>::name, " is null")});
            }
            return std::nullopt;
        }
        if (const auto sized = check_size<C>(given->size); !sized) {
            fail(sized.error());
            return std::nullopt;
        }
        C full = given->size == sizeof(C) ? C{} : defaults_of<C>();
        std::memcpy(&full, given, given->size);
        return full;
    }

    bool is_sound(const char* name, const void* items, std::size_t count);

private:
    template <class C> std::shared_ptr<typename Handle<C>::Native> object(const void* handle, Access access) {
        auto found = object_of(handle, Handle<C>::name, access);
        if (!found) {
            fail(found.error());
            return nullptr;
        }
        return std::static_pointer_cast<typename Handle<C>::Native>(*std::move(found));
    }

    std::int32_t within(const char* name, std::int32_t value, std::int32_t last);

    Result<> outcome_;
};

} // namespace wend::capi
