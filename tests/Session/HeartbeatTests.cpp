// The timer that polls every instance, and how often it does.
#include "Plugin/Rig.h"
#include "Support/Catch.h"

#include <future>

using namespace swarmline;
using namespace swarmline::test;

TEST_CASE("An instance that is held up by its host holds up no other")
{
    const juce::ScopedJuceInitialiser_GUI juce;
    bool otherCameAndWent = false;
    std::future<void> other;

    const Heartbeat heldUp(
        [&]
        {
            if (other.valid())
                return Heartbeat::Pace::slow;

            other =
                std::async(std::launch::async, [] { const Heartbeat passing([] { return Heartbeat::Pace::slow; }); });
            otherCameAndWent = other.wait_for(std::chrono::seconds(20)) == std::future_status::ready;
            return Heartbeat::Pace::slow;
        });

    while (!other.valid())
        juce::MessageManager::getInstance()->runDispatchLoopUntil(10);

    other.wait();
    CHECK(otherCameAndWent);
}

TEST_CASE("A slow heartbeat has one call for every six of a brisk one, and goes on when it is alone")
{
    const juce::ScopedJuceInitialiser_GUI juce;
    std::string calls;
    const auto noting = [&calls](char letter, Heartbeat::Pace pace)
    {
        return [&calls, letter, pace]
        {
            calls += letter;
            return pace;
        };
    };
    const auto await = [&calls](std::size_t count)
    {
        while (calls.size() < count)
            juce::MessageManager::getInstance()->runDispatchLoopUntil(10);
    };

    const Heartbeat slow(noting('S', Heartbeat::Pace::slow));
    {
        const Heartbeat brisk(noting('b', Heartbeat::Pace::brisk));
        await(24);
        CHECK_THAT(calls, ContainsSubstring("SbbbbbbSbbbbbbS"));
    }
    calls.clear();
    await(2);
    CHECK(calls.starts_with("SS"));
}

TEST_CASE("An instance asks for brisk polling only while a knob, a pad or a scene could need it")
{
    Rig rig;
    auto& session = rig.session;
    REQUIRE(session.paceNeeded() == Heartbeat::Pace::slow);

    SECTION("learning")
    {
        session.learnController(ParameterId::amount);
    }
    SECTION("a knob")
    {
        session.document.edit("Learn", [](Preset& preset) { preset.learned = {{20, ParameterId::drag}}; });
    }
    SECTION("a pad")
    {
        session.editProject([](ProjectSettings& project) { project.actions.emplace_back(); });
    }
    SECTION("a scene")
    {
        session.chooseScene(1);
    }
    CHECK(session.paceNeeded() == Heartbeat::Pace::brisk);
}
