// The C++ side of the Python package's benchmark. It takes a surface, a radius and a file of ends as raw doubles. For
// each line of input it finds all the paths, and prints the seconds; the line "prepare" prepares the mesh first.
#include <wend/wend.hpp>

#include <chrono>
#include <fstream>
#include <iostream>

int main(int count, char** words) {
    if (count != 4) {
        return 2;
    }
    const wend::NavMesh mesh = *wend::cut(*wend::Surface::load(words[1]), std::stod(words[2]));
    std::vector<wend::PathEnds> ends(std::filesystem::file_size(words[3]) / sizeof(wend::PathEnds));
    std::ifstream(words[3], std::ios::binary)
        .read(reinterpret_cast<char*>(ends.data()), static_cast<std::streamsize>(std::span(ends).size_bytes()));
    for (std::string line; std::getline(std::cin, line);) {
        if (line == "prepare" && !mesh.prepare()) {
            return 1;
        }
        const auto start = std::chrono::steady_clock::now();
        // Python's time includes freeing the paths, so this does too.
        if (!mesh.find_paths(ends)) {
            return 1;
        }
        std::cout << std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() << '\n'
                  << std::flush;
    }
}
