// libpng rather than stb, since it checks the checksums and never holds more than the header declares.
#include "image/bitmap.hpp"

#include <wend/io/words.hpp>

#include <png.h>

#include <csetjmp>
#include <cstring>
#include <string>

namespace wend::io {
namespace {

/// Deflate shrinks by at most 1032 to 1, and a pixel may be one bit.
constexpr std::uint64_t png_pixels_per_byte = std::uint64_t{1032} * 8;

class PngReader {
public:
    explicit PngReader(std::string_view bytes)
        : rest_(bytes), png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning)),
          info_(png_create_info_struct(png_)) {}
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
    PngReader(const PngReader&) = delete;
    PngReader(PngReader&&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    PngReader& operator=(PngReader&&) = delete;

    Bitmap read() {
        const std::uint64_t most_pixels = rest_.size() * png_pixels_per_byte;
        if (info_ == nullptr || !survives(&PngReader::read_header)) {
            throw damaged_image(printable(fault_));
        }
        check_header(bitmap_, most_pixels);
        bitmap_.samples.resize(bitmap_.row_bytes() * bitmap_.height);
        if (!survives(&PngReader::read_rows)) {
            throw damaged_image(printable(fault_));
        }
        return std::move(bitmap_);
    }

private:
    /// libpng reports an error by a long jump, so a step may hold nothing that has a destructor.
    bool survives(void (PngReader::*step)()) {
        if (setjmp(png_jmpbuf(png_)) != 0) { // NOLINT(cert-err52-cpp,modernize-avoid-setjmp-longjmp)
            return false;
        }
        (this->*step)();
        return true;
    }

    void read_header() {
        png_set_read_fn(png_, this, on_read);
        // Text and colour profiles aren't needed, and may be compressed.
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_read_info(png_, info_);
        png_set_expand(png_);
        passes_ = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        bitmap_.width = static_cast<std::int32_t>(png_get_image_width(png_, info_));
        bitmap_.height = static_cast<std::int32_t>(png_get_image_height(png_, info_));
        bitmap_.channels = png_get_channels(png_, info_);
        bitmap_.full = png_get_bit_depth(png_, info_) == 16 ? 65535 : 255;
    }

    void read_rows() {
        for (int pass = 0; pass < passes_; ++pass) {
            for (std::int32_t y = 0; y < bitmap_.height; ++y) {
                png_read_row(png_, &bitmap_.samples[bitmap_.row_bytes() * y], nullptr);
            }
        }
    }

    static void on_read(png_structp png, png_bytep to, std::size_t count) {
        std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
        if (count > rest.size()) {
            png_error(png, "it is cut off");
        }
        std::memcpy(to, rest.data(), count);
        rest.remove_prefix(count);
    }

    static void on_error(png_structp png, png_const_charp message) {
        static_cast<PngReader*>(png_get_error_ptr(png))->fault_ = message;
        png_longjmp(png, 1);
    }

    static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}

    std::string_view rest_;
    std::string fault_;
    png_structp png_;
    png_infop info_;
    int passes_ = 1;
    Bitmap bitmap_;
};

} // namespace

Bitmap decode_png(std::string_view bytes) { return PngReader{bytes}.read(); }

} // namespace wend::io
