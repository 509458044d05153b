#include "Editor/Loop/LoopTools.h"

#include "Editor/Widgets/Layout.h"
#include "Engine/LoopTracks.h"

namespace swarmline
{
namespace
{
/** Each is half of the one before. */
constexpr auto stepNames = std::to_array<std::string_view>({"1/4", "1/8", "1/16", "1/32"});

Binding bindTo(double& value, const Parameter& row)
{
    return {row, [&value] { return value; }, [&value](double newValue) { value = newValue; }};
}
} // namespace

LoopTools::LoopTools(EditorModel& editorModel)
    : model(editorModel),
      step(bindTo(stepChoice, {{},
                               "Loop step",
                               {},
                               ranges::oneOf(stepNames),
                               0,
                               "How far Smooth reaches, and how far Earlier, Later and the arrow keys go."})),
      allLanes(bindTo(takesAll, {{},
                                 "All lanes",
                                 {},
                                 ranges::toggle,
                                 0,
                                 "Makes Smooth, Earlier and Later act on the whole loop, not only the selected lane."}))
{
    addAll(*this, {&smooth, &earlier, &later, &step, &allLanes, &halve, &twice, &slower, &faster, &release});
    step.setCaption("Step");

    smooth.onClick = [this]
    {
        apply("Smooth Loop",
              [this](const Recording& loop) { return smoothed(loop, shareOf(loop, 1.0), chosenSource()); });
    };
    earlier.onClick = [this] { shift(-1.0); };
    later.onClick = [this] { shift(1.0); };
    halve.onClick = [this] { apply("Halve Loop", halved); };
    twice.onClick = [this] { apply("Double Loop", doubled); };
    slower.onClick = [this] { apply("Half Speed", atHalfSpeed); };
    faster.onClick = [this] { apply("Double Speed", atDoubleSpeed); };
    release.onClick = [this] { model.session.releaseLoop(); };
}

double LoopTools::stepBeats() const noexcept
{
    return std::exp2(-stepChoice);
}

LoopShare LoopTools::shareOf(const Recording& loop, double steps) const noexcept
{
    return shareOfLoop(loop, steps * stepBeats(), model.status().beatsPerBar);
}

std::optional<Source> LoopTools::chosenSource() const
{
    const int slot = model.selectedLane();
    return takesAll != 0.0 || slot < 0 ? std::nullopt : std::optional(model.lane(slot).source);
}

void LoopTools::apply(const std::string& name, const Change& change)
{
    model.edit(name,
               [&](Preset& preset)
               {
                   auto& kept = preset.patch.structure.keptLoop;
                   auto edited = kept != nullptr ? change(*kept) : std::nullopt;
                   if (!edited)
                       return;
                   if (edited->bars != kept->bars)
                       preset.patch.values.set(ParameterId::loopBars, edited->bars);
                   kept = std::make_shared<const Recording>(std::move(*edited));
               });
}

void LoopTools::shift(double steps)
{
    apply("Shift Loop", [&](const Recording& loop) { return shifted(loop, shareOf(loop, steps), chosenSource()); });
}

void LoopTools::poll()
{
    const auto& loop = model.preset().patch.structure.keptLoop;
    if (loop == nullptr)
        return;

    const auto source = chosenSource();
    for (auto* button : {&smooth, &earlier, &later})
        button->setEnabled(!source || findTrack(*loop, *source) != nullptr);

    // Only its length decides these, so they are tried on an empty loop.
    const Recording length{loop->bars, {}};
    halve.setEnabled(halved(length).has_value());
    twice.setEnabled(doubled(length).has_value());
    slower.setEnabled(atHalfSpeed(length).has_value());
    faster.setEnabled(atDoubleSpeed(length).has_value());
}

void LoopTools::resized()
{
    auto row = getLocalBounds();
    packRight(row, 4, release);
    packLeft(row, 4, smooth, earlier, later);
    step.setBounds(takeLeft(row, 100));
    packLeft(row, 4 * theme::gap, allLanes);
    packLeft(row, 4, halve, twice, slower, faster);
}
} // namespace swarmline
