// The command's flags and commands.
#include "Cli/Console.h"
#include "Cli/RenderCommand.h"
#include "Cli/StreamCommand.h"
#include "Core/Text.h"
#include "Preset/FactoryBank.h"
#include "Preset/PresetText.h"
#include "Preset/ShareCode.h"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <new>

namespace swarmline
{
namespace
{
constexpr auto classicGroup = "Classic flags, with one dash or two";

CLI::Option* addRepeatable(CLI::App& app, const std::string& name, std::vector<std::string>& values,
                           const std::string& help)
{
    return app.add_option(name, values, help)->allow_extra_args(false)->take_all();
}

/** Given an optional itself, some versions of CLI11 take an empty text for none. */
CLI::Option* addOptional(CLI::App& app, const std::string& name, std::optional<std::string>& value,
                         const std::string& help)
{
    return app.add_option_function<std::string>(name, [&value](const std::string& text) { value = text; }, help);
}

void addPresetOptions(CLI::App& app, PresetChoice& choice)
{
    addOptional(app, "--preset", choice.preset, "A preset file, a preset's name or a share code.")->type_name("P");
    addRepeatable(app, "--set", choice.settings, "Changes any setting, the seed too. May be repeated.")
        ->type_name("ID=VALUE");
}

void addClassicFlag(CLI::App& app, const Parameter& row, StreamOptions& options)
{
    const auto name = std::string("--").append(row.classicFlag);
    const auto store = [&options, id = *row.id](const std::string& text) { options.flags[id] = text; };
    if (row.range.kind == ParameterKind::toggle)
    {
        app.add_flag_callback(
               name, [store] { store("on"); }, std::string(row.help))
            ->disable_flag_override()
            ->group(classicGroup);
        return;
    }
    const auto help = std::string(row.name) + ": " + row.describeAllowed() + "; " + formatNumber(row.defaults.format) +
                      " by default.";
    app.add_option_function<std::string>(name, store, help)->type_name("N")->group(classicGroup);
}

void addStreamOptions(CLI::App& app, StreamOptions& options)
{
    addPresetOptions(app, options.choice);
    app.add_option("--lines", options.lines, "Lines to write; 0, the default, is for ever.")
        ->type_name("N")
        ->group(classicGroup);
    app.add_option("--seed", options.seedWords, "Three words from 0 to ffff; new on every run by default.")
        ->type_size(3)
        ->expected(1)
        ->allow_extra_args(false)
        ->type_name("S1 S2 S3")
        ->group(classicGroup);
    for (const auto& row : parameters())
        if (!row.classicFlag.empty())
            addClassicFlag(app, row, options);
}

CLI::App* addRenderCommand(CLI::App& app, RenderOptions& options)
{
    auto* render = app.add_subcommand("render", "Play a preset from the start of the song into a file.");
    addPresetOptions(*render, options.choice);
    addOptional(*render, "--seconds", options.seconds, "How long. Needed unless there is --sound or a --synth.")
        ->type_name("N");
    addOptional(*render, "--bpm", options.bpm,
                "The song's tempo; by default that of the --notes of --sound or a --synth, or else the preset's.")
        ->type_name("N");
    addOptional(*render, "--sample-rate", options.sampleRate, "Of a .wav; by default that of the --input, or 48000.")
        ->type_name("HZ");
    render->add_option("-o,--output", options.output, "A .csv, .mid, .mp4, .png or .wav.")
        ->type_name("FILE")
        ->required();
    addOptional(*render, "--size", options.size, "Of an .mp4; 1920x1080 by default.")->type_name("WxH");
    addOptional(*render, "--fps", options.framesPerSecond, "Frames in each second of an .mp4; 60 by default.")
        ->type_name("N");

    render->add_flag("--sound", options.sound, "Write the built-in voice and effects to the .wav, and not CV.")
        ->disable_flag_override();
    addOptional(*render, "--input", options.input, "With --sound, a WAV or AIFF file to play through the effects.")
        ->type_name("FILE");
    auto* synth = addOptional(*render, "--synth", options.synth, "Write this plugin's sound to the .wav, and not CV.")
                      ->type_name("PATH_OR_URI");
    addRepeatable(*render, "--map", options.maps, "A lane moves a parameter of the synth. May be repeated.")
        ->type_name("LANE=NAME[:MIN:MAX]")
        ->needs(synth);
    addOptional(*render, "--notes", options.notes,
                "A MIDI file to play, in place of Auto-play or a synth's held chord.")
        ->type_name("FILE");
    return render;
}

/** CLI11 would read the classic `-dims` as four short flags. It takes its arguments last first. */
std::vector<std::string> forParser(std::vector<std::string> arguments, const CLI::App& app)
{
    for (auto& argument : arguments)
    {
        const auto doubled = std::string("-").append(argument);
        if (argument.starts_with('-') && app.get_option_no_throw(doubled.substr(0, doubled.find('='))) != nullptr)
            argument = doubled;
    }
    std::ranges::reverse(arguments);
    return arguments;
}

void runCheck(const std::string& source, bool asCode)
{
    const auto preset = openPreset(source);
    if (!asCode)
        writeOutput(writePreset(preset));
    else if (const auto code = writeShareCode(preset))
        writeOutput(*code + "\n");
    else
        throw CommandError("this preset is too long for a share code; share the file instead");
}

void runPresets()
{
    std::string names;
    for (const auto& preset : factoryPresets())
        names.append(preset.name).append("\n");
    writeOutput(names);
}

void run(const std::vector<std::string>& arguments)
{
    CLI::App app("Swarmline turns a flying swarm into modulation. With no command it writes the swarm's stream:\n"
                 "the width in ASCII digits, a newline, and then that many bytes for each line.\n",
                 "swarmline");
    app.option_defaults()->take_last();
    app.set_version_flag("--version", "swarmline " SWARMLINE_VERSION);
    app.require_subcommand(0, 1);

    StreamOptions streamOptions;
    addStreamOptions(app, streamOptions);
    RenderOptions renderOptions;
    const auto* render = addRenderCommand(app, renderOptions);

    std::string checked;
    bool asCode = false;
    auto* check = app.add_subcommand("check", "Validate a preset, and print it in canonical form.");
    check->add_option("FILE", checked, "Or a preset's name, a share code, or - for standard input.")->required();
    check->add_flag("--code", asCode, "Print its share code instead.");
    const auto* presets = app.add_subcommand("presets", "List the factory presets.");

    try
    {
        app.parse(forParser(arguments, app));
    }
    catch (const CLI::Success& request)
    {
        app.exit(request);
        return;
    }
    catch (const CLI::ParseError& error)
    {
        const auto* advice = *render
                                 ? "render takes settings through --set, as in --set gnats=4 or --set \"seed=1 2 3\". "
                                   "Run `swarmline render --help` to see what is allowed."
                                 : "Run `swarmline --help` to see what is allowed.";
        throw CommandError(std::string(error.what()) + "\n" + advice);
    }

    if (app.get_subcommands().empty())
        runStream(streamOptions);
    else if (const auto command = app.get_subcommands().front()->get_name(); arguments.front() != command)
        throw CommandError("`" + command + "` must come first, with its own options after it");
    else if (*render)
        runRender(renderOptions);
    else if (*check)
        runCheck(checked, asCode);
    else if (*presets)
        runPresets();
}
} // namespace
} // namespace swarmline

int main(int argc, char* argv[])
{
    try
    {
        swarmline::prepareConsole();
        swarmline::run(swarmline::commandArguments(argc, argv));
        return 0;
    }
    catch (const std::bad_alloc&)
    {
        swarmline::report(
            "there is not enough memory. Close other programs, or try a shorter render or smaller input.");
        return 1;
    }
    catch (const std::exception& error)
    {
        swarmline::report(error.what());
        swarmline::endIfInterrupted();
        return 1;
    }
}
