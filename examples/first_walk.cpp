// Bakes a level and walks one agent across it. Run it from the repository's root.
#include <wend/io/obj.hpp>
#include <wend/wend.hpp>

#include <iostream>

namespace {

int fail(const wend::Error& error) {
    std::cerr << error.message << '\n';
    return 1;
}

} // namespace

int main() {
    const auto level = wend::io::read_obj("examples/keep.obj");      // or your game's own triangles
    const auto surface = level ? wend::bake(*level) : level.error(); // defaults suit a human in metres
    if (!surface) {
        return fail(surface.error());
    }

    wend::World world{*surface};
    const auto guard = world.add_agent({.position = {22, 0, 2}});
    const auto sent = guard ? world.set_destination(*guard, {-21, 6.4, -11}) : guard.error();
    if (!sent) {
        return fail(sent.error());
    }

    while (world.events().empty()) { // it arrives, or stops as near as it can get
        if (const auto stepped = world.step(1.0 / 30); !stepped) {
            return fail(stepped.error());
        }
    }
    std::cout << (world.events()[0].kind == wend::EventKind::arrived ? "Arrived" : "Stopped short") << " after "
              << world.time() << " s and " << world.agent(*guard)->walked << " m\n";
}
