-- The steps of a test in headless Ardour: a song with one MIDI track, whose plugins are numbered from 0.
-- usage: ardour7-lua Song.lua FOLDER SECONDS STEPS.lua
local folder, seconds, steps = arg[1], tonumber(arg[2]), arg[3]
local api = ARDOUR.LuaAPI
local rate = 48000
local floatWavPreset = "5f0c1d52-7a38-4b61-9c1e-3d2b8e6a7f40" -- in Float.preset

local function track()
  return Session:route_by_name("track")
end

-- Chains are built from their end, because a track that ever ends in ten channels keeps ten outputs and pans them.
local function prepend(processor, name)
  assert(not processor:isnil(), "Ardour cannot load " .. name)
  assert(track():add_processor_by_index(processor, 0, nil, true) == 0, "Ardour cannot insert " .. name)
end

local function pluginAt(place)
  return track():nth_plugin(place):to_insert():plugin(0)
end

local function controlNamed(place, name)
  local plugin = pluginAt(place)
  for control = 0, plugin:parameter_count() - 1 do
    if plugin:parameter_label(plugin:nth_parameter(control, false)) == name then
      return control
    end
  end
  error("no parameter is named " .. name)
end

function addPlugin(name, format)
  prepend(api.new_plugin(Session, name, ARDOUR.PluginType[format], ""), name)
end

function addScript(name)
  prepend(api.new_luaproc(Session, name), name)
end

-- Puts an audio track in the MIDI track's place.
function useAudioTrack()
  track():set_name("unused")
  Session:new_audio_track(2, 2, nil, 1, "track", ARDOUR.PresentationInfo.max_order, ARDOUR.TrackMode.Normal, false, false)
  track():set_strict_io(true) -- as for a track made in Ardour's window
end

function set(place, name, value)
  assert(api.set_processor_param(track():nth_plugin(place), controlNamed(place, name), value))
end

-- The points are pairs of seconds and a value, joined by straight lines.
function automate(place, name, points)
	local list = api.plugin_automation(track():nth_plugin(place), controlNamed(place, name))
	for _, point in ipairs(points) do
		list:add(Temporal.timepos_t(math.floor(point[1] * rate)), point[2], false, false)
	end
	local control = track():nth_plugin(place):to_insert():to_automatable():automation_control(
		Evoral.Parameter(ARDOUR.AutomationType.PluginAutomation, 0, pluginAt(place):nth_parameter(controlNamed(place, name), false)), false)
	control:set_automation_state(ARDOUR.AutoState.Play)
end

-- Plays until the parameter has been seen at this many values, or for a minute, and prints how many it was seen at.
function watch(place, name, wanted)
  local control, seen, count = controlNamed(place, name), {}, 0
  Session:request_roll(ARDOUR.TransportRequestSource.TRS_UI)
  for _ = 1, 1200 do
    local value = api.get_processor_param(track():nth_plugin(place), control)
    if not seen[value] then
      seen[value], count = true, count + 1
    end
    if count == wanted then
      break
    end
    sleep(0.05)
  end
  Session:request_stop(false, false, ARDOUR.TransportRequestSource.TRS_UI)
  print(name .. " took " .. count .. " values")
end

local function editTempoMap(beat, edit)
  local map = Temporal.TempoMap.write_copy()
  edit(map, Temporal.timepos_t.from_ticks(beat * Temporal.ticks_per_beat))
  Temporal.TempoMap.update(map)
end

function setTempo(beat, tempo)
  editTempoMap(beat, function(map, place) map:set_tempo(Temporal.Tempo(tempo, tempo, 4), place) end)
end

function setMeter(beat, count, unit)
  editTempoMap(beat, function(map, place) map:set_meter(Temporal.Meter(count, unit), place) end)
end

function export(name, fromSeconds)
  local start = math.floor((fromSeconds or 0) * rate)
  local job = Session:simple_export()
  job:set_name(name)
  job:set_folder(folder .. "/exports/" .. name)
  job:set_range(start, start + math.floor(seconds * rate))
  assert(job:set_preset(floatWavPreset) and job:check_outputs() and job:run_export(), "Ardour cannot export " .. name)
end

local function read(path)
  local file = assert(io.open(path))
  local text = file:read("a")
  file:close()
  return text
end

local function close()
  collectgarbage() -- Ardour cannot close a session that Lua still refers to
  close_session()
end

-- The edit, if there is one, turns the text of the saved song into the text to open.
function reopen(edit)
  Session:save_state("", false, false, false, false, false)
  close()
  if edit then
    local path = folder .. "/song/song.ardour"
    local edited = edit(read(path))
    local file = assert(io.open(path, "w"))
    file:write(edited)
    file:close()
  end
  assert(load_session(folder .. "/song", "song"), "Ardour cannot reopen the song")
end

function addLv2(name, presetLabel)
  addPlugin(name, "LV2")
  local plugin = pluginAt(0)
  assert(plugin:load_preset(plugin:preset_by_label(presetLabel)), "Ardour cannot load the preset " .. presetLabel)
end

-- Ardour 7.3 deadlocks when it loads a preset into a VST3 made with JUCE, so this one goes in by way of the saved song,
-- in place of the new instance's state and of Ardour's own copies of its values.
function addVst3(name, presetInBase64)
  addPlugin(name, "VST3")
  reopen(function(song)
    return (song:gsub("<Controllable [^>]* parameter=[^>]*/>", ""):gsub("<Port id=[^>]*/>", "")
      :gsub("<chunk>.-</chunk>", "<chunk>" .. presetInBase64 .. "</chunk>"))
  end)
end

AudioEngine:set_backend("None (Dummy)", "", "")
assert(create_session(folder .. "/song", "song", rate), "Ardour cannot create a song")
Session:new_midi_track(ARDOUR.ChanCount(ARDOUR.DataType("midi"), 1), ARDOUR.ChanCount(ARDOUR.DataType("audio"), 2),
  false, ARDOUR.PluginInfo(), nil, nil, 1, "track", ARDOUR.PresentationInfo.max_order, ARDOUR.TrackMode.Normal, false,
  false)
dofile(steps)
close()
print("All steps are done")
