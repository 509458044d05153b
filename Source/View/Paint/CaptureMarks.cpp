#include "View/Paint/CaptureMarks.h"

namespace swarmline::view
{

std::vector<CaptureMark> captureMarksOf(const Snapshot& snapshot, const Frame& frame)
{
    std::vector<CaptureMark> marks;
    if (frame.notes.stage || !frame.projection.shows(0) || !frame.projection.shows(1))
        return marks;

    const auto across = frame.projection.direction(0);
    const auto up = frame.projection.direction(1);
    const auto average = frame.motion.average().position;
    const auto level = average - across * dot(average, across) - up * dot(average, up);
    for (const auto& [place, share] : std::span(snapshot.captures).first(toSize(snapshot.captureCount)))
        marks.push_back({level + across * place[0] + up * place[1], share});
    return marks;
}

void paintCaptureMarks(const Pen& pen, Captions& captions)
{
    constexpr float radius = 11.0F;
    const auto& frame = pen.frame;
    for (std::size_t index = 0; index < frame.captures.size(); ++index)
    {
        const auto& [place, share] = frame.captures[index];
        pen.line(place, frame.motion.average().position, 1.5F, {theme::line, 0.8F * share});
        pen.dot(place, 2.0F * radius, {theme::line, 0.22F * share});
        pen.dot(place, radius * (0.3F + 0.55F * share), {theme::line, 0.4F + 0.6F * share});
        pen.ring(place, radius, 1.5F, {theme::line, 0.8F});
        if (index < frame.notes.captureNames.size())
            captions.addPlate(pen, {shortened(frame.notes.captureNames[index]), {}, theme::line}, place, radius + 3.0F);
    }
}

} // namespace swarmline::view
