#include "view/server.hpp"

#include "view/bounded_stream.hpp"

#include <fmt/core.h>

#include <random>

namespace wend::cli::view {
namespace {

constexpr const char* loopback = "127.0.0.1";
constexpr std::size_t most_body_bytes = std::size_t{1} << 20U;
constexpr std::size_t most_header_bytes = std::size_t{64} << 10U;

/// One request for each connection, so that what follows a refused one is never read as another.
class BoundedServer : public httplib::Server {
    bool process_and_close_socket(socket_t socket) override {
        BoundedStream stream{socket, most_body_bytes + most_header_bytes};
        bool was_closed = false;
        const bool was_served = process_request(stream, true, was_closed, nullptr);
        stream.close();
        return was_served;
    }
};

std::string new_token() {
    std::random_device device;
    return fmt::format("{:08x}{:08x}{:08x}{:08x}", device(), device(), device(), device());
}

// It takes as long wherever they differ.
bool is_same_secret(std::string_view given, std::string_view secret) {
    unsigned difference = given.size() == secret.size() ? 0 : 1;
    for (std::size_t i = 0; i < std::min(given.size(), secret.size()); ++i) {
        difference |= static_cast<unsigned char>(given[i] ^ secret[i]);
    }
    return difference == 0;
}

/// Empty if the request is the page's own. Checking the host defeats a site that points its own name at loopback.
std::string_view objection_to(const httplib::Request& request, int port, std::string_view token) {
    const std::string host = request.get_header_value("Host");
    if (host != fmt::format("{}:{}", loopback, port) && host != fmt::format("localhost:{}", port)) {
        return "This is not the viewer's host.";
    }
    const bool is_call = request.method == "POST";
    if ((is_call || request.has_header("Origin")) && request.get_header_value("Origin") != "http://" + host) {
        return "Only the viewer's own page may ask.";
    }
    if (!is_same_secret(is_call ? request.get_header_value("X-Wend-Token") : request.get_param_value("token"), token)) {
        return "The token is missing or wrong. Open the whole address that `wend view` printed.";
    }
    const auto has = [&](const char* header) { return request.has_header(header); };
    return has("Content-Encoding") || has("Transfer-Encoding") || has("Range") ? "A request must be plain." : "";
}

// Given as a whole, httplib would compress it, which takes far longer than loopback does.
void send_plain(httplib::Response& response, std::string body, const char* type) {
    const std::size_t size = body.size();
    response.set_content_provider(
        size, type, [bytes = std::move(body)](std::size_t first, std::size_t count, httplib::DataSink& sink) {
            const std::string_view part = std::string_view{bytes}.substr(first, count);
            return sink.write(part.data(), part.size());
        });
}

void configure(httplib::Server& server) {
    server.set_payload_max_length(most_body_bytes).set_tcp_nodelay(true);
    server.set_default_headers({{"Cache-Control", "no-store"},
                                {"Referrer-Policy", "no-referrer"},
                                {"X-Content-Type-Options", "nosniff"},
                                {"X-Frame-Options", "DENY"}});
    // By default it would share a port with another program that is listening there.
    server.set_socket_options([](socket_t socket) {
        const int yes = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
}

} // namespace

void serve(std::uint16_t port, const Answer& answer, const std::function<void(const std::string&)>& ready) {
    BoundedServer server;
    configure(server);
    const int bound = port == 0 ? server.bind_to_any_port(loopback) : port;
    if (bound < 0 || (port != 0 && !server.bind_to_port(loopback, port))) {
        throw Error{.message = fmt::format("port {} of {} is taken or not allowed; leave --port out to get a free one",
                                           port, loopback)};
    }
    const std::string token = new_token();
    server.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
        const std::string_view objection = objection_to(request, bound, token);
        if (objection.empty()) {
            return httplib::Server::HandlerResponse::Unhandled;
        }
        // httplib would apply a range to the refusal too, and doesn't check it.
        const_cast<httplib::Request&>(request).ranges.clear(); // NOLINT(cppcoreguidelines-pro-type-const-cast)
        response.status = 403;
        response.set_content(fmt::format("{}\n", objection), "text/plain");
        return httplib::Server::HandlerResponse::Handled;
    });
    server.Get("/", [](const httplib::Request& /*request*/, httplib::Response& response) {
        send_plain(response, std::string{page()}, "text/html; charset=utf-8");
    });
    server.Post("/api/([a-z]{1,20})", [&](const httplib::Request& request, httplib::Response& response) {
        send_plain(response, answer(request.matches[1].str(), request.body), "application/json");
    });
    ready(fmt::format("http://{}:{}/?token={}", loopback, bound, token));
    server.listen_after_bind();
    throw Error{.message = "the viewer can no longer listen"};
}

} // namespace wend::cli::view
