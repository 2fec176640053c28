#include "base/island_labels.hpp"

namespace wend::detail {

Index IslandLabels::open_flood(Node node, Index& label) {
    if (label != none) {
        doubtful_.push_back(label);
    }
    floods_.push_back({label, count(visits_), count(visits_)});
    visits_.push_back({node, none});
    const Index flood = groups_.add();
    label = first_mark + flood;
    return flood;
}

void IslandLabels::enqueue(Index flood, Node node, Index& label) {
    visits_[floods_[flood].tail].next = count(visits_);
    floods_[flood].tail = count(visits_);
    visits_.push_back({node, none});
    label = first_mark + flood;
}

// Lists the floods that share their label with another group, or their group with another label.
bool IslandLabels::find_rivals() {
    label_of_group_.assign(floods_.size(), none);
    for (const Index label : doubtful_) {
        group_of_label_[label] = none;
    }
    rivals_.clear();
    const auto note = [](Index& seen, Index value) { seen = seen == none || seen == value ? value : several; };
    for (Index flood = 0; flood < count(floods_); ++flood) {
        if (floods_[flood].head != none) {
            note(label_of_group_[groups_.find(flood)], floods_[flood].label);
            note(group_of_label_[floods_[flood].label], groups_.find(flood));
            rivals_.push_back(flood);
        }
    }
    std::erase_if(rivals_, [this](Index flood) {
        return label_of_group_[groups_.find(flood)] != several && group_of_label_[floods_[flood].label] != several;
    });
    return !rivals_.empty();
}

void IslandLabels::free_labels() {
    for (const Index label : doubtful_) {
        if (group_of_label_[label] == none) {
            group_of_label_[label] = several;
            unused_.push_back(label);
        }
    }
}

Index IslandLabels::take_label() {
    if (unused_.empty()) {
        group_of_label_.push_back(none);
        return label_limit() - 1;
    }
    const Index label = unused_.back();
    unused_.pop_back();
    return label;
}

void IslandLabels::forget() {
    // The first labelling visits the whole graph, and needn't hold on to that much memory.
    constexpr std::size_t kept_visits = 4096;
    if (visits_.size() > kept_visits) {
        visits_ = Vector<Visit>();
        added_ = Vector<Node>();
    }
    added_.clear();
    beside_.clear();
    doubtful_.clear();
    visits_.clear();
    floods_.clear();
    groups_.reset(0);
}

} // namespace wend::detail
