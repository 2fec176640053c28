// A parameter that takes any callable. Unlike std::function it owns nothing, so it never allocates.
#pragma once

#include <utility>

namespace wend::detail {

template <class Signature> class FunctionRef;

template <class Returned, class... Arguments> class FunctionRef<Returned(Arguments...)> {
public:
    /// The callable outlives it.
    template <class Callable>
    FunctionRef(const Callable& callable)
        : callable_(&callable), call_([](const void* target, Arguments... arguments) -> Returned {
              return (*static_cast<const Callable*>(target))(std::forward<Arguments>(arguments)...);
          }) {}

    Returned operator()(Arguments... arguments) const {
        return call_(callable_, std::forward<Arguments>(arguments)...);
    }

private:
    const void* callable_;
    Returned (*call_)(const void*, Arguments...);
};

} // namespace wend::detail
