// The positions that LV2 hosts send, in their several dialects.
#include "Plugin/Lv2/Lv2Playhead.h"
#include "Support/Catch.h"

#include <lv2/atom/forge.h>
#include <lv2/time/time.h>

#include <array>
#include <limits>
#include <map>

using namespace swarmline;

namespace
{
constexpr int second = 48000;

using Fields = std::map<std::string, double>;

/** As Ardour sends it. Bars and beats count from 0. */
Fields rollingAt(double seconds, double tempo, double bar, double barBeat, double beatsPerBar = 4, double unit = 4)
{
    return {
        {"frame", seconds * second},  {"speed", 1},      {"beatsPerMinute", tempo}, {"bar", bar}, {"barBeat", barBeat},
        {"beatsPerBar", beatsPerBar}, {"beatUnit", unit}};
}

class Lv2Host
{
public:
    /** The position at the start of the block. */
    juce::AudioPlayHead::PositionInfo run(int samples, const Fields& fields = {}, int atSample = 0)
    {
        alignas(LV2_Atom_Sequence) std::array<std::uint8_t, 1024> bytes{};
        LV2_Atom_Forge forge;
        LV2_Atom_Forge_Frame sequence;
        LV2_Atom_Forge_Frame object;
        lv2_atom_forge_init(&forge, &map);
        lv2_atom_forge_set_buffer(&forge, bytes.data(), bytes.size());
        lv2_atom_forge_sequence_head(&forge, &sequence, 0);
        if (!fields.empty())
        {
            lv2_atom_forge_frame_time(&forge, atSample);
            lv2_atom_forge_object(&forge, &object, 0, idOf(this, LV2_TIME__Position));
            for (const auto& [name, value] : fields)
                write(forge, name, value);
        }

        playhead.beginBlock(reinterpret_cast<const LV2_Atom_Sequence*>(bytes.data()), samples);
        return playhead.getPosition().orFallback(juce::AudioPlayHead::PositionInfo());
    }

    double beats(int samples, const Fields& fields = {}, int atSample = 0)
    {
        return run(samples, fields, atSample).getPpqPosition().orFallback(-1.0);
    }

private:
    static LV2_URID idOf(LV2_URID_Map_Handle host, const char* uri)
    {
        auto& ids = static_cast<Lv2Host*>(host)->ids;
        return ids.emplace(uri, static_cast<LV2_URID>(ids.size() + 1)).first->second;
    }

    void write(LV2_Atom_Forge& forge, const std::string& name, double value)
    {
        lv2_atom_forge_key(&forge, idOf(this, (LV2_TIME_PREFIX + name).c_str()));
        if (name == "frame" || name == "bar")
            lv2_atom_forge_long(&forge, std::llround(value));
        else if (name == "beatUnit")
            lv2_atom_forge_int(&forge, static_cast<std::int32_t>(value));
        else if (name == "beat")
            lv2_atom_forge_double(&forge, value);
        else
            lv2_atom_forge_float(&forge, static_cast<float>(value));
    }

    std::map<std::string, LV2_URID> ids;
    LV2_URID_Map map{this, idOf};
    Lv2Playhead playhead{map, second};
};
} // namespace

TEST_CASE("An LV2's position runs on between events, and one within a block counts from its own sample")
{
    Lv2Host host;
    CHECK_FALSE(host.run(second).getTimeInSeconds().hasValue());
    CHECK(host.beats(3 * second, rollingAt(0, 120, 0, 0)) == 0.0);

    const auto before = host.run(4 * second, rollingAt(4, 100, 2, 0), second);
    CHECK(*before.getPpqPosition() == Approx(6.0));
    CHECK(*before.getBpm() == 120.0);

    const auto after = host.run(second);
    CHECK(*after.getTimeInSeconds() == Approx(7.0));
    CHECK(*after.getPpqPosition() == Approx(13.0));
    CHECK(*after.getPpqPositionOfLastBarStart() == Approx(12.0));
    CHECK(*after.getBpm() == 100.0);
}

TEST_CASE("An LV2's position is in quarter notes, through changes of meter and after a locate")
{
    Lv2Host host;
    host.run(4 * second, rollingAt(0, 120, 0, 0));

    SECTION("played through a change of both meter and tempo")
    {
        CHECK(host.beats(4 * second, rollingAt(4, 60, 2, 0, 7, 8)) == 8.0);
        CHECK(host.beats(second, rollingAt(8, 60, 3, 1, 7, 8)) == 12.0);
    }
    SECTION("when the whole song is given another tempo while it plays")
    {
        CHECK(host.beats(second, rollingAt(4, 90, 1, 2)) == 6.0);
    }
    SECTION("past a change of tempo")
    {
        CHECK(host.beats(second, rollingAt(13.5, 60, 4, 1.5)) == 17.5);
    }
    SECTION("past a change of meter")
    {
        CHECK(host.beats(second, rollingAt(7.5, 120, 4, 1, 3)) == 15.0);
    }
    SECTION("past both, where the host counts the beats of the song")
    {
        auto fields = rollingAt(11, 60, 4, 1, 3);
        fields["beat"] = 15;
        CHECK(host.beats(second, fields) == 15.0);
    }
    SECTION("past both, where it does not, on the bar lines of the present meter")
    {
        CHECK(host.beats(second, rollingAt(11, 60, 4, 1, 3)) == 13.0);
    }
    SECTION("where the host's beat is only that within the bar")
    {
        auto fields = rollingAt(20.75, 120, 10, 1.5);
        fields["beat"] = 1;
        CHECK(host.beats(second, fields) == 41.5);
    }
}

TEST_CASE("An LV2's position keeps what an event leaves out or gives as nonsense")
{
    Lv2Host host;
    CHECK(host.beats(second, {{"frame", 0}, {"speed", 1}, {"beatsPerMinute", 90}, {"beat", 3}}) == 3.0);
    CHECK(host.beats(second, {{"beatsPerMinute", std::numeric_limits<double>::quiet_NaN()}, {"beatUnit", 0}}) == 4.5);
    CHECK_FALSE(host.run(second, {{"speed", 0}}).getIsPlaying());
    CHECK(host.beats(second) == 6.0);
    CHECK_FALSE(host.run(second, {{"frame", 60 * second}}).getPpqPosition().hasValue());
}
