-- The steps of a test in headless Ardour: a song with one MIDI track, whose plugins are numbered from 0.
-- usage: ardour7-lua Song.lua FOLDER SECONDS STEPS.lua
local folder, seconds, steps = arg[1], tonumber(arg[2]), arg[3]
local api = ARDOUR.LuaAPI
local rate = 48000
local floatWavPreset = "5f0c1d52-7a38-4b61-9c1e-3d2b8e6a7f40" -- in Float.preset
local pluginCount = 0

local function track()
  return Session:route_by_name("track")
end

local function append(processor, name)
  assert(not processor:isnil(), "Ardour cannot load " .. name)
  assert(track():add_processor_by_index(processor, pluginCount, nil, true) == 0, "Ardour cannot insert " .. name)
  pluginCount = pluginCount + 1
  return pluginCount - 1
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
  return append(api.new_plugin(Session, name, ARDOUR.PluginType[format], ""), name)
end

function addScript(name)
  return append(api.new_luaproc(Session, name), name)
end

function loadPreset(place, label)
  local plugin = pluginAt(place)
  assert(plugin:load_preset(plugin:preset_by_label(label)), "Ardour cannot load the preset " .. label)
end

function set(place, name, value)
  assert(api.set_processor_param(track():nth_plugin(place), controlNamed(place, name), value))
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

function export(name)
  local job = Session:simple_export()
  job:set_name(name)
  job:set_folder(folder .. "/exports/" .. name)
  job:set_range(0, math.floor(seconds * rate))
  assert(job:set_preset(floatWavPreset) and job:check_outputs() and job:run_export(), "Ardour cannot export " .. name)
end

local function close()
  collectgarbage() -- Ardour cannot close a session that Lua still refers to
  close_session()
end

function reopen()
  Session:save_state("", false, false, false, false, false)
  close()
  assert(load_session(folder .. "/song", "song"), "Ardour cannot reopen the song")
end

AudioEngine:set_backend("None (Dummy)", "", "")
assert(create_session(folder .. "/song", "song", rate), "Ardour cannot create a song")
Session:new_midi_track(ARDOUR.ChanCount(ARDOUR.DataType("midi"), 1), ARDOUR.ChanCount(ARDOUR.DataType("audio"), 2),
  false, ARDOUR.PluginInfo(), nil, nil, 1, "track", ARDOUR.PresentationInfo.max_order, ARDOUR.TrackMode.Normal, false,
  false)
dofile(steps)
close()
print("All steps are done")
