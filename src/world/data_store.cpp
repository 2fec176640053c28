#include "world/data_store.hpp"

#include <algorithm>
#include <cstring>

namespace wend::detail {
namespace {

auto first_from(auto& data, std::uint32_t key) {
    return std::find_if(data.begin(), data.end(), [&](const Datum& datum) { return datum.key >= key; });
}

// So that the hash doesn't tell what it once held.
void trim(Vector<Vector<Datum>>& slots) {
    while (!slots.empty() && slots.back().empty()) {
        slots.pop_back();
    }
}

} // namespace

const Datum* DataStore::find(Index slot, std::uint32_t key) const {
    if (slot >= slots.size()) {
        return nullptr;
    }
    const auto datum = first_from(slots[slot], key);
    return datum != slots[slot].end() && datum->key == key ? &*datum : nullptr;
}

void DataStore::set(Index slot, std::uint32_t key, const AgentData& data) {
    slots.resize(std::max(count(slots), slot + 1));
    auto datum = first_from(slots[slot], key);
    if (datum == slots[slot].end() || datum->key != key) {
        datum = slots[slot].insert(datum, {key});
    }
    datum->version = data.version;
    // The new bytes may be some of the old.
    if (data.bytes.size() > datum->bytes.size()) {
        datum->bytes.assign(data.bytes.begin(), data.bytes.end());
    } else if (!data.bytes.empty()) {
        std::memmove(datum->bytes.data(), data.bytes.data(), data.bytes.size());
    }
    datum->bytes.resize(data.bytes.size());
}

void DataStore::erase(Index slot, std::uint32_t key) {
    if (slot < slots.size()) {
        std::erase_if(slots[slot], [&](const Datum& datum) { return datum.key == key; });
        trim(slots);
    }
}

void DataStore::clear(Index slot) {
    if (slot < slots.size()) {
        slots[slot].clear();
        trim(slots);
    }
}

} // namespace wend::detail
