#pragma once

#include "app/tracing/timeline/timeline_layout.h"

class QPainter;

namespace playscope::app {

struct TimelineOverlay {
    /// How far the lanes are scrolled.
    int scrolled = 0;
    /// The time that the ruler calls 0.
    double zero = 0;
    std::optional<TimeRange> measured;
    const TimelineLayout::Item* hovered = nullptr;
};

void paintTimeline(QPainter& painter, const TimelineLayout& layout, const TimelineOverlay& overlay);

} // namespace playscope::app
