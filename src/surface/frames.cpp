#include "surface/frames.hpp"

namespace wend::detail {

Frame& Frames::edit(Index frame) {
    frames_.resize(std::max(limit(), frame + 1));
    return frames_[frame];
}

void Frames::remove(Index frame) {
    edit(frame) = {};
    while (!frames_.empty() && frames_.back().platform == 0) {
        frames_.pop_back();
    }
}

Motion Frames::between(Index from, Index to, When when) const {
    if (from == to) {
        return {};
    }
    if (to == none) {
        return frames_[from].*when;
    }
    const Motion aboard = (frames_[to].*when).inverse();
    return from == none ? aboard : (frames_[from].*when).then(aboard);
}

Pose Frames::in_world(const Pose& pose) const {
    const Index frame = of(pose.position);
    return frame == none ? pose : Pose{in_world(pose.position), pose.yaw + frames_[frame].yaw};
}

Link Frames::in_world(Link link) const {
    link.from = in_world(link.from);
    link.to = in_world(link.to);
    return link;
}

Vec3 Frames::from_world(Index frame, const Vec3& point) const {
    if (frame != none) {
        return between(none, frame).move(point, *parameters_);
    }
    return of(point) == none ? point
                             : parameters_->to_world({yard_start - 1.0, parameters_->to_lattice(point).y},
                                                     parameters_->height_of(point));
}

} // namespace wend::detail
