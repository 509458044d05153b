// What the window sees of a session.
#include "Plugin/Rig.h"
#include "Support/Catch.h"
#include "Support/PlainFlight.h"

using namespace swarmline;
using namespace swarmline::test;

namespace
{
constexpr int second = 48000;
}

TEST_CASE("A click drops food where the monitor then shows it")
{
    Rig rig;
    rig.session.setValue(ParameterId::behaviour, static_cast<double>(BehaviourKind::forage));
    rig.session.setValue(ParameterId::foodRate, 0.0);
    for (const auto id : offInPlainFlight)
        rig.session.setValue(id, 0.0);
    auto& monitor = rig.session.monitor;
    const Monitor::Watch watch(monitor);
    rig.deck.run(second);

    monitor.poll();
    const auto mound = monitor.snapshot().position(0);
    rig.session.live.drop({{0, 1, -1}, {mound[0] + 17.0F, mound[1], 0.0F}});
    rig.deck.run(second / 10);
    monitor.poll();
    const auto props = std::span(monitor.snapshot().props).first(toSize(monitor.snapshot().propCount));
    const auto food = std::ranges::find(props, Prop::Kind::food, &Prop::kind);
    REQUIRE(food != props.end());
    CHECK(food->position[0] - monitor.snapshot().position(0)[0] == Approx(17.0).margin(1.0));
}

TEST_CASE("The monitor shows the lines that were sent while it was watched, and sixty snapshots a second")
{
    Rig rig;
    rig.processor.setNonRealtime(true);
    auto& monitor = rig.session.monitor;
    const auto lines = EngineTake(rig.session.document.preset().patch, 2 * second).lines;
    rig.deck.run(second);

    const Monitor::Watch watch(monitor);
    for (int block = 0; block < second / 100; ++block)
    {
        rig.deck.run(100);
        monitor.poll();
    }
    CHECK(static_cast<double>(monitor.snapshotCount()) == Approx(60).margin(1));
    CHECK(monitor.snapshot().agents == 1 + static_cast<int>(rig.session.bank.value(ParameterId::gnats)));
    CHECK(monitor.status().playing);

    REQUIRE(monitor.endLine() - monitor.firstLine() == 32);
    for (int line = 0; line < 32; ++line)
    {
        CHECK(monitor.line(monitor.firstLine() + line).lanes == lines[toSize(32 + line)].second);
        CHECK(monitor.line(monitor.firstLine() + line).time == Approx(1.0 + line / 32.0));
    }
}

TEST_CASE("The monitor thins fast lines, keeps the newest, and shows a later watcher nothing stale")
{
    Rig rig;
    rig.session.setValue(ParameterId::linesPerSecond, 2000.0);
    auto& monitor = rig.session.monitor;
    {
        const Monitor::Watch watch(monitor);
        for (int round = 0; round < 20; ++round)
        {
            rig.deck.run(second);
            monitor.poll();
        }
        CHECK(static_cast<double>(monitor.endLine()) == Approx(20 * Monitor::mostLinesPerSecond).epsilon(0.01));
        CHECK(monitor.endLine() - monitor.firstLine() == Monitor::linesKept);
        CHECK(monitor.line(monitor.endLine() - 1).time == Approx(20.0).margin(0.01));
        rig.deck.run(second);
    }
    const Monitor::Watch later(monitor);
    monitor.poll();
    CHECK(monitor.firstLine() == monitor.endLine());
}
