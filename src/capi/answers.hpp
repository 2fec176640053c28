// The places that a C caller gives for answers. Each is checked before the work, so that a bad one changes nothing.
#pragma once

#include "capi/errors.hpp"
#include "capi/reader.hpp"
#include "capi/writer.hpp"

namespace wend::capi {

inline Result<> check_given(const void* place) {
    return place != nullptr ? Result<>{} : Error{.message = "the pointer for the answer is null"};
}

template <class C> void write_part(C full, std::size_t size, void* place) {
    if constexpr (CanGrow<C>) {
        full.size = size;
    }
    std::memcpy(place, &full, size);
}

template <class C> Result<> check_place(C* place) {
    if constexpr (CanGrow<C>) {
        return place != nullptr ? check_size<C>(place->size) : check_given(place);
    } else {
        return check_given(static_cast<const void*>(place));
    }
}

template <class C, class Native>
    requires(!std::is_pointer_v<C>)
Result<> put(C* place, const Native& native) {
    if constexpr (CanGrow<C>) {
        write_part(written<C>(native), place->size, place);
    } else {
        *place = written<C>(native);
    }
    return {};
}

template <class C, class Native>
    requires IsHandle<std::remove_const_t<C>>
Result<> put_shared(C** place, std::shared_ptr<Native> object) {
    using Kind = Handle<std::remove_const_t<C>>;
    *place = static_cast<C*>(new_handle(std::const_pointer_cast<typename Kind::Native>(std::move(object)), Kind::name,
                                        std::is_const_v<C> ? Access::read : Access::write));
    return {};
}

/// A new handle to a copy of the object, or to the object itself if that is shared already.
template <class C, class Native>
    requires IsHandle<std::remove_const_t<C>>
Result<> put(C** place, Native&& native) {
    using Object = std::remove_cvref_t<Native>;
    if constexpr (std::is_same_v<Object, typename Handle<std::remove_const_t<C>>::Native>) {
        return put_shared(place, detail::make_shared_object<Object>(std::forward<Native>(native)));
    } else {
        return put_shared(place, std::forward<Native>(native));
    }
}

template <class C> struct Buffer {
    C* items;
    std::size_t capacity;
    std::size_t* count;
    std::size_t item_size = sizeof(C);
};

template <class C> Result<> check_place(const Buffer<C>& buffer) {
    if (buffer.items == nullptr && buffer.capacity > 0) {
        return Error{.message = detail::text("the list for the answer is null, and its capacity is ", buffer.capacity)};
    }
    if constexpr (CanGrow<C>) {
        if (auto sized = buffer.capacity > 0 ? check_size<C>(buffer.item_size) : Result<>{}; !sized) {
            return sized;
        }
    }
    return check_given(buffer.count);
}

template <class C> Result<> check_room(const Buffer<C>& buffer, std::size_t count) {
    *buffer.count = count;
    return count <= buffer.capacity
               ? Result<>{}
               : Error{short_buffer,
                       detail::text("the answer has ", count, " items, and there is room for ", buffer.capacity)};
}

template <class C, class Native> void put_item(const Buffer<C>& buffer, std::size_t index, const Native& native) {
    write_part(written<C>(native), CanGrow<C> ? buffer.item_size : sizeof(C),
               reinterpret_cast<std::byte*>(buffer.items) + (index * buffer.item_size));
}

template <class C, class Natives> Result<> put(const Buffer<C>& buffer, const Natives& natives) {
    auto fits = check_room(buffer, natives.size());
    for (std::size_t i = 0; fits && i < natives.size(); ++i) {
        put_item(buffer, i, natives[i]);
    }
    return fits;
}

template <CanGrow C> wend_status init(C* settings, std::size_t size) {
    const auto checked = settings != nullptr ? check_size<C>(size) : check_given(settings);
    if (checked) {
        write_part(defaults_of<C>(), size, settings);
    }
    return status_of(checked);
}

} // namespace wend::capi
