ardour {
  ["type"] = "dsp", name = "Keys", license = "GPL-3.0-or-later", author = "Swarmline",
  description = "Holds one note from just after the start of the song, and passes other MIDI on if asked to"
}

function dsp_ioconfig()
  return { { midi_in = 1, midi_out = 1, audio_in = 0, audio_out = 0 } }
end

function dsp_params()
  return { { ["type"] = "input", name = "Pass", min = 0, max = 1, default = 1, toggled = true } }
end

local note, noteSample = 48, 4800
local holding = false

function dsp_run(_, _, _)
  local wanted = Session:transport_rolling() and Session:transport_sample() >= noteSample
  if wanted ~= holding then
    holding = wanted
    midiout[1] = { time = 1, data = { holding and 0x90 or 0x80, note, 90 } }
  end
  if CtrlPorts:array()[1] > 0 then
    for _, event in ipairs(midiin) do
      midiout[#midiout + 1] = { time = event.time, data = event.data }
    end
  end
end
