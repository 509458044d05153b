ardour {
  ["type"] = "dsp", name = "Saw", license = "GPL-3.0-or-later", author = "Swarmline",
  description = "Stands in for a recording on the track: a steady, bright tone of 96 Hz"
}

function dsp_ioconfig()
  return { { audio_in = -1, audio_out = 2 } }
end

local period, phase = 500, 0

function dsp_run(_, outs, samples)
  for channel = 1, 2 do
    local buffer = outs[channel]:array()
    for sample = 1, samples do buffer[sample] = 0.2 * ((phase + sample) % period / period - 0.5) end
  end
  phase = (phase + samples) % period
end
