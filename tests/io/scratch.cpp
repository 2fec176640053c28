#include "io/scratch.hpp"

#include <fstream>
#include <random>
#include <set>
#include <sstream>

namespace wend::test {

namespace fs = std::filesystem;

Scratch::Scratch() {
    do {
        folder_ = fs::temp_directory_path() / ("wend-test-" + std::to_string(std::random_device{}()));
    } while (!fs::create_directory(folder_));
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

fs::path Scratch::write(std::string_view name, std::string_view bytes) const {
    fs::create_directories((folder_ / name).parent_path());
    std::ofstream{folder_ / name, std::ios::binary} << bytes;
    return folder_ / name;
}

std::string Scratch::read(std::string_view name) const {
    std::ostringstream bytes;
    bytes << std::ifstream{folder_ / name, std::ios::binary}.rdbuf();
    return bytes.str();
}

std::string Scratch::names() const {
    std::set<std::string> sorted;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder_}) {
        sorted.insert(entry.path().filename().string());
    }
    std::string names;
    for (const std::string& name : sorted) {
        names += (names.empty() ? "" : " ") + name;
    }
    return names;
}

} // namespace wend::test
