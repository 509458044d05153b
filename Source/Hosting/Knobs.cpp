#include "Hosting/Knobs.h"

#include "Hosting/Labels.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{
namespace
{
constexpr double handHoldSeconds = 0.25; ///< Not every window says when a drag ends.
constexpr double resumeSeconds = 0.1;
constexpr float sameValue = 1.0e-5F;
constexpr int longestText = 128;
constexpr float mostChoices = 32.0F; ///< With more steps than this, a knob is a scale.
} // namespace

class Knobs::Knob final : private juce::AudioProcessorParameter::Listener
{
public:
    Knob(Knobs& owner, juce::HostedAudioProcessorParameter& hosted, const PortFeel& portFeel)
        : parameter(hosted), id(hosted.getParameterID().toStdString()),
          name(hosted.getName(longestText).trim().toStdString()), feel(portFeel), all(owner),
          intervals(hosted.isDiscrete() ? static_cast<float>(hosted.getNumSteps() - 1) : 0.0F), own(hosted.getValue())
    {
        parameter.addListener(this);
    }

    ~Knob() override { parameter.removeListener(this); }

    void modulate(const Route& route, const LaneValues& lanes) noexcept
    {
        const int moves = handMoves.load();
        if (!modulated.load())
        {
            own = parameter.getValue();
            modulated = true;
            handMovesHeard = moves;
        }
        if (grabbed.load() || moves != handMovesHeard)
        {
            handMovesHeard = moves;
            secondsSinceHand = 0.0;
        }
        if (secondsSinceHand < handHoldSeconds)
        {
            latest = parameter.getValue();
            return;
        }

        const auto depth = static_cast<float>(std::min((secondsSinceHand - handHoldSeconds) / resumeSeconds, 1.0));
        const auto sumOf = [&](const std::vector<KnobSwing>& swings)
        {
            float sum = 0.0F;
            for (const auto& swing : swings)
                sum += swing.at(lanes);
            return sum;
        };

        const float centre = moves == route.handMoves && !route.ranges.empty() ? route.centre : own.load();
        float value = std::clamp(centre + depth * sumOf(route.ranges), 0.0F, 1.0F);
        const auto travel = static_cast<float>(feel.taper.travelOf(value));
        const float flown = route.flight ? route.flight->at(lanes.captures, travel) : travel;
        if (const float moved = exact::lerp(travel, flown, depth) + depth * sumOf(route.swings); moved != travel)
            value = static_cast<float>(feel.taper.valueAt(std::clamp(moved, 0.0F, 1.0F)));
        write(onAStep(value));
    }

    float onAStep(float value) const noexcept
    {
        return intervals > 0.0F ? std::round(value * intervals) / intervals : value;
    }

    void putBack() noexcept
    {
        if (!modulated.load())
            return;
        write(own.load());
        disturb();
        modulated = false;
    }

    void forgetModulation() noexcept { modulated = false; }

    void setOwnValue(float value)
    {
        own = value;
        disturb();
        parameter.setValue(value);
    }

    bool mayBeWrongAfter(std::uint64_t slices) const noexcept
    {
        return modulated.load() || settledAfter.load() > slices;
    }

    float ownValue() const
    {
        // The audio thread may start or stop modulating between any two of these reads.
        const bool wasModulated = modulated.load();
        const float present = parameter.getValue();
        return wasModulated || modulated.load() ? own.load() : present;
    }

    KnobInfo describe() const
    {
        return {id,
                name,
                static_cast<double>(ownValue()),
                feel.taper,
                feel.firstDepth,
                parameter.isBoolean() || (intervals > 0.0F && intervals < mostChoices)};
    }

    juce::HostedAudioProcessorParameter& parameter;
    const std::string id;
    const std::string name;
    const PortFeel feel;
    std::atomic<bool> grabbed{false};
    std::atomic<int> handMoves{0};
    int handMovesTaken = 0;
    double secondsSinceHand = handHoldSeconds + resumeSeconds; ///< The audio thread's.
    bool isRouted = false;                                     ///< The audio thread's.

private:
    struct Written
    {
        std::atomic<float> value{-1.0F};
        std::atomic<double> seconds{0.0};
    };

    /** A slice may be under way, so only the one after it is sure to bring the plugin the new value. */
    void disturb() noexcept { settledAfter = all.slicesRun.load() + 2; }

    void write(float value) noexcept
    {
        latest = value;
        if (std::abs(value - parameter.getValue()) <= 0.0F)
            return;
        const auto next = (newestWritten.load() + 1) % written.size();
        written[next].value = value;
        written[next].seconds = all.secondsRun.load();
        newestWritten = next;
        parameter.setValue(value);
    }

    /** Plugins repeat the values that they are given, and announce all of theirs when any has changed. */
    bool isEcho(float value) const noexcept
    {
        const auto same = [&](const std::atomic<float>& other) { return std::abs(other.load() - value) < sameValue; };
        if (!modulated.load())
            return same(own);

        // An LV2's hand comes without a gesture, and a switch soon has no value left that was never written.
        const double oldest = all.handsArriveWithAudio ? all.secondsRun.load() - handHoldSeconds : 0.0;
        return same(written[newestWritten.load()].value) ||
               std::ranges::any_of(written, [&](const Written& each)
                                   { return same(each.value) && each.seconds.load() >= oldest; });
    }

    void parameterValueChanged(int, float value) override
    {
        if (!std::isfinite(value))
            return;
        value = std::clamp(value, 0.0F, 1.0F);
        const bool fromMidi = !all.handsArriveWithAudio && all.audioThread.load() == juce::Thread::getCurrentThreadId();
        if (fromMidi && modulated.load())
        {
            // A lane often sends the very controller that the plugin ties to this knob. The finer value wins.
            parameter.setValue(latest);
            return;
        }
        const bool byHand = !all.deaf.load() && !fromMidi && (grabbed.load() || !isEcho(value));
        if (byHand || !modulated.load())
            own = value;
        if (!byHand)
            return;
        disturb();
        ++handMoves;
        all.handMoved = true;
    }

    void parameterGestureChanged(int, bool starting) override
    {
        grabbed = starting;

        // A touch is enough to map a knob.
        if (starting && !modulated.load())
        {
            ++handMoves;
            all.handMoved = true;
        }
    }

    Knobs& all;
    const float intervals; ///< Between its steps, or 0 if it has none.
    std::atomic<float> own;
    std::atomic<bool> modulated{false};
    std::atomic<std::uint64_t> settledAfter{0};
    std::array<Written, 128> written; ///< Four frames of a window, at the highest line rate.
    std::atomic<std::size_t> newestWritten{0};

    // The audio thread's.
    float latest = 0.0F;
    int handMovesHeard = 0;
};

Knobs::Knobs(juce::AudioPluginInstance& plugin, bool relayedWithAudio, const PortFeels& feels)
    : handsArriveWithAudio(relayedWithAudio)
{
    for (int index = 0; index < plugin.getParameters().size(); ++index)
        if (auto* parameter = plugin.getHostedParameter(index);
            parameter->isAutomatable() && parameter != plugin.getBypassParameter())
        {
            const auto feel =
                feels.find(parameter->getParameterID().fromFirstOccurrenceOf("sym:", false, false).toStdString());
            auto* knob = knobs
                             .emplace_back(std::make_unique<Knob>(*this, *parameter,
                                                                  feel != feels.end() ? feel->second : PortFeel{}))
                             .get();
            byId.emplace(knob->id, knob);
            byParameter.emplace(parameter, knob);
        }
}

Knobs::~Knobs() = default;

float Knobs::ownValue(const juce::AudioProcessorParameter& parameter) const
{
    const auto found = byParameter.find(&parameter);
    return found != byParameter.end() ? found->second->ownValue() : parameter.getValue();
}

void Knobs::move(const LaneValues& lanes) noexcept
{
    audioThread = juce::Thread::getCurrentThreadId();
    if (routes.fetch())
    {
        for (const auto& route : routes.current())
            route.knob->isRouted = true;
        for (const auto& knob : knobs)
            if (!std::exchange(knob->isRouted, false))
                knob->putBack();
    }

    const auto isUsed = [&](const KnobSwing& swing) { return lanes.states[swing.lane] != LaneState::unused; };
    for (const auto& route : routes.current())
    {
        if ((route.flight && lanes.captures.presence > 0.0F) || std::ranges::any_of(route.ranges, isUsed) ||
            std::ranges::any_of(route.swings, isUsed))
            route.knob->modulate(route, lanes);
        else
            route.knob->putBack();
    }
}

void Knobs::elapse(double seconds) noexcept
{
    audioThread = nullptr;
    ++slicesRun;
    secondsRun = secondsRun.load() + seconds;
    for (const auto& route : routes.current())
        route.knob->secondsSinceHand += seconds;
}

void Knobs::route(const Mappings& mappings)
{
    auto& draft = routes.draft();
    draft.clear();
    const auto routeOf = [&](Knob* knob) -> Route&
    {
        const auto found = std::ranges::find(draft, knob, &Route::knob);
        return found != draft.end() ? *found : draft.emplace_back(Route{knob});
    };

    for (std::size_t lane = 0; lane < mappings.targets.size(); ++lane)
    {
        for (const auto& target : mappings.targets[lane])
        {
            auto* knob = find(target.parameterId);
            if (knob == nullptr)
                continue;
            auto& route = routeOf(knob);
            if (target.depth)
                route.swings.push_back(KnobSwing::aboutRest(lane, mappings.rests[lane], *target.depth));
            else
            {
                route.centre += static_cast<float>((target.minimum + target.maximum) / 2.0);
                route.ranges.push_back({lane, 0.5F, static_cast<float>(target.maximum - target.minimum)});
            }
        }
    }
    if (mappings.captures)
        for (const auto& [index, flight] : flownKnobs(*mappings.captures, list()))
            routeOf(knobs[index].get()).flight = flight;

    std::vector<Knob*> nowRouted;
    for (auto& route : draft)
    {
        // A move from before the knob was mapped says nothing about its range.
        if (std::ranges::find(routed, route.knob) == routed.end())
            route.knob->handMovesTaken = route.knob->handMoves.load();
        route.handMoves = route.knob->handMovesTaken;
        route.centre /= static_cast<float>(std::max(route.ranges.size(), std::size_t{1}));
        nowRouted.push_back(route.knob);
    }
    routed = std::move(nowRouted);
    routes.publish();
}

void Knobs::place(const KnobPlaces& places)
{
    for (std::size_t index = 0; const auto travel : placesOf(places, list()))
        if (auto& knob = *knobs[index++]; travel)
            knob.setOwnValue(knob.onAStep(static_cast<float>(knob.feel.taper.valueAt(*travel))));
}

std::vector<KnobInfo> Knobs::list() const
{
    std::vector<KnobInfo> parameters;
    parameters.reserve(knobs.size());
    for (const auto& knob : knobs)
        parameters.push_back(knob->describe());
    return parameters;
}

std::optional<std::string> Knobs::valueText(const std::string& id, double value) const
{
    const auto* knob = find(id);
    if (knob == nullptr)
        return std::nullopt;
    const auto text = knob->parameter.getText(static_cast<float>(std::clamp(value, 0.0, 1.0)), longestText);
    return (mendLabel(text) + " " + knob->parameter.getLabel()).trim().toStdString();
}

std::vector<KnobInfo> Knobs::correctionsTo(const std::function<void()>& reading) const
{
    const auto slices = slicesRun.load();
    reading();

    std::vector<KnobInfo> parameters;
    for (const auto& knob : knobs)
        if (knob->mayBeWrongAfter(slices))
            parameters.push_back(knob->describe());
    return parameters;
}

void Knobs::correctAfter(const std::function<void()>& disturbance, const std::vector<KnobInfo>& corrections)
{
    deaf = true;
    disturbance();
    for (const auto& correction : corrections)
        if (auto* knob = find(correction.id))
            knob->setOwnValue(static_cast<float>(correction.ownValue));
    deaf = false;
}

void Knobs::forgetModulation() noexcept
{
    for (const auto& knob : knobs)
        knob->forgetModulation();
}

std::vector<KnobInfo> Knobs::takeHandMoves()
{
    handMoved = false;
    std::vector<KnobInfo> moved;
    for (const auto& knob : knobs)
        if (const int moves = knob->handMoves.load(); std::exchange(knob->handMovesTaken, moves) != moves)
            moved.insert(knob->grabbed.load() ? moved.begin() : moved.end(), knob->describe());
    return moved;
}

void Knobs::letGo() noexcept
{
    for (const auto& knob : knobs)
        knob->grabbed = false;
}

Knobs::Knob* Knobs::find(const std::string& id) const
{
    const auto found = byId.find(id);
    return found != byId.end() ? found->second : nullptr;
}
} // namespace swarmline
