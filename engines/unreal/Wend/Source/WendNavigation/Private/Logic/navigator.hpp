// All that the plugin keeps for one of the engine's worlds.
#pragma once

#include "marches.hpp"
#include "paths.hpp"
#include "platforms.hpp"
#include "scenery.hpp"

namespace wend_unreal {

/// The ground may come after all else, and may be replaced. The game is called only by `Mailbox::deliver`,
/// `remove_walker` and `close`, and may do anything meanwhile.
class Navigator {
public:
    Id new_id() { return ++last_id_; }

    /// It may be null. Moves and requests go on if there is ground again by the next step.
    void set_ground(std::unique_ptr<Ground> ground);
    Ground* ground() const { return ground_.get(); }

    Walker& add_walker(const Report& report, const Walker::LinkReached& link_reached);
    /// Null if it was removed.
    Walker* walker(Id id);
    /// Aborts its move, and delivers all that is due to it.
    void remove_walker(Id id);

    Scenery& scenery() { return scenery_; }
    Platforms& platforms() { return platforms_; }
    Marches& marches() { return marches_; }
    PathRequests& requests() { return requests_; }
    Mailbox& mailbox() { return mailbox_; }

    /// One step of the library's world, and one read of it.
    void step(double seconds);
    /// Ends every move and request, and delivers the results.
    void close();

private:
    void prepare_walkers(double seconds);
    void read_frame();
    void take_event(const wend_event& event);

    Id last_id_ = 0;
    std::unique_ptr<Ground> ground_;
    Mailbox mailbox_;
    Scenery scenery_;
    Platforms platforms_;
    PathRequests requests_{mailbox_};
    std::map<Id, Walker> walkers_;
    Marches marches_{walkers_, mailbox_};
    std::map<std::uint64_t, Id> walkers_by_agent_;
    std::vector<wend_agent_transform> transforms_;
    std::vector<wend_event> events_;
};

} // namespace wend_unreal
