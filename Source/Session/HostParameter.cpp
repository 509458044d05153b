#include "Session/HostParameter.h"

#include "Core/FloatMode.h"
#include "Core/Text.h"
#include "Patch/Scenes.h"
#include "Session/Heartbeat.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{
namespace
{
static_assert(std::atomic<double>::is_always_lock_free);

/** Some hosts keep a travel as text with six decimals. */
constexpr float echoTolerance = 1.0e-6F;

constexpr int outputsVersionAdded = 1;

constexpr int sweepPauseBeats = Heartbeat::beatsPerSecond / 2;

juce::String fromUtf8(std::string_view text)
{
    return juce::String::fromUTF8(text.data(), static_cast<int>(text.size()));
}

juce::String shortened(const std::string& text, int maximumLength)
{
    return maximumLength > 0 ? fromUtf8(text).substring(0, maximumLength) : fromUtf8(text);
}

/** A host lists every step of a choice, even those that are kept spare for later versions. From 1; 0 for any other. */
int numberOfSpare(const Parameter& row, double travel) noexcept
{
    if (row.range.kind != ParameterKind::choice || !(travel >= 0.0 && travel <= 1.0))
        return 0;
    return std::max(0, static_cast<int>(std::lround(travel * row.range.maximum) - std::ssize(row.range.choices)) + 1);
}

std::string nameOfSpare(const Parameter& row, double travel)
{
    const int number = numberOfSpare(row, travel);
    return number > 0 ? "Unused " + std::to_string(number) : std::string();
}
} // namespace

SettingParameter::SettingParameter(const Parameter& tableRow, std::atomic<std::uint32_t>& changeCounter,
                                   SpareReads howSpareReads)
    : AudioProcessorParameterWithID({fromUtf8(tableRow.key), tableRow.versionAdded}, fromUtf8(tableRow.name),
                                    juce::AudioProcessorParameterWithIDAttributes().withLabel(fromUtf8(tableRow.unit))),
      row(tableRow), changes(changeCounter), exactValue(row.defaults.initial), lastSet(row.defaults.initial),
      spareReads(howSpareReads)
{
}

bool SettingParameter::store(double legalValue) noexcept
{
    if (exactValue.exchange(legalValue) == legalValue)
        return false;
    changes.fetch_add(1, std::memory_order_release);
    return true;
}

void SettingParameter::overrideScenes(std::uint8_t scenes) noexcept
{
    if (overridden.exchange(scenes) != scenes)
        changes.fetch_add(1, std::memory_order_release);
}

void SettingParameter::set(double newValue, Announce how, std::uint8_t inScenes) noexcept
{
    overrideScenes(inScenes);
    const double legalValue = row.constrain(newValue);
    lastSet = legalValue;
    const bool leavesSpare = spareTravel.exchange(noTravel) != noTravel;
    if (store(legalValue) || leavesSpare)
        unannounced = how;
}

void SettingParameter::announce()
{
    const auto how = unannounced.exchange(Announce::nothing);
    if (how == Announce::nothing)
        return;

    const float travel = getValue();
    announcedTravel = travel;
    if (how != Announce::asNews)
        beatsUntilEchoesEnd = sweepPauseBeats;
    if (how == Announce::asEdit || (how == Announce::asSweep && beatsUntilSweepRests.exchange(sweepPauseBeats) == 0))
        beginGesture();
    sendValueChangedMessageToListeners(travel);
    if (how == Announce::asEdit)
        endGesture();
}

void SettingParameter::followSweep()
{
    if (int left = beatsUntilEchoesEnd; left > 0)
        beatsUntilEchoesEnd.compare_exchange_strong(left, left - 1);

    if (int left = beatsUntilSweepRests; left == 1)
        endSweep();
    else if (left > 1)
        beatsUntilSweepRests.compare_exchange_strong(left, left - 1);
}

void SettingParameter::endSweep()
{
    if (beatsUntilSweepRests.exchange(0) > 0)
        endGesture();
}

void SettingParameter::beginGesture()
{
    if (openGestures++ == 0)
        beginChangeGesture();
}

void SettingParameter::endGesture()
{
    if (--openGestures == 0)
        endChangeGesture();
}

float SettingParameter::getValue() const
{
    const float spare = spareTravel;
    return spare != noTravel ? spare : static_cast<float>(row.normalise(get()));
}

void SettingParameter::setValue(float travel)
{
    if (!std::isfinite(travel))
        return;

    // A host echoes what it was told, perhaps after a learned controller has moved the value on.
    if (announcedTravel.exchange(noTravel) == travel && travel != noTravel)
        return;

    const ScopedFloatMode floatMode;
    const auto standsFor = [&](double value) { return std::abs(travel - row.normalise(value)) <= echoTolerance; };

    // The echo of an older value may have come in between.
    const double exact = lastSet;
    if (!standsFor(get()))
    {
        if (belongsToScene(row) && openGestures == 0 && beatsUntilEchoesEnd == 0)
            overrideScenes(everyScene);
        store(standsFor(exact) ? exact : row.denormalise(travel));
    }

    if (spareReads == SpareReads::asSet)
        spareTravel = numberOfSpare(row, travel) > 0 ? travel : noTravel;
}

float SettingParameter::getDefaultValue() const
{
    return static_cast<float>(row.normalise(row.defaults.initial));
}

int SettingParameter::getNumSteps() const
{
    return isDiscrete() ? static_cast<int>(row.range.maximum - row.range.minimum) + 1
                        : juce::AudioProcessor::getDefaultNumParameterSteps();
}

bool SettingParameter::isDiscrete() const
{
    // Hosts space steps evenly, which the tapered counts are not.
    const bool numbersScenes = row.group == Group::scenes && row.range.kind == ParameterKind::integer;
    return row.range.kind == ParameterKind::choice || isBoolean() || numbersScenes;
}

bool SettingParameter::isBoolean() const
{
    return row.range.kind == ParameterKind::toggle;
}

juce::String SettingParameter::getText(float travel, int maximumLength) const
{
    if (const auto spare = nameOfSpare(row, travel); !spare.empty())
        return shortened(spare, maximumLength);

    const double value = row.denormalise(travel);
    return shortened(row.format(row.snapped(value)), maximumLength);
}

float SettingParameter::getValueForText(const juce::String& text) const
{
    if (row.range.kind == ParameterKind::choice)
        for (auto step = static_cast<int>(row.range.choices.size()); step < getNumSteps(); ++step)
            if (const double travel = step / row.range.maximum; text == fromUtf8(nameOfSpare(row, travel)))
                return static_cast<float>(travel);

    return static_cast<float>(row.normalise(row.constrain(row.parse(text.toStdString()).value_or(get()))));
}

OutputParameter::OutputParameter(int lane)
    : AudioProcessorParameterWithID({"lane" + juce::String(lane + 1) + "Output", outputsVersionAdded},
                                    "Lane " + juce::String(lane + 1) + " Output",
                                    juce::AudioProcessorParameterWithIDAttributes()
                                        .withLabel("%")
                                        .withCategory(otherMeter)
                                        .withAutomatable(false))
{
}

void OutputParameter::publish(float laneValue) noexcept
{
    if (laneValue != getValue())
        setValueNotifyingHost(laneValue);
}

void OutputParameter::setValue(float travel)
{
    if (std::isfinite(travel))
        latest.store(std::clamp(travel, 0.0F, 1.0F), std::memory_order_relaxed);
}

juce::String OutputParameter::getText(float travel, int maximumLength) const
{
    return shortened(formatRounded(std::isfinite(travel) ? 100.0 * travel : 0.0, 3), maximumLength);
}

float OutputParameter::getValueForText(const juce::String& text) const
{
    const auto percent = parseNumber(trim(text.removeCharacters("%").toStdString()));
    return static_cast<float>(std::clamp(percent.value_or(0.0) / 100.0, 0.0, 1.0));
}
} // namespace swarmline
