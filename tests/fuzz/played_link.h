#pragma once

#include "protocol/transport/websocket.h"

#include <functional>
#include <string>
#include <utility>

namespace playscope::fuzz {

/// Our end of a link whose other end is played by calling `onLine` and `onBinary`.
struct PlayedLink final : LineSocket {
    std::function<void(std::string_view)> onLine;
    std::function<void(std::string_view)> onBinary;
    std::function<void()> onClosed;
    std::string lastSent;
    bool isClosed = false;

    void start(std::function<void(std::string_view)> line, std::function<void()> closed) override
    {
        onLine = std::move(line);
        onClosed = std::move(closed);
    }
    void receiveBinaryWith(std::function<void(std::string_view)> binary) override { onBinary = std::move(binary); }
    void send(std::string_view line) override { lastSent = line; }
    void sendBinary(std::string) override {}
    std::size_t backlogBytes() const override { return 0; }
    void close() override { isClosed = true; }
};

} // namespace playscope::fuzz
