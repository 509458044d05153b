ardour {
  ["type"] = "dsp", name = "Program Change", license = "GPL-3.0-or-later", author = "Swarmline",
  description = "Chooses program 5 on channel 3, in every block"
}

function dsp_ioconfig()
  return { { midi_in = 1, midi_out = 1, audio_in = 0, audio_out = 0 } }
end

function dsp_run(_, _, _)
  midiout[1] = { time = 1, data = { 0xC2, 5 } }
end
